"""Choosing essences, to pay or to gain: one at a time, or all at once as suggested."""

from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar, Literal

from msgspec import structs

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer, Step
from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.essences import (
    ALL_KINDS,
    GOLD,
    NAMES,
    NON_GOLD,
    NOTHING,
    Essences,
    Kinds,
    Mix,
    goods_of,
    minus,
    only,
    plus,
    worded,
    worded_choice,
)
from tablewright.games.res_arcana.notation import (
    ACCEPT,
    ACCEPT_FOR_HAND,
    DONE,
    GAIN,
    PAY,
    kind_of,
)
from tablewright.games.res_arcana.rules.prices import (
    Bill,
    bill_for,
    gain_depends_on,
    payment_depends_on,
    suggested_gain,
    suggested_payment,
)
from tablewright.games.res_arcana.rules.questions import Emit, ResArcanaQuestion
from tablewright.games.res_arcana.state import Cards, ResArcanaState

Purpose = Literal["pays", "loses"]
_EVENT_KINDS: dict[Purpose, str] = {"pays": "paid", "loses": "lost"}


def _hand_to_suit(game: ResArcanaState, seat: int) -> Cards:
    return game.seats[seat].hand if game.components.setup.suggest_for_hand else ()


def charge(
    game: ResArcanaState, seat: int, source: str, cost: Essences, discount: int = 0
) -> Step | None:
    """Take an affordable cost from the pool, or return the step that will."""
    if cost.any or discount:
        return Settle(seat, source, bill_for(cost, discount))
    game.spend(seat, cost.named, source)
    return None


class Settle(Step, frozen=True):
    """Adds essence `kind`, if any, to a bill. Then pays it, or asks if there are several ways."""

    seat: int
    source: str
    bill: Bill
    purpose: Purpose = "pays"
    kind: int | None = None

    def run(self, game: ResArcanaState) -> None:
        bill = self.bill if self.kind is None else self.bill.with_paid(self.kind)
        if bill.owed:
            bill = bill.narrowed(game.seats[self.seat].pool)
        if bill.owed:
            if begun := self.kind is not None:
                picked = goods_of(minus(bill.chosen, self.bill.chosen))
                game.emit("picked-to-pay", self.seat, cause=self.source, goods=picked)
            game.agenda.append(ChoosePayment(self.seat, self.source, bill, self.purpose, begun))
        else:
            game.spend(self.seat, bill.chosen, self.source, _EVENT_KINDS[self.purpose])


class PaySuggested(Step, frozen=True):
    seat: int
    bill: Bill
    purpose: Purpose
    source: str = ""
    hand: Cards = ()

    def run(self, game: ResArcanaState) -> None:
        mix = suggested_payment(game, self.seat, self.bill, self.hand)
        game.spend(self.seat, mix, self.source, _EVENT_KINDS[self.purpose])


class ChoosePayment(ResArcanaQuestion, frozen=True):
    rule: ClassVar[str] = "paying"
    source: str
    bill: Bill
    purpose: Purpose
    begun: bool

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        seat, bill = self.seat, self.bill
        yield Offer(ACCEPT, PaySuggested(seat, bill, self.purpose, self.source))
        hand = _hand_to_suit(game, seat)
        if hand and payment_depends_on(game, seat, bill, hand):
            paying = PaySuggested(seat, bill, self.purpose, self.source, hand)
            yield Offer(ACCEPT_FOR_HAND, paying, private=True)
        for kind in bill.takes(game.seats[seat].pool):
            yield Offer(PAY[kind], Settle(seat, self.source, bill, self.purpose, kind))

    def suggestion(self, game: ResArcanaState, hand: Cards = ()) -> Mix:
        return suggested_payment(game, self.seat, self.bill, hand)

    def prompt(self, game: ResArcanaState) -> str:
        count = counted(self.bill.owed, "more essence" if any(self.bill.chosen) else "essence")
        to = "lose to" if self.purpose == "loses" else "pay for"
        return f"choose {count} to {to} {game.name(self.source)}"

    def label(self, game: ResArcanaState, move: Move) -> str:
        kind = kind_of(move)
        hand = game.seats[self.seat].hand if move == ACCEPT_FOR_HAND else ()
        mix = self.suggestion(game, hand) if kind is None else only(kind)
        return f"{'Lose' if self.purpose == 'loses' else 'Pay'} {worded(mix)}"

    def why_not(self, game: ResArcanaState, move: Move) -> Refusal | None:
        if move.verb != "pay" or (kind := kind_of(move)) is None or move.target:
            return None
        pool = game.seats[self.seat].pool
        if pool[kind] <= self.bill.chosen[kind]:
            return self.because(
                f"You have no {'more ' if pool[kind] else ''}{NAMES[kind]} in your pool."
            )
        allowed = listed((NAMES[other] for other in self.bill.takes(pool)), "or")
        return self.because(f"The rest of this cost takes {allowed}, not {NAMES[kind]}.")

    def is_midway(self, game: ResArcanaState) -> bool:
        return game.underway or self.begun


