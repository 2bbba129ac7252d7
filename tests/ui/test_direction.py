"""A name that is written from right to left leaves the sentence round it in order."""

import pytest
from PySide6.QtGui import QTextLayout

from tablewright.engine.seats import Seat
from tablewright.ui.painting.direction import in_order, unmarked
from tests.ui.mouse import sit_down
from tests.ui.ra_table import ra

NAMES = ["דן כהן", "ليلى"]


def from_the_left(text, *words):
    layout = QTextLayout(text)
    layout.beginLayout()
    (line := layout.createLine()).setLineWidth(5000)
    layout.endLayout()
    return sorted(words, key=lambda word: line.cursorToX(text.index(word) + 1)[0])


def test_names_and_numbers_keep_their_order(qapp):
    text, words = (
        f"{NAMES[0]} 10, {NAMES[1]} 20 points.",
        [NAMES[0], "10", NAMES[1], "20", "points"],
    )
    assert from_the_left(text, *words) != words
    assert from_the_left(in_order(text), *words) == words
    assert in_order(in_order(text)) == in_order(text) and unmarked(in_order(text)) == text


@pytest.mark.parametrize("text", ["Anna pays 1 Gold.", "李 pays 1 Gold.", "Zoë −3"])
def test_other_text_is_left_as_it_is(text):
    assert in_order(text) == text


def test_the_prompt_and_log_read_from_the_left_and_scripts_get_plain_text(window, qtbot):
    window.preferences.set(log_open=True)
    match = ra([Seat(NAMES[0], "red"), Seat(NAMES[1], "blue")], ["draw"], bag=["nile"])
    screen = sit_down(window, qtbot, match).screen
    logged = screen.side.log.document().lastBlock().previous().text()
    assert from_the_left(screen.prompt.line.text(), "draw", NAMES[1]) == [NAMES[1], "draw"]
    for text in (screen.prompt.recent.text(), logged):
        assert from_the_left(text, "draws", NAMES[0]) == [NAMES[0], "draws"]
    assert match.log(None)[-1] == f"{NAMES[0]} draws Nile."
