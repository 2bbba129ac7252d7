"""Advancements, the cards that they are sleeved on, vales and totems."""

from msgspec import structs

from tablewright.engine.components import Component
from tablewright.engine.seats import Colour
from tablewright.games.mystic_vale.designs import (
    Advancement,
    Bearer,
    Layer,
    SpiritCost,
    Totem,
    Vale,
)
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.ui.boards.mystic_vale.briefs import briefs, sign_of, terse, timed_briefs
from tablewright.ui.boards.mystic_vale.symbols import AMBER, CREAM, TEXT, Pip, Price, pip
from tablewright.ui.painting import scans, scenes
from tablewright.ui.painting.faces import Face, SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import Text, fit_name, write_name
from tablewright.ui.painting.ink import Ink, darker, faded, lighter
from tablewright.ui.painting.pixmaps import stamp
from tablewright.ui.painting.symbols import SMALLEST_SYMBOL, paint_rows
from tablewright.ui.painting.theme import LIVERIES

# The colour of the light on a piece, by what it is mostly good for.
HUES = {
    "growth": "#58a030",
    "vp": "#2848b0",
    "wild": "#8a30b0",
    "animal": "#d07a24",
    "forest": "#1c8048",
    "sky": "#6ab0e0",
    "guardians": "#5a7088",
    "mana": "#149ca4",
    "soil": "#98c070",
}
METALS = ("#8a6a42", "#c98a52", "#d5dde3", "#f6cf5c")
SHADE, ABILITY_INK = "#c8101a12", "#ffe2a8"
_SEE_PREVIEW = "Point to read"


def _gift_of(bearer: Bearer) -> str:
    if isinstance(bearer, Vale):
        cost = bearer.cost
        kinds = {"animal": cost.animal, "forest": cost.forest, "sky": cost.sky}
        return "wild" if cost.any else max(kinds, key=kinds.__getitem__)
    for kind in ("decay", "growth", "vp", "wild", *SPIRITS[:3], "guardians"):
        if getattr(bearer, kind, 0):
            return kind
    humble = isinstance(bearer, Layer) and not getattr(bearer, "level", 0)
    return "soil" if humble else "mana"


def paint_scene(ink: Ink, piece: Component, box: Box, emblem: Box) -> None:
    """Whatever has decay lies in a red light, so that it can be counted at a glance."""
    gift = _gift_of(piece) if isinstance(piece, Bearer) else "forest"
    scene = scenes.scene_of(piece, HUES.get(gift, ""), scenes.OUTDOORS)
    if gift == "decay":
        scene = structs.replace(scene, palette="blood", material="ivory")
    elif scene.palette in ("blood", "ember", "dusk"):
        scene = structs.replace(scene, palette="amber")
    scenes.paint_scene(ink, piece, scene, box, emblem)


def pips_of(bearer: Bearer, ability: str = "ability") -> list[Pip]:
    """Its abilities show as their signs, or with `covered` as that symbol, or with "" not."""
    counts = {"mana": bearer.mana, "decay": bearer.decay, "growth": bearer.growth}
    counts |= zip(SPIRITS, bearer.spirits, strict=True)
    counts["guardians"] = bearer.guardians if isinstance(bearer, Layer) else 0
    counts |= {"vp": bearer.vp, "end-vp": bearer.end_vp}
    shown = [(pip(kind, count), count) for kind, count in counts.items() if count]
    pips = [one for one, count in shown for _ in range(1 if one.text else count)]
    if ability == "ability":
        return pips + [sign_of(one) for one in bearer.abilities]
    return [*pips, pip(ability)] if ability and bearer.abilities else pips


def cost_pips(cost: SpiritCost) -> list[Pip]:
    kinds = ("animal", "forest", "sky", "any")
    return [pip(kind) for kind in kinds for _ in range(getattr(cost, kind))]


def ribbon_name(name: str, width: float) -> str:
    """The whole name if one line has room for it, else its last word, else none."""
    return fit_name(name, Box(0, 0, width, 13), lead_in=".* ")


