"""What Windows and macOS do otherwise than Linux, brought about on any system."""

import faulthandler
import json
import os
import sys

import click
import pytest
from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QDialog, QListWidget, QWidget

import tablewright
from tablewright.cli import main
from tablewright.engine.files.user_folders import games_folder
from tablewright.ui.app import crash
from tablewright.ui.app.desktop import first_place
from tablewright.ui.app.startup import main_window
from tablewright.ui.cards.gallery import Gallery
from tablewright.ui.widgets.basic import EnterActivates
from tests.ui.keys import Key, press
from tests.ui.mouse import menu_entry
from tests.ui.ra_table import auction

CMD = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def mac_window(qapp, qtbot, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        window = main_window(qapp)
    qtbot.addWidget(window)
    # A Mac's one menu bar hears the keys of every window.
    for action in window.findChildren(QAction):
        action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
    window.play(auction())
    in_front(qtbot, window)
    yield window
    qapp.file_opened.disconnect()


def in_front(qtbot, window):
    window.show()
    window.activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is window)
    return window


@pytest.mark.parametrize("opener", ["show_rules", "show_cards"])
def test_cmd_w_closes_only_the_window_in_front(mac_window, qtbot, opener):
    getattr(mac_window, opener)()
    [second] = [w for w in mac_window.findChildren(QWidget) if w.isWindow() and w.isVisible()]
    in_front(qtbot, second)
    qtbot.keyClick(second, Key.Key_W, CMD)
    assert second.isHidden() and mac_window.isVisible() and mac_window.game
    qtbot.keyClick(in_front(qtbot, mac_window), Key.Key_W, CMD)
    assert mac_window.isHidden()


def test_a_second_window_keeps_its_keys_from_the_game(mac_window, qtbot):
    heard, second = [], QDialog(mac_window)
    QShortcut(QKeySequence.StandardKey.Save, second, lambda: heard.append("form"))
    mac_window.files.save = lambda: heard.append("game")
    in_front(qtbot, second)
    qtbot.keyClick(second, Key.Key_S, CMD)
    qtbot.keyClick(second, Key.Key_Equal, CMD)
    assert heard == ["form"] and mac_window.game.table.zoom == 1
    assert menu_entry(mac_window, "Quit").isEnabled()
    qtbot.keyClick(in_front(qtbot, mac_window), Key.Key_S, CMD)
    assert heard == ["form", "game"]


def test_enter_activates_an_item_of_a_list_that_ignores_it(qtbot):
    class MacList(QListWidget):
        def keyPressEvent(self, event):
            event.ignore()

    qtbot.addWidget(view := MacList())
    EnterActivates(view)
    view.addItems(["first", "second"])
    view.setCurrentRow(1)
    opened = []
    view.itemActivated.connect(lambda item: opened.append(item.text()))
    in_front(qtbot, view)
    press(Key.Key_A)
    press(Key.Key_Return)
    assert opened == ["second"]


def test_the_saved_games_and_the_cards_take_enter(window):
    games_folder().mkdir()
    tablewright.new_match("ra", seed=1).save(games_folder() / "kept.tablewright")
    window.show_launcher()
    window.show_cards()
    lists = window.findChildren(QListWidget)
    active = [view for view in lists if view.receivers("2itemActivated(QListWidgetItem*)")]
    active += window.findChildren(Gallery)
    assert len(active) >= 2
    assert [view for view in active if not view.findChild(EnterActivates)] == []


@pytest.mark.parametrize("scale", [1, 1.25, 1.5])
@pytest.mark.parametrize("taskbar", [QMargins(0, 0, 0, 48), QMargins(62, 0, 0, 0)])
def test_the_first_window_is_clear_of_the_taskbar_at_1080p(scale, taskbar):
    room = QRect(0, 0, round(1920 / scale), round(1080 / scale)).marginsRemoved(taskbar)
    place = first_place(room)
    # Windows 11's title bar and borders.
    assert room.contains(place.marginsAdded(QMargins(1, 31, 1, 1)))
    assert place.height() >= min(900, room.height() - 48)


def test_brackets_in_a_file_name_are_no_pattern(monkeypatch, tmp_path, capsys):
    for name, players in (("Ra [2]", 3), ("Ra 2", 2)):
        tablewright.new_match("ra", players).save(tmp_path / f"{name}.tablewright")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["tablewright", "replay", "Ra [2].tablewright", "--json"])
    windows = type(sys)("os")
    vars(windows).update(vars(click.core.os), name="nt")
    monkeypatch.setattr(click.core, "os", windows)
    with pytest.raises(SystemExit):
        main()
    assert len(json.loads(capsys.readouterr().out)["seats"]) == 3


def test_on_windows_only_a_run_that_never_ends_keeps_its_crash_notes(monkeypatch):
    monkeypatch.setattr(faulthandler, "enable", lambda file: os.write(file.fileno(), b"fatal\n"))
    monkeypatch.setattr(faulthandler, "disable", lambda: None)
    (notes := crash.log_path().with_name("crashes.log")).parent.mkdir()
    notes.write_bytes(b"earlier\n")
    at_a_clean_exit = crash.note_crashes_apart()
    assert notes.read_bytes() == b"earlier\nfatal\n"
    at_a_clean_exit()
    assert notes.read_bytes() == b"earlier\n"
