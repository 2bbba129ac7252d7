"""The bundled icons, by name. Their file is 6 MB, with one icon to a line in order of name."""

from bisect import bisect_left
from collections.abc import KeysView
from functools import cache

import msgspec

from tablewright.engine.files.bundled import bundled

_FILE = "resources/icons/game-icons.json"


@cache
def icon_names() -> KeysView[str]:
    with bundled(_FILE).open("rb") as file:
        return dict.fromkeys(_name(line) for line in file if line.startswith(b'"')).keys()


def icon_svg(name: str, colour: str) -> str:
    body = _body(name).replace("currentColor", colour)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{body}</svg>'


def _body(name: str) -> str:
    """Found by halving, which spares the launch the time and the table the memory of the rest."""
    path = bundled(_FILE)
    with path.open("rb") as file:

        def line_after(offset: int) -> bytes:
            file.seek(offset)
            file.readline()
            return file.readline()

        offsets = range(path.stat().st_size)
        line = line_after(bisect_left(offsets, name, key=lambda at: _name(line_after(at))))
    if _name(line) != name:
        raise KeyError(name)
    return msgspec.json.decode(line.partition(b":")[2].rstrip(b",\r\n"), type=str)


def _name(line: bytes) -> str:
    """The end of the file sorts after every name."""
    return line[1 : line.index(b'"', 1)].decode() if line.startswith(b'"') else "~"
