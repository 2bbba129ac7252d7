"""A game's palette, and the colour and shape that stand for each seat."""

from msgspec import Struct

from tablewright.engine.seats import Colour


class Theme(Struct, frozen=True, kw_only=True):
    """`felt` runs from the middle of the table to its edge; `motif` is woven into it."""

    felt: tuple[str, str]
    panel: str
    accent: str
    title_font: str
    emblem: str
    motif: str
    text: str = "#f5eedd"
    muted: str = "#c2bba9"


class Livery(Struct, frozen=True):
    """A seat's colour, the ink that reads on it, and the shape that tells it without colour."""

    fill: str
    ink: str
    shape: str


LIVERIES: dict[Colour, Livery] = {
    "red": Livery("#d8483c", "#ffffff", "circle"),
    "blue": Livery("#3f86e0", "#ffffff", "square"),
    "green": Livery("#3fa45c", "#ffffff", "triangle"),
    "yellow": Livery("#f0c337", "#2b2208", "star"),
    "purple": Livery("#a468dc", "#ffffff", "diamond"),
    "white": Livery("#ece8df", "#26242a", "hexagon"),
}

HOUSE = Theme(
    felt=("#2a3140", "#10131b"),
    panel="#171b25",
    accent="#e3b95c",
    title_font="Cinzel",
    emblem="meeple",
    motif="card-random",
)
