"""The moment before a spoil, in Planting or in Prep, when a rescue can still avert it."""

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.engine.wording import listed
from tablewright.games.mystic_vale.crafting import NO_CARD, Power
from tablewright.games.mystic_vale.notation import CARDS, DECLINE, use
from tablewright.games.mystic_vale.rules import refusals
from tablewright.games.mystic_vale.rules.abilities import (
    UsePower,
    can_use,
    power_of,
    unused_powers,
    use_label,
)
from tablewright.games.mystic_vale.state import ValeState


def turn_up(game: ValeState, seat: int) -> None:
    game.seats[seat].on_deck = game.draw(seat)
    show_on_deck(game, seat)


def show_on_deck(game: ValeState, seat: int) -> None:
    player = game.seats[seat]
    if game.events is not None and (card := player.on_deck) != NO_CARD:
        decay, layers = game.net_decay(player), player.cards[card].layers
        game.emit(
            "turned-up", seat, CARDS[card], "deck", "on-deck", decay, pieces=layers, reveals=True
        )


def rescues(game: ValeState, seat: int) -> list[Power]:
    """The abilities that could be used against the spoil that threatens now."""
    player = game.seats[seat]
    ready = unused_powers(game, player, "rescue") + unused_powers(game, player, "any-time")
    return [power for power in ready if can_use(game, seat, power)]


def ready_rescues(game: ValeState, seat: int) -> list[Power]:
    """The unused rescues, with the `any-time` abilities where a guardian would cancel decay."""
    player = game.seats[seat]
    ready, any_time = unused_powers(game, player, "rescue"), unused_powers(game, player, "any-time")
    shown = (card for card in (*player.field, player.on_deck) if card != NO_CARD)
    if any_time and any(game.guardian_relief(player, card) > 0 for card in shown):
        return ready + any_time
    return ready


def offer_rescue(game: ValeState, seat: int) -> None:
    player = game.seats[seat]
    card, layers = CARDS[player.on_deck], player.cards[player.on_deck].layers
    game.emit("endangered", seat, card, "on-deck", amount=game.net_decay(player), pieces=layers)
    game.agenda.append(Rescue(seat))


class Rescue(Decision, frozen=True):
    """The fatal card lies on deck. The step that follows spoils, unless this averts it."""

    def offers(self, game: ValeState) -> list[Offer]:
        seat = self.seat
        return [
            *(
                Offer(use(game.components, power), (UsePower(seat, power), CheckAgain(seat)))
                for power in rescues(game, seat)
            ),
            Offer(DECLINE),
        ]

    def prompt(self, game: ValeState) -> str:
        fatal = game.title(self.seat, game.seats[self.seat].on_deck)
        names = dict.fromkeys(game.name(power.bearer) for power in rescues(game, self.seat))
        turn = "your next turn" if game.phase == "prep" else "you"
        return f"{fatal} would spoil {turn}; use {listed(names, 'or')}, or spoil"

    def label(self, game: ValeState, move: Move) -> str:
        return "Spoil" if move == DECLINE else use_label(game, power_of(game, move))

    def refuse(self, game: ValeState, move: Move) -> Refusal:
        if move.verb == "use":
            return refusals.refuse_use(game, self.seat, move, "rescue")
        return Refusal("You are about to spoil: first use a rescue, or spoil.", "rescues")


class CheckAgain(Step, frozen=True):
    seat: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        if player.on_deck == NO_CARD:
            turn_up(game, self.seat)
        if not game.is_spoiling(player):
            game.emit("rescued", self.seat, amount=game.net_decay(player))
        elif rescues(game, self.seat):
            offer_rescue(game, self.seat)
