"""What a pool can pay, and which essences to suggest. A suggestion sees only the `hand` given."""

from functools import lru_cache
from math import inf

from msgspec import Struct

from tablewright.engine.wording import counted
from tablewright.games.res_arcana.essences import (
    ALL_KINDS,
    GOLD,
    NON_GOLD,
    NOTHING,
    Essences,
    Kinds,
    Mix,
    beyond,
    lacking,
    minus,
    mix_of,
    only,
    plus,
    worded,
    worded_choice,
)
from tablewright.games.res_arcana.state import Cards, ResArcanaState


class Bill(Struct, frozen=True):
    """`owed` more essences are due: at most `named` of each kind, and `wild` others of `kinds`.

    A discount makes `owed` less than the two together. `chosen` is set aside, but still in the
    pool.
    """

    named: Mix
    wild: int
    kinds: Kinds
    owed: int
    chosen: Mix = NOTHING

    def with_paid(self, kind: int, count: int = 1) -> "Bill":
        named = min(count, self.named[kind])
        return Bill(
            minus(self.named, only(kind, named)),
            self.wild - (count - named),
            self.kinds,
            self.owed - count,
            plus(self.chosen, only(kind, count)),
        )

    def takes(self, pool: Mix) -> list[int]:
        """The kinds that can go next. Any of them leaves the rest payable."""
        wild = self.kinds if self.wild else ()
        return [k for k in ALL_KINDS if pool[k] > self.chosen[k] and (self.named[k] or k in wild)]

    def narrowed(self, pool: Mix) -> "Bill":
        """With everything chosen that is part of every way to pay."""
        rest = minus(pool, self.chosen)
        matched = list(map(min, rest, self.named))
        spare = [rest[k] - matched[k] if k in self.kinds else 0 for k in ALL_KINDS]
        all_matched, all_spare, bill = sum(matched), sum(spare), self
        for kind in ALL_KINDS:
            others = all_matched - matched[kind] + min(self.wild, all_spare - spare[kind])
            if others < self.owed:
                bill = bill.with_paid(kind, self.owed - others)
        return bill


def bill_for(cost: Essences, discount: int = 0) -> Bill:
    """No discount removes Gold, so that is chosen from the start."""
    named, gold = cost.named, cost.gold
    owed = max(0, cost.size - gold - discount)
    return Bill(minus(named, only(GOLD, gold)), cost.any, cost.payable, owed, only(GOLD, gold))


def affords(pool: Mix, cost: Essences, discount: int = 0) -> bool:
    if pool[GOLD] < cost.gold:
        return False
    if not discount:
        # Spelled out, because listing a turn's actions spends most of its time here.
        elan, life, calm, death, _ = pool
        if elan < cost.elan or life < cost.life or calm < cost.calm or death < cost.death:
            return False
        if not cost.of:
            return not cost.any or sum(pool) >= cost.size
    return _missing(pool, cost) <= discount


def _missing(pool: Mix, cost: Essences) -> int:
    """How many essences short the pool is, named Gold aside."""
    short, wild, payable = 0, cost.any, cost.payable
    for kind, spare in enumerate(minus(pool, cost.named)):
        if spare < 0 and kind != GOLD:
            short -= spare
        elif spare > 0 and kind in payable:
            wild -= spare
    return short + max(0, wild)


def shortfall(pool: Mix, cost: Essences, discount: int = 0) -> str:
    """What is missing, to follow `you lack`."""
    absent, short = beyond(cost.named, pool), _missing(pool, cost) - discount
    if short <= 0:
        return worded(only(GOLD, absent[GOLD]))
    if discount:
        kinds = [kind for kind in NON_GOLD if absent[kind]]
        gold = f"{absent[GOLD]} Gold and " if absent[GOLD] else ""
        if short + discount > sum(absent[:GOLD]):
            return gold + counted(short, "more essence")
        return gold + worded_choice(short, tuple(kinds))
    wild = short - sum(absent[:GOLD])
    more = worded_choice(wild, cost.payable) if cost.of else counted(wild, "more essence")
    if not any(absent):
        return more
    return f"{worded(absent)} and {more}" if wild else worded(absent)


