"""Vault cards, Supporters, Masks, Bell Tower cards, candidates and powers, at any size."""

import re

from msgspec import Struct

from tablewright.engine.components import Component
from tablewright.engine.icon_text import icon, row
from tablewright.games.argent.card_text import titled
from tablewright.games.argent.components import Bell, Mask, Supporter, VaultCard
from tablewright.ui.boards.argent.symbols import (
    BURGUNDY,
    CREAM,
    GILT,
    PARCHMENT,
    SEPIA,
    SYMBOLS,
    TEXT,
    paint_price,
)
from tablewright.ui.painting import scans
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import fit_name, write_name
from tablewright.ui.painting.ink import (
    SMALLEST_TEXT,
    Align,
    Ink,
    darker,
    faded,
    lighter,
    text_width,
)
from tablewright.ui.painting.scenes import paint_scene, scene_of

_MASK, _BELL = "#8e2470", "#7b5a2b"
EXHAUSTED = "Exhausted"
_TWO_LINES = 23
_LEAD_INS = "Mask of (the )?|The |Book of |On the |Master Book of "


class Look(Struct, frozen=True):
    """What a card shows. `sign` marks its kind, and `text` holds a paragraph or two."""

    colour: str
    kind: str
    text: tuple[str, ...]
    sign: str = ""
    timing: str = "action"
    price: int | None = None


def look_of(card: Component) -> Look:
    match card:
        case VaultCard(kind=kind):
            text: tuple[str, ...] = (card.wording().icon_text,)
            return Look(SYMBOLS[kind].fill, titled(kind), text, kind, card.timing, card.price)
        case Supporter(department=department):
            colour, text = SYMBOLS[department].fill, (card.wording().icon_text,)
            return Look(colour, titled(department), text, department, card.timing)
        case Mask():
            texts = {"Instant": card.instant_wording(), "Passive": card.passive_wording()}
            text = tuple(f"{lead}: {text.icon_text}" for lead, text in texts.items() if text.parts)
            return Look(_MASK, "Mask", text)
    assert isinstance(card, Bell)
    return Look(_BELL, "Bell Tower", (card.wording().icon_text,))


def paint_stock(ink: Ink, box: Box, colour: str, corner: float = 5) -> None:
    """A blank card in a frame of that colour."""
    ink.shadow(box, corner, 2)
    ink.plate(box, (lighter(colour, 0.08), darker(colour, 0.3)), corner, darker(colour, 0.65))


def paint_portrait(ink: Ink, card: Component, box: Box, colour: str) -> None:
    """The emblem in its scene, lit in about that colour."""
    size = min(box.w, box.h)
    emblem = box.centred(max(11, size * (0.86 if size < 40 else 0.76)))
    paint_scene(ink, card, scene_of(card, colour), box, emblem, 3)


def holds_name(box: Box, name: str) -> bool:
    """Whether it has room for the whole name, narrowed a little if need be."""
    return fit_name(name, box) == name or text_width(name, SMALLEST_TEXT, True) * 0.87 <= box.w


def paint_title(
    ink: Ink, name: str, box: Box, size: float, colour: str, align: Align = "centre"
) -> None:
    """The whole name if it can be narrowed to fit, or else its most telling words."""
    bare = re.sub(f"^({_LEAD_INS})", "", name)
    for text in (name, bare):
        if fit_name(text, box) == text:
            write_name(ink, text, box, size, colour, align)
            return
        if holds_name(box, text):
            ink.text(text, box, SMALLEST_TEXT, colour, align, bold=True)
            return
    first, *others = bare.split() or [name]
    # A person goes by the first name, however short: Hai of Noirwood is Hai.
    short = first if others[:1] == ["of"] else fit_name(name, box, _LEAD_INS) or first
    write_name(ink, short, box, size, colour, align)


class CardFace(Face, frozen=True):
    """The smaller the box, the less is shown: first the kind goes, then the picture."""

    card: Component
    look: Look
    spent: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        if scans.paint(ink, self.card, box):
            return
        paint_stock(ink, box, self.look.colour, 5 if box.h < 140 else 9)
        if box.h >= 128 and box.w >= 96:
            self._in_full(ink, box)
        else:
            self._in_small(ink, box)

    def _in_full(self, ink: Ink, box: Box) -> None:
        look, unit = self.look, min(box.w / 120, box.h / 160)
        banner, rest = box.inset(4 * unit).cut_top(max(24, 25 * unit), 1)
        self._banner(ink, banner, 13 * unit, 20 * unit)
        text = ". ".join(look.text)
        share = next(
            (s for s in (0.4, 0.5, 0.6) if TEXT.fits(text, Box(0, 0, rest.w - 8, rest.h * s - 8))),
            0.7,
        )
        sheet, rest = rest.cut_bottom(rest.h * share)
        kind, portrait = rest.cut_bottom(max(16, 15 * unit))
        paint_portrait(ink, self.card, portrait, look.colour)
        sign, kinds = look.sign and icon(look.sign), (look.kind, look.kind.split()[0])
        label = TEXT.first_fitting(kind, *(row(sign, words) for words in kinds), bold=True)
        label = EXHAUSTED if self.spent else label
        TEXT.write(ink, label, kind, 10 * unit, CREAM, bold=True)
        if look.timing in ("fast", "reaction"):
            tag = Box(portrait.x + 2, portrait.y + 2, max(15, 16 * unit), max(15, 16 * unit))
            SYMBOLS[look.timing].paint(ink, tag)
        ink.plate(sheet, PARCHMENT, 4)
        self._paragraphs(ink, sheet.inset(4, 2), 13 * unit)

    def _paragraphs(self, ink: Ink, box: Box, size: float) -> None:
        text = self.look.text
        lengths = [TEXT.width(paragraph) + 64 for paragraph in text]
        first, second = box.cut_top(box.h * lengths[0] / sum(lengths))
        if len(text) == 2 and TEXT.fits(text[0], first) and TEXT.fits(text[1], second):
            TEXT.write(ink, text[0], first, size, SEPIA)
            ink.line(box.x + 8, first.bottom, box.right - 8, first.bottom, "#40402010")
            TEXT.write(ink, text[1], second, size, SEPIA)
        else:
            TEXT.write(ink, ". ".join(text), box, size, SEPIA)

    def _banner(self, ink: Ink, banner: Box, size: float, pip: float) -> None:
        if self.look.price is not None:
            coin, banner = banner.cut_right(pip, 1)
            paint_price(ink, "gold", self.look.price, coin.centred(pip))
        paint_title(ink, self.card.name, banner, size, CREAM)

    def _in_small(self, ink: Ink, box: Box) -> None:
        look, inside = self.look, box.inset(2, 1.5)
        words = "Fast: " * (look.timing == "fast") + ". ".join(look.text)
        if isinstance(self.card, Mask):
            bare = ". ".join(part.partition(": ")[2] for part in look.text)
            sheet = _parts(inside)[1]
            forms = (words, bare, bare.replace(": pay ", ": "))
            words = next((form for form in forms if TEXT.fits(form, sheet.inset(1.5, 0))), bare)
        sign = SYMBOLS[look.sign].icon if isinstance(self.card, Supporter) else ""
        price = None if look.price is None else ("gold", look.price)
        words = EXHAUSTED if self.spent else words
        paint_small(ink, self.card, look.colour, words, inside, sign, price)


