"""A Spell book: a cover in its department's colour, and a page for each level."""

from tablewright.games.argent.card_text import titled
from tablewright.games.argent.components import Book, Level
from tablewright.ui.boards.argent.faces.cards import paint_portrait, paint_stock, short_name
from tablewright.ui.boards.argent.symbols import (
    BRIGHT_GILT,
    CREAM,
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
from tablewright.ui.painting.ink import Ink, darker, lighter

_STARTER = "#7d6240"
# Below this height a book is shown closed.
OPEN_HEIGHT = 92


def colour_of(book: Book) -> str:
    return SYMBOLS[book.department].fill if book.department else _STARTER


def pages_of(book: Book, box: Box) -> tuple[Box, list[Box]]:
    """The cover's strip and each level's page. A lone level leaves the cover more room."""
    inside = box.inset(3, 2.5)
    tall = box.h > box.w * 1.1 and box.h > 200
    share = 0.16 if not tall else 0.3
    if len(book.levels) == 1:
        share = 0.42 if box.h < 180 else 0.58
    cover, body = inside.cut_top(max(16, inside.h * share), 1)
    return cover, body.rows(len(book.levels), 1.5)


class BookFace(Face, frozen=True):
    """`costs` are in Mana, level by level. Levels past `unlocked` are greyed."""

    book: Book
    costs: tuple[int, ...]
    unlocked: int = 3

    def paint(self, ink: Ink, box: Box) -> None:
        # On the table the pages are clicked, so there the scan gives only the picture.
        if box.h >= 200 and self.unlocked == 3 and scans.paint(ink, self.book, box):
            return
        paint_stock(ink, box, colour_of(self.book))
        if self.book.kind == "legendary":
            ink.plate(box, "", 5, BRIGHT_GILT, 1.6)
        if box.h < OPEN_HEIGHT:
            self._closed(ink, box.inset(2))
            return
        cover, pages = pages_of(self.book, box)
        self._cover(ink, cover)
        for at, (level, page) in enumerate(zip(self.book.levels, pages, strict=True)):
            _paint_page(ink, level, self.costs[at], page, at < self.unlocked)

    def _closed(self, ink: Ink, box: Box) -> None:
        portrait, rest = box.cut_left(min(box.h, box.w * 0.27), 3)
        paint_portrait(ink, self.book, portrait, colour_of(self.book))
        if box.h >= 54:
            page, rest = rest.cut_bottom(box.h * 0.52, 1)
            _paint_page(ink, self.book.levels[0], self.costs[0], page, True)
        elif self.book.department:
            sign, rest = rest.cut_right(15, 1)
            SYMBOLS[self.book.department].paint(ink, sign)
        write_name(ink, short_name(self.book.name, rest), rest, 13, CREAM, "left")

    def _cover(self, ink: Ink, cover: Box) -> None:
        book = self.book
        if cover.h > 34:
            cover, portrait = cover.cut_top(max(15, min(34, cover.h * 0.34)), 1)
            paint_portrait(ink, book, portrait, colour_of(book))
        if book.department:
            sign, cover = cover.cut_left(max(15, min(22, cover.h - 2)), 2)
            SYMBOLS[book.department].paint(ink, sign)
        title = short_name(book.name if book.department else "Starter Spell", cover)
        if not fit_name(title, cover):
            title = titled(book.department or "")
        write_name(ink, title, cover, min(16, cover.h * 0.72), CREAM)


def _paint_page(ink: Ink, level: Level, cost: int, page: Box, unlocked: bool) -> None:
    ink.plate(page, PARCHMENT if unlocked else ("#a0181820", "#b0101016"), 3)
    colour = SEPIA if unlocked else "#b9b4ad"
    size = max(15, min(22, page.h * 0.5))
    pip, words = page.inset(2, 0).cut_left(size, 2)
    pip = pip.centred(size)
    if level.timing != "action":
        stacked = page.h >= 2 * size + 1
        tag, rest = words.cut_right(15)
        if stacked or words.w < 76:
            tag, pip = pip.moved(0, page.h * 0.22), pip.moved(0, -page.h * 0.2)
        else:
            words = rest
        SYMBOLS[level.timing].paint(ink, tag.centred(15))
    paint_price(ink, "mana", cost, pip)
    text = level.wording().icon_text
    words = words.centred(words.w, min(words.h, 84))
    heading, effect = words.cut_top(max(11.5, min(18, page.h * 0.33)))
    if TEXT.fits(text, effect) and TEXT.fits((level.name,), heading, True):
        write_name(ink, level.name, heading.moved(0, 1), heading.h * 0.9, colour, "left")
        TEXT.write(ink, text, effect, min(14, page.h * 0.3), colour, "left")
    else:
        write_name(ink, short_name(level.name, words), words, 13, colour, "left")


class SpineFace(Face, frozen=True):
    """A book in small: its department, and a pip for each unlocked level."""

    book: Book
    unlocked: int

    def paint(self, ink: Ink, box: Box) -> None:
        colour = colour_of(self.book)
        ink.plate(box, (colour, darker(colour, 0.35)), 2.5, lighter(colour, 0.4), 0.8)
        pips, cover = box.inset(1.5).cut_bottom(4, 1)
        icon = SYMBOLS[self.book.department].icon if self.book.department else "spell-book"
        ink.icon(icon, cover.centred(max(11, min(cover.w, cover.h))), CREAM)
        for at, pip in enumerate(pips.columns(len(self.book.levels), 1)):
            ink.plate(pip, CREAM if at < self.unlocked else "#70000000", 1)
