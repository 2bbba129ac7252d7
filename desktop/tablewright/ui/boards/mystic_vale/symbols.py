"""The symbols of Mystic Vale, and the dials and tokens made of them."""

from collections.abc import Sequence

from msgspec import Struct

from tablewright.games.mystic_vale.designs import Bearer, Layer, SpiritCost
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, faded, lighter

AMBER, CREAM, DANGER = "#f0b24a", "#fbf3dc", "#ff8f7a"
# The least size at which a symbol's icon or number is still 11 units high.
SMALLEST_PIP = 15


class Look(Struct, frozen=True):
    shape: str
    colour: str
    icon: str
    meaning: str
    ink: str = "#ffffff"


LOOKS = {
    "mana": Look("circle", "#1fa3c9", "", "Mana, which buys advancements"),
    "animal": Look("circle", "#a85f2b", "paw-print", "An animal spirit, for vales"),
    "forest": Look("circle", "#2c8540", "oak-leaf", "A forest spirit, for vales"),
    "sky": Look("circle", "#f1cd4e", "feather", "A sky spirit, for vales", "#4a3505"),
    "wild": Look("circle", "#9350cf", "polar-star", "A wild spirit, which pays for any symbol"),
    "any": Look("circle", "#d9d6cc", "triorb", "In a cost: a spirit of any kind", "#3c3a35"),
    "guardians": Look("octagon", "#66727f", "spartan-helmet", "A guardian, for abilities to count"),
    "decay": Look("square", "#b3231d", "evil-tree", "Decay: too much of it spoils your turn"),
    "growth": Look("square", "#8fd14a", "sprout", "Growth, which cancels one decay", "#173a08"),
    "vp": Look("shield", "#2f55d4", "", "VP tokens, taken at every Harvest"),
    "end-vp": Look("hexagon", "#c9ccd1", "", "VP that count once, at the end", "#23262b"),
    "shield": Look("circle", "#d65f8b", "heart-shield", "A shield of the Healing Totem"),
    "ability": Look(
        "diamond", "#fbf3dc", "power-lightning", "An ability: point at it to read it", "#b4560a"
    ),
    "covered": Look("diamond", "#6b655a", "cancel", "An edge ability that another one covers"),
}


class Pip(Face, frozen=True):
    """One symbol. Mana and VP show their amount."""

    kind: str
    amount: int = 1
    faint: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        look, box = LOOKS[self.kind], box.centred(min(box.w, box.h))
        colour = "#59635f" if self.faint else look.colour
        ink.shape(look.shape, box.moved(0.3, 0.9), "#70000000")
        fill = (lighter(colour, 0.3), colour, darker(colour, 0.25))
        ink.shape(look.shape, box, fill, darker(colour, 0.65), max(0.7, box.w / 24))
        figure = "#d5dcd6" if self.faint else look.ink
        if look.icon:
            ink.icon(
                look.icon,
                box.centred(max(11, box.w * (0.6 if look.shape == "diamond" else 0.76))),
                figure,
            )
        else:
            lift = box.h * (0.09 if look.shape == "shield" else 0.04)
            relief = darker(colour, 0.6) if look.ink == "#ffffff" else ""
            size = box.h * (0.86 if self.amount < 10 else 0.74)
            number = box.inset(-3, 0).moved(0, -lift)
            ink.text(str(self.amount), number, size, figure, bold=True, relief=relief)


def pips_of(bearer: Bearer, ability: str = "ability") -> list[Pip]:
    """`ability` is the symbol that stands for having one, or ""."""
    guardians = bearer.guardians if isinstance(bearer, Layer) else 0
    repeated = (
        ("decay", bearer.decay),
        ("growth", bearer.growth),
        *zip(SPIRITS, bearer.spirits, strict=True),
        ("guardians", guardians),
    )
    return [
        *[Pip("mana", bearer.mana)] * bool(bearer.mana),
        *(Pip(kind) for kind, count in repeated for _ in range(count)),
        *[Pip("vp", bearer.vp)] * bool(bearer.vp),
        *[Pip("end-vp", bearer.end_vp)] * bool(bearer.end_vp),
        *[Pip(ability)] * bool(ability and bearer.abilities),
    ]


def cost_pips(cost: SpiritCost) -> list[Pip]:
    kinds = ("animal", "forest", "sky", "any")
    return [Pip(kind) for kind in kinds for _ in range(getattr(cost, kind))]


