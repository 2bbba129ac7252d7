"""The latest moves, for marking and replaying what a player has missed."""

from collections import deque

from tablewright.host.position import Perspective
from tablewright.host.updates import Update
from tablewright.ui.staging.beats import Beat
from tablewright.ui.staging.director import Director

_MOST_MOVES = 80


class RecentMoves:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._moves: deque[tuple[Update, dict[int | None, list[Beat]]]] = deque(maxlen=_MOST_MOVES)

    def hear(self, update: Update) -> None:
        moves = update.after.moves
        if moves == update.before.moves + 1:
            self._moves.append((update, {}))
        elif moves > update.before.moves:
            self._moves.clear()
        while self._moves and self._moves[-1][0].after.moves > moves:
            self._moves.pop()
        self._forget(update)

    def beats(self, update: Update, eyes: Perspective) -> list[Beat]:
        """Of one of these moves, for whoever reads `eyes`."""
        known = next(known for move, known in reversed(self._moves) if move is update)
        if eyes.reader not in known:
            before, after = (
                position.seen_by(eyes.seat, eyes.covered)
                for position in (update.before, update.after)
            )
            known[eyes.reader] = self._director.beats(before, after)
        return known[eyes.reader]

    def since_move_of(self, seat: int | None) -> list[Update]:
        """With no seat, the turn of whoever moved last."""
        moves = [move for move, _ in self._moves]
        movers = [move.after.last_mover for move in moves]
        start = len(moves)
        while start and (movers[start - 1] == movers[-1] if seat is None else movers[start - 1] != seat):
            start -= 1
        return moves[start:]

    def since_turn_of(self, seat: int | None) -> list[Update]:
        """From the end of the seat's last turn, even if it has begun another."""
        moves = [move for move, _ in self._moves]
        start = len(moves)
        while start and moves[start - 1].after.last_mover == seat:
            start -= 1
        if seat is None:
            return self.since_move_of(None)
        while start and moves[start - 1].after.last_mover != seat:
            start -= 1
        return moves[start:]

    def _forget(self, update: Update) -> None:
        """Each move holds two positions, so only those that someone can ask for are kept."""
        seats = update.after.seats
        humans = [index for index, seat in enumerate(seats) if seat.controller == "human"]
        needed = max(len(self.since_turn_of(seat)) for seat in (None, *humans))
        while len(self._moves) > needed:
            self._moves.popleft()
