"""The line above the Office: what is left of the turn, what is in play, and the Mage powers."""

from collections.abc import Iterator

from msgspec import Struct

from tablewright.engine.icon_text import Icon
from tablewright.engine.seats import Colour
from tablewright.games.argent.view import LastingView
from tablewright.ui.boards.argent.faces.mages import paint_figure
from tablewright.ui.boards.argent.sprites import Pieces
from tablewright.ui.boards.argent.symbols import BRIGHT_GILT, BURGUNDY, CREAM, GILT, SEPIA, TEXT
from tablewright.ui.painting.faces import Face, SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import Text
from tablewright.ui.painting.ink import Ink, darker, lighter, text_width
from tablewright.ui.table.board import About, Sprite

_BRIEFLY = {"next-spell": "next Spell", "next-turn": "next turn", "errands": "this round"}
_PAWN = 18
_STYLES = {
    "ready": ((lighter(BRIGHT_GILT, 0.3), darker(BRIGHT_GILT, 0.1)), "#5a4310", SEPIA),
    "spent": (("#70000000", "#70000000"), "#30ffffff", "#9a9689"),
    "effect": (("#3d3670", "#252048"), "#b9aef5", CREAM),
    "button": ((lighter(BURGUNDY, 0.1), darker(BURGUNDY)), GILT, CREAM),
    "quiet": (("#80141820", "#80141820"), "", "#d8d2c2"),
}


class Tag(Face, frozen=True):
    """A pill with the first of its `texts` that fits, after a seat's mark or a Mage."""

    texts: tuple[Text, ...]
    style: str
    seat: Colour | None = None
    mage: str = ""

    def paint(self, ink: Ink, box: Box) -> None:
        fill, edge, colour = _STYLES[self.style]
        ink.plate(box, fill, box.h / 2, edge)
        words = box.inset(5, 1)
        if self.seat:
            mark, words = words.cut_left(13, 3)
            SeatMark(self.seat).paint(ink, mark)
        if self.mage:
            figure, words = words.cut_left(_PAWN, 1)
            paint_figure(ink, self.mage, figure.centred(figure.w))
        bold = self.style != "quiet"
        text = TEXT.first_fitting(words, *self.texts, bold=bold)
        TEXT.write(ink, text, words, 13, colour, bold=bold)
        if self.style == "spent":
            ink.line(words.x + 2, box.cy, words.right - 2, box.cy, colour)


class BarItem(Struct, frozen=True):
    key: str
    tag: Tag
    about: About
    width: float


def turn_bar(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    button, box = box.cut_right(72, 4)
    about = About("Standings", ("Everyone's count in each of the Voters' categories.",))
    tag = Tag((("Standings",),), "button")
    yield Sprite("standings-button", button, tag, about=about, opens="standings")
    for item in _turn(pieces):
        spot, box = box.cut_left(item.width, 4)
        yield Sprite(item.key, spot, item.tag, about=item.about)
    items = [*_source(pieces), *(_lasting(pieces, held) for held in pieces.table.lasting)]
    needed = sum(item.width + 4 for item in items)
    squeeze = min(1, box.w / needed) if items else 1
    for item in items:
        spot, box = box.cut_left(int((item.width + 4) * squeeze) - 4, 4)
        yield Sprite(item.key, spot, item.tag, about=item.about)
    yield from _powers(pieces, box)


def _powers(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    """In what room is left, each colour's power: in full, its first clause, or the bare pawn."""
    tags, widths = [], []
    for colour, power in pieces.table.powers.items():
        text = pieces.components.powers[power].wording().icon_text
        clause = text.partition(",")[0]
        tags.append(Tag((text, clause), "quiet", mage=colour))
        widths.append(TEXT.width(clause) + _PAWN + 15)
    if box.w < sum(widths):
        widths = [_PAWN + 14] * len(tags)
        if box.w < sum(widths):
            return
        box = box.cut_right(sum(widths))[0]
    for tag, spot in zip(tags, box.columns_by(widths, 3), strict=True):
        yield Sprite(f"power-{tag.mage}", spot, tag, about=pieces.colour_about(tag.mage))


def _turn(pieces: Pieces) -> Iterator[BarItem]:
    if not (turn := pieces.table.turn):
        return
    name, colour = pieces.name(turn.seat), pieces.view.seats[turn.seat].colour
    fast = f"{name} may take one, before the Action." if turn.fast_action else "Not any more."
    tag = Tag((("Fast Action",),), "ready" if turn.fast_action else "spent", colour)
    yield BarItem("fast-action", tag, About("Fast Action", (fast,)), 90)
    left = turn.action + turn.extra_actions
    text = "Action" if turn.action or not left else "Extra"
    tag = Tag(((f"{text} ×{left}" if left > 1 else text,),), "ready" if left else "spent")
    lines = [f"{name} must take one." if turn.action else "Taken."]
    lines += [f"Extra Actions left: {turn.extra_actions}."] * bool(turn.extra_actions)
    yield BarItem("action", tag, About("Action", tuple(lines)), 58)


def _source(pieces: Pieces) -> Iterator[BarItem]:
    """The card whose effect is being decided."""
    source, components = pieces.table.source, pieces.components
    if source in components.cards and source not in components.rooms:
        name = components.cards[source].name
        tag = Tag(((f"In play: {name}",), (name,)), "button")
        yield BarItem("source", tag, pieces.about(source), text_width(name, 13, True) + 66)


def _lasting(pieces: Pieces, held: LastingView) -> BarItem:
    name, sign = pieces.components.cards[held.card].name, Icon("lasting")
    texts: tuple[Text, ...] = (
        (f"{name} ", sign, f" {held.expiry}"),
        (f"{name} ", sign, f" {_BRIEFLY[held.until]}"),
        (name,),
        (sign,),
    )
    tag = Tag(texts, "effect", pieces.view.seats[held.seat].colour)
    lines = (held.wording.full, f"It lasts {held.expiry}.")
    about = About(f"{pieces.name(held.seat)}'s {name}", lines)
    width = text_width(f"{name} {held.expiry}", 13, True) + 50
    return BarItem(f"lasting-{held.seat}-{held.card}-{held.until}", tag, about, width)
