"""Pictures that stand for an owner's scans."""

from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

MAGENTA = "#ff00ff"


def plain(path, width=250, height=350, colour=MAGENTA):
    return sheet(path, [colour], 1, width, height)


def sheet(path, colours, columns, width=100, height=140):
    rows = len(colours) // columns
    picture = QImage(width * columns, height * rows, QImage.Format.Format_RGB32)
    with QPainter(picture) as painter:
        for cell, colour in enumerate(colours):
            row, column = divmod(cell, columns)
            painter.fillRect(QRect(column * width, row * height, width, height), QColor(colour))
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    assert picture.save(str(path))
    return path


def lying_on_its_side(path):
    """Adds a phone's note that a JPEG is to be turned clockwise."""
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"
    data = path.read_bytes()
    path.write_bytes(data[:2] + b"\xff\xe1" + (len(exif) + 2).to_bytes(2) + exif + data[2:])
    return path


def colour_at(picture, across=0.5, down=0.5):
    """The nearest of the eight pure colours."""
    picture = picture if isinstance(picture, QImage) else QImage(str(picture))
    found = picture.pixelColor(int(picture.width() * across), int(picture.height() * down))
    return "#" + "".join("ff" if part > 127 else "00" for part in found.getRgb()[:3])