class PayAmount(Step, frozen=True):
    seat: int
    mix: Mix
    source: str = ""

    def run(self, game: ResArcanaState) -> None:
        game.tally = sum(self.mix)
        game.spend(self.seat, self.mix, self.source)
        if not game.tally:
            game.emit("declined", self.seat, cause=self.source)


class ChooseAmount(ResArcanaQuestion, frozen=True):
    """Any number of one kind. The suggestion is all of that kind."""

    rule: ClassVar[str] = "paying"
    source: str
    chosen: Mix = NOTHING

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        pool, chosen = game.seats[self.seat].pool, self.chosen
        if (everything := self.suggestion(game)) != chosen:
            yield Offer(ACCEPT, PayAmount(self.seat, everything, self.source))
        for kind in ALL_KINDS:
            if pool[kind] > chosen[kind] == sum(chosen):
                more = ChooseAmount(self.seat, self.source, plus(chosen, only(kind)))
                pick = Emit("picked-to-pay", self.seat, "", self.source, goods_of(only(kind)))
                yield Offer(PAY[kind], (pick, more))

    def way_out(self, game: ResArcanaState) -> Offer:
        return Offer(DONE, PayAmount(self.seat, self.chosen, self.source))

    def suggestion(self, game: ResArcanaState) -> Mix:
        pool = game.seats[self.seat].pool
        kinds = [kind for kind in ALL_KINDS if self.chosen[kind]] or NON_GOLD
        kind = max(kinds, key=pool.__getitem__)
        return only(kind, pool[kind])

    def may_skip(self, game: ResArcanaState) -> bool:
        return True

    def prompt(self, game: ResArcanaState) -> str:
        return f"choose any number of one essence for {game.name(self.source)}"

    def label(self, game: ResArcanaState, move: Move) -> str:
        if move == ACCEPT:
            return f"Pay all {worded(self.suggestion(game))}"
        if (kind := kind_of(move)) is not None:
            return f"Add 1 {NAMES[kind]}"
        return f"Pay just {worded(self.chosen)}" if any(self.chosen) else "Pay nothing"

    def why_not(self, game: ResArcanaState, move: Move) -> Refusal | None:
        if move.verb != "pay" or (kind := kind_of(move)) is None or move.target:
            return None
        if self.chosen[kind] != sum(self.chosen):
            return self.because(
                f"They must all be of one kind, and you began with {worded(self.chosen)}."
            )
        return self.because(f"You have no {NAMES[kind]} in your pool.")


