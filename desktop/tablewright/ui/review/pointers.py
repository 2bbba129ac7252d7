"""Rings the move that was made and the better one, on the table."""

from collections.abc import Sequence
from math import atan2, cos, sin

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, text_width
from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import Gesture
from tablewright.ui.table.widget import TableWidget
from tablewright.ui.widgets.event_errors import reports_errors

PLAYED, BETTER = "#ff8d7a", "#7fe3a0"
_OUTLINE, _TAG_HEIGHT, _TAG_SIZE = "#d0100c08", 22, 15


class Pointer(Struct, frozen=True):
    """A move with nothing on the table to ring is shown as its button, with its `label`."""

    word: str
    colour: str
    gesture: Gesture
    label: str


@reports_errors
class Pointers(QWidget):
    def __init__(self, table: TableWidget, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._table, self._theme = table, theme
        self.shown: Sequence[Pointer] = ()

    def point(self, pointers: Sequence[Pointer]) -> None:
        self.shown = pointers
        self.update()

    def boxes(self, pointer: Pointer) -> list[Box]:
        """Of its piece and then its place, as far as the table shows them."""
        found = []
        for name in filter(None, (pointer.gesture.piece, pointer.gesture.place)):
            for sprite in self._table.dragger.hits.named(name)[-1:]:
                rect = self._table.to_window(sprite.bounds)
                found.append(Box(rect.x(), rect.y(), rect.width(), rect.height()))
        return found

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            ink, tags = Ink(painter, self._theme), list[tuple[Pointer, tuple[Box, str]]]()
            for index, pointer in enumerate(self.shown):
                # Both may handle the same piece, so one ring lies outside the other.
                boxes = [box.inset(-3 - 4 * index) for box in self.boxes(pointer)]
                for box in boxes:
                    ink.plate(box.inset(-1.5), "", 8, _OUTLINE, 6)
                    ink.plate(box, "", 7, pointer.colour, 3)
                if len(boxes) == 2:
                    _arrow(ink, boxes[0], boxes[1], pointer.colour)
                tags.append((pointer, self._tag(pointer, boxes, [tag for _, (tag, _) in tags])))
            for pointer, (tag, text) in tags:
                ink.plate(tag, pointer.colour, _TAG_HEIGHT / 2, _OUTLINE, 1.5)
                ink.text(text, tag, _TAG_SIZE, "#16120c", bold=True)

    def _tag(self, pointer: Pointer, boxes: Sequence[Box], taken: Sequence[Box]) -> tuple[Box, str]:
        text = pointer.word if boxes else f"{pointer.word}: {pointer.label}"
        width = min(self.width() - 8, text_width(text, _TAG_SIZE, bold=True) + 22)
        x, y = (boxes[0].cx, boxes[0].y) if boxes else (self.width(), self.height() - 4)
        left = max(4, min(self.width() - width - 4, x - width / 2))
        tag = Box(left, max(0, y - _TAG_HEIGHT), width, _TAG_HEIGHT)
        if any(tag.rect.intersects(other.rect) for other in taken):
            tag = tag.moved(0, (_TAG_HEIGHT + 2) * (-1 if tag.y > _TAG_HEIGHT else 1))
        return tag, text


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
