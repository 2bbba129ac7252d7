"""A rival's compact panel."""

from collections.abc import Iterator

from tablewright.ui.boards.argent.faces.books import SpineFace
from tablewright.ui.boards.argent.faces.cards import TokenFace, look_of
from tablewright.ui.boards.argent.faces.rooms import TARGET
from tablewright.ui.boards.argent.holdings import cards_of
from tablewright.ui.boards.argent.players import BaseArea
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import Sprite


class RivalArea(BaseArea):
    def inputs(self, box: Box) -> tuple[object, ...]:
        """All that the sprites depend on."""
        table = self.table
        return (self.player, box, self.deciding, table.first, table.next_first, table.masks)

    def sprites(self, box: Box) -> Iterator[Sprite]:
        yield self.panel(box, self.key)
        inside = box.inset(7, 3)
        if box.w > 900:
            upper, lower = inside.cut_left(440, 20)
        else:
            upper, lower = inside.cut_top(max(20, min(26, inside.h * 0.36)), 1)
        title, goods = upper.at_most(h=26).cut_left(upper.w * 0.31, 2)
        yield from self.heading(title)
        goods = goods.cut_left(min(goods.w, 320))[0]
        goods = goods.at_most(h=min(23, goods.w / 10.5))
        yield from self.goods(goods.columns_by((40, 40, 40, 32, 32, 28)), totals=False)
        for mask in self.player.masks:
            spot, lower = lower.cut_right(max(TARGET, min(lower.h, 34)), 3)
            yield self._token(mask, 0, spot.centred(spot.w), f"foe:{mask}")
        if lower.h >= 48 and box.w < 600:
            office, things = lower.rows(2, 2)
        else:
            office, things = lower.cut_left(min(lower.w * 0.42, 7 * (lower.h + 2)), 6)
        size = min(office.h - 2, 38)
        spots = office.spread(len(self.player.office), size, size, 3)
        for mage, spot in zip(self.player.office, spots, strict=True):
            yield self.pieces.mage(mage, spot, named=False)
        yield from self._tableau(things)

    def _tableau(self, box: Box) -> Iterator[Sprite]:
        books, cards, h = self.player.books, cards_of(self.player), min(box.h - 2, 38)
        spots = box.spread(len(books) + len(cards), round(h * 0.76), h, 2)
        for held, spot in zip(books, spots, strict=False):
            face = SpineFace(self.pieces.components.books[held.id], held.levels)
            notes = (f"Levels unlocked: {held.levels}.", *("Exhausted.",) * held.exhausted)
            about = self.pieces.about(held.id, *notes)
            key = f"{self.key}-{held.id}"
            yield Sprite(key, spot, face, about=about, dim=held.exhausted, kin=held.id)
        for card, spot in zip(cards, spots[len(books) :], strict=True):
            yield self._token(card.card, card.copy, spot, dim=card.spent)

    def _token(self, card: str, copy: int, box: Box, name: str = "", dim: bool = False) -> Sprite:
        component = self.pieces.component(card)
        face, key = TokenFace(component, look_of(component).colour), f"{self.key}-{card}-{copy}"
        about = self.pieces.about(card, *("Exhausted.",) * dim)
        return Sprite(key, box, face, name, about, dim=dim, corner=3, kin=card, rides=self.key)
