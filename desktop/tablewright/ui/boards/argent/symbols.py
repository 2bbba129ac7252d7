"""Argent's colours, and the small symbols that stand for goods, departments and timings."""

from msgspec import structs

from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import Typesetter
from tablewright.ui.painting.ink import Ink, lighter
from tablewright.ui.painting.symbols import SMALLEST_SYMBOL, Symbol

GILT = "#e2c58a"
BRIGHT_GILT = "#ffd978"
BURGUNDY = "#7a1f35"
PARCHMENT = ("#f7eed8", "#e2d2ae")
SEPIA = "#2e2016"
CREAM = "#f8f1df"


class Coin(Symbol, frozen=True):
    def paint_icon(self, ink: Ink, box: Box) -> None:
        ink.shape("circle", box.inset(box.w * 0.17), "", self.ink, max(1, box.w / 18))
        ink.shape("diamond", box.centred(box.w * 0.26, box.w * 0.38), self.ink)


SYMBOLS = {
    "gold": Coin("circle", "#f7c531", ink="#9a6a08"),
    "mana": Symbol("drop", "#35b6f2", "sparkles"),
    "ip": Symbol("shield", "#a65be0", "crown"),
    "int": Symbol("square", "#e2603a", "brain"),
    "wis": Symbol("hexagon", "#1fa592", "owl"),
    "research": Symbol("circle", "#f1ead6", "magnifying-glass", "#3a2b5c"),
    "mark": Symbol("sunburst", "#cf2f55", "semi-closed-eye"),
    "buy": Symbol("pentagon", "#8fbf45", "shopping-bag", "#1e3305"),
    "vault": Symbol("card", "#b9822c", "locked-chest"),
    "supporter": Symbol("card", "#dfe3ea", "person", "#34405a"),
    "secret": Symbol("card", "#22202c", "hood", "#e9dcff", edge="#9a93b5"),
    "spell": Symbol("card", "#5560c9", "spell-book"),
    "mage": Symbol("circle", "#57627a", "pointy-hat"),
    "badge": Symbol("octagon", "#e9d9a6", "round-star", "#8a2038"),
    "sorcery": Symbol("circle", "#c93a2c", "small-fire"),
    "mysticism": Symbol("circle", "#666c7a", "moon"),
    "natural-magick": Symbol("circle", "#338a45", "oak-leaf"),
    "planar-studies": Symbol("circle", "#8348be", "vortex"),
    "divinity": Symbol("circle", "#2c74cc", "sun"),
    "student-body": Symbol("circle", "#9a7a48", "graduate-cap"),
    "wild": Symbol("circle", "#a2874f", "polar-star"),
    "treasure": Symbol("card", "#a9741c", "cut-diamond"),
    "consumable": Symbol("card", "#1d8484", "round-potion"),
    "diversity": Symbol("circle", "#c2659a", "pie-chart"),
    "fast": Symbol("circle", "#ffd94a", "power-lightning", "#3d2a00"),
    "reaction": Symbol("shield", "#e9eef7", "return-arrow", "#a32638"),
    "lasting": Symbol("circle", "#46506a", "hourglass"),
}
TEXT = Typesetter(SYMBOLS)
# The symbol of each Voter category whose name is not a symbol's already.
_CATEGORY_SYMBOLS = {
    "influence": "ip",
    "supporters": "supporter",
    "marks": "mark",
    "intelligence": "int",
    "wisdom": "wis",
    "treasures": "treasure",
    "consumables": "consumable",
}


def category_symbol(category: str) -> str:
    return _CATEGORY_SYMBOLS.get(category, category)


def paint_price(ink: Ink, kind: str, count: int, box: Box) -> None:
    """A cost pip: the number on the bare shape of Gold or Mana."""
    pale = lighter(SYMBOLS[kind].fill, 0.2)
    structs.replace(SYMBOLS[kind], fill=pale, ink="#17130c").showing(count).paint(ink, box)


class Counter(Face, frozen=True):
    """A symbol with a count, and in smaller figures the total that it is part of."""

    kind: str
    count: int
    total: int | None = None

    def paint(self, ink: Ink, box: Box) -> None:
        sign, rest = box.cut_left(max(SMALLEST_SYMBOL, box.h * 0.82), 2)
        SYMBOLS[self.kind].paint(ink, sign)
        size, text = max(13, box.h * 0.8), str(self.count)
        ink.text(text, rest, size, CREAM, "left", bold=True)
        if self.total is not None:
            after = rest.cut_left(len(text) * size * 0.52)[1].moved(0, 1)
            ink.text(f"/{self.total}", after, max(12, size * 0.74), ink.theme.muted, "left")
