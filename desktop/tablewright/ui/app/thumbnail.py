"""The small picture of a game in the launcher's list."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPixmap

from tablewright.engine.match import Match
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.pixmaps import felt
from tablewright.ui.table.board import LEAST_WIDTH, Frame

THUMBNAIL = QSize(256, 128)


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
