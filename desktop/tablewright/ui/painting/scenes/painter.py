"""Paints a scene: its setting, and its emblem as a solid, lit thing."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter

from tablewright.engine.components import Component
from tablewright.engine.memo import for_one_game
from tablewright.ui.painting import assets, scans
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, faded, mix
from tablewright.ui.painting.scenes.canvas import Canvas, Layer
from tablewright.ui.painting.scenes.choosing import Scene
from tablewright.ui.painting.scenes.palettes import MATERIALS, PALETTES
from tablewright.ui.painting.scenes.settings import SETTINGS

_MODE = QPainter.CompositionMode
# Room round an emblem for its outline and shadow, as a share of its size.
_MARGIN = 0.1
# A strip wider than this shows the middle of its scene, which would otherwise be all specks.
_WIDEST = 2.6


def paint_scene(
    ink: Ink, component: Component, scene: Scene, box: Box, emblem: Box, corner: float = 0
) -> None:
    """The setting fills `box`. A pack's image replaces the emblem, and a scan both."""
    if scans.paint_detail(ink, component, box, corner):
        return
    palette = PALETTES[scene.palette]
    with ink.clipped(box, corner):
        paint_backdrop(ink, scene, box)
        if min(emblem.w, emblem.h) < 11:
            return
        if component.image:
            ink.emblem(component, emblem, MATERIALS[scene.material][1])
            return
        ground = Box(emblem.x, emblem.bottom - emblem.h * 0.12, emblem.w, emblem.h * 0.24)
        ink.glow(ground, faded(palette.deep, 0.8))
        # Against a bright sky, or one of its own colour, an emblem needs shade behind it.
        ink.glow(emblem.inset(-emblem.w * 0.22), faded(palette.deep, 0.5))
        paint_emblem(ink, component.emblem or ink.theme.emblem, scene, emblem)


def paint_backdrop(ink: Ink, scene: Scene, box: Box) -> None:
    """The setting alone. It runs past the box, so paint it clipped."""
    if box.w <= 0 or box.h <= 0:
        return
    unit = max(box.h, box.w / _WIDEST) / 100
    # Widths go in steps, so that a card keeps its landscape at sizes that are nearly alike.
    width = 20 * max(4, math.ceil(box.w / unit / 20))
    painter = ink.painter
    painter.save()
    painter.translate(box.cx - width * unit / 2, box.y + (box.h - 100 * unit) * 0.6)
    painter.scale(unit, unit)
    for path, brush in _layers(scene, width):
        painter.fillPath(path, brush)
    painter.restore()


def paint_emblem(ink: Ink, icon: str, scene: Scene, box: Box) -> None:
    """An icon in the scene's material and light."""
    square = box.centred(min(box.w, box.h))
    ink.note_icon(icon, square)
    pixels = square.w * math.sqrt(abs(ink.painter.deviceTransform().determinant()))
    image = _relief(icon, scene.material, scene.palette, max(8, round(pixels)))
    side = square.w * image.width() / max(8, round(pixels))
    ink.painter.drawImage(square.centred(side).rect, image)


@for_one_game
@lru_cache(maxsize=160)
def _layers(scene: Scene, width: int) -> list[Layer]:
    canvas = Canvas(width, PALETTES[scene.palette], scene.seed)
    SETTINGS[scene.setting](canvas)
    return canvas.layers


@for_one_game
@lru_cache(maxsize=48)
def _relief(icon: str, material: str, light: str, side: int) -> QImage:
    """Copies of the icon, a little apart, make its shadow, outline, rim light and shaded edge.

    They are drawn at the device's own resolution. Stroking the outline takes far longer.
    """
    palette, (bright, body, shade) = PALETTES[light], MATERIALS[material]
    margin = math.ceil(side * _MARGIN)
    shape = _blank(side + 2 * margin)
    with QPainter(shape) as painter:
        assets.icon(icon, "#000000").render(painter, QRectF(margin, margin, side, side))
    bevel, line = max(1, round(side / 64)), max(1, round(side / 42))
    sheen = QLinearGradient(side * 0.3, margin, side * 0.7, margin + side)
    for stop, colour in ((0, bright), (0.42, body), (1, mix(shade, palette.sky, 0.15))):
        sheen.setColorAt(stop, QColor(colour))
    solid = _tinted(shape, QBrush(sheen))
    if side >= 40:
        with QPainter(solid) as painter:
            painter.setCompositionMode(_MODE.CompositionMode_SourceAtop)
            painter.drawImage(0, 0, _edge(shape, -2 * bevel, faded(darker(shade, 0.2), 0.55)))
            painter.drawImage(0, 0, _edge(shape, bevel, palette.light))
    dark = _tinted(shape, QBrush(QColor(mix(palette.deep, shade, 0.14))))
    image = _blank(shape.width())
    with QPainter(image) as painter:
        painter.setOpacity(0.3)
        painter.drawImage(2 * line, 3 * line, dark)
        painter.setOpacity(1)
        for step in range(8):
            turn = step * math.pi / 4
            painter.drawImage(QPointF(line * math.cos(turn), line * math.sin(turn)), dark)
        painter.drawImage(0, 0, solid)
    return image


def _blank(side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def _tinted(shape: QImage, brush: QBrush) -> QImage:
    image = shape.copy()
    with QPainter(image) as painter:
        painter.setCompositionMode(_MODE.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), brush)
    return image


def _edge(shape: QImage, shift: int, colour: str) -> QImage:
    """What is left of a shape when its own copy, moved down and right, is cut from it."""
    image = _tinted(shape, QBrush(QColor(colour)))
    with QPainter(image) as painter:
        painter.setCompositionMode(_MODE.CompositionMode_DestinationOut)
        painter.drawImage(shift, shift, shape)
    return image
