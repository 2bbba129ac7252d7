"""Each game's look and layout. Listed by import, so that bundlers find them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablewright.ui.boards import argent, mystic_vale, ra, res_arcana

if TYPE_CHECKING:
    from tablewright.engine.components import Components
    from tablewright.ui.table.board import Board

_BOARDS = {
    "ra": ra.board,
    "res-arcana": res_arcana.board,
    "mystic-vale": mystic_vale.board,
    "argent": argent.board,
}
THEMES = {
    "ra": ra.THEME,
    "res-arcana": res_arcana.THEME,
    "mystic-vale": mystic_vale.THEME,
    "argent": argent.THEME,
}
# Switches in the launcher and the View menu, by key, that change only what is drawn.
DISPLAY_OPTIONS: dict[str, dict[str, str]] = {
    "ra": {"hide-fame": "Hide fame until the end"},
    "mystic-vale": {"spoil-odds": "Show the chance of spoiling"},
}


def board_type(game: str) -> type[Board]:
    return _BOARDS[game]()


def board_for(game: str, components: Components) -> Board:
    return board_type(game)(components)
