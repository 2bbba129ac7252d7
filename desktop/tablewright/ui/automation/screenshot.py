"""Pictures of a game: the whole window, and the small one in the launcher's list."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QPainter, QPixmap

from tablewright.engine.errors import TablewrightError
from tablewright.engine.match import Match
from tablewright.host.host import Host
from tablewright.ui.app.settings import Preferences
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.pixmaps import felt
from tablewright.ui.screens.base import TableScreen
from tablewright.ui.table.board import LEAST_WIDTH, Frame

THUMBNAIL = QSize(256, 128)


def save_screenshot(match: Match, seat: int | None, size: tuple[int, int], output: Path) -> None:
    from tablewright.ui.app.window import MainWindow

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


def thumbnail(match: Match) -> QPixmap:
    """The table as a spectator sees it, so with no secret."""
    theme, board = THEMES[match.title.id], board_for(match.title.id, match.game.components)
    pixmap = felt(theme, THUMBNAIL, 1)
    with QPainter(pixmap) as painter:
        ink = Ink(painter, theme)
        with ink.scaled(Box(0, 0, THUMBNAIL.width(), THUMBNAIL.height()), LEAST_WIDTH) as room:
            for sprite in board.layout(match.view(None), Frame(room, 0, "", match.display)):
                box = sprite.box
                painter.save()
                painter.translate(box.cx, box.cy)
                painter.rotate(sprite.angle)
                painter.translate(-box.w / 2, -box.h / 2)
                sprite.face.paint(ink, Box(0, 0, box.w, box.h))
                painter.restore()
    return pixmap
