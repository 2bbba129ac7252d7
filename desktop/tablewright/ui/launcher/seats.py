"""A row for each player: name, colour, and human or bot."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from tablewright.engine.seats import COLOURS, CONTROLLERS, Colour, Seat
from tablewright.ui.launcher.artwork import Artwork, inked
from tablewright.ui.painting.characters import is_stand_in, stand_in_name
from tablewright.ui.painting.faces import Portrait, SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.theme import HOUSE
from tablewright.ui.widgets.basic import column, face_icon, row
from tablewright.ui.widgets.event_errors import reports_errors

LONGEST_NAME = 24
_PORTRAIT_SIDE = 38


@reports_errors
class _PortraitView(QWidget):
    def __init__(self, seat: Callable[[], Seat]) -> None:
        super().__init__()
        self._seat = seat
        self.setFixedSize(_PORTRAIT_SIDE, _PORTRAIT_SIDE)
        self.artwork = Artwork(self, lambda: inked(self, HOUSE, self._paint), seat)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.artwork.draw(painter)

    def _paint(self, ink: Ink) -> None:
        side = _PORTRAIT_SIDE
        Portrait(self._seat()).paint(ink, Box(0, 0, side, side).inset(side / 12))


class SeatRow(QWidget):
    """`game` names the cast for a seat with no name. Without one, it goes by its colour."""

    def __init__(self, number: int, game: str = "") -> None:
        super().__init__()
        self.game, self._index, self.portrait = game, number - 1, _PortraitView(self.seat)
        self.name, self.colour, self.controller = QLineEdit(), QComboBox(), QComboBox()
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setProperty("role", "seat")
        for colour in COLOURS:
            self.colour.addItem(_mark(colour), colour.title())
        self.controller.addItems(
            [c.title() + ("" if c == "human" else " bot") for c in CONTROLLERS]
        )
        parts = {"Name": self.name, "Colour": self.colour, "Human or bot": self.controller}
        for words, part in parts.items():
            part.setAccessibleName(f"{words}, player {number}")
        self.setLayout(row(self.portrait, *parts.values(), spacing=6))
        self.name.textChanged.connect(self._show_who)
        for chooser in (self.colour, self.controller):
            chooser.currentIndexChanged.connect(self._show_who)

    def seat(self) -> Seat:
        name = " ".join(self.name.text().split()) or self._stand_in()
        colour, controller = self.colour.currentIndex(), self.controller.currentIndex()
        return Seat(name, COLOURS[colour], CONTROLLERS[controller])

    def set_seat(self, seat: Seat) -> None:
        unnamed = seat.name == seat.colour.title()
        unnamed |= bool(self.game) and is_stand_in(seat.name, self._index)
        self.name.setText("" if unnamed else seat.name)
        self.colour.setCurrentIndex(COLOURS.index(seat.colour))
        self.controller.setCurrentIndex(CONTROLLERS.index(seat.controller))
        self._show_who()

    def _stand_in(self) -> str:
        if not self.game:
            return self.colour.currentText()
        bot = CONTROLLERS[self.controller.currentIndex()] != "human"
        return stand_in_name(self.game, self._index, bot)

    def _show_who(self) -> None:
        self.name.setPlaceholderText(self._stand_in())
        self.portrait.update()


@cache
def _mark(colour: Colour) -> QIcon:
    return face_icon(SeatMark(colour))


class SeatRows(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[SeatRow] = []
        self.count, self._game = 0, ""
        self.setLayout(layout := column(spacing=2))
        self._layout = layout

    def seats(self) -> list[Seat]:
        return [line.seat() for line in self.rows[: self.count]]

    def set_seats(self, seats: Sequence[Seat], game: str = "") -> None:
        self._game = game
        for line in self.rows:
            seat, line.game = line.seat(), game
            line.set_seat(seat)
        for line, seat in zip(self.rows, seats, strict=False):
            line.set_seat(seat)
        for seat in seats[len(self.rows) :]:
            self._add_row(seat)
        self.set_count(len(seats))

    def set_count(self, count: int) -> None:
        while len(self.rows) < count:
            self._add_row(Seat("", COLOURS[self._free_colour()], "normal"))
        self.count = count
        for index, line in enumerate(self.rows):
            line.setVisible(index < count)

    def _add_row(self, seat: Seat) -> None:
        line = SeatRow(len(self.rows) + 1, self._game)
        line.set_seat(seat)
        line.colour.currentIndexChanged.connect(partial(self._keep_colours_apart, line))
        line.name.textChanged.connect(self.changed)
        line.controller.currentIndexChanged.connect(self.changed)
        self.rows.append(line)
        self._layout.addWidget(line)
        self._yield_colour(line, line.colour.currentIndex())

    def _free_colour(self) -> int:
        taken = [line.colour.currentIndex() for line in self.rows]
        return next(index for index in range(len(COLOURS)) if index not in taken)

    def _keep_colours_apart(self, changed: SeatRow, colour: int) -> None:
        self._yield_colour(changed, colour)
        self.changed.emit()

    def _yield_colour(self, changed: SeatRow, colour: int) -> None:
        for line in self.rows:
            if line is not changed and line.colour.currentIndex() == colour:
                line.colour.setCurrentIndex(self._free_colour())
