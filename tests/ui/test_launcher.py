import os
import shutil

import pytest
from PySide6.QtCore import QFile, Qt
from PySide6.QtTest import QTest

from tablewright import Move
from tablewright.engine import saves
from tablewright.engine.files.user_folders import games_folder, packs_folder
from tablewright.engine.saves import read_summary
from tablewright.engine.seats import Seat
from tablewright.games import TITLES
from tablewright.host.autosave import saved_games
from tablewright.ui.app.settings import Preferences
from tablewright.ui.app.window import MainWindow
from tests.playing import play_randomly
from tests.ui.mouse import answer, message, sit_down
from tests.ui.ra_table import made, ra


def click(button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def launch(window):
    window.show_launcher()
    return window.shown


def listed(games):
    return [games.list.item(row) for row in range(games.list.count())]


def test_the_chosen_seats_and_switches_reach_the_table_and_are_remembered(window, qtbot):
    launcher = launch(window)
    click(launcher.counts[2])
    first, second = launcher.seats.rows[:2]
    QTest.keyClicks(first.name, "  Anna  B ")
    first.colour.setCurrentText("Blue")
    second.controller.setCurrentText("Human")
    launcher.options.switches["hide-fame"].setChecked(True)
    click(launcher.start_button)
    seats = [Seat("Anna B", "blue"), Seat("Player 2", "red")]
    assert (window.game.host.match.seats, window.game.host.match.display) == (
        seats,
        {"hide-fame": "on"},
    )
    qtbot.addWidget(later := MainWindow(Preferences()))
    assert launch(later).seats.seats() == seats


@pytest.mark.parametrize("game", TITLES)
def test_every_game_starts_with_any_of_its_options(window, game):
    title, launcher = TITLES[game], launch(window)
    click(launcher.game_buttons[game])
    assert [n for n, button in launcher.counts.items() if button.isVisible()] == [*title.players]
    wanted = {option.key: list(option.choices)[-1] for option in title.options}
    for key, value in wanted.items():
        launcher.options.editors[key].set_value(value)
    for line in launcher.seats.rows:
        line.controller.setCurrentText("Human")
    click(launcher.start_button)
    assert (window.game.host.match.title.id, window.game.host.match.game.options) == (game, wanted)


def test_games_are_listed_as_in_progress_or_finished_and_continue(window, qtbot):
    sit_down(window, qtbot, finished := play_randomly(ra()))
    sit_down(window, qtbot, ra()).make(Move("invoke"))
    games = launch(window).games
    (item,) = listed(games)
    assert item.text().startswith("Ra · Epoch 1 of 3\nAnna, Ben\n")
    assert item.icon().availableSizes()[0].width() == 256
    games.tabs.setCurrentIndex(1)
    (item,) = listed(games)
    assert f"won by {finished.seats[finished.result.winners[0]].name}" in item.text()
    games.tabs.setCurrentIndex(0)
    click(games.continue_button)
    assert made(window.game.host.match) == ["invoke"] and len(saved_games()) == 2


def test_a_long_list_is_read_only_as_far_as_it_is_scrolled(window, qtbot, monkeypatch):
    games_folder().mkdir()
    paths = [games_folder() / f"{age}.tablewright" for age in range(80)]
    play_randomly(ra()).save(paths[-1])
    ra().save(paths[0])
    for age, path in enumerate(paths):
        if not path.exists():
            shutil.copy(paths[0], path)
        os.utime(path, (10**9 - age, 10**9 - age))
    read = []
    monkeypatch.setattr(saves, "read_summary", lambda path: read.append(path) or read_summary(path))
    games = launch(window).games
    qtbot.wait(30)
    assert 0 < len(read) < 40

    def scrolled_to_the_end():
        games.list.scrollToBottom()
        return games.list.count() == 79 and not games.reading

    games.tabs.setCurrentIndex(1)
    qtbot.waitUntil(lambda: not games.reading)
    assert len(listed(games)) == 1 and games.continue_button.isEnabled()
    games.tabs.setCurrentIndex(0)
    qtbot.waitUntil(scrolled_to_the_end)
    assert [item.data(Qt.ItemDataRole.UserRole) for item in listed(games)] == [
        *map(str, paths[:79])
    ]
    assert read == paths


def test_deleting_a_game_is_confirmed(window, qtbot, monkeypatch):
    monkeypatch.setattr(QFile, "moveToTrash", lambda file: False)
    sit_down(window, qtbot, ra())
    games = launch(window).games
    click(games.delete_button)
    answer(window, "Cancel")
    assert len(saved_games()) == 1
    click(games.delete_button)
    answer(window, "Delete")
    assert (list(games_folder().iterdir()), listed(games)) == ([], [])


def test_a_damaged_game_is_listed_with_its_cause_and_left_alone(window):
    games_folder().mkdir()
    (path := games_folder() / "letter.tablewright").write_text("Dear Anna")
    games = launch(window).games
    assert "letter.tablewright" in listed(games)[0].text()
    click(games.continue_button)
    assert message(window) and window.game is None and path.read_text() == "Dear Anna"


def test_packs_in_the_users_folder_can_be_ticked_and_a_broken_one_says_why(window):
    packs_folder().mkdir()
    (packs_folder() / "rich.yaml").write_text("game: ra\ntiles: [{id: gold, copies: 9}]")
    (packs_folder() / "torn.yaml").write_text("game: ra\ntiles: [{id: gold, copise: 9}]")
    launcher = launch(window)
    boxes = {path.stem: box for path, box in launcher.options.packs.items()}
    labels = launcher.options.findChildren(type(window.alarm.words))
    assert any("did you mean 'copies'" in part.text() for part in labels)
    assert not boxes["torn"].isEnabled()
    boxes["rich"].setChecked(True)
    click(launcher.start_button)
    assert window.game.host.match.game.bag.count("gold") == 9
