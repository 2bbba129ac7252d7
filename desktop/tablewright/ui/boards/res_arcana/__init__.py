"""The table of Res Arcana: dark violet and gold."""

from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import Board

THEME = Theme(
    felt=("#3b2560", "#120a22"),
    panel="#1e1233",
    accent="#e6bf62",
    title_font="IM FELL English SC",
    emblem="dragon-head",
    motif="pentacle",
)


def board() -> type[Board]:
    """Imported on demand: the launcher needs only the theme."""
    from tablewright.ui.boards.res_arcana.board import ResArcanaBoard

    return ResArcanaBoard
