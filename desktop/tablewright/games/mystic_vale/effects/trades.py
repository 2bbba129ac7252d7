"""Trading mana, spirits or shields for something else."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer
from tablewright.games.mystic_vale.effects.base import (
    SPIRITS,
    UP_TO_HARVEST,
    WILD,
    Positive,
    Timing,
    amount_icons,
    amount_words,
)
from tablewright.games.mystic_vale.notation import (
    FINISH,
)
from tablewright.games.mystic_vale.rules.abilities import (
    Answer,
    Asking,
    Choice,
)
from tablewright.games.mystic_vale.rules.goods import gain, pay_mana
from tablewright.games.mystic_vale.state import ValeState


class Trade(Asking, frozen=True):
    """Pays `price` for `gain`; with `repeat`, as often as the owner likes in the one use."""

    timings = (*UP_TO_HARVEST, "rescue")
    pay: Literal["mana", "spirit", "shield"]
    get: Literal["mana", "spirit", "wild", "growth", "vp"]
    price: Positive = 1
    gain: Positive = 1
    repeat: bool = False
    and_mana: Annotated[int, Meta(ge=0, le=99)] = 0

    def __post_init__(self) -> None:
        if self.and_mana and (self.pay != "spirit" or self.get == "mana"):
            raise ValueError("'and-mana' is for a trade that pays spirits for something else")
        regained = self.get == self.pay or (self.pay, self.get) == ("spirit", "wild")
        if self.repeat and regained:
            raise ValueError("a trade that gives back what it takes cannot 'repeat'")

    def words(self) -> str:
        gained = amount_words(self.gain, self.get)
        kinds = " (animal, forest or sky)" if self.get == "spirit" else ""
        often = ", as often as you like in one go" if self.repeat else ""
        plain = " (not a wild)" * (self.and_mana > 0 and self.get == "wild")
        return f"pay {self.price_words(self.pay)}{plain} for {gained}{kinds}{often}"

    def price_words(self, paid: str) -> str:
        return f"{self.and_mana} mana and " * bool(self.and_mana) + amount_words(self.price, paid)

    def label(self) -> str:
        return f"{self.price_words(self.pay)} for {amount_words(self.gain, self.get)}"

    def brief(self) -> str:
        mana = amount_icons(self.and_mana, "mana") * bool(self.and_mana)
        paid, got = amount_icons(self.price, self.pay), amount_icons(self.gain, self.get)
        return f"{mana}{paid} for {got}{', repeat' * self.repeat}"

    def choice(self) -> type[Choice]:
        return ChooseTrade

    def lack(self) -> str:
        return f"it needs {self.price_words(self.pay)} to trade"

    def usable_timings(self) -> tuple[Timing, ...]:
        if self.get != "growth":
            return UP_TO_HARVEST if self.pay == "shield" else ("harvest", "bought")
        if self.pay != "shield":
            raise ValueError("growth is of use only before Harvest, so pay shields for it")
        return "played", "planting", "rescue"


class ChooseTrade(Choice, frozen=True):
    """`trade PAID GAINED` trades once. A repeating trade then asks again, until `finish`."""

    verb = "trade"
    effect: Trade
    begun: bool = False

    def options(self, game: ValeState) -> Iterator[Offer]:
        trade = self.effect
        again = (ChooseTrade(self.seat, self.power, trade, begun=True),) if trade.repeat else ()
        for paid in SPIRITS if trade.pay == "spirit" else (trade.pay,):
            if self._held(game, paid) >= trade.price and self._held(game, "mana") >= trade.and_mana:
                for got in SPIRITS[:WILD] if trade.get == "spirit" else (trade.get,):
                    if paid != got or trade.gain > trade.price:
                        exchange = Exchange(
                            self.cause, paid, trade.price, got, trade.gain, trade.and_mana
                        )
                        yield Offer(Move("trade", paid, got), (exchange, *again))
        if self.begun:
            yield Offer(FINISH)

    def request(self, game: ValeState) -> str:
        return f"trade {self.effect.label()}" + (" again, or finish" if self.begun else "")

    def option_label(self, game: ValeState, move: Move) -> str:
        if move == FINISH:
            return "Finish trading"
        paid, got = (
            self.effect.price_words(move.piece),
            amount_words(self.effect.gain, move.target),
        )
        return f"Pay {paid} for {got}"

    def objection(self, game: ValeState, move: Move) -> Refusal:
        payable = SPIRITS if self.effect.pay == "spirit" else (self.effect.pay,)
        if move.piece in payable and (held := self._held(game, move.piece)) < self.effect.price:
            reason = (
                f"That takes {amount_words(self.effect.price, move.piece)}, and you have {held}."
            )
        else:
            reason = f"{self.culprit(game)} lets you {self.effect.words()}."
        return Refusal(reason, "abilities")

    def _held(self, game: ValeState, kind: str) -> int:
        player = game.seats[self.seat]
        if kind in SPIRITS:
            return player.spirits[SPIRITS.index(kind)]
        return game.purse(player) if kind == "mana" else player.shields


class Exchange(Answer, frozen=True):
    paid: str
    price: int
    got: str
    amount: int
    mana: int = 0

    def run(self, game: ValeState) -> None:
        seat, cause = self.cause.seat, self.cause.card
        if self.paid == "mana":
            pay_mana(game, seat, self.price)
        else:
            gain(game, seat, self.paid, -self.price)
        pay_mana(game, seat, self.mana)
        game.emit("traded", seat, cause=cause, goods=[("mana", self.mana), (self.paid, self.price)])
        game.emit("received", seat, cause=cause, goods=[(self.got, self.amount)])
        gain(game, seat, self.got, self.amount)
