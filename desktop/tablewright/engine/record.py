"""Everything that makes up a match: what a save file holds."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tablewright.engine.events import Event
from tablewright.engine.game import Game
from tablewright.engine.marks import Marks
from tablewright.engine.moves import Move
from tablewright.engine.seats import Seat


class Entry(Struct, frozen=True, gc=False):
    """One move, who made it, and what it told the log."""

    seat: int
    move: Move
    events: tuple[Event, ...]


def turns_backwards(
    opening: Sequence[Event], history: Sequence[Entry]
) -> Iterator[tuple[int, Sequence[Entry]]]:
    """Whose each turn was, and the moves that anyone made in it. The turn under way is first."""
    end = len(history)
    for start in reversed(range(end + 1)):
        for event in reversed(history[start - 1].events if start else opening):
            if event.kind == "turn" and event.seat is not None:
                yield event.seat, history[start:end]
                end = start


class Note(Struct, frozen=True):
    """A public log line about the match, such as a take-back, made after `moves` moves."""

    moves: int
    text: str


class Record(Struct):
    """`opening` is the log of the set-up; `display` holds choices of the table, never rules."""

    seed: int
    seats: list[Seat]
    game: Game
    opening: tuple[Event, ...]
    history: list[Entry]
    notes: list[Note]
    display: dict[str, str]
    marks: Marks = frozenset()
