"""Turns the events of a move into beats. Each board's `beats.py` has a Director."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar

from msgspec import structs

from tablewright.engine.events import WHOLLY, Event
from tablewright.engine.narration import Line
from tablewright.engine.seats import Seat
from tablewright.host.position import Perspective
from tablewright.ui.painting.symbols import Symbols
from tablewright.ui.staging.beats import Beat, Flight, Fly, Moment, Pulse, Say, Show
from tablewright.ui.table.board import Board, Picture

Staged = Beat | Iterable[Beat] | None
_GOOD, _MOST_OF_A_GOOD = 34, 4


def panel(seat: int | None) -> str:
    return "" if seat is None else f"seat-{seat}"


class Director:
    """`stage_won_lot` stages `won-lot`. It gets only what the screen's reader may know."""

    symbols: ClassVar[Symbols] = {}
    # The kinds whose `piece` is shown large, whose `goods` come or go, and that have no beat.
    shows: ClassVar[tuple[str, ...]] = ()
    gains: ClassVar[tuple[str, ...]] = ()
    pays: ClassVar[tuple[str, ...]] = ()
    unstaged: ClassVar[tuple[str, ...]] = ()
    # The table from before the move, as far as `change` has brought it on.
    table: Any
    seats: Sequence[Seat]

    def __init__(self, board: Board) -> None:
        self.board, self.components = board, board.components

    def beats(self, before: Perspective, after: Perspective) -> list[Beat]:
        """What led from one position to the other, for the reader of `after`."""
        moves = before.position.moves
        self.table, self.seats = before.view.table, after.position.seats
        beats: list[Beat] = []
        for event, line in _with_lines(after.events_since(moves), after.lines_since(moves)):
            sentence = after.position.say(line.text) if line else ""
            for beat in self._stage(event, line, sentence):
                seat = event.seat if beat.seat is None else beat.seat
                _add(beats, structs.replace(beat, caption=beat.caption or sentence, seat=seat))
        return beats

    # What a board tells the stock treatments

    def picture(self, event: Event) -> Picture | None:
        """The event's `piece`, large."""
        return None

    def spot(self, event: Event) -> str:
        """Where the event's `piece` lies."""
        return event.piece and f"{panel(event.seat)}-{event.piece} {event.piece}"

    def counter(self, seat: int | None, good: str) -> str:
        return f"{panel(seat)}-{good}"

    def origin(self, event: Event) -> str:
        """Where the event's goods come from, or go to. Nowhere means the middle of the table."""
        return f"{event.source} {event.cause}"

    # The stock treatments

    def show(self, event: Event) -> Beat:
        if not (picture := self.picture(event)):
            return self.pulse(event)
        spot = self.spot(event)
        return Show(picture, f"{spot} {panel(event.seat)}", sound="card", marks=(spot,))

    def pulse(self, event: Event) -> Beat:
        return Pulse((spot,), sound="place") if (spot := self.spot(event)) else Say()

    def gain(self, event: Event, source: str | None = None, counted: bool = True) -> Beat:
        """Goods that are not `counted` fly, but change no counter."""
        return self._goods(event, self.origin(event) if source is None else source, 1, counted)

    def pay(self, event: Event, target: str | None = None) -> Beat:
        return self._goods(event, self.origin(event) if target is None else target, -1)

    def good(self, name: str, size: float = _GOOD) -> Picture:
        return Picture(self.symbols[name], size, size)

    def name(self, seat: int | None) -> str:
        return "" if seat is None else self.seats[seat].name

    def pictures(self, event: Event) -> tuple[Picture, ...]:
        return (picture,) if (picture := self.picture(event)) else ()

    def change(self, **fields: Any) -> Any:
        """Bring `table` on, for a beat that shows it between the old view and the new."""
        self.table = structs.replace(self.table, **fields)
        return self.table

    def change_player(self, seat: int | None, **fields: Any) -> Any:
        return self.change(
            players=tuple(
                structs.replace(player, **fields) if index == seat else player
                for index, player in enumerate(self.table.players)
            )
        )

    def stage_game_over(self, event: Event) -> Staged:
        return Moment("The game is over", brief=True, before=True, sound="round")

    def _goods(self, event: Event, far: str, sign: int, counted: bool = True) -> Beat:
        flights = []
        for good, count in event.goods:
            counter = self.counter(event.seat, good)
            near = f"{counter} {panel(event.seat)}"
            ends = (far, near) if sign > 0 else (near, far)
            if good in self.symbols and count > 0:
                flights += [Flight(self.good(good), *ends)] * (min(count, _MOST_OF_A_GOOD) - 1)
                flights.append(Flight(self.good(good), *ends, counter, sign * count * counted))
        return Fly(tuple(flights), sound="gain" if sign > 0 else "pay") if flights else Say()

    def _stage(self, event: Event, line: Line | None, sentence: str) -> list[Beat]:
        if event.kind in self.unstaged:
            return []
        method = getattr(self, f"stage_{event.kind.replace('-', '_')}", None)
        staged: Staged = method(event) if method else self._stock(event, line, sentence)
        beats = [staged] if isinstance(staged, Beat) else list(staged or ())
        if event.hidden:
            # Those who look away still hear, so a secret sounds the same whatever it is.
            heard = event.hidden != WHOLLY and line is not None
            return [
                structs.replace(beat, sound="card" if heard and not index else None)
                for index, beat in enumerate(beats)
            ]
        return beats

    def _stock(self, event: Event, line: Line | None, sentence: str) -> Staged:
        if event.kind in self.shows:
            return self.show(event)
        if event.kind in self.gains:
            return self.gain(event)
        if event.kind in self.pays:
            return self.pay(event)
        if line is None:
            return None
        if line.cue == "heading":
            return Moment(sentence.removesuffix("."), brief=True, sound="round")
        if event.goods and not event.piece:
            return Pulse(tuple(self.counter(event.seat, good) for good, _ in event.goods))
        return self.pulse(event)


def _with_lines(events: Sequence[Event], lines: list[Line]) -> Iterator[tuple[Event, Line | None]]:
    told = deque((event, line) for line in lines for event in line.events)
    for event in events:
        yield event, told.popleft()[1] if told and told[0][0] == event else None


def _add(beats: list[Beat], beat: Beat) -> None:
    """One sentence's goods fly together, and a sentence is not said twice."""
    last = beats[-1] if beats else None
    if last and not beat.caption and beat.seat == last.seat and not isinstance(beat, Moment):
        beat = structs.replace(beat, caption=last.caption)
    if last is None or last.caption != beat.caption or beat.table is not None:
        beats.append(beat)
    elif isinstance(last, Fly) and isinstance(beat, Fly) and last.sound == beat.sound:
        beats[-1] = structs.replace(last, flights=last.flights + beat.flights)
    elif not isinstance(beat, Say):
        beats.append(beat)
