"""The user's games: one file each, written after every move by the one window that holds it."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from tablewright.engine.errors import SaveError
from tablewright.engine.files.user_folders import SAVE_SUFFIX, games_folder

if TYPE_CHECKING:
    from tablewright.host.position import Position


def saved_games() -> list[tuple[Path, datetime]]:
    """Each game's file and when it was last played, newest first."""
    found = []
    for path in games_folder().glob(f"*{SAVE_SUFFIX}"):
        with suppress(OSError):
            found.append((path, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(found, key=lambda entry: entry[1], reverse=True)


def picture_path(save: Path) -> Path:
    return save.with_suffix(".png")


def is_in_games_folder(path: Path) -> bool:
    return path.resolve().parent == games_folder().resolve()


class Lock(Protocol):
    """Whoever runs the host supplies the locks. The window's are QLockFiles."""

    def isLocked(self) -> bool: ...

    def unlock(self) -> None: ...


# Holds a game's file against other windows; gives None if one has it.
Claim = Callable[[Path], Lock | None]


class Autosave:
    """Carries on in the file of a game in the games folder; any other gets a new file there."""

    def __init__(self, claim: Claim, source: Path | None = None) -> None:
        self._claim = claim
        in_folder = source is not None and is_in_games_folder(source)
        self._lock = claim(source) if source and in_folder else None
        self.path = source if self._lock else None
        self.is_copy = in_folder and not self._lock
        self.failure = ""

    def write(self, position: Position) -> None:
        """Afterwards `failure` is empty, or says why the last move is not on disk."""
        folder = games_folder()
        if self.path is None:
            stamp = f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(3).hex()}"
            self.path = folder / f"{position.title.id}-{stamp}{SAVE_SUFFIX}"
        try:
            if not (self._lock and self._lock.isLocked() and folder.is_dir()):
                folder.mkdir(parents=True, exist_ok=True)
                self.release()
                self._lock = self._claim(self.path)
            if self._lock is None:
                self.path = None
                return self.write(position)
            position.save(self.path)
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
