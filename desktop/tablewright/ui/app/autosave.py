"""The user's games: one file each, written after every move by the one window that holds it."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from tablewright.engine.errors import SaveError
from tablewright.engine.files.user_folders import games_folder
from tablewright.engine.match import Match
from tablewright.engine.saves.envelope import SUFFIX


def saved_games() -> list[tuple[Path, datetime]]:
    """Each game's file and when it was last played, newest first."""
    found = []
    for path in games_folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):
            found.append((path, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(found, key=lambda entry: entry[1], reverse=True)


def picture_path(save: Path) -> Path:
    return save.with_suffix(".png")


def is_in_library(path: Path) -> bool:
    return path.resolve().parent == games_folder().resolve()


def claim(path: Path) -> QLockFile | None:
    """Hold a game against other windows until the lock is dropped; None if one has it."""
    lock = QLockFile(f"{path}.lock")
    # A lock is stale only when its process has gone, however long the evening.
    lock.setStaleLockTime(0)
    held_elsewhere = not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError
    return None if held_elsewhere else lock


class Autosave:
    """Carries on in the file of a library game; any other game gets a new file there."""

    def __init__(self, source: Path | None = None) -> None:
        in_library = source is not None and is_in_library(source)
        self._lock = claim(source) if source and in_library else None
        self.path = source if self._lock else None
        self.is_copy = in_library and not self._lock
        self.failure = ""

    def write(self, match: Match) -> None:
        """Afterwards `failure` is empty, or says why the last move is not on disk."""
        folder = games_folder()
        if self.path is None:
            stamp = f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(3).hex()}"
            self.path = folder / f"{match.title.id}-{stamp}{SUFFIX}"
        try:
            if not (self._lock and self._lock.isLocked() and folder.is_dir()):
                folder.mkdir(parents=True, exist_ok=True)
                self.release()
                self._lock = claim(self.path)
            if self._lock is None:
                self.path = None
                return self.write(match)
            match.save(self.path)
        except OSError as error:
            self.failure = f"The folder {folder} cannot be used: {error.strerror}."
        except SaveError as error:
            self.failure = str(error)
        else:
            self.failure = ""
        return None

    def release(self) -> None:
        if self._lock:
            self._lock.unlock()
        self._lock = None
