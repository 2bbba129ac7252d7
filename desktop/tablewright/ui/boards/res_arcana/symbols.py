"""Essence tokens, and the icons that tell what a card does."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, takewhile

from tablewright.engine.icon_text import Icon
from tablewright.games.res_arcana.essences import ESSENCES, Kinds, Mix
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import Typesetter
from tablewright.ui.painting.ink import SMALLEST_TEXT, Ink, faded, lighter, outline
from tablewright.ui.painting.symbols import WHITE, Figure, Symbol

GOLD_LEAF, PARCHMENT, SEPIA = "#e6bf62", "#f3e8cc", "#33231c"


class Essence(Symbol, frozen=True):
    """Each has a shape of its own besides its colour, and an icon where there is room."""

    figure: Figure = "on"
    icon_share: float = 0.56

    def paint_ground(self, ink: Ink, box: Box) -> None:
        slim = self.shape in ("diamond", "drop")
        super().paint_ground(ink, box.inset(-box.w * 0.06 * slim))

    def paint_icon(self, ink: Ink, box: Box) -> None:
        if self.icon and box.w >= 20:
            super().paint_icon(ink, box)


class Choice(Essence, frozen=True):
    """An essence of any of these kinds."""

    kinds: tuple[str, ...] = ()

    def paint_ground(self, ink: Ink, box: Box) -> None:
        if len(self.kinds) < 4:
            # A slice of each kind's own shape, so that the choice can be read without colour.
            whole = box.inset(-box.w * 0.2)
            edges = [whole.x, *(part.x for part in box.columns(len(self.kinds))[1:]), whole.right]
            for kind, left, right in zip(self.kinds, edges, edges[1:], strict=False):
                with ink.clipped(Box(left, whole.y, right - left, whole.h)):
                    SYMBOLS[kind].paint_ground(ink, box)
            return
        ink.painter.save()
        ink.painter.setClipPath(outline(self.shape, box))
        parts = [part for half in box.rows(2) for part in half.columns(2)]
        for kind, part in zip(self.kinds, parts, strict=True):
            ink.plate(part.inset(-0.2), SYMBOLS[kind].fill, 0)
        ink.painter.restore()
        ink.shape(self.shape, box, "", self.fill, max(0.9, box.w / 18))


class Bare(Symbol, frozen=True):
    figure: Figure = "after"
    aspect: float = 0.92


class Stroked(Bare, frozen=True):
    """Strokes on a grid from -1 to 1, such as a cross on a small card."""

    aspect: float = 0.72
    strokes: tuple[tuple[float, float, float, float], ...] = ()

    def paint_icon(self, ink: Ink, box: Box) -> None:
        x, y, unit = box.cx, box.cy, box.h * 0.17
        for x1, y1, x2, y2 in self.strokes:
            ink.line(x + x1 * unit, y + y1 * unit, x + x2 * unit, y + y2 * unit, self.ink, 1.8)


class Loss(Symbol, frozen=True):
    def paint(self, ink: Ink, box: Box) -> None:
        ink.icon(self.icon, box.inset(-2), self.fill)
        size = max(SMALLEST_TEXT, box.h * 0.62)
        ink.text(self.text and f"−{self.text}", box.inset(-3).moved(0, -1), size, WHITE, bold=True)


class Tray(Symbol, frozen=True):
    """Lies under what is on a card: the words or named essences after it, or else one icon."""

    def holds(self, following: Sequence[Icon | str]) -> int:
        words = takewhile(lambda part: isinstance(part, str), following)
        named = takewhile(lambda part: isinstance(part, Icon) and part.name in ESSENCES, following)
        return len([*words, *named] or following[:1])

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box.inset(-0.75, -1.5).moved(1.25, 0), (self.fill, "#b391dc"), 3, self.edge)


_DOWN = ((0, -1.4, 0, 1.4), (-1, 0.4, 0, 1.4), (1, 0.4, 0, 1.4))
_UP = tuple((x1, -y1, x2, -y2) for x1, y1, x2, y2 in _DOWN)
SYMBOLS: dict[str, Symbol] = {
    "elan": Essence("diamond", "#d93a2b", "flame"),
    "life": Essence("square", "#2f9440", "oak-leaf"),
    "calm": Essence("drop", "#2478d4", "big-wave"),
    "death": Essence("shield", "#2b2733", "death-skull", edge="#b9b2c6"),
    "gold": Essence("circle", "#f2bf2e", "crown", "#3a2503"),
    **{
        "+".join(kinds): Choice("octagon", "#221a2e", kinds=kinds)
        for count in (2, 3, 4)
        for kinds in combinations(ESSENCES, count)
    },
    "+".join(ESSENCES): Essence("octagon", "#e6e3ec", ink="#221a2e"),
    "turn": Bare(icon="clockwise-rotation", ink=SEPIA),
    "straighten": Bare(icon="anticlockwise-rotation", ink="#14636b"),
    "rivals": Bare(icon="three-friends", ink="#7a2a5e"),
    "shield": Bare(icon="checked-shield", ink="#4a2f96"),
    "peek": Bare(icon="semi-closed-eye", ink=SEPIA),
    "check": Bare(icon="scales", ink="#7a5206"),
    "dragon": Bare(icon="dragon-head", ink="#9c1f24"),
    "creature": Bare(icon="paw-print", ink="#28662c"),
    "collect": Bare(icon="hand", ink="#5c4a12"),
    "card": Stroked("card", "#5b4190"),
    "destroy": Stroked("card", "#b3261a", strokes=((-1, -1, 1, 1), (-1, 1, 1, -1))),
    "draw": Stroked("card", "#5b4190", strokes=((-1, 0, 1, 0), (0, -1, 0, 1))),
    "discard": Stroked("card", "#5d5866", strokes=_DOWN),
    "place": Stroked("card", "#1f7a45", strokes=_UP),
    "arrow": Stroked(ink="#8a5a14", aspect=0.5, strokes=((-0.5, -1.4, 1, 0), (-0.5, 1.4, 1, 0))),
    "points": Symbol("sunburst", "#b3263a", "laurels", rim="#e0b452", figure="on", text_share=0.6),
    "loss": Loss(fill="#a3141f", icon="hearts", figure="on"),
    "store": Tray(fill="#d3b8f0", edge="#4b2c78", aspect=0.05),
}
TEXT = Typesetter(SYMBOLS, scale=1.4, wrap=False)
POINTS = SYMBOLS["points"]
FIRST_PLAYER = Symbol("hexagon", "#e0b452", "wizard-staff", "#3a2503")


class Token(Face, frozen=True):
    """An essence that shows its icon, or `text` in place of it. A `ghost` is only proposed."""

    kind: int
    text: str = ""
    ghost: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        ink.painter.setOpacity(0.3 if self.ghost else 1)
        SYMBOLS[ESSENCES[self.kind]].showing(self.text).paint(ink, box)
        ink.painter.setOpacity(1)


class Heap(Face, frozen=True):
    """One kind in a pool: a small pile of tokens above their number."""

    kind: int
    count: int

    def paint(self, ink: Ink, box: Box) -> None:
        number, pile = box.cut_bottom(box.h * 0.36)
        size = min(pile.w - 8, pile.h - 6)
        top, layers = pile.centred(size).moved(0, 2), min(self.count, 3)
        if self.count:
            light = lighter(SYMBOLS[ESSENCES[self.kind]].fill, 0.4)
            ink.glow(top.inset(-size * 0.22), faded(light, 0.28))
        for layer in reversed(range(max(1, layers))):
            lift = (layer - (layers - 1) / 2) * 3 if layers else 0
            Token(self.kind, ghost=not self.count).paint(ink, top.moved(lift, lift * 0.6))
        colour = "" if self.count else "#70ffffff"
        ink.text(str(self.count), number, number.h * 0.92, colour, bold=True)


class Tokens(Face, frozen=True):
    """A mix as a line of numbered tokens, such as lies on a card."""

    mix: Mix

    def paint(self, ink: Ink, box: Box) -> None:
        held = [(kind, count) for kind, count in enumerate(self.mix) if count]
        size = min(box.h, box.w)
        spots = box.spread(len(held), size, size, 1, 0.5)
        for (kind, count), spot in zip(held, spots, strict=True):
            ink.glow(spot.inset(-size * 0.3), "#e0ffffff")
            Token(kind, str(count)).paint(ink, spot)


class Income(Face, frozen=True):
    """What a seat will collect: named essences, and one more for each choice among kinds."""

    named: Mix
    choices: tuple[Kinds, ...]

    def paint(self, ink: Ink, box: Box) -> None:
        counts = Counter[Kinds]({(kind,): n for kind, n in enumerate(self.named) if n})
        counts.update(self.choices)
        size = min(box.h - 3, 22)
        ink.plate(box, "#38000000", 6)
        label, row = box.inset(4, 0).cut_left(50 if box.w >= 170 else 16, 2)
        if label.w > 16:
            ink.text("Income", label, 14, "#cdbbee", "left")
        else:
            ink.icon("hand", label, "#cdbbee")
        if not counts:
            ink.text("none" if label.w > 16 else "no income", row, 13, "#90ffffff", "left")
        elif len(counts) * (size - 4) > row.w:
            ink.text(f"{counts.total()} in all", row, 13, align="left", bold=True)
        else:
            spots = row.spread(len(counts), size, size, 3)
            for (kinds, count), spot in zip(counts.items(), spots, strict=True):
                SYMBOLS["+".join(ESSENCES[kind] for kind in kinds)].showing(count).paint(ink, spot)


class IconKey(Face, frozen=True):
    """Icons on a scrap of parchment, for the key to the icons."""

    icons: str

    def paint(self, ink: Ink, box: Box) -> None:
        with ink.scaled(box, 28) as scrap:
            ink.plate(scrap, PARCHMENT, 4)
            TEXT.write(ink, self.icons, scrap.inset(1, 2), 14, SEPIA, bold=True)
