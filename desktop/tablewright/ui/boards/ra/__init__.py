"""The table of Ra: sandstone and lapis."""

from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import Board

THEME = Theme(
    felt=("#d9b97f", "#8f6838"),
    panel="#16294f",
    accent="#f0c75e",
    title_font="Cinzel",
    emblem="eye-of-horus",
    motif="ankh",
)


def board() -> type[Board]:
    """Imported on demand: the launcher needs only the theme."""
    from tablewright.ui.boards.ra.board import RaBoard

    return RaBoard