class Band(Face, frozen=True):
    """The painted third of an overlay. `fresh` is a purchase that is not yet sleeved.

    One that is not `named`, or not `worded`, leaves its name or its ability to the face round it.
    """

    layer: Layer
    covered: bool = False
    fresh: bool = False
    named: bool = True
    worded: bool = True

    def paint(self, ink: Ink, box: Box) -> None:
        layer, corner = self.layer, min(4, box.h / 6)
        if scans.paint(ink, layer, box, corner, band=True):
            ink.plate(box, "", corner, "#ffffff" * self.fresh, 2)
            if self.covered:
                pip("covered", 1).paint(ink, box.cut_right(min(18, box.h))[0])
            return
        small = box.w < 42
        name = ribbon_name(layer.name, box.w - 3) if self.named and box.h >= 36 else ""
        brief, lines = self._brief(box)
        name = name if lines < 2 and (not brief or (self._one_row(box) and box.h >= 42)) else ""
        words, art = box.cut_bottom(lines * max(14.5, box.h * 0.26))
        ribbon, art = art.cut_top(
            max(13, box.h * (0.2 if brief else 0.25)) * bool(name and not small)
        )
        side = min(art.h - 2, art.w * (0.9 if small else 0.56))
        emblem = art.centred(side) if small else Box(art.right - side - 2, art.y + 1, side, side)
        with ink.clipped(box, corner):
            paint_scene(ink, layer, box, emblem)
            if ribbon.h:
                ink.plate(ribbon, "#a0081008", 0)
                write_name(ink, name, ribbon.inset(1.5, 0), ribbon.h * 0.88, CREAM)
            if brief:
                ink.plate(words, SHADE, 0)
                TEXT.write(ink, brief, words.inset(1, 0), box.h * 0.19, ABILITY_INK)
        metal = METALS[layer.level] if isinstance(layer, Advancement) else "#50000000"
        ink.plate(box, "", corner, "#ffffff" if self.fresh else metal, 2 if self.fresh else 1.1)
        if not small:
            pips = pips_of(
                layer, "covered" if self.covered else "ability" * (self.worded and not brief)
            )
            room = art.inset(1.5, 0.5 if brief else 1.5)
            beside = len(pips) <= 4 and art.w >= 70
            if brief:
                beside = len(pips) * (room.h + 1) <= room.w - side
            room = room.cut_left(room.w - side * 0.75)[0] if beside else room
            paint_rows(ink, pips, room, max(15, min(art.h * 0.66, art.w * 0.3, 36)))
        elif layer.decay and emblem.w < 11:
            ink.shape("square", box.centred(box.h * 0.7), "#e0362b")

    def _brief(self, box: Box) -> tuple[Text, int]:
        """The ability's words and their number of lines. A second line takes the name's place."""
        if not self.worded or not self.layer.abilities or self.covered or box.w < 42:
            return "", 0
        one_row = self._one_row(box)
        for lines in (1, 2)[: (box.h >= 29) + (box.h >= 42)] if one_row else ():
            room = box.cut_bottom(lines * max(14.5, box.h * 0.26))[0].inset(1, 0)
            if brief := TEXT.first_fitting(room, *briefs(self.layer)):
                return brief, lines
        room = box.cut_bottom(max(14.5, box.h * 0.26))[0].inset(1, 0)
        if box.h >= (29 if one_row else 42) and TEXT.fits(brief := terse(self.layer), room):
            return brief, 1
        return "", 0

    def _one_row(self, box: Box) -> bool:
        return len(pips_of(self.layer, "")) * SMALLEST_SYMBOL <= box.w - 3


def thirds(box: Box) -> list[Box]:
    """Where the three slots lie on a card."""
    rim = max(1, min(box.w, box.h * 0.66) / 28)
    return box.inset(rim * (box.w > 56 or box.w < 42), rim).rows(3, rim / 2)


