"""The large picture and full text of whatever is hovered or focused."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, text_height, text_width
from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import About
from tablewright.ui.widgets.event_errors import reports_errors

_PAD, _TITLE, _TEXT, _GAP = 14, 30, 16, 5
_TALLEST_PICTURE = 360


@reports_errors
class Preview(QWidget):
    def __init__(self, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.about: About | None = None
        self._theme = theme
        self._scale = 1.0
        self._picture = self._words = Box(0, 0, 0, 0)
        self.hide()

    def show_beside(self, about: About, piece: QRect, room: QRect, scale: float) -> None:
        self.about = about
        lines = self._lines(about)
        widest = max(
            text_width(about.title, 24), *(text_width(text, _TEXT) for text, _ in lines), 0
        )
        width = min(widest + 6, 280 if sum(len(text) for text, _ in lines) < 520 else 420)
        height = _TITLE + sum(text_height(text, _TEXT, width) + _GAP for text, _ in lines)
        self._picture = Box(_PAD, _PAD, 0, 0)
        if picture := about.picture:
            fit = min(1, _TALLEST_PICTURE / max(picture.h, picture.w))
            self._picture = Box(_PAD, _PAD, picture.w * fit, picture.h * fit)
        self._words = Box(self._picture.right + (_PAD if picture else 0), _PAD - 4, width, height)
        w, h = self._words.right + _PAD, max(self._picture.bottom, self._words.bottom - 6) + _PAD
        self._scale = min(scale, (room.height() - 8) / h, (room.width() - 8) / w)
        self.resize(round(w * self._scale), round(h * self._scale))
        place_beside(self, piece, room, sideways=piece.width() < room.width() / 3)
        self.update()

    def dismiss(self) -> None:
        self.about = None
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (about := self.about):
            return
        with QPainter(self) as painter:
            ink, theme = Ink(painter, self._theme), self._theme
            whole = Box(0, 0, self.width(), self.height())
            ink.plate(whole, (theme.panel, darker(theme.panel, 0.45)), 10, theme.accent, 1.5)
            painter.scale(self._scale, self._scale)
            if about.picture:
                with ink.scaled(self._picture, about.picture.w) as box:
                    about.picture.face.paint(ink, box)
            line, rest = self._words.cut_top(_TITLE)
            ink.text(about.title, line, 19, theme.accent, "left", title=True)
            for text, colour in self._lines(about):
                line, rest = rest.cut_top(text_height(text, _TEXT, rest.w), _GAP)
                ink.text(text, line, _TEXT, colour, "left", wrap=True, top=True)

    def _lines(self, about: About) -> list[tuple[str, str]]:
        caveat = [(about.caveat, "#ffc58f")] if about.caveat else []
        return [(text, "") for text in about.lines] + caveat


def place_beside(widget: QWidget, piece: QRect, room: QRect, sideways: bool = False) -> None:
    """Show a popup next to a piece, on the side that has room, and wholly inside the table."""
    w, h, gap = widget.width(), widget.height(), 10
    if sideways:
        fits_right = piece.right() + gap + w <= room.right()
        x = piece.right() + gap if fits_right else piece.left() - gap - w
        y = piece.center().y() - h // 2
    else:
        x = piece.center().x() - w // 2
        y = piece.top() - gap - h if piece.top() - gap - h >= room.top() else piece.bottom() + gap
    x = max(room.left() + 4, min(x, room.right() - w - 4))
    widget.move(x, max(room.top() + 4, min(y, room.bottom() - h - 4)))
    widget.show()
    widget.raise_()
