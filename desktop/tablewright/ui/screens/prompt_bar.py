"""The bar that says who must do what, with the moves that handle no piece."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from msgspec import Struct
from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QFont, QFontMetrics, QIcon, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QWidget

from tablewright.engine.moves import Move
from tablewright.engine.seats import Seat
from tablewright.ui.painting.direction import in_order
from tablewright.ui.painting.faces import Face, SeatMark
from tablewright.ui.screens.button_places import Span, find_places
from tablewright.ui.table.popups import announce
from tablewright.ui.widgets.basic import Button, column, face_icon, face_pixmap, label, literal, row
from tablewright.ui.widgets.click_guard import READING_MILLISECONDS, Intent
from tablewright.ui.widgets.event_errors import reports_errors
from tablewright.ui.widgets.fitting import SMALLEST_TEXT, height_at, set_size
from tablewright.ui.widgets.style import text_sizes

_HEIGHT = 50
_LEFT, _SPACING, _RIGHT = 14, 12, 8
_BUTTON_SHARE = 0.55
# A button's padding in its widest look, and some slack for a text that changes a little.
_PADDING, _SLACK = 36, 8
_LONGEST_LINE = 24
_SYMBOL = 20


class Action(Struct, frozen=True):
    text: str
    run: Callable[[], object]
    role: str = "primary"
    move: Move | None = None
    # What the move throws away.
    warning: str = ""
    symbol: Face | None = None

    def continues(self, earlier: "Action") -> bool:
        """Whether it is the same button to the player, as Hide secrets is after Show secrets."""
        if self.move or earlier.move:
            return (self.move, self.text) == (earlier.move, earlier.text)
        return self.text == earlier.text or self.run == earlier.run


def _folded(text: str) -> str:
    """A long label on two lines, so that it leaves room for the others to stay where they are."""
    spaces = [index for index, letter in enumerate(text) if letter == " "]
    if len(text) <= _LONGEST_LINE or not spaces:
        return text
    middle = min(spaces, key=lambda index: abs(2 * index - len(text)))
    return f"{text[:middle]}\n{text[middle + 1 :]}"


class _PromptButton(Button):
    def __init__(self, action: Action, bar: "PromptBar") -> None:
        super().__init__("", lambda: bar.run(self))
        self.action, self._bar = action, bar
        self.span: Span = (0, 0)

    def take_on(self, action: Action, key: int, numbered: bool) -> None:
        self.action = action
        text = _folded(action.text)
        self.setText(literal(f"[{key}]  {text}" if numbered and key <= 9 else text))
        self.setAccessibleName(action.text)
        self.setIcon(face_icon(action.symbol) if action.symbol else QIcon())
        self.setIconSize(QSize(_SYMBOL, _SYMBOL))
        if "\n" in text and not self.styleSheet():
            size = self._bar.folded_size
            self.setStyleSheet(f"padding-top: 0; padding-bottom: 0; font-size: {size}px")
        elif action.symbol and not self.styleSheet():
            # The symbol takes the padding's room, as wider buttons would crowd the others aside.
            self.setStyleSheet("padding-left: 0; padding-right: 0")
        self.setAccessibleDescription(f"{f'Key {key}' * (key <= 9)} {action.warning}".strip())
        role = "wary" if action.warning and action.role == "primary" else action.role
        if role != self.property("role"):
            self.setProperty("role", role)
            self.style().polish(self)

    def intent_at(self, point: QPoint) -> Intent:
        move = self.action.move
        # Only a move can be meant twice in a row; a second Continue would skip a sheet unread.
        return Intent((move, self.action.text), self._bar.question if move else object())


@reports_errors
class PromptBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.text = ""
        self._sentences: Sequence[str] = ()
        self.actions_shown: Sequence[Action] = ()
        self.buttons: list[_PromptButton] = []
        self.overflow: Button | None = None
        self._numbered = False
        self.question: tuple[Seat | None, str] = (None, "")
        self._clicked: Span | None = None
        self._forget_click = QTimer(self, singleShot=True, interval=READING_MILLISECONDS)
        self._forget_click.timeout.connect(lambda: setattr(self, "_clicked", None))
        self.stage, self._mark = label(role="heading"), label()
        self.line, self.recent = label(role="prompt", wrap=True), label(role="quiet")
        self.warning = label(role="warning", wrap=True)
        self.line.setAccessibleName("Prompt")
        self.recent.setAccessibleName("What just happened")
        for part in (self.line, self.recent, self.warning):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._mark.setFixedSize(QSize(26, 26))
        self._moves, self.tools = QWidget(), row(spacing=4)
        words = column(None, self.line, self.recent, self.warning, None, spacing=0)
        layout = row(self.stage, self._mark, words, self._moves, self.tools, spacing=_SPACING)
        layout.setStretch(2, 1)
        layout.setContentsMargins(_LEFT, 1, _RIGHT, 1)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._spare = _HEIGHT
        self.scale_text(100)

    def scale_text(self, percent: int) -> None:
        self._sizes, self._roomy = text_sizes(percent), round(_HEIGHT * percent / 100)
        self.grow_within(self._spare)
        self._lay_afresh()

    def grow_within(self, spare: int) -> None:
        """Large text makes the bar taller only as far as the table can spare the pixels."""
        self._spare = spare
        self.setFixedHeight(max(_HEIGHT, min(self._roomy, spare)))

    @property
    def folded_size(self) -> int:
        """The size of text at which a button holds two lines."""
        return min(self._sizes["body"], int((self.maximumHeight() - 8) / 2.25))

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
        self.text, self._sentences, self.question = text, recent, (seat, text)
        self.line.setAccessibleDescription(text)
        self._fit_words()

    def offer(self, actions: Sequence[Action]) -> None:
        """A button that stays on offer stays in place, and a new one keeps off the last click."""
        self.actions_shown = actions
        spare, kept = self.buttons, dict[int, _PromptButton]()
        widths = [self._width_of(action.text) for action in actions]
        for index, action in enumerate(actions):
            same = next((button for button in spare if action.continues(button.action)), None)
            if same and widths[index] <= same.span[1] + _SLACK:
                kept[index] = same
                spare = [button for button in spare if button is not same]
        shown, spans = self._places(widths, {index: old.span for index, old in kept.items()})
        for old in (*spare, *(old for index, old in kept.items() if index >= shown), self.overflow):
            if old:
                old.hide()
                old.deleteLater()
        self.buttons = [kept.get(i) or _PromptButton(actions[i], self) for i in range(shown)]
        for index, button in enumerate(self.buttons):
            button.take_on(actions[index], index + 1, self._numbered)
            button.span = spans[index]
        self.overflow = self._more(actions[shown:]) if actions[shown:] else None
        self._lay([*self.buttons, *filter(None, [self.overflow])], spans)
        self._fit_words()

    def run(self, button: _PromptButton) -> None:
        self._clicked = button.span
        self._forget_click.start()
        button.action.run()

    def show_keys(self, shown: bool) -> None:
        """Print on each button the key that presses it."""
        self._numbered = shown
        self.offer(self.actions_shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_afresh()

    def _lay_afresh(self) -> None:
        actions, self._clicked = self.actions_shown, None
        self.offer(())
        self.offer(actions)

    def _width_of(self, text: str) -> int:
        bold = QFont(self.font())
        bold.setBold(True)
        lines = ("[8]  " * self._numbered + _folded(text)).split("\n")
        return max(map(QFontMetrics(bold).horizontalAdvance, lines)) + _PADDING + _SLACK

    def _places(self, widths: list[int], kept: dict[int, Span]) -> tuple[int, list[Span]]:
        """How many get a button, and the spans of those and of the menu that holds the rest."""
        room, more = round(self.width() * _BUTTON_SHARE), self._width_of("00 more") + 16
        for shown in range(len(widths), 0, -1):
            wanted = widths[:shown] + [more] * (shown < len(widths))
            staying = {index: span for index, span in kept.items() if index < shown}
            # One button is shown however narrow the bar.
            limit = room if shown > 1 else max(room, sum(wanted) + more)
            if spans := find_places(wanted, staying, self._clicked, limit):
                return shown, spans
        return 0, []

    def _more(self, actions: Sequence[Action]) -> Button:
        button = Button(f"{len(actions)} more", lambda: None, "primary")
        menu = QMenu(button)
        for action in actions:
            menu.addAction(literal(action.text), action.run)
        button.setMenu(menu)
        return button

    def _lay(self, buttons: Sequence[Button], spans: Sequence[Span]) -> None:
        right = max((start + width for start, width in spans), default=0)
        tall = self.maximumHeight() - 4
        self._moves.setFixedSize(right, tall)
        for button, (start, width) in zip(buttons, spans, strict=True):
            if button.parent() is not self._moves:
                button.setParent(self._moves)
            height = tall if "\n" in button.text() else min(tall, self.fontMetrics().height() + 16)
            button.setGeometry(right - start - width, (tall - height) // 2, width, height)
            button.show()
        items = map(self.tools.itemAt, range(self.tools.count()))
        tools = [tool for item in items if item and (tool := item.widget())]
        for one, other in pairwise([*sorted(buttons, key=Button.x), *tools]):
            self.setTabOrder(one, other)

    def _fit_words(self) -> None:
        """The prompt and any warning are whole. What just happened gets the room that is left."""
        self.ensurePolished()
        self.line.setText(self.text)
        warnings = (f"{a.text}: {a.warning}" for a in self.actions_shown if a.warning)
        self.warning.setText(" ".join(warnings))
        # The stage gives way before the prompt gets smaller than small text.
        staged = self._size_for(self._width_for_words(staged=True)) >= self._sizes["small"]
        self.stage.setVisible(staged)
        width = self._width_for_words(staged)
        size = self._size_for(width)
        left = self.maximumHeight() - 2
        for part, own in ((self.line, size), (self.warning, min(size, self._sizes["body"]))):
            set_size(part, own)
            part.setFixedHeight(height := height_at(part, own, width))
            left -= height
        self.warning.setVisible(bool(self.warning.text()))
        metrics, kept = self.recent.fontMetrics(), list(self._sentences)
        while len(kept) > 1 and metrics.horizontalAdvance(" ".join(kept)) > width:
            del kept[0]
        elide = Qt.TextElideMode.ElideRight
        self.recent.setText(metrics.elidedText(in_order(" ".join(kept)), elide, width))
        self.recent.setVisible(bool(kept) and self.warning.isHidden() and metrics.height() <= left)
        # At once, so that no click meets a button that has yet to reach its place.
        if layout := self.layout():
            layout.activate()

    def _width_for_words(self, staged: bool) -> int:
        self.stage.ensurePolished()
        beside = [self.stage.sizeHint().width()] * staged
        beside += [self._mark.width()] * (not self._mark.isHidden())
        beside += [self._moves.width(), self.tools.sizeHint().width()]
        return self.width() - sum(beside) - _SPACING * len(beside) - _LEFT - _RIGHT

    def _size_for(self, width: int) -> int:
        """Large if the prompt is one line so, and else as large as lets it and the warning fit."""
        large, body = self._sizes["large"], self._sizes["body"]
        one_line = height_at(self.line, large, width) < 2 * large
        for size in (*[large] * one_line, *range(body, SMALLEST_TEXT, -1)):
            warning = height_at(self.warning, min(size, body), width)
            if height_at(self.line, size, width) + warning <= self.maximumHeight() - 2:
                return size
        return SMALLEST_TEXT
