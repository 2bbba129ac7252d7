"""Whose turn it is, and its Planting: push, pass or spoil."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.notation import CARDS, PASS, PUSH
from tablewright.games.mystic_vale.rules import refusals
from tablewright.games.mystic_vale.rules.abilities import (
    fresh_powers,
    open_powers,
    power_of,
    trigger,
    unused_powers,
    use_label,
    use_offers,
)
from tablewright.games.mystic_vale.rules.discard_and_prep import ClearField, Discarding, EndHarvest
from tablewright.games.mystic_vale.rules.harvest import OpenHarvest
from tablewright.games.mystic_vale.rules.rescues import offer_rescue, rescues, turn_up
from tablewright.games.mystic_vale.state import ValeState


class StartTurn(Step, frozen=True):
    def run(self, game: ValeState) -> None:
        seat = game.seat_at(game.turn)
        player = game.seats[seat]
        game.phase = "planting"
        player.turns += 1
        if game.events is not None:
            _announce(game, seat)
        game.agenda.append(_NEXT_TURN)
        if game.is_spoiling(player):
            game.agenda.append(Spoil(seat))
            return
        game.agenda.append(Planting(seat))
        if powers := game.powers_at(player, "planting") + unused_powers(game, player, "any-time"):
            open_powers(game, seat, powers)


def _announce(game: ValeState, seat: int) -> None:
    if game.equinox:
        face_up = game.night and game.options["equinox"] == "small-table"
        stack = filter(None, chain(*game.open_rows)) if face_up else ()
        kind = "night" if game.night else "day"
        game.emit(kind, seat, amount=game.turn // 2 + 1, pieces=stack, reveals=face_up)
    elif game.turn % game.players == 0:
        game.emit("round", amount=game.turn // game.players + 1)
    if game.pool and game.turn % game.cycle == 0 and game.last_turn is not None:
        game.emit("full-length")
    game.emit("turn", seat)


class NextTurn(Step, frozen=True):
    def run(self, game: ValeState) -> None:
        if game.turn != game.last_turn:
            game.turn += 1
            game.agenda.append(START_TURN)
        else:
            game.emit("game-over")


START_TURN, _NEXT_TURN = StartTurn(), NextTurn()


@cache
def _planting_offers(seat: int) -> tuple[Offer, ...]:
    return Offer(PASS, OpenHarvest(seat)), Offer(PUSH, Push(seat))


class Planting(Decision, frozen=True):
    def offers(self, game: ValeState) -> Sequence[Offer]:
        offers = _planting_offers(self.seat)
        if game.seats[self.seat].on_deck == NO_CARD:
            offers = offers[:1]
        if not game.powers:
            return offers
        return [*offers, *use_offers(game, self.seat, self)]

    def may_skip(self, game: ValeState) -> bool:
        return True

    def prompt(self, game: ValeState) -> str:
        if PUSH not in game.offered:
            return "your whole deck is in the field, so pass to your Harvest"
        return "push the on-deck card into your field, or pass and harvest"

    def label(self, game: ValeState, move: Move) -> str:
        if move.verb == "use":
            return use_label(game, power_of(game, move))
        return "Push" if move == PUSH else "Pass and harvest"

    def refuse(self, game: ValeState, move: Move) -> Refusal:
        if move.verb == "use":
            return refusals.refuse_use(game, self.seat, move)
        if move == PUSH:
            return Refusal("There is no on-deck card left to push.", "planting")
        if move.verb == "spend":
            return Refusal("The mana token can be spent only in Harvest.", "the-mana-token")
        if move.verb in ("buy", "claim"):
            return refusals.refuse_early_purchase(game, self.seat, move)
        return Refusal(f"You are Planting: {self.prompt(game)}.", "planting")


class Push(Step, frozen=True):
    seat: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        card, player.on_deck = player.on_deck, NO_CARD
        player.field.append(card)
        game.agenda.append(TurnUp(self.seat))
        crafted = player.cards[card]
        game.emit("pushed", self.seat, CARDS[card], "on-deck", "field", pieces=crafted.layers)
        if game.components.sums[crafted].abilities:
            open_powers(game, self.seat, fresh_powers(game, self.seat, card, "planting"))
            if powers := fresh_powers(game, self.seat, card, "played"):
                trigger(game, self.seat, powers)


class TurnUp(Step, frozen=True):
    seat: int

    def run(self, game: ValeState) -> None:
        turn_up(game, self.seat)
        if not game.is_spoiling(game.seats[self.seat]):
            game.agenda.append(Planting(self.seat))
        elif rescues(game, self.seat):
            game.agenda.append(PlantOrSpoil(self.seat))
            offer_rescue(game, self.seat)
        else:
            game.agenda.append(Spoil(self.seat))


class PlantOrSpoil(Step, frozen=True):
    """Follows the offer of a rescue."""

    seat: int

    def run(self, game: ValeState) -> None:
        spoiled = game.is_spoiling(game.seats[self.seat])
        game.agenda.append(Spoil(self.seat) if spoiled else Planting(self.seat))


class Spoil(Step, frozen=True):
    seat: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        card, layers = CARDS[player.on_deck], player.cards[player.on_deck].layers
        game.emit(
            "spoiled", self.seat, card, "on-deck", amount=game.net_decay(player), pieces=layers
        )
        if not player.token:
            player.token = True
            game.emit("charged", self.seat, "token")
        game.powers = ()
        game.push(EndHarvest(self.seat), Discarding(self.seat), ClearField(self.seat))
        if powers := game.powers_at(player, "spoil"):
            trigger(game, self.seat, powers)
