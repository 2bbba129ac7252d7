"""Blank images and pixmaps, of which the large ones have memory of their own.

On the heap, a large picture seldom finds a gap among the small things that outlive it, so the
heap would grow with each game. A mapping goes back to the system when its picture does.
"""

import mmap

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap

_LARGE_PIXELS = 16_000


def mapped_image(size: QSize, kind: QImage.Format) -> QImage:
    """All zeros. `kind` has four bytes to a pixel."""
    size = size.expandedTo(QSize(1, 1))
    memory = mmap.mmap(-1, 4 * size.width() * size.height(), access=mmap.ACCESS_COPY)
    return QImage(memoryview(memory), size.width(), size.height(), kind)


def clear_pixmap(size: QSize) -> QPixmap:
    if size.width() * size.height() >= _LARGE_PIXELS:
        image = mapped_image(size, QImage.Format.Format_ARGB32_Premultiplied)
        return QPixmap.fromImage(image, Qt.ImageConversionFlag.NoOpaqueDetection)
    pixmap = QPixmap(size)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap
