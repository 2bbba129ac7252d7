"""Fingers on a touch screen: a long press, and two fingers that pinch or slide.

One finger needs nothing here, as Windows or Qt makes a mouse of it.
"""

from math import hypot

from PySide6.QtCore import QEvent, QObject, QPointF, QTimer, Signal
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QWidget

from tablewright.ui.widgets.event_errors import reports_errors

LONG_PRESS_MILLISECONDS = 450
_SCREEN = QInputDevice.DeviceType.TouchScreen


@reports_errors
class Fingers(QObject):
    """Listens at the window, since a widget hears only of the touches that it takes for itself."""

    # The touch is neither a tap nor a drag, so whatever it began as one must end.
    took_over = Signal()
    held = Signal(QPointF)
    # How far the fingers' middle has moved, where it is, and by what factor they have spread.
    pinched = Signal(QPointF, QPointF, float)

    def __init__(self, surface: QWidget) -> None:
        super().__init__(surface)
        self._surface = surface
        self._first: QPointF | None = None
        self._pair: dict[int, QPointF] = {}
        self._taken = self._holding = False
        self._long_press = QTimer(self, singleShot=True, interval=LONG_PRESS_MILLISECONDS)
        self._long_press.timeout.connect(self._hold)
        surface.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched.isWindowType():
            if isinstance(event, QTouchEvent) and event.deviceType() == _SCREEN:
                self._follow(event)
        elif event.type() == QEvent.Type.Show:
            self._surface.window().windowHandle().installEventFilter(self)
        elif isinstance(event, QMouseEvent):
            # Windows sends these after the finger has lifted too: a right click for a long press.
            return self._taken and event.deviceType() == _SCREEN
        return False

    def _follow(self, event: QTouchEvent) -> None:
        down = {
            point.id(): self._surface.mapFromGlobal(point.globalPosition())
            for point in event.points()
            if point.state() != QEventPoint.State.Released
        }
        if event.type() == QEvent.Type.TouchBegin and down:
            self._begin(next(iter(down.values())))
        if self._first is None:
            return
        if not down or event.type() == QEvent.Type.TouchCancel:
            self._long_press.stop()
            self._first = None
        elif len(down) > 1:
            self._pinch(dict(sorted(down.items())[:2]))
        else:
            self._pair, (point,) = {}, down.values()
            if (point - self._first).manhattanLength() >= QApplication.startDragDistance():
                self._long_press.stop()
                if self._holding:
                    self.held.emit(point)

    def _begin(self, point: QPointF) -> None:
        window = self._surface.window()
        touched = window.childAt(self._surface.mapTo(window, point.toPoint()))
        self._first = point if touched is self._surface else None
        self._pair, self._taken, self._holding = {}, False, False
        if self._first is not None:
            self._long_press.start()

    def _hold(self) -> None:
        self._take_over()
        self._holding = True
        self.held.emit(self._first)

    def _pinch(self, pair: dict[int, QPointF]) -> None:
        before, self._pair = self._pair, pair
        if before.keys() != pair.keys():
            self._take_over()
            return
        (was_at, was_apart), (at, apart) = _span(*before.values()), _span(*pair.values())
        self.pinched.emit(at - was_at, at, apart / was_apart)

    def _take_over(self) -> None:
        self._long_press.stop()
        self._taken, self._holding = True, False
        self.took_over.emit()


def _span(one: QPointF, other: QPointF) -> tuple[QPointF, float]:
    return (one + other) * 0.5, max(1.0, hypot(one.x() - other.x(), one.y() - other.y()))
