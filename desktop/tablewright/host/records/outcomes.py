"""What a record keeps of one finished game."""

import hashlib
from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from msgspec import Struct, structs

from tablewright.engine.components import Component, Components
from tablewright.engine.match import Match
from tablewright.engine.seats import Seat

# Each reason for which a game is unrated, in the words that the records show.
MARKS = {
    "hints": "hints",
    "take-backs": "take-backs",
    "open-hands": "open hands",
    "packs": "card packs",
    "lesson": "a lesson",
    "reseated": "a seat changed hands",
    "copied": "played on from a copy",
    "known-deal": "a deal played before",
}


class Outcome(Struct, frozen=True, kw_only=True):
    """`save` is the name of the game's file, and `course` a digest of its moves.

    `saved_again` is when the file was last written, if that was after the game `ended`.
    """

    version: Literal[1] = 1
    save: str
    ended: datetime
    game: str
    seed: int
    course: str
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    places: tuple[int, ...]
    marks: tuple[str, ...] = ()
    saved_again: datetime | None = None

    def __post_init__(self) -> None:
        if not 2 <= len(self.seats) == len(self.scores) == len(self.places):
            raise ValueError("its seats, scores and places do not match")


def outcome_of(match: Match, save: str, ended: datetime) -> Outcome:
    result = match.result
    assert result
    moves = "\n".join(str(entry.move) for entry in match.history)
    return Outcome(
        save=save,
        ended=ended,
        game=match.title.id,
        seed=match.seed,
        course=hashlib.sha256(moves.encode()).hexdigest()[:16],
        seats=tuple(match.seats),
        scores=tuple(result.scores),
        places=tuple(result.places),
        marks=marks_of(match),
    )


def marks_of(match: Match) -> tuple[str, ...]:
    """Why the game is unrated, as far as it can tell by itself."""
    found: set[str] = set(match.marks)
    if any(card.source == "custom" for card in _cards(match.game.components)):
        found.add("packs")
    return tuple(mark for mark in MARKS if mark in found)


def _cards(components: Components) -> Iterator[Component]:
    for section in structs.astuple(components):
        if isinstance(section, dict):
            yield from (card for card in section.values() if isinstance(card, Component))
