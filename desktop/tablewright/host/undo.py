"""Undo and redo as the table allows them."""

from msgspec import Struct

from tablewright.engine.match import Match
from tablewright.engine.moves import Move
from tablewright.engine.seats import WHO
from tablewright.engine.views import EVERYTHING
from tablewright.engine.wording import counted


class StepBack(Struct, frozen=True):
    """Back to where `seat` made move number `to`. With an `objection`, it is a take-back."""

    to: int
    seat: int
    objection: str


class UndoStack:
    def __init__(self, match: Match) -> None:
        self.match = match
        # The moves undone, the next to be made again last.
        self.undone: list[Move] = []

    def can_undo(self) -> bool:
        return self._last_human_move() is not None

    def step_back(self) -> StepBack | None:
        """To just before the last move that a human made; None if the game cannot go there."""
        index = self._last_human_move()
        if index is None or index < self.match.earliest_move:
            return None
        entries = self.match.history[index:]
        objection = ""
        if len(entries) > 1:
            objection = "another player has decided since"
        elif any(event.reveals for event in entries[0].events):
            objection = "something hidden has been revealed"
        elif self._ending_showed_secrets():
            objection = "the ending has shown everyone's secrets"
        return StepBack(index, entries[0].seat, objection)

    def go_back(self, step: StepBack) -> None:
        moves = [entry.move for entry in self.match.history[step.to :]]
        self.match.rewind(step.to)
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
