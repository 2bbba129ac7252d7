"""Runs the phones' jobs on the window's thread, one at a time between the table's frames."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, QTimer, Signal

# Painting a card can take a whole frame, so it waits for the table to be still, but not for ever.
_PATIENCE_SECONDS = 2.0
_LOOK_AGAIN_MILLISECONDS = 30


class Jobs(QObject):
    _posted = Signal()

    def __init__(self, parent: QObject, table_moves: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._table_moves = table_moves
        self._quick: deque[Callable[[], object]] = deque()
        self._slow: deque[Callable[[], object]] = deque()
        self._waiting_since: float | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._run_one)
        self._posted.connect(self._wake, Qt.ConnectionType.QueuedConnection)

    def post(self, job: Callable[[], object], slow: bool = False) -> None:
        (self._slow if slow else self._quick).append(job)
        # The server's thread may say a last word after the window has gone.
        with suppress(RuntimeError):
            self._posted.emit()

    def _wake(self) -> None:
        self._timer.start(0)

    def _run_one(self) -> None:
        if self._quick or (self._slow and self._has_lull()):
            self._wake()
            (self._quick or self._slow).popleft()()
        elif self._slow:
            self._timer.start(_LOOK_AGAIN_MILLISECONDS)

    def _has_lull(self) -> bool:
        if not self._table_moves():
            self._waiting_since = None
            return True
        self._waiting_since = self._waiting_since or time.monotonic()
        return time.monotonic() - self._waiting_since > _PATIENCE_SECONDS
