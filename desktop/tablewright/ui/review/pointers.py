"""Rings the move that was made and the better one, on the table."""

from collections.abc import Sequence
from math import atan2, cos, sin

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablewright.ui.painting.faces import Label, NamePlate
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, text_width
from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import Gesture
from tablewright.ui.table.widget import TableWidget
from tablewright.ui.widgets.basic import clear, label, row
from tablewright.ui.widgets.event_errors import reports_errors

PLAYED, BETTER = "#ff8d7a", "#7fe3a0"
_OUTLINE, _TAG_HEIGHT, _TAG_SIZE = "#d0100c08", 22, 15
_LONGEST_LINE = 32


class Pointer(Struct, frozen=True):
    """A move with nothing on the table to ring is named by its `label`."""

    word: str
    colour: str
    gesture: Gesture
    label: str


@reports_errors
class Pointers(QWidget):
    """`off_table` names the moves that have no piece. It is for the screen to place."""

    def __init__(self, table: TableWidget, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._table, self._theme = table, theme
        self.shown: Sequence[Pointer] = ()
        self.off_table = row(spacing=4)

    def point(self, pointers: Sequence[Pointer]) -> None:
        self.shown = pointers
        clear(self.off_table)
        for pointer in (own for own in pointers if not self.boxes(own)):
            tag = label(f"{pointer.word}: {pointer.label}", "tag")
            tag.setWordWrap(len(tag.text()) > _LONGEST_LINE)
            tag.setStyleSheet(f"background: {pointer.colour}")
            self.off_table.addWidget(tag)
        self.update()

    def boxes(self, pointer: Pointer) -> list[Box]:
        """Of its piece and then its place, as far as the table shows them."""
        names = filter(None, (pointer.gesture.piece, pointer.gesture.place))
        named = self._table.dragger.hits.named
        return [self._in_window(sprite.bounds) for name in names for sprite in named(name)[-1:]]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            ink, taken = Ink(painter, self._theme), list[Box]()
            ringed = [(pointer, boxes) for pointer in self.shown if (boxes := self.boxes(pointer))]
            for pointer, boxes in ringed:
                # Captions lie close by, so only a piece's second ring stands off from its edge.
                rings = [box.inset(-4 * (box in taken)) for box in boxes]
                taken += boxes
                for ring in rings:
                    ink.plate(ring.inset(-3.5), "", 8, _OUTLINE, 5)
                    ink.plate(ring.inset(-2.5), "", 7, pointer.colour, 3)
                if len(rings) == 2:
                    _arrow(ink, rings[0], rings[1], pointer.colour)
            for pointer, boxes in ringed:
                taken.append(tag := self._tag(pointer.word, boxes[0], taken))
                _tie(ink, tag, boxes[0], pointer.colour)
                ink.plate(tag, pointer.colour, _TAG_HEIGHT / 2, _OUTLINE, 1.5)
                ink.text(pointer.word, tag, _TAG_SIZE, "#16120c", bold=True)

    def _in_window(self, box: Box) -> Box:
        rect = self._table.to_window(box)
        return Box(rect.x(), rect.y(), rect.width(), rect.height())

    def _tag(self, word: str, piece: Box, taken: Sequence[Box]) -> Box:
        """On the side of the piece where it hides least, if need be beyond a caption."""
        tag = piece.centred(text_width(word, _TAG_SIZE, bold=True) + 22, _TAG_HEIGHT)
        across, down = (piece.w + tag.w) / 2 + 2, (piece.h + tag.h) / 2 + 2
        room = Box(0, 0, self.width(), self.height()).inset(2)
        steps = [(0, -down), (0, down), (across, 0), (-across, 0)]
        steps += [(0, way * (down + lines * _TAG_HEIGHT)) for lines in (1, 2) for way in (-1, 1)]
        sides = [tag.moved(*step).kept_in(room) for step in steps]
        sprites = self._table.dragger.hits.sprites
        telling = (
            s.bounds for s in sprites if s.name or s.kin or isinstance(s.face, Label | NamePlate)
        )
        others = [box for box in map(self._in_window, telling) if not box.holds(piece)]
        words = [self._in_window(box) for s in sprites for box in s.face.captions(s.box)]
        return min(sides, key=lambda side: [side.overlap(kept) for kept in (taken, words, others)])


def _tie(ink: Ink, tag: Box, piece: Box, colour: str) -> None:
    """A thread to a tag that stands above or below its piece."""
    top, bottom = min(tag.bottom, piece.bottom), max(tag.y, piece.y)
    if top < bottom:
        ink.line(piece.cx, top, piece.cx, bottom, colour, 1.5)


def _arrow(ink: Ink, piece: Box, place: Box, colour: str) -> None:
    angle = atan2(place.cy - piece.cy, place.cx - piece.cx)

    def edge(box: Box, side: int) -> tuple[float, float]:
        reach = min(box.w / max(1e-6, abs(cos(angle))), box.h / max(1e-6, abs(sin(angle)))) / 2
        return box.cx + side * reach * cos(angle), box.cy + side * reach * sin(angle)

    if piece.rect.intersects(place.rect):
        return
    x, y = edge(place, -1)
    barbs = [(x - 14 * cos(angle + turn), y - 14 * sin(angle + turn)) for turn in (-0.45, 0.45)]
    for shade, width in ((_OUTLINE, 6), (colour, 3)):
        for start in (edge(piece, 1), *barbs):
            ink.line(*start, x, y, shade, width)
