"""The mark of a change in a counter hides no word, and no score's icon."""

import pytest
from PySide6.QtCore import QRectF

import tablewright
from tablewright import Seat
from tablewright.ui.staging.beats import Flight, Fly
from tests.playing import play_randomly
from tests.ui import text_audit as audit
from tests.ui.mouse import sit_down


@pytest.mark.parametrize(
    ("game", "players", "counter"),
    [
        ("ra", 5, "fame"),
        ("ra", 2, "fame"),
        ("res-arcana", 4, "pool"),
        ("res-arcana", 2, "pool"),
        ("mystic-vale", 6, "score"),
        ("mystic-vale", 3, "score"),
    ],
)
def test_a_change_keeps_off_every_word(window, qtbot, game, players, counter):
    seats = [Seat("Peggy Jorgy Quigley", controller="easy")] * (players - 1)
    match = play_randomly(tablewright.new_match(game, [Seat("Gregory Pyg"), *seats], 1), moves=60)
    screen = sit_down(window, qtbot, match).screen
    screen.host.bots.stop()
    sprites = screen.table.dragger.hits.sprites
    keys = [s.key for s in sprites if counter in s.key and s.key != "pool"]
    screen.staging.marks.show([Fly(tuple(Flight(None, "", "", key, -2) for key in keys))])
    with audit.auditing(screen.theme, screen.table.room) as ink:
        for sprite in sprites:
            sprite.face.paint(ink, sprite.box)
    icons = [s.box for s in sprites if s.key.endswith("-laurel")]
    icons += [s.box.cut_left(s.box.h)[0].inset(2) for s in sprites if s.key.endswith("-score")]
    assert list(screen.staging.marks.pins) == keys != []
    for key, pin in screen.staging.marks.pins.items():
        w, h = pin.picture.w, pin.picture.h
        chip = QRectF(pin.pose.x - w / 2, pin.pose.y - h / 2, w, h)
        # Letters such as g hang below the line, and figures do not.
        hanging = [(word, 4 * (not word.text.isdecimal())) for word in ink.written]
        hit = [
            word.text for word, by in hanging if chip.intersects(word.rect.adjusted(0, 0, 0, by))
        ]
        assert hit == [] and chip.right() <= screen.table.room.right, key
        assert not any(chip.intersects(icon.rect) for icon in icons), key
