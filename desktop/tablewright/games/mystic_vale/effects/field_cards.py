"""Effects that rearrange or keep a card in the field."""

from collections.abc import Iterator

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.designs import SLOTS
from tablewright.games.mystic_vale.notation import (
    CARD_NUMBERS,
    CARDS,
    LAYER_PLACES,
    LAYERS,
)
from tablewright.games.mystic_vale.rules.abilities import (
    Answer,
    Asking,
    Choice,
)
from tablewright.games.mystic_vale.rules.refusals import immovable
from tablewright.games.mystic_vale.rules.sleeving import layer_name, sleeve, unsleeve
from tablewright.games.mystic_vale.state import ValeState


class Resleeve(Asking, frozen=True):
    """Moves a sleeved advancement to the same, empty slot of another field card."""

    timings = ("discard",)
    wording = "move an advancement from one field card to another", "move an advancement"
    face = "move an advancement"

    def choice(self) -> type[Choice]:
        return ChooseResleeve

    def lack(self) -> str:
        return "no sleeved advancement in your field has a free slot to move to"


class ChooseResleeve(Choice, frozen=True):
    verb = "resleeve"

    def options(self, game: ValeState) -> Iterator[Offer]:
        overlays = game.components.overlays
        field = {card: game.crafted(self.seat, card).layers for card in game.seats[self.seat].field}
        for card, layers in field.items():
            for slot, layer in enumerate(layers):
                for other in field if layer and not overlays[layer].printed else ():
                    if not field[other][slot]:
                        move = Move("resleeve", LAYERS[card][slot], CARDS[other])
                        yield Offer(move, MoveLayer(self.cause, card, slot, other))

    def option_label(self, game: ValeState, move: Move) -> str:
        host = game.title(self.seat, CARD_NUMBERS[move.target])
        return f"Move {layer_name(game, self.seat, move.piece)} to {host}"

    def objection(self, game: ValeState, move: Move) -> Refusal:
        if not (reason := immovable(game, self.seat, move.piece)):
            slot = SLOTS[LAYER_PLACES[move.piece][1]]
            reason = f"It needs another field card whose {slot} slot is empty."
        return Refusal(reason, "totems")


class MoveLayer(Answer, frozen=True):
    card: int
    slot: int
    to: int

    def run(self, game: ValeState) -> None:
        seat, source, target = self.cause.seat, LAYERS[self.card][self.slot], CARDS[self.to]
        overlay, host = game.layers(seat, self.card)[self.slot], game.layers(seat, self.to)
        game.emit("resleeved", seat, overlay, source, target, cause=self.cause.card, pieces=host)
        sleeve(game, seat, self.to, unsleeve(game, seat, self.card, self.slot))


class FieldToOnDeck(Asking, frozen=True):
    """A field card becomes the on-deck card, and the former one goes face down on the deck."""

    timings = ("discard",)
    wording = "make a field card your on-deck card", "put a card on deck"
    face = "field card to on-deck"

    def choice(self) -> type[Choice]:
        return ChooseOnDeck


class ChooseOnDeck(Choice, frozen=True):
    verb = "replant"

    def options(self, game: ValeState) -> Iterator[Offer]:
        for card in game.seats[self.seat].field:
            yield Offer(Move("replant", CARDS[card]), Replant(self.cause, card))

    def option_label(self, game: ValeState, move: Move) -> str:
        return f"Put {game.title(self.seat, CARD_NUMBERS[move.piece])} on deck"

    def objection(self, game: ValeState, move: Move) -> Refusal:
        return Refusal("Only a card in your field can become the on-deck card.", "totems")


class Replant(Answer, frozen=True):
    card: int

    def run(self, game: ValeState) -> None:
        seat, cause = self.cause.seat, self.cause.card
        player = game.seats[seat]
        if (former := player.on_deck) != NO_CARD:
            player.deck.append(former)
            player.known[former] = True
            layers = game.layers(seat, former)
            game.emit(
                "returned", seat, CARDS[former], "on-deck", "deck", cause=cause, pieces=layers
            )
        game.leave_field(seat, self.card)
        player.on_deck = self.card
        card, layers = CARDS[self.card], game.layers(seat, self.card)
        game.emit("replanted", seat, card, "field", "on-deck", cause=cause, pieces=layers)
