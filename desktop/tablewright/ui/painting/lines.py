"""Breaks plain text into lines that fit a box, between words only."""

import math
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

from tablewright.engine.memo import for_one_game
from tablewright.ui.painting import assets

SMALLEST_TEXT = 11
# The share of its width that a line may be narrowed to: as a rule, and to save a lone word.
_NARROWED, _NARROWEST = 0.86, 0.6


class Lines(Struct, frozen=True):
    """Each line with its natural width. `whole` is false if any text was left out or crushed."""

    font: QFont
    pitch: float
    lines: tuple[tuple[str, float], ...]
    whole: bool = True


@for_one_game
@lru_cache(maxsize=4096)
def fit_lines(
    text: str, w: float, h: float, largest: int, bold: bool, family: str, wrap: bool
) -> Lines:
    """As large as fits, down to 11 units; then narrowed a little; then ended with `…`."""
    for size in range(largest, min(largest, SMALLEST_TEXT) - 1, -1):
        font = assets.font(size, bold, family)
        if _fits(setting := break_lines(text, font, w + 1 if wrap else math.inf), w + 1, h):
            return setting
    room = max(w, 1) / _NARROWED
    words, measure = text.split(" "), room if wrap else math.inf
    for kept in range(len(words), 0, -1):
        whole = kept == len(words)
        setting = break_lines(" ".join(words[:kept]) + "…" * (not whole), font, measure)
        if _fits(setting, room, h):
            return Lines(font, setting.pitch, setting.lines, whole)
    metrics = QFontMetricsF(font)
    word = words[0].partition("\n")[0]
    word += "…" * (word != text)
    last = metrics.elidedText(word, Qt.TextElideMode.ElideRight, w / _NARROWEST)
    return Lines(font, setting.pitch, ((last, metrics.horizontalAdvance(last)),), False)


def break_lines(text: str, font: QFont, width: float) -> Lines:
    metrics, lines = QFontMetricsF(font), []
    for paragraph in text.split("\n"):
        natural = metrics.horizontalAdvance(paragraph)
        if natural <= width:
            lines.append((paragraph, natural))
        else:
            parts = _wrapped(paragraph, font, width)
            lines += [(part, metrics.horizontalAdvance(part)) for part in parts]
    return Lines(font, metrics.height(), tuple(lines))


def _fits(setting: Lines, w: float, h: float) -> bool:
    count = len(setting.lines)
    tall = count > 1 and count * setting.pitch > h + 2
    return not tall and all(width <= w + 0.01 for _, width in setting.lines)


def _wrapped(paragraph: str, font: QFont, width: float) -> list[str]:
    layout, option = QTextLayout(paragraph, font), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WordWrap)
    layout.setTextOption(option)
    # Qt counts in UTF-16 units.
    units, parts = paragraph.encode("utf-16-le", "replace"), []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start, end = line.textStart(), line.textStart() + line.textLength()
        parts.append(units[2 * start : 2 * end].decode("utf-16-le").rstrip())
    layout.endLayout()
    return parts
