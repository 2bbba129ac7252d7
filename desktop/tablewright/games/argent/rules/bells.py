"""Taking a Bell Tower card, and buying one off a foe who has just taken it."""

from tablewright.engine.effects import Question
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.engine.steps import Offer, Step
from tablewright.games.argent.card_text import amount, goods_words
from tablewright.games.argent.effects.asking import PASS, carry_out, shortfall
from tablewright.games.argent.effects.base import Cause, Goods, Resource
from tablewright.games.argent.effects.traits import Intercept
from tablewright.games.argent.notation import OFFICE
from tablewright.games.argent.rules.after_effects import Settle, Triggers
from tablewright.games.argent.state import ArgentState, without


def ring(game: ArgentState, seat: int, bell: str) -> None:
    game.bell_tower = without(game.bell_tower, bell)
    game.seats[seat].bells += (bell,)
    game.emit("rang", seat, bell, "bell-tower", OFFICE, len(game.bell_tower))
    buyers = [Outbid(foe, seat, bell) for foe in game.foes(seat) if game.having(Intercept, foe)]
    game.push(*buyers, BellReward(bell))


class Outbid(Question, frozen=True):
    taker: int
    bell: str

    def prices(self, game: ArgentState) -> Goods:
        traits = [held.trait for held in game.having(Intercept, self.seat)]
        return next(trait.prices for trait in traits if isinstance(trait, Intercept))

    def options(self, game: ArgentState) -> list[Offer]:
        goods, unsold = game.seats[self.seat].goods, self.bell in game.seats[self.taker].bells
        return [
            Offer(Move("choose", kind), BuyBell(self.seat, self.taker, self.bell, kind, count))
            for kind, count in self.prices(game).items()
            if unsold and goods[kind] >= count
        ]

    def way_out(self, game: ArgentState) -> Offer:
        return Offer(PASS)

    def may_skip(self, game: ArgentState) -> bool:
        return True

    def prompt(self, game: ArgentState) -> str:
        price = goods_words(self.prices(game), "or")
        return f"pay {WHO[self.taker]} {price} to get {game.name(self.bell)}, or decline"

    def label(self, game: ArgentState, move: Move) -> str:
        prices = (f"Pay {amount(n, k)}" for k, n in self.prices(game).items() if k == move.piece)
        return next(prices, "Decline")

    def refuse(self, game: ArgentState, move: Move) -> Refusal:
        cost = {kind: count for kind, count in self.prices(game).items() if kind == move.piece}
        refusal = shortfall(game, self.seat, cost, "That", "masks")
        return refusal or Refusal(f"First {self.prompt(game)}.", "masks")


class BuyBell(Step, frozen=True):
    seat: int
    taker: int
    bell: str
    resource: Resource
    count: int

    def run(self, game: ArgentState) -> None:
        price = ((self.resource, self.count),)
        game.emit("bought-bell", self.seat, self.bell, goods=price, other=self.taker)
        game.gain(self.seat, self.resource, -self.count)
        game.gain(self.taker, self.resource, self.count)
        game.seats[self.taker].bells = without(game.seats[self.taker].bells, self.bell)
        game.seats[self.seat].bells += (self.bell,)
        game.actor = self.seat


class BellReward(Step, frozen=True):
    bell: str

    def run(self, game: ArgentState) -> None:
        seat = next(seat for seat, player in enumerate(game.seats) if self.bell in player.bells)
        game.push(Settle(seat), Triggers(seat))
        carry_out(game, game.components.bells[self.bell].do, Cause(seat, self.bell, origin="bell"))
