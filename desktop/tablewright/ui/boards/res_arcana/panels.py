"""What is laid out for one choice: the essence picker, an attack, and cards to choose from."""

from collections.abc import Iterator

from tablewright.games.res_arcana.essences import ESSENCES, NAMES, Mix, minus
from tablewright.games.res_arcana.notation import ACCEPT, GAIN
from tablewright.ui.boards.res_arcana.faces import NARROWEST, WIDEST, Back
from tablewright.ui.boards.res_arcana.sprites import Pieces
from tablewright.ui.boards.res_arcana.symbols import GOLD_LEAF, Token
from tablewright.ui.painting.faces import Chip, Face, Label, Panel
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, faded
from tablewright.ui.table.board import SHOW_SECRETS, About, Picture, Sprite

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


def picker(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    asked, moves = pieces.table.picker, pieces.view.moves
    assert asked
    paying, source = asked.verb != "gain", pieces.components.cards[asked.source]
    yield Sprite("picker", box, Panel(lit=True), about=pieces.about(source.id), corner=10)
    title, rest = box.centred(box.w, min(box.h, 160)).inset(10, 6).cut_top(24, 3)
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
    yield pieces.card(card.id, picture, prefix="attack:")
    title, advice = words.centred(words.w, min(words.h, 120)).cut_top(32)
    yield Sprite("attack-title", title, Label("Under attack", 21, "#ff9d8f", "centre", title=True))
    reacts = any(move.verb == "react" for move in pieces.view.moves)
    text = "Click a marked power to ignore it, or answer below." if reacts else "Answer below."
    yield Sprite("attack-advice", advice, Label(text, 15, "", "centre", wrap=True))


def spread(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    """Cards to choose from. A player who chooses a mage sees the rest of their deck too."""
    laid, seat = pieces.table.spread, pieces.view.to_move
    assert laid and seat is not None
    secrets = pieces.table.players[seat].secrets
    in_deck = secrets.deck if secrets and laid.purpose == "keep" and secrets.hand else ()
    height = min(box.h - 14, 230)
    width = max(NARROWEST, height * 0.74)
    small = min(WIDEST, width) * 0.88
    needed = (
        200 + len(laid.cards) * (width + 12) + (30 + len(in_deck) * (small + 6)) * bool(in_deck)
    )
    words, row = box.centred(min(box.w - 16, needed), box.h).cut_left(186, 14)
    title, advice = words.centred(words.w, 96).cut_top(32)
    heading, text = _CAPTIONS[laid.purpose]
    yield Sprite("spread-title", title, Label(heading, 23, GOLD_LEAF, "centre", title=True))
    yield Sprite("spread-advice", advice, Label(text, 15, "", "centre", wrap=True))
    if in_deck:
        row, rest = row.cut_left(len(laid.cards) * (width + 12), 24)
        label, rest = rest.centred(rest.w, min(rest.h - 8, small * 1.36 + 22)).cut_top(22)
        yield Sprite("spread-deck", label, Label("In your deck", 15, "#cdbbee", "centre"))
        yield from map(pieces.card, in_deck, rest.spread(len(in_deck), small, rest.h, 6, 0.5))
    spots = row.spread(len(laid.cards), width, height, 12, 0.5)
    for index, (card, spot) in enumerate(zip(laid.cards, spots, strict=True)):
        if card:
            yield pieces.card(card, spot, card)
        else:
            yield Sprite(f"spread-{index}", spot, Back(), opens=SHOW_SECRETS)
        if laid.purpose == "top":
            settled = index < laid.settled
            chip = (
                Chip(str(index + 1), GOLD_LEAF, "#2b1c04")
                if settled
                else Chip(str(index + 1), edge="#ffffff")
            )
            yield Sprite(f"spread-order-{index}", Box(spot.cx - 11, spot.y + 25, 22, 22), chip)
