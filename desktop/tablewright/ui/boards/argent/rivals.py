"""A seat's compact panel."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.ui.boards.argent.faces.books import SpineFace
from tablewright.ui.boards.argent.faces.cards import TokenFace, look_of
from tablewright.ui.boards.argent.faces.floors import TARGET
from tablewright.ui.boards.argent.holdings import cards_of
from tablewright.ui.boards.argent.players import BaseArea
from tablewright.ui.boards.argent.sprites import Pieces
from tablewright.ui.boards.argent.symbols import GILT
from tablewright.ui.painting.faces import Chip
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Sprite

_TALLEST, _LEAST_HIGH, _LEAST_WIDE = 42, 18, 14


def _spots(box: Box, count: int) -> list[Box]:
    """Side by side, in one row or two, as large as fits. Fewer than `count` if room runs out."""

    def size(rows: int) -> tuple[int, int]:
        h = min((box.h + 1) / rows - 2, _TALLEST)
        w = max(_LEAST_WIDE, min(round(h * 0.76), int((box.w + 2) / -(-count // rows)) - 2))
        return w, int(min(h, w / 0.6))

    if not count:
        return []
    rows = 2 if box.h >= 2 * _LEAST_HIGH + 3 and size(1)[0] <= size(2)[0] else 1
    w, h = size(rows)
    across = int((box.w + 2) // (w + 2))
    lines = box.rows(rows, 1)
    return [spot for line in lines for spot in line.spread(across, w, h, 2)][:count]


class RivalArea(BaseArea):
    def __init__(self, pieces: Pieces, seat: int, at_desk: bool) -> None:
        super().__init__(pieces, seat)
        self.at_desk = at_desk

    def inputs(self, box: Box) -> tuple[object, ...]:
        """All that the sprites depend on."""
        table = self.table
        return (self.player, box, self.deciding, self.at_desk, table.first, table.next_first)

    def sprites(self, box: Box) -> Iterator[Sprite]:
        yield self.panel(box, self.key)
        inside = box.inset(6, 2)
        line = min(26, inside.h * 0.36)
        if box.w > 600:
            left, things = inside.cut_left(270, 10)
            title, goods = left.cut_top(inside.h * 0.52)
            title, goods = title.at_most(h=26), goods.at_most(h=21)
            office, things = things.cut_left(min(things.w * 0.42, 290), 6)
        else:
            top, rest = inside.cut_top(line)
            title, office = top.cut_left(max(112, top.w * 0.44), 4)
            goods, things = rest.cut_top(min(20, inside.h * 0.27), 1)
        for mask in self.player.masks:
            spot, things = things.cut_right(max(TARGET, min(things.h, 34)), 3)
            spot = spot.centred(spot.w).moved(0, min(0, things.h - spot.w) / 2)
            yield self._token(mask, 0, spot, f"foe:{mask}")
        yield from self.heading(title)
        goods = goods.cut_left(min(goods.w - 14, goods.h * 17))[0]
        yield from self.goods(goods.columns_by((36, 36, 36, 44, 44, 28)))
        size = min(office.h - 2, 36)
        spots = office.moved(0, 1).spread(len(self.player.office), size, size, 2)
        for mage, spot in zip(self.player.office, spots, strict=True):
            pawn = self.pieces.mage(mage, spot, named=False)
            # A Mage glides to a room from the desk, so the one there keeps the key.
            yield structs.replace(pawn, key=self.part(pawn.key)) if self.at_desk else pawn
        yield from self._tableau(things)

    def _tableau(self, box: Box) -> Iterator[Sprite]:
        books, cards = self.player.books, cards_of(self.player)
        spots = _spots(box, len(books) + len(cards))
        if len(spots) < len(books) + len(cards):
            more = spots[-2].cut_left(spots[-1].right - spots[-2].x)[0]
            del spots[-2:]
            chip = Chip(f"+{len(books) + len(cards) - len(spots)}", edge=GILT)
            about = About("More cards", ("Click to see them all.",))
            yield Sprite(self.part("more"), more, chip, about=about, opens=self.key)
        for held, spot in zip(books, spots, strict=False):
            face = SpineFace(self.pieces.components.books[held.id], held.levels)
            notes = (f"Levels unlocked: {held.levels}.", *("Exhausted.",) * held.exhausted)
            about = self.pieces.about(held.id, *notes)
            key = f"{self.key}-{held.id}"
            yield Sprite(key, spot, face, about=about, dim=held.exhausted, kin=held.id)
        for card, spot in zip(cards, spots[len(books) :], strict=False):
            yield self._token(card.card, card.copy, spot, dim=card.spent)

    def _token(self, card: str, copy: int, box: Box, name: str = "", dim: bool = False) -> Sprite:
        component = self.pieces.component(card)
        face, key = TokenFace(component, look_of(component).colour), f"{self.key}-{card}-{copy}"
        about = self.pieces.about(card, *("Exhausted.",) * dim)
        return Sprite(key, box, face, name, about, dim=dim, corner=3, kin=card, rides=self.key)