class Sleeve(Face, frozen=True):
    """A blank card in its owner's colour."""

    colour: Colour

    def paint(self, ink: Ink, box: Box) -> None:
        corner, sleeve = min(6, box.w / 8), darker(LIVERIES[self.colour].fill, 0.35)
        ink.shadow(box, corner, min(3, box.w / 16))
        ink.plate(box, (lighter(sleeve, 0.15), sleeve), corner)
        slots = thirds(box)
        paper = Box(slots[0].x, slots[0].y, slots[0].w, slots[-1].bottom - slots[0].y)
        ink.plate(paper, ("#e6dfba", "#cfd0a0", "#a9b98a"), corner * 0.7)
        if box.w >= 42:
            with ink.clipped(paper, corner * 0.7):
                tree = paper.centred(paper.h * 0.8).moved(0, paper.h * 0.12)
                ink.icon("willow-tree", tree, "#1c35501f")
        for third in slots[1:] if box.w >= 24 else ():
            ink.line(third.x + 4, third.y, third.right - 4, third.y, "#40404a20", 0.8)


class CardFace(Face, frozen=True):
    """A sleeve and its layers."""

    layers: tuple[Layer | None, ...]
    covered: tuple[int, ...]
    colour: Colour

    def paint(self, ink: Ink, box: Box) -> None:
        stamp(ink, Sleeve(self.colour), box)
        for slot, (layer, third) in enumerate(zip(self.layers, thirds(box), strict=True)):
            if layer and third.h < 14:
                gift = _gift_of(layer)
                ink.plate(third, HUES.get(gift, "#c22a20"), 1, "#60000000", 0.6)
                if layer.decay:
                    ink.shape("square", third.centred(third.h * 0.6), "#2a0604")
            elif layer:
                stamp(ink, Band(layer, slot in self.covered), third)


