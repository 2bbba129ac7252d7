"""Sets words and symbols in lines, as large as a box allows, and fits names."""

import math
import re
from functools import lru_cache

from msgspec import Struct, structs
from PySide6.QtGui import QColor

from tablewright.engine.icon_text import Icon, parts_of
from tablewright.engine.memo import for_one_game
from tablewright.ui.painting.direction import runs_leftward
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import SMALLEST_TEXT, Align, Ink, text_width
from tablewright.ui.painting.symbols import SMALLEST_SYMBOL, Symbols

Parts = tuple[Icon | str, ...]
# A string is read as icon text. The strings among Parts are not, so a name goes in Parts.
Text = str | Parts


class _Size(Struct, frozen=True):
    """The height of words and of symbols, and the width of a space beside a symbol."""

    words: int
    symbol: float
    gap: float


# What a line that may not wrap falls back on, when its words can get no smaller.
_SQUEEZED = tuple(_Size(SMALLEST_TEXT, *step) for step in ((15, 2), (14, 2), (13, 1), (13, 0)))


# An icon or a word, and where it lies from the start of its line and the top of the text.
_Run = tuple[Icon | str, Box]


class _Setting(Struct, frozen=True):
    size: _Size
    lines: list[list[_Run]]
    w: float
    h: float


class Typesetter:
    """Sets one game's icon text. Its symbols are `scale` times as high as its words."""

    def __init__(self, symbols: Symbols, scale: float = 1.3, wrap: bool = True) -> None:
        self._symbols, self._scale, self._wrap = symbols, scale, wrap
        self._fitted = for_one_game(lru_cache(maxsize=2048)(self._fit))

    def fits(self, text: Text, box: Box, bold: bool = False) -> bool:
        return self._fitted(text, box.w, box.h, SMALLEST_TEXT, bold) is not None

    def first_fitting(self, box: Box, *choices: Text, bold: bool = False) -> Text:
        """The first of these that fits, or nothing."""
        return next((text for text in choices if text and self.fits(text, box, bold)), ())

    def width(self, text: Text, size: int = SMALLEST_TEXT, bold: bool = False) -> float:
        """Of the text on one line."""
        setting = self._fitted(text, math.inf, math.inf, size, bold)
        return setting.w if setting else 0

    def write(
        self,
        ink: Ink,
        text: Text,
        box: Box,
        largest: float,
        colour: str,
        align: Align = "centre",
        bold: bool = False,
    ) -> bool:
        """Whether it all fitted. If not, it ends in `…` after a whole word, and the Ink is told."""
        whole = self._fitted(text, box.w, box.h, round(largest), bold)
        if whole is None:
            ink.cut_short.append("".join(map(str, text)))
        setting = whole or self._cut(text, box, bold)
        top, size = box.cy - setting.h / 2, setting.size
        for line in setting.lines:
            left = (
                box.x + (box.w - line[-1][1].right) * {"left": 0, "centre": 0.5, "right": 1}[align]
            )
            for at, (part, spot) in enumerate(line):
                if isinstance(part, str):
                    ink.text(part, spot.moved(left, top), size.words, colour, "left", bold)
                    continue
                held = self._symbols[part.name].holds([part for part, _ in line[at + 1 :]])
                under = spot.cut_left(line[at + held][1].right - spot.x)[0]
                self._paint_icon(ink, part, under.moved(left, top), size, colour)
        return whole is not None

    def _paint_icon(self, ink: Ink, icon: Icon, spot: Box, size: _Size, colour: str) -> None:
        symbol = self._symbols[icon.name]
        if not symbol.shape and QColor(colour).lightnessF() > 0.5:
            # A bare icon's own colour is for paper, and light words mean a dark ground.
            symbol = structs.replace(symbol, ink=colour)
        if width := self._figure_width(icon, size):
            before = symbol.figure == "before"
            figure, spot = spot.cut_left(width) if before else spot.cut_right(width)
            side: Align = "left" if before else "right"
            ink.text(icon.text, figure, size.words + 2 * before, colour, side, bold=True)
        elif icon.text:
            symbol = symbol.showing(icon.text)
        symbol.paint(ink, spot)

    def _figure_width(self, icon: Icon, size: _Size) -> float:
        figure = self._symbols[icon.name].figure
        if figure == "on" or not icon.text:
            return 0
        return text_width(icon.text, size.words + 2 * (figure == "before"), True) + 1.5

    def _size(self, words: int) -> _Size:
        return _Size(words, max(SMALLEST_SYMBOL, words * self._scale), words * 0.24)

    def _fit(self, text: Text, w: float, h: float, largest: int, bold: bool) -> _Setting | None:
        """The largest legible setting that fits; a little smaller if that saves a line."""
        sizes = map(self._size, range(max(largest, SMALLEST_TEXT), SMALLEST_TEXT - 1, -1))
        words, best = _words(text), None
        for size in sizes if self._wrap else (*sizes, *_SQUEEZED):
            if best and (len(best.lines) < 2 or size.words < max(12, best.size.words - 4)):
                break
            setting = self._break(words, size, w if self._wrap else math.inf, bold)
            inside = setting.h <= h + 1 and setting.w <= w + 0.5
            if inside and (best is None or len(setting.lines) == 1):
                best = setting
        return best

    def _break(self, words: list[Parts], size: _Size, width: float, bold: bool) -> _Setting:
        lines: list[list[_Run]] = []
        for word in words:
            widths = [
                text_width(part, size.words, bold)
                if isinstance(part, str)
                else self._figure_width(part, size) + size.symbol * self._symbols[part.name].aspect
                for part in word
            ]
            x = 0.0
            if lines:
                last, spot = lines[-1][-1]
                plain = isinstance(last, str) and isinstance(word[0], str)
                x = spot.right + (size.words * 0.24 if plain else size.gap)
            if not lines or x + sum(widths) > width:
                lines.append([])
                x = 0
            for part, w in zip(word, widths, strict=True):
                lines[-1].append((part, Box(x, 0, w, 0)))
                x += w
        return _stacked(lines, size)

    def _cut(self, text: Text, box: Box, bold: bool) -> _Setting:
        words = _words(text)
        while words:
            words.pop()
            kept = tuple(part for word in words for part in (" ", *word))
            if setting := self._fitted((*kept, "…"), box.w, box.h, SMALLEST_TEXT, bold):
                return setting
        return _stacked([], self._size(SMALLEST_TEXT))


