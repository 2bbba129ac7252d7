"""Each game's symbols, by the names that its icon text gives them."""

from tablewright.ui.boards.argent import symbols as argent_symbols
from tablewright.ui.boards.mystic_vale import symbols as mystic_vale_symbols
from tablewright.ui.boards.ra import symbols as ra_symbols
from tablewright.ui.boards.res_arcana import symbols as res_arcana_symbols
from tablewright.ui.painting.symbols import Symbols

SYMBOLS: dict[str, Symbols] = {
    "ra": ra_symbols.SYMBOLS,
    "res-arcana": res_arcana_symbols.SYMBOLS,
    "mystic-vale": mystic_vale_symbols.SYMBOLS,
    "argent": argent_symbols.SYMBOLS,
}
