"""The list of games in progress and finished ones."""

from __future__ import annotations

from collections import deque
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTabBar, QWidget

from tablewright.engine.errors import SaveError
from tablewright.engine.wording import listed
from tablewright.games import TITLES
from tablewright.host.autosave import picture_path, saved_games
from tablewright.ui.boards import THEMES
from tablewright.ui.painting.faces import Icon
from tablewright.ui.widgets.basic import (
    Button,
    EnterActivates,
    column,
    confirm,
    face_icon,
    label,
    message_box,
    row,
)

if TYPE_CHECKING:
    from PySide6.QtWidgets import QListWidget, QListWidgetItem

    from tablewright.engine.saves import Summary

_PATH = Qt.ItemDataRole.UserRole
# Rows are added this many at a time, as the list is scrolled.
_PAGE = 12
# Files read before the window gets a turn.
_AT_A_TIME = 12


class _SavedGame(Struct, frozen=True):
    """`summary` is what the file says of itself, or why it cannot be read."""

    path: Path
    played: datetime
    summary: Summary | str

    @property
    def finished(self) -> bool:
        return not isinstance(self.summary, str) and self.summary.finished


class SavedGames(QWidget):
    """Reads only as many files, newest first, as it takes to fill the rows in reach."""

    opened = Signal(object)
    replay_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.tabs = QTabBar()
        self.tabs.setDrawBase(False)
        self.tabs.addTab("In progress")
        self.tabs.addTab("Finished")
        self._empty = label("Every game is saved after each move, and waits here.", "quiet", True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.continue_button = Button("Continue", self._open, "primary")
        self.replay_button = Button("Replay", lambda: self.replay_wanted.emit(self._chosen()))
        self.delete_button = Button("Delete", self._ask_to_delete)
        buttons = row(self.delete_button, None, self.replay_button, self.continue_button)
        layout = column(self.tabs, self._empty, buttons)
        layout.setStretch(1, 1)
        self._unread = deque(saved_games())
        self._read = list[_SavedGame]()
        self._rows_wanted = _PAGE
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._fill)
        self.tabs.currentChanged.connect(self._change_tab)
        self._listed = bool(self._unread)
        if self._listed:
            layout.insertWidget(1, self.list, 1)
        self.setLayout(layout)
        self._fill()

    @cached_property
    def list(self) -> QListWidget:
        """Dear to make, and so left out while there are no games."""
        from PySide6.QtWidgets import QListWidget

        made = QListWidget()
        made.setAccessibleName("Your games")
        made.setIconSize(QSize(112, 56))
        made.setWordWrap(True)
        made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        EnterActivates(made)
        made.itemActivated.connect(self._open)
        bar = made.verticalScrollBar()
        bar.valueChanged.connect(self._extend_near_end)
        bar.rangeChanged.connect(self._extend_near_end)
        return made

    @property
    def reading(self) -> bool:
        """Whether more rows may come without any scrolling."""
        return self._later.isActive()

    def _change_tab(self) -> None:
        self.list.clear()
        self._rows_wanted = _PAGE
        self._fill()

    def _extend_near_end(self) -> None:
        bar = self.list.verticalScrollBar()
        if self.list.isVisible() and bar.maximum() - bar.value() <= bar.pageStep():
            self._rows_wanted = self.list.count() + _PAGE
            self._later.start()

    def _fill(self) -> None:
        finished = self.tabs.currentIndex() == 1
        shown = self._add_rows(finished) if self._listed else 0
        self._empty.setVisible(not (shown or self._unread))
        self.continue_button.setText("Open" if finished else "Continue")
        for button in (self.continue_button, self.replay_button, self.delete_button):
            button.setEnabled(bool(shown))

    def _add_rows(self, finished: bool) -> int:
        """Gives the number of rows that there then are."""
        if self.list.count() < self._rows_wanted:
            for _ in range(min(_AT_A_TIME, len(self._unread))):
                self._read.append(_read(*self._unread.popleft()))
        in_tab = [game for game in self._read if game.finished == finished]
        for game in in_tab[self.list.count() : self._rows_wanted]:
            self.list.addItem(_item(game))
        shown = self.list.count()
        if self._unread and shown < self._rows_wanted:
            self._later.start()
        if shown and self.list.currentRow() < 0:
            self.list.setCurrentRow(0)
        self.list.setVisible(bool(shown or self._unread))
        return shown

    def _chosen(self) -> Path:
        return Path(self.list.currentItem().data(_PATH))

    def _open(self) -> None:
        self.opened.emit(self._chosen())

    def _ask_to_delete(self) -> None:
        item = self.list.currentItem()
        text = f"Delete this game?\n\n{item.text()}"
        confirm(self, "Delete a game", text, "Delete", lambda: self._delete(item))

    def _delete(self, item: QListWidgetItem) -> None:
        from PySide6.QtCore import QFile

        from tablewright.host.records.ledger import keep
        from tablewright.ui.app.game_lock import claim

        path = Path(item.data(_PATH))
        try:
            if not claim(path):
                raise OSError(0, "another window is playing it")
            if path.exists():
                keep(path)
            if not QFile(path).moveToTrash():
                path.unlink(missing_ok=True)
            picture_path(path).unlink(missing_ok=True)
        except OSError as error:
            message_box(self, "Not deleted", f"The game stays: {error.strerror}.").open()
            return
        self._read = [game for game in self._read if game.path != path]
        self.list.takeItem(self.list.row(item))
        self._fill()


def _read(path: Path, played: datetime) -> _SavedGame:
    from tablewright.engine.saves import read_summary

    try:
        summary = read_summary(path)
        if summary.game not in TITLES:
            raise SaveError(f"{path.name} is a game of '{summary.game}', which is not installed")
    except SaveError as error:
        return _SavedGame(path, played, str(error).replace(str(path), path.name))
    return _SavedGame(path, played, summary)


def _item(game: _SavedGame) -> QListWidgetItem:
    from PySide6.QtWidgets import QListWidgetItem

    path, played, summary = game.path, game.played, game.summary
    item = QListWidgetItem()
    item.setData(_PATH, str(path))
    if isinstance(summary, str):
        item.setText(summary)
        return item
    names = [seat.name for seat in summary.seats]
    winners = listed(name for seat, name in enumerate(names) if seat in summary.winners)
    state = f"won by {winners}" if summary.finished else summary.stage
    when = f"{played.day} {played:%B %Y, %H:%M}"
    lines = (f"{TITLES[summary.game].name} · {state}", _origin(summary), ", ".join(names), when)
    item.setText("\n".join(filter(None, lines)))
    theme, picture = THEMES[summary.game], picture_path(path)
    if picture.exists():
        icon = QIcon(str(picture))
        # Qt would tint the chosen game's picture.
        icon.addFile(str(picture), mode=QIcon.Mode.Selected)
    else:
        icon = face_icon(Icon(theme.emblem, theme.accent))
    item.setIcon(icon)
    return item


def _origin(summary: Summary) -> str:
    if summary.branched_at is None:
        return "The same deal again" * summary.known_deal
    return (
        f"Tried again from {f'move {summary.branched_at}' if summary.branched_at else 'the start'}"
    )
