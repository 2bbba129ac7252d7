"""Widgets that show users' text as typed: never as markup, and with no `&` shortcuts."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QWidget,
)

from tablewright.ui.painting.direction import in_order
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, lighter
from tablewright.ui.painting.theme import HOUSE, Theme
from tablewright.ui.widgets.event_errors import reports_errors

if TYPE_CHECKING:
    from PySide6.QtWidgets import QAbstractItemView, QMessageBox


class _Label(QLabel):
    def setText(self, text: str) -> None:
        super().setText(in_order(text))


class _WrappingLabel(_Label):
    """Asks for no more width than a long real word needs, so that no text widens its window."""

    def minimumSizeHint(self) -> QSize:
        least = super().minimumSizeHint()
        return least.boundedTo(QSize(self.fontMetrics().averageCharWidth() * 24, least.height()))


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """`role` picks a look from the style sheet."""
    made = _WrappingLabel() if wrap else _Label()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def breakable(text: str) -> str:
    """Lets a run of letters that is longer than any word, such as a link, go on to a new line."""
    return re.sub(r"\S{41,}", lambda run: "\u200b".join(textwrap.wrap(run[0], 8)), text)


def literal(text: str) -> str:
    """Text for a button, menu or tab, where `&` would otherwise mark a shortcut."""
    return in_order(text).replace("&", "&&")


@reports_errors
class Button(QPushButton):
    """Answers to Enter as well as Space."""

    def __init__(self, text: str, action: Callable[[], object], role: str = "") -> None:
        super().__init__(literal(text))
        self.setProperty("role", role)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: action())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)


@reports_errors
class EnterActivates(QObject):
    """Makes Enter activate a list's current item, which Qt does everywhere but on macOS."""

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._view = view
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress:
            return False
        assert isinstance(event, QKeyEvent)
        view = self._view
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if opens := entered and view.currentIndex().isValid():
            view.activated.emit(view.currentIndex())
        return opens


def row(*parts: QWidget | QLayout | None, spacing: int = 8) -> QBoxLayout:
    """Side by side; None is a stretch."""
    return _box(QBoxLayout.Direction.LeftToRight, parts, spacing)


def column(*parts: QWidget | QLayout | None, spacing: int = 8) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, spacing)


def _box(
    direction: QBoxLayout.Direction, parts: Iterable[QWidget | QLayout | None], spacing: int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(spacing)
    box.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        if part is None:
            box.addStretch()
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def face_pixmap(face: Face, side: int, theme: Theme = HOUSE) -> QPixmap:
    """A face in a small square, for labels and lists."""
    pixmap = QPixmap(QSize(side, side) * 2)
    pixmap.setDevicePixelRatio(2)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        face.paint(Ink(painter, theme), Box(0, 0, side, side).inset(side / 12))
    return pixmap


def face_icon(face: Face, theme: Theme = HOUSE) -> QIcon:
    return QIcon(face_pixmap(face, 32, theme))


class _Seal(Face, frozen=True):
    def paint(self, ink: Ink, box: Box) -> None:
        gold = ink.theme.accent
        ink.shape("sunburst", box, (lighter(gold, 0.4), darker(gold)), darker(gold, 0.6))
        ink.shape("circle", box.inset(box.w * 0.14), ("#a32236", "#5c0e1e"), darker(gold, 0.5))
        ink.text("!", box, box.h * 0.62, "#fff4d6", bold=True)


def message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    """A warning that does not block the event loop. Add buttons, then call `open`."""
    # PySide makes a class when it is imported, and this one is dear.
    from PySide6.QtWidgets import QMessageBox

    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    box.setIconPixmap(face_pixmap(_Seal(), 64))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setWindowTitle(title)
    box.setText(text)
    # macOS shows no title bar on a message box, so the title is a banner within it.
    if layout := box.layout():
        layout.setMenuBar(label(title, "banner", wrap=True))
        layout.setContentsMargins(18, 16, 22, 16)
    return box


def confirm(parent: QWidget, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
    box = message_box(parent, title, text)
    box.addButton(yes, box.ButtonRole.AcceptRole).clicked.connect(lambda: then())
    box.setDefaultButton(box.addButton(box.StandardButton.Cancel))
    box.open()


class _UprightScroller(QScrollArea):
    """Always as wide as its content needs, whatever the text size."""

    def minimumSizeHint(self) -> QSize:
        content, bar = self.widget(), self.verticalScrollBar().sizeHint().width()
        width = content.minimumSizeHint().width() + bar if content else 0
        return super().minimumSizeHint().expandedTo(QSize(width, 0))


def scrolling(content: QWidget, sideways: bool = True) -> QScrollArea:
    """A scroll area through which the backdrop shows."""
    area = QScrollArea() if sideways else _UprightScroller()
    # Fetching Qt's own viewport would have PySide make every class of widget, to tell its type.
    area.setViewport(viewport := QWidget())
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    viewport.setAutoFillBackground(False)
    content.setAutoFillBackground(False)
    return area
