"""Effects that discard one of a player's own cards, or give up a vale."""

from collections.abc import Iterator

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer, Step
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.effects.base import (
    UP_TO_HARVEST,
    Effect,
)
from tablewright.games.mystic_vale.notation import (
    CARD_NUMBERS,
    CARDS,
    DECLINE,
    DISCARD_TOP,
    LEAVE_TOP,
)
from tablewright.games.mystic_vale.rules.abilities import (
    Answer,
    Asking,
    Choice,
    PowerCause,
    UsePower,
)
from tablewright.games.mystic_vale.state import ValeState


def _discard(
    game: ValeState, cause: PowerCause, card: int, source: str, searched: bool = False
) -> None:
    """Put a card that has left `source` on the discard pile."""
    player = game.seats[cause.seat]
    player.discards.append(card)
    if card in player.lent_guardians:
        player.lent_guardians = tuple(other for other in player.lent_guardians if other != card)
    kind, layers = "searched-out" if searched else "discarded", player.cards[card].layers
    game.emit(
        kind,
        cause.seat,
        CARDS[card],
        source,
        "discards",
        cause=cause.card,
        pieces=layers,
        reveals=searched,
    )


class DiscardFromField(Asking, frozen=True):
    """Moves another card of the owner's choice from the field to the discard pile."""

    timings = (*UP_TO_HARVEST, "rescue")
    wording = "discard another card from your field", "discard a field card"
    face = "discard a field card"

    def choice(self) -> type[Choice]:
        return ChooseFieldDiscard


class ChooseFieldDiscard(Choice, frozen=True):
    verb = "discard"

    def options(self, game: ValeState) -> Iterator[Offer]:
        kept = (self.power.card, *(earmark.card for earmark in game.earmarks))
        for card in game.seats[self.seat].field:
            if card not in kept:
                yield Offer(Move("discard", CARDS[card]), DiscardFieldCard(self.cause, card))

    def option_label(self, game: ValeState, move: Move) -> str:
        return f"Discard {game.title(self.seat, CARD_NUMBERS[move.piece])}"

    def objection(self, game: ValeState, move: Move) -> Refusal:
        if CARD_NUMBERS.get(move.piece) == self.power.card:
            return Refusal(f"{self.culprit(game)} cannot discard its own card.", "abilities")
        return Refusal("Choose another card in your field that awaits no purchase.", "abilities")


class DiscardFieldCard(Answer, frozen=True):
    card: int

    def run(self, game: ValeState) -> None:
        game.leave_field(self.cause.seat, self.card)
        _discard(game, self.cause, self.card, "field")


class DiscardFromDeck(Asking, frozen=True):
    """Moves a card of the owner's choice from the deck to the discard pile, then shuffles."""

    wording = "search your deck, discard a card from it and shuffle", "discard from your deck"
    face = "discard from deck"

    def choice(self) -> type[Choice]:
        return ChooseDeckDiscard


class ChooseDeckDiscard(Choice, frozen=True):
    verb = "discard"

    def options(self, game: ValeState) -> Iterator[Offer]:
        for card in sorted(game.seats[self.seat].deck):
            yield Offer(Move("discard", CARDS[card]), DiscardDeckCard(self.cause, card))

    def request(self, game: ValeState) -> str:
        return "discard a card from your deck"

    def option_label(self, game: ValeState, move: Move) -> str:
        return f"Discard {game.title(self.seat, CARD_NUMBERS[move.piece])} from the deck"

    def objection(self, game: ValeState, move: Move) -> Refusal:
        return Refusal("Choose one of the face-down cards of your deck.", "abilities")


class DiscardDeckCard(Answer, frozen=True):
    card: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.cause.seat]
        player.deck.remove(self.card)
        player.known.clear()
        game.chance.shuffle(player.deck)
        _discard(game, self.cause, self.card, "deck", searched=True)


class SearchDeck(Asking, frozen=True):
    """Lets the owner discard a card of the deck, restocked if it is empty, and then shuffles it."""

    wording = (
        "search your deck, discard a card from it if you wish, and shuffle",
        "search your deck",
    )
    face = "discard from deck"

    def choice(self) -> type[Choice]:
        return ChooseSearchedCard

    def run(self, game: ValeState, cause: PowerCause) -> Step:
        game.stock_deck(cause.seat)
        return super().run(game, cause)

    def can_work(self, game: ValeState, cause: PowerCause) -> bool:
        return bool(game.seats[cause.seat].deck or game.seats[cause.seat].discards)

    def at_once(self, cause: PowerCause) -> Step:
        # Searching costs nothing, and every card may still be left in the deck.
        return UsePower(cause.seat, cause.power)


