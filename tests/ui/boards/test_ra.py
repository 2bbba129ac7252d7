import random

import pytest

import tablewright
from tests.ui.mouse import assert_legible, play_by_mouse


@pytest.mark.parametrize(("players", "seed"), [(2, 3), (5, 1)])
def test_a_whole_game_by_mouse(window, qtbot, players, seed):
    chooser = random.Random(seed)

    def choose(match):
        moves = match.legal_moves()
        return chooser.choices(moves, [8 if m.verb in ("draw", "pass") else 1 for m in moves])[0]

    match = tablewright.new_match("ra", players=players, seed=seed)
    assert play_by_mouse(window, qtbot, match, choose, assert_legible)
