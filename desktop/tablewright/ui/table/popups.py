"""What appears over the felt: a refusal, a piece's uses, and a passing announcement."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from tablewright.engine.moves import PLAYER_AID, Refusal
from tablewright.ui.painting.direction import in_order
from tablewright.ui.table.hit_testing import Use
from tablewright.ui.table.placing import place_beside
from tablewright.ui.widgets.basic import Button, clear, column, label, row
from tablewright.ui.widgets.event_errors import reports_errors

_CHOICES_IN_A_COLUMN = 9


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say something."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


class RefusalBubble(QFrame):
    rule_wanted = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "refusal")
        self.refusal = Refusal("", "")
        self.reason = label(wrap=True)
        self.link = Button("", lambda: self.rule_wanted.emit(self.refusal.rule), "link")
        self.setLayout(layout := column(self.reason, row(self.link, None), spacing=2))
        layout.setContentsMargins(12, 8, 12, 6)
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._expire)
        self.hide()

    def show_at(self, refusal: Refusal, pointer: QPoint, room: QRect) -> None:
        self.refusal = refusal
        self.reason.setText(refusal.reason)
        self.link.setText("Open the player aid" if refusal.rule == PLAYER_AID else "Read the rule")
        self.reason.ensurePolished()
        metrics = self.reason.fontMetrics()
        width = min(metrics.horizontalAdvance(refusal.reason) + 8, metrics.height() * 19)
        self.reason.setFixedSize(width, self.reason.heightForWidth(width))
        self.reason.setMinimumHeight(0)
        self.reason.setFixedHeight(self.reason.heightForWidth(width))
        self.adjustSize()
        place_beside(self, QRect(pointer, pointer).adjusted(-6, -6, 6, 6), room)
        announce(self, refusal.reason)
        self.timer.start(2500 + 50 * len(refusal.reason))

    def _expire(self) -> None:
        """It waits for someone who is on the way to its link."""
        if self.isVisible() and (self.underMouse() or self.link.hasFocus()):
            self.timer.start(1000)
        else:
            self.hide()


@reports_errors
class _Choice(Button):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A stock button would pass the focus out of the popup; the table knows better.
        if Qt.Key.Key_Left <= event.key() <= Qt.Key.Key_Down:
            event.ignore()
        else:
            super().keyPressEvent(event)


class Choices(QFrame):
    """The uses of one piece, as buttons beside it."""

    chose = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "popup")
        self.buttons: list[tuple[Use, Button]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(8, 8, 8, 8)
        self._grid.setSpacing(5)
        self.hide()

    def offer(self, uses: list[Use], piece: QRect, room: QRect) -> None:
        self.withdraw()
        for index, use in enumerate(uses):
            button = _Choice(use.label, partial(self.chose.emit, use.move))
            self._add(button, 1 + index % _CHOICES_IN_A_COLUMN, index // _CHOICES_IN_A_COLUMN)
            self.buttons.append((use, button))
        if warnings := dict.fromkeys(filter(None, (use.gesture.warning for use in uses))):
            self._add(label("\n".join(warnings), "warning"), 0, 0)
            announce(self, " ".join(warnings))
        self._grid.activate()
        self.adjustSize()
        place_beside(self, piece, room)

    def move_focus(self, by: int) -> None:
        buttons = [button for _, button in self.buttons]
        at = next((index for index, button in enumerate(buttons) if button.hasFocus()), -by)
        buttons[(at + by) % len(buttons)].setFocus()

    def withdraw(self) -> None:
        if self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.parent().setFocus()  # type: ignore[attr-defined]
        self.hide()
        self.buttons = []
        clear(self._grid)

    def _add(self, widget: QWidget, line: int, place: int) -> None:
        self._grid.addWidget(widget, line, place)
        widget.show()


class Notice(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "notice")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def flash(self, text: str, room: QRect, height: float) -> None:
        self.ensurePolished()
        elide = Qt.TextElideMode.ElideRight
        self.setText(self.fontMetrics().elidedText(in_order(text), elide, room.width() - 120))
        self.adjustSize()
        self.move(room.center().x() - self.width() // 2, round(room.height() * height))
        self.show()
        self._timer.start(1200 + 22 * len(text))

    def stay(self) -> None:
        """Until `release`, as while something is being worked out."""
        self._timer.stop()

    def release(self) -> None:
        if not self._timer.isActive():
            self.hide()