def _words(text: Text) -> list[Parts]:
    """The stretches between spaces, which are never broken."""
    words: list[list[Icon | str]] = [[]]
    for part in parts_of(text) if isinstance(text, str) else text:
        first, *others = part.split(" ") if isinstance(part, str) else (part,)
        words[-1] += [first] if first else []
        words += [[other] if other else [] for other in others]
    return [tuple(word) for word in words if word]


def _stacked(lines: list[list[_Run]], size: _Size) -> _Setting:
    y = 0.0
    for line in lines:
        h = size.symbol if any(isinstance(part, Icon) for part, _ in line) else size.words * 1.04
        line[:] = [(part, Box(spot.x, y, spot.w, h)) for part, spot in line]
        y += h
    return _Setting(size, lines, max((line[-1][1].right for line in lines), default=0), y)


_NAMES = Typesetter({})


def fit_name(name: str, box: Box, lead_in: str = "") -> str:
    """As many whole words of a name as fit, or "".

    It is tried whole, without what the pattern `lead_in` matches at its start, and word by word.
    """
    bare = re.sub(f"^({lead_in})", "", name)
    words = [word.strip(",") for word in bare.split() if len(word) > 3 or word == bare]
    choices = (name, bare, *words)
    return next((text for text in choices if _NAMES.fits((text,), box, bold=True)), "")


def write_name(
    ink: Ink, name: str, box: Box, largest: float, colour: str, align: Align = "centre"
) -> bool:
    """In bold and as typed. Whether it fitted; if not, it ends in `…` on one line."""
    if runs_leftward(name):
        # The typesetter lays words from left to right.
        cut = len(ink.cut_short)
        ink.text(name, box, min(largest, box.h), colour, align, bold=True)
        return len(ink.cut_short) == cut
    if _NAMES.fits((name,), box, bold=True):
        return _NAMES.write(ink, (name,), box, largest, colour, align, bold=True)
    losses = len(ink.cut_short)
    ink.text(name, box, SMALLEST_TEXT, colour, align, bold=True)
    return len(ink.cut_short) == losses
