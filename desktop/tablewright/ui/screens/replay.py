"""Steps through a game on a timeline."""

from msgspec import structs
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QSlider

from tablewright.engine.match import Match
from tablewright.engine.views import EVERYTHING
from tablewright.ui.app.settings import Preferences
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.screens.base import TableScreen
from tablewright.ui.screens.prompt_bar import Action
from tablewright.ui.widgets.basic import Button, label, row


class ReplayScreen(TableScreen):
    """`whole` is the game being replayed; `match` is a copy at the move on show."""

    branch_wanted = Signal(object)
    closed = Signal()

    def __init__(self, whole: Match, preferences: Preferences) -> None:
        game, first = whole.title.id, whole.earliest_move
        board = board_for(game, whole.game.components)
        super().__init__(whole.copy(), board, THEMES[game], preferences)
        self.whole = whole
        self.timeline = QSlider(Qt.Orientation.Horizontal)
        self.timeline.setAccessibleName("Move")
        self.timeline.setRange(first, len(whole.history))
        self.eyes = QComboBox()
        self.eyes.setAccessibleName("Seen by")
        self.eyes.addItem("As a spectator", None)
        # A game that is still being played keeps its secrets.
        if whole.to_move is None:
            for index, seat in enumerate(whole.seats):
                self.eyes.addItem(f"As {seat.name} saw it", index)
            self.eyes.addItem("With everything shown", EVERYTHING)
        self._count = label()
        self._running = QTimer(self, interval=max(250, preferences.now.bot_pause_milliseconds))
        self._running.timeout.connect(lambda: self.step(1))
        self._run_button = Button("Play", self._toggle_running)
        strip = QFrame()
        strip.setProperty("role", "bar")
        back, forward = Button("Back", lambda: self.step(-1)), Button("Next", lambda: self.step(1))
        controls = row(back, self._run_button, forward, self.timeline, self._count, self.eyes)
        controls.setContentsMargins(10, 3, 10, 3)
        strip.setLayout(controls)
        self.rows.addWidget(strip)
        self.setFocusProxy(self.timeline)
        self.timeline.valueChanged.connect(self._show_move)
        self.eyes.currentIndexChanged.connect(self._show_move)
        self.table.escaped.connect(self.closed)
        self._show_move()

    def leave(self) -> None:
        super().leave()
        self._running.stop()

    def step(self, moves: int) -> None:
        self.timeline.setValue(self.timeline.value() + moves)

    def _toggle_running(self, run: bool | None = None) -> None:
        if not self._running.isActive() if run is None else run:
            self._running.start()
        else:
            self._running.stop()
        self._run_button.setText("Pause" if self._running.isActive() else "Play")

    def _show_move(self) -> None:
        moves, shown, last = self.timeline.value(), len(self.match.history), self.timeline.maximum()
        if moves < shown:
            self.match.rewind(moves)
        for entry in self.whole.history[shown:moves]:
            self.match.play(entry.move)
        self.match.notes = [note for note in self.whole.notes if note.moves <= moves]
        if moves == last:
            self._toggle_running(False)
        viewer = self.eyes.currentData()
        view = structs.replace(self.match.view(viewer), moves=(), labels=())
        actions = [Action("Close replay", self.closed.emit, "")]
        if view.to_move is not None:
            branch = Action("Play from here", lambda: self.branch_wanted.emit(self.match.copy()))
            actions.insert(0, branch)
        last_mover = self.match.history[-1].seat if self.match.history else view.to_move
        focus = last_mover if viewer in (None, EVERYTHING) else viewer
        self.show_view(view, focus or 0, viewer, actions=actions, animate=abs(moves - shown) == 1)
        self._count.setText(f"Move {moves} of {last}")
