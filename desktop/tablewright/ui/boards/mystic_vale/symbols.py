"""The symbols of Mystic Vale, and the dials and tokens made of them."""

from msgspec import structs

from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import Typesetter
from tablewright.ui.painting.ink import Ink, darker, faded, lighter
from tablewright.ui.painting.pixmaps import stamp
from tablewright.ui.painting.symbols import WHITE, Symbol

AMBER, CREAM, DANGER = "#f0b24a", "#fbf3dc", "#ff8f7a"


class Pip(Symbol, frozen=True):
    shadow: bool = True
    icon_share: float = 0.76
    text_share: float = 0.86

    def paint(self, ink: Ink, box: Box) -> None:
        stamp(ink, _Drawn(self), box)

    def faint(self, faint: bool) -> "Pip":
        return structs.replace(self, fill="#59635f", ink="#d5dcd6") if faint else self


class _Drawn(Face, frozen=True):
    pip: Pip

    def paint(self, ink: Ink, box: Box) -> None:
        Symbol.paint(self.pip, ink, box)


SYMBOLS = {
    "mana": Pip("circle", "#1fa3c9", "water-drop", figure="on"),
    "animal": Pip("circle", "#a85f2b", "paw-print"),
    "forest": Pip("circle", "#2c8540", "oak-leaf"),
    "sky": Pip("circle", "#f1cd4e", "feather", "#4a3505"),
    "wild": Pip("circle", "#9350cf", "polar-star"),
    "any": Pip("circle", "#d9d6cc", "triorb", "#3c3a35"),
    "guardians": Pip("octagon", "#66727f", "spartan-helmet"),
    "decay": Pip("square", "#b3231d", "evil-tree"),
    "growth": Pip("square", "#8fd14a", "sprout", "#173a08"),
    "vp": Pip("shield", "#2f55d4", "laurels", figure="on"),
    "end-vp": Pip("hexagon", "#c9ccd1", "laurels", "#23262b", figure="on"),
    "shield": Pip("circle", "#d65f8b", "heart-shield"),
    "card": Pip("card", "#e6dfba", "willow-tree", "#35501f", shadow=False),
    "discard": Pip("card", "#8a6a42", "card-discard", shadow=False),
    "vale": Pip("circle", "#7a6436", "valley"),
    "symbol": Pip("circle", "#3c3a35", "crystal-cluster"),
    "ability": Pip("diamond", "#fbf3dc", "power-lightning", "#b4560a", icon_share=0.6),
    "covered": Pip("diamond", "#6b655a", "cancel", icon_share=0.6),
}
TEXT = Typesetter(SYMBOLS)
# Marks a vale that the field's spirits would pay for.
IN_REACH = Symbol("circle", AMBER, "check-mark", "#3b2604")
MEANINGS = {
    "mana": "Mana, which buys advancements",
    "animal": "An animal spirit, for vales",
    "forest": "A forest spirit, for vales",
    "sky": "A sky spirit, for vales",
    "wild": "A wild spirit, which pays for any symbol",
    "any": "In a cost: a spirit of any kind",
    "guardians": "A guardian, for abilities to count",
    "decay": "Decay: too much of it spoils your turn",
    "growth": "Growth, which cancels one decay",
    "vp": "VP tokens, taken at every Harvest",
    "end-vp": "VP that count once, at the end",
    "shield": "A shield of the Healing Totem",
    "card": "On a crowded card: a card in your field. A slash means for each",
    "discard": "On a crowded card: discard a card from the place that is named",
    "vale": "A vale",
    "symbol": "On a crowded card: any mana, spirit, guardian, decay or growth symbol on it",
    "ability": "A diamond is an ability with no room for its words, and shows what it works on",
    "covered": "An edge ability that another one covers",
}


def pip(kind: str, amount: int = 1) -> Pip:
    """One symbol, with the amount on it if it is of a kind that shows one."""
    return SYMBOLS[kind].showing(amount) if SYMBOLS[kind].figure == "on" else SYMBOLS[kind]


class Price(Face, frozen=True):
    """A cost in mana. Its gold rim tells it from the mana that a card gives."""

    cost: int
    dear: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        rim, disc = ("#8b8f86", "#39403d") if self.dear else ("#f6cf5c", "#14607a")
        seal = Symbol("sunburst", disc, ink="#c3c9c4" if self.dear else WHITE, rim=rim)
        structs.replace(seal, text=str(self.cost), text_share=0.63).paint(ink, box.inset(-1))


