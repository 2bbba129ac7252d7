"""The painting kit that every face is drawn with. Colours are `#rrggbb` or `#aarrggbb`."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

from tablewright.engine.memo import for_one_game
from tablewright.ui.painting import assets
from tablewright.ui.painting.direction import in_order
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.lines import SMALLEST_TEXT as SMALLEST_TEXT
from tablewright.ui.painting.lines import break_lines, fit_lines
from tablewright.ui.painting.theme import Theme

if TYPE_CHECKING:
    from tablewright.engine.components import Component

# One colour, or several from top to bottom.
Fill = str | tuple[str, ...]
Align = Literal["left", "centre", "right"]
_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}


@cache
def mix(colour: str, other: str, share: float) -> str:
    """`colour` moved that share of the way to `other`."""
    one, two = QColor(colour), QColor(other)
    channels = [(c.red(), c.green(), c.blue()) for c in (one, two)]
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(*channels, strict=True))
    return QColor(red, green, blue).name()


def lighter(colour: str, share: float = 0.25) -> str:
    return mix(colour, "#ffffff", share)


def darker(colour: str, share: float = 0.25) -> str:
    return mix(colour, "#000000", share)


def faded(colour: str, opacity: float) -> str:
    return f"#{round(opacity * 255):02x}{colour[-6:]}"


@for_one_game
@lru_cache(maxsize=8192)
def text_width(text: str, size: int, bold: bool = False) -> float:
    return QFontMetricsF(assets.font(size, bold)).horizontalAdvance(text)


def text_height(text: str, size: int, width: float) -> float:
    """The height of wrapped text."""
    setting = break_lines(text, assets.font(size), width + 1)
    return len(setting.lines) * setting.pitch


def _star(points: int, inner: float, outer: float = 0.5) -> list[tuple[float, float]]:
    turns = [(math.pi * i / points, inner if i % 2 else outer) for i in range(2 * points)]
    return [(0.5 + r * math.sin(turn), 0.5 - r * math.cos(turn)) for turn, r in turns]


def _cog(teeth: int) -> list[tuple[float, float]]:
    turns = [(math.pi * i / teeth / 2, 0.45 if i % 4 < 2 else 0.52) for i in range(4 * teeth)]
    return [(0.5 + r * math.sin(turn), 0.5 - r * math.cos(turn)) for turn, r in turns]


_POLYGONS = {
    "cog": _cog(12),
    "triangle": [(0.5, 0.0), (1.04, 0.94), (-0.04, 0.94)],
    "diamond": [(0.5, -0.04), (1.04, 0.5), (0.5, 1.04), (-0.04, 0.5)],
    "hexagon": _star(3, 0.53, 0.53),
    "pentagon": _star(5, 0.53, 0.53)[::2],
    "octagon": [(0.3, 0), (0.7, 0), (1, 0.3), (1, 0.7), (0.7, 1), (0.3, 1), (0, 0.7), (0, 0.3)],
    "star": [(x, y + 0.04) for x, y in _star(5, 0.31, 0.58)],
    "sunburst": _star(16, 0.43),
    "shield": [(0.04, 0.02), (0.96, 0.02), (0.96, 0.58), (0.5, 1.02), (0.04, 0.58)],
}


def outline(shape: str, box: Box) -> QPainterPath:
    """`circle`, `square`, `drop`, or one of the polygons above, fitted to the box."""
    return QTransform(box.w, 0, 0, box.h, box.x, box.y).map(_unit_outline(shape))


@cache
def _unit_outline(shape: str) -> QPainterPath:
    path = QPainterPath()
    if shape == "circle":
        path.addEllipse(0, 0, 1, 1)
    elif shape == "square":
        path.addRoundedRect(0.05, 0.05, 0.9, 0.9, 0.14, 0.14)
    elif shape == "drop":
        path.moveTo(0.5, -0.06)
        path.cubicTo(1.25, 0.55, 0.95, 1, 0.5, 1)
        path.cubicTo(0.05, 1, -0.25, 0.55, 0.5, -0.06)
    else:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in _POLYGONS[shape]]))
        path.closeSubpath()
    return path


class Ink:
    """Paints in table units, and keeps what it wrote so that legibility can be measured."""

    def __init__(self, painter: QPainter, theme: Theme) -> None:
        hints = QPainter.RenderHint
        painter.setRenderHints(
            hints.Antialiasing | hints.TextAntialiasing | hints.SmoothPixmapTransform
        )
        # Our sentences run left to right, even one that starts with a Hebrew or Arabic name.
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.painter = painter
        self.theme = theme
        self.sizes: list[tuple[str, float]] = []
        self.cut_short: list[str] = []
        self._scale = 1.0

    def plate(
        self, box: Box, fill: Fill = "", corner: float = 6, edge: str = "", line: float = 1
    ) -> None:
        """A rounded rectangle."""
        self._style(fill, edge, line)
        corner = min(corner, box.w / 2, box.h / 2)
        self.painter.drawRoundedRect(box.inset(line / 2 if edge else 0).rect, corner, corner)

    def shape(self, shape: str, box: Box, fill: Fill = "", edge: str = "", line: float = 1) -> None:
        self._style(fill, edge, line)
        self.painter.drawPath(outline(shape, box))

    def shadow(self, box: Box, corner: float = 6, depth: float = 3) -> None:
        """A soft shadow to paint before a piece. A face may reach 10 units past its box."""
        for spread in (1.0, 0.55, 0.1):
            under = box.inset(-depth * spread).moved(depth * 0.2, depth * 0.6)
            self.plate(under, "#22000000", corner + depth * spread)

    def glow(self, box: Box, colour: str) -> None:
        """A round light that fades to nothing at the box's edge."""
        gradient = QRadialGradient(0.5, 0.5, 0.5)
        gradient.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        gradient.setColorAt(0, QColor(colour))
        gradient.setColorAt(1, QColor(faded(colour, 0)))
        self.painter.fillRect(box.rect, gradient)

    def line(self, x1: float, y1: float, x2: float, y2: float, colour: str, w: float = 1) -> None:
        self.painter.setPen(QPen(QColor(colour), w, c=Qt.PenCapStyle.RoundCap))
        self.painter.drawLine(QPointF(x1, y1), QPointF(x2, y2))

    def icon(self, name: str, box: Box, colour: str, relief: str = "") -> None:
        """An icon of the bundled set. `relief` is the colour of a copy just below it."""
        square = box.centred(min(box.w, box.h))
        self.note_icon(name, square)
        if relief:
            lift = max(0.6, square.w / 55)
            self._stamp(name, square.moved(lift * 0.5, lift), relief)
        self._stamp(name, square, colour)

    def note_icon(self, name: str, square: Box) -> None:
        self.sizes.append((name, square.w * self._scale))

    def emblem(self, component: Component, box: Box, colour: str, relief: str = "") -> None:
        """A component's image from its pack if it has one, else its icon."""
        if component.image and (picture := assets.image(component.image)):
            scale = min(box.w / picture.width(), box.h / picture.height())
            fitted = box.centred(picture.width() * scale, picture.height() * scale)
            self.painter.drawImage(fitted.rect, picture)
        else:
            self.icon(component.emblem or self.theme.emblem, box, colour, relief)

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str = "",
        align: Align = "centre",
        bold: bool = False,
        title: bool = False,
        wrap: bool = False,
        top: bool = False,
        relief: str = "",
    ) -> None:
        """Plain text. What does not fit shrinks to 11 units, then ends in `…` after a word."""
        family = self.theme.title_font if title else assets.BODY_FONT
        setting = fit_lines(text, box.w, box.h, max(1, round(size)), bold, family, wrap)
        if not setting.whole:
            self.cut_short.append(text)
        font, pitch = setting.font, setting.pitch
        self.sizes.append((text, font.pixelSize() * self._scale))
        self.painter.setFont(font)
        y = box.y if top else box.cy - pitch * len(setting.lines) / 2
        for index, (line, natural) in enumerate(setting.lines):
            w = natural if natural <= box.w + 1 else max(box.w, 1)
            spot = Box(box.x + (box.w - w) * _SHARE_BEFORE[align], y + index * pitch, w, pitch)
            if natural:
                self.write_line(line, font, spot, w / natural, colour or self.theme.text, relief)

    def write_line(
        self, line: str, font: QFont, spot: Box, narrowed: float, colour: str, relief: str
    ) -> None:
        """Every word that is painted passes through here, where the text audit listens."""
        line = in_order(line)
        painter, baseline = self.painter, spot.y + QFontMetricsF(font).ascent()
        if narrowed < 1:
            painter.save()
            painter.scale(narrowed, 1)
        if relief:
            painter.setPen(QColor(relief))
            painter.drawText(QPointF(spot.x / narrowed + 0.4, baseline + 1), line)
        painter.setPen(QColor(colour))
        painter.drawText(QPointF(spot.x / narrowed, baseline), line)
        if narrowed < 1:
            painter.restore()

    @contextmanager
    def clipped(self, box: Box, corner: float = 0) -> Iterator[None]:
        path = QPainterPath()
        path.addRoundedRect(box.rect, corner, corner)
        self.painter.save()
        self.painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
        yield
        self.painter.restore()

    @contextmanager
    def scaled(self, box: Box, width: float) -> Iterator[Box]:
        """Paint a design that is `width` wide into the box, whatever the box's size."""
        factor = box.w / width
        self.painter.save()
        self.painter.translate(box.x, box.y)
        self.painter.scale(factor, factor)
        self._scale *= factor
        yield Box(0, 0, width, box.h / factor)
        self._scale /= factor
        self.painter.restore()

    def _stamp(self, name: str, box: Box, colour: str) -> None:
        opacity = self.painter.opacity()
        self.painter.setOpacity(opacity * QColor(colour).alphaF())
        assets.icon(name, f"#{colour[-6:]}").render(self.painter, box.rect)
        self.painter.setOpacity(opacity)

    def _style(self, fill: Fill, edge: str, line: float) -> None:
        self.painter.setBrush(_brush(fill))
        self.painter.setPen(_pen(edge, line))


@lru_cache(maxsize=2048)
def _brush(fill: Fill) -> QBrush:
    if not isinstance(fill, tuple):
        return QBrush(QColor(fill)) if fill else QBrush()
    gradient = QLinearGradient(0, 0, 0, 1)
    gradient.setCoordinateMode(QLinearGradient.CoordinateMode.ObjectMode)
    for index, colour in enumerate(fill):
        gradient.setColorAt(index / (len(fill) - 1), QColor(colour))
    return QBrush(gradient)


@lru_cache(maxsize=2048)
def _pen(colour: str, line: float) -> QPen:
    if not colour:
        return QPen(Qt.PenStyle.NoPen)
    return QPen(QColor(colour), line, j=Qt.PenJoinStyle.RoundJoin)
