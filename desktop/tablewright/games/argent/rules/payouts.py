"""A slot pays: at once in an instant room, and otherwise at Resolution."""

from typing import Literal

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.games.argent.components import Slot
from tablewright.games.argent.effects.asking import (
    Answer,
    Ask,
    Do,
    any_useful,
    doing,
    lacking,
    shortfall,
)
from tablewright.games.argent.effects.base import Cause, Goods
from tablewright.games.argent.effects.combinators import Choose
from tablewright.games.argent.effects.gains import Gain
from tablewright.games.argent.effects.reactions import affords, charge
from tablewright.games.argent.effects.traits import BuysMerit, SpareBadge
from tablewright.games.argent.rules.mages import spot_words
from tablewright.games.argent.state import ArgentState

COLLECT, FORGO, BUY_MERIT = Move("collect"), Move("forgo"), Move("buy-merit")
CONSOLATION = Gain({"ip": 1})


def spare_badge(game: ArgentState, seat: int) -> str:
    """The card that gives the seat an unspent Temporary Badge, if any does."""
    for held in game.having(SpareBadge, seat) if game.lasting else ():
        if held.card not in game.spare_badges_spent:
            return held.card
    return ""


def ready_badges(game: ArgentState, seat: int) -> int:
    return game.seats[seat].badges + bool(spare_badge(game, seat))


class Collect(Decision, frozen=True):
    """Take the slot's reward, or 1 IP instead. A reward that is one choice is offered outright."""

    spot: str
    mage: int

    def slot(self, game: ArgentState) -> Slot:
        return game.campus.spots[self.spot].slot

    def cause(self, game: ArgentState) -> Cause:
        side = game.campus.spots[self.spot].room.id
        return Cause(self.seat, side, origin="room", spot=self.spot, mage=self.mage)

    def choice(self, game: ArgentState) -> Ask | None:
        slot = self.slot(game)
        if len(slot.do) == 1 and isinstance(slot.do[0], Choose) and not slot.cost:
            return Ask(self.seat, slot.do[0], self.cause(game))
        return None

    def offers(self, game: ArgentState) -> list[Offer]:
        seat, slot, cause = self.seat, self.slot(game), self.cause(game)
        forgo = Offer(FORGO, (Forgo(seat, self.spot, self.mage), Do(CONSOLATION, cause)))
        if _too_dear(game, slot, cause):
            return [forgo]
        offers = []
        if not slot.merit or ready_badges(game, seat):
            claim = Claim(seat, self.spot, "badge" if slot.merit else "")
            if ask := self.choice(game):
                moves = ask.effect.moves(game, ask)
                offers = [Offer(move, (claim, Answer(ask, move))) for move in moves]
            else:
                offers = [Offer(COLLECT, (claim, *doing(slot.do, cause)))]
                if slot.do == (CONSOLATION,) and not (slot.merit or slot.cost):
                    return offers
        price = self.merit_price(game) if slot.merit else 0
        if price and affords(game, seat, self._with(game, price)):
            claim = Claim(seat, self.spot, "gold", price)
            offers.append(Offer(BUY_MERIT, (claim, *doing(slot.do, cause))))
        return [*offers, forgo]

    def hindrance(self, game: ArgentState) -> str:
        """What speaks against collecting, as the event `forwent` names it."""
        if self.slot(game).merit and not ready_badges(game, self.seat):
            return "no-badge"
        if _too_dear(game, self.slot(game), self.cause(game)):
            return "cannot-pay"
        return "" if any_useful(game, self.slot(game).do, self.cause(game)) else "useless"

    def merit_price(self, game: ArgentState) -> int:
        """The Gold that the Mage may pay in place of a Badge; 0 if it may not."""
        if not self.slot(game).merit or game.where[self.mage] != self.spot:
            return 0
        power = game.power(self.mage, BuysMerit)
        return power.gold if power else 0

    def _with(self, game: ArgentState, gold: int) -> Goods:
        return _plus_gold(self.slot(game).cost, gold)

    def may_skip(self, game: ArgentState) -> bool:
        return True

    def prompt(self, game: ArgentState) -> str:
        badge = " with a Badge" if self.slot(game).merit else ""
        return f"collect {spot_words(game, self.spot)}{badge}, or take 1 IP instead"

    def label(self, game: ArgentState, move: Move) -> str:
        if move == FORGO:
            return "1 IP instead"
        if move == BUY_MERIT:
            return f"Pay {self.merit_price(game)} Gold in place of a Badge"
        ask = self.choice(game)
        return ask.label(game, move) if ask else self.slot(game).wording().short

    def refuse(self, game: ArgentState, move: Move) -> Refusal:
        seat = self.seat
        if move == BUY_MERIT:
            price = self.merit_price(game)
            refusal = shortfall(game, seat, self._with(game, price), "That", "mage-powers")
            return refusal or Refusal("This Mage cannot pay Gold for a Badge here.", "mage-powers")
        if self.slot(game).merit and not ready_badges(game, seat):
            return Refusal("A merit slot takes a ready Badge, and you have none.", "merit-slots")
        return Refusal(f"First {self.prompt(game)}.", "resolution")


def _too_dear(game: ArgentState, slot: Slot, cause: Cause) -> bool:
    unpaid = slot.cost and not affords(game, cause.seat, slot.cost)
    return bool(unpaid or lacking(game, slot.do, cause))


def _plus_gold(cost: Goods, gold: int) -> Goods:
    return {**cost, "gold": cost.get("gold", 0) + gold}


class Claim(Step, frozen=True):
    """Pay what a slot asks: its cost, and for a merit slot a Badge or that much `gold`."""

    seat: int
    spot: str
    merit: Literal["", "badge", "gold"]
    gold: int = 0

    def run(self, game: ArgentState) -> None:
        seat, player, spot = self.seat, game.seats[self.seat], game.campus.spots[self.spot]
        game.actor, badge = seat, ""
        if self.merit == "badge" and (spare := spare_badge(game, seat)):
            game.spare_badges_spent += (spare,)
            badge = "spare-badge"
        elif self.merit == "badge":
            player.badges -= 1
            player.spent_badges += 1
            badge = "badge"
        game.emit("collected", seat, source=self.spot, cause=spot.room.id, detail=badge)
        cost = spot.slot.cost
        if cost or self.gold:
            charge(game, seat, _plus_gold(cost, self.gold), spot.room.id)


class Forgo(Step, frozen=True):
    seat: int
    spot: str
    mage: int

    def run(self, game: ArgentState) -> None:
        if game.events is None:
            return
        seat, spot = self.seat, self.spot
        why = Collect(seat, spot, self.mage).hindrance(game)
        game.emit("forwent", seat, source=spot, cause=game.campus.sides[spot], detail=why)
