"""A screen's staging: which moves are staged, for whose eyes, and what waits for them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tablewright.engine.views import EVERYTHING, View
from tablewright.host.host import Host
from tablewright.host.position import Perspective
from tablewright.host.updates import Update
from tablewright.ui.app.settings import Preferences
from tablewright.ui.sound.names import Sound
from tablewright.ui.sound.speaker import speaker
from tablewright.ui.staging.beats import Moment
from tablewright.ui.staging.director import Director
from tablewright.ui.staging.marks import Marks
from tablewright.ui.staging.pacing import Act
from tablewright.ui.staging.recent import RecentMoves
from tablewright.ui.staging.stager import Stager
from tablewright.ui.table.slices import Work
from tablewright.ui.table.widget import TableWidget


class Staging(QObject):
    # The table is to show this view, of a past position, and offer no move. True if it glides.
    looked_back = Signal(object, bool)

    def __init__(
        self,
        host: Host,
        widget: TableWidget,
        director: Director,
        preferences: Preferences,
        *others: QWidget,
    ) -> None:
        super().__init__(widget)
        self._host, self._widget, self._preferences = host, widget, preferences
        self.stager = Stager(widget, self.sound, *others)
        self.marks = Marks(widget)
        self._director, self._recent = director, RecentMoves(director)
        self._eyes = host.position.seen_by(None)
        self._opened_at = host.position.moves
        self._waiting: Callable[[], None] | None = None
        self._calls_player = False
        self.stager.began.connect(self._hold)
        self.stager.ended.connect(self._end)
        widget.shifted.connect(self.marks.place)
        if self._audible:
            # Its thread loads NumPy and the mixer now, so that the first sound is on time.
            speaker()

    @property
    def instant(self) -> bool:
        """Whether moves show at once, with no beats."""
        return not self._preferences.now.beat_percent or self._unwatched

    @property
    def _unwatched(self) -> bool:
        settings = self._preferences.now
        return not (settings.glide_milliseconds or settings.bot_pause_milliseconds)

    def follow(
        self,
        update: Update,
        eyes: Perspective,
        reveal: Callable[[], None],
        prepare: Callable[[View | None], Work],
    ) -> None:
        """Stage the update. `reveal` shows the present as `eyes` see it, and is called in time."""
        host, view, old = self._host, self._widget.view, self._eyes
        mover = update.after.last_mover
        own = mover if view and view.moves and view.seat == mover else None
        self.close()
        self._eyes = eyes
        self._recent.hear(update, old)
        stepped = update.cause == "move" and update.after.moves == update.before.moves + 1
        if not stepped or self._unwatched or update.message or view is None:
            reveal()
            self._end()
            return
        # When the screen changes hands, the last player's secrets turn down before any beat.
        same_eyes = old.reader in (None, eyes.reader) or eyes.reader == EVERYTHING
        before = update.before.seen_by(
            old.seat, old.covered or (host.privacy.guarded and not same_eyes)
        )
        beats = self._director.beats(before, eyes)
        if self.instant:
            reveal()
            self._end()
            heard = [beat for beat in beats if beat.sound]
            if heard:
                self.sound(max(heard, key=lambda beat: isinstance(beat, Moment)).sound or "tap")
            return
        if own is not None:
            self.marks.show()
        sheet = host.pause and host.pause.panel
        covered = bool(host.curtained or sheet or update.after.to_move is None)
        self._calls_player = own is None and not host.scripted
        lay = partial(self._lay, before.view)
        self._play([Act(beats, before.view, lay, reveal, own, covered, prepare)])

    def replay(self, reveal: Callable[[], None]) -> bool:
        """Play again what happened since the last turn of the person at the screen, if anything."""
        self.stager.hurry()
        eyes, acts = self._eyes, []
        moves = self._recent.since_turn_of(self._seat)
        if not moves or moves[0].before.moves == self._opened_at:
            (recalled := RecentMoves(self._director)).recall(self._host.match)
            moves = recalled.since_turn_of(self._seat)
        for move in moves:
            before, after = (p.seen_by(eyes.seat, eyes.covered) for p in (move.before, move.after))
            show = reveal if move is moves[-1] else partial(self._show_past, after)
            lay = partial(self._lay, before.view)
            acts.append(Act(self._director.beats(before, after), before.view, lay, show))
        if acts:
            self.marks.show()
            self._widget.opened = ""
            self.looked_back.emit(acts[0].before, False)
            self._play(acts)
        return bool(acts)

    def then(self, action: Callable[[], None]) -> None:
        """Do that once the beats have played. The next update drops the request."""
        if self.stager.busy:
            self._waiting = action
        else:
            action()

    def close(self) -> None:
        """Stop, and drop whatever waits for the beats."""
        self._waiting, self._calls_player = None, False
        self.stager.abandon()

    def sound(self, sound: Sound) -> None:
        if self._audible and not self._unwatched:
            volume = self._preferences.now.volume_percent
            speaker().play(self._host.position.title.id, sound, volume)

    @property
    def _audible(self) -> bool:
        settings = self._preferences.now
        return bool(settings.volume_percent) and not settings.muted

    @property
    def _seat(self) -> int | None:
        """Whose turns count as one's own."""
        return None if self._eyes.seat == EVERYTHING else self._eyes.seat

    def _play(self, acts: list[Act]) -> None:
        self.stager.pace = (self._preferences.now.beat_percent or 100) / 100
        self.stager.play(acts)

    def _lay(self, before: View, view: View) -> None:
        self.looked_back.emit(view, view is not before)

    def _show_past(self, seen: Perspective) -> None:
        self.looked_back.emit(seen.view, True)

    def _hold(self) -> None:
        self._host.hold(self)

    def _end(self) -> None:
        self._host.release(self)
        eyes = self._eyes
        beats = [] if eyes.position.to_move is None else self._recent.missed(self._seat, eyes)
        self.marks.show(beats, eyes.position.seats)
        if self._calls_player and self._host.humans_turn:
            self.sound("turn")
        waiting, self._waiting, self._calls_player = self._waiting, None, False
        if waiting:
            waiting()
