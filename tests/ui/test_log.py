import random

import tablewright
from tablewright import EVERYTHING
from tablewright.host.position import Position
from tablewright.ui.boards import THEMES
from tablewright.ui.screens.log import Log
from tests.playing import play_randomly


def test_a_log_that_is_patched_equals_one_written_afresh(qapp):
    match = tablewright.new_match("res-arcana", players=3, seed=1)
    patched, chooser = Log(THEMES["res-arcana"]), random.Random(1)
    for step in range(40):
        play_randomly(match, step, moves=6)
        if step % 5 == 4:
            match.undo()
            match.note("A note\nin two lines.")
        reader = chooser.choice([None, 0, 1, 2, EVERYTHING])
        fresh = Log(THEMES["res-arcana"])
        for log in (patched, fresh):
            log.tell(Position(match).seen_by(reader))
        assert patched.toHtml() == fresh.toHtml()
    assert patched.toPlainText().splitlines() == [
        line.replace("\n", " ") for line in match.log(reader)
    ]
    patched.tell(None)
    assert patched.toPlainText() == ""
