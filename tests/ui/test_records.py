import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

import tablewright
from tablewright import Seat
from tablewright.host.records.ledger import read_outcomes
from tablewright.host.replay import Replay
from tablewright.ui.records.dialog import RecordsDialog
from tablewright.ui.records.same_deal import SameDealDialog
from tests.host.test_records import BEN, finished, stored

BOLD = Seat("<b>A&B</b>")
LEFT = Qt.MouseButton.LeftButton


def records(window, qtbot):
    window.show_launcher()
    qtbot.mouseClick(window.shown.records_button, LEFT)
    dialog = window.findChild(RecordsDialog)
    qtbot.waitUntil(lambda: not dialog.reading)
    return dialog


def test_the_records_show_a_game_and_deal_it_again_from_another_seat(window, qtbot):
    stored(match := finished((BOLD, BEN)))
    dialog = records(window, qtbot)
    assert [dialog.names.item(row).text() for row in range(2)] == [BOLD.name, "Ben"]
    page, scores = dialog.pages.currentWidget(), match.result.scores
    cells = [page.results.topLevelItem(0).text(column) for column in (2, 4)]
    assert cells == [str(scores[0]), f"Ben {scores[1]}"]
    qtbot.mouseClick(page.again_button, LEFT)
    qtbot.mouseClick(window.findChild(SameDealDialog).seat_buttons[1], LEFT)
    again = window.game.host.match
    assert (again.seed, again.seats, again.history) == (match.seed, [BEN, BOLD], [])


def test_a_game_deleted_in_the_launcher_keeps_its_record(window, qtbot, monkeypatch):
    path = stored(finished())
    monkeypatch.setattr("PySide6.QtCore.QFile.moveToTrash", lambda file: False)
    window.show_launcher()
    games = window.shown.games
    games.tabs.setCurrentIndex(1)
    games._delete(games.list.item(0))
    assert not path.exists()
    page = records(window, qtbot).pages.currentWidget()
    assert page.results.topLevelItemCount() == 1
    assert not page.again_button.isEnabled()


def test_leaving_a_finished_game_records_it(window):
    window.play(match := finished())
    window.show_launcher()
    assert [list(outcome.scores) for outcome in read_outcomes()[0]] == [match.result.scores]


@pytest.mark.parametrize("games", [0, 1])
def test_with_no_finished_game_the_records_say_how_to_begin(window, qtbot, games):
    for _ in range(games):
        stored(tablewright.new_match("ra"))
    labels = records(window, qtbot).findChildren(QLabel)
    assert any(label.text().startswith("Finish a game") for label in labels)


def test_the_launcher_tells_a_retry_from_the_same_deal_and_from_a_new_game(window):
    replay = Replay(match := finished())
    replay.go_to(3)
    for game in (replay.branch(), match.same_deal(), match.rematch()):
        stored(game)
    window.show_launcher()
    rows = window.shown.games.list
    assert [rows.item(row).text().split("\n")[1] for row in range(3)] == [
        "Anna, Ben",
        "The same deal again",
        "Tried again from move 3",
    ]
