"""What everyone competes for: Places of Power, monuments and magic items."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.components import MONUMENT_DECK
from tablewright.ui.boards.res_arcana.faces import WIDEST, Back, ItemFace, Lent
from tablewright.ui.boards.res_arcana.sprites import Pieces
from tablewright.ui.painting.faces import Slot
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Picture, Sprite

_GAP, _APART = 5, 12


def centre(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    components = pieces.components
    tiles = sorted({place.tile for place in components.places.values()})
    shown = components.setup.monuments_shown
    columns = -(-len(components.items) // 2)
    # In cards' widths; the monument deck is a little narrower than a card.
    units = len(tiles) * 1.06 + shown + 0.72 + columns
    gaps = _GAP * (len(tiles) + shown + columns - 2) + 2 * _APART
    unit = min(WIDEST / 1.06, (box.w - gaps) / units)
    box = box.centred(unit * units + gaps, box.h)
    places, rest = box.cut_left(len(tiles) * (unit * 1.06 + _GAP) - _GAP, _APART)
    items, monuments = rest.cut_right(columns * (unit + _GAP) - _GAP, _APART)
    yield from _places(pieces, dict(zip(tiles, places.columns(len(tiles), _GAP), strict=True)))
    deck, row = monuments.cut_left(unit * 0.72, _GAP)
    yield from _monuments(pieces, deck, row.columns(shown, _GAP))
    spots = [spot for half in items.rows(2, _GAP) for spot in half.columns(columns, _GAP)]
    for item, spot in zip(components.items, spots, strict=False):
        yield from _item(pieces, item, spot)


def _item(pieces: Pieces, item: str, spot: Box) -> Iterator[Sprite]:
    """Each magic item has a place of its own, which says who holds it."""
    card, players = pieces.components.items[item], pieces.table.players
    holders = [at for at, one in enumerate(players) if item in (held.card for held in one.board)]
    if item in pieces.table.items:
        yield structs.replace(pieces.card(item, spot, item), face=ItemFace(card))
    elif holders:
        about = pieces.about(item, f"Held by {pieces.name(holders[0])}.")
        face = Lent(card, pieces.view.seats[holders[0]].colour)
        yield Sprite(f"lent-{item}", spot, face, about=about)


def _places(pieces: Pieces, spots: dict[int, Box]) -> Iterator[Sprite]:
    for tile, spot in spots.items():
        yield Sprite(f"tile-{tile}", spot, Slot("magic-gate", 7))
    for place in pieces.table.places:
        yield pieces.card(place, spots[pieces.components.places[place].tile], place)


def _monuments(pieces: Pieces, deck: Box, spots: list[Box]) -> Iterator[Sprite]:
    table, components = pieces.table, pieces.components
    for index, spot in enumerate(spots):
        yield Sprite(f"monument-space-{index}", spot, Slot("great-pyramid", 7))
    deck = deck.centred(deck.w - 3, min(deck.h, deck.w * 1.5)).moved(-2, 0)
    cost = components.setup.monument_cost.as_cost()
    lines = [f"{counted(table.monument_deck, 'card')}. The top one can be claimed for {cost}."]
    if (secrets := table.players[pieces.frame.focus].secrets) and secrets.monuments_top:
        names = listed((components.cards[card].name for card in secrets.monuments_top), "and then")
        lines.append(f"You have seen on top: {names}.")
    count = table.monument_deck
    face = Back(True, count, f"{count} left") if count else Slot(corner=7, text="None left")
    about = About("Monument deck", tuple(lines))
    carry = Picture(Back(True), deck.w, deck.h) if count else None
    yield Sprite(MONUMENT_DECK, deck, face, MONUMENT_DECK, about, carry=carry)
    kept = pieces.places.of("monuments", table.monuments)
    for monument, at in zip(table.monuments, kept, strict=True):
        yield pieces.card(monument, spots[at], monument, origin=MONUMENT_DECK)
