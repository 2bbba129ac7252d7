"""What a seat may know: views and the result."""

from typing import Any

from msgspec import Struct

from tablewright.engine.events import Event
from tablewright.engine.moves import Move
from tablewright.engine.seats import EVERYTHING, Seat, knows
from tablewright.engine.steps import Secrecy

__all__ = ["EVERYTHING", "Result", "View", "knows", "places_by"]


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
    # What each seat did in its latest turn, which may still be under way.
    latest: tuple[Event, ...] = ()
