"""Sets a wording's words and symbols in lines, as large as a box allows."""

import math
import re
from functools import lru_cache

from msgspec import Struct

from tablewright.games.argent.card_text import Symbol
from tablewright.ui.boards.argent.symbols import SMALLEST_SYMBOL, paint_sign
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import SMALLEST_TEXT, Align, Ink, text_width

Parts = tuple[str | Symbol, ...]
_ARTICLES = re.compile(r"^(Mask of (the )?|The |Book of |On the |Master Book of )")


class Run(Struct, frozen=True):
    part: str | Symbol
    x: float
    w: float


class Line(Struct, frozen=True):
    runs: tuple[Run, ...]
    w: float
    h: float


class Setting(Struct, frozen=True):
    size: int
    lines: tuple[Line, ...]

    @property
    def h(self) -> float:
        return sum(line.h for line in self.lines)


def _sign_size(size: int) -> float:
    return max(SMALLEST_SYMBOL, size * 1.3)


def _figure_width(symbol: Symbol, size: int) -> float:
    return 0 if symbol.count is None else text_width(str(symbol.count), size + 2, True) + 1.5


def _words(parts: Parts) -> list[list[str | Symbol]]:
    """The stretches between spaces, which are never broken."""
    words: list[list[str | Symbol]] = [[]]
    for part in parts:
        if isinstance(part, Symbol):
            words[-1].append(part)
            continue
        first, *others = part.split(" ")
        words[-1] += [first] if first else []
        words += [[other] if other else [] for other in others]
    return [word for word in words if word]


def _break(parts: Parts, size: int, width: float, bold: bool) -> Setting:
    lines: list[list[Run]] = [[]]
    x, space = 0.0, size * 0.24
    for word in _words(parts):
        widths = [
            text_width(part, size, bold)
            if isinstance(part, str)
            else _figure_width(part, size) + _sign_size(size)
            for part in word
        ]
        if lines[-1] and x + sum(widths) > width:
            lines.append([])
            x = 0
        for part, w in zip(word, widths, strict=True):
            lines[-1].append(Run(part, x, w))
            x += w
        x += space
    return Setting(size, tuple(_line(runs, size) for runs in lines if runs))


def _line(runs: list[Run], size: int) -> Line:
    signs = any(isinstance(run.part, Symbol) for run in runs)
    return Line(tuple(runs), runs[-1].x + runs[-1].w, _sign_size(size) if signs else size * 1.04)


@lru_cache(maxsize=2048)
def fitted(parts: Parts, w: float, h: float, largest: int, bold: bool = False) -> Setting | None:
    """The largest legible setting that fits, if any does; a little smaller if that saves a line."""
    sizes = range(max(largest, SMALLEST_TEXT), SMALLEST_TEXT - 1, -1)
    best: Setting | None = None
    for setting in (_break(parts, size, w, bold) for size in sizes):
        if best and (len(best.lines) < 2 or setting.size < max(12, best.size - 4)):
            break
        inside = setting.h <= h + 1 and all(line.w <= w + 0.5 for line in setting.lines)
        if inside and (best is None or len(setting.lines) == 1):
            best = setting
    return best


def fits(parts: Parts, box: Box, bold: bool = False) -> bool:
    return fitted(parts, box.w, box.h, SMALLEST_TEXT, bold) is not None


def write(
    ink: Ink,
    parts: Parts,
    box: Box,
    largest: float,
    colour: str,
    align: Align = "centre",
    bold: bool = False,
) -> None:
    """What cannot fit is cut short after its last whole line, and the Ink is told."""
    setting = fitted(parts, box.w, box.h, round(largest), bold)
    if setting is None:
        ink.cut_short.append("".join(map(str, parts)))
        setting = _cut(parts, box, bold)
    y, size = box.cy - setting.h / 2, setting.size
    for line in setting.lines:
        left = box.x + (box.w - line.w) * {"left": 0, "centre": 0.5, "right": 1}[align]
        for run in line.runs:
            spot = Box(left + run.x, y, run.w, line.h)
            if isinstance(run.part, str):
                ink.text(run.part, spot, size, colour, "left", bold)
                continue
            figure, sign = spot.cut_left(_figure_width(run.part, size))
            if run.part.count is not None:
                ink.text(str(run.part.count), figure, size + 2, colour, "left", True)
            paint_sign(ink, run.part.kind, sign)
        y += line.h


def _cut(parts: Parts, box: Box, bold: bool) -> Setting:
    words = _words(parts)
    while words:
        words.pop()
        kept = tuple(part for word in words for part in (" ", *word))
        if setting := fitted((*kept, "…"), box.w, box.h, SMALLEST_TEXT, bold):
            return setting
    return Setting(SMALLEST_TEXT, ())


def first_fitting(box: Box, *choices: Parts, bold: bool = False) -> Parts:
    """The first of these that fits, or nothing."""
    return next((parts for parts in choices if parts and fits(parts, box, bold)), ())


def first_clause(parts: Parts) -> Parts:
    for at, part in enumerate(parts):
        if isinstance(part, str) and "," in part:
            return (*parts[:at], part.partition(",")[0])
    return parts


@lru_cache(maxsize=256)
def line_width(parts: Parts) -> float:
    """Of one line at the smallest legible size."""
    return sum(line.w for line in _break(parts, SMALLEST_TEXT, math.inf, False).lines)


def short_name(name: str, box: Box) -> Parts:
    """As much of a name as fits in bold: whole, without its lead-in, one word, or a stump."""
    bare = _ARTICLES.sub("", name)
    words = [word.strip(",") for word in bare.split() if len(word) > 3 or word == bare]
    stumps = [f"{word[:length]}." for word in words[:1] for length in range(len(word) - 2, 3, -1)]
    choices = [(text,) for text in (name, bare, *words, *stumps)]
    return first_fitting(box, *choices, bold=True) or (bare,)
