"""Waits for the bots' process without blocking the window, and keeps its moves to a pace."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from tablewright.bots.worker import Answer, BotWorker
from tablewright.engine.match import Match


class Thinker(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker = BotWorker()
        self._deliver: Callable[[Answer], None] | None = None
        self._not_before = 0.0
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._deliver is not None

    def ask(
        self, match: Match, level: str, pause: float, deliver: Callable[[Answer], None]
    ) -> None:
        """Replace any earlier request. The answer is held back for `pause` seconds."""
        self.worker.ask(match, level)
        self._deliver, self._not_before = deliver, time.monotonic() + pause
        self._timer.start()

    def stop(self) -> None:
        self._deliver = None
        self._timer.stop()
        self.worker.cancel()

    def close(self) -> None:
        self.stop()
        self.worker.close()

    def _poll(self) -> None:
        if time.monotonic() >= self._not_before and (answer := self.worker.poll()):
            deliver, self._deliver = self._deliver, None
            self._timer.stop()
            if deliver:
                deliver(answer)
