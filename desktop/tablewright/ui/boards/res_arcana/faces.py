"""The faces of the cards. All that they show is worked out from a card's values."""

from msgspec import Struct

from tablewright.engine.icon_text import Icon, icon, parts_of
from tablewright.engine.seats import Colour
from tablewright.games.res_arcana.components import ACTIONS, Card, Item, Mage, Monument, Place
from tablewright.games.res_arcana.essences import ESSENCES, NOTHING, Essences, Mix, plus
from tablewright.ui.boards.res_arcana.symbols import (
    GOLD_LEAF,
    PARCHMENT,
    POINTS,
    SEPIA,
    SYMBOLS,
    TEXT,
    Tokens,
)
from tablewright.ui.painting import scans
from tablewright.ui.painting.faces import Face, SeatMark, Slot
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import write_name
from tablewright.ui.painting.ink import Ink, darker, faded, lighter, text_width
from tablewright.ui.painting.scenes import paint_scene, scene_of

# Between these widths a card is drawn with text of a fixed size; beyond them it is scaled.
NARROWEST, WIDEST = 92, 128
CARD_W = 106
_NAMED_FROM = 70
_RIM, _BANNER, _POWER, _ABILITY, _LEAST_ART = 3, 21, 24, 20, 26
_SKIES = ("#b5402a", "#2f8a4c", "#2b6fc0", "#5a4a78", "#b98a24")
_PAPERS = {"collect": "#dfe6bd", "standing": "#cfe0e6", "react": "#e2d3f2", "action": PARCHMENT}


class Line(Struct, frozen=True):
    """One row of a card's text box. `power` is its number, or 0 for an ability."""

    paper: str
    icons: str
    power: int = 0


def design_width(box: Box) -> float:
    return min(box.w, WIDEST) if round(box.w) >= NARROWEST else CARD_W


def lines_of(card: Card) -> list[Line]:
    lines = []
    if card.collect:
        icons = " ".join(effect.brief() for effect in card.collect)
        lines.append(Line("collect", "{collect} " + icons))
    if discount := card.discount:
        which = icon("card" if discount.only == "artifact" else discount.only)
        lines.append(Line("standing", f"{which} costs −{discount.amount}"))
    for number, power in enumerate(card.powers, 1):
        paper = dict.fromkeys(ACTIONS, "action") | {"claimed": "standing"}
        lines.append(Line(paper.get(power.when, "react"), power.brief(), number))
    return lines


def line_boxes(card: Card, box: Box) -> list[tuple[Line, Box]]:
    """Where each row lies on a card of a width that is not scaled."""
    lines = lines_of(card)
    heights = [_POWER if line.power else _ABILITY for line in lines]
    squeeze = min(1, (box.h - 2 * _RIM - _BANNER - _LEAST_ART) / max(1, sum(heights)))
    y, placed = box.bottom - _RIM - sum(heights) * squeeze, []
    for line, height in zip(lines, heights, strict=True):
        placed.append((line, Box(box.x + _RIM, y, box.w - 2 * _RIM, height * squeeze)))
        y += height * squeeze
    return placed


def art_box(card: Card, box: Box) -> Box:
    rows = line_boxes(card, box)
    top, bottom = box.y + _RIM + _BANNER, rows[0][1].y if rows else box.bottom - _RIM
    return Box(box.x + _RIM, top, box.w - 2 * _RIM, bottom - top)


def frame_colour(card: Card) -> str:
    for kind, colour in ((Mage, "#7a4fc4"), (Item, "#7f8c9f"), (Monument, "#c2922f")):
        if isinstance(card, kind):
            return colour
    if isinstance(card, Place):
        return "#1f8f9c"
    return "#b32d35" if "dragon" in card.traits else "#4d8f3c" if card.traits else "#94663f"


def _sky(card: Card) -> str:
    """The colour of the essence that the card has most to do with, if any."""
    weights = plus(card.cost.named, card.income)
    if isinstance(card, Monument) or weights == NOTHING:
        return ""
    return _SKIES[weights.index(max(weights))]


def _paint_frame(ink: Ink, box: Box, colour: str, corner: float = 7) -> None:
    ink.shadow(box, corner)
    fill = (lighter(colour, 0.35), colour, darker(colour, 0.4))
    ink.plate(box, fill, corner, darker(colour, 0.7))


