"""The table of Argent: slate and burgundy."""

from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import Board

THEME = Theme(
    felt=("#46505f", "#181c24"),
    panel="#35151f",
    accent="#e2c58a",
    title_font="Marcellus",
    emblem="duality-mask",
    motif="spell-book",
)


def board() -> type[Board]:
    """Imported on demand: the launcher needs only the theme."""
    from tablewright.ui.boards.argent.board import ArgentBoard

    return ArgentBoard
