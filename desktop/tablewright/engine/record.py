"""Everything that makes up a match: what a save file holds."""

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
