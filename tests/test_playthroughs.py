"""The recorded games play as they were recorded. `tests/recording.py` says how to record anew."""

import pytest

from tablewright.games import TITLES
from tests.recording import FOLDER, playthrough


@pytest.mark.parametrize("game", TITLES)
def test_a_recorded_game_has_the_same_moves_prompts_and_logs(game):
    recorded = (FOLDER / f"{game}.txt").read_text(encoding="utf-8")
    assert playthrough(game).splitlines() == recorded.splitlines()
