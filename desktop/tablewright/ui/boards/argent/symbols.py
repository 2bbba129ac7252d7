"""Argent's colours, and the small symbols that stand for goods, departments and timings."""

from msgspec import Struct

from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import SMALLEST_TEXT, Ink, darker, lighter

GILT = "#e2c58a"
BRIGHT_GILT = "#ffd978"
BURGUNDY = "#7a1f35"
PARCHMENT = ("#f7eed8", "#e2d2ae")
SEPIA = "#2e2016"
CREAM = "#f8f1df"
SMALLEST_SYMBOL = 15


class Sign(Struct, frozen=True):
    """A shape in a colour, with an icon on it. One with no icon is struck like a coin."""

    shape: str
    fill: str
    icon: str
    ink: str = "#ffffff"


SIGNS = {
    "gold": Sign("circle", "#f7c531", "", "#9a6a08"),
    "mana": Sign("drop", "#35b6f2", "sparkles"),
    "ip": Sign("shield", "#a65be0", "crown"),
    "int": Sign("square", "#e2603a", "brain"),
    "wis": Sign("hexagon", "#1fa592", "owl"),
    "research": Sign("circle", "#f1ead6", "magnifying-glass", "#3a2b5c"),
    "mark": Sign("sunburst", "#cf2f55", "semi-closed-eye"),
    "buy": Sign("pentagon", "#8fbf45", "shopping-bag", "#1e3305"),
    "vault": Sign("card", "#b9822c", "locked-chest"),
    "supporter": Sign("card", "#dfe3ea", "person", "#34405a"),
    "secret": Sign("card", "#22202c", "hood", "#e9dcff"),
    "spell": Sign("card", "#5560c9", "spell-book"),
    "mage": Sign("circle", "#57627a", "pointy-hat"),
    "badge": Sign("octagon", "#e9d9a6", "round-star", "#8a2038"),
    "sorcery": Sign("circle", "#c93a2c", "small-fire"),
    "mysticism": Sign("circle", "#666c7a", "moon"),
    "natural-magick": Sign("circle", "#338a45", "oak-leaf"),
    "planar-studies": Sign("circle", "#8348be", "vortex"),
    "divinity": Sign("circle", "#2c74cc", "sun"),
    "student-body": Sign("circle", "#9a7a48", "graduate-cap"),
    "wild": Sign("circle", "#a2874f", "polar-star"),
    "treasure": Sign("card", "#a9741c", "cut-diamond"),
    "consumable": Sign("card", "#1d8484", "round-potion"),
    "diversity": Sign("circle", "#c2659a", "pie-chart"),
    "fast": Sign("circle", "#ffd94a", "power-lightning", "#3d2a00"),
    "reaction": Sign("shield", "#e9eef7", "return-arrow", "#a32638"),
    "lasting": Sign("circle", "#46506a", "hourglass"),
}
# The sign of each Voter category whose name is not a sign's already.
_CATEGORY_SIGNS = {
    "influence": "ip",
    "supporters": "supporter",
    "marks": "mark",
    "intelligence": "int",
    "wisdom": "wis",
    "treasures": "treasure",
    "consumables": "consumable",
}


def category_sign(category: str) -> str:
    return _CATEGORY_SIGNS.get(category, category)


def paint_sign(ink: Ink, kind: str, box: Box) -> None:
    sign, square = SIGNS[kind], box.centred(min(box.w, box.h))
    fill, line = (lighter(sign.fill, 0.22), darker(sign.fill, 0.12)), max(0.8, square.w / 22)
    edge = "#9a93b5" if kind == "secret" else darker(sign.fill, 0.62)
    if sign.shape == "card":
        ink.plate(square.inset(square.w * 0.06, -0.5), fill, square.w / 7, edge, line)
    else:
        ink.shape(sign.shape, square, fill, edge, line)
    if not sign.icon:
        ink.shape("circle", square.inset(square.w * 0.17), "", sign.ink, line * 1.2)
        ink.shape("diamond", square.centred(square.w * 0.26, square.w * 0.38), sign.ink)
        return
    lift = {"drop": 0.1, "shield": -0.07}.get(sign.shape, 0) * square.w
    glyph = square.centred(max(SMALLEST_TEXT, square.w * 0.68)).moved(0, lift)
    ink.icon(sign.icon, glyph, sign.ink)


def paint_price(ink: Ink, kind: str, count: int, box: Box) -> None:
    """A cost pip: the number on the bare shape of Gold or Mana."""
    sign = SIGNS[kind]
    fill = (lighter(sign.fill, 0.45), sign.fill)
    ink.shape(sign.shape, box, fill, darker(sign.fill, 0.6), max(0.8, box.w / 20))
    digits = box.inset(-2).moved(0, box.h * (0.08 if sign.shape == "drop" else 0))
    ink.text(str(count), digits, max(12, box.h * 0.74), "#17130c", bold=True)


class SignFace(Face, frozen=True):
    kind: str

    def paint(self, ink: Ink, box: Box) -> None:
        paint_sign(ink, self.kind, box)


class Counter(Face, frozen=True):
    """A sign with a count, and in smaller figures the total that it is part of."""

    kind: str
    count: int
    total: int | None = None

    def paint(self, ink: Ink, box: Box) -> None:
        sign, rest = box.cut_left(max(SMALLEST_SYMBOL, box.h * 0.82), 2)
        paint_sign(ink, self.kind, sign)
        size, text = max(13, box.h * 0.8), str(self.count)
        ink.text(text, rest, size, CREAM, "left", bold=True)
        if self.total not in (None, self.count):
            after = rest.cut_left(len(text) * size * 0.52)[1].moved(0, 1)
            ink.text(f"/{self.total}", after, max(11, size * 0.68), ink.theme.muted, "left")
