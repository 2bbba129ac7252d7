"""Essence tokens, and the rows of icons that tell what a card does."""

from collections.abc import Sequence

from msgspec import Struct

from tablewright.engine.icon_text import parts_of
from tablewright.games.res_arcana.essences import ALL_KINDS, Kinds, Mix, kinds_in
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, lighter, outline, text_width

GOLD_LEAF, PARCHMENT, SEPIA = "#e6bf62", "#f3e8cc", "#33231c"
_LARGEST_GLYPH, _SMALLEST_GLYPH = 20, 13


class Glyph(Struct, frozen=True):
    """One part of a row. An `essence` shows `text` on a token of any of its `kinds`."""

    sign: str
    text: str = ""
    kinds: Kinds = ()


def glyphs_of(icon_text: str) -> list[Glyph]:
    glyphs = []
    for part in parts_of(icon_text):
        if not isinstance(part, str):
            kinds = kinds_in(part.name)
            glyphs.append(Glyph("essence" if kinds else part.name, part.text, kinds))
        elif part.strip():
            glyphs.append(Glyph("word", part.strip()))
    return glyphs


class Look(Struct, frozen=True):
    """Each essence has a shape and an icon of its own, besides its colour."""

    fill: str
    ink: str
    shape: str
    icon: str


LOOKS = (
    Look("#d93a2b", "#ffffff", "diamond", "flame"),
    Look("#2f9440", "#ffffff", "square", "oak-leaf"),
    Look("#2478d4", "#ffffff", "drop", "big-wave"),
    Look("#2b2733", "#ffffff", "shield", "death-skull"),
    Look("#f2bf2e", "#3a2503", "circle", "crown"),
)
_ICONS: dict[str, tuple[str, str]] = {
    "turn": ("clockwise-rotation", SEPIA),
    "straighten": ("anticlockwise-rotation", "#14636b"),
    "rivals": ("three-friends", "#7a2a5e"),
    "shield": ("checked-shield", "#4a2f96"),
    "peek": ("semi-closed-eye", SEPIA),
    "check": ("scales", "#7a5206"),
    "dragon": ("dragon-head", "#9c1f24"),
    "creature": ("paw-print", "#28662c"),
    "collect": ("hand", "#5c4a12"),
}
# A small card of this colour, with strokes on a grid from -1 to 1: a cross, a plus, or an arrow.
_CARD_SIGNS: dict[str, tuple[str, tuple[tuple[float, float, float, float], ...]]] = {
    "card": ("#5b4190", ()),
    "destroy": ("#b3261a", ((-1, -1, 1, 1), (-1, 1, 1, -1))),
    "draw": ("#5b4190", ((-1, 0, 1, 0), (0, -1, 0, 1))),
    "discard": ("#5d5866", ((0, -1.4, 0, 1.4), (-1, 0.4, 0, 1.4), (1, 0.4, 0, 1.4))),
    "place": ("#1f7a45", ((0, 1.4, 0, -1.4), (-1, -0.4, 0, -1.4), (1, -0.4, 0, -1.4))),
}


def paint_essence(ink: Ink, box: Box, kinds: Kinds, text: str = "") -> None:
    """One kind in its shape, or a choice made of the kinds allowed."""
    size, line = box.w, max(0.8, box.w / 22)
    if len(kinds) == 1:
        look = LOOKS[kinds[0]]
        fill = (lighter(look.fill, 0.28), look.fill, darker(look.fill, 0.22))
        body = box.inset(-size * 0.06) if look.shape in ("diamond", "drop") else box
        rim = "#b9b2c6" if look.shape == "shield" else darker(look.fill, 0.55)
        ink.shape(look.shape, body, fill, rim, line)
        colour = look.ink
        middle = box.moved(0, size * {"drop": 0.08, "shield": -0.06}.get(look.shape, 0))
        if not text and size >= 20:
            ink.icon(look.icon, middle.centred(max(11, size * 0.56)), colour)
    else:
        _paint_choice(ink, box, kinds)
        colour, middle = ("#221a2e" if kinds == ALL_KINDS else "#ffffff"), box
    if text:
        relief = "#90000000" if colour == "#ffffff" else ""
        ink.text(text, middle.inset(-4), max(11, size * 0.74), colour, bold=True, relief=relief)


