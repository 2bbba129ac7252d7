"""The one window: it shows the launcher, a game or a replay, and moves between them.

Screens and dialogs are imported when first shown, which keeps the launch quick.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs
from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QPixmapCache
from PySide6.QtWidgets import QWidget

import tablewright
from tablewright.engine.errors import TablewrightError
from tablewright.engine.files.pack_names import is_pack_file
from tablewright.engine.files.user_folders import user_folder
from tablewright.engine.memo import empty_caches
from tablewright.engine.seats import Seat
from tablewright.games import TITLES
from tablewright.host.autosave import Autosave
from tablewright.ui.app.desktop import wear_app_icon
from tablewright.ui.app.keepsakes import Picturing, keep_result
from tablewright.ui.app.menus import Menus
from tablewright.ui.app.settings import Preferences
from tablewright.ui.app.shell import Shell
from tablewright.ui.painting.theme import Theme
from tablewright.ui.widgets.basic import confirm
from tablewright.ui.widgets.event_errors import reports_errors
from tablewright.ui.widgets.file_drop import FileDrop

if TYPE_CHECKING:
    from tablewright.engine.match import Match
    from tablewright.host.host import Host
    from tablewright.host.replay import Replay
    from tablewright.ui.app.file_dialogs import FileDialogs
    from tablewright.ui.app.save_alarm import SaveAlarm
    from tablewright.ui.phones.switch import PhoneSwitch
    from tablewright.ui.rulebook import Rulebook
    from tablewright.ui.screens.base import TableScreen
    from tablewright.ui.screens.play import PlayScreen

# Time for the first picture to reach the screen, and far less than a hand needs to answer it.
_FINISH_MILLISECONDS = 50


@reports_errors
class MainWindow(Shell):
    """`in_haste`, it shows the launcher first, and makes what that picture lacks just after."""

    def __init__(self, preferences: Preferences, in_haste: bool = False) -> None:
        super().__init__(preferences)
        self._finished = False
        self.game: PlayScreen | None = None
        self.table_screen: TableScreen | None = None
        self.rulebook: Rulebook | None = None
        self.picturing = Picturing(self, self._game_host, self._table_moves)
        FileDrop(self, self._take_files)
        self.menus = Menus(self, lambda: self.table_screen, lambda: self.game)
        if not in_haste:
            self.finish()

    @cached_property
    def alarm(self) -> SaveAlarm:
        from tablewright.ui.app.save_alarm import SaveAlarm

        self.body.insertWidget(0, alarm := SaveAlarm(lambda: self.files.save_as()))
        return alarm

    @cached_property
    def files(self) -> FileDialogs:
        from tablewright.ui.app.file_dialogs import FileDialogs

        return FileDialogs(self, lambda: self.game, self.open_save, self.warn)

    @cached_property
    def phones(self) -> PhoneSwitch:
        from tablewright.ui.phones.switch import PhoneSwitch

        return PhoneSwitch(self, self._table_moves)

    @property
    def current_game(self) -> str:
        """The id of the game on the table, or else of the one chosen in the launcher."""
        chosen = self.preferences.now.game
        if self.table_screen:
            return self.table_screen.title.id
        return chosen if chosen in TITLES else next(iter(TITLES))

    def finish(self) -> None:
        """Make all of the window that the launcher's first picture does without."""
        from tablewright.engine.files.atomic import remove_abandoned_drafts
        from tablewright.ui.table.board import Board

        if not self._finished:
            self._finished = True
            self.menus.fill()
            wear_app_icon()
            self._make_room_for_faces(Board.cache_megabytes)
            remove_abandoned_drafts(user_folder())

    def show_screen(self, screen: QWidget, theme: Theme, name: str = "") -> None:
        super().show_screen(screen, theme, name)
        self._update()
        self.menus.list_display_options()

    def leave_screen(self) -> None:
        if self.table_screen and self.table_screen is self.shown:
            self.picturing.paint_now()
            self.phones.attach(None)
            self.table_screen.leave()
            if self.game:
                keep_result(self.game.host)
            self.game = self.table_screen = None
            self.picturing.stop()
            QPixmapCache.clear()
            empty_caches()
        super().leave_screen()

    def show_launcher(self) -> None:
        from tablewright.ui.launcher.launcher import Launcher

        if self._may_leave(self.show_launcher):
            self.leave_screen()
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
            if not self._finished:
                launcher.hold_pictures_back()
                launcher.first_painted.connect(self._finish_soon)
            self.show_screen(launcher, launcher.theme)

    def play(self, match: Match, source: Path | None = None) -> None:
        """Sit down to a new game, or to one that was read from `source`."""
        from tablewright.ui.screens.play import PlayScreen

        if self._may_leave(lambda: self.play(match, source)):
            self.leave_screen()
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
            self.leave_screen()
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
            self.leave_screen()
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

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_leave(self.close):
            event.ignore()
            return
        self.leave_screen()
        self.phones.turn_off()
        self.remember_place()

    def _finish_soon(self) -> None:
        QTimer.singleShot(_FINISH_MILLISECONDS, self, self.finish)

    def _take_files(self, paths: list[Path]) -> None:
        """Dropped packs are installed, and a saved game is opened."""
        for path in [path for path in paths if is_pack_file(path) or path.is_dir()] or paths[:1]:
            if path.is_dir():
                self.install_pack(path)
            else:
                self.open_save(path)

    def _host(self, match: Match, source: Path | None = None) -> Host:
        from tablewright.host.host import Host
        from tablewright.ui.app.game_lock import claim

        return Host(match, Autosave(claim, source), self.preferences.now.secrets)

    def _sit_down(self, screen: PlayScreen, source: Path | None) -> None:
        host = screen.host
        self.leave_screen()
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
        self.finish()
        self._make_room_for_faces(screen.board.cache_megabytes)
        screen.rule_wanted.connect(self.show_rules)
        self.show_screen(screen, screen.theme, screen.title.name)

    def _make_room_for_faces(self, megabytes: int) -> None:
        QPixmapCache.setCacheLimit(round(1024 * megabytes * self.devicePixelRatioF()))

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
        from tablewright.host.position import Position
        from tablewright.ui.app.game_lock import claim

        branch = replay.branch()

        def start() -> None:
            if not replay.finished and source and (latest := self._load(source)):
                moves = len(branch.history)
                latest.note(f"A copy of this game was played on from move {moves}.", "copied")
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
                "will be drawn. The log of both games will say so, and both will be unrated."
            )
            confirm(self, "Play from here", text, "Play a copy", start)

    def _load(self, path: Path) -> Match | None:
        try:
            return tablewright.load_match(path)
        except TablewrightError as error:
            self.warn("The game cannot be opened", str(error))
            return None

    def _may_leave(self, leave: Callable[[], object]) -> bool:
        return not self.game or self.alarm.may_leave(self._game_host(), leave)

    def _update(self) -> None:
        self.menus.update()
        if self._finished:
            self.alarm.follow(self._game_host())
        self.picturing.plan()

    def _game_host(self) -> Host | None:
        return self.game.host if self.game else None

    def _table_moves(self) -> bool:
        return bool(self.game and self.game.in_motion)
