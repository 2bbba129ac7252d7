"""Cuts long work into slices, between which the window draws a frame and hears the player."""

from collections.abc import Callable, Iterable, Iterator
from time import perf_counter as clock

from PySide6.QtCore import QObject, QTimer

# Each item is a small piece of work, done by asking for it. It may be dropped at any point.
Work = Iterable[object]
# With the piece that overruns it and a repaint, this fits a 60 Hz frame.
_SECONDS = 0.004
# Long enough for Qt to come round to painting.
BREATH_MILLISECONDS = 2
_LULL_MILLISECONDS = 100


def slices(work: Work) -> Iterator[None]:
    """Does the work, and yields whenever a slice is full. The last slice ends with a yield too."""
    began = clock()
    for _ in work:
        if clock() - began >= _SECONDS:
            yield
            began = clock()
    yield


class Chore(QObject):
    """Does work that can wait, a slice at a time, whenever the table is not `busy`."""

    def __init__(self, parent: QObject, busy: Callable[[], bool] = lambda: False) -> None:
        super().__init__(parent)
        self._busy = busy
        self.left: Iterator[None] | None = None
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.advance)

    def begin(self, work: Work) -> None:
        """In place of any that is unfinished."""
        self.left = slices(work)
        self.timer.start(_LULL_MILLISECONDS)

    def drop(self) -> None:
        self.left = None
        self.timer.stop()

    def advance(self) -> None:
        if self.left is None:
            return
        if self._busy():
            self.timer.start(_LULL_MILLISECONDS)
        elif next(self.left, "done"):
            self.drop()
        else:
            self.timer.start(BREATH_MILLISECONDS)