class ChooseGain(ResArcanaQuestion, frozen=True):
    """`owed` more of `kinds`, for the pool or `onto` the source card.

    With `one_kind`, a single choice settles them all. With `or_gold`, that much Gold may be
    taken in place of the whole gain.
    """

    rule: ClassVar[str] = "gaining-essences"
    source: str
    owed: int
    kinds: Kinds
    onto: bool = False
    one_kind: bool = False
    or_gold: int = 0
    chosen: Mix = NOTHING

    def options(self, game: ResArcanaState) -> tuple[Offer, ...]:
        offers, hand = _gain_offers(self), _hand_to_suit(game, self.seat)
        given = self.owed, self.kinds, self.chosen, hand
        if hand and self.is_mixable and gain_depends_on(game, self.seat, *given):
            return (*offers, Offer(ACCEPT_FOR_HAND, Receive(self, hand=hand), private=True))
        return offers

    @property
    def is_mixable(self) -> bool:
        return self.owed > 1 and not self.one_kind and len(self.kinds) > 1

    def suggestion(self, game: ResArcanaState, hand: Cards = ()) -> Mix:
        if not self.is_mixable:
            return self.chosen
        return suggested_gain(game, self.seat, self.owed, self.kinds, self.chosen, hand)

    def portion(self, kind: int) -> int:
        """How many essences one choice of this kind brings."""
        if self.or_gold and kind == GOLD:
            return self.or_gold
        return self.owed if self.one_kind else 1

    def may_skip(self, game: ResArcanaState) -> bool:
        return True

    def prompt(self, game: ResArcanaState) -> str:
        name, what = game.name(self.source), worded_choice(self.owed, self.kinds)
        if self.one_kind:
            return f"choose one kind for the {counted(self.owed, 'essence')} from {name}"
        if self.or_gold and self.chosen == NOTHING:
            return f"take {self.or_gold} Gold or {what} for {name}"
        return f"choose {what} {'to put on' if self.onto else 'from'} {name}"

    def label(self, game: ResArcanaState, move: Move) -> str:
        kind = kind_of(move)
        hand = game.seats[self.seat].hand if move == ACCEPT_FOR_HAND else ()
        mix = self.suggestion(game, hand) if kind is None else only(kind, self.portion(kind))
        return f"{'Store' if self.onto else 'Take'} {worded(mix)}"

    def why_not(self, game: ResArcanaState, move: Move) -> Refusal | None:
        if move.verb != "gain" or (kind := kind_of(move)) is None or move.target:
            return None
        if self.or_gold:
            return self.because(
                f"The Gold comes in place of all else, and you took {worded(self.chosen)}."
            )
        allowed = listed((NAMES[other] for other in self.kinds), "or")
        return self.because(f"{game.name(self.source)} gives {allowed}, not {NAMES[kind]}.")

    def is_midway(self, game: ResArcanaState) -> bool:
        return game.underway or self.chosen != NOTHING


# These do not depend on the position, and making them costs more than looking them up.
@lru_cache(maxsize=4096)
def _gain_offers(choice: ChooseGain) -> tuple[Offer, ...]:
    offers = [Offer(GAIN[kind], Receive(choice, kind)) for kind in choice.kinds]
    if choice.is_mixable:
        offers.insert(0, Offer(ACCEPT, Receive(choice)))
    if choice.or_gold and choice.chosen == NOTHING:
        offers.append(Offer(GAIN[GOLD], Receive(choice, GOLD)))
    return tuple(offers)


class Receive(Step, frozen=True):
    """Answers a choice of gain with one `kind`, or with the suggestion."""

    choice: ChooseGain
    kind: int | None = None
    hand: Cards = ()

    def run(self, game: ResArcanaState) -> None:
        choice, kind = self.choice, self.kind
        if kind is None:
            mix = choice.suggestion(game, self.hand)
        else:
            mix = plus(choice.chosen, only(kind, choice.portion(kind)))
            if choice.owed > 1 and not choice.one_kind and kind in choice.kinds:
                if game.events is not None:
                    picked = goods_of(only(kind))
                    game.emit("picked-to-gain", choice.seat, cause=choice.source, goods=picked)
                game.agenda.append(structs.replace(choice, owed=choice.owed - 1, chosen=mix))
                return
        if choice.onto:
            game.store(choice.seat, choice.source, mix, choice.source)
        else:
            game.gain(choice.seat, mix, choice.source, "discard" if choice.or_gold else "chosen")
