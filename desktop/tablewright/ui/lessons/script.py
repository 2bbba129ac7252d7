"""A lesson as data: a seeded deal, and the steps that are said and played from it."""

from itertools import accumulate

import msgspec
from msgspec import Struct

import tablewright
from tablewright.engine.files.bundled import bundled
from tablewright.engine.match import Match
from tablewright.engine.moves import Move
from tablewright.engine.seats import Seat


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    """One note from the tutor. It waits for its `do` moves, or with none for Next."""

    title: str
    # Markdown.
    say: str
    # What to light up: each is a sprite's name, or a pattern for the keys of a group of sprites.
    # Parts joined by `|` are lit as one.
    point: tuple[str, ...] = ()
    # A sprite whose picture the note shows large.
    look: str = ""
    # Words of the game whose symbols the note shows.
    symbols: tuple[str, ...] = ()
    # A panel to open.
    open: str = ""
    # The heading of the rules that says more.
    rule: str = ""
    # Moves in notation. The learner's are waited for, and any others among them are made.
    do: tuple[str, ...] = ()
    # How to make them; without it, the label of each move.
    how: str = ""
    # Moves that are made afterwards for whoever is to move; with `hurry`, all at once.
    then: tuple[str, ...] = ()
    hurry: bool = False


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    seed: int
    seats: tuple[Seat, ...]
    steps: tuple[LessonStep, ...]
    options: dict[str, str] = {}
    display: dict[str, str] = {}

    def deal(self) -> Match:
        match = tablewright.new_match(self.game, self.seats, self.seed, self.options)
        match.display.update(self.display)
        match.mark("lesson")
        return match

    @property
    def moves(self) -> list[Move]:
        return [Move.parse(move) for step in self.steps for move in (*step.do, *step.then)]

    @property
    def starts(self) -> list[int]:
        """How many moves have been made when each step begins, and when the last has ended."""
        return [0, *accumulate(len(step.do) + len(step.then) for step in self.steps)]


def read_lesson(game: str) -> Lesson:
    return msgspec.yaml.decode(bundled(f"resources/lessons/{game}.yaml").read_bytes(), type=Lesson)
