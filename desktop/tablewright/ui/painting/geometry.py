"""Rectangles in table units, with the arithmetic that layouts need."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import inf

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF


class Box(Struct, frozen=True, gc=False):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def holds(self, other: Box) -> bool:
        """Whether the other's centre lies in this box."""
        across, down = other.x + other.w / 2 - self.x, other.y + other.h / 2 - self.y
        return 0 <= across <= self.w and 0 <= down <= self.h

    def inset(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> Box:
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def kept_in(self, room: Box) -> Box:
        """Moved no further than it takes to lie inside the room."""
        x = max(room.x, min(self.x, room.right - self.w))
        return Box(x, max(room.y, min(self.y, room.bottom - self.h)), self.w, self.h)

    def overlap(self, others: Iterable[Box]) -> int:
        """The area that it shares with those, in whole units."""
        parts = (self.rect.intersected(other.rect) for other in others)
        return round(sum(part.width() * part.height() for part in parts))

    def centred(self, w: float, h: float | None = None) -> Box:
        h = w if h is None else h
        return Box(self.cx - w / 2, self.cy - h / 2, w, h)

    def at_most(self, w: float = inf, h: float = inf) -> Box:
        """The middle of the box, if it is larger than that."""
        return self.centred(min(self.w, w), min(self.h, h))

    def cut_top(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        """The strip that is cut off, and the rest. So too for the other three sides."""
        rest = Box(self.x, self.y + h + gap, self.w, self.h - h - gap)
        return Box(self.x, self.y, self.w, h), rest

    def cut_bottom(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        rest, strip = self.cut_top(self.h - h - gap, gap)
        return strip, rest

    def cut_left(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        rest = Box(self.x + w + gap, self.y, self.w - w - gap, self.h)
        return Box(self.x, self.y, w, self.h), rest

    def cut_right(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        rest, strip = self.cut_left(self.w - w - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]

    def columns_by(self, weights: Sequence[float], gap: float = 0) -> list[Box]:
        """Columns in these proportions, on whole units. So too for rows."""
        unit = (self.w + gap) / (sum(weights) or 1)
        edges = [round(self.x + unit * weight) for weight in accumulate([0, *weights])]
        return [Box(x, self.y, following - x - gap, self.h) for x, following in pairwise(edges)]

    def rows_by(self, weights: Sequence[float], gap: float = 0) -> list[Box]:
        turned = Box(self.y, self.x, self.h, self.w).columns_by(weights, gap)
        return [Box(self.x, column.x, self.w, column.w) for column in turned]

    def spread(self, count: int, w: float, h: float, gap: float = 6, align: float = 0) -> list[Box]:
        """Pieces in a line, overlapping if they must. `align` is 0 for left, 0.5 for centre."""
        pitch = min(w + gap, (self.w - w) / max(count - 1, 1))
        x = self.x + (self.w - w - pitch * (count - 1)) * align
        return [Box(x + i * pitch, self.cy - h / 2, w, h) for i in range(count)]

    def grid(self, count: int, w: float, h: float, gap: float = 6) -> list[Box]:
        """Pieces in centred rows, as large as fits but no larger than `w` by `h`."""

        def fit(across: int) -> float:
            down = -(-count // across)
            wide, tall = self.w - gap * (across - 1), self.h - gap * (down - 1)
            return min(1, wide / (across * w), tall / (down * h))

        if not count:
            return []
        across = max(range(count, 0, -1), key=fit)
        down, w, h = -(-count // across), w * fit(across), h * fit(across)
        area = self.centred(across * (w + gap) - gap, down * (h + gap) - gap)
        return [
            Box(area.x + i % across * (w + gap), area.y + i // across * (h + gap), w, h)
            for i in range(count)
        ]

    def contains(self, point: QPointF) -> bool:
        return self.x <= point.x() <= self.right and self.y <= point.y() <= self.bottom

    @property
    def rect(self) -> QRectF:
        return QRectF(self.x, self.y, self.w, self.h)
