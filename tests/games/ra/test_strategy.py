"""Positions in which any practised player would agree on the move."""

import pytest

import tablewright
from tablewright.bots import bot_move
from tablewright.engine.chance import Chance
from tablewright.games.ra.bot.strategy import RaStrategy
from tests.playing import random_moves
from tests.test_scenarios import arranged

RICH = ["gold", "gold", "pharaoh", "art", "writing", "religion", "flood"]
SAT_OUT = {"suns": [], "spent": [8, 7, 4, 3]}
POSITIONS = {
    "draws instead of calling Ra on nothing": ({}, [], "draw"),
    "buys a rich lot with the lowest sun that wins it": (
        {"lot": RICH},
        ["invoke", "bid sun-4"],
        "bid sun-5",
    ),
    "passes on a lot that only hurts": (
        {"lot": ["funeral"], "seats": {1: {"tiles": {"pharaoh": 2}}, 0: {"tiles": {"pharaoh": 1}}}},
        ["invoke"],
        "pass",
    ),
    "buys a rich lot before the last Ra can take it": (
        {"lot": RICH, "ra-track": 5, "seats": {1: SAT_OUT}},
        [],
        "invoke",
    ),
    "spends a god on the fifth pyramid": (
        {"epoch": 3, "lot": ["nile", "pyramid"], "seats": {0: {"tiles": {"god": 1, "pyramid": 4}}}},
        [],
        "god pyramid",
    ),
    "keeps a god that is worth more than a second flood": (
        {
            "epoch": 2,
            "ra-track": 4,
            "lot": ["flood"],
            "seats": {0: {"suns": [6], "spent": [9, 5, 2], "tiles": {"god": 2, "flood": 1}}}
            | {1: SAT_OUT},
        },
        [],
        "draw",
    ),
    "gives unrest the spare tiles": (
        {"lot": ["unrest"], "seats": {0: {"tiles": {"art": 1, "religion": 3, "writing": 1}}}},
        ["invoke", "pass", "bid sun-2"],
        "discard religion",
    ),
}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("name", POSITIONS)
def test_a_bot(name, level):
    given, moves, expected = POSITIONS[name]
    match = arranged("ra", given)
    for move in moves:
        match.play(move)
    assert str(bot_move(match, level)) == expected


def rated(given, *moves):
    match = arranged("ra", given)
    for move in moves:
        match.play(move)
    return sorted(map(str, RaStrategy().normal(match.game)))


def test_a_higher_sun_is_considered_only_if_it_shuts_out_another():
    # Against 9, 6, 5 and 2, the 4 does no more than the 3, nor the 8 than the 7.
    assert rated({"lot": RICH}, "invoke") == ["bid sun-3", "bid sun-7", "pass"]
    assert rated({"lot": RICH}, "invoke", "pass") == ["bid sun-2"]


def test_a_god_is_never_spent_on_a_disaster():
    given = {"lot": ["funeral", "nile"], "seats": {0: {"tiles": {"god": 1}}}}
    assert rated(given) == ["draw", "god nile", "invoke"]


def test_the_strategy_does_not_read_the_order_of_the_bag():
    """Playouts and training hand it the true position, so this must hold without a re-deal."""
    match, strategy = tablewright.new_match("ra", 3, seed=2), RaStrategy()
    for _ in random_moves(match, 2):
        game, other = match.game, match.game.redealt(match.to_move, Chance(1))
        assert strategy.normal(game) == strategy.normal(other)
        assert strategy.value(game, 0) == strategy.value(other, 0)
