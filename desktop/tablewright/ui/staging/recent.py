"""The latest moves, for marking and replaying what a player has missed."""

from collections import deque
from collections.abc import Callable
from itertools import takewhile

from msgspec import Struct

from tablewright.engine.match import Match
from tablewright.host.position import Perspective, Position
from tablewright.host.updates import Update
from tablewright.ui.staging.beats import Beat
from tablewright.ui.staging.director import Director

_MOST_MOVES = 80


class _Move(Struct):
    update: Update
    # What the screen showed when it was made, and its beats for each reader so far.
    shown: Perspective
    beats: dict[int | None, list[Beat]] = {}


class RecentMoves:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._moves: deque[_Move] = deque(maxlen=_MOST_MOVES)

    def hear(self, update: Update, shown: Perspective) -> None:
        moves = update.after.moves
        if moves == update.before.moves + 1:
            self._moves.append(_Move(update, shown))
        elif moves > update.before.moves:
            self._moves.clear()
        while self._moves and self._moves[-1].update.after.moves > moves:
            self._moves.pop()
        self._forget(update)

    def recall(self, match: Match) -> None:
        """Take the latest moves from the record, for a game that was opened after them."""
        first = max(match.earliest_move, len(match.history) - _MOST_MOVES)
        walk = match.copy()
        walk.rewind(first)
        self._moves.clear()
        before = Position(walk)
        for entry in match.history[first:]:
            walk.play(entry.move)
            after = Position(walk, before)
            self._moves.append(_Move(Update("move", before, after), before.seen_by(None)))
            before = after

    def missed(self, seat: int | None, eyes: Perspective) -> list[Beat]:
        """The beats since the seat's last move. Only for marks: a `table` may be another's view."""
        beats = []
        for move in list(self._moves)[len(self._moves) - len(self.since_move_of(seat)) :]:
            if eyes.reader not in move.beats:
                after = move.update.after.seen_by(eyes.seat, eyes.covered)
                move.beats[eyes.reader] = self._director.beats(move.shown, after)
            beats += move.beats[eyes.reader]
        return beats

    def since_move_of(self, seat: int | None) -> list[Update]:
        """With no seat, the turn of whoever moved last."""
        moves = [move.update for move in self._moves]
        if seat is None:
            return _last_run(moves, lambda mover: mover == moves[-1].after.last_mover)
        return _last_run(moves, lambda mover: mover != seat)

    def since_turn_of(self, seat: int | None) -> list[Update]:
        """From the end of the seat's last turn, even if it has begun another."""
        if seat is None:
            return self.since_move_of(None)
        moves = [move.update for move in self._moves]
        own = _last_run(moves, lambda mover: mover == seat)
        return _last_run(moves[: len(moves) - len(own)], lambda mover: mover != seat) + own

    def _forget(self, update: Update) -> None:
        """Each move holds two positions, so only those that someone can ask for are kept."""
        seats = update.after.seats
        humans = [index for index, seat in enumerate(seats) if seat.controller == "human"]
        needed = max(len(self.since_turn_of(seat)) for seat in (None, *humans))
        while len(self._moves) > needed:
            self._moves.popleft()


def _last_run(moves: list[Update], belongs: Callable[[int | None], bool]) -> list[Update]:
    return list(takewhile(lambda move: belongs(move.after.last_mover), reversed(moves)))[::-1]
