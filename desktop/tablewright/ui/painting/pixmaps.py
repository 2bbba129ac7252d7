"""Faces turned into pixmaps, which are what the scene draws from frame to frame."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache

from tablewright.ui.painting import scans
from tablewright.ui.painting.blanks import clear_pixmap
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import Picture

# Room round a face for its shadow, in table units.
BLEED = 10


def pixmap_of(picture: Picture, theme: Theme, scale: float, dim: bool = False) -> QPixmap:
    """The picture with its bleed, at `scale` device pixels to the unit."""
    key = f"{picture.face!r}{picture.w:.2f} {picture.h:.2f}{theme.accent}{scale:.4f}{dim}"
    key += str(scans.shown())
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        w, h = picture.w + 2 * BLEED, picture.h + 2 * BLEED
        pixmap = clear_pixmap(QSize(max(1, math.ceil(w * scale)), max(1, math.ceil(h * scale))))
        with QPainter(pixmap) as painter:
            painter.scale(scale, scale)
            painter.translate(BLEED, BLEED)
            picture.face.paint(Ink(painter, theme), Box(0, 0, picture.w, picture.h))
            if dim:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                painter.fillRect(Box(-BLEED, -BLEED, w, h).rect, QColor("#70101014"))
        QPixmapCache.insert(key, pixmap)
    return pixmap


def stamp(ink: Ink, face: Face, box: Box) -> None:
    """Paint a part that many faces share, by copying its pixmap to the nearest whole pixel."""
    painter = ink.painter
    to_pixels = painter.deviceTransform()
    if not isinstance(painter.device(), QPixmap) or to_pixels.isRotating():
        face.paint(ink, box)
        return
    pixmap = pixmap_of(Picture(face, box.w, box.h), ink.theme, to_pixels.m11())
    corner = to_pixels.map(QPointF(box.x - BLEED, box.y - BLEED)).toPoint()
    painter.drawPixmap(
        to_pixels.inverted()[0].mapRect(QRectF(corner, pixmap.size())), pixmap, pixmap.rect()
    )