def _paint_art(ink: Ink, box: Box, card: Card, emblem: Box) -> None:
    paint_scene(ink, card, scene_of(card, _sky(card)), box, emblem, 2)


def _paint_name(ink: Ink, box: Box, card: Card) -> None:
    colour = frame_colour(card)
    fill, pen = (darker(colour, 0.5), darker(colour, 0.74)), "#fff4d6"
    if isinstance(card, Monument):
        fill, pen = (lighter(colour, 0.6), lighter(colour, 0.1)), "#33200a"
    ink.plate(box, fill, 4)
    write_name(ink, card.name, box.inset(2, -0.5), 14, pen)


def _paint_line(ink: Ink, box: Box, line: Line) -> None:
    paper = _PAPERS[line.paper]
    ink.plate(box, (lighter(paper, 0.3), darker(paper, 0.07)), 2, "#50301c08", 0.6)
    TEXT.write(ink, line.icons, box.inset(1, 0), min(14, (box.h - 3) * 0.72), SEPIA, bold=True)


def _formula(card: Card) -> str:
    rates = ((name, getattr(card.points_per, name)) for name in (*ESSENCES, "creature", "dragon"))
    lead = f"{card.points}+" if card.points else ""
    return lead + " ".join(f"{rate}/{icon(name)}" for name, rate in rates if rate)


