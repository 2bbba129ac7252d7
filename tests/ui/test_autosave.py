"""No game is lost: to a kill, a failing disk, a second window or a new game."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec import structs
from PySide6.QtWidgets import QFileDialog, QLabel

import tablewright
from tablewright import Move
from tablewright.engine.files.user_folders import games_folder
from tablewright.host.autosave import saved_games
from tablewright.ui.app.settings import Preferences
from tablewright.ui.app.window import MainWindow
from tablewright.ui.automation.mouse_driver import MouseDriver
from tests.ui.mouse import answer, menu_entry, message, sit_down
from tests.ui.ra_table import ANNA, BEN, auction, made, ra

PLAY_UNTIL_KILLED = """
import tablewright
from tablewright.ui.app.settings import Preferences
from tablewright.ui.app.startup import start_qt
from tablewright.ui.app.window import MainWindow

application = start_qt()
window = MainWindow(Preferences())
window.play(match := tablewright.new_match("ra", players=5, seed=2))
while match.to_move is not None:
    window.game.host.play(match.to_move, match.legal_moves()[0])
    print(len(match.history), flush=True)
input()
"""


def draws():
    return ra(bag=["gold", "nile", "flood", "pharaoh"])


def fill_the_disk(monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fail)


def test_a_killed_game_resumes_at_its_last_move(window, qtbot):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PLAY_UNTIL_KILLED], **pipes) as game:
        reported = [game.stdout.readline() for _ in range(25)]
        game.kill()
        shown = int((reported + game.stdout.readlines())[-1])
    ((path, _),) = saved_games()
    window.open_save(path)
    assert len(window.game.host.match.history) in (shown, shown + 1)
    assert window.game.host.save_path == path


def test_a_resumed_game_tells_where_it_stands(window, qtbot):
    driver = sit_down(window, qtbot, draws())
    driver.make(Move("draw"))
    driver.make(Move("draw"))
    path = driver.screen.host.save_path
    window.show_launcher()
    window.open_save(path)
    texts = [part.text() for part in window.game.stage.findChildren(QLabel)]
    assert {"Where you left off: Epoch 1 of 3", "Anna draws Gold.", "Ben draws Nile."} <= set(texts)
    assert "Anna: draw a tile or invoke Ra" in texts


def test_a_full_disk_is_announced_and_the_last_good_file_stays(window, qtbot, monkeypatch):
    driver = sit_down(window, qtbot, draws())
    driver.make(Move("draw"))
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        driver.make(Move("draw"))
    path = driver.screen.host.save_path
    assert window.alarm.isVisible() and "not saved" in window.alarm.words.text()
    assert made(tablewright.load_match(path)) == ["draw"]
    driver.make(Move("draw"))
    assert window.alarm.isHidden() and len(tablewright.load_match(path).history) == 3


@pytest.mark.parametrize("way", ["close", "show_launcher"])
def test_leaving_an_unsaved_game_is_confirmed(window, qtbot, monkeypatch, way):
    driver = sit_down(window, qtbot, draws())
    fill_the_disk(monkeypatch)
    driver.make(Move("draw"))
    getattr(window, way)()
    answer(window, "Cancel")
    assert window.game and window.isVisible()
    getattr(window, way)()
    answer(window, "Leave and lose them")
    assert window.game is None


@pytest.mark.parametrize("change", ["another move", "new names", "none"])
def test_save_as_covers_only_the_game_as_it_was_saved(window, qtbot, tmp_path, change):
    games_folder().write_text("a file in the folder's place")
    driver = sit_down(window, qtbot, auction())
    driver.make(Move("bid", "sun-5"))
    window.files.write(tmp_path / "kept.tablewright")
    if change == "another move":
        driver.screen.undo()
        driver.make(Move("bid", "sun-2"))
    elif change == "new names":
        driver.screen.reseat([ANNA, structs.replace(BEN, name="Bo")])
    assert window.close() == (change == "none")
    if change != "none":
        answer(window, "Leave and lose them")
    assert window.game is None


def test_what_a_killed_write_left_is_removed_at_launch(qtbot, monkeypatch):
    games_folder().mkdir()
    with monkeypatch.context() as patch:
        # As if the process had died before it could move the draft or delete it.
        patch.setattr(Path, "replace", lambda draft, path: None)
        for _ in range(2):
            draws().save(games_folder() / "game.tablewright")
    abandoned, being_written = games_folder().iterdir()
    (users_own := games_folder() / "film.part").touch()
    for path in (abandoned, users_own):
        os.utime(path, (1, 1))
    qtbot.addWidget(MainWindow(Preferences()))
    assert set(games_folder().iterdir()) == {being_written, users_own}


def test_a_vanished_folder_is_made_again(window, qtbot):
    driver = sit_down(window, qtbot, draws())
    shutil.rmtree(games_folder())
    driver.make(Move("draw"))
    assert made(tablewright.load_match(saved_games()[0][0])) == ["draw"]


def test_a_folder_that_cannot_be_made_is_announced(window, qtbot):
    games_folder().write_text("a file in the folder's place")
    driver = sit_down(window, qtbot, draws())
    assert window.alarm.isVisible() and str(games_folder()) in window.alarm.words.text()
    games_folder().unlink()
    driver.make(Move("draw"))
    assert window.alarm.isHidden()


def test_two_windows_never_write_one_file(window, qtbot):
    first = sit_down(window, qtbot, draws())
    other = MainWindow(window.preferences)
    qtbot.addWidget(other)
    other.show()
    other.open_save(first.screen.host.save_path)
    assert "plays on a copy" in message(other).text()
    answer(other, "OK")
    MouseDriver(other.game).make(Move("invoke"))
    first.make(Move("draw"))
    games = sorted(made(tablewright.load_match(path)) for path, _ in saved_games())
    assert games == [["draw"], ["invoke"]]


def test_a_new_game_keeps_the_unfinished_one(window, qtbot):
    sit_down(window, qtbot, draws()).make(Move("draw"))
    menu_entry(window, "Rematch").trigger()
    assert sorted(len(tablewright.load_match(path).history) for path, _ in saved_games()) == [0, 1]


def test_save_as_then_save_write_the_chosen_file_and_open_reads_it(window, qtbot, tmp_path):
    driver = sit_down(window, qtbot, draws())
    path = tmp_path / "évening 李.tablewright"
    menu_entry(window, "Save").trigger()
    choose_file(window, path)
    driver.make(Move("draw"))
    assert made(tablewright.load_match(path)) == []
    menu_entry(window, "Save").trigger()
    window.show_launcher()
    menu_entry(window, "Open…").trigger()
    choose_file(window, path)
    assert made(window.game.host.match) == ["draw"]


def test_save_asks_again_if_another_program_changed_the_file(window, qtbot, tmp_path):
    draws().save(path := tmp_path / "shared.tablewright")
    window.open_save(path)
    ra(moves=["invoke"]).save(path)
    os.utime(path, (1, 1))
    menu_entry(window, "Save").trigger()
    assert window.findChild(QFileDialog).isVisible()
    assert made(tablewright.load_match(path)) == ["invoke"]


def test_a_damaged_file_leaves_the_game_on_the_table(window, qtbot, tmp_path):
    driver = sit_down(window, qtbot, draws())
    (path := tmp_path / "empty.tablewright").write_bytes(b"")
    window.open_save(path)
    assert "empty" in message(window).text().replace(path.name, "")
    assert window.game is driver.screen


def choose_file(window, path):
    dialog = next(found for found in window.findChildren(QFileDialog) if found.isVisible())
    dialog.fileSelected.emit(str(path))
    dialog.close()
