"""Opening and saving games under names that the user chooses."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from tablewright.engine.errors import SaveError
from tablewright.engine.files.atomic import safe_file_name
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.saves.envelope import SUFFIX
from tablewright.host.autosave import is_in_games_folder
from tablewright.ui.app.game_lock import claim

if TYPE_CHECKING:
    from tablewright.ui.screens.play import PlayScreen


class FileDialogs:
    def __init__(
        self,
        window: QWidget,
        game: Callable[[], PlayScreen | None],
        open_save: Callable[[Path], object],
        warn: Callable[[str, str], None],
    ) -> None:
        self._window, self._game, self._open_save, self._warn = window, game, open_save, warn
        self._path: Path | None = None
        self._stamp: int | None = None

    def belongs_to(self, path: Path | None) -> None:
        """Note the file that Save writes to."""
        self._path = None if path is None or is_in_games_folder(path) else path
        self._stamp = self._changed_at()

    def open(self) -> None:
        self._ask(QFileDialog.AcceptMode.AcceptOpen, "Open a game", "", self._open_save)

    def open_pack(self) -> None:
        kinds = "Card packs (*.zip *.xlsx *.csv *.yaml *.yml)"
        self._ask(QFileDialog.AcceptMode.AcceptOpen, "Install a pack", "", self._open_save, kinds)

    def save(self) -> None:
        # If another window has written the file since, the user chooses again.
        if self._path and self._changed_at() in (self._stamp, None):
            self.write(self._path)
        else:
            self.save_as()

    def save_as(self) -> None:
        if game := self._game():
            words = " ".join([game.title.name, *(seat.name for seat in game.host.position.seats)])
            name = safe_file_name(words) + SUFFIX
            self._ask(QFileDialog.AcceptMode.AcceptSave, "Save the game", name, self.write)

    def write(self, path: Path) -> None:
        if not (game := self._game()):
            return
        try:
            if is_in_games_folder(path) and path != game.host.save_path and not claim(path):
                raise SaveError(f"{path} is being played in another window. Choose another name.")
            game.host.save_as(path)
        except SaveError as error:
            self._warn("The game was not saved", str(error))
            return
        self.belongs_to(path)
        game.say(f"Saved as {path.name}")

    def show_packs_folder(self) -> None:
        try:
            packs_folder().mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self._warn("No packs folder", f"{packs_folder()}: {error.strerror}.")
        else:
            QDesktopServices.openUrl(QUrl.fromLocalFile(packs_folder()))

    def _changed_at(self) -> int | None:
        with suppress(OSError):
            return self._path.stat().st_mtime_ns if self._path else None
        return None

    def _ask(
        self,
        mode: QFileDialog.AcceptMode,
        title: str,
        name: str,
        then: Callable[[Path], object],
        kinds: str = f"Tablewright games (*{SUFFIX});;All files (*)",
    ) -> None:
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        folder = self._path.parent if self._path else QStandardPaths.writableLocation(documents)
        dialog = QFileDialog(self._window, title, str(folder), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(mode)
        if name:
            dialog.setDefaultSuffix(SUFFIX[1:])
            dialog.selectFile(name)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda chosen: then(Path(chosen)))
        dialog.open()
