import pytest

import tablewright
from tablewright.bots import bot_move
from tests.games.mystic_vale.support import CONFIGURATIONS
from tests.test_scenarios import arranged


@pytest.mark.parametrize(("players", "options"), CONFIGURATIONS)
def test_easy_bots_end_the_game_by_emptying_the_pool(players, options):
    match = tablewright.new_match("mystic-vale", players=players, seed=players, options=options)
    while match.to_move is not None:
        match.play(bot_move(match, "easy"))
    assert match.game.pool == 0


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize(("coming", "move"), [("blank", "push"), ("CL", "pass")])
def test_a_bot_pushes_when_it_is_safe_and_not_when_it_must_spoil(level, coming, move):
    own = {"field": ["CL", "CL", "FS", "FS"], "on-deck": "CL", "deck": [coming] * 15}
    assert str(bot_move(arranged("mystic-vale", {"seats": {0: own}}), level)) == move
