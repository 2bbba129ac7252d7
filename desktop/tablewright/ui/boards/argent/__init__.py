"""The table of Argent."""

from tablewright.ui.boards.argent.theme import THEME
from tablewright.ui.table.board import Board

__all__ = ["THEME", "board"]


def board() -> type[Board]:
    """Imported on demand: the launcher needs only the theme."""
    from tablewright.ui.boards.argent.board import ArgentBoard

    return ArgentBoard