def _paint_choice(ink: Ink, box: Box, kinds: Kinds) -> None:
    if kinds == ALL_KINDS:
        ink.shape("octagon", box, ("#ffffff", "#b9b4c4"), "#4a4458", max(0.8, box.w / 22))
        return
    if len(kinds) < 4:
        # A slice of each kind's own shape, so that the choice can be read without colour.
        whole = box.inset(-box.w * 0.2)
        edges = [whole.x, *(part.x for part in box.columns(len(kinds))[1:]), whole.right]
        for kind, left, right in zip(kinds, edges, edges[1:], strict=False):
            with ink.clipped(Box(left, whole.y, right - left, whole.h)):
                paint_essence(ink, box, (kind,), " ")
        return
    ink.painter.save()
    ink.painter.setClipPath(outline("octagon", box))
    parts = [part for half in box.rows(2) for part in half.columns(2)]
    for kind, part in zip(kinds, parts, strict=True):
        ink.plate(part.inset(-0.2), LOOKS[kind].fill, 0)
    ink.painter.restore()
    ink.shape("octagon", box, "", "#221a2e", max(0.9, box.w / 18))


def paint_points(ink: Ink, box: Box, text: str) -> None:
    """Victory points: a number on a red seal."""
    ink.shape("sunburst", box, ("#ffe9a3", "#b9851f"), "#4a2f05", max(0.6, box.w / 40))
    ink.shape("circle", box.inset(box.w * 0.14), ("#b3263a", "#6b0f22"))
    ink.text(text, box.inset(-3), max(11, box.w * 0.58), "#fff6dc", bold=True)


def _width(glyph: Glyph, size: float) -> float:
    match glyph.sign:
        case "word":
            return text_width(glyph.text, _word_size(size), True)
        case "arrow":
            return size * 0.5
        case "store":
            return 2
        case sign if sign in _CARD_SIGNS:
            return size * 0.72 + text_width(glyph.text and f" {glyph.text}", _word_size(size), True)
        case "essence" | "loss" | "points":
            return size
    return size * 0.92 + text_width(glyph.text, _word_size(size), True)


def _word_size(size: float) -> int:
    return max(11, round(size * 0.72))


def paint_glyphs(ink: Ink, box: Box, icon_text: str, words: str = SEPIA) -> None:
    """A centred row, as large as fits."""
    glyphs, size = glyphs_of(icon_text), min(_LARGEST_GLYPH, box.h - 3)
    while size > _SMALLEST_GLYPH and sum(_width(g, size) + 2 for g in glyphs) - 2 > box.w:
        size -= 1
    widths = [_width(glyph, size) for glyph in glyphs]
    gap = min(3.5, (box.w - sum(widths)) / max(1, len(glyphs) - 1))
    x = box.cx - (sum(widths) + gap * (len(glyphs) - 1)) / 2
    spots = []
    for width in widths:
        spots.append(Box(x, box.cy - size / 2, width, size))
        x += width + gap
    for index, (glyph, spot) in enumerate(zip(glyphs, spots, strict=True)):
        if glyph.sign == "store":
            _paint_tray(ink, spot, spots[_end_of_stored(glyphs, index)])
        else:
            _paint_glyph(ink, spot, glyph, words)


def _end_of_stored(glyphs: Sequence[Glyph], start: int) -> int:
    """What lies on a card is the run of named essences after the sign, or else one glyph."""
    end = min(start + 1, len(glyphs) - 1)
    while end + 1 < len(glyphs) and all(len(g.kinds) == 1 for g in glyphs[end : end + 2]):
        end += 1
    return end


def _paint_tray(ink: Ink, first: Box, last: Box) -> None:
    tray = Box(first.x + 0.5, first.y - 1.5, last.right - first.x + 2, first.h + 3)
    ink.plate(tray, ("#d3b8f0", "#b391dc"), 3, "#4b2c78")


