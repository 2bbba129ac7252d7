"""The effects that combine others: choices, options and exchanges."""

from typing import Annotated, ClassVar

from msgspec import Meta, field

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.wording import counted, listed
from tablewright.games.argent.card_text import (
    bargain,
    brief_of,
    caption,
    goods_brief,
    goods_words,
    priced,
    words_of,
)
from tablewright.games.argent.effects.asking import (
    ACCEPT,
    Ask,
    Choice,
    any_useful,
    carry_out,
    lacking,
    shortfall,
)
from tablewright.games.argent.effects.base import Cause, Effect, Goods
from tablewright.games.argent.effects.gains import Gain
from tablewright.games.argent.state import ArgentState

Effects = Annotated[tuple[Effect, ...], Meta(min_length=1)]


def by_key(options: tuple[Effect, ...]) -> dict[str, Effect]:
    """The options by their words in a `choose` move. A word that repeats gets a number."""
    keyed: dict[str, Effect] = {}
    for number, option in enumerate(options, 1):
        key = option.key()
        keyed[f"{key}-{number}" if key in keyed else key] = option
    return keyed


class Choose(Choice, frozen=True):
    """Do `count` different ones of the options."""

    automatic: ClassVar[bool] = True
    compulsory: ClassVar[bool] = True
    is_fork: ClassVar[bool] = True
    options: Annotated[tuple[Effect, ...], Meta(min_length=2)]
    count: Annotated[int, Meta(ge=1, le=9)] = 1

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [
            Move("choose", key)
            for key, option in by_key(self.options).items()
            if key not in ask.picked and not option.lacks(game, ask.cause)
        ]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        ask.again(game, move.piece, self.count)
        carry_out(game, (by_key(self.options)[move.piece],), ask.cause)

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return any_useful(game, self.options, cause)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        left = [option for key, option in by_key(self.options).items() if key not in ask.picked]
        return listed((option.words() for option in left), "or")

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        return caption([by_key(self.options)[move.piece]])

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb == "choose" and move.piece in ask.picked:
            return Refusal("You have had that one, and the choices must differ.", self.rule)
        option = by_key(self.options).get(move.piece) if move.verb == "choose" else None
        return option.lacks(game, ask.cause) if option else None

    def words(self) -> str:
        if self.count > 1:
            return f"do {self.count} of these: {'; '.join(o.words() for o in self.options)}"
        return ", or ".join(option.words() for option in self.options)

    def brief(self) -> str:
        briefs = [option.brief() for option in self.options]
        text = (", or " if any(" + " in brief for brief in briefs) else " or ").join(briefs)
        return text if self.count == 1 else f"any {self.count}: {text}"


class Together(Effect, frozen=True):
    """Several effects as one option of a choice."""

    do: Effects

    def run(self, game: ArgentState, cause: Cause) -> None:
        carry_out(game, self.do, cause)

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return any_useful(game, self.do, cause)

    def lacks(self, game: ArgentState, cause: Cause) -> Refusal | None:
        return lacking(game, self.do, cause)

    def key(self) -> str:
        return "-".join(effect.key() for effect in self.do)

    def words(self) -> str:
        return " and ".join(effect.words() for effect in self.do)

    def brief(self) -> str:
        return brief_of(self.do)


class May(Choice, frozen=True):
    """You may do this, for `pay` if that is given. It is offered only if it would do something."""

    do: Effects
    pay: Goods = field(default_factory=dict)

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        possible = game.holds(ask.seat, self.pay) and not lacking(game, self.do, ask.cause)
        return [ACCEPT] if possible and any_useful(game, self.do, ask.cause) else []

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        if self.pay:
            game.emit("paid-for", ask.seat, cause=ask.cause.card, goods=self.pay.items())
            game.pay(ask.seat, self.pay)
        carry_out(game, self.do, ask.cause)

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        return priced(self.pay, self.do).short

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return f"{self.words().removeprefix('you may ')}, or decline"

    def words(self) -> str:
        price = f"pay {goods_words(self.pay)} to " if self.pay else ""
        return f"you may {price}{words_of(self.do)}"

    def brief(self) -> str:
        return bargain(goods_brief(self.pay), brief_of(self.do)) if self.pay else self.words()


class Exchange(Choice, frozen=True):
    """Swap goods for effects, up to so many `times`. This is no price, so nothing waives it."""

    automatic: ClassVar[bool] = True
    pay: Annotated[Goods, Meta(min_length=1)]
    do: Effects
    times: Annotated[int, Meta(ge=1, le=20)] = 1

    def at_once(self) -> Gain | None:
        """Plain goods are bought in one go. Anything else is seen before the next is paid for."""
        first = self.do[0]
        return first if len(self.do) == 1 and isinstance(first, Gain) else None

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        if not any_useful(game, self.do, ask.cause):
            return []
        counts = range(1, self.times + 1 if self.at_once() else 2)
        return [Move("pay", str(n)) for n in counts if game.holds(ask.seat, self.pay, n)]

    def optional(self, game: ArgentState, ask: Ask) -> bool:
        # Whoever collects a slot has already turned down the alternative.
        return ask.cause.origin != "room" or bool(ask.picked)

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        times = int(move.piece)
        cost = {kind: count * times for kind, count in self.pay.items()}
        game.emit("paid", ask.seat, cause=ask.cause.card, goods=cost.items())
        game.pay(ask.seat, cost)
        if not self.at_once():
            ask.again(game, move.piece, self.times)
        carry_out(game, self._bought(times), ask.cause)

    def _bought(self, times: int) -> tuple[Effect, ...]:
        gain = self.at_once()
        return (Gain({kind: n * times for kind, n in gain.goods.items()}),) if gain else self.do

    def lacks(self, game: ArgentState, cause: Cause) -> Refusal | None:
        if cause.origin != "room":
            return None
        return shortfall(game, cause.seat, self.pay, "This slot", "resolution")

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        times = int(move.piece)
        return priced({kind: n * times for kind, n in self.pay.items()}, self._bought(times)).short

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != "pay":
            return None
        for times in range(1, self.times + 1):
            if move.piece == str(times):
                cost = {kind: n * times for kind, n in self.pay.items()}
                refusal = shortfall(game, ask.seat, cost, "That", self.rule)
                return refusal or Refusal("Make this exchange one at a time.", self.rule)
        return Refusal(f"This exchange is made at most {counted(self.times, 'time')}.", self.rule)

    def words(self) -> str:
        times = f", up to {self.times} times" if self.times > 1 else ""
        return f"swap {goods_words(self.pay)} to {words_of(self.do)}{times}"

    def brief(self) -> str:
        times = f", up to {self.times} times" if self.times > 1 else ""
        return bargain(goods_brief(self.pay), brief_of(self.do)) + times
