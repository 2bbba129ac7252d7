from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import tablewright
from tablewright import EVERYTHING
from tablewright.host.autosave import saved_games
from tests.playing import play_randomly
from tests.ui.mouse import answer, menu_entry, sit_down
from tests.ui.ra_table import made, ra


def replay(window, qtbot, match):
    sit_down(window, qtbot, match)
    menu_entry(window, "Replay").trigger()
    return window.table_screen


def press(screen, text):
    button = next(button for button in screen.prompt.buttons if button.text() == text)
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def test_the_timeline_shows_each_position_and_changes_no_game(window, qtbot):
    whole = play_randomly(ra(), moves=40)
    screen = replay(window, qtbot, whole)
    for moves in (0, 1, 33, 12, 40):
        screen.timeline.setValue(moves)
        (then := whole.copy()).rewind(moves)
        assert screen.table.view == then.view(None)
    QTest.keyClick(screen.timeline, Qt.Key.Key_Left)
    assert len(screen.host.match.history) == 39
    press(screen, "Close replay")
    assert made(window.game.host.match) == made(whole) and len(whole.history) == 40
    assert len(saved_games()) == 1


def test_only_a_finished_game_can_be_seen_through_a_seats_eyes(window, qtbot):
    assert replay(window, qtbot, play_randomly(ra(), moves=9)).eyes.count() == 1
    screen = replay(window, qtbot, play_randomly(ra()))
    seen_by = []
    for index in (1, 2, 3, 0):
        screen.eyes.setCurrentIndex(index)
        seen_by.append(screen.table.view.seat)
    assert seen_by == [0, 1, EVERYTHING, None]


def test_play_from_here_branches_into_a_new_game(window, qtbot):
    screen = replay(window, qtbot, whole := play_randomly(ra()))
    screen.timeline.setValue(10)
    press(screen, "Play from here")
    assert made(window.game.host.match) == made(whole)[:10]
    lengths = sorted(len(tablewright.load_match(path).history) for path, _ in saved_games())
    assert lengths == [10, len(whole.history)]


def test_branching_an_unfinished_game_is_confirmed_and_logged_in_both(window, qtbot):
    screen = replay(window, qtbot, play_randomly(ra(), moves=20))
    screen.timeline.setValue(10)
    press(screen, "Play from here")
    assert window.game is None
    answer(window, "Play a copy")
    assert sorted(tablewright.load_match(path).log(None)[-1] for path, _ in saved_games()) == [
        "A copy of this game was played on from move 10.",
        "This game branched from another at move 10.",
    ]
