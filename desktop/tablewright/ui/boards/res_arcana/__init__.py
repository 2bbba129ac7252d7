"""The table of Res Arcana."""

from tablewright.ui.boards.res_arcana.theme import THEME
from tablewright.ui.table.board import Board

__all__ = ["THEME", "board"]


def board() -> type[Board]:
    """Imported on demand: the launcher needs only the theme."""
    from tablewright.ui.boards.res_arcana.board import ResArcanaBoard

    return ResArcanaBoard
