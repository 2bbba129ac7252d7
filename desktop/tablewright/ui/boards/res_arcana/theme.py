"""Dark violet and gold."""

from tablewright.ui.painting.theme import Theme

THEME = Theme(
    felt=("#3b2560", "#120a22"),
    panel="#1e1233",
    accent="#e6bf62",
    title_font="IM FELL English SC",
    emblem="dragon-head",
    motif="pentacle",
)
