"""What `expert` foresees of a push or a purchase is what the rules then bring about."""

from collections import Counter

import numpy as np
import pytest

import tablewright
from tablewright.bots import bot_move
from tablewright.bots.judge import judge_of, stacked
from tablewright.bots.lookahead import weigh
from tablewright.engine.chance import Chance
from tablewright.games.mystic_vale.bot.inputs import is_spent
from tablewright.games.mystic_vale.bot.strategy import MysticValeStrategy
from tablewright.games.mystic_vale.notation import DONE, PASS, PUSH, SPEND_TOKEN
from tablewright.games.mystic_vale.rules.scoring import spoil_odds
from tests.test_scenarios import arranged

STRATEGY = MysticValeStrategy()
NO_VALES = {"vales-1": [], "vales-2": []}


def positions(move, players=2, options=None):
    """Those of one game of `normal` at which the network weighs that move."""
    game, found = tablewright.new_match("mystic-vale", players, 5, options).game, []
    while game.agenda:
        if move in STRATEGY.previews(game):
            found.append(game.copy())
        game.apply(STRATEGY.playout(game))
    assert len(found) > 10
    return found


def derived(game, outcomes):
    rows = [own if isinstance(own, bytes) else STRATEGY.inputs(own) for _, own in outcomes]
    return stacked(STRATEGY, game, rows)


def harvest(own, commons):
    match = arranged("mystic-vale", {"seats": {0: own}, "commons": NO_VALES | commons})
    match.play(PASS)
    return match


@pytest.mark.parametrize("table", [(2, {}), (3, {"totems": "on", "conclaves": "random"})])
def test_the_odds_of_every_move_add_up_and_each_is_offered(table):
    for game in positions(PASS, *table) + positions(DONE, *table):
        for move, outcomes in STRATEGY.previews(game).items():
            assert move in game.offered
            assert sum(odds for odds, _ in outcomes) == pytest.approx(1)


def test_a_push_spoils_as_often_as_the_rules_say():
    own = {"field": ["CL", "CL", "FS"], "on-deck": "CL", "deck": ["CL", "CL", "FS", "blank", "FS"]}
    game = arranged("mystic-vale", {"seats": {0: own}}).game
    outcomes = STRATEGY.outcomes(game, PUSH)
    assert spoil_odds(game, 0) == (2, 5)
    assert sum(odds for odds, after in outcomes if isinstance(after, bytes)) == pytest.approx(0.4)


def test_the_quick_preview_of_a_push_is_the_mean_of_the_real_ones():
    for game in positions(PUSH)[:25]:
        quick, real = STRATEGY.previews(game)[PUSH], STRATEGY.outcomes(game, PUSH)
        one, other = (
            np.average(derived(game, own), 0, [odds for odds, _ in own]) for own in (quick, real)
        )
        assert one == pytest.approx(other, abs=1e-3)


def test_the_order_of_the_decks_changes_no_figure():
    judge = judge_of(STRATEGY)
    for game in positions(PUSH)[5:15]:
        other = game.redealt(game.to_move, Chance(1))
        one, two = weigh(judge, [game, other], [30, 30])
        assert list(one) == list(two)
        assert all(np.array_equal(one[move], two[move]) for move in one)


def test_the_preview_of_a_last_purchase_is_the_position_that_it_leaves():
    compared = 0
    for game in positions(DONE):
        for move, outcomes in STRATEGY.previews(game).items():
            if move.verb == "buy":
                (after := game.copy()).apply(move)
                if is_spent(after):
                    compared += 1
                    real = derived(game, [(1.0, after)])
                    assert derived(game, outcomes) == pytest.approx(real, abs=1e-3)
    assert compared > 50


def test_an_advancement_is_weighed_on_each_kind_of_card_once():
    own = {"field": ["CL", "CL", "FS", "blank", "blank"], "mana": 3}
    game = harvest(own, {"level-1": ["hawk-middle"]}).game
    weighed = Counter(move.piece for move in STRATEGY.previews(game))
    offered = Counter(move.piece for move in game.offered)
    assert weighed["hawk-middle"] == 3 < offered["hawk-middle"]


@pytest.mark.parametrize(
    ("token", "wanted"), [(-0.5, ["hawk-middle", "podlings-top", "spend"]), (-2, ["plow-top"])]
)
def test_two_purchases_that_need_the_token_must_be_worth_it(token, wanted):
    worth = {"hawk-middle": 3, "podlings-top": 2, "plow-top": 4}
    own = {"field": ["blank"], "mana": 5, "token": True}
    game = harvest(own, {"level-1": [*worth], "level-2": [], "level-3": []}).game
    gains = {move: worth.get(move.piece, 0) for move in STRATEGY.previews(game)}
    best = next(iter(STRATEGY.plans(game, gains | {SPEND_TOKEN: token}).values()))
    assert [move.piece if move.verb == "buy" else move.verb for move in best] == wanted


def test_expert_pushes_when_it_is_safe_and_not_when_it_must_spoil():
    for coming, move in (("blank", PUSH), ("CL", PASS)):
        own = {"field": ["CL", "CL", "FS", "FS"], "on-deck": "CL", "deck": [coming] * 15}
        assert bot_move(arranged("mystic-vale", {"seats": {0: own}}), "expert") == move
