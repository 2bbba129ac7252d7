"""A picture of the whole window, showing one position of a game."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication

from tablewright.engine.errors import TablewrightError
from tablewright.engine.match import Match
from tablewright.host.host import Host
from tablewright.ui.app.settings import Preferences
from tablewright.ui.app.window import MainWindow
from tablewright.ui.screens.base import TableScreen


def save_screenshot(match: Match, seat: int | None, size: tuple[int, int], output: Path) -> None:
    preferences = Preferences(stored=False)
    window = MainWindow(preferences)
    screen = TableScreen(Host(match), preferences)
    window.show_screen(screen, screen.theme, match.title.name)
    window.resize(*size)
    window.show()
    focus = seat if seat is not None else match.to_move or 0
    seen = screen.host.position.seen_by(seat)
    screen.show_view(seen, seen.view, focus, animate=False)
    screen.show_result([])
    QCoreApplication.processEvents()
    picture = window.grab()
    window.close()
    if not output.parent.is_dir():
        raise TablewrightError(f"cannot write {output}: there is no folder {output.parent}")
    if not picture.save(str(output), "PNG"):
        raise TablewrightError(f"cannot write {output}: it is a folder, or may not be written")
