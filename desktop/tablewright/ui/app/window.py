"""The one window: it shows the launcher, a game or a replay, and moves between them.

Screens and dialogs are imported when first shown, which keeps the launch quick.
"""

from __future__ import annotations

import gc
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs
from PySide6.QtCore import QByteArray, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QPixmapCache, QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QMainWindow, QWidget

import tablewright
from tablewright.engine.errors import TablewrightError
from tablewright.engine.files.atomic import remove_abandoned_drafts
from tablewright.engine.files.pack_names import is_pack_file
from tablewright.engine.files.user_folders import user_folder
from tablewright.engine.match import Match
from tablewright.engine.seats import Seat
from tablewright.games import TITLES
from tablewright.host.autosave import Autosave, picture_path
from tablewright.host.position import Position
from tablewright.ui.app.desktop import first_place
from tablewright.ui.app.file_dialogs import FileDialogs
from tablewright.ui.app.game_lock import claim
from tablewright.ui.app.menus import Menus
from tablewright.ui.app.settings import Preferences
from tablewright.ui.painting import assets
from tablewright.ui.painting.pixmaps import CACHE_KILOBYTES
from tablewright.ui.painting.theme import HOUSE, Theme
from tablewright.ui.phones.switch import PhoneSwitch
from tablewright.ui.table.slices import Chore, Work
from tablewright.ui.widgets.basic import Button, column, confirm, label, message_box, row
from tablewright.ui.widgets.click_guard import ClickGuard
from tablewright.ui.widgets.event_errors import reports_errors
from tablewright.ui.widgets.file_drop import FileDrop
from tablewright.ui.widgets.style import palette, style_sheet

if TYPE_CHECKING:
    from tablewright.host.host import Host
    from tablewright.host.replay import Replay
    from tablewright.ui.rulebook import Rulebook
    from tablewright.ui.screens.base import TableScreen
    from tablewright.ui.screens.play import PlayScreen

# In milliseconds. Painting a picture of the table takes several frames, so it is seldom done.
_FIRST_PICTURE, _PICTURE_EVERY = 1500, 60_000


