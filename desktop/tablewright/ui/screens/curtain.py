"""Covers the table while the machine changes hands."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from tablewright.engine.seats import Seat
from tablewright.ui.painting.faces import SeatMark
from tablewright.ui.widgets.basic import Button, column, face_pixmap, label, row


class Curtain(QFrame):
    def __init__(self, lift: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "curtain")
        self._mark, self.heading = label(), label(role="title")
        self._recent = label(wrap=True)
        self.button = Button("Show the table (Space)", lift, "primary")
        advice = label("Everyone else, look away.", "prompt")
        for part in (self._mark, self.heading, advice, self._recent):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        lift_row = row(None, self.button, None)
        parts = (None, self._mark, self.heading, advice, lift_row, self._recent, None)
        self.setLayout(column(*parts, spacing=18))
        self.hide()

    def lower_for(self, seat: Seat, recent: list[str]) -> None:
        self._mark.setPixmap(face_pixmap(SeatMark(seat.colour), 84))
        self.heading.setText(f"Pass to {seat.name}")
        self._recent.setText("\n".join(recent[-4:]))
        self.show()
        self.raise_()
        self.button.setFocus()
