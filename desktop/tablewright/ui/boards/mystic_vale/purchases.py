"""What a seat bought in its latest turn, which its panel shows until its next."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.games.mystic_vale.designs import SLOTS, Bearer
from tablewright.games.mystic_vale.notation import CARD_NUMBERS, RESERVED
from tablewright.ui.boards.mystic_vale.faces import CardFace, paint_scene, thirds
from tablewright.ui.boards.mystic_vale.sprites import Pieces
from tablewright.ui.boards.mystic_vale.symbols import AMBER, CREAM
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import fit_name, write_name
from tablewright.ui.painting.ink import Ink, text_width
from tablewright.ui.table.board import About, Sprite

_WIDEST = 170


class PurchaseFace(Face, frozen=True):
    """Its name, `where` it went, and the card with its slot lit. The least room keeps the name."""

    piece: Bearer
    where: str
    card: CardFace | None = None
    slot: int = 0

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box, ("#f04a3410", "#f02c1e08"), 5, AMBER, 1.3)
        picture, words, name = self._arranged(box.inset(2.5))
        if picture:
            self._paint_picture(ink, picture)
        upper, lower = words.rows(2)
        if name and fit_name(name, upper) == name and text_width(self.where, 11) <= lower.w:
            ink.text(self.where, lower, min(13, lower.h), AMBER)
            words = upper
        if name:
            write_name(ink, name, words, 13, CREAM)
        plus = Box(box.x - 2, box.y - 3, 11, 11)
        ink.shape("circle", plus, AMBER, "#3b2604")
        ink.line(plus.x + 2.5, plus.cy, plus.right - 2.5, plus.cy, "#3b2604", 1.6)
        ink.line(plus.cx, plus.y + 2.5, plus.cx, plus.bottom - 2.5, "#3b2604", 1.6)

    def _arranged(self, inside: Box) -> tuple[Box | None, Box, str]:
        """The picture's place, the name's, and as much of the name as that holds."""
        picture, words = inside.cut_left(min(inside.h * 0.66, 34, inside.w), 2)
        foot, above = inside.cut_bottom(13, 1)
        if name := self._name(words):
            return picture, words, name
        if above.h >= 22 and (name := self._name(foot)):
            return above.at_most(above.h * (0.66 if self.card else 1)), foot, name
        name = self._name(inside)
        return None if name else inside.at_most(picture.w), inside, name

    def _name(self, room: Box) -> str:
        return fit_name(self.piece.name, room, lead_in=".* ")

    def _paint_picture(self, ink: Ink, box: Box) -> None:
        if self.card:
            self.card.paint(ink, box)
            ink.plate(thirds(box)[self.slot].inset(-1), "", 2, "#ffffff", 1.6)
            return
        with ink.clipped(box, 3):
            paint_scene(ink, self.piece, box, box.centred(box.w - 1))


def purchases(pieces: Pieces, seat: int, line: Box) -> list[Sprite]:
    """From the left of the line."""
    bought = list(_bought(pieces, seat))
    width = min(_WIDEST, (line.w + 2) / max(1, len(bought)) - 2)
    places = line.spread(len(bought), width, line.h, 2)
    return [
        Sprite(f"seat-{seat}-bought-{index}", place, face, about=about)
        for index, ((face, about), place) in enumerate(zip(bought, places, strict=True))
    ]


def _bought(pieces: Pieces, seat: int) -> Iterator[tuple[PurchaseFace, About]]:
    events = [event for event in pieces.view.latest if event.seat == seat]
    sleeved = [event for event in events if event.kind == "sleeved"]
    for event in sleeved:
        yield _advancement(pieces, seat, event.piece, CARD_NUMBERS[event.target])
    for earmark in pieces.table.earmarks if pieces.table.actor == seat and not sleeved else ():
        yield _advancement(pieces, seat, earmark.overlay, earmark.card)
    for event in (event for event in events if event.kind == "claimed"):
        about = pieces.abouts[vale := event.piece.removeprefix(RESERVED)]
        about = structs.replace(about, title=f"{pieces.name(seat)} bought {about.title}")
        yield PurchaseFace(pieces.components.vales[vale], "a vale"), about


def _advancement(pieces: Pieces, seat: int, ware: str, host: int) -> tuple[PurchaseFace, About]:
    (values, slot), player = pieces.advancement(ware), pieces.table.players[seat]
    card = player.earmarked.get(host, player.cards[host])
    face, about = pieces.cards[card, pieces.view.seats[seat].colour]
    others = [layer.name for at, layer in enumerate(face.layers) if layer and at != slot]
    where = f"on {' + '.join(others) or 'a blank'}"
    lines = (f"It is in this card's {SLOTS[slot]} slot.", *about.lines)
    about = structs.replace(about, title=f"{pieces.name(seat)} bought {values.name}", lines=lines)
    return PurchaseFace(values, where, face, slot), about
