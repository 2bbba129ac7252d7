"""Shades the table, but for what a lesson is talking about."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import reduce

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem, QStyleOptionGraphicsItem, QWidget

from tablewright.ui.table.board import Sprite
from tablewright.ui.table.hit_testing import HitMap
from tablewright.ui.widgets.event_errors import reports_errors

# Above every layer of sprites, and below a piece that is being dragged.
_HEIGHT = 1e8
_MARGIN = 5
_SHORTEST_ARROW = 30


def sprites_for(hits: HitMap, pattern: str) -> list[Sprite]:
    """Those in sight that have this name, or else whose keys match it. `|` joins several."""
    found = [
        sprite
        for part in pattern.split("|")
        for sprite in hits.named(part) or (s for s in hits.sprites if fnmatchcase(s.key, part))
    ]
    return hits.uncovered(found)


def area_of(sprites: Sequence[Sprite]) -> QRectF:
    whole = reduce(QRectF.united, (sprite.bounds.rect for sprite in sprites))
    return whole.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)


@reports_errors
class Spotlight(QGraphicsPathItem):
    def __init__(self) -> None:
        super().__init__()
        self.setZValue(_HEIGHT)
        self.setBrush(QColor("#70000000"))
        self.setPen(Qt.PenStyle.NoPen)
        self._outlined: Sequence[QRectF] = ()
        self._arrow = QLineF()

    @property
    def route(self) -> QRectF:
        """The area that the arrow crosses."""
        ends = QRectF(self._arrow.p1(), self._arrow.p2()).normalized()
        return QRectF() if self._arrow.isNull() else ends.adjusted(-8, -8, 8, 8)

    def aim(
        self, room: QRectF, outlined: list[QRectF], pieces: list[QRectF], places: list[QRectF]
    ) -> None:
        """A move's pieces and places have rings of their own, and get an arrow between them."""
        self._arrow = _arrow(pieces[0], places[0]) if pieces and places else QLineF()
        shade = QPainterPath()
        shade.addRect(room.adjusted(-9, -9, 9, 9))
        for area in (*outlined, *pieces, *places):
            hole = QPainterPath()
            hole.addRoundedRect(area, 9, 9)
            shade = shade.subtracted(hole)
        self._outlined = outlined
        self.setPath(shade)
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.fillPath(self.path(), self.brush())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("#fff6dc"), 2.5))
        for area in self._outlined:
            painter.drawRoundedRect(area, 9, 9)
        if self._arrow.isNull():
            return
        barbs = [QLineF.fromPolar(15, self._arrow.angle() + turn) for turn in (150, -150)]
        lines = [self._arrow, *(barb.translated(self._arrow.p2()) for barb in barbs)]
        for colour, width in (("#b0200a18", 8), ("#ff7ad9", 4)):
            painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLines(lines)


def _arrow(piece: QRectF, place: QRectF) -> QLineF:
    """From the edge of the piece to a little way inside the place."""
    depth = min(12, place.width() / 6, place.height() / 6)
    tip = _nearest(place.adjusted(depth, depth, -depth, -depth), piece.center())
    arrow = QLineF(_nearest(piece, tip), tip)
    arrow.setLength(max(_SHORTEST_ARROW, arrow.length()))
    return arrow


def _nearest(area: QRectF, point: QPointF) -> QPointF:
    x = max(area.left(), min(point.x(), area.right()))
    return QPointF(x, max(area.top(), min(point.y(), area.bottom())))
