"""The part of a host that keeps the match, its latest position and its file in step."""

from pathlib import Path

from tablewright.engine.match import Match
from tablewright.host.autosave import Autosave
from tablewright.host.position import Position
from tablewright.host.records.outcomes import marks_of


class Recorder:
    def __init__(self, match: Match, autosave: Autosave | None) -> None:
        self.match, self.autosave = match, autosave
        self.position = Position(match)
        self._closed = False
        # The revision that needs no autosave: it was saved elsewhere, or given up.
        self._settled: int | None = None

    def close(self) -> None:
        self._closed = True
        if self.autosave:
            self.autosave.release()

    @property
    def revision(self) -> int:
        """Grows at every change to the match, an undo included."""
        return self.position.revision

    @property
    def save_path(self) -> Path | None:
        return self.autosave.path if self.autosave else None

    @property
    def save_failure(self) -> str:
        """Why the autosave lacks the latest change; empty if it has it."""
        return self.autosave.failure if self.autosave else ""

    @property
    def unsaved(self) -> bool:
        """Whether leaving would lose something."""
        return bool(self.save_failure) and self._settled != self.revision

    @property
    def rated(self) -> bool:
        """Whether nothing so far keeps the game out of the ratings."""
        return not marks_of(self.match)

    def save(self) -> None:
        if self.autosave and not self._closed:
            self.autosave.write(self.position)

    def save_as(self, path: Path) -> None:
        """Raises SaveError."""
        self.position.save(path)
        self._settled = self.revision

    def give_up_saving(self) -> None:
        self._settled = self.revision

    def _record(self) -> None:
        """Take up a change to the match, and save it."""
        self.position = Position(self.match, self.position)
        self.save()
