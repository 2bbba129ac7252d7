"""Positions in which a search can go wrong."""

from pathlib import Path

import pytest

import tablewright
from tablewright.bots import bot_move, choose
from tablewright.bots.forced import forced_win
from tablewright.bots.levels import strategy_of
from tablewright.engine.chance import Chance
from tablewright.engine.strategy import best

SEARCHING = ["hard", "expert"]


def saved(name):
    return tablewright.load_match(Path(__file__).with_name("positions") / f"{name}.tablewright")


def choices(match, level, seeds=3):
    known = match.game.redealt(match.to_move, Chance(1))
    return {str(choose(match.title, level, known, seed)) for seed in range(seeds)}


@pytest.mark.parametrize("level", SEARCHING)
def test_the_horn_is_used_while_there_is_still_time_to_take_the_token(level):
    match = saved("horn-of-plenty-unused")
    red = match.game.seats[0]
    while "horn-of-plenty" not in red.turned:
        assert not red.passed
        match.play(bot_move(match, "normal" if match.to_move else level))


def test_normal_passes_for_the_token_that_a_rival_would_win_by():
    match = saved("horn-of-plenty-unused")
    match.game.stored["catacombs-of-the-dead"] = (0, 0, 0, 8, 0)
    assert match.game.standing() == [6, 10] and bot_move(match, "normal").verb == "pass"


@pytest.mark.parametrize("level", SEARCHING)
def test_a_curse_is_discarded_sooner_than_a_blank(level):
    match = saved("blank-discarded-instead-of-a-curse")
    assert choices(match, level) <= {f"discard card-{number}" for number in (1, 2, 3)}


@pytest.mark.parametrize("level", SEARCHING)
def test_a_safe_card_stays_on_the_deck(level):
    assert choices(saved("safe-card-discarded"), level) == {"leave top"}


def last_to_act(pool):
    """Red has 9 points and an upright Tower, which makes a point of one essence of each kind."""
    match = saved("horn-of-plenty-unused")
    game = match.game
    red, blue = game.seats
    game.stored |= {"alchemists-tower": (0, 0, 0, 0, 9), "catacombs-of-the-dead": (0, 0, 0, 4, 0)}
    red.pool, red.turned, blue.passed = pool, ("elvish-bow", "horn-of-plenty", "seer"), True
    game.advance()
    return match


@pytest.mark.parametrize("level", SEARCHING)
def test_a_win_of_three_moves_is_played_out(level):
    match = last_to_act((0, 0, 0, 0, 0))
    line = forced_win(strategy_of(match.title), match.game, Chance(1))
    actions = [move.verb for move in line if move.verb not in ("gain", "accept")]
    assert actions == ["discard", "discard", "use", "pass"]
    while match.to_move == 0:
        match.play(bot_move(match, level))
    assert match.result.winners == [0]


def test_no_win_is_claimed_that_is_out_of_reach_or_that_a_rival_can_still_prevent():
    short, contested = last_to_act((0, 0, 0, 0, 0)), last_to_act((1, 1, 1, 1, 0))
    short.game.seats[0].hand = ("earth-dragon",)
    short.game.advance()
    contested.game.seats[1].passed = False
    for match in (short, contested):
        assert forced_win(strategy_of(match.title), match.game, Chance(1)) is None


def test_a_win_that_needs_a_lucky_monument_is_not_called_forced():
    match = last_to_act((0, 0, 0, 0, 4))
    game, red = match.game, match.game.seats[0]
    game.stored["alchemists-tower"] = (0, 0, 0, 0, 7)
    red.hand, game.monuments, game.monument_deck = (), (), ("great-pyramid", "mausoleum", "obelisk")
    game.advance()
    assert game.card("great-pyramid").points == 3
    for seed in range(5):
        assert forced_win(strategy_of(match.title), game, Chance(seed)) is None
    red.seen_monuments = 1
    assert forced_win(strategy_of(match.title), game, Chance(1))[0].verb == "claim"


@pytest.mark.parametrize(("level", "pairs"), [("hard", 3), ("expert", 2)])
def test_games_of_argent_open_in_different_ways(level, pairs):
    """`expert` draws lots only among the few candidates that its network rates best."""

    def opening(seed):
        match = tablewright.new_match("argent", 2, seed)
        while match.game.phase in ("candidates", "draft"):
            match.play(bot_move(match, level))
        return [entry.move for entry in match.history]

    openings = [opening(seed) for seed in range(8)]
    assert len({tuple(moves) for moves in openings}) >= 6
    assert len({frozenset(moves[:2]) for moves in openings}) >= pairs


def test_the_last_bell_is_out_of_sight_while_it_would_strand_only_ones_own_mage():
    match = tablewright.new_match("argent", 2, seed=1)
    game, strategy = match.game, strategy_of(match.title)
    while game.phase != "errands":
        game.apply(best(strategy.normal(game)))
    game.bell_tower = game.bell_tower[:1]

    def shortfall():
        game.advance()
        ratings = strategy.normal(game)
        return max(ratings.values()) - max(ratings[m] for m in ratings if m.verb == "ring")

    del game.seats[game.to_move].office[1:]
    assert shortfall() < strategy.search(game).window
    del game.seats[1 - game.to_move].office[1:]
    assert shortfall() > strategy.search(game).window
