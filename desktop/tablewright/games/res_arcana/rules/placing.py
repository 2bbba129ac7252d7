"""Bringing a card into play: placing artifacts, and claiming monuments and Places of Power."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer, Secrecy, Step
from tablewright.games.res_arcana.components import MONUMENT_DECK
from tablewright.games.res_arcana.effects.base import Resolve
from tablewright.games.res_arcana.notation import (
    DONE,
)
from tablewright.games.res_arcana.rules.payments import charge
from tablewright.games.res_arcana.rules.prices import affords
from tablewright.games.res_arcana.rules.questions import Emit, ResArcanaQuestion
from tablewright.games.res_arcana.rules.refusals import (
    too_dear,
)
from tablewright.games.res_arcana.state import Cards, ResArcanaState, without

Origin = Literal["hand", "own-discards", "any-discards"]
ORIGINS: dict[Origin, str] = {
    "hand": "your hand",
    "own-discards": "your discards",
    "any-discards": "any player's discards",
}
Wanted = Literal["artifact", "dragon", "creature"]
WANTED: dict[Wanted, str] = {
    "artifact": "an artifact",
    "dragon": "a Dragon",
    "creature": "a Creature",
}


def _pay_for(game: ResArcanaState, seat: int, card: str, discount: int = 0) -> None:
    game.announced = card
    game.agenda.append(Arrive(seat))
    if step := charge(game, seat, card, game.components.price(card), discount):
        game.agenda.append(step)


class PlaceArtifact(Step, frozen=True):
    """Takes the card from the hand or whichever discards hold it. `source` gives `discount`."""

    seat: int
    card: str
    discount: int = 0
    free: bool = False
    source: str = ""

    def run(self, game: ResArcanaState) -> None:
        seat, card, origin, rival = self.seat, self.card, "hand", None
        game.underway = True
        if card in game.seats[seat].hand:
            game.take_from_hand(seat, card)
        else:
            for owner, player in enumerate(game.seats):
                if card in player.discards:
                    player.discards = without(player.discards, card)
                    origin, rival = "discards", None if owner == seat else owner
        game.emit("placed", seat, card, origin, "announced", cause=self.source, other=rival)
        if self.free:
            game.announced = card
            game.push(Arrive(seat))
        else:
            _pay_for(game, seat, card, self.discount + game.discount(seat, card))


class Claim(Step, frozen=True):
    seat: int
    card: str

    def run(self, game: ResArcanaState) -> None:
        card, unseen = self.card, self.card == MONUMENT_DECK
        game.underway = not unseen
        if unseen:
            card = _top_monument(game)
        elif card in game.monuments:
            game.push(ReplaceMonument(game.monuments.index(card)))
            game.monuments = without(game.monuments, card)
        else:
            game.places = without(game.places, card)
        origin = MONUMENT_DECK if unseen else "centre"
        game.emit("claimed", self.seat, card, origin, "announced", reveals=unseen)
        _pay_for(game, self.seat, card)


def _top_monument(game: ResArcanaState) -> str:
    card, game.monument_deck = game.monument_deck[0], game.monument_deck[1:]
    for player in game.seats:
        player.seen_monuments = max(0, player.seen_monuments - 1)
    return card


class ReplaceMonument(Step, frozen=True):
    space: int

    def run(self, game: ResArcanaState) -> None:
        if game.monument_deck:
            card, shown = _top_monument(game), game.monuments
            game.monuments = (*shown[: self.space], card, *shown[self.space :])
            game.emit("turned-up", None, card, MONUMENT_DECK, "centre", reveals=True)


class Arrive(Step, frozen=True):
    """The announced card, now paid for, comes into play."""

    seat: int

    def run(self, game: ResArcanaState) -> None:
        card, game.announced = game.announced, ""
        game.seats[self.seat].board += (card,)
        game.emit("arrived", self.seat, card, "announced", "board")
        for power in reversed(game.card(card).powers):
            if power.when == "claimed":
                game.push(Resolve(self.seat, card, (), power.do))


class ChoosePlacement(ResArcanaQuestion, frozen=True):
    rule: ClassVar[str] = "powers-that-place-a-card"
    source: str
    origin: Origin
    wanted: Wanted
    discount: int
    free: bool

    def pile(self, game: ResArcanaState) -> Cards:
        player = game.seats[self.seat]
        if self.origin == "any-discards":
            return tuple(card for owner in game.seats for card in owner.discards)
        return player.hand if self.origin == "hand" else player.discards

    def candidates(self, game: ResArcanaState) -> Cards:
        return tuple(card for card in self.pile(game) if self._fits(game, card))

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        pool = game.seats[self.seat].pool
        for card in self.candidates(game):
            if self.free or affords(pool, game.card(card).cost, self._discount(game, card)):
                place = PlaceArtifact(self.seat, card, self.discount, self.free, self.source)
                yield Offer(Move("place", card), place, private=self.origin == "hand")

    def way_out(self, game: ResArcanaState) -> Offer:
        return Offer(DONE, Emit("declined", self.seat, cause=self.source))

    def may_skip(self, game: ResArcanaState) -> bool:
        return not (self.pile(game) if self.origin == "hand" else self.candidates(game))

    def secrecy(self, game: ResArcanaState) -> Secrecy:
        return "private" if self.origin == "hand" else "public"

    def prompt(self, game: ResArcanaState) -> str:
        price = " for free" if self.free else f" for {self.discount} less" * bool(self.discount)
        return f"place {WANTED[self.wanted]} from {ORIGINS[self.origin]}{price}"

    def label(self, game: ResArcanaState, move: Move) -> str:
        return "Place nothing" if move == DONE else super().label(game, move)

    def why_not(self, game: ResArcanaState, move: Move) -> Refusal | None:
        card = move.piece
        if move.verb != "place" or move.target:
            return None
        if card not in self.pile(game):
            return self.because(
                f"{game.name(self.source)} places a card from {ORIGINS[self.origin]}."
            )
        if not self._fits(game, card):
            return self.because(f"{game.name(card)} is not {WANTED[self.wanted]}.")
        return self.because(too_dear(game, self.seat, card, self._discount(game, card)))

    def _fits(self, game: ResArcanaState, card: str) -> bool:
        return self.wanted == "artifact" or self.wanted in game.card(card).traits

    def _discount(self, game: ResArcanaState, card: str) -> int:
        return self.discount + game.discount(self.seat, card)