def paint_pips(ink: Ink, pips: Sequence[Pip], box: Box, largest: float) -> None:
    """From the lower left, in as few rows as will do, and never too small to read."""
    size = largest

    def across(size: float) -> int:
        return max(1, int((box.w + 1) // size))

    while size > SMALLEST_PIP and -(-len(pips) // across(size + 0.5)) * size > box.h:
        size = max(SMALLEST_PIP, size - 1)
    each = across(size + 0.5 if size > SMALLEST_PIP else size)
    rows = [pips[start : start + each] for start in range(0, len(pips), each)]
    pitch = min(size, (box.h - size) / max(1, len(rows) - 1))
    for index, row in enumerate(rows):
        line = Box(box.x, box.bottom - size - (len(rows) - 1 - index) * pitch, box.w, size)
        for pip, place in zip(row, line.spread(len(row), size, size, 0.5), strict=True):
            pip.paint(ink, place)


class Price(Face, frozen=True):
    """A cost in mana. Its gold rim tells it from the mana that a card gives."""

    cost: int
    dear: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        rim = "#8b8f86" if self.dear else "#f6cf5c"
        ink.shape(
            "sunburst", box.inset(-1), (lighter(rim), darker(rim, 0.3)), darker(rim, 0.7), 0.7
        )
        disc = "#39403d" if self.dear else "#0d4f66"
        ink.shape("circle", box.inset(box.w * 0.12), (darker(disc), lighter(disc, 0.12)))
        colour = "#c3c9c4" if self.dear else "#ffffff"
        ink.text(str(self.cost), box.moved(0, -box.h * 0.04), box.h * 0.66, colour, bold=True)


class InReach(Face, frozen=True):
    """Marks a vale that the field's spirits would pay for."""

    def paint(self, ink: Ink, box: Box) -> None:
        ink.shape("circle", box, ("#ffd985", AMBER), "#3b2604")
        ink.icon("check-mark", box.centred(box.w * 0.62), "#3b2604")


class Dial(Face, frozen=True):
    """A counter: the symbol, and beside it the count."""

    kind: str
    count: int

    def paint(self, ink: Ink, box: Box) -> None:
        look = LOOKS[self.kind]
        edge = faded(look.colour, 0.9 if self.count else 0.3)
        ink.plate(box, ("#90000000", "#50000000"), box.h / 2, edge, 1.4)
        disc, rest = box.inset(2).cut_left(box.h - 4)
        if look.icon:
            Pip(self.kind, faint=not self.count).paint(ink, disc)
        else:
            fill = (lighter(look.colour, 0.3), darker(look.colour, 0.25))
            ink.shape(look.shape, disc, fill, darker(look.colour, 0.65))
            icon = {"mana": "water-drop", "vp": "laurels"}[self.kind]
            ink.icon(icon, disc.centred(disc.w * 0.68), "#ffffff")
        colour = "#ffffff" if self.count else "#80ffffff"
        ink.text(str(self.count), rest.moved(-2, -1), box.h * 0.72, colour, bold=True)


class ManaToken(Face, frozen=True):
    active: bool
    value: int = 1

    def paint(self, ink: Ink, box: Box) -> None:
        box = box.centred(min(box.w, box.h))
        colour = LOOKS["mana"].colour if self.active else "#5d6462"
        if self.active:
            ink.glow(box.inset(-7), "#b055e0ff")
        ink.shape("sunburst", box, (lighter(colour, 0.5), darker(colour)), darker(colour, 0.6))
        ink.shape("circle", box.inset(box.w * 0.15), (darker(colour, 0.2), lighter(colour, 0.1)))
        figure = "#ffffff" if self.active else "#a9b0ad"
        ink.text(f"+{self.value}", box.moved(0, -1), box.h * 0.5, figure, bold=True)


class EquinoxToken(Face, frozen=True):
    """The large token has a side; the small one only marks who began."""

    night: bool
    active: bool = True

    def paint(self, ink: Ink, box: Box) -> None:
        box = box.centred(min(box.w, box.h))
        colour, figure = ("#39408f", "#e9ecff") if self.night else ("#e9a62a", "#fffbe6")
        if self.active:
            fill = (lighter(colour, 0.2), darker(colour, 0.2))
            ink.shape("circle", box, fill, lighter(colour, 0.6), 1.2)
        else:
            ink.shape("circle", box, darker(colour, 0.6), colour, 1.2)
            figure = lighter(colour, 0.2)
        ink.icon("moon" if self.night else "sun", box.centred(box.w * 0.74), figure)
        if not self.active:
            ink.icon("hourglass", Box(box.right - 9, box.bottom - 11, 13, 13), CREAM, "#000000")


class DecayMeter(Face, frozen=True):
    """A place for each decay up to the one that spoils."""

    net: int
    limit: int

    def paint(self, ink: Ink, box: Box) -> None:
        spoiled = self.net >= self.limit
        edge = DANGER if spoiled else faded(LOOKS["decay"].colour, 0.8)
        ink.plate(box, ("#90000000", "#50000000"), 8, edge, 1.4)
        words, places = box.inset(7, 3).cut_left(78, 2)
        count = f"Decay {self.net} of {self.limit}".replace("-", "−")
        ink.text("Spoiled" if spoiled else count, words, 15, DANGER if spoiled else "", bold=True)
        side = min(places.h, 24)
        for index, place in enumerate(places.spread(self.limit, side, side, 2, 0.5)):
            if index < self.net:
                Pip("decay").paint(ink, place)
            elif index == self.limit - 1:
                ink.plate(place.inset(1), "#40b3231d", 3, DANGER)
                ink.icon("death-skull", place.centred(max(11, side * 0.68)), DANGER)
            else:
                ink.plate(place.inset(1), "#30000000", 3, "#40ffffff")


class Halo(Face, frozen=True):
    """Lies under a piece whose ability can be used now."""

    def paint(self, ink: Ink, box: Box) -> None:
        for spread, opacity in ((9, 0.18), (7, 0.3), (5, 0.55), (3, 0.95)):
            ink.plate(box.inset(-spread), faded("#ffc83d", opacity), 6 + spread)


class Pool(Face, frozen=True):
    """A heap of VP tokens that dwindles."""

    left: int

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box, ("#60000000", "#30000000"), 10, "#22ffffff")
        caption, bowl = box.inset(3).cut_bottom(16)
        side = min(bowl.w * 0.56, bowl.h * 0.66)
        blue = LOOKS["vp"].colour
        heap = ((-0.42, 0.2), (0.42, 0.22), (-0.3, -0.26), (0.33, -0.24))
        for across, down in heap[: -(-self.left // 6)]:
            token = bowl.centred(side * 0.72).moved(across * side, down * side)
            ink.shape("shield", token, (blue, darker(blue, 0.5)), darker(blue, 0.7))
        Pip("vp", self.left, faint=not self.left).paint(ink, bowl.centred(side))
        ink.text("VP pool", caption, 13, ink.theme.muted, bold=True)
