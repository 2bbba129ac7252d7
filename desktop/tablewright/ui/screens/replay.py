"""Steps through a game on a timeline."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QFrame

from tablewright.engine.views import EVERYTHING
from tablewright.host.position import Perspective
from tablewright.host.replay import Replay
from tablewright.host.updates import Update
from tablewright.ui.app.settings import Preferences
from tablewright.ui.screens.base import TableScreen, without_moves
from tablewright.ui.screens.prompt_bar import Action
from tablewright.ui.screens.timeline import Timeline
from tablewright.ui.widgets.basic import Button, label, row


class ReplayScreen(TableScreen):
    branch_wanted = Signal()
    closed = Signal()

    def __init__(self, replay: Replay, preferences: Preferences) -> None:
        super().__init__(replay, preferences)
        self._replay = replay
        self.timeline = Timeline()
        self.timeline.setAccessibleName("Move")
        self.timeline.setRange(replay.first, replay.last)
        self.eyes = QComboBox()
        self.eyes.setAccessibleName("Seen by")
        names = {None: "As a spectator", EVERYTHING: "With everything shown"}
        names |= {i: f"As {seat.name} saw it" for i, seat in enumerate(replay.position.seats)}
        for viewer in replay.viewers:
            self.eyes.addItem(names[viewer], viewer)
        self._count = label()
        self._running = QTimer(self, interval=max(250, preferences.now.bot_pause_milliseconds))
        self._running.timeout.connect(lambda: self.staging.then(self._run_on))
        self._run_button = Button("Play", self._toggle_running)
        strip = QFrame()
        strip.setProperty("role", "bar")
        back, forward = Button("Back", lambda: self.step(-1)), Button("Next", lambda: self.step(1))
        controls = row(back, self._run_button, forward, self.timeline, self._count, self.eyes)
        controls.setContentsMargins(10, 3, 10, 3)
        strip.setLayout(controls)
        self.rows.addWidget(strip)
        self.setFocusProxy(self.timeline)
        self.timeline.valueChanged.connect(self._go)
        self.eyes.currentIndexChanged.connect(self._go)
        self.table.escaped.connect(self.closed)
        replay.listeners.append(self.hear)
        self._go()

    def leave(self) -> None:
        super().leave()
        self._running.stop()

    def step(self, moves: int) -> None:
        self.timeline.setValue(self.timeline.value() + moves)

    @property
    def eyes_now(self) -> Perspective:
        return self.host.position.seen_by(self.eyes.currentData())

    def _run_on(self) -> None:
        if self._running.isActive():
            self._running.start()
            self.step(1)

    def _toggle_running(self, run: bool | None = None) -> None:
        if not self._running.isActive() if run is None else run:
            self._running.start()
        else:
            self._running.stop()
        self._run_button.setText("Pause" if self._running.isActive() else "Play")

    def _go(self) -> None:
        self._replay.go_to(self.timeline.value())

    def show_update(self, update: Update) -> None:
        position, viewer = update.after, self.eyes.currentData()
        if position.moves == self._replay.last:
            self._toggle_running(False)
        actions = [Action("Close replay", self.closed.emit, "")]
        if position.to_move is not None:
            actions.insert(0, Action("Play from here", self.branch_wanted.emit))
        mover = position.last_mover if position.moves else position.to_move
        focus = mover if viewer in (None, EVERYTHING) else viewer
        seen, one_step = position.seen_by(viewer), abs(position.moves - update.before.moves) == 1
        if not one_step:
            self.board.forget_places()
        self.show_view(seen, without_moves(seen.view), focus or 0, "", actions, one_step)
        self._count.setText(f"Move {position.moves} of {self._replay.last}")
