"""Reads photos upright and scaled down, and encodes them for keeping. Needs no window."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

# The long side of a card at 300 dots to the inch.
KEPT_SIDE = 1056
_LARGEST_AS_IT_IS = 400_000
_SMOOTH = Qt.TransformationMode.SmoothTransformation


def read(path: Path, side: int) -> QImage:
    """Turned as the camera noted, and at most `side` pixels long. Raises OSError, ValueError."""
    photo = decoded(path.read_bytes(), side)
    if photo.isNull():
        raise ValueError(f"'{path.name}' is cut short or damaged; copy or save it again")
    return photo


def decoded(data: bytes, side: int) -> QImage:
    """A null picture if it cannot be read."""
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if max((size := reader.size()).width(), size.height()) > side:
        fitted = size.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    return reader.read()


def encoded(photo: QImage) -> bytes:
    """As a JPEG of the kept size, on white where it is clear."""
    if max(photo.width(), photo.height()) > KEPT_SIDE:
        photo = photo.scaled(KEPT_SIDE, KEPT_SIDE, Qt.AspectRatioMode.KeepAspectRatio, _SMOOTH)
    flat = QImage(photo.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), photo)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(88)
    writer.write(flat)
    return bytes(buffer.data().data())


def reduced(path: Path) -> bytes:
    """The photo in a form that is quick to decode. Raises OSError, ValueError."""
    size = QImageReader(str(path)).size()
    small = max(size.width(), size.height()) <= KEPT_SIDE
    if small and path.stat().st_size <= _LARGEST_AS_IT_IS:
        return path.read_bytes()
    return encoded(read(path, KEPT_SIDE))


def painted_third(photo: QImage) -> int:
    """Which third of a clear card, from the top, has the most to see."""
    side = 24
    small = photo.scaled(side, side * 3, mode=_SMOOTH)
    grey = small.convertToFormat(QImage.Format.Format_Grayscale8)
    shades = bytes(grey.constBits())

    def detail(third: int) -> int:
        # The rim is left out: it is the card's edge against the table.
        rows = range(third * side + 3, (third + 1) * side - 3)
        places = [row * side + column for row in rows for column in range(3, side - 3)]
        return sum(
            abs(shades[at] - shades[at + 1]) + abs(shades[at] - shades[at + side]) for at in places
        )

    return max(range(3), key=detail)
