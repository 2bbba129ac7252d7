"""Each game's look and layout. Listed by import, so that bundlers find them."""

from tablewright.engine.components import Components
from tablewright.ui.boards import argent, mystic_vale, ra, res_arcana
from tablewright.ui.boards.argent import symbols as argent_symbols
from tablewright.ui.boards.mystic_vale import symbols as mystic_vale_symbols
from tablewright.ui.boards.ra import symbols as ra_symbols
from tablewright.ui.boards.res_arcana import symbols as res_arcana_symbols
from tablewright.ui.painting.symbols import Symbols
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
SYMBOLS: dict[str, Symbols] = {
    "ra": ra_symbols.SYMBOLS,
    "res-arcana": res_arcana_symbols.SYMBOLS,
    "mystic-vale": mystic_vale_symbols.SYMBOLS,
    "argent": argent_symbols.SYMBOLS,
}


def board_type(game: str) -> type[Board]:
    return _BOARDS[game]()


def board_for(game: str, components: Components) -> Board:
    return board_type(game)(components)
