"""A rival's compact panel."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.essences import NAMES, NOTHING, worded
from tablewright.ui.boards.res_arcana.faces import CARD_H, CARD_W, Back
from tablewright.ui.boards.res_arcana.players import BaseArea
from tablewright.ui.boards.res_arcana.symbols import Token
from tablewright.ui.painting.faces import Icon, Label
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Sprite

_SIDE_BY_SIDE, _LEAST_FULL_CARD = 600, 60


class RivalArea(BaseArea):
    def sprites(self, box: Box) -> Iterator[Sprite]:
        yield self.panel(box, self.key)
        inside = box.inset(7, 5)
        if box.w >= _SIDE_BY_SIDE and box.h > 90:
            column, cards = inside.cut_left(196, 10)
            name, pool, counts = column.at_most(h=112).rows(3, 4)
        else:
            strip, cards = inside.cut_top(min(inside.h, 28), 4)
            pool, name = strip.cut_right(138, 4)
            counts, cards = cards.cut_right(40, 2)
        yield from self.heading(name)
        yield from self._pool(pool)
        if cards.h > 30:
            yield from self._counts(counts)
            yield from self._tableau(cards.inset(2, 1))

    def _pool(self, box: Box) -> Iterator[Sprite]:
        pool = self.player.pool
        held = worded(pool).capitalize() if pool == NOTHING else worded(pool)
        about = About("Pool", (f"{held}.",))
        size = min(box.h - 3, 30)
        for kind, spot in enumerate(box.spread(len(NAMES), size, size, 8, 0.5)):
            face = Token(kind, str(pool[kind]), ghost=not pool[kind])
            yield Sprite(f"{self.key}-pool-{kind}", spot, face, about=about)

    def _counts(self, box: Box) -> Iterator[Sprite]:
        player, cards = self.player, self.pieces.components.cards
        discarded = listed(cards[card].name for card in player.discards)
        figures = (
            ("Hand", Icon("poker-hand", "#cdbbee"), player.hand_size, ""),
            ("Deck", Back(), player.deck_size, ""),
            ("Discards", Icon("card-discard", "#cdbbee"), len(player.discards), f": {discarded}"),
        )
        spots = box.columns(3) if box.w > box.h * 2 else box.at_most(h=84).rows(3)
        for (title, face, count, more), spot in zip(figures, spots, strict=True):
            icon, number = spot.centred(40, min(spot.h - 2, 22)).cut_left(20, 4)
            icon = icon.centred(14, 19) if isinstance(face, Back) else icon
            about = About(title, (f"{counted(count, 'card')}{more if count else ''}.",))
            yield Sprite(self.part(f"{title}-icon"), icon, face, about=about)
            yield Sprite(self.part(title), number, Label(str(count), 16, bold=True), about=about)

    def _tableau(self, box: Box) -> Iterator[Sprite]:
        cards = self.pieces.tableau(self.seat)
        spots = box.grid(len(cards), CARD_W, CARD_H, 4)
        small = bool(spots) and spots[0].w < _LEAST_FULL_CARD
        if small:
            spots = box.grid(len(cards), 66, 72, 4)
        shift = box.x - spots[0].x if spots else 0
        for held, spot in zip(cards, spots, strict=True):
            spot = spot.moved(shift, 0)
            sprite = self.pieces.in_play(held, spot, small=small)
            yield structs.replace(sprite, origin=f"{self.key}-Hand-icon")
            if not small:
                yield from self.pieces.stored_on(held, spot)
