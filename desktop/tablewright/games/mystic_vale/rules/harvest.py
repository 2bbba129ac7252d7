"""The Harvest: counting the field, and spending what it gives."""

from functools import cache

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.engine.wording import listed
from tablewright.games.mystic_vale.components import spirit_words
from tablewright.games.mystic_vale.crafting import Power
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.notation import CARD_NUMBERS, DONE, PUSH, SPEND_TOKEN, use
from tablewright.games.mystic_vale.rules import market, refusals
from tablewright.games.mystic_vale.rules.abilities import (
    OpenPowers,
    UsePower,
    ask_at_once,
    can_use,
    open_powers,
    power_of,
    unused_powers,
    use_label,
    use_offers,
)
from tablewright.games.mystic_vale.rules.discard_and_prep import (
    ClearField,
    Discarding,
    EndHarvest,
    discard_powers,
)
from tablewright.games.mystic_vale.rules.goods import spend_token, take_vp
from tablewright.games.mystic_vale.rules.sleeving import layer_name
from tablewright.games.mystic_vale.state import ValeState

_HARVESTED = ("mana", *SPIRITS, "vp")


class OpenHarvest(Step, frozen=True):
    """Counts the symbols. A guardian is placed before the abilities that count guardians."""

    seat: int

    def run(self, game: ValeState) -> None:
        seat, player = self.seat, game.seats[self.seat]
        game.phase, game.powers = "harvest", ()
        table, cards = game.components.sums, player.cards
        estate = game.components.estates[player.estate]
        game.token_value = estate.token_value
        mana, vp, spirits = player.mana, 0, player.spirits
        for sums in [estate, *[table[cards[card]] for card in player.field]]:
            mana += sums.mana
            vp += sums.vp
            if sums.spirits:
                for kind, amount in enumerate(sums.spirits):
                    spirits[kind] += amount
        player.mana = mana
        if game.events is not None:
            goods = zip(_HARVESTED, (mana, *spirits, vp), strict=True)
            game.emit("harvested", seat, "", "field", goods=goods)
        if vp:
            take_vp(game, seat, vp)
        game.agenda.append(Harvest(seat))
        powers = game.powers_at(player, "harvest")
        if any_time := unused_powers(game, player, "any-time"):
            if any(game.ability(power).counts_guardians() for power in powers):
                powers += any_time
            else:
                game.powers = tuple(any_time)
        if powers:
            _open_in_order(game, seat, powers)


def _open_in_order(game: ValeState, seat: int, powers: list[Power]) -> None:
    guards = [power for power in powers if game.ability(power).do[0].opens_harvest]
    if not guards:
        open_powers(game, seat, powers)
        return
    game.push(OpenPowers(seat, tuple(power for power in powers if power not in guards)))
    for power in guards:
        open_powers(game, seat, [power])
        if game.ability(power).optional and (ask := ask_at_once(game, seat, power)):
            game.push(ask)


@cache
def _harvest_offers(seat: int) -> tuple[Offer, Offer, Step]:
    done = Offer(DONE, (EndHarvest(seat), ClearField(seat)))
    again = Harvest(seat, begun=True)
    return done, Offer(SPEND_TOKEN, (SpendToken(seat), again)), again


class Harvest(Decision, frozen=True):
    begun: bool = False

    def offers(self, game: ValeState) -> list[Offer]:
        seat, player = self.seat, game.seats[self.seat]
        done, token, again = _harvest_offers(seat)
        offers, free = [done], market.free_slots(game, player)
        if game.buys_left(player) > 0:
            offers += market.buy_offers(game, seat, free, (again,))
        if any(player.spirits) and game.vales_bought < game.components.setup.vale_buys:
            offers += market.claim_offers(game, seat, again)
        if game.earmarks:
            offers += market.shift_offers(game, seat, free, again)
        if player.token:
            offers.append(token)
        if game.powers:
            offers += use_offers(game, seat, again)
        # Using an ability of the Discard phase ends the Harvest, so that it need not be asked for.
        for power in discard_powers(game, player):
            if game.ability(power).optional and can_use(game, seat, power):
                rest = UsePower(seat, power), Discarding(seat), ClearField(seat)
                offers.append(Offer(use(game.components, power), (EndHarvest(seat), *rest)))
        return offers

    def may_skip(self, game: ValeState) -> bool:
        # Once something was bought, ending the turn is left to the player, so that undo stays free.
        return not self.begun

    def prompt(self, game: ValeState) -> str:
        verbs = {move.verb for move in game.offered}
        choices = {"buy": "buy an advancement", "claim": "buy a vale", "use": "use an ability"}
        open_ = [text for verb, text in choices.items() if verb in verbs]
        if not open_ and "shift" in verbs:
            open_ = ["move a purchase to another card"]
        return listed([*open_, "end your turn"], "or")

    def label(self, game: ValeState, move: Move) -> str:
        if move.verb == "buy":
            return market.buy_label(game, self.seat, move)
        if move.verb == "claim":
            claim = market.claim_of(game.offered[move])
            name = game.name(claim.ware.rpartition(":")[2])
            return f"Buy {name} for {listed(spirit_words(claim.payment))}"
        if move.verb == "shift":
            host = game.title(self.seat, CARD_NUMBERS[move.target])
            return f"Move {layer_name(game, self.seat, move.piece)} to {host}"
        if move.verb == "use":
            power = power_of(game, move)
            ends = ", ending your Harvest" if game.ability(power).when == "discard" else ""
            return use_label(game, power) + ends
        return "End turn" if move == DONE else f"Spend the token for {game.token_value} mana"

    def refuse(self, game: ValeState, move: Move) -> Refusal:
        if move.verb == "buy":
            return refusals.refuse_buy(game, self.seat, move)
        if move.verb == "claim":
            return refusals.refuse_claim(game, self.seat, move)
        if move.verb == "shift":
            return refusals.refuse_shift(game, self.seat, move)
        if move.verb == "use":
            return refusals.refuse_use(game, self.seat, move)
        if move == SPEND_TOKEN:
            reason = "Your mana token is spent. It turns active when you spoil."
            return Refusal(reason, "the-mana-token")
        if move == PUSH:
            return Refusal("You have passed, so you cannot push again this turn.", "planting")
        return Refusal(f"You are in Harvest: {self.prompt(game)}.", "harvest")


class SpendToken(Step, frozen=True):
    seat: int

    def run(self, game: ValeState) -> None:
        spend_token(game, self.seat)