class Dial(Face, frozen=True):
    """A counter: the symbol, and beside it the count."""

    kind: str
    count: int

    def paint(self, ink: Ink, box: Box) -> None:
        symbol = SYMBOLS[self.kind]
        edge = faded(symbol.fill, 0.9 if self.count else 0.3)
        ink.plate(box, ("#90000000", "#50000000"), box.h / 2, edge, 1.4)
        disc, rest = box.inset(2).cut_left(box.h - 4)
        symbol.faint(not self.count and symbol.figure != "on").paint(ink, disc)
        colour = "#ffffff" if self.count else "#80ffffff"
        ink.text(str(self.count), rest.moved(-2, -1), box.h * 0.72, colour, bold=True)


class ManaToken(Face, frozen=True):
    active: bool
    value: int = 1

    def paint(self, ink: Ink, box: Box) -> None:
        box = box.centred(min(box.w, box.h))
        colour = SYMBOLS["mana"].fill if self.active else "#5d6462"
        if self.active:
            ink.glow(box.inset(-7), "#b055e0ff")
        figure, rim = WHITE if self.active else "#a9b0ad", lighter(colour, 0.15)
        seal = Symbol("sunburst", colour, ink=figure, rim=rim, text_share=0.58)
        seal.showing(f"+{self.value}").paint(ink, box)


class EquinoxToken(Face, frozen=True):
    """The large token has a side; the small one only marks who began."""

    night: bool
    active: bool = True

    def paint(self, ink: Ink, box: Box) -> None:
        box = box.centred(min(box.w, box.h))
        colour, figure = ("#39408f", "#e9ecff") if self.night else ("#e9a62a", "#fffbe6")
        icon, edge = "moon" if self.night else "sun", lighter(colour, 0.6)
        if not self.active:
            colour, figure, edge = darker(colour, 0.6), lighter(colour, 0.2), colour
        Symbol("circle", colour, icon, figure, edge=edge, icon_share=0.74).paint(ink, box)
        if not self.active:
            ink.icon("hourglass", Box(box.right - 9, box.bottom - 11, 13, 13), CREAM, "#000000")


class DecayMeter(Face, frozen=True):
    """A place for each decay up to the one that spoils. While `rescuing`, it has not yet."""

    net: int
    limit: int
    rescuing: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        spoiled = self.net >= self.limit
        edge = DANGER if spoiled else faded(SYMBOLS["decay"].fill, 0.8)
        ink.plate(box, ("#90000000", "#50000000"), 8, edge, 1.4)
        words, places = box.inset(7, 3).cut_left(78, 2)
        count = f"Decay {self.net} of {self.limit}".replace("-", "−")
        fate = "Spoiling!" if self.rescuing else "Spoiled"
        ink.text(fate if spoiled else count, words, 15, DANGER if spoiled else "", bold=True)
        side = min(places.h, 24)
        for index, place in enumerate(places.spread(self.limit, side, side, 2, 0.5)):
            if index < self.net:
                SYMBOLS["decay"].paint(ink, place)
            elif index == self.limit - 1:
                ink.plate(place.inset(1), "#40b3231d", 3, DANGER)
                ink.icon("death-skull", place.centred(max(11, side * 0.68)), DANGER)
            else:
                ink.plate(place.inset(1), "#30000000", 3, "#40ffffff")


class Halo(Face, frozen=True):
    """Lies under a piece whose ability can be used now."""

    colour: str = "#ffc83d"

    def paint(self, ink: Ink, box: Box) -> None:
        for spread, opacity in ((9, 0.18), (7, 0.3), (5, 0.55), (3, 0.95)):
            ink.plate(box.inset(-spread), faded(self.colour, opacity), 6 + spread)


class Pool(Face, frozen=True):
    """A heap of VP tokens that dwindles."""

    left: int

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box, ("#60000000", "#30000000"), 10, "#22ffffff")
        caption, bowl = box.inset(3).cut_bottom(16)
        side = min(bowl.w * 0.56, bowl.h * 0.66)
        blue = SYMBOLS["vp"].fill
        heap = ((-0.42, 0.2), (0.42, 0.22), (-0.3, -0.26), (0.33, -0.24))
        for across, down in heap[: -(-self.left // 6)]:
            token = bowl.centred(side * 0.72).moved(across * side, down * side)
            ink.shape("shield", token, (blue, darker(blue, 0.5)), darker(blue, 0.7))
        pip("vp", self.left).faint(not self.left).paint(ink, bowl.centred(side))
        ink.text("VP pool", caption, 13, ink.theme.muted, bold=True)
