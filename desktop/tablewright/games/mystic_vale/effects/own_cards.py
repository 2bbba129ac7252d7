"""The choices of effects that move a player's own cards about."""

from collections.abc import Iterator

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.engine.steps import Offer, Step
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.designs import SLOTS
from tablewright.games.mystic_vale.effects import base as effects
from tablewright.games.mystic_vale.notation import (
    CARD_NUMBERS,
    CARDS,
    DISCARD_TOP,
    LAYER_PLACES,
    LAYERS,
    LEAVE_TOP,
)
from tablewright.games.mystic_vale.rules.abilities import Choice, asked_by
from tablewright.games.mystic_vale.rules.sleeving import sleeve, unsleeve
from tablewright.games.mystic_vale.state import ValeState


def card_title(game: ValeState, seat: int, name: str) -> str:
    return game.sums(seat, CARD_NUMBERS[name]).title


def layer_name(game: ValeState, seat: int, name: str) -> str:
    card, slot = LAYER_PLACES[name]
    return game.name(game.crafted(seat, card).layers[slot])


def immovable(game: ValeState, seat: int, name: str) -> str:
    """Why that layer cannot be taken off its card, or ""."""
    card, slot = LAYER_PLACES.get(name, (NO_CARD, 0))
    if card not in game.seats[seat].field:
        return "Choose an advancement on a card in your field."
    if not (layer := game.seats[seat].cards[card].layers[slot]):
        return f"Nothing is sleeved in that card's {SLOTS[slot]} slot."
    if game.components.overlays[layer].printed:
        return f"That {game.name(layer)} is printed on its card, and can never be moved."
    return ""


@asked_by(effects.DiscardFromField)
class ChooseFieldDiscard(Choice, frozen=True):
    def options(self, game: ValeState) -> Iterator[Offer]:
        kept = (self.power.card, *(earmark.card for earmark in game.earmarks))
        for card in game.seats[self.seat].field:
            if card not in kept:
                yield Offer(Move("discard", CARDS[card]), DiscardFieldCard(self.seat, card))

    def option_label(self, game: ValeState, move: Move) -> str:
        return f"Discard {card_title(game, self.seat, move.piece)}"

    def objection(self, game: ValeState, move: Move) -> Refusal | None:
        if move.verb != "discard":
            return None
        if CARD_NUMBERS.get(move.piece) == self.power.card:
            return Refusal(f"{self.culprit(game)} cannot discard its own card.", "abilities")
        return Refusal("Choose another card in your field that awaits no purchase.", "abilities")


class DiscardFieldCard(Step, frozen=True):
    seat: int
    card: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        player.field.remove(self.card)
        player.discards.append(self.card)
        game.powers = tuple(power for power in game.powers if power.card != self.card)
        title = game.sums(self.seat, self.card).title
        game.tell(f"{WHO[self.seat]} discards {title} from the field.")


@asked_by(effects.DiscardFromDeck)
class ChooseDeckDiscard(Choice, frozen=True):
    def options(self, game: ValeState) -> Iterator[Offer]:
        for card in sorted(game.seats[self.seat].deck):
            yield Offer(Move("discard", CARDS[card]), DiscardDeckCard(self.seat, card))

    def request(self, game: ValeState) -> str:
        return "discard a card from your deck"

    def option_label(self, game: ValeState, move: Move) -> str:
        return f"Discard {card_title(game, self.seat, move.piece)} from the deck"

    def objection(self, game: ValeState, move: Move) -> Refusal | None:
        if move.verb != "discard":
            return None
        return Refusal("Choose one of the face-down cards of your deck.", "abilities")


class DiscardDeckCard(Step, frozen=True):
    seat: int
    card: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        player.deck.remove(self.card)
        player.discards.append(self.card)
        player.known.clear()
        game.chance.shuffle(player.deck)
        title = game.sums(self.seat, self.card).title
        game.tell(f"{WHO[self.seat]} discards {title} from the deck and shuffles.", reveals=True)


