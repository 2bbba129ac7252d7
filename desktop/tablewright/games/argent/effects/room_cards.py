"""The effects of rooms that hold face-up cards of their own."""

from typing import Annotated, ClassVar, get_args

from msgspec import Meta

from tablewright.engine.moves import Move, Refusal
from tablewright.games.argent.card_text import amount
from tablewright.games.argent.components import Deck
from tablewright.games.argent.effects.asking import Ask, Choice
from tablewright.games.argent.effects.base import Cause, Effect
from tablewright.games.argent.effects.cards import RULE, keep, zone_for
from tablewright.games.argent.rules.decks import DECK_NAMES, top
from tablewright.games.argent.state import ArgentState, without

_DECKS: tuple[Deck, ...] = get_args(Deck)


def _tile(game: ArgentState, cause: Cause) -> str:
    return game.campus.spots[cause.spot].room.tile


def _stock(game: ArgentState, cause: Cause, deck: Deck, count: int) -> None:
    if cards := top(game, deck, count):
        tile, side = _tile(game, cause), game.campus.sides[cause.spot]
        game.pools[tile] = game.pools.get(tile, ()) + cards
        game.reveal("stocked", cause.seat, "", "deck", tile, pieces=cards, detail=side)


class StockPool(Effect, frozen=True):
    """In a room, reveal the top cards of a deck into its pool."""

    deck: Deck
    count: Annotated[int, Meta(ge=1, le=9)] = 3

    def run(self, game: ArgentState, cause: Cause) -> None:
        _stock(game, cause, self.deck, self.count)

    def words(self) -> str:
        return f"reveal the top {amount(self.count, self.deck)}"


class AddToPool(Choice, frozen=True):
    """In a room, you may add the top card of a deck to its pool, up to `most` of a kind."""

    rule: ClassVar[str] = RULE
    most: Annotated[int, Meta(ge=1, le=3)] = 3

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        kinds = list(map(game.components.deck_of, game.pools.get(_tile(game, ask.cause), ())))
        return [Move("choose", d) for d in _DECKS if game.decks[d] and kinds.count(d) < self.most]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        _stock(game, ask.cause, next(d for d in _DECKS if d == move.piece), 1)

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        return f"Add a {DECK_NAMES[move.piece]}"

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != "choose" or move.piece not in _DECKS:
            return None
        return Refusal(f"That deck is empty, or the pool has {self.most} of its cards.", RULE)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return "add the top card of a deck to the room's pool, or decline"

    def words(self) -> str:
        return (
            "you may add the top Spell, Vault card or Supporter to the room's pool, "
            f"up to {self.most} of a kind"
        )


class TakeFromPool(Choice, frozen=True):
    """In a room, take a card of its pool. Those left after Resolution are discarded."""

    rule: ClassVar[str] = RULE

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("take", card) for card in game.pools.get(_tile(game, ask.cause), ())]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        tile = _tile(game, ask.cause)
        game.pools[tile] = without(game.pools[tile], move.piece)
        to = zone_for(game, move.piece)
        game.emit("took", ask.seat, move.piece, tile, to, cause=ask.cause.card)
        keep(game, ask.cause, move.piece)

    def words(self) -> str:
        return "take one of the room's revealed cards"

    def brief(self) -> str:
        return "take a revealed card"
