"""A game at one moment, and what each reader may know of it. Neither ever changes."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain, zip_longest
from operator import ne
from pathlib import Path

from tablewright.bots.review.course import GRAPH_POINTS, Course, graph_of
from tablewright.bots.review.findings import Graph
from tablewright.engine.events import Event
from tablewright.engine.match import Match
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.narration import Line
from tablewright.engine.record import Entry, turns_backwards
from tablewright.engine.views import View
from tablewright.host.early_choices import asking_first, early_seats

Narrate = Callable[[tuple[Event, ...], int | None], list[Line]]


class Position:
    """Its attributes are public knowledge. All else is asked of a `Perspective`."""

    def __init__(self, match: Match, earlier: "Position | None" = None) -> None:
        self._match = match = match.copy()
        self.revision: int = earlier.revision + 1 if earlier else 0
        # A move reads the same at any later time, so it is worded once for each reader.
        # Only the display switches, which the game's end lifts, can change its words.
        self._wording = (match.display, match.to_move is None)
        same = earlier and earlier._wording == self._wording
        self._narrate: Narrate = earlier._narrate if earlier and same else cache(match.narrate)
        self._views: dict[tuple[int | None, bool], View] = {}
        self._asking: dict[int, Position] = {}
        self.title, self.components = match.title, match.game.components
        self.seats, self.display = tuple(match.seats), match.display
        self.moves, self.to_move = len(match.history), match.to_move
        self.last_mover = match.history[-1].seat if match.history else None
        decision = match.game.decision
        self.secrecy = decision.secrecy(match.game) if decision else "public"
        self.midway = bool(decision and decision.is_midway(match.game))
        # The seats that may choose while `to_move` does.
        self.early = early_seats(match)

    def seen_by(self, seat: int | None, covered: bool = False) -> "Perspective":
        """`covered` leaves the seat's own secrets out too, for a shared screen."""
        return Perspective(self, seat, covered)

    def asking(self, seat: int) -> "Position":
        """This position, or for an `early` seat the same with that seat asked first."""
        if seat not in self.early:
            return self
        if seat not in self._asking:
            self._asking[seat] = Position(asking_first(self._match, seat), self)
        return self._asking[seat]

    def refusal(self, move: Move) -> Refusal | None:
        """The rules' reason, which may name the secrets of the seat to move."""
        return self._match.refusal(move)

    def say(self, text: str) -> str:
        """A line's text with the players' names in it."""
        return self._match.say(text)

    def told_alike(self, other: "Position") -> int:
        """For how many moves, the set-up counting as one, both have the same log."""
        mine, theirs = self._match, other._match
        if mine.opening is not theirs.opening:
            return 0
        moves = min(self.moves, other.moves)
        while moves and mine.history[moves - 1] is not theirs.history[moves - 1]:
            moves -= 1
        notes = [
            note for pair in zip_longest(mine.notes, theirs.notes) if ne(*pair) for note in pair
        ]
        return min([moves + 1, *(note.moves for note in notes if note)])

    def confidants(self, move: int) -> set[int]:
        """The seats that learned a secret at that move. Move 0 is the set-up."""
        return {event.to for event in self._events_of(move) if event.to is not None}

    def _events_of(self, move: int) -> tuple[Event, ...]:
        return self._match.history[move - 1].events if move else tuple(self._match.opening)

    def graph(self) -> Graph:
        """The chances of winning so far. Raises TablewrightError if they cannot be judged."""
        return graph_of(self.title, Course.of(self._match), GRAPH_POINTS)

    def save(self, path: Path) -> None:
        self._match.save(path)


class Perspective:
    """A position as one reader may know it. Its view is built once, when first asked for."""

    def __init__(self, position: Position, seat: int | None, covered: bool) -> None:
        self.position, self.seat, self.covered = position, seat, covered
        # Whose log this is.
        self.reader = None if covered else seat
        self._match = position._match

    @property
    def view(self) -> View:
        views, key = self.position._views, (self.seat, self.covered)
        if key not in views:
            views[key] = self._match.view(*key)
        return views[key]

    def log(self) -> list[Line]:
        """The whole game so far, notes included."""
        narrate, reader = self.position._narrate, self.reader
        return [line for batch in self._match.batches() for line in narrate(tuple(batch), reader)]

    def telling(self, move: int) -> tuple[list[Event], list[Line]]:
        """The events and lines of one move and the notes after it. Move 0 is the set-up."""
        notes = (note.text for note in self._match.notes if note.moves == move)
        batch = (
            *self.position._events_of(move),
            *(Event("note", text=t, cue="note") for t in notes),
        )
        events = [seen for event in batch if (seen := event.seen_by(self.reader))]
        return events, self.position._narrate(batch, self.reader)

    def lines_since(self, moves: int) -> list[Line]:
        """What the moves after that many told the log."""
        return self._lines(self._match.history[moves:])

    def events_since(self, moves: int) -> list[Event]:
        events = (event for entry in self._match.history[moves:] for event in entry.events)
        return [seen for event in events if (seen := event.seen_by(self.reader))]

    def just_happened(self) -> list[str]:
        return self._sentences(self._match.history[-6:])[-4:]

    def last_turns(self) -> dict[int, list[str]]:
        """What each seat did in its last turn, not counting answers to what others did."""
        match, turns = self._match, dict[int, list[str]]()
        # A seat that has had no turn yet may have made choices in the set-up.
        choices = ((entry.seat, [entry]) for entry in reversed(match.history))
        for seat, entries in chain(turns_backwards(match.opening, match.history), choices):
            if seat not in turns and (sentences := self._sentences(entries, seat)):
                turns[seat] = sentences
            if len(turns) == len(self.position.seats):
                break
        return dict(sorted(turns.items()))

    def _lines(self, entries: Sequence[Entry]) -> list[Line]:
        narrate = self.position._narrate
        return [line for entry in entries for line in narrate(entry.events, self.reader)]

    def _sentences(self, entries: Sequence[Entry], of: int | None = None) -> list[str]:
        """With a seat, those that tell of it, or that an old save has as bare text."""
        lines = [
            line
            for line in self._lines(entries)
            if of is None or line.events[0].seat == of or line.events[0].text
        ]
        return [self.position.say(line.text) for line in lines if line.cue != "heading"]
