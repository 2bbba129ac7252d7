"""The table of Mystic Vale: moss and amber."""

from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import Board

THEME = Theme(
    felt=("#41602f", "#132112"),
    panel="#1a2a18",
    accent="#f0b24a",
    title_font="Uncial Antiqua",
    emblem="holy-oak",
    motif="oak-leaf",
)


def board() -> type[Board]:
    """Imported on demand: the launcher needs only the theme."""
    from tablewright.ui.boards.mystic_vale.board import MysticValeBoard

    return MysticValeBoard
