"""How things look: the base of all faces, and the ones that every game uses."""

from msgspec import Struct

from tablewright.engine.seats import Colour, Seat
from tablewright.ui.painting.characters import character_of
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Align, Fill, Ink, darker, faded, lighter, text_width
from tablewright.ui.painting.theme import LIVERIES

# The light of each seat's portrait.
_LIGHTS = {
    "red": "ember",
    "blue": "day",
    "green": "emerald",
    "yellow": "amber",
    "purple": "violet",
    "white": "storm",
}


class Face(Struct, frozen=True):
    """All that decides a picture, as plain values. This base paints nothing: a hot spot.

    Equal faces of one size share a pixmap, and a face is painted again only when it changes, so
    keep what changes often (a count, a glow) in a small sprite of its own.
    """

    def paint(self, ink: Ink, box: Box) -> None:
        """Paint within the box; a shadow or badge may reach 10 units past it."""

    def captions(self, box: Box) -> tuple[Box, ...]:
        """Where a backdrop has words of its own, which a tag should keep off."""
        return ()


class Label(Face, frozen=True):
    text: str
    size: float = 14
    colour: str = ""
    align: Align = "left"
    bold: bool = False
    title: bool = False
    wrap: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        ink.text(
            self.text, box, self.size, self.colour, self.align, self.bold, self.title, self.wrap
        )


class Icon(Face, frozen=True):
    name: str
    colour: str

    def paint(self, ink: Ink, box: Box) -> None:
        ink.icon(self.name, box, self.colour)


class Plate(Face, frozen=True):
    fill: Fill
    corner: float = 6
    edge: str = ""
    line: float = 1

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box, self.fill, self.corner, self.edge, self.line)


class Panel(Face, frozen=True):
    """A raised area in the game's colours, such as a player's. `lit` marks who must decide."""

    edge: str = ""
    lit: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        panel, edge = ink.theme.panel, self.edge or ink.theme.accent
        ink.shadow(box, 10, 4)
        ink.plate(box, (lighter(panel, 0.07), darker(panel, 0.15)), 10)
        ink.plate(box, "", 10, edge if self.lit else faded(edge, 0.4), 2.5 if self.lit else 1)


class Slot(Face, frozen=True):
    """A hollow where a piece can lie."""

    icon: str = ""
    corner: float = 6
    text: str = ""

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box, ("#50000000", "#28000000"), self.corner, "#22ffffff")
        if self.icon:
            ink.icon(self.icon, box.centred(max(11, min(box.w, box.h) * 0.62)), "#26ffffff")
        if self.text:
            ink.text(self.text, box.inset(3), 13, ink.theme.muted, wrap=True)


class Chip(Face, frozen=True):
    """A word or a number on a pill."""

    text: str
    fill: str = "#b0000000"
    colour: str = ""
    edge: str = ""

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box, self.fill, box.h / 2, self.edge)
        ink.text(self.text, box.inset(3, 0), max(12, box.h * 0.68), self.colour, bold=True)


class SeatMark(Face, frozen=True):
    """A seat's own colour and shape."""

    colour: Colour

    def paint(self, ink: Ink, box: Box) -> None:
        livery = LIVERIES[self.colour]
        fill = (lighter(livery.fill, 0.2), darker(livery.fill, 0.1))
        square = box.centred(min(box.w, box.h))
        ink.shape(livery.shape, square, fill, darker(livery.fill, 0.6), max(0.8, square.w / 18))


