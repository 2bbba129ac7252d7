"""Finds room for a lesson's note: near what it is about, and over none of it."""

from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QPoint, QRect, QSize

GAP = 14
_EDGE = 6
# Costs, in pixels of distance: of each pixel covered, and of each step from the preferred shape.
_COVERING, _RESHAPING = 5, 45


def place(shapes: Sequence[QSize], subjects: Sequence[QRect], route: QRect, room: QRect) -> QRect:
    """The first subject is the one to stand beside; with none, the note takes the middle.

    `route` is the way that a piece is to be dragged, which is best left clear too.
    """
    inside = room.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
    anchor = subjects[0] if subjects else QRect(room.center(), room.center())
    keep_clear = [subject.adjusted(-GAP, -GAP, GAP, GAP) for subject in subjects]
    keep_clear += [route] if route.isValid() else []
    options = []
    for rank, size in enumerate(shapes):
        w, h = size.width(), size.height()
        xs = {anchor.center().x() - w // 2}
        ys = {anchor.center().y() - h // 2}
        for area in keep_clear:
            xs |= {area.left() - w, area.right() + 1}
            ys |= {area.top() - h, area.bottom() + 1}
        for x, y in product(sorted(xs), sorted(ys)):
            x = max(inside.left(), min(x, inside.right() - w))
            spot = QRect(x, max(inside.top(), min(y, inside.bottom() - h)), w, h)
            covered = sum(_area(spot & subject) for subject in subjects) + w * h
            covered -= _area(spot & room)
            crowded = sum(_area(spot & area) for area in keep_clear) / 30
            cost = covered * _COVERING + crowded + _remoteness(spot, anchor) + rank * _RESHAPING
            options.append((cost, spot))
    return min(options, key=lambda option: option[0])[1]


def nearest(area: QRect, point: QPoint, inset: int = 0) -> QPoint:
    """The point of the area that is closest to another, kept `inset` from its edges."""
    x = max(area.left() + inset, min(point.x(), area.right() - inset))
    return QPoint(x, max(area.top() + inset, min(point.y(), area.bottom() - inset)))


def _remoteness(spot: QRect, anchor: QRect) -> float:
    """Least when the note is close, and square on, so that its tail points true."""
    facing = nearest(spot, anchor.center(), 24)
    askew = min(abs(facing.x() - anchor.center().x()), abs(facing.y() - anchor.center().y()))
    apart = (facing - nearest(anchor, facing)).manhattanLength()
    return apart + 3 * askew + (spot.center() - anchor.center()).manhattanLength() / 6


def _area(rect: QRect) -> int:
    return 0 if rect.isEmpty() else rect.width() * rect.height()
