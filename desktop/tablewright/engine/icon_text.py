"""Text with icons in it, as card faces show effects: `{gold:2} per {mark}`."""

import re
from functools import cache

from msgspec import Struct

_ICON = re.compile(r"\{([a-z0-9+-]+)(?::([^{}]*))?\}")


class Icon(Struct, frozen=True):
    """A symbol of the game, with the figure or letter that stands on it, if any."""

    name: str
    text: str = ""


def icon(name: str, text: object = "") -> str:
    return f"{{{name}}}" if text == "" else f"{{{name}:{text}}}"


def row(*icon_texts: str) -> str:
    """Those that are not empty, side by side."""
    return " ".join(filter(None, icon_texts))


@cache
def parts_of(icon_text: str) -> tuple[Icon | str, ...]:
    """The icons, and the stretches of words between them, in order."""
    parts: list[Icon | str] = []
    end = 0
    for found in _ICON.finditer(icon_text):
        parts += icon_text[end : found.start()], Icon(found[1], found[2] or "")
        end = found.end()
    return tuple(part for part in (*parts, icon_text[end:]) if part != "")
