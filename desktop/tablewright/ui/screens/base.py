"""A table with its prompt bar and side panel. Subclasses decide what it shows."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import structs
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPixmapCache, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablewright.engine.moves import Move
from tablewright.engine.packs.images import scans_in
from tablewright.engine.views import View
from tablewright.host.host import Host
from tablewright.host.position import Perspective
from tablewright.host.updates import Update
from tablewright.ui.app.settings import Preferences
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.painting import scans
from tablewright.ui.screens import side_panel
from tablewright.ui.screens.directors import director_for
from tablewright.ui.screens.prompt_bar import Action, PromptBar
from tablewright.ui.screens.result import ResultScreen, verdict
from tablewright.ui.staging.beats import Moment
from tablewright.ui.staging.staging import Staging
from tablewright.ui.table.board import LEAST_HEIGHT, LEAST_WIDTH
from tablewright.ui.table.hit_testing import uses_in
from tablewright.ui.table.popups import announce
from tablewright.ui.table.widget import TableWidget
from tablewright.ui.widgets.basic import Button, column, row
from tablewright.ui.widgets.event_errors import reports_errors

# A button for an amount of one good bears the symbol that the table shows for it.
_AMOUNT = re.compile(r"\d+ (\w+)(?: instead)?")


def without_moves(view: View) -> View:
    return structs.replace(view, moves=(), labels=())


@reports_errors
class TableScreen(QWidget):
    rule_wanted = Signal(str)

    def __init__(self, host: Host, preferences: Preferences) -> None:
        super().__init__()
        self.host, self.preferences, self.title = host, preferences, host.position.title
        self.board = board_for(self.title.id, host.position.components)
        self.theme = THEMES[self.title.id]
        self._scans = list(scans_in(host.position.components))
        scans.prepare(self._scans)
        self.table = TableWidget(self.board, self.theme)
        self.side = side_panel.SidePanel(self.theme)
        self.prompt = PromptBar()
        self.result_screen: ResultScreen | None = None
        self._seen = host.position.seen_by(None)
        # Holds the table, and whatever covers it.
        self.stage = QWidget()
        self.stage.setLayout(column(self.table))
        self.stage.installEventFilter(self)
        self._log_button = Button("Log", self.toggle_log)
        self._log_button.setCheckable(True)
        self.prompt.tools.addWidget(self._log_button)
        self.rows = column(row(self.stage, self.side, spacing=0), self.prompt, spacing=0)
        self.rows.setStretch(0, 1)
        self.setLayout(self.rows)
        self.setFocusProxy(self.table)
        self.side.hide()
        self.table.keyboard_used.connect(self.prompt.show_keys)
        self.side.moves.left.connect(self.table.setFocus)
        self.table.bubble.rule_wanted.connect(self.rule_wanted)
        self._focus = 0
        director = director_for(self.title.id, self.board)
        self.staging = Staging(host, self.table, director, preferences, self, self.prompt)
        self.staging.looked_back.connect(self.show_past)
        self.staging.stager.heralded.connect(self._herald)
        self.table.zoom = preferences.now.zoom_percent / 100
        self._zoom_setting = preferences.now.zoom_percent
        preferences.changed.connect(self._apply_settings)
        self._apply_settings()

    def leave(self) -> None:
        """The screen is about to be thrown away."""
        self.staging.close()
        # The card browser always shows scans.
        self._scans = []
        scans.show(True)
        self.table.break_off(spring=False)
        self.table.table.animation.arrive()
        self.host.close()

    @property
    def eyes_now(self) -> Perspective:
        """The host's position, as this screen may show it."""
        return self.host.privacy.on_screen

    @property
    def in_motion(self) -> bool:
        moving = self.table.table.animation.under_way or self.staging.stager.animation.under_way
        return bool(moving or self.table.dragger.drag or self.staging.stager.preparing)

    def hear(self, update: Update) -> None:
        """Listens to the host. A move is staged, and shown in full when its time comes."""
        self.staging.follow(update, self.eyes_now, partial(self.show_update, update), self.prepare)

    def prepare(self, past: View | None) -> Iterator[object]:
        """The slow part of `show_past`, or with None of `show_update`, piece by piece."""
        seen, display = self.eyes_now, self.host.position.display
        if past:
            yield from self.table.prepare(
                without_moves(past), self._focus, display, self.table.opened
            )
            return
        pause, privacy = self.host.pause, self.host.privacy
        opened = (pause and pause.panel) or ("" if self.table.pinned else self.table.opened)
        view = without_moves(seen.view) if pause or self.host.curtained else seen.view
        yield None
        yield from self.table.prepare(view, privacy.focus, display, opened)
        # The log may run a frame ahead of the table, but not with new secrets or the ending.
        harmless = not privacy.guarded or seen.reader in (None, self._seen.reader)
        if harmless and not (view.result or self.side.isHidden()):
            yield from self.side.log.telling(seen)

    def show_update(self, update: Update) -> None:
        """Show the host's position."""
        raise NotImplementedError

    def show_past(self, view: View, animate: bool) -> None:
        """Lay out a position that the game has left. Nothing is on offer in it."""
        if self.host.privacy.guarded and self._seen.reader not in (None, self.eyes_now.reader):
            # The screen has changed hands, and the log and the prompt hold secrets too.
            covered = self._seen.position.seen_by(self._seen.seat, covered=True)
            self.show_view(covered, without_moves(covered.view), self._focus, animate=False)
        shown = self.table.view
        if not shown or shown.moves or shown.table is not view.table:
            display = self.host.position.display
            self.table.present(without_moves(view), self._focus, display, animate, animate)
        self.table.notice.hide()
        self.side.moves.list(None)

    def show_again(self) -> None:
        """Stage again what happened since the last turn of the person at the screen."""
        now = self.host.position
        if self.host.pauses or self.host.curtained or self.result_screen:
            return
        if not self.staging.replay(partial(self.show_update, Update("other", now, now))):
            self.say("There is no move to show again yet.")

    def toggle_sound(self) -> None:
        self.preferences.set(muted=not self.preferences.now.muted)
        self.say("Sound is off. M turns it on." if self.preferences.now.muted else "Sound is on.")

    def toggle_scans(self) -> None:
        if not self._scans:
            self.say("This game has no scans. Add yours under Cards, Browse and customise.")
            return
        self.preferences.set(scans=not self.preferences.now.scans)
        self.say("Showing your scans." if scans.shown() else "Showing our faces. S for your scans.")

    def say(self, text: str) -> None:
        announce(self, text)
        self.flash(text)

    def flash(self, text: str) -> None:
        self.table.notice.flash(text, self.table.rect(), self.board.notice_height)

    def show_view(
        self,
        seen: Perspective,
        view: View,
        focus: int,
        text: str = "",
        actions: Sequence[Action] = (),
        animate: bool = True,
    ) -> None:
        """`view` is that of `seen`, with the moves on offer. `text` replaces the game's prompt."""
        position, same_eyes = seen.position, seen.reader == self._seen.reader
        news = [position.say(line.text) for line in seen.lines_since(self._seen.position.moves)]
        self._seen, self._focus = seen, focus
        if not same_eyes:
            # A hint that is still on the felt may name a secret.
            self.table.notice.hide()
        if self.prompt.isAncestorOf(self.window().focusWidget() or self):
            self.table.setFocus()
        self.table.present(view, focus, position.display, animate, see_off=same_eyes)
        self.staging.stager.after_table(partial(self._tell, seen, view, text, actions, news))
        if self.host.privacy.guarded and not same_eyes:
            # No secret outstays the table that it belongs to, even by a frame.
            self.staging.stager.finish_revealing()

    def _tell(
        self,
        seen: Perspective,
        view: View,
        text: str,
        actions: Sequence[Action],
        news: Sequence[str],
    ) -> None:
        """Bring the side panel and the prompt bar up to the table."""
        if self.table.pinned and view.result:
            # The log would give away the ending that the panels are still revealing.
            self.side.moves.list(None)
        else:
            self.side.tell(seen, view)
        buttons = [
            Action(
                use.label,
                partial(self.press, use.move),
                self._role(use.move),
                use.move,
                use.gesture.warning,
                self.board.symbol(good[1].lower())
                if (good := _AMOUNT.fullmatch(use.label))
                else None,
            )
            for use in uses_in(view, self.board)
            if not use.gesture.piece
        ]
        self.prompt.offer([*buttons, *actions])
        seat = None if view.to_move is None or text else view.seats[view.to_move]
        text = text or (verdict(view.seats, view.result) if view.result else view.prompt)
        recent = [] if self.table.pinned else seen.just_happened()
        self.prompt.say(view.stage, seat, text, recent, news)

    def press(self, move: Move) -> None:
        """A move's button was pressed."""

    def show_result(self, actions: Sequence[Action]) -> None:
        self.hide_result()
        if result := self._seen.view.result:
            # No more faces are needed, and the result's own large pictures can have their room.
            QPixmapCache.clear()
            position = self._seen.position
            self.result_screen = ResultScreen(position, result, self.theme, actions, self.stage)
            self.cover(self.result_screen)

    def hide_result(self) -> None:
        if self.result_screen:
            self.discard(self.result_screen)
            self.result_screen = None

    def cover(self, sheet: QWidget) -> None:
        """Lay a child of `stage` over the whole table."""
        sheet.setGeometry(self.stage.rect())
        sheet.show()
        sheet.raise_()

    def discard(self, sheet: QWidget) -> None:
        self.table.setFocus()
        sheet.hide()
        sheet.deleteLater()

    def toggle_log(self) -> None:
        self.preferences.set(log_open=self.side.isHidden())

    def list_moves(self) -> None:
        self.staging.stager.hurry()
        self.preferences.set(log_open=True)
        self.side.tabs.setCurrentWidget(self.side.moves)
        self.side.moves.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        number = event.key() - Qt.Key.Key_1
        if 0 <= number < min(9, len(self.prompt.actions_shown)) and not event.isAutoRepeat():
            self.prompt.actions_shown[number].run()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.prompt.grow_within(self.height() - LEAST_HEIGHT)
        self._fit_side()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            for child in self.stage.children():
                if isinstance(child, QWidget) and child is not self.table:
                    child.setGeometry(self.stage.rect())
        return False

    def _herald(self, moment: Moment) -> None:
        """The question in the bar has been answered, and the banner says what came of it."""
        self.prompt.say(self.prompt.stage.text(), None, moment.caption or moment.title, [])

    def _role(self, move: Move) -> str:
        return "" if move.verb in self.board.declines else "primary"

    def _apply_settings(self) -> None:
        settings = self.preferences.now
        if self._scans and settings.scans != scans.shown():
            scans.show(settings.scans)
            self.table.table.repaint_faces()
            self.table.preview.update()
        self.table.table.animation.milliseconds = settings.glide_milliseconds
        self.table.text_scale = settings.text_percent / 100
        self.prompt.scale_text(settings.text_percent)
        if settings.zoom_percent != self._zoom_setting:
            self._zoom_setting = settings.zoom_percent
            self.table.zoom_to(settings.zoom_percent / 100)
        self._fit_side()

    def _fit_side(self) -> None:
        wanted = self.preferences.now.log_open
        if wanted is None:
            wanted = self.width() >= LEAST_WIDTH + side_panel.WIDTH
        self._log_button.setChecked(wanted)
        if wanted == self.side.isHidden():
            self.side.setVisible(wanted)
            if self.table.view:
                self.side.tell(self._seen, self.table.view)
