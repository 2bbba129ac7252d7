"""The Mage pawns, and the positions that they stand on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainterPath, QPen, QTransform

from tablewright.engine.seats import Colour
from tablewright.ui.boards.argent.symbols import BRIGHT_GILT, SYMBOLS
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import SMALLEST_TEXT, Ink, darker, faded, lighter
from tablewright.ui.painting.symbols import SMALLEST_SYMBOL, Symbol
from tablewright.ui.painting.theme import LIVERIES

# The sign that a Mage of each colour wears. Its robe tells only its owner.
SIGNS = {
    "red": SYMBOLS["sorcery"],
    "grey": SYMBOLS["mysticism"],
    "green": SYMBOLS["natural-magick"],
    "purple": SYMBOLS["planar-studies"],
    "blue": SYMBOLS["divinity"],
    "neutral": Symbol(fill="#9a7a48"),
    "apprentice": Symbol(fill="#c77400", icon="polar-star"),
}
_UNOWNED = "#a99a80"
_HARM_ICONS = {"wound": "broken-heart", "banish": "return-arrow", "shadow": "hood"}


def _figure() -> QPainterPath:
    """A pointed hat over a wide robe, in a unit square."""
    path = QPainterPath()
    path.moveTo(0.62, -0.14)
    path.quadTo(0.4, -0.06, 0.33, 0.14)
    path.lineTo(0.12, 0.23)
    path.lineTo(0.3, 0.29)
    path.cubicTo(0.1, 0.44, 0.05, 0.72, 0.03, 0.92)
    path.quadTo(0.5, 1.08, 0.97, 0.92)
    path.cubicTo(0.95, 0.72, 0.9, 0.44, 0.7, 0.29)
    path.lineTo(0.88, 0.23)
    path.lineTo(0.67, 0.14)
    path.quadTo(0.57, 0.02, 0.62, -0.14)
    return path


def paint_figure(
    ink: Ink, colour: str, box: Box, robe: str = _UNOWNED, powerless: bool = False
) -> None:
    painter, sign = ink.painter, SIGNS[colour]
    path = QTransform(box.w, 0, 0, box.h, box.x, box.y).map(_figure())
    sheen = QLinearGradient(box.x, box.y, box.right, box.bottom)
    sheen.setColorAt(0.2, QColor(lighter(robe, 0.22)))
    sheen.setColorAt(0.95, QColor(darker(robe, 0.18)))
    line = max(1.6, box.w / 22)
    for edge, width in (("#90fff6dc", line + 1.6), (darker(robe, 0.78), line)):
        painter.strokePath(path, QPen(QColor(edge), width, j=Qt.PenJoinStyle.RoundJoin))
    painter.fillPath(path, sheen)
    face = Box(box.cx - box.w * 0.17, box.y + box.h * 0.23, box.w * 0.34, box.h * 0.14)
    ink.plate(face, "#1a1420", face.h / 2)
    for eye in face.inset(face.w * 0.12, 0).columns(2):
        ink.shape("circle", eye.centred(box.w * 0.06), "#ffe9a0")
    if sign.icon:
        medal = box.centred(max(13, box.w * 0.54)).moved(0, box.h * 0.19)
        ink.shape("circle", medal, "#8d86a3" if powerless else "#fffaf0", darker(robe, 0.6), 0.7)
        tint = "#2a2638" if powerless else darker(sign.fill, 0.25)
        ink.icon(sign.icon, medal.centred(max(SMALLEST_TEXT, medal.w * 0.82)), tint)


class MageFace(Face, frozen=True):
    """A figure in its owner's colour, with their shape at its foot and its department's sign."""

    colour: str
    owner: Colour | None = None
    temporary: bool = False
    powerless: bool = False
    hit: str = ""

    def paint(self, ink: Ink, box: Box) -> None:
        unit, figure = box.w, box.inset(box.w * 0.03).moved(0, box.h * 0.02)
        if self.owner is None:
            paint_figure(ink, self.colour, box.inset(unit * 0.08).moved(0, unit * 0.05))
            return
        livery = LIVERIES[self.owner]
        ink.glow(box.cut_bottom(unit * 0.3)[0].inset(-4, 0).moved(0, unit * 0.1), "#d0000000")
        paint_figure(ink, self.colour, figure, livery.fill, self.powerless)
        size = max(8, unit * 0.26)
        flag = Box(box.right - size * 0.8, box.bottom - size * 0.9, size, size)
        ink.shape(livery.shape, flag, "#14121a", "#14121a", size / 3.2)
        ink.shape(livery.shape, flag, livery.fill, "#ffffff", max(1, size / 11))
        if self.temporary:
            _corner(ink, Box(box.x - 3, box.y - 2, size, size), "hourglass", "#39415a")
        if self.hit:
            icon = _HARM_ICONS.get(self.hit, "return-arrow")
            _corner(ink, Box(box.x - 4, box.bottom - size, size, size), icon, "#d01830")


def _corner(ink: Ink, box: Box, icon: str, fill: str) -> None:
    Symbol("circle", fill, icon, edge="#ffffff").paint(ink, box.centred(max(14, box.w)))


def paint_position(ink: Ink, box: Box, merit: bool = False, icon: str = "") -> None:
    """The plinth of a main position, in a shaft of light. A merit slot's is gilded and starred."""
    stone = BRIGHT_GILT if merit else "#c9c4bb"
    top = Box(box.x, box.bottom - box.h * 0.36, box.w, box.h * 0.36)
    arch = box.inset(box.w * 0.1, 0).cut_top(box.h * 0.9)[0]
    ink.plate(arch, ("#b0100c18", faded(stone, 0.3)), arch.w / 2, faded(stone, 0.55))
    ink.shape("circle", top.moved(0, box.h * 0.08), darker(stone, 0.55), "#c0000000", 0.8)
    ink.shape("circle", top, (lighter(stone, 0.2), darker(stone, 0.25)), darker(stone, 0.6), 0.7)
    sign = box.centred(max(SMALLEST_SYMBOL, box.w * 0.54)).moved(0, -box.h * 0.1)
    if merit:
        SYMBOLS["badge"].paint(ink, sign)
    elif icon:
        ink.icon(icon, sign, "#d0ffffff")


def paint_shadow_position(ink: Ink, box: Box) -> None:
    """A patch of shade on the floor."""
    patch = Box(box.x + box.w * 0.14, box.bottom - box.h * 0.34, box.w * 0.72, box.h * 0.3)
    ink.painter.setPen(QPen(QColor("#b0d9ccff"), 1, Qt.PenStyle.DotLine))
    ink.painter.setBrush(QColor("#900c0618"))
    ink.painter.drawEllipse(patch.rect)


class PositionFace(Face, frozen=True):
    merit: bool = False
    shadow: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        if self.shadow:
            paint_shadow_position(ink, box)
        else:
            paint_position(ink, box, self.merit)
