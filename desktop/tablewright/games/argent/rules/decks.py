"""The three decks and their offers, and cards coming into and going out of an Office."""

from tablewright.engine.steps import Step
from tablewright.games.argent.components import Deck
from tablewright.games.argent.effects.base import NOBODY
from tablewright.games.argent.notation import OFFICE
from tablewright.games.argent.state import ArgentState, without

DECK_NAMES = {"spell": "Spell", "vault": "Vault card", "supporter": "Supporter"}


def top(game: ArgentState, deck: Deck, count: int = 1) -> tuple[str, ...]:
    """Take that many cards off the deck, or all that it has."""
    cards = game.decks[deck]
    game.decks[deck] = cards[count:]
    return cards[:count]


def put_under(game: ArgentState, cards: tuple[str, ...]) -> None:
    for card in cards:
        game.decks[game.components.deck_of(card)] += (card,)


def deal_offer(game: ArgentState, deck: Deck) -> None:
    game.decks[deck] += game.on_offer.get(deck, ())
    game.on_offer[deck] = top(game, deck, game.components.setup.offers[deck])
    game.emit("dealt-offer", source="deck", target="offer", pieces=game.on_offer[deck], detail=deck)


def take_offered(game: ArgentState, deck: Deck, card: str) -> None:
    """Take a card out of its offer. A Spell or a Vault card is replaced at once."""
    offer = game.on_offer[deck]
    at, new = offer.index(card), () if deck == "supporter" else top(game, deck)
    game.on_offer[deck] = offer[:at] + new + offer[at + 1 :]
    if new:
        game.reveal("refilled", None, new[0], source="deck", target="offer", detail=deck)


def receive(game: ArgentState, seat: int, card: str) -> None:
    """A Vault card or a Supporter arrives, ready for use unless it is a familiar."""
    supporter, player = game.components.supporters.get(card), game.seats[seat]
    if supporter and supporter.familiar:
        player.discards += (card,)
        game.emit("used-up", seat, card, OFFICE, "discards")
    else:
        player.cards += (card,)


def spend(game: ArgentState, seat: int, card: str) -> None:
    """A Treasure exhausts, and any other card goes to its owner's discard pile."""
    player, vault = game.seats[seat], game.components.vault.get(card)
    player.cards = without(player.cards, card)
    if vault and vault.kind == "treasure":
        player.exhausted_treasures += (card,)
        game.emit("exhausted", seat, card)
    else:
        player.discards += (card,)
        game.emit("used-up", seat, card, OFFICE, "discards")


class PutBack(Step, frozen=True):
    """The cards that were shown and not kept go under their deck."""

    def run(self, game: ArgentState) -> None:
        if cards := game.shown:
            seat, hidden = (None, ()) if game.peeker == NOBODY else (game.peeker, ("pieces",))
            game.emit("put-under", seat, "", "shown", "deck", len(cards), "", cards, hidden=hidden)
            put_under(game, cards)
        game.shown, game.peeker = (), NOBODY
