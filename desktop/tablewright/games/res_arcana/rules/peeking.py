"""Looking at the top of a deck, and putting those cards back in any order."""

from collections.abc import Iterator
from typing import ClassVar

from tablewright.engine.events import WHOLLY
from tablewright.engine.moves import Move
from tablewright.engine.steps import Offer, Secrecy, Step
from tablewright.games.res_arcana.components import MONUMENT_DECK, OWN_DECK
from tablewright.games.res_arcana.notation import (
    ACCEPT,
)
from tablewright.games.res_arcana.rules.questions import Emit, ResArcanaQuestion
from tablewright.games.res_arcana.state import PIECES, Cards, ResArcanaState, without


def _pile(game: ResArcanaState, seat: int, deck: str) -> Cards:
    return game.seats[seat].deck if deck == OWN_DECK else game.monument_deck


class ChooseDeck(ResArcanaQuestion, frozen=True):
    rule: ClassVar[str] = "drawing-and-looking"
    count: int

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        player = game.seats[self.seat]
        if player.deck or player.discards:
            yield Offer(Move("peek", OWN_DECK), Look(self.seat, OWN_DECK, self.count))
        if game.monument_deck:
            yield Offer(Move("peek", MONUMENT_DECK), Look(self.seat, MONUMENT_DECK, self.count))

    def may_skip(self, game: ResArcanaState) -> bool:
        return True

    def prompt(self, game: ResArcanaState) -> str:
        return "choose your deck or the monument deck to look at"

    def label(self, game: ResArcanaState, move: Move) -> str:
        return "Look at your deck" if move.piece == OWN_DECK else "Look at the monument deck"


class Look(Step, frozen=True):
    seat: int
    deck: str
    count: int

    def run(self, game: ResArcanaState) -> None:
        player = game.seats[self.seat]
        if self.deck == OWN_DECK:
            count = game.fill_deck(self.seat, self.count)
            player.seen_deck = max(player.seen_deck, count)
        else:
            count = min(self.count, len(game.monument_deck))
            for rival in game.rivals(self.seat) if count > 1 else ():
                game.seats[rival].seen_monuments = 0
            player.seen_monuments = max(player.seen_monuments, count)
        game.underway = False
        seat, top = self.seat, _pile(game, self.seat, self.deck)[:count]
        game.emit("looked", seat, "", self.deck, "", count, pieces=top, reveals=True, hidden=PIECES)
        game.push(Reorder(self.seat, self.deck, count))


class Reorder(ResArcanaQuestion, frozen=True):
    """Of the top `count` cards, the first `settled` have been given their places."""

    rule: ClassVar[str] = "drawing-and-looking"
    deck: str
    count: int
    settled: int = 0

    def cards(self, game: ResArcanaState) -> Cards:
        return _pile(game, self.seat, self.deck)[: self.count]

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        yield Offer(ACCEPT, Emit("kept-order", self.seat, hidden=WHOLLY), private=True)
        if self.count - self.settled > 1:
            for card in self.cards(game)[self.settled :]:
                yield Offer(Move("top", card), PutBack(self, card), private=True)

    def secrecy(self, game: ResArcanaState) -> Secrecy:
        return "private"

    def prompt(self, game: ResArcanaState) -> str:
        if self.count == 1:
            return "look at the card, then put it back"
        return f"choose the card to lie {'next' if self.settled else 'on top'}, or keep this order"

    def label(self, game: ResArcanaState, move: Move) -> str:
        if move == ACCEPT:
            return "Keep this order" if self.count > 1 else "Put it back"
        return f"Put {game.name(move.piece)} {'next' if self.settled else 'on top'}"

    def is_midway(self, game: ResArcanaState) -> bool:
        return self.settled > 0


class PutBack(Step, frozen=True):
    order: Reorder
    card: str

    def run(self, game: ResArcanaState) -> None:
        seat, deck, settled = self.order.seat, self.order.deck, self.order.settled
        rest = without(_pile(game, seat, deck), self.card)
        pile = (*rest[:settled], self.card, *rest[settled:])
        if deck == OWN_DECK:
            game.seats[seat].deck = pile
        else:
            game.monument_deck = pile
        game.emit("put-back", seat, self.card, target=deck, numbers=(settled,), hidden=WHOLLY)
        if self.order.count - settled > 2:
            game.push(Reorder(seat, deck, self.order.count, settled + 1))
        else:
            game.emit("reordered", seat, "", deck, pieces=pile[: self.order.count], hidden=WHOLLY)
