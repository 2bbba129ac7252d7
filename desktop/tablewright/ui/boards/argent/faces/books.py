"""A Spell book: a cover in its department's colour, and a page for each level."""

from tablewright.engine.icon_text import parts_of
from tablewright.games.argent.components import Book, Level
from tablewright.ui.boards.argent.faces.cards import (
    EXHAUSTED,
    holds_name,
    paint_portrait,
    paint_small,
    paint_stock,
    paint_title,
)
from tablewright.ui.boards.argent.faces.short_forms import short_forms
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
from tablewright.ui.painting.icon_text import Text
from tablewright.ui.painting.ink import Ink, darker, lighter

_STARTER = "#7d6240"
# Below this height a book is shown closed.
OPEN_HEIGHT = 100
# The height of a page that shows only its level's name.
_FOLDED = 16


def colour_of(book: Book) -> str:
    return SYMBOLS[book.department].fill if book.department else _STARTER


def pages_of(book: Book, box: Box, unlocked: int = 3) -> tuple[Box, list[Box]]:
    """The cover's strip and each level's page. In a low book, locked levels give up their room."""
    inside = box.inset(3, 2.5)
    tall = box.h > box.w * 1.1 and box.h > 200
    share = 0.14 if not tall else 0.3
    if len(book.levels) == 1:
        share = 0.36 if box.h < 180 else 0.58
    cover, body = inside.cut_top(max(14, inside.h * share), 1)
    locked = max(0, len(book.levels) - unlocked) * (box.h < 150)
    leaves = len(book.levels) - locked
    leaf = (body.h + 1 - locked * _FOLDED) / max(1, leaves)
    return cover, body.rows_by([leaf] * leaves + [_FOLDED] * locked, 1)


class BookFace(Face, frozen=True):
    """`costs` are in Mana, level by level. Levels past `unlocked` are greyed.

    Those past `unfolded` may show only their names.
    """

    book: Book
    costs: tuple[int, ...]
    unlocked: int = 3
    unfolded: int = 3
    exhausted: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        # On the table the pages are clicked, so there the scan gives only the picture.
        if box.h >= 200 and self.unlocked == 3 and scans.paint(ink, self.book, box):
            return
        paint_stock(ink, box, colour_of(self.book))
        if self.book.kind == "legendary":
            ink.plate(box, "", 5, BRIGHT_GILT, 1.6)
        if box.h < OPEN_HEIGHT:
            self._closed(ink, box.inset(2, 1.5))
            return
        cover, pages = pages_of(self.book, box, self.unfolded)
        self._cover(ink, cover)
        for at, (level, page) in enumerate(zip(self.book.levels, pages, strict=True)):
            spent = self.exhausted and at < self.unlocked
            _paint_page(ink, level, self.costs[at], page, at < self.unlocked, spent)

    def _closed(self, ink: Ink, box: Box) -> None:
        """Its name, and the Spell that learning it gives."""
        book, first = self.book, self.book.levels[0]
        sign = SYMBOLS[book.department].icon if book.department else ""
        text = "Fast: " * (first.timing == "fast") + first.wording().icon_text
        paint_small(ink, book, colour_of(book), text, box, sign, ("mana", self.costs[0]))

    def _cover(self, ink: Ink, cover: Box) -> None:
        book = self.book
        if cover.h > 34:
            cover, portrait = cover.cut_top(max(15, min(34, cover.h * 0.34)), 1)
            paint_portrait(ink, book, portrait, colour_of(book))
        if book.department:
            sign, rest = cover.cut_left(max(15, min(22, cover.h - 2)), 2)
            if holds_name(rest.inset(1, 0), book.name):
                cover = rest
            else:
                # The name needs the whole cover, so the sign stands on its edge.
                sign, cover = sign.centred(15).moved(-5, -11), cover.inset(-3, 0)
            SYMBOLS[book.department].paint(ink, sign)
        title = book.name if book.department else "Starter Spell"
        paint_title(ink, title, cover.inset(1, 0), min(16, cover.h * 0.72), CREAM)


def _parts_of_page(level: Level, page: Box) -> tuple[Box, Box | None, Box]:
    """The places of its cost, of its timing if that has a sign, and of its words."""
    size = max(15, min(22, page.h * 0.4, page.w * 0.13))
    pip, words = page.inset(1, 0).cut_left(size, 2)
    pip, tag = pip.centred(size), None
    if level.timing != "action" and page.h >= 26:
        tag, pip = pip.moved(0, size * 0.48), pip.moved(0, -size * 0.46)
    elif level.timing != "action":
        tag, words = words.cut_right(15)
    return pip, tag, words.centred(words.w, min(words.h, 84))


def worded_width(book: Book, height: float, least: int, most: int) -> int:
    """The width, within those limits, at which each of its Spells can say what it does."""

    def says_all(width: int) -> bool:
        pages = zip(book.levels, pages_of(book, Box(0, 0, width, height))[1], strict=True)
        return all(
            _run_in(level.name, level.wording().icon_text, _parts_of_page(level, page)[2])
            for level, page in pages
        )

    return next(filter(says_all, range(least, most, 6)), most)


def _paint_page(ink: Ink, level: Level, cost: int, page: Box, unlocked: bool, spent: bool) -> None:
    ink.plate(page, PARCHMENT if unlocked else ("#a0181820", "#b0101016"), 3)
    colour = SEPIA if unlocked else "#b9b4ad"
    pip, tag, words = _parts_of_page(level, page)
    if tag:
        SYMBOLS[level.timing].paint(ink, tag.centred(15))
    paint_price(ink, "mana", cost, pip)
    text = EXHAUSTED if spent else level.wording().icon_text
    heading, effect = words.cut_top(max(11.5, min(18, page.h * 0.3)))
    if TEXT.fits(text, effect.inset(0, 1)):
        paint_title(ink, level.name, heading.moved(0, 0.5), heading.h * 0.9, colour, "left")
        TEXT.write(ink, text, effect, min(14, page.h * 0.3), colour, "left")
    elif page.h > _FOLDED + 1 and (told := _run_in(level.name, text, words)):
        TEXT.write(ink, told, words, 11, colour, "left")
    else:
        paint_title(ink, level.name, words, 12, colour, "left")


def _run_in(name: str, text: str, box: Box) -> Text:
    """With no line to spare for the name, the effect matters more."""
    return TEXT.first_fitting(box, (f"{name}: ", *parts_of(text)), *short_forms(text))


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
