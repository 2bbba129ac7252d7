"""The bundled icons, by name."""

import mmap
from collections.abc import KeysView
from functools import cache

import msgspec

from tablewright.engine.files.bundled import bundled


def icon_names() -> KeysView[str]:
    return _icons().keys()


def icon_svg(name: str, colour: str) -> str:
    body = msgspec.json.decode(_icons()[name], type=str).replace("currentColor", colour)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{body}</svg>'


@cache
def _icons() -> dict[str, msgspec.Raw]:
    """The file is 6 MB, so it is mapped, and a drawing is decoded only when it is wanted."""
    with bundled("resources/icons/game-icons.json").open("rb") as file:
        text = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return msgspec.json.decode(text, type=dict[str, msgspec.Raw])