class Portrait(Face, frozen=True):
    """A bot's character in a cogwheel, or a human's initial in a ring, with the seat's mark."""

    seat: Seat

    def paint(self, ink: Ink, box: Box) -> None:
        # The launcher's first picture has faces, but no scene.
        from tablewright.ui.painting.scenes import Scene, paint_backdrop, paint_emblem

        seat, character = self.seat, character_of(self.seat)
        colour, disc = LIVERIES[seat.colour].fill, box.centred(min(box.w, box.h))
        rim = (lighter(colour, 0.35), colour, darker(colour, 0.3))
        ink.shape("cog" if character else "circle", disc, rim, darker(colour, 0.65), disc.w / 60)
        inside = disc.inset(disc.w * (0.11 if character else 0.07))
        scene = Scene(character.setting if character else "peaks", _LIGHTS[seat.colour], "silver")
        with ink.clipped(inside, inside.w / 2):
            paint_backdrop(ink, scene, inside)
            ink.glow(inside.inset(-inside.w * 0.2), "#a0000000")
            if character:
                paint_emblem(ink, character.icon, scene, inside.centred(max(11, inside.w * 0.76)))
            else:
                initial = next((letter.upper() for letter in seat.name if letter.isalnum()), "")
                size = max(12, inside.h * 0.66)
                ink.text(initial, inside, size, "#fff6dc", bold=True, relief="#c0000000")
        ink.shape("circle", inside, "", darker(colour, 0.65), disc.w / 50)
        side = max(9, disc.w * 0.27)
        corner = Box(disc.right - side, disc.bottom - side, side, side)
        SeatMark(seat.colour).paint(ink, corner.moved(1, 0))


class NamePlate(Face, frozen=True):
    """A human's mark or a bot's portrait, and the name. A bot's level follows if there is room."""

    seat: Seat

    def paint(self, ink: Ink, box: Box) -> None:
        seat, size = self.seat, max(13, box.h * 0.72)
        mark, rest = box.cut_left(box.h * 0.72, 6)
        if seat.controller == "human":
            SeatMark(seat.colour).paint(ink, mark)
            ink.text(seat.name, rest, size, align="left", bold=True)
            return
        Portrait(seat).paint(ink, mark.centred(box.h + 4))
        level = f" · {seat.controller}"
        fits = text_width(seat.name + level, 13, True) <= rest.w - 2
        ink.text(seat.name + level * fits, rest.cut_left(2)[1], size, align="left", bold=True)


class Sheet(Face, frozen=True):
    """A score sheet: a column for each seat. The last `totals` rows are set off below a line."""

    title: str
    seats: tuple[Seat, ...]
    rows: tuple[tuple[str, tuple[str, ...]], ...]
    totals: int = 1

    def paint(self, ink: Ink, box: Box) -> None:
        Panel(lit=True).paint(ink, box)
        heading, body = box.inset(20, 12).cut_top(44)
        ink.text(self.title, heading, 25, ink.theme.accent, title=True)
        head, body = body.cut_top(min(76, max(48, body.h / (len(self.rows) + 1) * 1.5)), 2)
        lines = body.rows(len(self.rows))
        label_width = min(190, body.w * 0.3)
        columns = head.cut_left(label_width)[1].columns(len(self.seats), 6)
        for seat, column in zip(self.seats, columns, strict=True):
            name, portrait = column.cut_bottom(18 if column.w >= 70 else 26, 1)
            Portrait(seat).paint(ink, portrait)
            ink.text(seat.name, name.inset(2, 0), 15, bold=True, wrap=True)
        for index, ((label, cells), line) in enumerate(zip(self.rows, lines, strict=True)):
            total = index >= len(self.rows) - self.totals
            if index == len(self.rows) - self.totals:
                ink.line(line.x, line.y, line.right, line.y, ink.theme.accent)
            elif not total and index % 2 == 0:
                ink.plate(line, "#14ffffff", 4)
            size, colour = min(18, line.h * 0.72), ink.theme.accent if total else ""
            ink.text(label, line.cut_left(label_width)[0].inset(8, 0), size, colour, "left", total)
            for cell, column in zip(cells, columns, strict=True):
                shade = "#ff9d8f" if cell.startswith("−") else colour
                ink.text(cell, Box(column.x, line.y, column.w, line.h), size, shade, bold=total)
