"""Keeps the second half of a double click from doing what the first did not mean."""

from typing import Protocol, runtime_checkable

from msgspec import Struct
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from tablewright.ui.widgets.event_errors import reports_errors

# Sooner than this, nobody has seen what the first click did.
BOUNCE_MILLISECONDS = 300
# Sooner than this, nobody has read a new choice and decided on it.
READING_MILLISECONDS = 700
_PRESS, _RELEASE = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease
_CLICKING = (_PRESS, _RELEASE, QEvent.Type.MouseButtonDblClick)


class Intent(Struct, frozen=True):
    """What a click would do. `deed` is None for one that decides nothing.

    `occasion` tells two like deeds apart, as when the second is the next player's.
    """

    deed: object = None
    occasion: object = None


@runtime_checkable
class Clickable(Protocol):
    """A widget on which the same spot means different things at different times."""

    def intent_at(self, point: QPoint) -> Intent: ...


class _Click(Struct, frozen=True):
    point: QPoint
    time: int
    intent: Intent


def patience(first: Intent, second: Intent) -> int:
    """The milliseconds for which a second click on the same spot is ignored."""
    if first == second:
        return 0
    if second.deed in (None, first.deed):
        return BOUNCE_MILLISECONDS
    return max(READING_MILLISECONDS, QApplication.doubleClickInterval())


@reports_errors
class ClickGuard(QObject):
    """Watches a whole window, since the second click may fall on a widget that the first revealed.

    It goes by the events' own times, so a busy moment does not let a click through.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._pressed: _Click | None = None
        self._last: _Click | None = None
        self._ignoring = False

    def watch(self) -> None:
        """Call when the window is shown, as it has no handle before."""
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _CLICKING or not isinstance(event, QMouseEvent):
            return False
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        point, time = event.position().toPoint(), event.timestamp()
        if event.type() == _PRESS:
            last, intent = self._last, self._intent_at(point)
            self._pressed = _Click(point, time, intent)
            self._ignoring = bool(
                last
                and _near(last, point)
                and 0 <= time - last.time < patience(last.intent, intent)
            )
        elif event.type() == _RELEASE and not self._ignoring:
            pressed = self._pressed
            clicked = pressed and _near(pressed, point)
            self._last = _Click(point, time, pressed.intent) if pressed and clicked else None
        return self._ignoring

    def _intent_at(self, point: QPoint) -> Intent:
        widget = self._window.childAt(point)
        # A view gets its clicks through its viewport.
        for owner in (widget, widget.parentWidget()) if widget else ():
            if owner and isinstance(owner, Clickable):
                return owner.intent_at(owner.mapFrom(self._window, point))
        return Intent(widget if isinstance(widget, QAbstractButton) else None, widget)


def _near(click: _Click, point: QPoint) -> bool:
    return (point - click.point).manhattanLength() <= QApplication.startDragDistance()
