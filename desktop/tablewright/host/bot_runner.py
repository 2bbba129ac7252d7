"""Waits for the bots' process without blocking, and keeps its answers to a pace."""

from collections.abc import Callable

from tablewright.bots.review.findings import Hint
from tablewright.bots.worker import Answer, BotWorker
from tablewright.engine.match import Match


class BotRunner:
    def __init__(self) -> None:
        self.worker = BotWorker()
        self._deliver: Callable[[Answer], None] | None = None
        self._not_before = 0.0

    @property
    def busy(self) -> bool:
        return self._deliver is not None

    def ask(
        self, match: Match, level: str, not_before: float, deliver: Callable[[Answer], None]
    ) -> None:
        """Replace any earlier request."""
        self.worker.ask(match, level)
        self._deliver, self._not_before = deliver, not_before

    def ask_hint(self, match: Match, deliver: Callable[[Hint | None], None]) -> None:
        """Replace any earlier request. None is delivered if the bot fails."""
        self.worker.ask_hint(match)
        self._deliver, self._not_before = lambda answer: deliver(answer.hint), 0.0

    def poll(self, now: float) -> None:
        """Deliver the answer, if it has come and is due."""
        deliver = self._deliver
        if deliver and now >= self._not_before and (answer := self.worker.poll()):
            self._deliver = None
            deliver(answer)

    def stop(self) -> None:
        self._deliver = None
        self.worker.cancel()

    def close(self) -> None:
        self.stop()
        self.worker.close()
