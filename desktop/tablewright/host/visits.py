"""A secret draft at one screen: each player makes in one visit every pick that they already can.

A pack is known once its earlier holders have picked, which is often before the rules hand it on.
A pick from it is held, and played when the rules ask for it.
"""

from collections.abc import Collection, Iterator
from functools import cache, partial
from itertools import takewhile

from msgspec import Struct

from tablewright.engine.match import Match
from tablewright.engine.moves import Move
from tablewright.host.position import Position
from tablewright.host.privacy import Privacy


class Pick(Struct, frozen=True):
    seat: int
    move: Move


class Visits:
    def __init__(self, match: Match) -> None:
        self._match = match
        # In the order in which they were made, each under the index that it gets in the history.
        self.picks: dict[int, Pick] = {}
        # Keeps the screen for as long as they have a pick to make.
        self.visitor: int | None = None
        # The game as it will ask the visitor, with stand-ins for picks that they cannot see.
        self.ahead: Match | None = None
        # How many picks had been made when someone last saw a pack before its time.
        self._looked_after = 0

    @property
    def due(self) -> Move | None:
        """The pick that the game is asking for, if it has been made."""
        pick = self.picks.get(len(self._match.history))
        return pick.move if pick else None

    @property
    def waiting(self) -> set[int]:
        """The seats that have a pick which is yet to be played."""
        return {p.seat for index, p in self.picks.items() if index >= len(self._match.history)}

    @property
    def latest_has_revealed(self) -> bool:
        return self._looked_after >= len(self.picks)

    def keep(self, asked: Match, seat: int, move: Move) -> None:
        """Remember the seat's answer to `asked`, if it is a secret pick."""
        if _is_secret_pick(asked):
            self.picks[len(asked.history)] = Pick(seat, move)

    def take_back(self, index: int) -> None:
        del self.picks[index]
        self._looked_after = min(self._looked_after, len(self.picks))

    def dismiss(self, seats: Collection[int]) -> None:
        """These seats leave the screen. Any other pick may rest on one of theirs."""
        if any(pick.seat in seats for pick in self.picks.values()):
            self.picks.clear()
            self._looked_after = 0

    def attend(self, position: Position, privacy: Privacy) -> None:
        """Give the screen to the seat to move, or in a draft to whoever can pick most."""
        self.ahead = None
        privacy.attend(position, privacy.at_mouse)
        start = self._next_question() if _is_secret_pick(self._match) and privacy.guarded else None
        if not (start and privacy.looks_here(start.to_move)):
            privacy.attend(position, position.to_move)
            return
        open_to = cache(partial(self._open_to, start))
        seat = self.visitor
        if not (seat is not None and privacy.looks_here(seat) and open_to(seat)):
            seat = None
        if len(start.history) > position.moves:
            # Bots and held picks go first, and a visitor with more to pick waits for them.
            privacy.attend(position, seat)
            return
        if seat is None:
            seats = filter(privacy.looks_here, start.game.clockwise(start.to_move or 0))
            seat = max(seats, key=lambda other: len(open_to(other)))
        if seat != position.to_move:
            self.ahead = open_to(seat)[0]
            # Only the visitor's own part of the table is ahead. Nothing tells of a stand-in.
            shown = self._match.copy()
            shown.game = self.ahead.game.copy()
            shown.game.restore_rivals(seat, self._match.game)
            position = Position(shown, position)
        self.visitor = seat
        privacy.attend(position, seat)
        if self.ahead and privacy.shown:
            self._looked_after = len(self.picks)

    def _next_question(self) -> Match | None:
        """The first secret pick that waits for a human, if nothing else comes before it."""
        asked = self._unanswered(self._match, 0)
        return next((m for m in asked if m.seats[m.to_move or 0].controller == "human"), None)

    def _open_to(self, start: Match, seat: int) -> list[Match]:
        """The seat's coming picks, as far as they look the same whatever the others take.

        A pack that loses its first cards differs from one that loses its last.
        """
        walks = zip(
            self._unanswered(start, 0, seat), self._unanswered(start, -1, seat), strict=True
        )
        own = (pair for pair in walks if pair[0].to_move == seat)
        return [one for one, _ in takewhile(lambda p: p[0].view(seat) == p[1].view(seat), own)]

    def _unanswered(self, start: Match, stand_in: int, seat: int | None = None) -> Iterator[Match]:
        """Each pick still to be made. `seat` takes its first choice, and others that number."""
        walk = start.copy()
        while _is_secret_pick(walk):
            if pick := self.picks.get(len(walk.history)):
                walk.play(pick.move)
            else:
                yield walk.copy()
                walk.play(walk.legal_moves()[0 if walk.to_move == seat else stand_in])


def _is_secret_pick(match: Match) -> bool:
    decision = match.game.decision
    return bool(decision and decision.simultaneous and decision.secrecy(match.game) == "curtain")
