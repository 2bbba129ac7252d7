"""A host with no window: a clock that the test moves, and bots that answer at once."""

from tablewright.bots import bot_move
from tablewright.bots.worker import Answer
from tablewright.host.host import Host


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


class InstantWorker:
    """Stands in for the bots' process."""

    answer = None

    def ask(self, match, level):
        self.answer = Answer(bot_move(match, level))

    def poll(self):
        answer, self.answer = self.answer, None
        return answer

    def cancel(self):
        self.answer = None

    close = cancel


class Unshared:
    """The lock on a file that nobody else wants."""

    def __init__(self, path):
        self.held = True

    def isLocked(self):
        return self.held

    def unlock(self):
        self.held = False


def started(match, **keywords):
    """The host, and the list to which its updates are added."""
    host, updates = Host(match, **keywords), []
    host.bots.worker = InstantWorker()
    host.start()
    host.listeners.append(updates.append)
    return host, updates
