"""Where a resumed game stands."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from tablewright.host.position import Perspective
from tablewright.ui.painting.faces import SeatMark
from tablewright.ui.widgets.basic import Button, column, face_pixmap, label, row


class Recap(QFrame):
    def __init__(self, seen: Perspective, carry_on: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "shade")
        view = seen.view
        turns = QGridLayout()
        turns.setColumnStretch(1, 1)
        for line, (seat, lines) in enumerate(seen.last_turns().items()):
            mark = label()
            mark.setPixmap(face_pixmap(SeatMark(view.seats[seat].colour), 22))
            turns.addWidget(mark, line, 0, Qt.AlignmentFlag.AlignTop)
            turns.addWidget(label(" ".join(lines[-3:]), wrap=True), line, 1)
        card = QFrame()
        card.setProperty("role", "popup")
        card.setFixedWidth(720)
        inside = column(
            label(f"Where you left off: {view.stage}", "heading"),
            turns,
            label(view.prompt, "prompt", wrap=True),
            row(None, Button("Continue", carry_on, "primary")),
            spacing=12,
        )
        inside.setContentsMargins(22, 16, 22, 16)
        card.setLayout(inside)
        self.setLayout(column(None, row(None, card, None), None))