class CardBack(Face, frozen=True):
    """A face-down pile, the deeper the more it holds."""

    colour: Colour
    depth: int = 1

    def paint(self, ink: Ink, box: Box) -> None:
        fill, corner = darker(LIVERIES[self.colour].fill, 0.42), min(6, box.w / 8)
        ink.shadow(box, corner, min(3, box.w / 16))
        for step in range(min(4, self.depth // 3) * (box.w > 40), 0, -1):
            ink.plate(box.moved(step * 0.7, step * 1.2), "#cfc3a0", corner, darker(fill, 0.5), 0.6)
        ink.plate(box, (lighter(fill, 0.15), darker(fill, 0.3)), corner, darker(fill, 0.5))
        ink.plate(box.inset(box.w / 14), "", corner / 2, faded(AMBER, 0.7), min(1.2, box.w / 30))
        ink.icon("holy-oak", box.centred(box.w * 0.74), faded(AMBER, 0.9), darker(fill, 0.5))
        if box.w > 40:
            SeatMark(self.colour).paint(ink, Box(box.cx - 6, box.y + box.h * 0.12, 12, 12))


class ClearSheet(Face, frozen=True):
    depth: int

    def paint(self, ink: Ink, box: Box) -> None:
        for step in range(min(3, self.depth - 1), 0, -1):
            ink.plate(box.moved(step * 1.1, step * 1.3), "#0affffff", 6, "#38ffffff", 0.8)
        ink.plate(box, ("#3affffff", "#12ffffff", "#24ffffff"), 6, "#90ffffff")
        with ink.clipped(box, 6):
            for start, width in ((0.35, 14), (0.6, 5)):
                x = box.x + box.w * start
                ink.line(x + box.w * 0.6, box.y, x - box.w * 0.5, box.bottom, "#0dffffff", width)


class OverlayFace(Face, frozen=True):
    """A clear sheet with one painted third. The clear part carries its name and ability."""

    advancement: Advancement
    slot: int
    depth: int = 1
    priced: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        piece, scale = self.advancement, max(1, box.w / 104)
        stamp(ink, ClearSheet(self.depth), box)
        parts = thirds(box)
        band = parts.pop(self.slot)
        title, words = parts[0].cut_left(price_tag(box, self.slot).w + 1)[1], parts[1].inset(2, 0)
        timed, bare = briefs(piece)
        first, *others = timed_briefs(piece) or [""]
        rest = ". ".join(others)
        # Abilities that overflow their third take the name's too, and the name goes on the band.
        split = not TEXT.fits(timed, words) and TEXT.fits(first, title) and TEXT.fits(rest, words)
        split = bool(split and others and ribbon_name(piece.name, band.w - 3) and band.h >= 36)
        stamp(ink, Band(piece, named=split, worded=False), band)
        if split:
            ink.plate(title, "#58000000", 4)
            TEXT.write(ink, first, title, 12 * scale, ABILITY_INK)
        else:
            ink.text(piece.name, title, 14 * scale, CREAM, bold=True, wrap=True, relief="#b0000000")
        if piece.abilities:
            ink.plate(parts[1], "#58000000", 4)
            text = rest if split else TEXT.first_fitting(words, timed, bare, _SEE_PREVIEW)
            TEXT.write(ink, text, words, 12 * scale, ABILITY_INK)
        if self.priced:
            Price(piece.cost).paint(ink, price_tag(box, self.slot))


def price_tag(overlay: Box, slot: int) -> Box:
    """Beside the name, in the first clear third."""
    side = 26 * max(1, overlay.w / 110)
    return thirds(overlay)[0 if slot else 1].cut_left(side)[0].centred(side)


class ValeFace(Face, frozen=True):
    vale: Vale

    def paint(self, ink: Ink, box: Box) -> None:
        vale, scale = self.vale, max(1, min(box.w / 130, box.h / 90))
        if scans.paint(ink, vale, box, 7):
            return
        metal = METALS[vale.level + 1]
        ink.shadow(box, 7)
        ribbon, rest = box.cut_top(17 * scale)
        words, art = rest.cut_bottom(29 * scale)
        side = min(art.h + 2, art.w * 0.42)
        with ink.clipped(box, 7):
            emblem = Box(art.right - side - 5, art.bottom - side + 1, side, side)
            paint_scene(ink, vale, box.cut_bottom(words.h * 0.5)[1], emblem)
            ink.plate(ribbon, "#a8081008", 0)
            ink.plate(words, ("#f1e7c9", "#dccda3"), 0)
        ink.plate(box, "", 7, metal, 1.6)
        write_name(ink, vale.name, ribbon.inset(3, 0), 14 * scale, CREAM)
        paint_rows(ink, cost_pips(vale.cost), art.inset(4, 2).cut_right(side)[1], 23 * scale)
        words = words.inset(3, 0)
        for symbol in reversed(pips_of(vale, "")):
            place, words = words.cut_right(21 * scale if vale.abilities else words.h * 0.8, 1)
            symbol.paint(ink, place)
        text: Text = f"{vale.end_vp} VP at the end" * bool(vale.end_vp)
        if vale.abilities:
            text = TEXT.first_fitting(words, *briefs(vale), _SEE_PREVIEW)
        TEXT.write(ink, text, words, 12 * scale, "#2c2412")


class TotemFace(Face, frozen=True):
    totem: Totem

    def paint(self, ink: Ink, box: Box) -> None:
        totem = self.totem
        if scans.paint(ink, totem, box, 9):
            return
        ink.shadow(box, 9)
        art, words = box.cut_left(box.w * 0.36)
        with ink.clipped(box, 9):
            ink.plate(box, ("#f1e7c9", "#d6c598"), 0)
            emblem = art.centred(min(art.w, art.h) * 0.8).moved(0, -art.h * 0.08)
            with ink.clipped(art):
                paint_scene(ink, totem, art, emblem)
        ink.plate(box, "", 9, AMBER, 2)
        paint_rows(ink, pips_of(totem, ""), art.inset(6), 28)
        title, words = words.inset(8, 4).cut_top(28)
        ink.text(totem.name, title, 19, "#4a2f08", title=True)
        text = "\n".join(ability.words() for ability in totem.abilities)
        ink.text(text or "Its symbols come with every Harvest.", words, 14, "#2c2412", wrap=True)


class Border(Face, frozen=True):
    """What a commons lies on. `side` is Day, Night or ""."""

    side: str

    def paint(self, ink: Ink, box: Box) -> None:
        fill, edge = {
            "Night": (("#e61b2050", "#e60e1130"), "#8f9af0"),
            "Day": (("#d9745214", "#d9443012"), "#f6cf5c"),
        }.get(self.side, (("#58081408", "#40081408"), faded(AMBER, 0.3)))
        ink.plate(box, fill, 10, edge, 2 if self.side else 1)
