"""The app's icon, drawn from its SVG into the formats that each system wants."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from bundling.workshop import ROOT
from tablewright.ui.painting.theme import HOUSE


def write_ico(path: Path) -> None:
    _drawn(1024).save(path, sizes=[(side, side) for side in (16, 20, 24, 32, 48, 64, 128, 256)])


def write_icns(path: Path) -> None:
    # A Mac icon fills about four fifths of its canvas.
    _drawn(1024, margin=88).save(path)


def write_welcome_picture(path: Path) -> None:
    """The strip beside the Windows installer's first page, at twice its size for sharp screens."""
    strip, icon = Image.new("RGB", (328, 628), HOUSE.panel), _drawn(248)
    strip.paste(icon, (40, 90), icon)
    strip.save(path)


def _drawn(side: int, margin: int = 0) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        box = QRectF(margin, margin, side - 2 * margin, side - 2 * margin)
        QSvgRenderer(str(ROOT / "resources/icons/tablewright.svg")).render(painter, box)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))
