"""A rival's compact panel, and the sheets that open on a click."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.essences import NAMES, NOTHING, worded
from tablewright.games.res_arcana.view import InPlay
from tablewright.ui.boards.res_arcana.faces import (
    CARD_H,
    CARD_W,
    NARROWEST,
    Back,
    art_box,
    design_width,
)
from tablewright.ui.boards.res_arcana.sprites import Pieces
from tablewright.ui.boards.res_arcana.symbols import GOLD_LEAF, Token, Tokens
from tablewright.ui.painting.faces import Icon, Label, Panel
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.theme import LIVERIES
from tablewright.ui.table.board import About, Sprite

_SIDE_BY_SIDE, _LEAST_FULL_CARD = 600, 60


def rival(pieces: Pieces, seat: int, box: Box) -> Iterator[Sprite]:
    view, key = pieces.view, f"seat-{seat}"
    panel = Panel(LIVERIES[view.seats[seat].colour].fill, view.to_move == seat)
    yield Sprite(key, box, panel, key, opens=key, corner=10)
    inside = box.inset(7, 5)
    if box.w >= _SIDE_BY_SIDE and box.h > 90:
        column, cards = inside.cut_left(196, 10)
        name, pool, counts = column.centred(column.w, min(column.h, 112)).rows(3, 4)
    else:
        strip, cards = inside.cut_top(min(inside.h, 28), 4)
        pool, name = strip.cut_right(138, 4)
        counts, cards = cards.cut_right(40, 2)
    yield from pieces.heading(seat, name, key)
    yield from _pool(pieces, seat, pool, key)
    if cards.h > 30:
        yield from _counts(pieces, seat, counts, key)
        yield from _tableau(pieces, pieces.tableau(seat), cards.inset(2, 1), key)


def _pool(pieces: Pieces, seat: int, box: Box, key: str) -> Iterator[Sprite]:
    pool = pieces.table.players[seat].pool
    about = About("Pool", (f"{worded(pool).capitalize() if pool == NOTHING else worded(pool)}.",))
    size = min(box.h - 3, 30)
    for kind, spot in enumerate(box.spread(len(NAMES), size, size, 8, 0.5)):
        face = Token(kind, str(pool[kind]), ghost=not pool[kind])
        yield Sprite(f"{key}-pool-{kind}", spot, face, about=about)


def _counts(pieces: Pieces, seat: int, box: Box, key: str) -> Iterator[Sprite]:
    player, cards = pieces.table.players[seat], pieces.components.cards
    discarded = listed(cards[card].name for card in player.discards)
    figures = (
        ("Hand", Icon("poker-hand", "#cdbbee"), player.hand_size, ""),
        ("Deck", Back(), player.deck_size, ""),
        ("Discards", Icon("card-discard", "#cdbbee"), len(player.discards), f": {discarded}"),
    )
    spots = box.columns(3) if box.w > box.h * 2 else box.centred(box.w, min(box.h, 84)).rows(3)
    for (title, face, count, more), spot in zip(figures, spots, strict=True):
        icon, number = spot.centred(40, min(spot.h - 2, 22)).cut_left(20, 4)
        icon = icon.centred(14, 19) if isinstance(face, Back) else icon
        about = About(title, (f"{counted(count, 'card')}{more if count else ''}.",))
        yield Sprite(f"{key}-{title}-icon", icon, face, about=about)
        yield Sprite(f"{key}-{title}", number, Label(str(count), 16, bold=True), about=about)


def _tableau(pieces: Pieces, cards: list[InPlay], box: Box, key: str) -> Iterator[Sprite]:
    spots = box.grid(len(cards), CARD_W, CARD_H, 4)
    small = bool(spots) and spots[0].w < _LEAST_FULL_CARD
    if small:
        spots = box.grid(len(cards), 66, 72, 4)
    shift = box.x - spots[0].x if spots else 0
    for held, spot in zip(cards, spots, strict=True):
        spot = spot.moved(shift, 0)
        sprite = pieces.in_play(held, spot, small=small)
        yield structs.replace(sprite, origin=f"{key}-Hand-icon")
        if not small:
            yield from stored_on(pieces, held, spot, sprite.key)


def stored_on(pieces: Pieces, held: InPlay, box: Box, host: str) -> Iterator[Sprite]:
    """The essences that lie on a card, over its picture."""
    if kinds := sum(map(bool, held.stored)):
        scale = box.w / design_width(box)
        card = pieces.components.cards[held.card]
        art = art_box(card, Box(0, 0, box.w / scale, box.h / scale))
        size = max(19, 27 * scale)
        width = min(kinds * (size + 1), box.w - 8)
        x = box.x + 5 if card.has_formula else box.cx - width / 2
        spot = Box(x, box.y + art.bottom * scale - size - 2, width, size)
        yield Sprite(f"{host}-stored", spot, Tokens(held.stored), rides=host)


def sheet(
    pieces: Pieces, room: Box, title: str, groups: Sequence[tuple[str, Sequence[str | InPlay]]]
) -> Iterator[Sprite]:
    """A panel of cards at full size, in captioned groups."""
    groups = [(caption, cards) for caption, cards in groups if cards] or [("No cards", ())]
    longest = max(len(cards) for _, cards in groups)
    width = min(room.w - 40, max(420, longest * 134 + 40))
    box = room.centred(width, min(room.h - 16, 62 + len(groups) * 206))
    yield Sprite("sheet", box, Panel(lit=True), corner=10)
    heading, body = box.inset(20, 10).cut_top(38)
    yield Sprite("sheet-title", heading, Label(title, 24, GOLD_LEAF, "centre", title=True))
    for (caption, cards), band in zip(groups, body.rows(len(groups), 4), strict=True):
        label, row = band.cut_top(24)
        yield Sprite(f"sheet-{caption}", label, Label(caption, 15, "#cdbbee", "centre"))
        card_w = max(NARROWEST, min(126, row.w / max(1, len(cards)) - 6))
        for card, spot in zip(
            cards, row.spread(len(cards), card_w, row.h - 6, 8, 0.5), strict=True
        ):
            if isinstance(card, str):
                yield pieces.card(card, spot, prefix="sheet:")
            else:
                yield pieces.in_play(card, spot, prefix="sheet:")
                yield from stored_on(pieces, card, spot, f"sheet:{card.card}")
