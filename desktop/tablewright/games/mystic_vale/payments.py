"""The ways in which spirits can pay for a vale."""

from functools import lru_cache
from itertools import combinations_with_replacement

from msgspec import structs

from tablewright.engine.memo import for_one_game
from tablewright.games.mystic_vale.designs import SpiritCost
from tablewright.games.mystic_vale.effects.base import WILD

Payment = tuple[int, ...]


@for_one_game
@lru_cache(maxsize=20_000)
def payments(cost: SpiritCost, spirits: tuple[int, ...]) -> tuple[Payment, ...]:
    """Each way to pay that uses no wild it need not, the one that leaves most variety first."""
    *wanted, anything = structs.astuple(cost)
    paid = [min(pair) for pair in zip(wanted, spirits, strict=False)]
    spare = [held - used for held, used in zip(spirits, paid, strict=False)]
    plain = min(anything, sum(spare))
    wilds = sum(wanted) - sum(paid) + anything - plain
    if wilds > spirits[WILD]:
        return ()
    ways = [
        (*(paid[kind] + extra.count(kind) for kind in range(WILD)), wilds)
        for extra in combinations_with_replacement(range(WILD), plain)
        if all(extra.count(kind) <= spare[kind] for kind in range(WILD))
    ]
    return tuple(sorted(ways, key=lambda way: sum((spirits[k] - way[k]) ** 2 for k in range(WILD))))
