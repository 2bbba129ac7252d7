"""Sandstone and lapis."""

from tablewright.ui.painting.theme import Theme

THEME = Theme(
    felt=("#d9b97f", "#8f6838"),
    panel="#16294f",
    accent="#f0c75e",
    title_font="Cinzel",
    emblem="eye-of-horus",
    motif="ankh",
)
