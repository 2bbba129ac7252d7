"""A game being played: the one entry point for change, with its history and log."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from msgspec import structs

from tablewright.engine.chance import Chance
from tablewright.engine.components import Components
from tablewright.engine.errors import IllegalMove, TablewrightError
from tablewright.engine.events import Event
from tablewright.engine.game import Game
from tablewright.engine.marks import Mark
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.narration import Line
from tablewright.engine.record import Entry, Note, Record, turns_backwards
from tablewright.engine.seats import WHO, Seat, default_seats, with_names
from tablewright.engine.title import Title
from tablewright.engine.views import EVERYTHING, Result, View


class Match:
    def __init__(self, title: Title, record: Record) -> None:
        self.title = title
        self.seed = record.seed
        self.seats = record.seats
        self.game = record.game
        self.opening = record.opening
        self.history = record.history
        self.notes = record.notes
        self.display = record.display
        self.marks = record.marks
        # The earliest position known to lead here, and the number of moves before it.
        self._origin = (len(record.history), record.game.copy())
        self._origin_is_earliest = not record.history

    @classmethod
    def deal(
        cls,
        title: Title,
        components: Components,
        players: int | Sequence[Seat],
        seed: int | None,
        options: Mapping[str, object],
    ) -> Match:
        count = players if isinstance(players, int) else len(players)
        title.check_players(count)
        seats = default_seats(["human"] * count) if isinstance(players, int) else list(players)
        # Kept to 64 bits, which is all that the generator uses and that JSON readers take.
        seed = int.from_bytes(os.urandom(4)) if seed is None else seed % (1 << 64)
        values = title.read_options(options, count, components)
        game, opening = _dealt(title, components, values, count, seed)
        return cls(title, Record(seed, seats, game, opening, [], [], {}))

    def record(self) -> Record:
        """This match as plain data, sharing nothing that changes."""
        return Record(
            self.seed,
            self.seats.copy(),
            self.game.copy(),
            self.opening,
            self.history.copy(),
            self.notes.copy(),
            self.display.copy(),
            self.marks,
        )

    @property
    def to_move(self) -> int | None:
        """The seat that must decide now; None when the game is over."""
        return self.game.to_move

    @property
    def result(self) -> Result | None:
        if self.game.agenda:
            return None
        result = self.game.result()
        return structs.replace(result, tie_break=self.say(result.tie_break))

    def legal_moves(self) -> list[Move]:
        return list(self.game.offered)

    def refusal(self, move: Move) -> Refusal | None:
        """Why the move would be refused; None if it is legal."""
        if move in self.game.offered:
            return None
        if (decision := self.game.decision) is None:
            return Refusal("The game is over.", self.game.ending_rule)
        refusal = decision.refuse(self.game, move)
        return Refusal(self.say(refusal.reason), refusal.rule)

    def play(self, move: Move | str) -> None:
        """Make a move, or raise IllegalMove. Whatever is raised, nothing has changed."""
        if isinstance(move, str):
            move = Move.parse(move)
        game = self.game
        if move not in game.offered and (refusal := self.refusal(move)):
            raise IllegalMove(refusal.reason, refusal.rule)
        seat = game.agenda[-1].seat  # type: ignore[attr-defined]
        events: list[Event] = []
        game.events = events
        try:
            game.apply(move)
        except BaseException:
            self.game = self._position(len(self.history))
            raise
        game.events = None
        self.history.append(Entry(seat, move, tuple(events)))

    def view(self, seat: int | None, covered: bool = False) -> View:
        """What that seat may know. `covered` leaves its secrets out too, for a shared screen."""
        game, decision = self.game, self.game.decision
        if seat not in (None, EVERYTHING, *range(game.players)):
            raise ValueError(f"there is no seat {seat}; seats run from 0 to {game.players - 1}")
        moves: tuple[Move, ...] = ()
        if decision and decision.seat == seat:
            if not covered:
                moves = tuple(game.offered)
            elif decision.secrecy(game) == "public":
                moves = tuple(move for move, offer in game.offered.items() if not offer.private)
        return View(
            game=self.title.id,
            seat=seat,
            seats=tuple(self.seats),
            stage=game.stage(),
            to_move=game.to_move,
            prompt=self.say(f"{WHO[decision.seat]}: {decision.prompt(game)}") if decision else "",
            moves=moves,
            labels=tuple(self.say(decision.label(game, move)) for move in moves if decision),
            secrecy=decision.secrecy(game) if decision else "public",
            midway=bool(decision and decision.is_midway(game)),
            table=game.table(None if covered else seat),
            result=self.result,
            latest=self._latest(None if covered else seat),
        )

    def _latest(self, reader: int | None) -> tuple[Event, ...]:
        turns: dict[int, Sequence[Entry]] = {}
        for seat, entries in turns_backwards(self.opening, self.history):
            turns.setdefault(seat, entries)
            if len(turns) == len(self.seats):
                break
        return tuple(
            seen
            for seat, entries in turns.items()
            for entry in entries
            for event in entry.events
            if event.seat == seat and (seen := event.seen_by(reader))
        )

    def log(self, seat: int | None) -> list[str]:
        """The game so far in sentences, as that seat may read it."""
        return [self.say(line.text) for line in self.lines(seat)]

    def lines(self, reader: int | None) -> list[Line]:
        return [line for events in self.batches() for line in self.narrate(events, reader)]

    def narrate(self, events: Iterable[Event], reader: int | None) -> list[Line]:
        """The events of one move, as that seat may read them.

        Until the game is over, its wording also heeds the `display` switches.
        """
        game = self.game
        options = game.options | self.display if game.agenda else game.options
        return game.narrator(game.components, options).lines(events, reader)

    def events(self, seat: int | None = EVERYTHING) -> Iterator[Event]:
        """Every event so far, with the notes in their places; or what one seat may know of them."""
        for events in self.batches():
            yield from filter(None, (event.seen_by(seat) for event in events))

    def batches(self) -> Iterator[Sequence[Event]]:
        """The events of the set-up and then of each move, with the notes in their places."""
        notes: dict[int, list[Event]] = {}
        for note in self.notes:
            notes.setdefault(note.moves, []).append(Event("note", text=note.text, cue="note"))
        for moves, events in enumerate([self.opening, *(entry.events for entry in self.history)]):
            yield events
            if moves in notes:
                yield notes[moves]

    def say(self, text: str) -> str:
        return with_names(text, self.seats)

    def note(self, text: str, mark: Mark | None = None) -> None:
        """Add a public line to the log that no undo removes."""
        self.notes.append(Note(len(self.history), text))
        if mark:
            self.mark(mark)

    def mark(self, mark: Mark) -> None:
        """Leave the game unrated, for good."""
        self.marks |= {mark}

    def copy(self) -> Match:
        twin = Match.__new__(Match)
        twin.__dict__ = self.__dict__.copy()
        twin.game = self.game.copy()
        twin.seats, twin.history = self.seats.copy(), self.history.copy()
        twin.notes, twin.display = self.notes.copy(), self.display.copy()
        return twin

    def rematch(self) -> Match:
        """A new deal for the same players, options and components."""
        return self._dealt_again(self.seats, None)

    def same_deal(self, shift: int = 0) -> Match:
        """This game's deal again, with every player that many seats further clockwise."""
        seats = [self.seats[index] for index in self.game.clockwise(-shift)]
        match = self._dealt_again(seats, self.seed)
        match.mark("known-deal")
        return match

    def _dealt_again(self, seats: Sequence[Seat], seed: int | None) -> Match:
        match = Match.deal(self.title, self.game.components, seats, seed, self.game.options)
        # Of the marks, only that of the cards holds for another game.
        match.display, match.marks = self.display.copy(), self.marks & {"packs"}
        return match

    def undo(self) -> None:
        """Go one move back."""
        if not self.history:
            raise TablewrightError("No move has been made, so there is nothing to undo.")
        self.rewind(len(self.history) - 1)

    def rewind(self, moves: int) -> None:
        """Go back to the position after that many moves."""
        if not 0 <= moves <= len(self.history):
            raise TablewrightError(f"There is no move {moves}: this game has {len(self.history)}.")
        if moves < self._origin[0] and moves < self.earliest_move:
            raise TablewrightError(
                f"This game cannot go back before move {self.earliest_move}: under this "
                "release's rules its earlier moves do not lead to the saved position."
            )
        self.game = self._position(moves)
        del self.history[moves:]
        self.notes = [Note(min(note.moves, moves), note.text) for note in self.notes]

    @property
    def earliest_move(self) -> int:
        """How far back the match can go: 0, unless replaying a save does not reproduce it."""
        if not self._origin_is_earliest:
            self._origin_is_earliest = True
            moves, saved = self._origin
            try:
                start, _ = _dealt(
                    self.title, saved.components, saved.options, saved.players, self.seed
                )
                replayed = start.copy()
                for entry in self.history[:moves]:
                    replayed.apply(entry.move)
            except (KeyError, TablewrightError):
                return moves
            if replayed == saved:
                self._origin = (0, start)
        return self._origin[0]

    def positions(self) -> Iterator[Game]:
        """Each position from `earliest_move` to now. It is one object, changed in place."""
        first = self.earliest_move
        game = self._origin[1].copy()
        yield game
        for entry in self.history[first:]:
            game.apply(entry.move)
            yield game

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the match safely: on any failure the file that was there is left whole."""
        from tablewright.engine.saves import write_save

        write_save(Path(path), self.title, self.record())

    def _position(self, moves: int) -> Game:
        first, origin = self._origin
        game = origin.copy()
        for entry in self.history[first:moves]:
            game.apply(entry.move)
        return game


def _dealt(
    title: Title, components: Components, options: dict[str, str], players: int, seed: int
) -> tuple[Game, tuple[Event, ...]]:
    events: list[Event] = []
    game = title.rules()(
        components=components,
        options=options,
        players=players,
        chance=Chance.seeded(seed),
        events=events,
    )
    game.set_up()
    game.advance()
    game.events = None
    return game, tuple(events)
