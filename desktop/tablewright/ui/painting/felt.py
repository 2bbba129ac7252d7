"""The table's surface: lit from the middle, with a grain and a woven motif."""

import random
from functools import cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRadialGradient

from tablewright.ui.painting.blanks import mapped_image
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.theme import Theme


@cache
def _grain() -> QImage:
    side = 96
    speckle = random.Random(0).randbytes(side * side)
    return QImage(speckle, side, side, side, QImage.Format.Format_Grayscale8).copy()


def felt(theme: Theme, size: QSize, ratio: float) -> QImage:
    w, h = size.width(), size.height()
    image = mapped_image(size * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        painter.drawImage(QRect(0, 0, w + 1, h + 1), _light(theme, size))
        painter.setOpacity(0.04)
        painter.drawTiledPixmap(0, 0, w, h, QPixmap.fromImage(_grain()))
        painter.setOpacity(0.06)
        painter.drawTiledPixmap(0, 0, w, h, _weave(theme, ratio))
    return image


def _light(theme: Theme, size: QSize) -> QImage:
    """Small, to be stretched: a gradient is dear by the pixel, and this one is gentle."""
    image = QImage((size * 0.25).expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    w, h = image.width(), image.height()
    light = QRadialGradient(w / 2, h / 2, max(w, h) * 0.68)
    light.setColorAt(0, QColor(theme.felt[0]))
    light.setColorAt(1, QColor(theme.felt[1]))
    with QPainter(image) as painter:
        painter.fillRect(0, 0, w, h, light)
    return image


def _weave(theme: Theme, ratio: float) -> QPixmap:
    tile = QPixmap(QSize(120, 120) * ratio)
    tile.setDevicePixelRatio(ratio)
    tile.fill(Qt.GlobalColor.transparent)
    with QPainter(tile) as painter:
        for offset in (12, 72):
            Ink(painter, theme).icon(theme.motif, Box(offset, offset, 36, 36), "#000000")
    return tile
