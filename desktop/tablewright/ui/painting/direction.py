"""Keeps an English sentence in order round a name in Hebrew, Arabic or the like."""

import re

# The Unicode blocks of the scripts that run from right to left.
_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# Slow to compile and seldom needed, so left to the cache in `re`.
_RUN = f"[{_LETTERS}]+(?:[ '\"\\-\u200c\u200d]+[{_LETTERS}]+)*"
_OTHER_LETTER = f"[^\\W\\d_{_LETTERS}]"
# Embeddings, overrides and isolates: one left open in a name would turn all that follows it.
_CONTROLS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_LEFT_TO_RIGHT, _ISOLATE, _END = "\u200e", "\u2067", "\u2069"


def runs_leftward(text: str) -> bool:
    """Whether any of it is written from right to left."""
    if text.isascii():
        return False
    # The quick look first, so that our own dashes and dots compile no pattern.
    return any(map(_may_run_leftward, text)) and bool(re.search(_RUN, text))


def _may_run_leftward(character: str) -> bool:
    return "\u0590" <= character <= "\u08ff" or character >= "\ufb1d"


def unmarked(text: str) -> str:
    return text if text.isascii() else _CONTROLS.sub("", text)


def in_order(text: str) -> str:
    """The text for showing: each right-to-left stretch is isolated. Other text stays as it is."""
    text = unmarked(text)
    if not runs_leftward(text):
        return text
    if not re.search(_OTHER_LETTER, text):
        return f"{_LEFT_TO_RIGHT}{_ISOLATE}{text}{_END}"
    return _LEFT_TO_RIGHT + re.sub(_RUN, f"{_ISOLATE}\\g<0>{_END}", text)
