"""Slate and burgundy."""

from tablewright.ui.painting.theme import Theme

THEME = Theme(
    felt=("#46505f", "#181c24"),
    panel="#35151f",
    accent="#e2c58a",
    title_font="Marcellus",
    emblem="duality-mask",
    motif="spell-book",
)
