"""Ra's tiles, suns, figure, bag and board."""

from msgspec import structs

from tablewright.games.ra.components import Tile
from tablewright.ui.boards.ra.symbols import SYMBOLS
from tablewright.ui.painting import scans
from tablewright.ui.painting.faces import Chip, Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import write_name
from tablewright.ui.painting.ink import Ink, darker, faded, lighter, text_width
from tablewright.ui.painting.scenes import Scene, paint_scene, scene_of

GOLD, LAPIS, UMBER = "#f0c75e", "#1d3f8f", "#4a2c10"
GOOD, BAD = "#a6f0b4", "#ffa494"
_NAMED_FROM = 62
_PICTURED_FROM = 44
# Tiles of a kind share a light, so that a lot can be read by its colours.
_SCENES = {
    "ra": Scene("desert", "ember", "gold"),
    "god": Scene("clouds", "moon", "gold"),
    "gold": Scene("cavern", "blood", "gold"),
    "pharaoh": Scene("river", "emerald", "gold"),
    "nile": Scene("river", "moon", "water"),
    "flood": Scene("sea", "day", "water"),
    "civilization": Scene("night", "lagoon", "ivory"),
    "monument": Scene("desert", "dusk", "ivory"),
    "disaster": Scene("ruins", "storm", "flame"),
}


class TileFace(Face, frozen=True):
    """A thick, bevelled tile; with a `count` above 1, a stack of them."""

    tile: Tile
    count: int = 1
    # Under the next tile of a fan, where its name would be cut in half.
    overlapped: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        ground = SYMBOLS[self.tile.kind].fill
        depth, corner = max(1.5, box.w * 0.055), box.w * 0.11
        ink.shadow(box, corner, min(4, depth))
        for below in range(min(self.count, 3) - 1, 0, -1):
            lower = box.moved(depth * below * 0.8, depth * below * 0.45)
            ink.plate(lower, darker(ground, 0.3), corner, darker(ground, 0.65), 0.8)
        ink.plate(box, darker(ground, 0.48), corner)
        top = box.cut_bottom(depth)[1]
        glaze = (lighter(ground, 0.2), ground, darker(ground, 0.12))
        ink.plate(top, glaze, corner, lighter(ground, 0.4), max(0.7, box.w / 70))
        if not scans.paint(ink, self.tile, top, corner):
            self._front(ink, box, top, corner)
        if self.count > 1:
            h = min(21, max(14, box.w * 0.38))
            w = h * (1 if self.count < 10 else 1.3)
            above_name = box.w * 0.33 if box.w >= _NAMED_FROM else 0
            badge = Box(box.right - w + 4, box.bottom - h + 2 - above_name, w, h)
            ink.plate(badge, "#14100a", h / 2, GOLD)
            ink.text(str(self.count), badge, max(12, h * 0.78), "#ffffff", bold=True)

    def _front(self, ink: Ink, box: Box, top: Box, corner: float) -> None:
        ground, figure = SYMBOLS[self.tile.kind].fill, SYMBOLS[self.tile.kind].ink
        art = top.inset(box.w * 0.09)
        if box.w >= _NAMED_FROM:
            name, art = top.inset(box.w * 0.07, box.w * 0.08).cut_bottom(box.w * 0.18, 1)
            if not self.overlapped:
                write_name(ink, self.tile.name, name.inset(0, -1), max(12, box.w * 0.165), figure)
        if box.w >= _PICTURED_FROM:
            self._picture(ink, art.inset(-box.w * 0.015), corner * 0.6)
        else:
            ink.emblem(self.tile, art, figure, faded(darker(ground, 0.5), 0.45))

    def _picture(self, ink: Ink, box: Box, corner: float) -> None:
        own = scene_of(self.tile)
        scene = structs.replace(_SCENES.get(self.tile.kind, own), seed=own.seed)
        paint_scene(ink, self.tile, scene, box, box.centred(box.h * 0.9), corner)
        ink.plate(box, "", corner, darker(SYMBOLS[self.tile.kind].fill, 0.5), box.w / 60)


class SunFace(Face, frozen=True):
    """A spent sun is dull and smooth, where a live one has rays. Number 0 is left blank."""

    number: int
    spent: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        size = box.w
        ink.shadow(box.inset(size * 0.06), size, min(3, size / 16))
        if self.spent:
            disc = box.inset(size * 0.08)
            ink.shape("circle", disc, ("#59607a", "#343a52"), "#8189a6", max(0.8, size / 40))
            ink.text(str(self.number or ""), box, max(12, size * 0.42), "#c3c9de", bold=True)
            return
        ink.shape("sunburst", box.inset(-size * 0.03), ("#ffdf7a", "#d98a1c"), "#8a4d0c", size / 60)
        ink.shape("circle", box.inset(size * 0.14), ("#fff6cf", "#f6c94e"), "#b06f14", size / 45)
        ink.text(str(self.number), box, max(13, size * 0.5), "#5a1c08", bold=True)


