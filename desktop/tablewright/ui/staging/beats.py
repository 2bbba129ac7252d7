"""The vocabulary that boards put their events into. The package's docstring explains it."""

from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import Any

from msgspec import Struct

from tablewright.ui.sound.names import Sound
from tablewright.ui.table.board import Picture, Sprite

# The key of an area where another seat's turn plays out, with that seat's desk panel in the same
# box. The seat's cards, captions and banners keep to it.
SIDE_TABLE = "side-table"


class Beat(Struct, frozen=True, kw_only=True):
    caption: str = ""
    seat: int | None = None
    sound: Sound | None = "tap"
    # Plays over the table as it was before the move.
    before: bool = False
    # What to lay out in place of the old `view.table`, from this beat until the new view.
    table: Any = None
    # Spots that stay marked, beside those where the beat lands.
    marks: tuple[str, ...] = ()


class Say(Beat, frozen=True, kw_only=True):
    """The caption alone."""


class Show(Beat, frozen=True):
    """A card rises from `source`, and is held up to be read."""

    picture: Picture
    source: str = ""


class Flight(Struct, frozen=True):
    """The sprite at `counter` keeps its old face until this lands, and then shows `change`."""

    picture: Picture
    source: str
    target: str
    counter: str = ""
    change: int = 0


class Fly(Beat, frozen=True):
    flights: tuple[Flight, ...]


class Pulse(Beat, frozen=True):
    """`passing` is for spots where nothing is left to see, which do not stay marked."""

    spots: tuple[str, ...]
    strike: bool = False
    passing: bool = False


class Moment(Beat, frozen=True):
    """`spots` are ringed. `grim` is for a loss, and `brief` for what needs no reading."""

    title: str
    pictures: tuple[Picture, ...] = ()
    spots: tuple[str, ...] = ()
    grim: bool = False
    brief: bool = False


def find(spot: str, *layouts: Sequence[Sprite]) -> Sprite | None:
    """The sprite that a spot means, in the first layout that has it. Opened panels do not count."""
    for word in spot.split():
        for sprites in layouts:
            if "*" in word:
                found = _top(s for s in reversed(sprites) if fnmatchcase(s.key, word))
            else:
                found = _top(s for s in reversed(sprites) if s.key == word) or _top(
                    s
                    for s in reversed(sprites)
                    if word == s.kin or (word in s.name and word in s.name.split())
                )
            if found:
                return found
    return None


def _top(sprites: Iterable[Sprite]) -> Sprite | None:
    return next((sprite for sprite in sprites if not sprite.key.startswith("opened-")), None)
