"""The strokes that settings are made of. A canvas is 100 high, and as wide as its picture."""

import math
import random
from collections.abc import Iterable, Iterator
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainterPath, QPolygonF, QRadialGradient

from tablewright.ui.painting.ink import faded, mix
from tablewright.ui.painting.scenes.palettes import Palette

Point = tuple[float, float]
Layer = tuple[QPainterPath, QBrush]


def polygons(outlines: Iterable[Iterable[Point]]) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for points in outlines:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
        path.closeSubpath()
    return path


def oblong(x: float, y: float, w: float, h: float) -> list[Point]:
    return [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]


def arch(x: float, top: float, half: float, foot: float) -> list[Point]:
    """A pointed arch, centred on `x`."""
    curve = [(1, 1.5), (0.92, 1), (0.72, 0.58), (0.4, 0.22)]
    left = [(x - half * across, top + half * down) for across, down in curve]
    right = [(2 * x - px, py) for px, py in reversed(left)]
    return [(x - half, foot), *left, (x, top), *right, (x + half, foot)]


def ovals(spots: Iterable[tuple[float, float, float]], flat: float = 1) -> QPainterPath:
    """Each spot is a centre and a radius; `flat` is the height to the width."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for x, y, radius in spots:
        path.addEllipse(QPointF(x, y), radius, radius * flat)
    return path


class Canvas:
    """Collects layers from back to front. Depth runs from 0 on the horizon to 1 at our feet."""

    def __init__(self, width: float, palette: Palette, seed: int) -> None:
        self.w, self.palette = width, palette
        self.layers: list[Layer] = []
        self.chance = random.Random(seed)
        self.between = self.chance.uniform
        # The light stands to one side, clear of the emblem.
        self.sun = width * self.chance.choice((0.16, 0.22, 0.78, 0.84))

    def tone(self, depth: float) -> str:
        palette = self.palette
        if depth < 0.55:
            return mix(palette.haze, palette.land, round(depth / 0.55, 2))
        return mix(palette.land, palette.deep, round(min(1, (depth - 0.55) / 0.45), 2))

    def along(self, pitch: float) -> Iterator[float]:
        """Uneven steps across the picture, from beyond one side to beyond the other."""
        x = -self.between(0, pitch)
        while x < self.w + pitch:
            yield x
            x += pitch * self.between(0.7, 1.3)

    def evenly(self, pitch: float) -> list[float]:
        """Even steps, one of them in the middle."""
        reach = int(self.w / 2 / pitch) + 1
        return [self.w / 2 + step * pitch for step in range(-reach, reach + 1)]

    def fill(self, path: QPainterPath, *colours: str) -> None:
        """In one colour, or in several from its top to its foot."""
        if len(colours) == 1:
            self.layers.append((path, QBrush(QColor(colours[0]))))
            return
        bounds = path.boundingRect()
        gradient = QLinearGradient(0, bounds.top(), 0, bounds.bottom())
        for index, colour in enumerate(colours):
            gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
        self.layers.append((path, QBrush(gradient)))

    def land(self, path: QPainterPath, depth: float) -> None:
        """With mist at its foot."""
        self.fill(path, self.tone(depth), self.tone(depth * 0.6 if depth < 0.7 else 1))

    def band(self, top: float, foot: float, *colours: str) -> None:
        self.fill(polygons([oblong(-2, top, self.w + 4, foot - top)]), *colours)

    def glow(self, x: float, y: float, radius: float, colour: str, strength: float) -> None:
        gradient = QRadialGradient(x, y, radius)
        for stop, share in ((0, 1), (0.4, 0.42), (1, 0)):
            gradient.setColorAt(stop, QColor(faded(colour, strength * share)))
        square = oblong(x - radius, y - radius, 2 * radius, 2 * radius)
        self.layers.append((polygons([square]), QBrush(gradient)))

    def sky(self, horizon: float = 70, sun: float = 0, radius: float = 7) -> None:
        """`sun` is how far down the sun or moon stands, if it shows."""
        palette = self.palette
        self.band(-2, horizon, palette.zenith, palette.sky, palette.haze)
        self.band(horizon - 1, 102, palette.haze)
        if sun:
            self.glow(self.sun, sun, 48, palette.light, 0.7)
            self.fill(ovals([(self.sun, sun, radius)]), palette.light)

    def wisps(self) -> None:
        spots = [(x, self.between(10, 42), self.between(12, 24)) for x in self.along(42)]
        spots += [(x + r * 0.6, y + 3, r * 0.8) for x, y, r in spots]
        self.fill(ovals(spots, 0.11), faded(self.palette.light, 0.25))

    def motes(self, pitch: float, top: float, foot: float, colour: str = "") -> None:
        """Stars, sparks or fireflies."""
        spots = [(x, self.between(top, foot), self.between(0.4, 1.1)) for x in self.along(pitch)]
        self.fill(ovals(spots), faded(colour or self.palette.light, 0.85))

    def shafts(self) -> None:
        slant = 42 if self.sun < self.w / 2 else -42
        beams = [
            [(x, -2), (x + w, -2), (x + slant + 2.6 * w, 96), (x + slant, 96)]
            for x, w in ((self.sun - 18, 5), (self.sun - 4, 9), (self.sun + 15, 4))
        ]
        self.fill(polygons(beams), faded(self.palette.light, 0.4), faded(self.palette.light, 0))

    def hills(self, level: float, rise: float, depth: float, pitch: float = 46) -> None:
        """Rolling land, with light along its crest."""
        tops = [
            (x, level + rise * self.between(0.3, 1) * (-1) ** index)
            for index, x in enumerate(self.along(pitch))
        ]
        tops.append((tops[-1][0] + pitch, level))
        path = QPainterPath(QPointF(tops[0][0], 104))
        path.lineTo(*tops[0])
        for (x1, y1), (x2, y2) in pairwise(tops):
            path.cubicTo((x1 + x2) / 2, y1, (x1 + x2) / 2, y2, x2, y2)
        path.lineTo(tops[-1][0], 104)
        self.fill(path.translated(0, -0.9), self.tone(depth * 0.35))
        self.land(path, depth)

    def mountains(self, foot: float, height: float, depth: float, snow: float = 0.3) -> None:
        """A range, with the faces towards the sun lit."""
        bodies, faces, side = [], [], -1 if self.sun < self.w / 2 else 1
        for x in self.along(height * 0.95):
            h = height * self.between(0.62, 1)
            flank = [(0, 1), (0.2, 0.76), (0.32, 0.71), (0.55, 0.4), (1.05, 0)]
            lit = [(x + side * h * across, foot - h * up) for across, up in flank]
            far = [(x - side * h * across, foot - h * up) for across, up in ((1, 0), (0.4, 0.5))]
            spine = [(0.25, 0), (0.02, 0.3), (0.14, 0.48), (-0.03, 0.7)]
            bodies.append([*far, *lit])
            faces.append(lit + [(x + side * h * across, foot - h * up) for across, up in spine])
        self.land(polygons(bodies), depth)
        self.fill(polygons(faces), faded(self.palette.light, snow), faded(self.palette.light, 0))

    def pines(self, places: Iterable[float], foot: float, height: float, depth: float) -> None:
        tiers = [(0.13, 0.68), (0.06, 0.68), (0.21, 0.4), (0.1, 0.4), (0.29, 0.08), (0.03, 0.08)]
        trees = []
        for x in places:
            h = height * self.between(0.7, 1.1)
            side = [(h * across, foot - h * up) for across, up in (*tiers, (0.03, -0.2))]
            left = [(x - across, y) for across, y in reversed(side)]
            trees.append([*left, (x, foot - h), *((x + across, y) for across, y in side)])
        self.fill(polygons(trees), self.tone(depth))

    def ripples(self, top: float, x: float) -> None:
        """The light's path on water."""
        rows = range(int(top) + 3, 100, 4)
        spots = [(x + self.between(-7, 7), y, self.between(4, 8) + (y - top) / 4) for y in rows]
        self.fill(ovals(spots, 0.07), faded(self.palette.light, 0.65))

    def grass(self) -> None:
        blades = [
            [(x - 1.3, 101), (x + self.between(-4, 4), 90 - 6 * math.sin(x)), (x + 1.3, 101)]
            for x in self.along(5)
        ]
        self.fill(polygons(blades), self.palette.deep)
