"""Every word can be read in the prompt bar, the launcher and the dialogs."""

import pytest
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

import tablewright
from tablewright import Seat
from tablewright.engine.files.user_folders import games_folder
from tablewright.games import TITLES
from tablewright.ui.records.title_page import TitlePage
from tablewright.ui.screens.prompt_bar import Action
from tablewright.ui.widgets.basic import confirm, label
from tests.playing import play_randomly
from tests.ui.mouse import sit_down
from tests.ui.text_audit import TIGHTEST, widget_faults

SEATS = [Seat("Maximiliana Wolkenstein"), Seat("Ben", "blue")]
sizes = pytest.mark.parametrize(("size", "percent"), [((1366, 768), 100), TIGHTEST])


@pytest.fixture
def sized(window, size, percent):
    window.preferences.set(text_percent=percent)
    window.resize(*size)
    return window


def test_the_audit_finds_words_that_lack_room(qtbot):
    qtbot.addWidget(root := QWidget())
    root.setStyleSheet("font-size: 16px")
    root.resize(200, 100)
    for part, place in (
        (label("one line"), (0, 0, 30, 20)),
        (label("wraps twice", wrap=True), (0, 20, 50, 20)),
        (QPushButton("a button"), (0, 40, 40, 30)),
        (label("outside"), (180, 0, 90, 20)),
        (label("whole"), (90, 60, 90, 20)),
    ):
        part.setParent(root)
        part.setGeometry(*place)
    root.show()
    clipped = [fault.text for fault in widget_faults(root)]
    assert clipped == ["one line", "wraps twice", "a button", "outside"]


@sizes
def test_a_prompt_of_any_length_is_whole(sized, qtbot):
    bar = sit_down(sized, qtbot, tablewright.new_match("ra", SEATS, 1)).screen.prompt
    question = (
        f"Take back {SEATS[0].name}'s move, though something hidden has been revealed? "
        "It is logged, and makes the game unrated"
    )
    answers = [Action("Take back", print), Action("Leave it", print, "")]
    crowd = [
        Action("Pass", print, warning="You could still claim Catacombs of the Dead."),
        Action("Discard a card and lose no Life at all", print),
        Action("Hide secrets (Space)", print, ""),
    ]
    for actions, lengths in ((answers, range(30, len(question) + 4, 4)), (crowd, (40, 80))):
        bar.offer(actions)
        for length in lengths:
            bar.say("Round 5 of 5: Resolution", SEATS[0], question[:length], ["Ben passes."])
            assert (bar.line.text(), list(widget_faults(bar))) == (question[:length], [])
    assert bar.warning.text().endswith("of the Dead.")


@sizes
def test_the_launcher_is_whole_and_never_scrolls_sideways(sized, size):
    sized.show_launcher()
    for game in TITLES:
        sized.shown.choose(game)
        sized.shown.seats.rows[0].name.setText(SEATS[0].name)
        assert (list(widget_faults(sized)), sized.width()) == ([], size[0]), game


@sizes
def test_every_dialog_is_whole_and_fits_the_window(sized, qtbot):
    games_folder().mkdir(exist_ok=True)
    match = play_randomly(tablewright.new_match("ra", SEATS, 1))
    match.mark("hints")
    match.mark("take-backs")
    match.save(games_folder() / "finished.tablewright")
    screen = sit_down(sized, qtbot, match).screen
    assert screen.result_screen and list(widget_faults(sized)) == []
    for show in (
        sized.show_settings,
        sized.show_seats,
        sized.show_about,
        sized.show_records,
        screen.same_deal_wanted.emit,
        lambda: confirm(sized, "This game is not saved", "The disk is full. " * 9, "Leave", print),
    ):
        show()
        [dialog] = filter(QDialog.isVisible, sized.findChildren(QDialog))
        qtbot.waitUntil(lambda dialog=dialog: not getattr(dialog, "reading", False))
        assert list(widget_faults(dialog)) == [], dialog.windowTitle()
        if page := dialog.findChild(TitlePage):
            assert page.details.text().endswith("Unrated: hints, take-backs.")
        assert dialog.size().boundedTo(sized.size()) == dialog.size(), dialog.windowTitle()
        dialog.reject()
