"""The moves of a game as far back as they can be replayed, and what follows from them alone."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from tablewright.bots.review.findings import Graph, Point
from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Event
from tablewright.engine.game import Game
from tablewright.engine.match import Match
from tablewright.engine.moves import Move
from tablewright.engine.reasons import Reasons, Sources
from tablewright.engine.title import Title
from tablewright.engine.views import EVERYTHING

# Enough for a smooth line, and few enough to judge at once.
GRAPH_POINTS = 80
# The start of a stage that is a round, and its number.
ROUND = re.compile(r"\D+ (\d+)")


class Course(Struct, frozen=True):
    """`start` is the position after `first` moves, and `moves` are those that followed."""

    start: Game
    first: int
    moves: Sequence[Move]
    finished: bool

    @classmethod
    def of(cls, match: Match) -> "Course":
        finished, first = match.to_move is None, match.earliest_move
        if not finished and any(
            match.display.get(v) == "on" for v in reasons_of(match.title).veils
        ):
            raise TablewrightError(
                "This game keeps its scores hidden until the end, so finish it before a review."
            )
        moves = [entry.move for entry in match.history[first:]]
        return cls(next(match.positions()), first, moves, finished)

    def positions(self) -> Iterator[tuple[int, Game]]:
        """Each position, with the count of moves before it. It is one object, changed in place."""
        game = self.start.copy()
        yield self.first, game
        for count, move in enumerate(self.moves, self.first + 1):
            game.apply(move)
            yield count, game


def reasons_of(title: Title) -> Reasons[Any]:
    return title.reasons() if title.reasons else Reasons()


def chances_at(title: Title, game: Game, finished: bool) -> tuple[float, ...]:
    """Until the game is `finished`, they are judged from what a spectator knows."""
    # NumPy is slow to import.
    from tablewright.bots.analysis import win_chances

    return tuple(win_chances(title, game, EVERYTHING if finished else None))


def graph_of(title: Title, course: Course, most: int | None = None) -> Graph:
    """A point after every move, or else about `most` points, between actions and evenly spread."""
    last, stride = course.first + len(course.moves), len(course.moves) / most if most else 0
    points: list[Point] = []
    rounds: dict[str, tuple[int, str]] = {}
    for count, game in course.positions():
        if named := ROUND.match(game.stage()):
            rounds.setdefault(named[1], (count, named[0]))
        midway = most and game.decision and game.decision.is_midway(game)
        due = not midway and count - course.first >= stride * len(points)
        if due or count in (course.first, last):
            points.append(Point(count, chances_at(title, game, course.finished)))
    return Graph(tuple(points), tuple(rounds.values()))


def score_sources(title: Title, course: Course) -> Sources:
    """The events are made anew, since a first-release save holds only their sentences."""
    if not course.finished:
        return {}
    game, events = course.start.copy(), list[Event]()
    game.events = events
    for move in course.moves:
        game.apply(move)
    return reasons_of(title).sources(game, events)
