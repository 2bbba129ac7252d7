"""Plays beats one after another, and lets any click or key hurry them."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence

from msgspec import structs
from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from tablewright.engine.views import View
from tablewright.ui.sound.names import Sound
from tablewright.ui.staging.beats import Beat, Fly, Moment
from tablewright.ui.staging.counters import Counters
from tablewright.ui.staging.overlay import Entrance, Overlay
from tablewright.ui.staging.pacing import Act
from tablewright.ui.table.animation import Animation, Glide
from tablewright.ui.table.slices import BREATH_MILLISECONDS, Work, slices
from tablewright.ui.table.widget import TableWidget
from tablewright.ui.widgets.event_errors import reports_errors

_Type = QEvent.Type
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_INPUT = (_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.KeyPress, _Type.TouchBegin)
_ENTRANCE, _FLIGHT, _LANDING = 240, 340, 140


@reports_errors
class Stager(QObject):
    """However it ends, it leaves nothing of its own on the table."""

    began = Signal()
    ended = Signal()
    # A Moment's banner has gone up over a table that the game has left.
    heralded = Signal(object)

    def __init__(
        self, widget: TableWidget, sound: Callable[[Sound], None], *others: QWidget
    ) -> None:
        """Clicks and keys on the `others` hurry it too."""
        super().__init__(widget)
        # Times the normal length of a beat.
        self.pace = 1.0
        self.beat: Beat | None = None
        # The next table or beat is being made ready, a slice in each frame.
        self.preparing = False
        self.animation = Animation(self)
        self._widget, self._scene, self._sound = widget, widget.table, sound
        self._overlay = Overlay(widget)
        self._unrevealed: deque[Act] = deque()
        self._waits: Iterator[float] | None = None
        self._put_off: list[Callable[[], None]] | None = None
        self._entrance = Entrance()
        self._counters = Counters(widget.table)
        # The press under way, and the double click that may follow it, only hurried.
        self._spent_click = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)
        self._lookout = _Lookout(self)
        for watched in (widget, widget.viewport(), *others):
            watched.installEventFilter(self)

    @property
    def busy(self) -> bool:
        return self._waits is not None

    @property
    def behind(self) -> bool:
        """Whether the table still shows an earlier position than the game's."""
        return bool(self._unrevealed)

    def play(self, acts: Sequence[Act]) -> None:
        """In place of whatever is playing. The last act must reveal the present position."""
        self._clear()
        self._unrevealed = deque(acts)
        self._waits = (wait for act in acts for wait in self._perform(act))
        self.began.emit()
        self.advance()

    def advance(self) -> None:
        """Go on to the next step, as the clock does."""
        if (waits := self._waits) is None:
            return
        self.animation.arrive()
        try:
            wait = next(waits, None)
        except BaseException:
            # A fault in one beat must not leave the game held up.
            self.hurry()
            raise
        if waits is not self._waits:
            # Laying the table out hurried the staging, which had this step still to finish.
            if not self.busy:
                self._clear()
        elif wait is None:
            self.hurry()
        else:
            self._timer.start(round(wait))

    def after_table(self, action: Callable[[], None]) -> None:
        """Do that a frame after the table that is being revealed, or with none at once."""
        if self._put_off is None:
            action()
        else:
            self._put_off.append(action)

    def finish_revealing(self) -> None:
        actions, self._put_off = self._put_off or [], None
        for action in actions:
            action()

    def catch_up(self) -> None:
        """Finish preparing at once, so that input never meets a table that is merely late."""
        while self.preparing:
            self.advance()

    def hurry(self) -> None:
        """Go straight to the end."""
        if self.busy:
            last = self._unrevealed[-1] if self._unrevealed else None
            self._clear()
            if last:
                last.reveal()
            self.ended.emit()

    def abandon(self) -> None:
        """Stop, and leave the table for the caller to lay out."""
        self._unrevealed.clear()
        self.hurry()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _INPUT:
            self.catch_up()
        if kind == _Type.MouseButtonPress:
            assert isinstance(event, QMouseEvent)
            self._spent_click = self.busy and self._hurry_by_click(watched, event)
            return self._spent_click
        if kind == _Type.MouseButtonDblClick:
            assert isinstance(event, QMouseEvent)
            return self._spent_click or (self.busy and self._hurry_by_click(watched, event))
        if kind == _Type.KeyPress and self.busy:
            assert isinstance(event, QKeyEvent)
            if event.key() not in _MODIFIERS:
                # These keys answer a prompt, which must have been seen first.
                unseen = self.behind and event.key() not in (*_ARROWS, Qt.Key.Key_Tab)
                self.hurry()
                return unseen
        elif kind == _Type.Resize and watched is self._widget:
            self.hurry()
        return False

    def _hurry_by_click(self, watched: QObject, event: QMouseEvent) -> bool:
        """Whether the click is spent on that. It goes on to a piece that was in plain sight."""
        behind, covers = self.behind, self._entrance.covers
        if watched is not self._widget.viewport():
            self.hurry()
            return behind
        point = self._widget.to_table(event.position())
        seen = self._widget.dragger.hits.piece_at(point)
        mover = self._widget.view and self._widget.view.seat
        self.hurry()
        if covers and covers.contains(point):
            return True
        if not behind:
            return False
        now = self._widget.dragger.hits.piece_at(point)
        same = seen and now and (seen.key, seen.box, seen.face) == (now.key, now.box, now.face)
        return not (same and self._widget.view and mover == self._widget.view.seat)

    def _perform(self, act: Act) -> Iterator[float]:
        """Yields the milliseconds to wait between its steps."""
        cut, heard = act.cut, False
        self._overlay.earlier = self._overlay.sprites
        if not cut or act.own is not None:
            # The move's first frame waits for nothing else.
            self._widget.dragger.await_layout()
            yield from self._breathe()
        if cut:
            if act.own is not None:
                yield from self._prepare(act, act.before)
            act.lay(act.before)
        for index, (beat, length) in enumerate(zip(act.beats, act.lengths(), strict=True)):
            if index == cut:
                yield from self._prepare(act, None)
                yield from self._reveal(act, () if act.covered else act.beats[cut:])
                if act.covered:
                    break
            elif index < cut and beat.table is not None:
                between = structs.replace(act.before, table=beat.table)
                yield from self._prepare(act, between)
                act.lay(between)
                yield from self._breathe()
            if length:
                yield from self._play_beat(act, beat, length * self.pace)
            elif beat.sound and not heard:
                # Beats that take no time would all sound at once.
                self._sound(beat.sound)
            heard = heard or bool(beat.sound)
        self._take_down()
        if self._unrevealed and self._unrevealed[0] is act:
            yield from self._prepare(act, None)
            yield from self._reveal(act)
            if self._unrevealed:
                yield self._scene.animation.milliseconds

    def _prepare(self, act: Act, past: View | None) -> Iterator[float]:
        self._take_down()
        yield from self._in_slices(act.prepare(past))

    def _in_slices(self, work: Work) -> Iterator[float]:
        for _ in slices(work):
            yield from self._breathe()

    def _breathe(self) -> Iterator[float]:
        if window := self._widget.window().windowHandle():
            window.installEventFilter(self._lookout)
        self.preparing = True
        yield BREATH_MILLISECONDS
        self.preparing = False

    def _play_beat(self, act: Act, beat: Beat, length: float) -> Iterator[float]:
        captioned = isinstance(beat, Moment) or not act.knows(beat)
        entrance = self._overlay.plan(beat, act.before.seats, captioned)
        # The last beat stays up meanwhile, so that a caption which they share does not blink.
        yield from self._in_slices(self._overlay.paint(entrance))
        self._take_down()
        self.beat, self._entrance = beat, entrance
        self._overlay.enter(entrance)
        if beat.sound:
            self._sound(beat.sound)
        if isinstance(beat, Moment) and self.behind:
            self.heralded.emit(beat)
        longest = (_FLIGHT if isinstance(beat, Fly) else _ENTRANCE) * self.pace
        if spent := self._move(entrance.glides, min(longest, length * 0.4)):
            yield spent
        if isinstance(beat, Fly):
            self._counters.tick(beat)
            self._move(entrance.landings, _LANDING)
        yield max(0, length - spent)

    def _move(self, glides: list[Glide], milliseconds: float) -> float:
        """Returns how long they take, which is no time with reduced motion."""
        self.animation.milliseconds = round(milliseconds) * bool(self._scene.animation.milliseconds)
        for glide in glides:
            glide.item.show()
        self.animation.begin(glides)
        return self.animation.duration() if self.animation.under_way else 0

    def _reveal(self, act: Act, to_come: Sequence[Beat] = ()) -> Iterator[float]:
        """The table in one frame, and what stands round it in the next."""
        self._overlay.earlier = self._overlay.sprites
        self._unrevealed.popleft()
        self._put_off = []
        act.reveal()
        self._counters.hold(to_come, self._overlay.earlier)
        yield from self._breathe()
        self.finish_revealing()
        yield from self._breathe()

    def _take_down(self) -> None:
        self.animation.arrive()
        self._overlay.remove(self._entrance)
        self._entrance, self.beat = Entrance(), None

    def _clear(self) -> None:
        self._timer.stop()
        self.finish_revealing()
        self._waits, self.preparing = None, False
        self._unrevealed = deque()
        self._take_down()
        self._counters.release()


@reports_errors
class _Lookout(QObject):
    """Sees the window's input first, before it is settled which button or shortcut it is for."""

    def __init__(self, stager: Stager) -> None:
        super().__init__(stager)
        self._stager = stager

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self._stager.preparing:
            watched.removeEventFilter(self)
        elif event.type() in (*_INPUT, _Type.ShortcutOverride):
            self._stager.catch_up()
        return False
