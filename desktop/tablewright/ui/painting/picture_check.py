"""Tells whether a picture can be shown whole, which only decoding it can."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QSize
from PySide6.QtGui import QImageReader

_PADDING = bytes(64)


def decodes_whole(path: Path) -> bool:
    """Needs no window. Raises OSError."""
    data, buffer = path.read_bytes(), QBuffer()
    buffer.setData(data)
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    kind = bytes(QImageReader.imageFormat(buffer).data())
    # The JPEG decoder fills a missing end with grey, but gives that away by reading on.
    if is_jpeg := kind in (b"jpeg", b"jpg"):
        buffer.close()
        buffer.setData(data + _PADDING)
        buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    reader = QImageReader(buffer)
    reader.setScaledSize(QSize(8, 8))
    return not reader.read().isNull() and not (is_jpeg and buffer.pos() > len(data))
