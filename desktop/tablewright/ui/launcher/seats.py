"""A row for each player: name, colour, and human or bot."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from tablewright.engine.seats import COLOURS, CONTROLLERS, Seat
from tablewright.ui.painting.faces import SeatMark
from tablewright.ui.widgets.basic import column, face_icon, row

LONGEST_NAME = 24


class SeatRow(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.name, self.colour, self.controller = QLineEdit(), QComboBox(), QComboBox()
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setMinimumWidth(70)
        for colour in COLOURS:
            self.colour.addItem(face_icon(SeatMark(colour)), colour.title())
        self.controller.addItems(
            [c.title() + ("" if c == "human" else " bot") for c in CONTROLLERS]
        )
        parts = {"Name": self.name, "Colour": self.colour, "Human or bot": self.controller}
        for words, part in parts.items():
            part.setAccessibleName(f"{words}, player {number}")
        self.name.setPlaceholderText("Name")
        self.setLayout(row(*parts.values(), spacing=6))

    def seat(self) -> Seat:
        """A player with no name goes by their colour."""
        name = " ".join(self.name.text().split()) or self.colour.currentText()
        colour, controller = self.colour.currentIndex(), self.controller.currentIndex()
        return Seat(name, COLOURS[colour], CONTROLLERS[controller])

    def set_seat(self, seat: Seat) -> None:
        self.name.setText("" if seat.name == seat.colour.title() else seat.name)
        self.colour.setCurrentIndex(COLOURS.index(seat.colour))
        self.controller.setCurrentIndex(CONTROLLERS.index(seat.controller))


class SeatRows(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[SeatRow] = []
        self.count = 0
        self.setLayout(layout := column(spacing=6))
        self._layout = layout

    def seats(self) -> list[Seat]:
        return [line.seat() for line in self.rows[: self.count]]

    def set_seats(self, seats: Sequence[Seat]) -> None:
        self.set_count(len(seats))
        for line, seat in zip(self.rows, seats, strict=False):
            line.set_seat(seat)

    def set_count(self, count: int) -> None:
        while len(self.rows) < count:
            line = SeatRow(len(self.rows) + 1)
            line.set_seat(Seat("", COLOURS[self._free_colour()], "normal"))
            line.colour.currentIndexChanged.connect(partial(self._keep_colours_apart, line))
            line.name.textChanged.connect(self.changed)
            self.rows.append(line)
            self._layout.addWidget(line)
        self.count = count
        for index, line in enumerate(self.rows):
            line.setVisible(index < count)

    def _free_colour(self) -> int:
        taken = [line.colour.currentIndex() for line in self.rows]
        return next(index for index in range(len(COLOURS)) if index not in taken)

    def _keep_colours_apart(self, changed: SeatRow, colour: int) -> None:
        for line in self.rows:
            if line is not changed and line.colour.currentIndex() == colour:
                line.colour.setCurrentIndex(self._free_colour())
        self.changed.emit()