@asked_by(effects.PeekDiscard)
class ChooseTopCard(Choice, frozen=True):
    def options(self, game: ValeState) -> Iterator[Offer]:
        if game.seats[self.seat].deck:
            yield Offer(LEAVE_TOP)
            yield Offer(DISCARD_TOP, DiscardTopCard(self.seat))

    def request(self, game: ValeState) -> str:
        return "leave the top card of your deck, or discard it"

    def option_label(self, game: ValeState, move: Move) -> str:
        return "Leave it on top" if move == LEAVE_TOP else "Discard the top card"

    def objection(self, game: ValeState, move: Move) -> Refusal | None:
        return None

    def is_midway(self, game: ValeState) -> bool:
        return False


class DiscardTopCard(Step, frozen=True):
    seat: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        player.discards.append(card := game.draw(player))
        game.tell(f"{WHO[self.seat]} discards the top card: {game.sums(self.seat, card).title}.")


@asked_by(effects.AddGuardian)
class ChooseGuarded(Choice, frozen=True):
    def options(self, game: ValeState) -> Iterator[Offer]:
        for card in game.seats[self.seat].field:
            yield Offer(Move("guard", CARDS[card]), Guard(self.seat, card))

    def request(self, game: ValeState) -> str:
        return "add a guardian to a field card"

    def option_label(self, game: ValeState, move: Move) -> str:
        return f"Add a guardian to {card_title(game, self.seat, move.piece)}"

    def objection(self, game: ValeState, move: Move) -> Refusal | None:
        if move.verb != "guard":
            return None
        return Refusal("The guardian must go on a card in your field.", "totems")


class Guard(Step, frozen=True):
    seat: int
    card: int

    def run(self, game: ValeState) -> None:
        game.guarded += (self.card,)
        game.tell(f"{WHO[self.seat]} adds a guardian to {game.sums(self.seat, self.card).title}.")


@asked_by(effects.Resleeve)
class ChooseResleeve(Choice, frozen=True):
    def options(self, game: ValeState) -> Iterator[Offer]:
        overlays = game.components.overlays
        field = {card: game.crafted(self.seat, card).layers for card in game.seats[self.seat].field}
        for card, layers in field.items():
            for slot, layer in enumerate(layers):
                for other in field if layer and not overlays[layer].printed else ():
                    if not field[other][slot]:
                        move = Move("resleeve", LAYERS[card][slot], CARDS[other])
                        yield Offer(move, MoveLayer(self.seat, card, slot, other))

    def option_label(self, game: ValeState, move: Move) -> str:
        host = card_title(game, self.seat, move.target)
        return f"Move {layer_name(game, self.seat, move.piece)} to {host}"

    def objection(self, game: ValeState, move: Move) -> Refusal | None:
        if move.verb != "resleeve":
            return None
        if not (reason := immovable(game, self.seat, move.piece)):
            slot = SLOTS[LAYER_PLACES[move.piece][1]]
            reason = f"It needs another field card whose {slot} slot is empty."
        return Refusal(reason, "totems")


class MoveLayer(Step, frozen=True):
    seat: int
    card: int
    slot: int
    to: int

    def run(self, game: ValeState) -> None:
        host = game.sums(self.seat, self.to).title
        overlay = unsleeve(game, self.seat, self.card, self.slot)
        sleeve(game, self.seat, self.to, overlay)
        game.tell(f"{WHO[self.seat]} moves {game.name(overlay)} to {host}.")


@asked_by(effects.FieldToOnDeck)
class ChooseOnDeck(Choice, frozen=True):
    def options(self, game: ValeState) -> Iterator[Offer]:
        for card in game.seats[self.seat].field:
            yield Offer(Move("replant", CARDS[card]), Replant(self.seat, card))

    def option_label(self, game: ValeState, move: Move) -> str:
        return f"Put {card_title(game, self.seat, move.piece)} on deck"

    def objection(self, game: ValeState, move: Move) -> Refusal | None:
        if move.verb != "replant":
            return None
        return Refusal("Only a card in your field can become the on-deck card.", "totems")


class Replant(Step, frozen=True):
    seat: int
    card: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        if player.on_deck != NO_CARD:
            player.deck.append(player.on_deck)
            player.known[player.on_deck] = True
        player.field.remove(self.card)
        player.on_deck = self.card
        game.powers = tuple(power for power in game.powers if power.card != self.card)
        game.tell(f"{WHO[self.seat]} puts {game.sums(self.seat, self.card).title} on deck.")
