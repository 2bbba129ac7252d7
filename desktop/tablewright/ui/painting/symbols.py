"""The small symbols that stand for a game's goods and keywords, and how one is painted."""

from collections.abc import Mapping, Sequence
from typing import Literal, Self

from msgspec import structs

from tablewright.engine.icon_text import Icon
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import SMALLEST_TEXT, Ink, darker, lighter

Figure = Literal["before", "on", "after"]
WHITE = "#ffffff"
# The least size at which a symbol's icon or figure is still 11 units high.
SMALLEST_SYMBOL = 15
# How far below the middle of its box a shape has the most room, as a share of its height.
_BELLIES = {"drop": 0.09, "shield": -0.07}


class Symbol(Face, frozen=True):
    """A shape in a colour, with an icon on it, or `text` in place of the icon.

    `shape` is one of `ink.outline`, or `card`, or "" for a bare icon. A board subclasses this
    for its own defaults, and for a symbol that is painted in a way of its own.
    """

    shape: str = ""
    fill: str = ""
    icon: str = ""
    ink: str = WHITE
    text: str = ""
    edge: str = ""
    # If given, the shape is a rim of this colour round a disc of `fill`, as on a seal.
    rim: str = ""
    shadow: bool = False
    # Where the 2 of `{gold:2}` stands in a line, and the symbol's width there to its height.
    figure: Figure = "before"
    aspect: float = 1
    # The size of the icon and of the text, as shares of the symbol's.
    icon_share: float = 0.68
    text_share: float = 0.74

    def showing(self, text: object) -> Self:
        return structs.replace(self, text=str(text))

    def holds(self, following: Sequence[Icon | str]) -> int:
        """How many of the icons and words after it in a line lie on it, as on a tray."""
        return 0

    def paint(self, ink: Ink, box: Box) -> None:
        side = min(box.w / self.aspect, box.h)
        box = box.centred(side * self.aspect, side)
        if self.shape:
            self.paint_ground(ink, box)
        middle = box.moved(0, side * _BELLIES.get(self.shape, 0))
        if self.text:
            size = max(SMALLEST_TEXT, side * self.text_share * (0.86 if self.text[1:] else 1))
            relief = darker(self.fill, 0.6) if self.ink == WHITE else ""
            ink.text(self.text, middle.inset(-4), size, self.ink, bold=True, relief=relief)
        else:
            self.paint_icon(ink, middle)

    def paint_ground(self, ink: Ink, box: Box) -> None:
        colour = self.rim or self.fill
        fill = (lighter(colour, 0.26), colour, darker(colour, 0.18))
        edge, line = self.edge or darker(colour, 0.6), max(0.8, box.w / (40 if self.rim else 22))
        if self.shadow:
            ink.shape(self.shape, box.moved(0.3, 0.9), "#70000000")
        if self.shape == "card":
            ink.plate(box.centred(min(box.w, box.h * 0.88), box.h), fill, box.h / 7, edge, line)
        else:
            ink.shape(self.shape, box, fill, edge, line)
        if self.rim:
            ink.shape("circle", box.inset(box.w * 0.14), (self.fill, darker(self.fill, 0.3)))

    def paint_icon(self, ink: Ink, box: Box) -> None:
        side = box.w * (self.icon_share if self.shape else 1)
        ink.icon(self.icon, box.centred(max(SMALLEST_TEXT, side)), self.ink)


# A game's symbols, by the names that its icon text calls them.
Symbols = Mapping[str, Symbol]


def paint_rows(ink: Ink, symbols: Sequence[Symbol], box: Box, largest: float) -> None:
    """From the lower left, in as few rows as will do. They overlap before they get too small."""
    size = largest

    def across(size: float) -> int:
        return max(1, int((box.w + 1) // size))

    while size > SMALLEST_SYMBOL and -(-len(symbols) // across(size + 0.5)) * size > box.h:
        size = max(SMALLEST_SYMBOL, size - 1)
    each = across(size + 0.5 if size > SMALLEST_SYMBOL else size)
    rows = [symbols[start : start + each] for start in range(0, len(symbols), each)]
    pitch = min(size, (box.h - size) / max(1, len(rows) - 1))
    for index, row in enumerate(rows):
        line = Box(box.x, box.bottom - size - (len(rows) - 1 - index) * pitch, box.w, size)
        for symbol, place in zip(row, line.spread(len(row), size, size, 0.5), strict=True):
            symbol.paint(ink, place)
