"""What opens over the table, and what is laid out for one choice: essences, an attack, cards."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from tablewright.games.res_arcana.components import OWN_DECK
from tablewright.games.res_arcana.essences import ESSENCES, NAMES, Mix, minus
from tablewright.games.res_arcana.notation import ACCEPT, GAIN
from tablewright.games.res_arcana.view import InPlay
from tablewright.ui.boards.res_arcana.faces import NARROWEST, WIDEST, Back
from tablewright.ui.boards.res_arcana.sprites import Pieces
from tablewright.ui.boards.res_arcana.symbols import GOLD_LEAF, Token
from tablewright.ui.painting.faces import Chip, Face, Label, Panel
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, faded
from tablewright.ui.table.board import SHOW_SECRETS, About, Picture, Sprite
from tablewright.ui.table.sheet import headed, sheet

_MOST_LOOSE = 8
_WORDS = {"pay": ("Pay for", "Pay"), "lose": ("Lose to", "Lose"), "gain": ("Gain from", "Take")}
_CAPTIONS = {
    "draft": ("The draft", "Keep one artifact. The rest are passed on."),
    "keep": ("Your mage", "Choose one to keep."),
    "top": ("Top of the deck", "Click the cards in the order that they are to be drawn."),
    "place": ("From the discards", "Choose a card to place."),
}


class Proposal(Face, frozen=True):
    """The essences chosen so far, then those that are proposed, and what a click on them does."""

    chosen: Mix
    proposed: Mix
    action: str

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box, ("#70000000", "#40000000"), 8, faded(GOLD_LEAF, 0.5))
        button, row = box.inset(5).cut_right(78 if self.action else 0, 4)
        if self.action:
            ink.plate(button, ("#f6dc8f", "#cf9f36"), 6, "#6b4a0c")
            ink.text(self.action, button.inset(3, 0), 17, "#2b1c04", bold=True)
        loose = sum(self.chosen) + sum(self.proposed) <= _MOST_LOOSE
        tokens = [
            (Token(kind, "" if loose else str(count)), settled)
            for mix, settled in ((self.chosen, True), (self.proposed, False))
            for kind, count in enumerate(mix)
            for _ in range(count if loose else min(count, 1))
        ]
        size = min(row.h - 4, 34)
        for (token, settled), spot in zip(
            tokens, row.inset(2, 0).spread(len(tokens), size, size, 5, 0.5), strict=True
        ):
            token.paint(ink, spot)
            if settled and self.action:
                tick = Box(spot.right - 10, spot.bottom - 11, 14, 14)
                ink.shape("circle", tick, "#ffffff")
                ink.icon("check-mark", tick.inset(1.5), "#17703a")
        if not tokens:
            ink.text("Nothing chosen yet", row, 14, "#90ffffff")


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
    longest = max(map(len, groups.values()))
    box = room.inset(20, 8).at_most(max(420, longest * 134 + 40), 62 + len(groups) * 206)
    body = yield from sheet(box, pieces.name(seat))
    for (caption, cards), band in zip(groups.items(), body.rows(len(groups), 4), strict=True):
        row = yield from headed(caption, band, Label(caption, 15, "#cdbbee", "centre"), 24)
        width = max(NARROWEST, min(126, row.w / max(1, len(cards)) - 6))
        spots = row.spread(len(cards), width, row.h - 6, 8, 0.5)
        for index, (card, spot) in enumerate(zip(cards, spots, strict=True)):
            if not card:
                yield Sprite(f"unseen-{index}", spot, Back())
            elif isinstance(card, str):
                yield pieces.card(card, spot)
            else:
                yield from (pieces.in_play(card, spot), *pieces.stored_on(card, spot))


def choice_chip(text: str, chosen: bool) -> Chip:
    return Chip(text, GOLD_LEAF, "#2b1c04") if chosen else Chip(text, edge="#ffffff")


def picker(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    asked, moves = pieces.table.picker, pieces.view.moves
    assert asked
    paying, source = asked.verb != "gain", pieces.components.cards[asked.source]
    yield Sprite("picker", box, Panel(lit=True), about=pieces.about(source.id), corner=10)
    title, rest = box.at_most(h=160).inset(10, 6).cut_top(24, 3)
    lead, action = _WORDS[asked.verb]
    heading = f"{lead} {source.name}"
    yield Sprite("picker-title", title, Label(heading, 17, GOLD_LEAF, "centre", title=True))
    proposed = minus(asked.suggested, asked.chosen)
    tray, choices = rest.cut_bottom(48, 4) if paying or any(asked.suggested) else (None, rest)
    if paying:
        advice = "Accept these, or click others in your pool."
        advice = advice if ACCEPT in moves else "Click essences in your pool."
        yield Sprite("picker-advice", choices, Label(advice, 15, "", "centre", wrap=True))
    else:
        kinds = [kind for kind, move in enumerate(GAIN) if move in moves]
        size = min(choices.h - 6, 52)
        for kind, spot in zip(kinds, choices.spread(len(kinds), size, size, 14, 0.5), strict=True):
            name, about = f"supply:{ESSENCES[kind]}", About(NAMES[kind])
            carry = Picture(Token(kind), size, size)
            yield Sprite(name, spot, Token(kind), name, about, carry=carry, corner=12)
    if tray:
        face = Proposal(asked.chosen, proposed, action if ACCEPT in moves else "")
        yield Sprite("proposal", tray, face, "proposal", corner=8)


def attack(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    card = pieces.components.cards[pieces.table.attacker]
    yield Sprite("attack", box, Panel("#ff6a55", lit=True), corner=10)
    picture, words = box.inset(8, 6).cut_left(max(NARROWEST, box.h * 0.68), 10)
    yield structs.replace(pieces.card(card.id, picture), key=f"attack:{card.id}")
    title, advice = words.at_most(h=120).cut_top(32)
    yield Sprite("attack-title", title, Label("Under attack", 21, "#ff9d8f", "centre", title=True))
    reacts = any(move.verb == "react" for move in pieces.view.moves)
    text = "Click a marked power to ignore it, or answer below." if reacts else "Answer below."
    yield Sprite("attack-advice", advice, Label(text, 15, "", "centre", wrap=True))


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
    if laid.purpose == "choose":
        yield from _discovery_sets(pieces, laid.cards, box)
        return
    caption = "In your deck"
    beside = secrets.deck if secrets and laid.purpose == "keep" and secrets.hand else ()
    if secrets and laid.purpose == "draft":
        caption, beside = "Your mages: you will keep one", secrets.mages
    height = min(box.h - 14, 230)
    width = max(NARROWEST, height * 0.74)
    small = min(WIDEST, width) * 0.88
    needed = 200 + len(laid.cards) * (width + 12) + (30 + len(beside) * (small + 6)) * bool(beside)
    words, row = box.centred(min(box.w - 16, needed), box.h).cut_left(186, 14)
    title, advice = words.centred(words.w, 96).cut_top(32)
    heading, text = _CAPTIONS[laid.purpose]
    yield Sprite("spread-title", title, Label(heading, 23, GOLD_LEAF, "centre", title=True))
    yield Sprite("spread-advice", advice, Label(text, 15, "", "centre", wrap=True))
    if beside:
        row, rest = row.cut_left(len(laid.cards) * (width + 12), 24)
        label, rest = rest.centred(rest.w, min(rest.h - 8, small * 1.36 + 22)).cut_top(22)
        yield Sprite("spread-deck", label, Label(caption, 15, "#cdbbee", "centre"))
        yield from map(pieces.card, beside, rest.spread(len(beside), small, rest.h, 6, 0.5))
    spots = row.spread(len(laid.cards), width, height, 12, 0.5)
    for index, (card, spot) in enumerate(zip(laid.cards, spots, strict=True)):
        if card:
            yield pieces.card(card, spot, card)
        else:
            yield Sprite(f"spread-{index}", spot, Back(), opens=SHOW_SECRETS)
        if laid.purpose == "top":
            chip = choice_chip(str(index + 1), index < laid.settled)
            yield Sprite(f"spread-order-{index}", Box(spot.cx - 11, spot.y + 25, 22, 22), chip)


def _discovery_sets(pieces: Pieces, mages: Sequence[str], box: Box) -> Iterator[Sprite]:
    """Each set's mage, which is clicked, with the names of its hand beside it."""
    room = box.inset(8, 6).at_most(len(mages) * 330, 230)
    for mage, column in zip(mages, room.columns(len(mages), 12), strict=True):
        yield Sprite(f"set-{mage}-panel", column, Panel(), corner=10)
        inside = column.inset(8)
        picture, words = inside.cut_left(max(NARROWEST, min(inside.w * 0.46, inside.h * 0.74)), 8)
        yield pieces.card(mage, picture, mage)
        hand = pieces.components.hands_by_mage[mage]
        title, *rows = words.at_most(h=36 * (len(hand) + 1)).rows(len(hand) + 1, 5)
        yield Sprite(f"set-{mage}", title, Label("Starts with", 15, "#cdbbee", "centre"))
        for card, row in zip(hand, rows, strict=True):
            chip = choice_chip(pieces.components.cards[card].name, False)
            yield Sprite(f"set-{card}", row, chip, about=pieces.about(card))
