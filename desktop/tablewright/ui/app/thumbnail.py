"""The small picture of a game in the launcher's list."""

from collections.abc import Iterator

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPixmap

from tablewright.engine.match import Match
from tablewright.host.position import Position
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.painting.felt import felt
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.table.board import LEAST_WIDTH, Frame

THUMBNAIL = QSize(256, 128)


def thumbnail(match: Match) -> QPixmap:
    """The table as a spectator sees it, so with no secret."""
    *_, pixmap = painting_thumbnail(Position(match))
    return pixmap


def painting_thumbnail(position: Position) -> Iterator[QPixmap]:
    """Yields the picture after each piece that is painted on it."""
    game = position.title.id
    theme, board = THEMES[game], board_for(game, position.components)
    pixmap = QPixmap.fromImage(felt(theme, THUMBNAIL, 1).copy())
    whole = Box(0, 0, THUMBNAIL.width(), THUMBNAIL.height())
    room = Box(0, 0, LEAST_WIDTH, whole.h / (whole.w / LEAST_WIDTH))
    for sprite in board.layout(position.seen_by(None).view, Frame(room, 0, "", position.display)):
        box = sprite.box
        with QPainter(pixmap) as painter, (ink := Ink(painter, theme)).scaled(whole, LEAST_WIDTH):
            painter.translate(box.cx, box.cy)
            painter.rotate(sprite.angle)
            painter.translate(-box.w / 2, -box.h / 2)
            sprite.face.paint(ink, Box(0, 0, box.w, box.h))
        yield pixmap
