"""What must hold for the bots of every game, player count and option."""

from itertools import islice

import pytest
from msgspec import structs

import tablewright
from tablewright import Match
from tablewright.bots import LEVELS, bot_move
from tablewright.engine.chance import Chance
from tablewright.games import TITLES
from tests.playing import cases, random_moves

MOVES, SEARCHES = 600, 2


def shorten_search(title, monkeypatch):
    """Has a search try one rival on one re-deal, which runs all of its code in a moment."""
    kind = type(title.strategy())

    def shortened(plan):
        def search(*given):
            full = plan(*given)
            return structs.replace(full, effort=min(full.effort, 30), deals=1, candidates=2)

        return search

    for name in ("search", "deep_search"):
        monkeypatch.setattr(kind, name, shortened(getattr(kind, name)))


def first_choices(match):
    """Random play that stops at the first real choice of each kind."""
    seen = set()
    for _ in islice(random_moves(match, match.seed), MOVES):
        if len(match.legal_moves()) > 1 and type(match.game.decision) not in seen:
            seen.add(type(match.game.decision))
            yield


@pytest.mark.parametrize("case", cases())
def test_every_level_plays_a_legal_move_whatever_the_secrets_are(case, monkeypatch):
    game, players, seed, options = case
    match = tablewright.new_match(game, players, seed, options)
    shorten_search(match.title, monkeypatch)
    strategy, searches = match.title.strategy(), 0
    for _ in first_choices(match):
        before, record = match.game.copy(), match.record()
        record.game = match.game.redealt(match.to_move, Chance.seeded(len(match.history)))
        redealt = Match(match.title, record)
        searches += strategy.search(match.game).effort > 0
        for level in LEVELS if searches <= SEARCHES else LEVELS[:3]:
            move = bot_move(match, level)
            assert move in match.legal_moves(), level
            assert bot_move(redealt, level) == move, level
        assert match.game == before
    assert searches


@pytest.mark.parametrize("game", TITLES)
def test_easy_and_normal_finish_a_game(game):
    match = tablewright.new_match(game, 2, seed=1)
    for _ in range(5000):
        if match.to_move is not None:
            match.play(bot_move(match, ("easy", "normal")[match.to_move]))
    assert match.result


@pytest.mark.parametrize("game", TITLES)
def test_the_stored_figures_belong_to_the_strategy(game):
    strategy = TITLES[game].strategy()
    stored = strategy.learned.parameters
    assert not stored or stored.keys() == strategy.parameters.keys()
    assert stored or strategy.learned.weights, f"run: tablewright train {game}"
