"""The table of Mystic Vale."""

from tablewright.ui.boards.mystic_vale.theme import THEME
from tablewright.ui.table.board import Board

__all__ = ["THEME", "board"]


def board() -> type[Board]:
    """Imported on demand: the launcher needs only the theme."""
    from tablewright.ui.boards.mystic_vale.board import MysticValeBoard

    return MysticValeBoard