class CardFace(Face, frozen=True):
    """`cost` is shown as pips. `points` is what a formula scores now, if the card is in play."""

    card: Card
    cost: Essences | None = None
    points: int | None = None

    def paint(self, ink: Ink, box: Box) -> None:
        with ink.scaled(box, design_width(box)) as whole:
            if scans.paint(ink, self.card, whole, 7):
                self._paint_live(ink, whole)
            else:
                self._paint(ink, whole)

    def _paint_live(self, ink: Ink, box: Box) -> None:
        """Over a scan: in play, the powers to choose between and what a formula scores."""
        if self.points is None:
            return
        for line, row in line_boxes(self.card, box) if len(self.card.powers) > 1 else ():
            if line.power:
                _paint_line(ink, row, line)
        if self.card.has_formula:
            POINTS.showing(self.points).paint(ink, Box(box.right - 26, box.y + 25, 23, 23))

    def _paint(self, ink: Ink, box: Box) -> None:
        card, art = self.card, art_box(self.card, box)
        cost = parts_of(self.cost.cost_icons()) if self.cost else ()
        pips = [SYMBOLS[part.name].showing(part.text) for part in cost if isinstance(part, Icon)]
        down = max(1, int((art.h - 2) // 19))
        indent = 20 * -(-len(pips) // down)
        _paint_frame(ink, box, frame_colour(card))
        size = min(art.h - 5, max(24, art.h * 0.8), art.w - 36)
        shift = max(0, indent - (art.w - size) / 2)
        _paint_art(ink, art, card, art.centred(size).moved(shift, 0))
        _paint_name(ink, Box(art.x, box.y + _RIM, art.w, _BANNER), card)
        for line, row in line_boxes(card, box):
            _paint_line(ink, row, line)
        for index, pip in enumerate(pips):
            spot = Box(art.x + 2 + index // down * 20, art.y + 2 + index % down * 19, 18, 18)
            ink.glow(spot.inset(-5), "#90000000")
            pip.paint(ink, spot)
        self._paint_points(ink, art)
        for index, trait in enumerate(card.traits):
            badge = Box(art.right - 19 - 18 * index, art.bottom - 19, 17, 17)
            ink.shape("circle", badge, PARCHMENT, darker(frame_colour(card), 0.5))
            SYMBOLS[trait].paint(ink, badge.inset(2))

    def _paint_points(self, ink: Ink, art: Box) -> None:
        card, seal = self.card, Box(art.right - 23, art.y + 1, 23, 23)
        if card.has_formula:
            formula = _formula(card)
            width = 5 + TEXT.width(formula, bold=True)
            ribbon = Box(art.right - width, art.bottom - 17, width, 17)
            ink.plate(ribbon, ("#a32236", "#650e20"), 4, GOLD_LEAF, 0.8)
            TEXT.write(ink, formula, ribbon, 11, "#fff4d6", bold=True)
            if self.points is not None:
                POINTS.showing(self.points).paint(ink, seal)
        elif card.points:
            POINTS.showing(card.points).paint(ink, seal)


class ItemFace(Face, frozen=True):
    """A magic item as it lies in the centre: a low tile."""

    card: Card

    def paint(self, ink: Ink, box: Box) -> None:
        card, lines = self.card, lines_of(self.card)
        if scans.paint(ink, card, box):
            return
        _paint_frame(ink, box, frame_colour(card), 6)
        inside = box.inset(2.5)
        text, top = inside.cut_bottom(min(inside.h - 22, 22 * len(lines)))
        if top.h > 34:
            name, art = top.cut_top(17)
            _paint_art(ink, art, card, art.centred(art.h - 2))
            _paint_name(ink, name, card)
        else:
            emblem, name = top.cut_left(min(top.h, 28))
            _paint_art(ink, top, card, emblem.centred(emblem.w - 3).moved(1, 0))
            ink.plate(name.inset(1, max(0, name.h / 2 - 10)), "#b8100820", 5)
            ink.text(card.name, name.inset(2, 0), 14, "#fff4d6", bold=True, relief="#c0000000")
        for line, row in zip(lines, text.rows(len(lines)), strict=True):
            _paint_line(ink, row, line)


class Lent(Face, frozen=True):
    """The empty place of a magic item, with the mark of the seat that holds it."""

    card: Card
    holder: Colour

    def paint(self, ink: Ink, box: Box) -> None:
        Slot(corner=6).paint(ink, box)
        name, below = box.inset(4).at_most(h=44).rows(2)
        ink.text(self.card.name, name, 13, ink.theme.muted)
        mark, words = below.centred(52, 16).cut_left(15, 4)
        SeatMark(self.holder).paint(ink, mark)
        ink.text("has it", words, 12, ink.theme.muted, "left")


class MiniFace(Face, frozen=True):
    """A card too small for its powers: its picture, points, essences and, if it fits, name."""

    card: Card
    points: int
    stored: Mix
    turned: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        art = box.inset(2.5)
        if not scans.paint(ink, self.card, box, 5):
            _paint_frame(ink, box, frame_colour(self.card), 5)
            one_line = box.h < 80 and text_width(self.card.name, 11, True) <= art.w - 4
            if box.w >= _NAMED_FROM and box.h >= (44 if one_line else 52):
                name, art = art.cut_top(16 if one_line else 25)
                _paint_name(ink, name, self.card)
            _paint_art(ink, art, self.card, art.centred(max(12, min(art.w, art.h) - 3)))
        badge = max(17, min(22, box.w * 0.42))
        if self.points:
            POINTS.showing(self.points).paint(ink, Box(art.right - badge + 2, art.y, badge, badge))
        if self.turned and box.w >= 2 * badge:
            disc = Box(art.x, art.y, 16, 16)
            ink.shape("circle", disc, PARCHMENT)
            SYMBOLS["turn"].paint(ink, disc.inset(1))
        foot = box.cut_bottom(badge)[0]
        if sum(map(bool, self.stored)) * (badge - 2) <= box.w:
            Tokens(self.stored).paint(ink, foot)
        else:
            SYMBOLS["+".join(ESSENCES)].showing(sum(self.stored)).paint(ink, foot.centred(badge))


class Back(Face, frozen=True):
    """A card face down, or a deck of `count` of them."""

    monument: bool = False
    count: int = 1
    caption: str = ""

    def paint(self, ink: Ink, box: Box) -> None:
        colour = "#7a5a1c" if self.monument else "#43277a"
        corner = min(7, box.w / 6)
        ink.shadow(box, corner)
        for depth in range(min(self.count, 4) - 1, 0, -1):
            ink.plate(box.moved(depth * 1.2, depth * 1.4), darker(colour, 0.3), corner, "#a08a5a")
        ink.plate(box, (lighter(colour, 0.08), darker(colour, 0.5)), corner, "#1a0f2c")
        inside = box.inset(min(5, box.w / 9))
        ink.plate(inside, "", corner / 2, faded(GOLD_LEAF, 0.7))
        emblem = inside.centred(min(inside.w, inside.h) * 0.66)
        if self.caption:
            label, above = inside.inset(3).cut_bottom(19)
            emblem = above.centred(min(emblem.w, above.h - 6))
            ink.text(self.caption, label, 14, "#fff4d6", bold=True)
        ink.glow(emblem.inset(-emblem.w * 0.25), faded(lighter(colour, 0.45), 0.7))
        ink.icon("great-pyramid" if self.monument else "pentacle", emblem, GOLD_LEAF, "#90000000")
