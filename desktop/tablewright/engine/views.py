"""What a seat may know: views, log events and the result."""

from typing import Any

from msgspec import Struct

from tablewright.engine.moves import Move
from tablewright.engine.seats import Seat
from tablewright.engine.steps import Secrecy

# A viewer is a seat, None for a spectator, or EVERYTHING for the replay of a finished game.
EVERYTHING = -1


def knows(viewer: int | None, seat: int) -> bool:
    """Whether the viewer may see that seat's secrets."""
    return viewer in (seat, EVERYTHING)


class Event(Struct, frozen=True, gc=False, omit_defaults=True):
    """One line of the log. Seat `to` reads `secret` in place of `text`; either may be empty.

    `cue` tells the table how to show it: `heading` starts a round, and `notice` is announced on
    the felt. `reveals` marks that something hidden came to light, which ends free undo.
    """

    text: str
    cue: str = ""
    reveals: bool = False
    secret: str = ""
    to: int | None = None

    def read_by(self, viewer: int | None) -> str:
        return self.secret if self.to is not None and knows(viewer, self.to) else self.text


class Result(Struct, frozen=True):
    """`scores`, `places` (1 is first) and each category are by seat; `winners` lists seats."""

    scores: list[int]
    winners: list[int]
    places: list[int]
    categories: dict[str, list[int]]
    tie_break: str = ""


def places_by(keys: list[tuple[int, ...]]) -> list[int]:
    """Each seat's place, given what ranks it: highest first, and equal keys share a place."""
    return [1 + sum(other > key for other in keys) for key in keys]


class View(Struct, frozen=True):
    """All that the interface gets. `table` is the game's own zones, pieces and counters."""

    game: str
    seat: int | None
    seats: tuple[Seat, ...]
    stage: str
    to_move: int | None
    prompt: str
    moves: tuple[Move, ...]
    labels: tuple[str, ...]
    secrecy: Secrecy
    midway: bool
    table: Any
    result: Result | None
