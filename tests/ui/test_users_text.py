"""Names show as typed, wherever they appear."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLabel

import tablewright
from tablewright.engine.seats import COLOURS, Seat
from tablewright.games import TITLES
from tests.playing import play_randomly
from tests.ui.mouse import menu_entry, sit_down

NAMES = ["<b>x</b>", "A&B", "../x", "李 {0} %s"]


def named(game):
    return tablewright.new_match(game, list(map(Seat, NAMES, COLOURS)), seed=1)


def assert_plain(window):
    for part in window.findChildren(QLabel):
        assert "<b>" not in part.text() or part.textFormat() == Qt.TextFormat.PlainText
        assert "<b>x" not in part.toolTip()
    for button in window.findChildren(QAbstractButton):
        assert "A&B" not in button.text() and "<b>x" not in button.toolTip()


@pytest.mark.parametrize("game", TITLES)
def test_names_show_as_typed_at_the_table_and_in_the_launcher(window, qtbot, game):
    window.preferences.set(log_open=True, secrets="open")
    screen = sit_down(window, qtbot, match := play_randomly(named(game), moves=90)).screen
    assert all(name in screen.side.log.toPlainText() for name in NAMES)
    assert screen.prompt.line.text().startswith(f"{NAMES[match.to_move]}: ")
    assert_plain(window)
    window.show_launcher()
    assert ", ".join(NAMES) in window.shown.games.list.item(0).text()
    window.shown.games.delete_button.click()
    assert_plain(window)


def test_names_show_as_typed_in_the_result_and_make_a_safe_file_name(window, qtbot):
    screen = sit_down(window, qtbot, match := play_randomly(named("ra"))).screen
    assert screen.result_screen.heading.text() == f"{NAMES[match.result.winners[0]]} wins"
    assert_plain(window)
    menu_entry(window, "Save as…").trigger()
    (proposed,) = window.findChild(QFileDialog).selectedFiles()
    assert Path(proposed).name == "Ra-b-x-b-A-B-x-李-0-s.tablewright"
