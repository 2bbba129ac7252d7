"""A hint with its reason and the runner-up, on the table until the next move."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QFrame, QWidget

from tablewright.ui.table.popups import announce
from tablewright.ui.widgets.basic import column, label

_LETTERS_WIDE, _MARGIN = 52, 10


class HintCard(QFrame):
    """Clicks pass through it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "popup")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.move_line, self.why = label(role="long-prompt", wrap=True), label(wrap=True)
        self.runner_up = label(role="quiet", wrap=True)
        self.setLayout(layout := column(self.move_line, self.why, self.runner_up, spacing=4))
        layout.setContentsMargins(14, 10, 14, 10)
        self.hide()

    def tell(self, texts: tuple[str, str, str], room: QRect, clear_of: Sequence[QRect]) -> None:
        """Show the move, the reason and the runner-up, in a corner that covers nothing listed."""
        for part, text in zip((self.move_line, self.why, self.runner_up), texts, strict=True):
            part.setText(text)
            part.setVisible(bool(text))
        self.ensurePolished()
        room = room.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        width = min(room.width(), self.why.fontMetrics().averageCharWidth() * _LETTERS_WIDE)
        height = self.heightForWidth(width)
        corners = [
            QRect(x, y, width, height)
            for y in (room.bottom() - height, room.top())
            for x in (room.right() - width, room.left())
        ]
        self.setGeometry(min(corners, key=lambda own: sum(map(own.intersects, clear_of))))
        self.show()
        self.raise_()
        announce(self, " ".join(texts))

    def withdraw(self) -> None:
        """Its words go too, since they may name a secret."""
        self.hide()
        for part in (self.move_line, self.why, self.runner_up):
            part.clear()
