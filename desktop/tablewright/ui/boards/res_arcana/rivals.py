"""A seat's compact panel, which keeps its place all game."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.essences import NAMES, worded
from tablewright.ui.boards.res_arcana.faces import NARROWEST, Back
from tablewright.ui.boards.res_arcana.players import BaseArea
from tablewright.ui.boards.res_arcana.symbols import Token
from tablewright.ui.painting.faces import Icon, Label
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Sprite

_SIDE_BY_SIDE, _ALL_COUNTS, _FULL_HEIGHT = 800, 380, 118
_GAP, _APART, _NAMED = 4, 8, 82


class RivalArea(BaseArea):
    def sprites(self, box: Box) -> Iterator[Sprite]:
        yield self.panel(box, self.key)
        inside = box.inset(7, 5)
        if box.w >= _SIDE_BY_SIDE:
            column, cards = inside.cut_left(250, 12)
            name, rest = column.at_most(h=130).cut_top(28, 3)
            pool, income, counts = rest.rows(3, 2)
        else:
            name, rest = inside.cut_top(26, 2)
            strip, cards = rest.cut_top(22, 6)
            pool, rest = strip.cut_left(120, 6)
            counts, income = rest.cut_right(38 * (3 if box.w >= _ALL_COUNTS else 1), 4)
        yield from self.heading(name)
        yield from self._pool(pool, box.w >= _SIDE_BY_SIDE)
        yield self.income(income)
        yield from self._counts(counts)
        yield from self._tableau(cards.inset(1))

    def _pool(self, box: Box, roomy: bool) -> Iterator[Sprite]:
        """The mark of a change keeps off the name above: it sits beside a token, or at its foot."""
        pool = self.player.pool
        held = worded(pool)
        about = About("Pool", (f"{held[0].upper()}{held[1:]}.",))
        size = min(box.h, 28)
        for kind, spot in enumerate(box.spread(len(NAMES), size, size, 22 if roomy else 10)):
            face = Token(kind, str(pool[kind]), ghost=not pool[kind])
            pin = (1.33, 0.5) if roomy else (0.5, 1.16)
            yield Sprite(f"{self.key}-pool-{kind}", spot, face, about=about, pin=pin)

    def _counts(self, box: Box) -> Iterator[Sprite]:
        """As many as there is room for, in words if there is room for those."""
        player, cards = self.player, self.pieces.components.cards
        discarded = listed(cards[card].name for card in player.discards)
        figures = (
            ("Hand", Icon("poker-hand", "#cdbbee"), player.hand_size, ""),
            ("Deck", Back(), player.deck_size, ""),
            ("Discards", Icon("card-discard", "#cdbbee"), len(player.discards), f": {discarded}"),
        )
        spots = box.columns(3 if box.w > 100 else 1)
        for (title, face, count, more), spot in zip(figures, spots, strict=False):
            icon, number = spot.at_most(h=20).cut_left(19, 2)
            icon = icon.centred(14, 19) if isinstance(face, Back) else icon
            about = About(title, (f"{counted(count, 'card')}{more if count else ''}.",))
            words = f"{title} {count}" if number.w > 60 else str(count)
            yield Sprite(self.part(f"{title}-icon"), icon, face, about=about)
            yield Sprite(self.part(title), number, Label(words, 14, bold=True), about=about)

    def _tableau(self, box: Box) -> Iterator[Sprite]:
        laid = self.pieces.laid_out(self.seat)
        needed = max((at for at, _ in laid), default=0) + 1
        across = int((box.w + _APART) // (NARROWEST + _APART))
        full = box.h >= _FULL_HEIGHT and needed <= across
        spots = box.at_most(h=140).columns(across, _APART) if full else _small_spots(box, needed)
        for at, held in laid:
            key = self.part(held.card)
            origin = (
                held.card
                if held.card not in self.pieces.components.artifacts
                else self.part("Hand-icon")
            )
            card = self.pieces.in_play(held, spots[at], key=key, small=not full, origin=origin)
            # The pool and the income lie close above a small card.
            yield card if full else structs.replace(card, pin=(0.92, 0.9))
            if full:
                yield from self.pieces.stored_on(held, spots[at], key)


def _small_spots(box: Box, needed: int) -> list[Box]:
    """They get narrower two at a time, so that most new cards leave the others where they are."""
    rows = box.rows(2 if box.h >= 120 else 1, _GAP)
    across = int((box.w + _GAP) // (min(rows[0].h * 0.95, 76) + _GAP))
    named = int((box.w + _GAP) // (_NAMED + _GAP))
    if named * len(rows) >= needed:
        across = min(across, named)
    while across * len(rows) < needed:
        across += 2
    return [spot for row in rows for spot in row.at_most(h=104).columns(across, _GAP - 1)]
