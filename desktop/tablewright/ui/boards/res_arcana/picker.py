"""What is laid out beside the cards for one question: a choice of essences, or an attack."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.games.res_arcana.essences import ESSENCES, NAMES, Mix, minus
from tablewright.games.res_arcana.notation import ACCEPT, GAIN, PAY
from tablewright.games.res_arcana.view import Picker
from tablewright.ui.boards.res_arcana.faces import NARROWEST
from tablewright.ui.boards.res_arcana.sprites import Pieces
from tablewright.ui.boards.res_arcana.symbols import GOLD_LEAF, Token
from tablewright.ui.painting.faces import Face, Label, Panel
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, faded
from tablewright.ui.table.board import About, Picture, Sprite

WIDTH = 330
_MOST_LOOSE = 8
_WORDS = {"pay": ("Pay for", "Pay"), "lose": ("Lose to", "Lose"), "gain": ("Gain from", "Take")}


class Proposal(Face, frozen=True):
    """The essences chosen so far, then those that are proposed, and what a click on them does."""

    chosen: Mix
    proposed: Mix
    action: str

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box, ("#70000000", "#40000000"), 8, faded(GOLD_LEAF, 0.5))
        button, row = box.inset(4).cut_right(92 if self.action else 0, 4)
        if self.action:
            ink.plate(button, ("#f6dc8f", "#cf9f36"), 6, "#6b4a0c")
            ink.text(self.action, button.inset(3, 0), 16, "#2b1c04", bold=True)
        loose = sum(self.chosen) + sum(self.proposed) <= _MOST_LOOSE
        tokens = [
            (Token(kind, "" if loose else str(count)), settled)
            for mix, settled in ((self.chosen, True), (self.proposed, False))
            for kind, count in enumerate(mix)
            for _ in range(count if loose else min(count, 1))
        ]
        size = min(row.h - 2, 30)
        spots = row.inset(3, 0).spread(len(tokens), size, size, 5)
        for (token, settled), spot in zip(tokens, spots, strict=True):
            token.paint(ink, spot)
            if settled and self.action:
                tick = Box(spot.right - 8, spot.bottom - 9, 14, 14)
                ink.shape("circle", tick, "#ffffff")
                ink.icon("check-mark", tick.inset(1.5), "#17703a")
        if not tokens:
            ink.text("Nothing chosen yet", row, 14, "#90ffffff")


class PutBack(Face, frozen=True):
    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box.inset(0, 2), "#38ffffff", 6, "#70ffffff")
        ink.text("Put back", box.inset(2), 13, bold=True)


def picker(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    asked = pieces.table.picker
    assert asked
    source = pieces.components.cards[asked.source]
    about = pieces.about(source.id)
    yield Sprite("picker", box, Panel(lit=True), about=about, corner=10, at_stake=True)
    title, rest = box.at_most(h=160).inset(10, 5).cut_top(22, 3)
    lead, action = _WORDS[asked.verb]
    heading = f"{lead} {source.name}"
    yield Sprite("picker-title", title, Label(heading, 17, GOLD_LEAF, "centre", title=True))
    tray, choices = rest.cut_bottom(38)
    if asked.verb == "gain" and not any(asked.suggested):
        yield Sprite("picker-advice", tray, Label("Click the one that you want.", 15, "", "centre"))
    else:
        offer = f"{action} these" if ACCEPT in pieces.view.moves else ""
        face = Proposal(asked.chosen, minus(asked.suggested, asked.chosen), offer)
        yield Sprite("proposal", tray, face, "proposal", corner=8)
    for kind, column in enumerate(choices.columns(len(ESSENCES), 4)):
        yield from _essence(pieces, asked, kind, column)


def _essence(pieces: Pieces, asked: Picker, kind: int, column: Box) -> Iterator[Sprite]:
    """Each kind has its place, whether it is on offer or not."""
    paying, essence = asked.verb != "gain", ESSENCES[kind]
    move = (PAY if paying else GAIN)[kind]
    button, above = column.cut_bottom(24)
    spot, offered = above.centred(min(above.h - 3, 50)), move in pieces.view.moves
    name = f"{'pool' if paying else 'supply'}:{essence}"
    left = pieces.table.players[pieces.frame.focus].pool[kind] - asked.chosen[kind]
    about = About(NAMES[kind], (f"{left} left in your pool.",) * paying)
    face = Token(kind, str(left) * paying, ghost=not offered)
    carry = Picture(Token(kind), spot.w, spot.h)
    yield Sprite(f"supply:{essence}", spot, face, name, about, carry=carry, corner=12)
    if asked.begun and asked.chosen[kind]:
        key = f"put-back:{essence}"
        yield Sprite(key, button, PutBack(), key, withdraws=move)


def attack(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    card = pieces.components.cards[pieces.table.attacker]
    yield Sprite("attack", box, Panel("#ff6a55", lit=True), corner=10, at_stake=True)
    picture, words = box.inset(8, 3).cut_left(max(NARROWEST, box.h * 0.7), 10)
    yield structs.replace(pieces.card(card.id, picture), key=f"attack:{card.id}")
    title, advice = words.at_most(h=120).cut_top(32)
    yield Sprite("attack-title", title, Label("Under attack", 21, "#ff9d8f", "centre", title=True))
    reacts = any(move.verb == "react" for move in pieces.view.moves)
    text = "Click a marked power to ignore it, or answer below." if reacts else "Answer below."
    yield Sprite("attack-advice", advice, Label(text, 15, "", "centre", wrap=True))
