"""Where a popup goes: beside its piece, inside the table, and off what matters."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QWidget

_GAP, _MARGIN = 10, 4
_STEPS = 12
# How far from its piece a popup still reads as adjoining it.
_REACH = 3 * _GAP
# What it costs to cover all of a thing, in pixels of distance from the piece.
_AT_STAKE, _NEVER = 4000, 1_000_000
_ASTRAY = 100_000


def place_beside(widget: QWidget, piece: QRect, room: QRect) -> None:
    """Show a popup above a piece, or else below it."""
    w, h = widget.width(), widget.height()
    y = piece.top() - _GAP - h if piece.top() - _GAP - h >= room.top() else piece.bottom() + _GAP
    x = piece.center().x() - w // 2
    widget.move(_within(x, w, room.left(), room.right()), _within(y, h, room.top(), room.bottom()))
    widget.show()
    widget.raise_()


def clearest_place(
    size: QSize,
    piece: QRect,
    room: QRect,
    at_stake: Sequence[QRect],
    popups: Sequence[QRect],
    adjoining: bool = False,
) -> QPoint:
    """The corner for a popup that hides least, and of such corners the nearest to the piece.

    One that is `adjoining` keeps next to the piece, whatever it hides there.
    """
    w, h = size.width(), size.height()
    weighed = [(rect, _AT_STAKE) for rect in at_stake] + [(r, _NEVER) for r in (piece, *popups)]
    things = [
        (r.x(), r.y(), r.x() + r.width(), r.y() + r.height(), cost / (r.width() * r.height()))
        for r, cost in weighed
        if not r.isEmpty()
    ]
    middle = piece.center()

    def cost(corner: tuple[int, int]) -> float:
        x, y = corner
        hidden = sum(
            (min(x + w, right) - max(x, left)) * (min(y + h, bottom) - max(y, top)) * weight
            for left, top, right, bottom, weight in things
            if left < x + w and x < right and top < y + h and y < bottom
        )
        apart = max(
            piece.left() - x - w, x - piece.right(), piece.top() - y - h, y - piece.bottom()
        )
        astray = _ASTRAY * (adjoining and apart > _REACH)
        return hidden + astray + abs(x + w / 2 - middle.x()) + abs(y + h / 2 - middle.y())

    xs = _stops(w, piece.left(), piece.right(), room.left(), room.right())
    ys = _stops(h, piece.top(), piece.bottom(), room.top(), room.bottom())
    return QPoint(*min(((x, y) for x in xs for y in ys), key=cost))


def _stops(length: int, start: int, end: int, low: int, high: int) -> list[int]:
    """Along one axis: before the piece, level with it, after it, and all across the room."""
    across = (low + (high - low - length) * step // _STEPS for step in range(_STEPS + 1))
    stops = (start - _GAP - length, (start + end - length) // 2, end + _GAP, *across)
    return sorted({_within(stop, length, low, high) for stop in stops})


def _within(start: int, length: int, low: int, high: int) -> int:
    return max(low + _MARGIN, min(start, high - length - _MARGIN))