class FigureFace(Face, frozen=True):
    """The Ra figure: a falcon god on a lapis stele."""

    caption: str

    def paint(self, ink: Ink, box: Box) -> None:
        ink.shadow(box, 22, 4)
        ink.plate(box, (lighter(LAPIS, 0.18), darker(LAPIS, 0.35)), 22, GOLD, 2)
        ink.plate(box.inset(5), "", 18, faded(GOLD, 0.45))
        words, art = box.inset(8, 10).cut_bottom(24)
        art = art.centred(min(art.w, art.h))
        ink.glow(art.inset(-4), "#b0ff9a3c")
        ink.icon("horus", art, GOLD, "#a0000000")
        ink.text(self.caption, words, 14, GOLD, title=True)


class BagFace(Face, frozen=True):
    count: int

    def paint(self, ink: Ink, box: Box) -> None:
        words, art = box.cut_bottom(26, 2)
        art = art.centred(min(art.w, art.h))
        ink.glow(art.moved(2, art.h * 0.12), "#70000000")
        ink.icon("swap-bag", art, "#8c2a1c", "#d0301008")
        belly = art.centred(art.w * 0.42).moved(-art.w * 0.09, art.h * 0.2)
        ink.glow(belly.inset(-art.w * 0.12), "#70ff9a6a")
        ink.icon("eye-of-horus", belly, GOLD, "#80301008")
        Chip(f"{self.count} tiles", "#e016294f", edge=GOLD).paint(ink, words.centred(84, 22))


class BoxFace(Face, frozen=True):
    count: int

    def paint(self, ink: Ink, box: Box) -> None:
        words, art = box.cut_bottom(26, 2)
        ink.icon("open-chest", art.inset(8), "#4f3012", "#70ffe9b8")
        Chip(f"Box: {self.count}", "#e016294f", edge=GOLD).paint(ink, words.centred(84, 22))


class BoardFace(Face, frozen=True):
    """The slab that holds both tracks, with an inlaid border."""

    def paint(self, ink: Ink, box: Box) -> None:
        ink.shadow(box, 10, 4)
        ink.plate(box, ("#f0dcae", "#dcbc80"), 10, "#7a5526", 1.5)
        inlays = (LAPIS, GOLD, "#2e8560", GOLD, "#b23a22", GOLD)
        for y in (box.y + 4, box.bottom - 9):
            band = Box(box.x + 10, y, box.w - 20, 5)
            for index, stone in enumerate(band.columns(round(band.w / 12) | 1, 1)):
                ink.plate(stone, inlays[index % len(inlays)], 1)


class Recess(Face, frozen=True):
    """A space carved into the board."""

    icon: str = ""
    corner: float = 7
    warning: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        tone = "#b23a22" if self.warning else UMBER
        ink.plate(box.moved(0, 1), "", self.corner, "#90fff6dc")
        ink.plate(box, (faded(tone, 0.36), faded(tone, 0.18)), self.corner, faded(tone, 0.5))
        if self.icon:
            ink.icon(self.icon, box.centred(min(box.w, box.h) * 0.56), faded(tone, 0.3))


class RowFace(Face, frozen=True):
    """A tray for one row of a player's tiles, with what it would score."""

    caption: str
    score: str
    counts_now: bool

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box, "#48000000", 6, "#1effffff")
        colour = BAD if self.score.startswith("−") else GOOD if self.score != "0" else ""
        text = self.score if self.counts_now else f"({self.score})"
        colour = colour if self.counts_now else ink.theme.muted
        if self.caption:
            top = self._top(box)
            ink.text(self.caption, top.cut_right(34)[1], 14, ink.theme.muted, "left")
            ink.text(text, top, 16, colour, "right", bold=True)
        else:
            ink.text(text, box.inset(4, 0), 14, colour, "right", bold=True)

    def captions(self, box: Box) -> tuple[Box, ...]:
        if not self.caption:
            return (box.cut_right(29)[0],)
        top = self._top(box)
        return top.cut_left(text_width(self.caption, 14))[0], top.cut_right(34)[0]

    @staticmethod
    def _top(box: Box) -> Box:
        return box.inset(8, 1).cut_top(19)[0]