@reports_errors
class MainWindow(QMainWindow):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._click_guard = ClickGuard(self)
        self.preferences = preferences
        self.shown: QWidget | None = None
        self.game: PlayScreen | None = None
        self.table_screen: TableScreen | None = None
        self.rulebook: Rulebook | None = None
        self._theme = HOUSE
        self._picturing = QTimer(self, singleShot=True)
        self.picture_chore = Chore(self, self._table_moves)
        self._picturing.timeout.connect(self._begin_picture)
        self.files = FileDialogs(self, lambda: self.game, self.open_save, self.warn)
        FileDrop(self, self._take_files)
        self.phones = PhoneSwitch(self, self._table_moves)
        self.menus = Menus(self, lambda: self.table_screen, lambda: self.game)
        self.alarm, self.alarm_text = QFrame(), label(wrap=True)
        self.alarm.setProperty("role", "alarm")
        self.alarm.setLayout(line := row(self.alarm_text, Button("Save as…", self.files.save_as)))
        line.setContentsMargins(12, 4, 8, 4)
        line.setStretch(0, 1)
        self._body = column(self.alarm, spacing=0)
        self.setCentralWidget(QWidget())
        self.centralWidget().setLayout(self._body)
        self.alarm.hide()
        self.setMinimumSize(800, 480)
        QPixmapCache.setCacheLimit(CACHE_KILOBYTES)
        remove_abandoned_drafts(user_folder())
        preferences.changed.connect(self._dress)
        preferences.failed.connect(lambda text: self.warn("Settings", text))
        if preferences.trouble:
            QTimer.singleShot(0, self, lambda: self.warn("Settings", preferences.trouble))

    @property
    def current_game(self) -> str:
        """The id of the game on the table, or else of the one chosen in the launcher."""
        chosen = self.preferences.now.game
        if self.table_screen:
            return self.table_screen.title.id
        return chosen if chosen in TITLES else next(iter(TITLES))

    def show_screen(self, screen: QWidget, theme: Theme, name: str = "") -> None:
        self._leave_screen()
        self.shown = screen
        self.set_theme(theme)
        self._body.addWidget(screen, 1)
        screen.show()
        screen.setFocus()
        self.setWindowTitle(f"{name} – Tablewright" if name else "Tablewright")
        self._update()
        self.menus.list_display_options()

    def set_theme(self, theme: Theme) -> None:
        self._theme = theme
        self._dress()

    def show_launcher(self) -> None:
        from tablewright.ui.launcher.launcher import Launcher

        if self._may_leave(self.show_launcher):
            self._leave_screen()
            launcher = Launcher(self.preferences, self.current_game)
            launcher.started.connect(lambda match: self.phones.sit(match.seats))
            launcher.started.connect(self.play)
            launcher.lesson_wanted.connect(self.teach)
            launcher.rules_wanted.connect(self.show_rules)
            launcher.cards_wanted.connect(self.show_cards)
            launcher.phones_wanted.connect(self.show_phones)
            launcher.records_wanted.connect(self.show_records)
            launcher.games.opened.connect(self.open_save)
            launcher.games.replay_wanted.connect(self.replay_save)
            launcher.theme_changed.connect(self.set_theme)
            self.show_screen(launcher, launcher.theme)

    def play(self, match: Match, source: Path | None = None) -> None:
        """Sit down to a new game, or to one that was read from `source`."""
        from tablewright.ui.screens.play import PlayScreen

        if self._may_leave(lambda: self.play(match, source)):
            self._leave_screen()
            self._sit_down(PlayScreen(host := self._host(match, source), self.preferences), source)
            self.phones.attach(host)

    def teach(self, game: str) -> None:
        from tablewright.ui.lessons.screen import LessonScreen
        from tablewright.ui.lessons.script import read_lesson

        if self._may_leave(lambda: self.teach(game)):
            lesson = read_lesson(game)
            self._sit_down(LessonScreen(lesson, self._host(lesson.deal()), self.preferences), None)

    def install_pack(self, path: Path) -> None:
        from tablewright.ui.cards.installing import install

        # Once the window is up, so that what it says has something to stand on.
        QTimer.singleShot(0, self, lambda: install(self, self.preferences, path))

    def open_save(self, path: Path) -> bool:
        if is_pack_file(path):
            self.install_pack(path)
            return False
        match = self._load(path)
        if match:
            self.play(match, path)
        return match is not None

    def replay_save(self, path: Path) -> None:
        if match := self._load(path):
            self.replay(match, path, self.show_launcher)

    def replay(self, match: Match, source: Path | None, back: Callable[[], object]) -> None:
        from tablewright.host.replay import Replay
        from tablewright.ui.screens.replay import ReplayScreen

        if self._may_leave(lambda: self.replay(match, source, back)):
            screen = ReplayScreen(replay := Replay(match), self.preferences)
            screen.closed.connect(back)
            screen.branch_wanted.connect(lambda: self._branch(replay, source))
            self._leave_screen()
            self.table_screen = screen
            self._show_table(screen)

    def review(
        self, match: Match, source: Path | None, back: Callable[[], object], move: int | None = None
    ) -> None:
        from tablewright.host.review import Review
        from tablewright.ui.review.screen import ReviewScreen

        try:
            review = Review(match)
        except TablewrightError as error:
            self.warn("The game cannot be reviewed", str(error))
            return
        if self._may_leave(lambda: self.review(match, source, back, move)):
            screen = ReviewScreen(review, self.preferences, move)
            screen.closed.connect(back)
            screen.retry_wanted.connect(lambda: self._branch(review, source))
            self._leave_screen()
            self.table_screen = screen
            self._show_table(screen)

    def show_rules(self, anchor: str = "") -> None:
        from tablewright.ui.rulebook import Rulebook

        self.rulebook = self.rulebook or Rulebook(self, self.preferences)
        self.rulebook.open_at(self.current_game, anchor)

    def show_cards(self) -> None:
        from tablewright.ui.cards.browser import CardBrowser

        CardBrowser(self.current_game, self, self.preferences).show()

    def show_records(self) -> None:
        from tablewright.ui.records.dialog import RecordsDialog

        records = RecordsDialog(self.current_game, self)
        records.replay_wanted.connect(self.replay_save)
        records.same_deal_wanted.connect(self._offer_saved_deal)
        records.open()

    def show_settings(self) -> None:
        from tablewright.ui.app.dialogs import SettingsDialog

        SettingsDialog(self.preferences, self).open()

    def show_seats(self) -> None:
        from tablewright.ui.app.dialogs import SeatsDialog

        if game := self.game:
            SeatsDialog(game.host.position.seats, game.reseat, self).open()

    def show_phones(self) -> None:
        from tablewright.ui.launcher.launcher import Launcher
        from tablewright.ui.phones.sheet import PhoneSheet

        if isinstance(self.shown, Launcher):
            self.phones.sit(self.shown.seats.seats())
        PhoneSheet(self.phones, self).open()

    def show_about(self) -> None:
        from tablewright.ui.app.about import AboutDialog

        AboutDialog(self).open()

    def warn(self, title: str, text: str) -> None:
        message_box(self, title, text).open()

    def toggle_full_screen(self) -> None:
        if self.isFullScreen():
            self.showNormal()
        else:
            self.showFullScreen()

    def restore_place(self) -> None:
        """Qt moves a remembered window that would be off every screen back onto one."""
        stored = QByteArray.fromBase64(self.preferences.now.window.encode())
        if not self.restoreGeometry(stored):
            self.setGeometry(first_place(QGuiApplication.primaryScreen().availableGeometry()))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._click_guard.watch()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_leave(self.close):
            event.ignore()
            return
        self._leave_screen()
        self.phones.turn_off()
        self.preferences.blockSignals(True)
        self.preferences.set(window=bytes(self.saveGeometry().toBase64().data()).decode())
        self.preferences.blockSignals(False)

    def _take_files(self, paths: list[Path]) -> None:
        """Dropped packs are installed, and a saved game is opened."""
        for path in [path for path in paths if is_pack_file(path) or path.is_dir()] or paths[:1]:
            if path.is_dir():
                self.install_pack(path)
            else:
                self.open_save(path)

    def _host(self, match: Match, source: Path | None = None) -> Host:
        from tablewright.host.host import Host

        return Host(match, Autosave(claim, source), self.preferences.now.secrets)

    def _sit_down(self, screen: PlayScreen, source: Path | None) -> None:
        host = screen.host
        self._leave_screen()
        self.game = self.table_screen = screen
        self.files.belongs_to(source)
        host.listeners.append(lambda _: self._update())
        screen.launcher_wanted.connect(self.show_launcher)
        seats = host.position.seats
        screen.rematch_wanted.connect(lambda: self._rematch(host.match, seats))
        screen.same_deal_wanted.connect(lambda: self._offer_deal(host.match, host.privacy.focus))
        screen.replay_wanted.connect(lambda: self.replay(*self._excursion(host, source)))
        screen.review_wanted.connect(lambda at: self.review(*self._excursion(host, source), at))
        self._show_table(screen)
        host.start(resumed=source is not None)
        if host.autosave and host.autosave.is_copy:
            self.warn("Already open", "Another window has this game, so this one plays on a copy.")

    def _rematch(self, match: Match, first_seats: tuple[Seat, ...]) -> None:
        """Whoever sat down to the last game plays again, even if a bot finished it for them."""
        again = match.rematch()
        for index, seat in enumerate(first_seats):
            if seat.controller == "human":
                again.seats[index] = structs.replace(again.seats[index], controller="human")
        self.play(again)

    def _offer_deal(self, match: Match, seat: int) -> None:
        from tablewright.ui.records.same_deal import SameDealDialog

        SameDealDialog(match, seat, self.play, self).open()

    def _offer_saved_deal(self, path: Path, seat: int) -> None:
        if (match := self._load(path)) and match.result:
            self._offer_deal(match, seat)

    def _show_table(self, screen: TableScreen) -> None:
        screen.rule_wanted.connect(self.show_rules)
        self.show_screen(screen, screen.theme, screen.title.name)

    def _excursion(
        self, host: Host, source: Path | None
    ) -> tuple[Match, Path | None, Callable[[], None]]:
        """The game, its file and the way back to it, for a replay or a review."""
        # Read from the file again on the way back: another window may have played on meanwhile.
        match, saved, path = host.match, not host.save_failure, host.save_path or source

        def back() -> None:
            if not (saved and path and self.open_save(path)):
                self.play(match)

        return match, path, back

    def _branch(self, replay: Replay, source: Path | None) -> None:
        branch = replay.branch()

        def start() -> None:
            if not replay.finished and source and (latest := self._load(source)):
                latest.note(f"A copy of this game was played on from move {len(branch.history)}.")
                autosave = Autosave(claim, source)
                if autosave.path:
                    autosave.write(Position(latest))
                autosave.release()
            self.play(branch)

        if replay.finished:
            start()
        else:
            text = (
                "This game is unfinished, and playing a copy can reveal its secrets and what "
                "will be drawn. The log of both games will say so."
            )
            confirm(self, "Play from here", text, "Play a copy", start)

    def _load(self, path: Path) -> Match | None:
        try:
            return tablewright.load_match(path)
        except TablewrightError as error:
            self.warn("The game cannot be opened", str(error))
            return None

    def _may_leave(self, leave: Callable[[], object]) -> bool:
        """Asks first if the game on the table is on no disk, and calls `leave` on a yes."""
        host = self.game.host if self.game else None
        if host and host.save_failure:
            host.save()
        if not (host and host.unsaved):
            return True

        def abandon() -> None:
            host.give_up_saving()
            leave()

        text = f"{host.save_failure}\n\nUse File, Save as to keep the latest moves."
        confirm(self, "This game is not saved", text, "Leave and lose them", abandon)
        return False

    def _leave_screen(self) -> None:
        screen, self.shown = self.shown, None
        if screen is None:
            return
        if self.table_screen and self.table_screen is screen:
            self._keep_picture()
            self.phones.attach(None)
            self.table_screen.leave()
            self._keep_record()
            self.game = self.table_screen = None
            self._picturing.stop()
            QPixmapCache.clear()
            assets.icon.cache_clear()
        self._body.removeWidget(screen)
        screen.hide()
        screen.deleteLater()
        # A screen's backdrop is megabytes, and waits in a cycle that Python would seldom look at.
        screen.destroyed.connect(lambda: QTimer.singleShot(0, gc.collect))

    def _update(self) -> None:
        self.menus.update()
        failure = self.game.host.save_failure if self.game else ""
        self.alarm_text.setText(f"The last move is not saved. {failure}")
        self.alarm.setVisible(bool(failure))
        if self.game and not (self._picturing.isActive() or self.picture_chore.left):
            # Now and then too, so that a game that is killed still has a picture.
            path = self.game.host.save_path
            pictured = path and picture_path(path).exists()
            self._picturing.start(_PICTURE_EVERY if pictured else _FIRST_PICTURE)

    def _table_moves(self) -> bool:
        return bool(self.game and self.game.in_motion)

    def _keep_record(self) -> None:
        from tablewright.host.records.ledger import keep

        host = self.game.host if self.game else None
        if host and host.save_path and host.position.to_move is None:
            # The records try again when they are opened, and then name the cause.
            with suppress(OSError):
                keep(host.save_path)

    def _begin_picture(self) -> None:
        from tablewright.ui.app.thumbnail import painting_thumbnail

        def work(position: Position) -> Work:
            for pixmap in painting_thumbnail(position):
                yield pixmap
            if path := self._picture_file():
                pixmap.save(path)

        if self.game:
            self.picture_chore.begin(work(self.game.host.position))

    def _keep_picture(self) -> None:
        from tablewright.ui.app.thumbnail import thumbnail

        self.picture_chore.drop()
        if self.game and (path := self._picture_file()):
            thumbnail(self.game.host.match).save(path)

    def _picture_file(self) -> str:
        host = self.game.host if self.game else None
        path = host.save_path if host and not host.save_failure else None
        return str(picture_path(path)) if path else ""

    def _dress(self) -> None:
        sheet = style_sheet(self._theme, self.preferences.now.text_percent)
        if sheet != self.styleSheet():
            QApplication.setPalette(palette(self._theme))
            self.setStyleSheet(sheet)
