"""Undo and redo as the table allows them."""

from msgspec import Struct

from tablewright.engine.match import Match
from tablewright.engine.moves import Move
from tablewright.engine.seats import WHO
from tablewright.engine.views import EVERYTHING
from tablewright.engine.wording import counted
from tablewright.host.visits import Visits


class StepBack(Struct, frozen=True):
    """Back to where `seat` made move number `to`. With an `objection`, it is a take-back."""

    to: int
    seat: int
    objection: str


class UndoStack:
    def __init__(self, match: Match, visits: Visits) -> None:
        self.match, self._visits = match, visits
        # The moves undone, the next to be made again last.
        self.undone: list[Move] = []

    def can_undo(self) -> bool:
        return self._last_human_move() is not None or bool(self._visits.picks)

    def step_back(self) -> StepBack | None:
        """To just before the last move that a human made; None if the game cannot go there."""
        index, picks = self._last_human_move(), self._visits.picks
        if self._visits.waiting or index in picks:
            # A draft's picks are not played in the order in which they were made.
            index = next(reversed(picks))
        if index is None or index < self.match.earliest_move:
            return None
        entries = self.match.history[index:]
        objection = ""
        if len(entries) > 1:
            objection = "another player has decided since"
        elif any(event.reveals for entry in entries for event in entry.events) or (
            index in picks and self._visits.latest_has_revealed
        ):
            objection = "something hidden has been revealed"
        elif self._ending_showed_secrets():
            objection = "the ending has shown everyone's secrets"
        return StepBack(index, (picks.get(index) or entries[0]).seat, objection)

    def go_back(self, step: StepBack) -> None:
        moves = [entry.move for entry in self.match.history[step.to :]]
        self.match.rewind(min(step.to, len(self.match.history)))
        self._visits.visitor = step.seat
        if pick := self._visits.picks.get(step.to):
            # The picks that were played after it are held again, and none is left to redo.
            self._visits.take_back(step.to)
            self.undone, moves = [], [pick.move]
        else:
            self.undone += reversed(moves)
        if step.objection:
            text = f"{WHO[step.seat]} takes back {counted(len(moves), 'move')}."
            self.match.note(text, "take-backs")

    def played(self, move: Move) -> None:
        """Making the move that was undone keeps the rest for redo; any other drops them."""
        if self.undone and self.undone.pop() != move:
            self.undone.clear()

    def _ending_showed_secrets(self) -> bool:
        game = self.match.game
        return self.match.to_move is None and (
            self.match.title.keeps_secrets or game.table(EVERYTHING) != game.table(None)
        )

    def _last_human_move(self) -> int | None:
        history, seats = self.match.history, self.match.seats
        moves = reversed(range(len(history)))
        return next((i for i in moves if seats[history[i].seat].controller == "human"), None)
