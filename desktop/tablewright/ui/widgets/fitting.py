"""Measures a label's text at other sizes than its own, so that it can be fitted to its room."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QLabel

SMALLEST_TEXT = 11


def height_at(label: QLabel, size: int, width: int) -> int:
    """How tall its text is in letters of that many pixels, wrapped to the width."""
    if not label.text():
        return 0
    font = QFont(label.font())
    font.setPixelSize(size)
    room = QRect(0, 0, max(1, width), 0)
    return QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, label.text()).height()


def set_size(label: QLabel, size: int) -> None:
    # The window's style sheet overrules `setFont`.
    if (sheet := f"font-size: {size}px") != label.styleSheet():
        label.setStyleSheet(sheet)
