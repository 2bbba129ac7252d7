from itertools import islice

import pytest

import tablewright
from tablewright.bots.analysis import analyse, win_chances
from tablewright.engine.chance import Chance
from tablewright.games import TITLES
from tests.playing import random_moves


def under_way(game, moves=60):
    match = tablewright.new_match(game, 2, seed=3)
    for _ in islice(random_moves(match, 3), moves):
        pass
    return match


@pytest.mark.parametrize("game", TITLES)
def test_an_analysis_rests_on_what_the_mover_knows_and_holds_the_moves_asked_for(game):
    match = under_way(game)
    position, seat, asked = match.game, match.to_move, match.legal_moves()[-1]
    before, other = position.copy(), position.redealt(seat, Chance(9))
    found = analyse(match.title, position, 1, effort=1, include=[asked], rivals=1)
    assert found == analyse(match.title, other, 1, effort=1, include=[asked], rivals=1)
    assert win_chances(match.title, position, seat) == win_chances(match.title, other, seat)
    assert position == before
    playouts = found.of(asked).playouts
    assert len(playouts) >= 4 and {playout.moves[0] for playout in playouts} == {(seat, asked)}
    assert all(len(playout.events) == len(playout.moves) for playout in playouts)
    first = found.candidates[0]
    assert found.gain(first.move, asked)[0] == pytest.approx(first.chance - found.of(asked).chance)


def test_a_finished_game_has_its_result_for_chances():
    match = under_way("ra", None)
    assert win_chances(match.title, match.game) == [s in match.result.winners for s in (0, 1)]


def test_spending_the_best_sun_on_nothing_is_seen_to_cost():
    match = tablewright.new_match("ra", 2, seed=3)
    match.play("invoke")
    rash, wise = match.legal_moves()[0], match.legal_moves()[-1]
    gain, error = analyse(match.title, match.game, 1, 400, [rash, wise], rivals=0).gain(wise, rash)
    assert gain > max(0.05, 3 * error)
