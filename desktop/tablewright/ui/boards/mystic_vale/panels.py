"""What opens over the table: a seat, its cards, or the waiting commons; and a deck to search."""

from collections.abc import Iterator, Sequence

from tablewright.engine.wording import counted
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.notation import CARDS
from tablewright.ui.boards.mystic_vale.centre import WAITING, centre
from tablewright.ui.boards.mystic_vale.players import PlayerArea
from tablewright.ui.boards.mystic_vale.sprites import Pieces
from tablewright.ui.boards.mystic_vale.symbols import AMBER
from tablewright.ui.painting.faces import Label, Plate
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import Sprite
from tablewright.ui.table.sheet import headed, sheet


def opened_panel(pieces: Pieces, room: Box, commons_height: float) -> Iterator[Sprite]:
    kind, _, number = pieces.frame.opened.partition("-")
    box = room.inset(0, 6).at_most(h=620)
    if kind == WAITING and pieces.commons[-1].rows:
        box = room.centred(room.w, commons_height)
        yield Sprite("backing", box, Plate("#1a2a18", 10))
        yield from centre(pieces, box, waiting=True)
    elif kind == "seat":
        area, box = box.cut_top(236, 6)
        yield from PlayerArea(pieces, int(number), opened=True).sprites(area)
        yield from _all_cards(pieces, int(number), box)
    elif kind == "deck":
        yield from _all_cards(pieces, int(number), box.inset(30, 0))


def _all_cards(pieces: Pieces, seat: int, box: Box) -> Iterator[Sprite]:
    player = pieces.table.players[seat]
    zones = {"Deck, in no order": player.deck, "Discard pile": player.discards}
    if box.h > 400:
        on_deck = [player.on_deck] * (player.on_deck != NO_CARD)
        zones["Field and on deck"] = (*player.field, *on_deck)
    body = yield from sheet(box, margin=(12, 8))
    for (title, cards), line in zip(zones.items(), body.rows(len(zones), 4), strict=True):
        yield from _zone(pieces, seat, f"{title}: {counted(len(cards), 'card')}", cards, line)


def deck_search(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    seat, title = pieces.frame.focus, "Your deck, in no order. Click the card to discard"
    body = yield from sheet(box, margin=(12, 8))
    deck = pieces.table.players[seat].deck
    yield from _zone(pieces, seat, title, deck, body.at_most(h=200), named=True)


def _zone(
    pieces: Pieces, seat: int, title: str, cards: Sequence[int], box: Box, named: bool = False
) -> Iterator[Sprite]:
    """Cards in an order that tells nothing: the most crafted first."""
    line = yield from headed(title, box, Label(title, 16, AMBER, bold=True), 20, 2)
    crafted = pieces.table.players[seat].cards
    order = sorted(cards, key=lambda c: (crafted[c].layers.count(""), crafted[c].layers[::-1]))
    width = min(line.h * 0.72, (line.w + 4) / max(1, len(order)) - 4)
    for card, place in zip(order, line.spread(len(order), width, line.h, 4), strict=True):
        face, about = pieces.cards[crafted[card], pieces.view.seats[seat].colour]
        yield Sprite(f"laid-{card}", place, face, CARDS[card] * named, about)