def _paint_glyph(ink: Ink, spot: Box, glyph: Glyph, words: str) -> None:
    size = spot.h
    match glyph.sign:
        case "essence":
            paint_essence(ink, spot, glyph.kinds, glyph.text)
        case "word":
            ink.text(glyph.text, spot.inset(-3), _word_size(size), words, bold=True)
        case "arrow":
            tip, arm = spot.right - 1.5, size * 0.24
            ink.line(tip - arm, spot.cy - arm, tip, spot.cy, "#8a5a14", 2)
            ink.line(tip - arm, spot.cy + arm, tip, spot.cy, "#8a5a14", 2)
        case sign if sign in _CARD_SIGNS:
            (colour, strokes), (card, rest) = _CARD_SIGNS[sign], spot.cut_left(size * 0.72)
            ink.plate(card.inset(0, 0.5), (lighter(colour, 0.15), darker(colour)), 2, SEPIA, 0.7)
            x, y, unit = card.cx, card.cy, size * 0.17
            for x1, y1, x2, y2 in strokes:
                ink.line(x + x1 * unit, y + y1 * unit, x + x2 * unit, y + y2 * unit, "#ffffff", 1.7)
            if glyph.text:
                ink.text(glyph.text, rest.inset(-2), _word_size(size), words, bold=True)
        case "points":
            paint_points(ink, spot.inset(-1.5), glyph.text)
        case "loss":
            ink.icon("hearts", spot.inset(-2), "#a3141f")
            label = spot.inset(-3).moved(0, -1)
            ink.text(f"−{glyph.text}", label, max(11, size * 0.62), "#ffffff", bold=True)
        case sign:
            name, colour = _ICONS[sign]
            icon, rest = spot.cut_left(size * 0.92)
            ink.icon(name, icon, colour if words == SEPIA else words)
            if glyph.text:
                ink.text(glyph.text, rest.inset(-2), _word_size(size), words, bold=True)


class Token(Face, frozen=True):
    """An essence that shows its icon, or `text` in place of it. A `ghost` is only proposed."""

    kind: int
    text: str = ""
    ghost: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        square = box.centred(min(box.w, box.h))
        ink.painter.setOpacity(0.3 if self.ghost else 1)
        paint_essence(ink, square, (self.kind,), self.text)
        ink.painter.setOpacity(1)


class Heap(Face, frozen=True):
    """One kind in a pool: a small pile of tokens above their number."""

    kind: int
    count: int

    def paint(self, ink: Ink, box: Box) -> None:
        number, pile = box.cut_bottom(box.h * 0.36)
        size = min(pile.w - 8, pile.h - 6)
        top, layers = pile.centred(size).moved(0, 2), min(self.count, 3)
        if self.count:
            ink.glow(top.inset(-size * 0.22), "#48" + lighter(LOOKS[self.kind].fill, 0.4)[1:])
        for layer in reversed(range(max(1, layers))):
            lift = (layer - (layers - 1) / 2) * 3 if layers else 0
            Token(self.kind, ghost=not self.count).paint(ink, top.moved(lift, lift * 0.6))
        colour = "" if self.count else "#70ffffff"
        ink.text(str(self.count), number, number.h * 0.92, colour, bold=True)


class Tokens(Face, frozen=True):
    """A mix as a line of numbered tokens, such as lies on a card."""

    mix: Mix

    def paint(self, ink: Ink, box: Box) -> None:
        held = [(kind, count) for kind, count in enumerate(self.mix) if count]
        size = min(box.h, box.w)
        for (kind, count), spot in zip(
            held, box.spread(len(held), size, size, 1, 0.5), strict=True
        ):
            ink.glow(spot.inset(-size * 0.3), "#e0ffffff")
            paint_essence(ink, spot, (kind,), str(count))


class Seal(Face, frozen=True):
    points: int

    def paint(self, ink: Ink, box: Box) -> None:
        paint_points(ink, box.centred(min(box.w, box.h)), str(self.points))


class FirstPlayer(Face, frozen=True):
    def paint(self, ink: Ink, box: Box) -> None:
        square = box.centred(min(box.w, box.h))
        ink.shape("hexagon", square, ("#ffe9a3", "#b9851f"), "#4a2f05")
        ink.icon("wizard-staff", square.inset(square.w * 0.18), "#3a2503")


class GlyphKey(Face, frozen=True):
    """Glyphs on a scrap of parchment, for the key to the icons."""

    icons: str

    def paint(self, ink: Ink, box: Box) -> None:
        with ink.scaled(box, 28) as scrap:
            ink.plate(scrap, PARCHMENT, 4)
            paint_glyphs(ink, scrap.inset(1, 2), self.icons)
