"""The bar that says who must do what, with the moves that handle no piece."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from msgspec import Struct
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from tablewright.engine.moves import Move
from tablewright.engine.seats import Seat
from tablewright.ui.painting.faces import SeatMark
from tablewright.ui.painting.ink import text_width
from tablewright.ui.table.popups import announce
from tablewright.ui.widgets.basic import Button, clear, column, face_pixmap, label, literal, row
from tablewright.ui.widgets.event_errors import reports_errors
from tablewright.ui.widgets.style import text_sizes

_HEIGHT = 50
_BUTTON_SHARE = 0.55


class Action(Struct, frozen=True):
    text: str
    run: Callable[[], object]
    role: str = "primary"
    move: Move | None = None


@reports_errors
class _PromptButton(Button):
    repeatable = True

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second half of a double click must not make the next player's move.
        if self.repeatable:
            super().mouseDoubleClickEvent(event)


@reports_errors
class PromptBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.text = ""
        self._sentences: Sequence[str] = ()
        self.actions_shown: Sequence[Action] = ()
        self.buttons: list[Button] = []
        self.overflow: Button | None = None
        self._repeatable, self._numbered = True, False
        self.stage, self._mark = label(role="heading"), label()
        self.line, self.recent = label(role="prompt"), label(role="quiet")
        self.line.setAccessibleName("Prompt")
        self.recent.setAccessibleName("What just happened")
        for part in (self.line, self.recent):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._mark.setFixedSize(QSize(26, 26))
        self._moves, self.tools = row(spacing=6), row(spacing=4)
        self._words = column(None, self.line, self.recent, None, spacing=0)
        layout = row(self.stage, self._mark, self._words, self._moves, self.tools, spacing=12)
        layout.setStretch(2, 1)
        layout.setContentsMargins(14, 1, 8, 1)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.scale_text(100)

    def scale_text(self, percent: int) -> None:
        self._large = text_sizes(percent)["large"]
        self.setFixedHeight(round(_HEIGHT * max(100, percent) / 100))

    def say(
        self,
        stage: str,
        seat: Seat | None,
        text: str,
        recent: Sequence[str],
        news: Sequence[str] = (),
    ) -> None:
        """`news` is what a screen reader has not been told yet."""
        self.stage.setText(stage)
        if seat:
            self._mark.setPixmap(face_pixmap(SeatMark(seat.colour), 26))
        self._mark.setVisible(seat is not None)
        if text != self.text or news:
            announce(self, " ".join([*news, text]))
        self.text, self._sentences = text, recent
        self.line.setAccessibleDescription(text)
        self._fit_words()

    def offer(self, actions: Sequence[Action], repeatable: bool = True) -> None:
        clear(self._moves)
        self.actions_shown, self._repeatable = actions, repeatable
        self.buttons, self.overflow = [], None
        room = self.width() * _BUTTON_SHARE
        for index, action in enumerate(actions):
            room -= self.fontMetrics().horizontalAdvance(action.text) + 46 + 28 * self._numbered
            if room < 0 and 0 < index < len(actions) - 1:
                self._add_overflow(actions[index:])
                break
            button = _PromptButton(action.text, action.run, action.role)
            button.repeatable = repeatable
            if index < 9:
                button.setAccessibleDescription(f"Key {index + 1}")
                if self._numbered:
                    button.setText(f"[{index + 1}]  {button.text()}")
            self.buttons.append(button)
            self._moves.addWidget(button)
            button.show()
        self._order_tabs()
        self._fit_words()

    def show_keys(self, shown: bool) -> None:
        """Print on each button the key that presses it."""
        self._numbered = shown
        self.offer(self.actions_shown, self._repeatable)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.offer(self.actions_shown, self._repeatable)

    def _add_overflow(self, actions: Sequence[Action]) -> None:
        self.overflow = Button(f"{len(actions)} more", lambda: None, "primary")
        menu = QMenu(self.overflow)
        for action in actions:
            menu.addAction(literal(action.text), action.run)
        self.overflow.setMenu(menu)
        self._moves.addWidget(self.overflow)
        self.overflow.show()

    def _order_tabs(self) -> None:
        """From left to right, and not in the order in which the buttons were made."""
        items = (line.itemAt(i) for line in (self._moves, self.tools) for i in range(line.count()))
        for one, other in pairwise(w for item in items if item and (w := item.widget())):
            self.setTabOrder(one, other)

    def _fit_words(self) -> None:
        """A long prompt takes both lines, in place of what just happened."""
        if layout := self.layout():
            layout.activate()
        self.ensurePolished()
        width = self._words.geometry().width()
        long = text_width(self.text, self._large, bold=True) > width - 4
        if long != self.line.wordWrap():
            self.line.setWordWrap(long)
            self.line.setProperty("role", "long-prompt" if long else "prompt")
            self.style().polish(self.line)
        self.line.setText(self.text)
        metrics, kept = self.recent.fontMetrics(), list(self._sentences)
        while len(kept) > 1 and metrics.horizontalAdvance(" ".join(kept)) > width:
            del kept[0]
        self.recent.setText(metrics.elidedText(" ".join(kept), Qt.TextElideMode.ElideRight, width))
        self.recent.setVisible(bool(kept) and not long)
