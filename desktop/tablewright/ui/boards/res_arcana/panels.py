"""What opens over the table, and what is laid out for one choice: essences, an attack, cards."""

from collections.abc import Iterator, Sequence

from tablewright.games.res_arcana.components import OWN_DECK
from tablewright.games.res_arcana.view import InPlay
from tablewright.ui.boards.res_arcana.faces import NARROWEST, WIDEST, Back
from tablewright.ui.boards.res_arcana.sprites import Pieces
from tablewright.ui.boards.res_arcana.symbols import GOLD_LEAF
from tablewright.ui.painting.faces import Chip, Label, Panel, Slot
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import SHOW_SECRETS, Sprite
from tablewright.ui.table.sheet import sheet

_ACROSS = 10
_CAPTIONS = {
    "draft": ("", "Draft one artifact. The rest are passed on."),
    "keep": ("Your mage", "Choose one to keep."),
    "top": ("Top of the deck", "Click the cards in the order that they are to be drawn."),
    "place": ("From the discards", "Choose a card to place."),
}


def opened_panel(pieces: Pieces, room: Box) -> Iterator[Sprite]:
    kind, _, number = pieces.frame.opened.partition("-")
    seat = int(number) if kind == "seat" else pieces.frame.focus
    player = pieces.table.players[seat]
    secrets = player.secrets
    groups: dict[str, Sequence[str | InPlay]] = {"Discards": player.discards}
    if kind == "seat":
        groups = {
            "In play": pieces.tableau(seat),
            **groups,
            "Hand": secrets.hand if secrets else (),
        }
    elif kind == OWN_DECK and secrets:
        rest = [card for card in secrets.deck if card not in secrets.deck_top]
        groups = {
            "On top of the deck, in this order": secrets.deck_top,
            "In the deck, in no order": rest,
            "Dealt face down, and not seen yet": ("",) * secrets.unseen,
        }
    elif kind != "discards":
        return
    groups = {caption: cards for caption, cards in groups.items() if cards} or {"No cards": ()}
    bands = [
        (caption * (not start), cards[start : start + _ACROSS])
        for caption, cards in groups.items()
        for start in range(0, max(1, len(cards)), _ACROSS)
    ]
    longest = max(len(cards) for _, cards in bands)
    box = room.inset(20, 0).at_most(max(420, longest * 140 + 160), 62 + len(bands) * 190)
    body = yield from sheet(box, pieces.name(seat), (20, 6))
    for line, ((caption, cards), band) in enumerate(
        zip(bands, body.rows(len(bands), 4), strict=True)
    ):
        label, row = band.cut_left(110 if cards else band.w, 6)
        yield Sprite(f"caption-{line}", label, Label(caption, 15, "#cdbbee", "centre", wrap=True))
        width = max(NARROWEST, min(126, row.h * 0.76, row.w / max(1, len(cards)) - 14))
        spots = row.spread(len(cards), width, min(row.h - 4, width * 1.5), 14)
        for index, (card, spot) in enumerate(zip(cards, spots, strict=True)):
            if not card:
                yield Sprite(f"unseen-{index}", spot, Back())
            elif isinstance(card, str):
                yield pieces.card(card, spot)
            else:
                yield from (pieces.in_play(card, spot), *pieces.stored_on(card, spot))


def choice_chip(text: str, chosen: bool) -> Chip:
    return Chip(text, GOLD_LEAF, "#2b1c04") if chosen else Chip(text, edge="#ffffff")


def spread_over(pieces: Pieces, middle: Box) -> Iterator[Sprite]:
    """In mid-game, cards to choose from cover the end of the centre that matters least."""
    assert pieces.table.spread
    width = min(middle.w, 230 + len(pieces.table.spread.cards) * (middle.h * 0.74 + 12))
    box = middle.cut_right(width)[0].inset(0, -7)
    yield from sheet(box)
    yield from spread(pieces, box)


def spread(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    """Cards to choose from. Beside mages lies the player's deck, and beside a pack their mages."""
    laid, seat = pieces.table.spread, pieces.view.to_move
    assert laid and seat is not None
    secrets = pieces.table.players[seat].secrets
    caption = "In your deck"
    beside = secrets.deck if secrets and laid.purpose == "keep" and secrets.hand else ()
    if secrets and laid.purpose == "draft":
        caption, beside = "Your mages: you will keep one", secrets.mages
    height = min(box.h - 8, 230)
    width = max(NARROWEST, height * 0.74)
    small = max(NARROWEST, min(WIDEST, width) * 0.88)
    needed = 200 + len(laid.cards) * (width + 12) + (30 + len(beside) * (small + 6)) * bool(beside)
    words, row = box.centred(min(box.w - 16, needed), box.h).cut_left(186, 14)
    title, advice = words.centred(words.w, 96).cut_top(32)
    heading, text = _CAPTIONS[laid.purpose]
    if laid.purpose == "draft":
        # One pack follows another on the same spot, and the count tells them apart.
        picked = pieces.table.players[seat].deck_size
        heading = f"Pick {picked + 1} of {pieces.components.setup.deck}"
    yield Sprite("spread-title", title, Label(heading, 23, GOLD_LEAF, "centre", title=True))
    yield Sprite("spread-advice", advice, Label(text, 15, "", "centre", wrap=True))
    if beside:
        row, rest = row.cut_left(len(laid.cards) * (width + 12), 24)
        label, rest = rest.centred(rest.w, min(rest.h - 2, small * 1.4 + 18)).cut_top(18)
        yield Sprite("spread-deck", label, Label(caption, 15, "#cdbbee", "centre"))
        yield from map(pieces.card, beside, rest.spread(len(beside), small, rest.h, 6, 0.5))
    spots = row.spread(len(laid.cards), width, height, 12, 0.5)
    if not laid.settled:
        pieces.places.forget("spread")
    places = pieces.places.of("spread", [card or str(at) for at, card in enumerate(laid.cards)])
    for index, card in enumerate(laid.cards):
        spot = spots[places[index]]
        if card:
            yield pieces.card(card, spot, card)
        else:
            yield Sprite(f"spread-{index}", spot, Back(), opens=SHOW_SECRETS)
        if laid.purpose == "top":
            chip = choice_chip(str(index + 1), index < laid.settled)
            yield Sprite(f"spread-order-{index}", Box(spot.cx - 11, spot.y + 25, 22, 22), chip)


def discovery_sets(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    """Each set lies on a tray of its own, which is clicked: its mage, and then its hand."""
    assert pieces.table.spread
    hands = pieces.components.hands_by_mage
    trays = [tray for row in box.rows(2, 4) for tray in row.columns(-(-len(hands) // 2), 6)]
    for (mage, hand), tray in zip(hands.items(), trays, strict=False):
        if mage not in pieces.table.spread.cards:
            yield Sprite(f"set-{mage}", tray, Slot(corner=10, icon="pentacle"))
            continue
        yield Sprite(f"set-{mage}", tray, Panel(), mage, corner=10)
        row = tray.inset(10, 4)
        width = max(NARROWEST, min(WIDEST, row.h * 0.78, row.w / (len(hand) + 1) - 10))
        spots = row.spread(len(hand) + 1, width, row.h, 10, 0.5)
        yield from map(pieces.card, (mage, *hand), spots)
