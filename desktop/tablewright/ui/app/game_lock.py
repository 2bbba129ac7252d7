"""Keeps two windows from writing one game."""

from pathlib import Path

from PySide6.QtCore import QLockFile


def claim(path: Path) -> QLockFile | None:
    """Hold a game against other windows until the lock is dropped; None if one has it."""
    lock = QLockFile(f"{path}.lock")
    # A lock is stale only when its process has gone, however long the evening.
    lock.setStaleLockTime(0)
    held_elsewhere = not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError
    return None if held_elsewhere else lock