class ChooseSearchedCard(ChooseDeckDiscard, frozen=True):
    def way_out(self, game: ValeState) -> Offer:
        return Offer(DECLINE, ShuffleDeck(self.cause))

    def offers(self, game: ValeState) -> list[Offer]:
        return [*self.options(game), self.way_out(game)]

    def prompt(self, game: ValeState) -> str:
        return f"{self.culprit(game)} lets you {self.request(game)}"

    def label(self, game: ValeState, move: Move) -> str:
        return "Discard nothing" if move == DECLINE else self.option_label(game, move)

    def is_midway(self, game: ValeState) -> bool:
        return False


class ShuffleDeck(Answer, frozen=True):
    def run(self, game: ValeState) -> None:
        seat, player = self.cause.seat, game.seats[self.cause.seat]
        player.known.clear()
        game.chance.shuffle(player.deck)
        game.emit("shuffled", seat, source="deck", cause=self.cause.card, reveals=True)


class PeekDiscard(Asking, frozen=True):
    """Looks at the top face-down card of the deck, to leave it or discard it."""

    wording = "look at the top card of your deck, and leave it or discard it", "peek at your deck"
    face = "peek, may discard"

    def choice(self) -> type[Choice]:
        return ChooseTopCard

    def run(self, game: ValeState, cause: PowerCause) -> Step:
        if game.stock_deck(cause.seat):
            player = game.seats[cause.seat]
            player.known.setdefault(top := player.deck[-1], False)
            game.emit(
                "peeked",
                cause.seat,
                CARDS[top],
                "deck",
                cause=cause.card,
                pieces=player.cards[top].layers,
                reveals=True,
                hidden=("piece", "pieces"),
            )
        return super().run(game, cause)

    def can_work(self, game: ValeState, cause: PowerCause) -> bool:
        return bool(game.seats[cause.seat].deck or game.seats[cause.seat].discards)

    def at_once(self, cause: PowerCause) -> Step:
        # Looking costs nothing, and the card may still be left where it is.
        return UsePower(cause.seat, cause.power)


class ChooseTopCard(Choice, frozen=True):
    def options(self, game: ValeState) -> Iterator[Offer]:
        if game.seats[self.seat].deck:
            yield Offer(LEAVE_TOP)
            yield Offer(DISCARD_TOP, DiscardTopCard(self.cause))

    def request(self, game: ValeState) -> str:
        return "leave the top card of your deck, or discard it"

    def option_label(self, game: ValeState, move: Move) -> str:
        return "Leave it on top" if move == LEAVE_TOP else "Discard the top card"

    def why_not(self, game: ValeState, move: Move) -> None:
        return None

    def is_midway(self, game: ValeState) -> bool:
        return False


class DiscardTopCard(Answer, frozen=True):
    def run(self, game: ValeState) -> None:
        _discard(game, self.cause, game.draw(self.cause.seat), "deck")


class DiscardOnDeck(Effect, frozen=True):
    """Discards the on-deck card. The next is turned up at once in a rescue, or else in Prep."""

    timings = ("rescue", "harvest", "bought", "discard", "spoil")
    wording = "discard your on-deck card", "discard on-deck card"
    face = "discard on-deck card"

    def run(self, game: ValeState, cause: PowerCause) -> None:
        player = game.seats[cause.seat]
        card, player.on_deck = player.on_deck, NO_CARD
        if card != NO_CARD:
            _discard(game, cause, card, "on-deck")

    def can_work(self, game: ValeState, cause: PowerCause) -> bool:
        return game.seats[cause.seat].on_deck != NO_CARD


class GiveUpVale(Effect, frozen=True):
    """Puts the vale that has this ability back in the box. The rest of the ability still works."""

    timings = ("planting", "rescue", "harvest", "discard", "spoil")
    uses_up = True
    wording = "put this vale back in the box", "give it up"
    face = "lose this vale"

    def run(self, game: ValeState, cause: PowerCause) -> None:
        if self.can_work(game, cause):
            game.give_up_vale(cause.seat, cause.power)
            game.emit("gave-up", cause.seat, cause.card, "vales", "box", cause=cause.card)

    def can_work(self, game: ValeState, cause: PowerCause) -> bool:
        return cause.card in game.seats[cause.seat].vales

    def lack(self) -> str:
        return "it is back in the box"

    def check_bearer(self, what: str, on_card: bool) -> None:
        if what != "a vale":
            raise ValueError("'give-up-vale' works only on a vale")
