"""Ra's network, and the search over it."""

from collections import Counter

import numpy as np
import pytest

import tablewright
from tablewright import Move
from tablewright.bots import bot_move
from tablewright.bots.judge import judge_of, stacked
from tablewright.bots.lookahead import weigh
from tablewright.bots.practice import Task, practise
from tablewright.engine.chance import Chance
from tablewright.games.ra.bot.strategy import RaStrategy
from tablewright.games.ra.rules.lot_worth import lot_adds
from tablewright.games.ra.rules.scoring import epoch_scores
from tests.playing import sampled
from tests.ui.ra_table import ra

DRAW = Move("draw")
STRATEGY = RaStrategy()


def drawing(players):
    match = tablewright.new_match("ra", players, seed=players)
    return [match.game.copy() for _ in sampled(match, 7) if DRAW in match.game.offered]


@pytest.mark.parametrize("players", [2, 5])
def test_a_draw_is_worth_the_mean_over_every_tile_in_the_bag(players):
    judge, games = judge_of(STRATEGY), drawing(players)
    assert len(games) > 3
    for game, ranked in zip(games, weigh(judge, games), strict=True):
        afters, copies = [], Counter(game.bag)
        for tile in copies:
            afters.append(after := game.copy())
            after.bag.sort(key=tile.__eq__)
            after.apply(DRAW)
        mean = np.average(np.stack(judge.forecast(afters), 1), 0, list(copies.values()))
        assert ranked[DRAW] == pytest.approx(mean, abs=1e-6)


def test_the_order_of_the_bag_changes_no_figure():
    game, judge = drawing(2)[2], judge_of(STRATEGY)
    other = game.redealt(game.to_move, Chance(1))
    one, two = weigh(judge, [game, other], [200, 200])
    assert other.bag != game.bag and list(one) == list(two)
    assert all(np.array_equal(one[move], two[move]) for move in one)


@pytest.mark.parametrize(
    "lot",
    [
        ["gold", "god", "flood", "pharaoh", "art", "temple"],
        ["drought", "funeral", "flood"],
        ["unrest", "earthquake", "writing", "obelisk"],
    ],
)
def test_the_network_is_told_the_fame_that_the_rules_give(lot):
    tiles = {"nile": 3, "pharaoh": 2, "religion": 2, "agriculture": 1, "temple": 2, "sphinx": 1}
    game = ra(seats={0: {"tiles": tiles}, 1: {"tiles": {"pharaoh": 2}}}, lot=lot, turn=0).game
    inputs = stacked(STRATEGY, game, [STRATEGY.inputs(game)])[0]
    scores = epoch_scores(game, True)
    del scores["Suns"]
    # The fame of the tiles comes second, and what the lot changes follows their 35 figures.
    assert inputs[:, 1].tolist() == [sum(own[seat] for own in scores.values()) for seat in (0, 1)]
    assert inputs[:, 36].tolist() == [sum(lot_adds(game, seat).values()) for seat in (0, 1)]


def test_the_end_of_a_game_is_reckoned_exactly():
    anna, ben = {"suns": [9], "spent": [6, 5, 2]}, {"suns": [], "spent": [8, 7, 4, 3], "fame": 11}
    table = {"epoch": 3, "lot": ["gold"] * 4, "ra_track": 5, "turn": 0}
    match = ra(seats={0: anna, 1: ben}, **table)
    (ranked,) = weigh(judge_of(STRATEGY), [match.game], [10])
    assert ranked[Move("invoke")][0].tolist() == [1, 0] and ranked[DRAW][0, 0] < 0.9
    assert bot_move(match, "expert") == Move("invoke")


def test_luck_is_booked_for_draws_and_explored_moves_alone():
    network = judge_of(STRATEGY).network
    luck = practise(Task("ra", STRATEGY.learned, network, 2, [({}, 1), ({}, 2)])).luck[:, 1, 0]
    assert 0.3 < (abs(luck) < 1e-5).mean() < 0.7 and abs(luck.mean()) < 0.02 < luck.std()
