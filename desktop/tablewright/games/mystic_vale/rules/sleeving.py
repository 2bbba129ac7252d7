"""Putting advancements on cards and taking them off, and the strip that shows."""

from collections.abc import Iterator

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.games.mystic_vale.crafting import Card, shared
from tablewright.games.mystic_vale.notation import CARDS, LAYER_PLACES, LAYERS
from tablewright.games.mystic_vale.state import ValeState


def layer_name(game: ValeState, seat: int, name: str) -> str:
    card, slot = LAYER_PLACES[name]
    return game.name(game.crafted(seat, card).layers[slot])


def showing_strips(game: ValeState, card: Card) -> list[int]:
    overlays = game.components.overlays
    return [
        slot
        for slot, layer in enumerate(card.layers)
        if layer and overlays[layer].strip and slot not in card.covered
    ]


def sleeve(game: ValeState, seat: int, card: int, overlay: str) -> None:
    cards, made = game.seats[seat].cards, game.components.overlays[overlay]
    cards[card] = cards[card].holding(made.slot, overlay)
    if made.strip:
        game.agenda.append(ChooseStrip(seat, card))


def unsleeve(game: ValeState, seat: int, card: int, slot: int) -> str:
    """Take an advancement out. A strip that it covered shows again."""
    cards = game.seats[seat].cards
    overlay = cards[card].layers[slot]
    cards[card] = cards[card].holding(slot, "")
    if cards[card].covered and not showing_strips(game, cards[card]):
        cards[card] = shared(Card(cards[card].layers))
        game.emit("uncovered", seat, CARDS[card], pieces=cards[card].layers)
        game.agenda.append(ChooseStrip(seat, card))
    game.powers = tuple(p for p in game.powers if (p.card, p.bearer) != (card, overlay))
    return overlay


class ChooseStrip(Decision, frozen=True):
    card: int

    def offers(self, game: ValeState) -> Iterator[Offer]:
        slots = showing_strips(game, game.seats[self.seat].cards[self.card])
        for slot in slots if len(slots) > 1 else ():
            yield Offer(
                Move("show", LAYERS[self.card][slot]), ShowStrip(self.seat, self.card, slot)
            )

    def may_skip(self, game: ValeState) -> bool:
        return True

    def prompt(self, game: ValeState) -> str:
        return "two abilities overlap on this card's edge; choose the one that shows"

    def label(self, game: ValeState, move: Move) -> str:
        layer = game.seats[self.seat].cards[self.card].layers[LAYER_PLACES[move.piece][1]]
        return f"Show the ability of {game.name(layer)}"

    def refuse(self, game: ValeState, move: Move) -> Refusal:
        card = game.seats[self.seat].cards[self.card]
        names = " or ".join(game.name(card.layers[slot]) for slot in showing_strips(game, card))
        return Refusal(f"A card keeps one edge ability. First choose {names}.", "sleeving")


class ShowStrip(Step, frozen=True):
    seat: int
    card: int
    slot: int

    def run(self, game: ValeState) -> None:
        cards = game.seats[self.seat].cards
        card = cards[self.card]
        covered = {*card.covered, *showing_strips(game, card)} - {self.slot}
        cards[self.card] = shared(Card(card.layers, tuple(sorted(covered))))
        game.emit("showed", self.seat, card.layers[self.slot], target=CARDS[self.card])
