"""Moss and amber."""

from tablewright.ui.painting.theme import Theme

THEME = Theme(
    felt=("#41602f", "#132112"),
    panel="#1a2a18",
    accent="#f0b24a",
    title_font="Uncial Antiqua",
    emblem="holy-oak",
    motif="oak-leaf",
)
