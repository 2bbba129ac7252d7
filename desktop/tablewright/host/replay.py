"""Hosts a copy of a game that goes back and forth through the moves that were made."""

from tablewright.engine.match import Match
from tablewright.engine.views import EVERYTHING
from tablewright.host.host import Host


class Replay(Host):
    """It can go to any number of moves from `first` to `last`, and saves nothing."""

    def __init__(self, whole: Match) -> None:
        self.first, self.last = whole.earliest_move, len(whole.history)
        super().__init__(whole.copy())
        self.scripted = True
        self.finished = whole.to_move is None
        self._script = [entry.move for entry in whole.history]
        self._notes = whole.notes.copy()

    @property
    def viewers(self) -> list[int | None]:
        """Through whose eyes it may be seen. A game still being played keeps its secrets."""
        return [None, *range(len(self.position.seats)), EVERYTHING] if self.finished else [None]

    def go_to(self, moves: int) -> None:
        self.follow(self._script, moves)

    def branch(self) -> Match:
        """A new game that starts from the move on show, and says so in its log."""
        branch = self.match.copy()
        branch.note(f"This game branched from another at move {self.position.moves}.", "copied")
        return branch

    def _record(self) -> None:
        self.match.notes = [note for note in self._notes if note.moves <= len(self.match.history)]
        super()._record()
