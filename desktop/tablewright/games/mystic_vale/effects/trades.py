"""The choices of effects that trade, reserve or sacrifice."""

from collections.abc import Iterator

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.games.mystic_vale.effects import base as effects
from tablewright.games.mystic_vale.effects.base import SPIRITS, WILD, goods
from tablewright.games.mystic_vale.effects.own_cards import immovable, layer_name
from tablewright.games.mystic_vale.notation import FINISH, LAYER_PLACES, LAYERS
from tablewright.games.mystic_vale.rules.abilities import Choice, asked_by, gain, pay_mana
from tablewright.games.mystic_vale.rules.market import buy_label, buy_offers, free_slots, take_ware
from tablewright.games.mystic_vale.rules.refusals import not_for_sale, refuse_buy
from tablewright.games.mystic_vale.rules.sleeving import unsleeve
from tablewright.games.mystic_vale.state import ValeState


@asked_by(effects.Trade)
class ChooseTrade(Choice, frozen=True):
    """`trade PAID GAINED` trades once. A repeating trade then asks again, until `finish`."""

    effect: effects.Trade
    begun: bool = False

    def options(self, game: ValeState) -> Iterator[Offer]:
        trade = self.effect
        again = (ChooseTrade(self.seat, self.power, trade, begun=True),) if trade.repeat else ()
        for paid in SPIRITS if trade.pay == "spirit" else (trade.pay,):
            if self._held(game, paid) >= trade.price:
                for got in SPIRITS[:WILD] if trade.get == "spirit" else (trade.get,):
                    if paid != got or trade.gain > trade.price:
                        exchange = Exchange(self.seat, paid, trade.price, got, trade.gain)
                        yield Offer(Move("trade", paid, got), (exchange, *again))
        if self.begun:
            yield Offer(FINISH)

    def request(self, game: ValeState) -> str:
        return f"trade {self.effect.brief()}" + (" again, or finish" if self.begun else "")

    def option_label(self, game: ValeState, move: Move) -> str:
        if move == FINISH:
            return "Finish trading"
        paid, got = goods(self.effect.price, move.piece), goods(self.effect.gain, move.target)
        return f"Pay {paid} for {got}"

    def objection(self, game: ValeState, move: Move) -> Refusal | None:
        if move.verb != "trade":
            return None
        payable = SPIRITS if self.effect.pay == "spirit" else (self.effect.pay,)
        if move.piece in payable and (held := self._held(game, move.piece)) < self.effect.price:
            reason = f"That takes {goods(self.effect.price, move.piece)}, and you have {held}."
        else:
            reason = f"{self.culprit(game)} lets you {self.effect.words()}."
        return Refusal(reason, "abilities")

    def _held(self, game: ValeState, kind: str) -> int:
        player = game.seats[self.seat]
        if kind in SPIRITS:
            return player.spirits[SPIRITS.index(kind)]
        return game.purse(player) if kind == "mana" else player.shields


class Exchange(Step, frozen=True):
    seat: int
    paid: str
    price: int
    got: str
    amount: int

    def run(self, game: ValeState) -> None:
        if self.paid == "mana":
            pay_mana(game, self.seat, self.price)
        elif self.paid == "shield":
            game.seats[self.seat].shields -= self.price
        else:
            gain(game, self.seat, self.paid, -self.price)
        paid, got = goods(self.price, self.paid), goods(self.amount, self.got)
        game.tell(f"{WHO[self.seat]} trades {paid} for {got}.")
        gain(game, self.seat, self.got, self.amount)


@asked_by(effects.Reserve)
class ChooseReserve(Choice, frozen=True):
    effect: effects.Reserve

    def options(self, game: ValeState) -> Iterator[Offer]:
        if len(game.seats[self.seat].reserved) < self.effect.most:
            for ware in (ware for row in game.open_rows for ware in row if ware):
                yield Offer(Move("reserve", ware), SetAside(self.seat, ware))

    def request(self, game: ValeState) -> str:
        return "reserve an advancement or a vale"

    def option_label(self, game: ValeState, move: Move) -> str:
        return f"Reserve {game.name(move.piece)}"

    def objection(self, game: ValeState, move: Move) -> Refusal | None:
        if move.verb != "reserve":
            return None
        if move.piece in game.supply:
            return Refusal(f"{game.name(move.piece)} cannot be reserved.", "totems")
        return not_for_sale(game, move.piece)


class SetAside(Step, frozen=True):
    seat: int
    ware: str

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        player.reserved += (take_ware(game, player, self.ware),)
        game.tell(f"{WHO[self.seat]} reserves {game.name(self.ware)}.")


@asked_by(effects.Sacrifice)
class ChooseSacrifice(Choice, frozen=True):
    def options(self, game: ValeState) -> Iterator[Offer]:
        player, overlays = game.seats[self.seat], game.components.overlays
        if game.buys_left(player) <= 0:
            return
        free = free_slots(game, player)
        for card in player.field:
            for slot, layer in enumerate(player.cards[card].layers):
                if layer and not overlays[layer].printed:
                    room = [[card] if other == slot else free[other][:1] for other in range(3)]
                    if buy_offers(game, self.seat, room, (), overlays[layer].cost):
                        move = Move("sacrifice", LAYERS[card][slot])
                        yield Offer(move, GiveUp(self.seat, card, slot))

    def request(self, game: ValeState) -> str:
        return "sacrifice an advancement in your field toward a purchase"

    def option_label(self, game: ValeState, move: Move) -> str:
        card, slot = LAYER_PLACES[move.piece]
        cost = game.components.overlays[game.seats[self.seat].cards[card].layers[slot]].cost
        return f"Sacrifice {layer_name(game, self.seat, move.piece)} for {cost} mana off"

    def objection(self, game: ValeState, move: Move) -> Refusal | None:
        if move.verb != "sacrifice":
            return None
        reason = immovable(game, self.seat, move.piece)
        return Refusal(reason or "Even with its cost off, you could buy nothing.", "totems")

    def may_skip(self, game: ValeState) -> bool:
        # Losing an advancement for good is never done unasked.
        return next(self.options(game), None) is None


class GiveUp(Step, frozen=True):
    seat: int
    card: int
    slot: int

    def run(self, game: ValeState) -> None:
        layer = game.seats[self.seat].cards[self.card].layers[self.slot]
        game.agenda.append(BuyAtDiscount(self.seat, game.components.overlays[layer].cost))
        game.box += (unsleeve(game, self.seat, self.card, self.slot),)
        game.tell(f"{WHO[self.seat]} sacrifices {game.name(layer)}.")


class BuyAtDiscount(Decision, frozen=True):
    discount: int

    def offers(self, game: ValeState) -> list[Offer]:
        return buy_offers(
            game, self.seat, free_slots(game, game.seats[self.seat]), (), self.discount
        )

    def prompt(self, game: ValeState) -> str:
        return f"buy an advancement with {self.discount} mana off"

    def label(self, game: ValeState, move: Move) -> str:
        return buy_label(game, self.seat, move, self.discount)

    def refuse(self, game: ValeState, move: Move) -> Refusal:
        if move.verb == "buy":
            return refuse_buy(game, self.seat, move, self.discount)
        return Refusal(f"A sacrifice is part of a purchase: {self.prompt(game)}.", "totems")

    def is_midway(self, game: ValeState) -> bool:
        return True
