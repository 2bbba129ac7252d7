"""The large picture and full text of whatever is hovered or focused."""

import re
from collections.abc import Iterator, Sequence
from math import ceil

from msgspec import Struct
from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QWidget

from tablewright.ui.painting import assets
from tablewright.ui.painting.direction import in_order
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import SMALLEST_TEXT, Ink, darker
from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import About
from tablewright.ui.table.placing import clearest_place
from tablewright.ui.widgets.event_errors import reports_errors

_PAD, _TITLE, _TEXT, _GAP = 14, 19, 16, 5
_TALLEST_PICTURE = 360
_COLUMNS = (280, 420, 600)
# Qt would end a line inside `non-Gold` or `and/or`.
_INNER_BREAK, WORD_JOINER = re.compile(r"(?<=\S[-–/])(?=\S)"), "\u2060"
_CAVEAT = "#ffc58f"


class Passage(Struct, frozen=True):
    """A paragraph, set once in the very pixels that it is painted in, so no word can fall off."""

    layout: QTextLayout
    colour: str
    box: Box


@reports_errors
class Preview(QWidget):
    def __init__(self, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.about: About | None = None
        self.passages: list[Passage] = []
        self._theme = theme
        self._picture = Box(0, 0, 0, 0)
        self.hide()

    def show_beside(
        self,
        about: About,
        piece: QRect,
        room: QRect,
        scale: float,
        at_stake: Sequence[QRect] = (),
        popups: Sequence[QRect] = (),
    ) -> None:
        self.about = about
        for size, column in _shapes(about, scale, room.width()):
            self._set(about, size, column)
            if self.width() <= room.width() - 8 and self.height() <= room.height() - 8:
                break
        # With no picture of its piece, only its place says what it is about.
        self.move(clearest_place(self.size(), piece, room, at_stake, popups, not about.picture))
        self.show()
        self.raise_()
        self.update()

    def dismiss(self) -> None:
        self.about, self.passages = None, []
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (about := self.about):
            return
        with QPainter(self) as painter:
            ink, theme = Ink(painter, self._theme), self._theme
            whole = Box(0, 0, self.width(), self.height())
            ink.plate(whole, (theme.panel, darker(theme.panel, 0.45)), 10, theme.accent, 1.5)
            if about.picture:
                with ink.scaled(self._picture, about.picture.w) as box:
                    about.picture.face.paint(ink, box)
            for passage in self.passages:
                painter.setPen(QColor(passage.colour))
                passage.layout.draw(painter, QPointF(passage.box.x, passage.box.y))

    def _set(self, about: About, scale: float, column: float) -> None:
        theme, pad = self._theme, _PAD * scale
        self._picture = Box(pad, pad, 0, 0)
        if picture := about.picture:
            fit = min(1, _TALLEST_PICTURE / max(picture.h, picture.w)) * scale
            self._picture = Box(pad, pad, picture.w * fit, picture.h * fit)
        body = assets.font(round(_TEXT * scale))
        texts = [
            (
                about.title,
                assets.font(round(_TITLE * scale), False, theme.title_font),
                theme.accent,
            ),
            *((line, body, theme.text) for line in about.lines),
            (about.caveat, body, _CAVEAT),
        ]
        x, y = self._picture.right + (pad if picture else 0), pad - 2
        self.passages = []
        for text, font, colour in texts:
            if text:
                self.passages.append(passage := _passage(text, font, colour, Box(x, y, column, 0)))
                y = passage.box.bottom + _GAP * scale
        boxes = [self._picture, *(passage.box for passage in self.passages)]
        self.resize(
            ceil(max(b.right for b in boxes) + pad), ceil(max(b.bottom for b in boxes) + pad)
        )


def _shapes(about: About, scale: float, room: int) -> Iterator[tuple[float, float]]:
    """Scales and column widths, best first: a long text gets wider before it gets smaller."""
    columns = _COLUMNS[sum(map(len, about.lines)) + len(about.caveat) >= 520 :]
    least = SMALLEST_TEXT / _TEXT
    while scale > least:
        yield from ((scale, column * scale) for column in columns)
        scale -= 0.1
    yield least, room - 8 - (3 * _PAD + (_TALLEST_PICTURE if about.picture else 0)) * least


def _passage(text: str, font: QFont, colour: str, column: Box) -> Passage:
    joined = _INNER_BREAK.sub(WORD_JOINER, in_order(text))
    layout = QTextLayout(joined.replace("\n", "\u2028"), font)
    option = QTextOption()
    # Only a word that is wider than the whole column is ever broken.
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    layout.setTextOption(option)
    layout.beginLayout()
    w = h = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(column.w)
        line.setPosition(QPointF(0, h))
        w, h = max(w, line.naturalTextWidth()), h + line.height()
    layout.endLayout()
    return Passage(layout, colour, Box(column.x, column.y, w, h))
