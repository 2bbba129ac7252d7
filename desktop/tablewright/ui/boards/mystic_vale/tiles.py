"""A piece folded to one line, and the conclaves, which list their designs so."""

from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.designs import (
    Advancement,
    Bearer,
    Conclave,
    Vale,
)
from tablewright.ui.boards.mystic_vale.briefs import briefs, sign_of, terse
from tablewright.ui.boards.mystic_vale.faces import (
    ABILITY_INK,
    METALS,
    SHADE,
    cost_pips,
    paint_scene,
    pips_of,
    ribbon_name,
)
from tablewright.ui.boards.mystic_vale.symbols import AMBER, CREAM, TEXT, Price
from tablewright.ui.painting import scans
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import write_name
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.symbols import SMALLEST_SYMBOL, paint_rows


class Tile(Face, frozen=True):
    """A vale, totem or reserved ware, folded to one line. `slot` is an overlay's."""

    piece: Bearer
    count: int = 1
    for_sale: bool = False
    slot: int = -1

    def paint(self, ink: Ink, box: Box) -> None:
        piece = self.piece
        name = ribbon_name(piece.name, box.w - 5) if box.h >= 34 else ""
        ribbon, art = box.cut_top(14 if name else 0)
        side = min(art.h - 2, box.w - 2)
        emblem = art.centred(side)
        if box.w >= 56 and box.h >= 30:
            emblem = Box(art.right - side - 3, art.y + 1, side, side)
        corner = min(5, box.h / 6)
        ink.shadow(box, corner, 2)
        with ink.clipped(box, corner):
            paint_scene(ink, piece, box, emblem)
            if name:
                ink.plate(ribbon, "#a0081008", 0)
                write_name(ink, name, ribbon.inset(2, 0), 12, CREAM)
        level = getattr(piece, "level", 0) + isinstance(piece, Vale)
        ink.plate(box, "", corner, METALS[level] if level else AMBER, 1.2)
        room = art.inset(2, 1)
        if self.slot >= 0:
            marks, room = room.cut_left(11, 2)
            for slot, mark in enumerate(marks.inset(0, 2).rows(3, 1)):
                ink.plate(mark, CREAM if slot == self.slot else "#70000000", 1, CREAM, 0.6)
        if self.for_sale and isinstance(piece, Advancement) and box.h >= 30:
            tag, room = room.cut_left(24, 1)
            Price(piece.cost).paint(ink, tag.centred(24))
        if box.w >= 40 and box.h >= 30:
            self._paint_gifts(ink, room, side + 3)
        if self.count > 1:
            badge = Box(box.right - 17, box.bottom - 13, 22, 16)
            ink.plate(badge, "#e0101a12", 8, AMBER)
            ink.text(f"×{self.count}", badge, 12, bold=True)

    def _paint_gifts(self, ink: Ink, room: Box, emblem: float) -> None:
        """Abilities in words clear of the emblem, or else in their fewest over it, or as signs."""
        piece = self.piece
        cost = cost_pips(piece.cost) if self.for_sale and isinstance(piece, Vale) else []
        # Beside a price, a narrow tile has room for its abilities alone.
        pips = cost or ([] if self.for_sale and room.w < 60 else pips_of(piece, ""))
        words = room.cut_left(21 * len(pips))[1]
        clear, fewest = words.cut_right(emblem)[1], terse(piece)
        # With no room for a timing, a bare symbol would read as one more of the others.
        full = [text for text in briefs(piece) if " " in text]
        tight = words.cut_left(min(words.w, TEXT.width(fewest, 13) + 8))[0]
        for place, texts in ((clear, full), (tight, (fewest,))):
            if brief := TEXT.first_fitting(place.inset(3, 0), *texts):
                ink.plate(place, SHADE, 4)
                TEXT.write(ink, brief, place.inset(3, 0), 13, ABILITY_INK)
                break
        else:
            pips = pips + [sign_of(ability) for ability in piece.abilities]
        most = int((room.w + 1) // SMALLEST_SYMBOL) * (1 + (room.h >= 26))
        # A part of what a piece gives would mislead.
        paint_rows(ink, pips if len(pips) <= most else cost, room, 20)


def reserved_width(piece: Bearer) -> float:
    """How wide a Tile must be to show a price, its symbols, and its abilities in few words."""
    pips = cost_pips(piece.cost) if isinstance(piece, Vale) else pips_of(piece, "")
    return max(104, 50 + 21 * len(pips) + TEXT.width(terse(piece), 13))


def worded_width(piece: Bearer, height: float) -> float:
    """How wide a Tile must be to say on one line what its abilities do."""
    return TEXT.width(briefs(piece)[0], 12) + 21 * len(pips_of(piece, "")) + height


def members_of(conclave: Conclave, components: MysticValeComponents) -> tuple[Bearer, ...]:
    known: dict[str, Bearer] = {**components.advancements, **components.vales}
    return tuple(known[key] for key in (*conclave.advancements, *conclave.vales) if key in known)


class ConclaveFace(Face, frozen=True):
    """A conclave, with a tile for each design that it lists."""

    conclave: Conclave
    members: tuple[Bearer, ...]

    def paint(self, ink: Ink, box: Box) -> None:
        if scans.paint(ink, self.conclave, box, 9):
            return
        ink.shadow(box, 9)
        art, rest = box.cut_top(box.h * 0.36)
        ribbon, scene = art.cut_top(30)
        with ink.clipped(box, 9):
            paint_scene(ink, self.conclave, art, scene.centred(scene.h * 0.9))
            ink.plate(ribbon, SHADE, 0)
            ink.plate(rest, ink.theme.panel, 0)
        ink.plate(box, "", 9, AMBER, 2)
        ink.text(self.conclave.name, ribbon.inset(6, 0), 18, CREAM, title=True)
        places = rest.inset(7).grid(len(self.members), 72, 44, 4)
        for member, place in zip(self.members, places, strict=True):
            Tile(member).paint(ink, place)
