"""Shows a game at any move, with the graph below the table and the findings beside it."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QFrame

from tablewright.bots.review.findings import Mistake
from tablewright.engine.views import EVERYTHING
from tablewright.host.position import Perspective
from tablewright.host.review import Review
from tablewright.host.updates import Update
from tablewright.ui.app.settings import Preferences
from tablewright.ui.painting.direction import in_order
from tablewright.ui.painting.faces import SeatMark
from tablewright.ui.review.graph import TITLE, GraphView
from tablewright.ui.review.panel import MistakesPage, ScorePage
from tablewright.ui.review.pointers import BETTER, PLAYED, Pointer, Pointers
from tablewright.ui.screens.base import TableScreen, without_moves
from tablewright.ui.screens.prompt_bar import Action
from tablewright.ui.table.board import Gesture
from tablewright.ui.table.popups import announce
from tablewright.ui.widgets.basic import Button, column, face_icon, label, row
from tablewright.ui.widgets.event_errors import reports_errors

_SIDE_WIDTH, _GRAPH_SHARE, _POLL_MILLISECONDS = 350, 0.22, 100


@reports_errors
class ReviewScreen(TableScreen):
    retry_wanted = Signal()
    closed = Signal()

    def __init__(self, review: Review, preferences: Preferences, move: int | None = None) -> None:
        """It opens at that move, or else at the end and then on the dearest mistake."""
        super().__init__(review, preferences)
        self.review = review
        self._steered = move is not None
        seats = review.position.seats
        self.graph = GraphView(review.graph, seats, self.theme, framed=False)
        self.pointers = Pointers(self.table, self.theme, self.stage)
        self.mistakes, self.score = MistakesPage(review), ScorePage(review)
        self.whose, self.readout = QComboBox(), label(role="quiet", wrap=True)
        self.whose.setAccessibleName("Player")
        for seat in seats:
            self.whose.addItem(face_icon(SeatMark(seat.colour)), in_order(seat.name))
        self.whose.setCurrentIndex(self._likeliest_reader())
        self._arrange()
        self._polling = QTimer(self, interval=_POLL_MILLISECONDS)
        self._polling.timeout.connect(self._poll)
        self.graph.picked.connect(self.go_to)
        self.whose.currentIndexChanged.connect(lambda: self._show_findings(first=True))
        self.mistakes.shown.connect(lambda mistake: self.go_to(mistake.move))
        self.mistakes.retried.connect(self._retry)
        self.mistakes.cancelled.connect(self._cancel)
        self.mistakes.restarted.connect(self._search)
        self.table.escaped.connect(self.closed)
        review.listeners.append(self.show_update)
        self._search()
        review.go_to(review.last if move is None else move)

    @property
    def seat(self) -> int:
        return self.whose.currentIndex()

    @property
    def mistake(self) -> Mistake | None:
        """The listed one that was made in the position on show."""
        listed = (card.mistake for card in self.mistakes.cards)
        return next((own for own in listed if own.move == self.host.position.moves), None)

    @property
    def eyes_now(self) -> Perspective:
        """A mistake is shown as its maker saw the table."""
        viewer = self.seat if self.mistake else EVERYTHING
        return self.host.position.seen_by(viewer if self.review.finished else None)

    def leave(self) -> None:
        self._polling.stop()
        super().leave()

    def go_to(self, move: int) -> None:
        self._steered = True
        self.review.go_to(max(self.review.first, min(self.review.last, move)))

    def show_update(self, update: Update) -> None:
        position, seen, mistake = update.after, self.eyes_now, self.mistake
        actions = [Action("Close review", self.closed.emit, "")]
        if position.to_move is not None:
            actions.insert(0, Action("Try again from here", self.retry_wanted.emit))
        one_step = abs(position.moves - update.before.moves) == 1
        self.table.opened = ""
        self.board.forget_places()
        self.show_view(seen, without_moves(seen.view), self.seat, "", actions, one_step)
        self.graph.show_cursor(position.moves)
        chances = zip(position.seats, self.review.chances(), strict=True)
        figures = " · ".join(f"{seat.name} {chance:.0%}" for seat, chance in chances)
        self.readout.setText(f"{TITLE} after move {position.moves}:  {figures}")
        self.graph.setAccessibleDescription(self.readout.text())
        self.mistakes.light(mistake)
        self.pointers.point(self._pointers(seen, mistake) if mistake else ())

    def toggle_log(self) -> None:
        tabs = self.side.tabs
        tabs.setCurrentWidget(
            self.mistakes if tabs.currentWidget() is self.side.log else self.side.log
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _fit_side(self) -> None:
        """The findings are in the side panel, so it never closes."""
        self.side.show()
        self._log_button.hide()

    def _arrange(self) -> None:
        side, tabs = self.side, self.side.tabs
        side.setFixedWidth(_SIDE_WIDTH * max(100, self.preferences.now.text_percent) // 100)
        tabs.removeTab(tabs.indexOf(side.moves))
        tabs.insertTab(0, self.mistakes, "Mistakes")
        if self.review.finished:
            tabs.insertTab(1, self.score, "Score")
        tabs.setCurrentIndex(0)
        tabs.tabBar().setAccessibleName("Mistakes, score or log")
        heading = row(label("Review", "heading"), self.whose, spacing=14)
        heading.setStretch(1, 1)
        heading.setContentsMargins(4, 6, 6, 0)
        layout = side.layout()
        assert isinstance(layout, QBoxLayout)
        layout.insertLayout(0, heading)
        strip = QFrame()
        strip.setProperty("role", "bar")
        back, forward = (
            Button("Back", lambda: self._step(-1)),
            Button("Next", lambda: self._step(1)),
        )
        graph = column(above := row(self.readout, self.pointers.off_table), self.graph, spacing=0)
        above.setStretch(0, 1)
        graph.setStretch(1, 1)
        strip.setLayout(lines := row(graph, column(None, back, forward, None)))
        lines.setContentsMargins(10, 4, 6, 0)
        lines.setStretch(0, 1)
        first = self.rows.itemAt(0)
        beside = first and first.layout()
        assert isinstance(beside, QBoxLayout)
        beside.removeWidget(self.stage)
        beside.insertLayout(0, left := column(self.stage, strip, spacing=0), 1)
        left.setStretch(0, round(100 * (1 - _GRAPH_SHARE)))
        left.setStretch(1, round(100 * _GRAPH_SHARE))
        self.setFocusProxy(self.graph)

    def _likeliest_reader(self) -> int:
        """A human before a bot, and a loser before a winner."""
        seats, result = self.host.position.seats, self.review.result
        winners = result.winners if result else ()
        return min(range(len(seats)), key=lambda s: (seats[s].controller != "human", s in winners))

    def _pointers(self, seen: Perspective, mistake: Mistake) -> list[Pointer]:
        view, say = seen.position.seen_by(mistake.seat).view, seen.position.say
        made, better = (self.board.gesture(view, own) for own in (mistake.played, mistake.better))
        if made.place == better.place:
            made, better = Gesture(made.piece), Gesture(better.piece)
        return [
            Pointer("Played", PLAYED, made, say(mistake.played_label)),
            Pointer("Better", BETTER, better, say(mistake.better_label)),
        ]

    def _step(self, moves: int) -> None:
        self.go_to(self.host.position.moves + moves)

    def _retry(self, mistake: Mistake) -> None:
        self.go_to(mistake.move)
        self.retry_wanted.emit()

    def _search(self) -> None:
        self.review.search()
        self._polling.start()
        self._show_findings(first=False)

    def _cancel(self) -> None:
        self.review.stop_search()
        self._poll()

    def _poll(self) -> None:
        self.review.poll()
        self.mistakes.show_progress()
        if not self.review.searching:
            self._polling.stop()
            self._show_findings(first=not self._steered)
            announce(self, self.mistakes.status.text() or "The review is ready.")

    def _show_findings(self, first: bool) -> None:
        """`first` goes to the dearest mistake too."""
        self.mistakes.fill(self.seat)
        self.score.fill(self.seat)
        listed = [card.mistake for card in self.mistakes.cards]
        self.graph.show_flags(listed)
        self.review.go_to(listed[0].move if first and listed else self.host.position.moves)
