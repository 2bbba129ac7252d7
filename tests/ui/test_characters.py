"""Bots' names and portraits, the winner's moment, and the look of a message box."""

import pytest
from PySide6.QtCore import QAbstractAnimation

from tablewright.engine.files.icons import icon_names
from tablewright.engine.seats import COLOURS, Seat, default_seats
from tablewright.engine.views import Result
from tablewright.games import TITLES
from tablewright.ui.app.dialogs import SeatsDialog
from tablewright.ui.boards import THEMES
from tablewright.ui.painting.characters import CASTS, character_of
from tablewright.ui.painting.scenes.settings import SETTINGS
from tablewright.ui.screens.victory import Victory
from tablewright.ui.widgets.basic import message_box
from tests.playing import play_randomly
from tests.ui.mouse import sit_down
from tests.ui.ra_table import ra
from tests.ui.text_audit import face_faults


@pytest.mark.parametrize("game", TITLES)
def test_every_seat_has_a_character_that_can_be_painted(game):
    assert len({character.name for character in CASTS[game]}) == len(COLOURS)
    for character in CASTS[game]:
        assert character.icon in icon_names() and character.setting in SETTINGS
        assert character_of(Seat(character.name, "red", "easy")) == character
        assert not any(colour in character.name.lower() for colour in (*COLOURS, "grey"))


def test_unnamed_seats_follow_the_game_and_typed_names_stay(window):
    window.show_launcher()
    launcher = window.shown

    def names():
        return [seat.name for seat in launcher.seats.seats()]

    assert names() == ["Player 1", "Cog Jackal", "Tin Scarab"]
    launcher.seats.rows[2].name.setText("Hal")
    launcher.choose("argent")
    launcher.counts[4].click()
    assert names() == ["Player 1", "Dean Cog", "Hal", "Bursar Bolt"]
    launcher.seats.rows[1].controller.setCurrentText("Human")
    assert names()[1] == "Player 2"


def test_a_game_in_progress_keeps_its_names(window):
    seats = [*default_seats(["human", "easy"]), Seat("Cog Owl", "green", "hard")]
    assert SeatsDialog(seats, print, window).rows.seats() == seats


@pytest.mark.parametrize("winners", [[2], [0, 1, 2, 3, 4]])
def test_the_standings_can_be_read(qapp, winners):
    seats = tuple(
        Seat(c.name, colour, "easy") for c, colour in zip(CASTS["ra"], COLOURS[:5], strict=False)
    )
    places = [1 if seat in winners else 2 for seat in range(5)]
    face = Victory("ra", seats, Result([104] * 5, winners, places, {}))
    names = " ".join(seat.name for seat in seats)
    assert face_faults(face, 310, 430, THEMES["ra"], name=f"Victory 104 {names}") == []


@pytest.mark.parametrize("glide", [0, 200])
def test_confetti_falls_once_unless_motion_is_reduced(window, qtbot, glide):
    window.preferences.set(glide_milliseconds=glide)
    sit_down(window, qtbot, play_randomly(ra()))
    confetti = window.game.result_screen.confetti
    assert (confetti is not None) == bool(glide)
    if confetti:
        assert confetti.fall.state() == QAbstractAnimation.State.Running
        confetti.fall.setCurrentTime(confetti.fall.duration())
        assert confetti.isHidden()


def test_a_message_box_shows_its_title_as_typed(window):
    box = message_box(window, "<b>Not</b> saved", "The disk is full.")
    box.addButton("Close", box.ButtonRole.AcceptRole)
    box.open()
    banner = box.layout().menuBar()
    assert banner.isVisible() and banner.text() == "<b>Not</b> saved"


def test_the_seats_show_whole_at_the_largest_text_size(window, qtbot):
    window.preferences.set(text_percent=150)
    window.show_launcher()
    qtbot.wait(20)
    line = window.shown.seats.rows[1]
    assert line.visibleRegion().boundingRect().width() == line.width() and window.width() == 1280
    right = line.mapTo(window, line.rect().topRight()).x()
    assert right < window.shown.options.mapTo(window, line.rect().topLeft()).x() - 20
    assert line.name.width() > line.name.fontMetrics().horizontalAdvance("Auto-Sphinx") + 12
