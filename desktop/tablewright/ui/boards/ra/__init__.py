"""The table of Ra."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablewright.ui.boards.ra.theme import THEME

if TYPE_CHECKING:
    from tablewright.ui.table.board import Board

__all__ = ["THEME", "board"]


def board() -> type[Board]:
    """Imported on demand: the launcher needs only the theme."""
    from tablewright.ui.boards.ra.board import RaBoard

    return RaBoard