def _parts(inside: Box) -> tuple[Box, Box]:
    """A small card's banner, of one line, and the rest."""
    return inside.cut_top(min(20, max(12, (inside.h + 3) * 0.22)), 0.5)


def paint_small(
    ink: Ink,
    card: Component,
    colour: str,
    text: str,
    inside: Box,
    sign: str,
    price: tuple[str, int] | None,
) -> None:
    """A long name takes a second line, and then the place of the sign, which goes behind text."""
    banner, body = _parts(inside)
    size, pip, side = banner.h * 0.72, max(15, banner.h - 3), max(11, banner.h - 2)
    left, right = (side + 1) * bool(sign), (pip + 1) * bool(price)
    watermark = ""
    if not holds_name(banner.cut_left(left + right)[1], card.name):
        tall, rest = inside.cut_top(_TWO_LINES, 0.5)
        if TEXT.fits(text, rest.inset(1.5, 0)):
            banner, body = tall, rest
        if not holds_name(banner.cut_left(left + right)[1], card.name):
            banner, watermark, sign = banner.inset(-1.8, 0), sign, ""
    if price:
        coin, banner = banner.cut_right(pip, 1)
        paint_price(ink, *price, coin.centred(pip))
    if sign:
        mark, banner = banner.cut_left(side, 1)
        ink.icon(sign, mark.centred(side), CREAM)
    paint_title(ink, card.name, banner, size, CREAM)
    _paint_sheet(ink, card, colour, text, body, watermark)


def _paint_sheet(
    ink: Ink, card: Component, colour: str, text: str, box: Box, watermark: str
) -> None:
    """What a small card does, with its picture in whatever room the words leave."""
    above = [box.cut_top(box.h * share, 1) for share in (0.5, 0.38)]
    beside = [box.cut_left(min(box.h, box.w * share), 1) for share in (0.34, 0.22)]
    for portrait, sheet in above + beside if box.h > box.w * 0.55 else beside:
        if min(portrait.w, portrait.h) >= 18 and TEXT.fits(text, sheet.inset(2, 0)):
            paint_portrait(ink, card, portrait, colour)
            box = sheet
            break
    ink.plate(box, PARCHMENT, 3)
    if watermark:
        ink.icon(watermark, box.centred(max(11, min(box.w, box.h) - 2)), faded(colour, 0.26))
    TEXT.write(ink, text, box.inset(1.5, 0), min(13, box.h * 0.6), SEPIA)


class TokenFace(Face, frozen=True):
    """A card too small for words: its colour and its emblem."""

    card: Component
    colour: str

    def paint(self, ink: Ink, box: Box) -> None:
        fill = (lighter(self.colour, 0.1), darker(self.colour, 0.3))
        ink.plate(box, fill, 3, lighter(self.colour, 0.4), 0.8)
        ink.emblem(self.card, box.centred(max(11, min(box.w, box.h) - 3)), CREAM)


class BackFace(Face, frozen=True):
    """A card face down, or a pile of them."""

    icon: str
    text: str = ""
    pile: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        for depth in (3, 1.5) if self.pile else ():
            ink.plate(box.moved(depth * 0.6, depth), darker(BURGUNDY, 0.5), 5, darker(GILT, 0.5))
        paint_stock(ink, box, BURGUNDY)
        ink.plate(box.inset(2.5), "", 3, faded(GILT, 0.5), 0.8)
        face = box.inset(4)
        if self.text and box.w > box.h * 1.6:
            face, words = face.cut_left(face.h, 1)
            write_name(ink, self.text, words.inset(0, -2), 13, CREAM)
        elif self.text:
            words, face = face.cut_bottom(min(26, face.h * 0.5))
            write_name(ink, self.text, words, 13, CREAM)
        ink.icon(self.icon, face.centred(max(11, min(face.w, face.h) * 0.85)), GILT)
