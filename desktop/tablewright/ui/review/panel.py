"""The pages beside the table: one seat's dearest mistakes, and the cards behind its score."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QProgressBar, QWidget

from tablewright.bots.review.findings import Mistake
from tablewright.engine.wording import signed
from tablewright.host.review import Review
from tablewright.ui.review.pointers import BETTER, PLAYED
from tablewright.ui.widgets.basic import Button, clear, column, label, row, scrolling
from tablewright.ui.widgets.event_errors import reports_errors

_STEPS = 100


def _tinted(text: str, colour: str) -> QLabel:
    made = label(text, "long-prompt")
    made.setStyleSheet(f"color: {colour}")
    return made


@reports_errors
class MistakeCard(QFrame):
    def __init__(
        self,
        number: int,
        mistake: Mistake,
        say: Callable[[str], str],
        show: Callable[[], object],
        retry: Callable[[], object],
    ) -> None:
        super().__init__()
        self.mistake, self._show = mistake, show
        self.setProperty("role", "part")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_button, self.retry_button = (
            Button("Show", show),
            Button("Try again from here", retry),
        )
        self.show_button.setAccessibleDescription(f"Mistake {number}. {say(mistake.why)}")
        where = label(
            f"{number}. {mistake.stage.split(':')[0].split(' of ')[0]}", "heading", wrap=True
        )
        fall = _tinted(f"Chance −{mistake.cost:.0%}", PLAYED)
        fall.setToolTip(f"In trial games, the move made left a chance of {mistake.fall}")
        layout = column(top := row(where, fall), spacing=4)
        top.setStretch(0, 1)
        words = _tinted("Played", PLAYED), _tinted("Better", BETTER)
        for word, text in zip(words, (mistake.played_label, mistake.better_label), strict=True):
            word.setMinimumWidth(words[0].sizeHint().width())
            layout.addLayout(line := row(word, label(say(text), wrap=True)))
            line.setStretch(1, 1)
            line.setAlignment(word, Qt.AlignmentFlag.AlignTop)
        layout.addWidget(label(say(mistake.why), "quiet", wrap=True))
        layout.addLayout(row(self.show_button, self.retry_button, None))
        layout.setContentsMargins(10, 8, 10, 10)
        self.setLayout(layout)

    def light(self, lit: bool) -> None:
        self.setProperty("role", "popup" if lit else "part")
        self.style().polish(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._show()


class MistakesPage(QWidget):
    shown = Signal(object)
    retried = Signal(object)
    cancelled = Signal()
    restarted = Signal()

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self.cards: list[MistakeCard] = []
        self.status, self.bar = label(wrap=True), QProgressBar()
        self.bar.setRange(0, _STEPS)
        self.bar.setTextVisible(False)
        self.bar.setAccessibleName("Review")
        self.cancel_button = Button("Cancel", self.cancelled.emit)
        self.restart_button = Button("Start again", self.restarted.emit)
        self._list = column()
        content = QWidget()
        progress, again = row(self.bar, self.cancel_button), row(self.restart_button, None)
        content.setLayout(column(self.status, progress, again, self._list, None, spacing=6))
        self._scroll = scrolling(content)
        self.setLayout(layout := column(self._scroll))
        layout.setContentsMargins(2, 6, 2, 2)

    def show_progress(self) -> None:
        self.bar.setValue(round(self._review.progress.share * _STEPS))

    def fill(self, seat: int) -> None:
        """The cards wait for the search to end, so that none moves under the pointer."""
        review = self._review
        searching, whole = review.searching, review.progress.share == 1
        own = [] if searching else [found for found in review.mistakes if found.seat == seat]
        if searching:
            status = "Looking for mistakes. Meanwhile, click the graph to go to any move."
        elif not whole:
            status = review.failure or "The review was cancelled before it had judged every move."
        else:
            name = review.position.seats[seat].name
            status = "" if own else f"{name} made no clear mistake. Close calls are not listed."
        self.status.setText(status)
        self.status.setVisible(bool(status))
        self.bar.setVisible(searching)
        self.cancel_button.setVisible(searching)
        self.restart_button.setVisible(not searching and not whole)
        self.show_progress()
        clear(self._list)
        self.cards = [
            MistakeCard(
                number,
                found,
                review.position.say,
                partial(self.shown.emit, found),
                partial(self.retried.emit, found),
            )
            for number, found in enumerate(own, 1)
        ]
        for card in self.cards:
            self._list.addWidget(card)

    def light(self, mistake: Mistake | None) -> None:
        for card in self.cards:
            card.light(card.mistake == mistake)
            if card.mistake == mistake and card.isVisible():
                self._scroll.ensureWidgetVisible(card, 0, 0)


class ScorePage(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._list = review, column(spacing=6)
        content = QWidget()
        content.setLayout(column(self._list, None))
        self.setLayout(layout := column(scrolling(content)))
        layout.setContentsMargins(2, 6, 2, 2)

    def fill(self, seat: int) -> None:
        clear(self._list)
        if not (result := self._review.result):
            return
        total = self._review.position.title.worded_score(result.scores[seat])
        self._list.addWidget(label(total, "heading"))
        for name, points in result.categories.items():
            cards = self._review.sources[name][seat] if name in self._review.sources else ""
            if points[seat] or cards:
                figure = label(signed(points[seat]).lstrip("+"), "long-prompt")
                layout = column(row(label(name, "long-prompt"), None, figure), spacing=2)
                if cards:
                    layout.addWidget(label(cards.replace("; ", "\n"), "quiet", wrap=True))
                layout.setContentsMargins(10, 6, 10, 6)
                part = QFrame()
                part.setProperty("role", "part")
                part.setLayout(layout)
                self._list.addWidget(part)
