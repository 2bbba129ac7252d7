"""The Mage pawns, and the positions that they stand on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainterPath, QPen, QTransform

from tablewright.engine.seats import Colour
from tablewright.ui.boards.argent.symbols import BRIGHT_GILT, SYMBOLS
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import SMALLEST_TEXT, Ink, darker, faded, lighter
from tablewright.ui.painting.symbols import Symbol
from tablewright.ui.painting.theme import LIVERIES

# A Mage's colour, and the icon on its chest that tells it without colour.
ROBES = {
    "red": Symbol(fill="#e0382a", icon=SYMBOLS["sorcery"].icon),
    "grey": Symbol(fill="#6d7380", icon=SYMBOLS["mysticism"].icon),
    "green": Symbol(fill="#2c9a44", icon=SYMBOLS["natural-magick"].icon),
    "purple": Symbol(fill="#9146d8", icon=SYMBOLS["planar-studies"].icon),
    "blue": Symbol(fill="#2478e6", icon=SYMBOLS["divinity"].icon),
    "neutral": Symbol(fill="#d8bf8e", icon=""),
    "apprentice": Symbol(fill="#f59a1e", icon="polar-star"),
}
_HARM_ICONS = {"wound": "broken-heart", "banish": "return-arrow", "shadow": "hood"}


def _figure() -> QPainterPath:
    """A pointed hat over a wide robe, in a unit square."""
    robe = QPainterPath()
    robe.moveTo(0.36, 0.34)
    robe.cubicTo(0.2, 0.48, 0.16, 0.72, 0.14, 0.9)
    robe.quadTo(0.5, 1.02, 0.86, 0.9)
    robe.cubicTo(0.84, 0.72, 0.8, 0.48, 0.64, 0.34)
    hat = QPainterPath()
    hat.moveTo(0.62, -0.06)
    hat.quadTo(0.42, 0.02, 0.34, 0.24)
    hat.lineTo(0.14, 0.33)
    hat.quadTo(0.5, 0.45, 0.86, 0.33)
    hat.lineTo(0.66, 0.24)
    hat.quadTo(0.58, 0.1, 0.62, -0.06)
    robe.closeSubpath()
    robe.addPath(hat)
    robe.setFillRule(Qt.FillRule.WindingFill)
    return robe


def paint_figure(ink: Ink, colour: str, box: Box) -> None:
    robe, painter = ROBES[colour], ink.painter
    path = QTransform(box.w, 0, 0, box.h, box.x, box.y).map(_figure())
    sheen = QLinearGradient(box.x, box.y, box.right, box.bottom)
    sheen.setColorAt(0.2, QColor(lighter(robe.fill, 0.25)))
    sheen.setColorAt(0.9, QColor(darker(robe.fill, 0.15)))
    outline = QPen(QColor(darker(robe.fill, 0.75)), max(1.6, box.w / 22))
    outline.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(path, outline)
    painter.fillPath(path, sheen)
    face = Box(box.cx - box.w * 0.16, box.y + box.h * 0.35, box.w * 0.32, box.h * 0.15)
    ink.plate(face, "#1a1420", face.h / 2)
    for eye in face.inset(face.w * 0.12, 0).columns(2):
        ink.shape("circle", eye.centred(box.w * 0.06), "#ffe9a0")
    if robe.icon and box.w >= 18:
        chest = box.centred(max(SMALLEST_TEXT, box.w * 0.4)).moved(0, box.h * 0.22)
        ink.icon(robe.icon, chest, robe.ink)


class MageFace(Face, frozen=True):
    """A figure in the Mage's colour, on a base in its owner's colour that bears their shape."""

    colour: str
    owner: Colour | None = None
    temporary: bool = False
    powerless: bool = False
    hit: str = ""

    def paint(self, ink: Ink, box: Box) -> None:
        if self.owner is None:
            paint_figure(ink, self.colour, box.inset(box.w * 0.03))
            return
        livery, unit = LIVERIES[self.owner], box.w
        ink.shadow(box, unit * 0.24, 1.6)
        base = (lighter(livery.fill, 0.18), darker(livery.fill, 0.12))
        ink.plate(box, base, unit * 0.24, darker(livery.fill, 0.65), max(1, unit / 36))
        niche = ("#8d86a3", "#59536e") if self.powerless else ("#fffaf0", "#e9dfc8")
        ink.shape("circle", box.inset(unit * 0.12), niche, darker(livery.fill, 0.4), 0.7)
        paint_figure(ink, self.colour, box.inset(unit * 0.1).moved(0, -unit * 0.04))
        size = max(10, unit * 0.36)
        flag = Box(box.right - size * 0.8, box.bottom - size * 0.85, size, size)
        ink.shape(livery.shape, flag, "#14121a", "#14121a", size / 3.2)
        ink.shape(livery.shape, flag, livery.fill, "#ffffff", max(1, size / 11))
        if self.temporary:
            _corner(ink, Box(box.x - 3, box.y - 2, size, size), "hourglass", "#39415a")
        if self.hit:
            icon = _HARM_ICONS.get(self.hit, "return-arrow")
            _corner(ink, Box(box.right - size, box.y - 3, size, size), icon, "#d01830")


def _corner(ink: Ink, box: Box, icon: str, fill: str) -> None:
    Symbol("circle", fill, icon, edge="#ffffff").paint(ink, box.centred(max(14, box.w)))


def paint_position(ink: Ink, box: Box, merit: bool = False, icon: str = "") -> None:
    """The hollow of a main position. A merit slot is gilded and bears the Badge's star."""
    hollow = box.inset(1)
    if merit:
        ink.shape("octagon", hollow, ("#d0140d06", "#b04a3410"), BRIGHT_GILT, 1.6)
        icon = SYMBOLS["badge"].icon
    else:
        ink.shape("circle", hollow, ("#c0080a10", "#70080a10"), "#a0e9e2cf", 1.2)
    if icon:
        tint = faded(BRIGHT_GILT, 0.9) if merit else "#70ffffff"
        ink.icon(icon, hollow.centred(max(SMALLEST_TEXT, hollow.w * 0.56)), tint)


def paint_shadow_position(ink: Ink, box: Box) -> None:
    ink.painter.setPen(QPen(QColor("#60d9ccff"), 1, Qt.PenStyle.DotLine))
    ink.painter.setBrush(QColor("#38000000"))
    ink.painter.drawEllipse(box.inset(box.w * 0.16).rect)


class PositionFace(Face, frozen=True):
    merit: bool = False
    shadow: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        if self.shadow:
            paint_shadow_position(ink, box)
        else:
            paint_position(ink, box, self.merit)