def _wants(game: ResArcanaState, seat: int) -> Mix:
    """What the seat's own powers take, and then the Place of Power that it is nearest to."""
    player, cards = game.seats[seat], game.components.cards
    nearest, least = NOTHING, inf
    for place in game.places:
        cost = cards[place].cost.named
        if not cost[GOLD] and (short := lacking(cost, player.pool)) < least:
            nearest, least = cost, short
    appetite = game.components.tableaus[player.board].appetite
    return plus(plus(appetite, appetite), nearest)


def _costs(game: ResArcanaState, hand: Cards) -> tuple[Mix, ...]:
    return tuple([game.components.cards[card].cost.named for card in hand])


def _savings(pool: Mix, costs: tuple[Mix, ...]) -> list[Mix]:
    """What it takes to place the card nearest to being paid for, the two nearest, and so on."""
    total, savings = NOTHING, []
    for _, cost in sorted([(lacking(c, pool) + max(0, c[GOLD] - pool[GOLD]), c) for c in costs]):
        savings.append(total := plus(total, cost))
    return savings


def suggested_payment(game: ResArcanaState, seat: int, bill: Bill, hand: Cards = ()) -> Mix:
    """The whole payment: what the hand can spare, then what is least wanted, and Gold last."""
    return _payment(bill, game.seats[seat].pool, _wants(game, seat), _costs(game, hand))


def payment_depends_on(game: ResArcanaState, seat: int, bill: Bill, hand: Cards) -> bool:
    """Whether the hand changes the suggested payment."""
    given = bill, game.seats[seat].pool, _wants(game, seat)
    return _payment(*given, _costs(game, hand)) != _payment(*given, ())


@lru_cache(maxsize=8192)
def _payment(bill: Bill, pool: Mix, wants: Mix, costs: tuple[Mix, ...]) -> Mix:
    savings = _savings(pool, costs)
    while bill.owed:
        rest = minus(pool, bill.chosen)
        ease = {
            k: (k != GOLD, [rest[k] > saved[k] for saved in savings], rest[k] - wants[k])
            for k in bill.takes(pool)
        }
        bill = bill.with_paid(max(ease, key=ease.__getitem__))
    return bill.chosen


def suggested_gain(
    game: ResArcanaState, seat: int, count: int, kinds: Kinds, chosen: Mix, hand: Cards = ()
) -> Mix:
    """`chosen` and `count` more: of the kind chosen most so far, or else what is most wanted."""
    if any(chosen):
        return plus(chosen, only(max(kinds, key=chosen.__getitem__), count))
    return _gain(count, kinds, game.seats[seat].pool, _wants(game, seat), _costs(game, hand))


def gain_depends_on(
    game: ResArcanaState, seat: int, count: int, kinds: Kinds, chosen: Mix, hand: Cards
) -> bool:
    """Whether the hand changes the suggested gain."""
    if any(chosen):
        return False
    given = count, kinds, game.seats[seat].pool, _wants(game, seat)
    return _gain(*given, _costs(game, hand)) != _gain(*given, ())


@lru_cache(maxsize=8192)
def _gain(count: int, kinds: Kinds, pool: Mix, wants: Mix, costs: tuple[Mix, ...]) -> Mix:
    savings, held = _savings(pool, costs), list(pool)

    def need(kind: int) -> tuple[int, int]:
        # The savings only grow, so the more of them a kind falls short of, the sooner it does.
        unmet = 0
        for saved in savings:
            unmet += held[kind] < saved[kind]
        return unmet, wants[kind] - held[kind]

    for _ in range(count):
        held[max(kinds, key=need)] += 1
    return minus(mix_of(held), pool)
