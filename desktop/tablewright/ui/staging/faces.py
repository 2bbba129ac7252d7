"""What the staging lays over the table: captions, banners, rings and marks."""

from math import inf

from tablewright.engine.seats import Colour
from tablewright.engine.wording import signed
from tablewright.ui.painting.faces import Face, SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, faded, lighter, text_width
from tablewright.ui.painting.theme import LIVERIES
from tablewright.ui.table.board import Picture

DANGER = "#ff6a50"
_WORDS, _WIDEST_CAPTION, _WIDEST_BANNER = 17, 560, 900
_TITLE, _LOWEST_PICTURE, _TALLEST_PICTURE, _GAP, _LINE = 42, 80, 150, 10, 21


def _lines(text: str, room: float = _WIDEST_CAPTION) -> tuple[tuple[str, ...], float]:
    """Broken between words, with the width that they need."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", _WORDS) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    widest = max((text_width(line, _WORDS) for line in lines), default=0)
    return tuple(lines), min(widest + 8, _WIDEST_BANNER - 48)


def _write(ink: Ink, lines: tuple[str, ...], box: Box) -> None:
    for line, row in zip(lines, box.rows(len(lines)), strict=True):
        ink.text(line, row, _WORDS)


class Caption(Face, frozen=True):
    lines: tuple[str, ...]
    colour: Colour | None

    def paint(self, ink: Ink, box: Box) -> None:
        edge = LIVERIES[self.colour].fill if self.colour else ink.theme.accent
        ink.shadow(box, 12, 5)
        ink.plate(box, (darker(ink.theme.panel, 0.2), darker(ink.theme.panel, 0.55)), 12, edge, 2)
        words = box.inset(12, 6)
        if self.colour:
            mark, words = words.cut_left(18, 8)
            SeatMark(self.colour).paint(ink, mark)
        _write(ink, self.lines, words)


def caption(text: str, colour: Colour | None) -> Picture:
    lines, width = _lines(text)
    return Picture(Caption(lines, colour), width + 24 + 26 * bool(colour), _LINE * len(lines) + 12)


class Mounted(Face, frozen=True):
    """A face on a dark ground, so that a clear card can be read over a busy table."""

    face: Face

    def paint(self, ink: Ink, box: Box) -> None:
        ink.shadow(box.inset(-3), 12, 4)
        ink.plate(box.inset(-4), darker(ink.theme.panel, 0.3), 13, ink.theme.accent, 1.5)
        self.face.paint(ink, box)


class Banner(Face, frozen=True):
    """The ground and words of a moment. `gap` is left between them for its pictures."""

    title: str
    lines: tuple[str, ...]
    gap: float
    grim: bool

    def paint(self, ink: Ink, box: Box) -> None:
        tone = DANGER if self.grim else ink.theme.accent
        ground = "#3a0f10" if self.grim else ink.theme.panel
        ink.shadow(box, 16, 6)
        ink.plate(box, (lighter(ground, 0.1), darker(ground, 0.5)), 16, tone, 2.5)
        ink.plate(box.inset(5), "", 12, faded(tone, 0.35))
        title, rest = box.inset(24, 12).cut_top(_TITLE)
        ink.glow(title.inset(0, -6), faded(tone, 0.22))
        ink.text(self.title, title, 32, lighter(tone, 0.2), title=True, relief="#000000")
        if self.lines:
            _write(ink, self.lines, rest.cut_top(self.gap)[1])


def banner(
    title: str,
    text: str,
    pictures: tuple[Picture, ...],
    grim: bool,
    width: float = _WIDEST_BANNER,
    height: float = inf,
) -> tuple[Picture, list[tuple[Picture, Box]]]:
    """The banner, and each picture with its box, measured from the banner's centre.

    It keeps to `width`, and to `height` as far as its pictures can shrink.
    """
    widest = min(width, _WIDEST_BANNER) - 48
    text = "" if text.removesuffix(".") == title else text.removeprefix(f"{title}: ")
    lines, words = _lines(text, min(_WIDEST_CAPTION, widest - 8))
    written = 24 + _TITLE + _LINE * len(lines)
    tallest = min(_TALLEST_PICTURE, max(_LOWEST_PICTURE, height - written - 2 * 6))
    sizes = [(p.w * (s := min(1, tallest / p.h)), p.h * s) for p in pictures]
    natural = sum(w + _GAP for w, _ in sizes)
    shrink = min(1, widest / natural) if sizes else 1
    row, tall = natural * shrink, max((h for _, h in sizes), default=0) * shrink
    inside = min(widest, max(260, row, words, text_width(title, 32, True) * 1.35))
    gap = tall + 2 * 6 * bool(sizes)
    height = written + gap
    placed, x = [], (_GAP * shrink - row) / 2
    for picture, (w, h) in zip(pictures, sizes, strict=True):
        y = 18 + _TITLE + (tall - h * shrink - height) / 2
        placed.append((picture, Box(x, y, w * shrink, h * shrink)))
        x += (w + _GAP) * shrink
    return Picture(Banner(title, lines, gap, grim), inside + 48, height), placed


class Glow(Face, frozen=True):
    """A ring round a piece. A `strike` slashes it too."""

    colour: str
    corner: float
    strike: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box.inset(-5), "", self.corner + 5, faded(self.colour, 0.35), 8)
        ink.plate(box.inset(-2), "", self.corner + 2, "#a0000000", 5)
        ink.plate(box.inset(-2), "", self.corner + 2, lighter(self.colour, 0.3), 3)
        if self.strike:
            cut = box.centred(min(box.w, box.h, 60))
            for colour, width in (("#300808", 6), (self.colour, 3.5)):
                ink.line(cut.right, cut.y, cut.x, cut.bottom, colour, width)


class Change(Face, frozen=True):
    """How far a counter moved."""

    amount: int

    def paint(self, ink: Ink, box: Box) -> None:
        fill = "#1d6b38" if self.amount > 0 else "#9c2418"
        ink.plate(box, fill, box.h / 2, "#ffffff", 1.2)
        ink.text(signed(self.amount), box, max(12, box.h * 0.76), "#ffffff", bold=True)


def change(amount: int, height: float) -> Picture:
    return Picture(Change(amount), height * (0.55 + 0.42 * len(signed(amount))), height)


class Touched(Face, frozen=True):
    """A seat's mark on a pin: that seat changed this."""

    colour: Colour

    def paint(self, ink: Ink, box: Box) -> None:
        ink.shape("circle", box, "#14141c", "#ffffff", 1.6)
        SeatMark(self.colour).paint(ink, box.inset(box.w * 0.17))


class Tally(Face, frozen=True):
    """A large figure over what it counts, for a banner."""

    figure: str
    name: str

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box, "#40000000", 9, faded(ink.theme.accent, 0.4))
        name, figure = box.inset(5).cut_bottom(20)
        colour = "#ff9d8f" if self.figure.startswith("−") else ink.theme.accent
        ink.text(self.figure, figure, 32, colour, bold=True)
        ink.text(self.name, name, 15)


def tally(figure: str, name: str) -> Picture:
    return Picture(Tally(figure, name), min(220, max(76, text_width(name, 15) + 18)), 70)
