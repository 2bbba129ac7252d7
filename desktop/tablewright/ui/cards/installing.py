"""Installs a pack that was opened or dropped on a window, and says what it does."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablewright.engine.errors import DataError
from tablewright.engine.packs.changes import changes_between, summary
from tablewright.engine.packs.loading import load_components
from tablewright.engine.packs.sharing import install_pack
from tablewright.games import TITLES
from tablewright.ui.app.settings import Preferences
from tablewright.ui.cards.changes_dialog import ChangesDialog, show_refusal
from tablewright.ui.painting.picture_check import decodes_whole


def install(parent: QWidget, preferences: Preferences, file: Path) -> tuple[str, Path] | None:
    """Returns its game and its folder, unless it was refused."""
    try:
        title, pack = install_pack(file, TITLES, decodes_whole)
        changes = changes_between(load_components(title), load_components(title, [pack.path]))
    except DataError as error:
        show_refusal(parent, "The pack cannot be installed", error)
        return None
    preferences.tick_pack(title.id, pack.path)
    text = f"“{pack.name}” is ticked for your next game of {title.name}. {summary(changes)}"
    ChangesDialog(parent, "Pack installed", text, changes, pack.warnings).open()
    return title.id, pack.path
