"""The list of games in progress and finished ones."""

from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QFile, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QTabBar, QWidget

from tablewright.engine.errors import SaveError
from tablewright.engine.wording import listed
from tablewright.games import TITLES
from tablewright.host.autosave import picture_path, saved_games
from tablewright.ui.app.game_lock import claim
from tablewright.ui.boards import THEMES
from tablewright.ui.painting.faces import Icon
from tablewright.ui.widgets.basic import Button, column, confirm, face_icon, label, message_box, row

_PATH, _FINISHED = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_AT_A_TIME = 4


class GameList(QWidget):
    opened = Signal(object)
    replay_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.tabs, self.list = QTabBar(), QListWidget()
        self.tabs.setDrawBase(False)
        self.tabs.addTab("In progress")
        self.tabs.addTab("Finished")
        self.list.setAccessibleName("Your games")
        self.list.setIconSize(QSize(112, 56))
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._empty = label("Every game is saved after each move, and waits here.", "quiet", True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.continue_button = Button("Continue", self._open, "primary")
        self.replay_button = Button("Replay", lambda: self.replay_wanted.emit(self._chosen()))
        self.delete_button = Button("Delete", self._ask_to_delete)
        buttons = row(self.delete_button, None, self.replay_button, self.continue_button)
        self.setLayout(layout := column(self.tabs, self.list, self._empty, buttons))
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.tabs.currentChanged.connect(self._filter)
        self.list.itemActivated.connect(self._open)
        self._unread = saved_games()
        self._read_some()

    def _read_some(self) -> None:
        """A few at a time, so that a long list does not hold up the window."""
        for path, played in self._unread[:_AT_A_TIME]:
            self.list.addItem(_describe(path, played))
        del self._unread[:_AT_A_TIME]
        self._filter()
        if self._unread:
            QTimer.singleShot(0, self, self._read_some)

    def _filter(self) -> None:
        finished, shown = self.tabs.currentIndex() == 1, []
        for item in map(self.list.item, range(self.list.count())):
            item.setHidden(item.data(_FINISHED) != finished)
            shown += [] if item.isHidden() else [item]
        if shown and (self.list.currentRow() < 0 or self.list.currentItem().isHidden()):
            self.list.setCurrentItem(shown[0])
        self.list.setVisible(bool(shown))
        self._empty.setVisible(not shown)
        self.continue_button.setText("Open" if finished else "Continue")
        for button in (self.continue_button, self.replay_button, self.delete_button):
            button.setEnabled(bool(shown))

    def _chosen(self) -> Path:
        return Path(self.list.currentItem().data(_PATH))

    def _open(self) -> None:
        self.opened.emit(self._chosen())

    def _ask_to_delete(self) -> None:
        item = self.list.currentItem()
        text = f"Delete this game?\n\n{item.text()}"
        confirm(self, "Delete a game", text, "Delete", lambda: self._delete(item))

    def _delete(self, item: QListWidgetItem) -> None:
        path = Path(item.data(_PATH))
        try:
            if not claim(path):
                raise OSError(0, "another window is playing it")
            if not QFile(path).moveToTrash():
                path.unlink(missing_ok=True)
            picture_path(path).unlink(missing_ok=True)
        except OSError as error:
            message_box(self, "Not deleted", f"The game stays: {error.strerror}.").open()
            return
        self.list.takeItem(self.list.row(item))
        self._filter()


def _describe(path: Path, played: datetime) -> QListWidgetItem:
    from tablewright.engine.saves import read_summary

    item = QListWidgetItem()
    item.setData(_PATH, str(path))
    item.setData(_FINISHED, False)
    try:
        summary = read_summary(path)
        if summary.game not in TITLES:
            raise SaveError(f"{path.name} is a game of '{summary.game}', which is not installed")
    except SaveError as error:
        item.setText(str(error).replace(str(path), path.name))
        return item
    names = [seat.name for seat in summary.seats]
    winners = listed(name for seat, name in enumerate(names) if seat in summary.winners)
    state = f"won by {winners}" if summary.finished else summary.stage
    when = f"{played.day} {played:%B %Y, %H:%M}"
    item.setText(f"{TITLES[summary.game].name} · {state}\n{', '.join(names)}\n{when}")
    item.setData(_FINISHED, summary.finished)
    theme, picture = THEMES[summary.game], picture_path(path)
    fallback = Icon(theme.emblem, theme.accent)
    item.setIcon(QIcon(str(picture)) if picture.exists() else face_icon(fallback))
    return item
