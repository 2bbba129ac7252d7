"""The five essences, and the arithmetic and wording of mixes of them."""

from collections.abc import Iterable
from functools import cached_property, lru_cache, reduce
from typing import Literal, get_args

from msgspec import Struct

from tablewright.engine.events import Goods
from tablewright.engine.icon_text import icon, row
from tablewright.engine.wording import listed

Essence = Literal["elan", "life", "calm", "death", "gold"]
ESSENCES: tuple[Essence, ...] = get_args(Essence)
NAMES = tuple(essence.title() for essence in ESSENCES)
ELAN, LIFE, CALM, DEATH, GOLD = ALL_KINDS = (0, 1, 2, 3, 4)
NON_GOLD = (ELAN, LIFE, CALM, DEATH)

# How many there are of each essence, in the order of ESSENCES.
Mix = tuple[int, int, int, int, int]
Kinds = tuple[int, ...]
NOTHING: Mix = (0, 0, 0, 0, 0)


def plus(a: Mix, b: Mix) -> Mix:
    return (a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3], a[4] + b[4])


def minus(a: Mix, b: Mix) -> Mix:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3], a[4] - b[4])


def times(a: Mix, rates: Mix) -> int:
    """The total of a mix, each kind at its rate."""
    return a[0] * rates[0] + a[1] * rates[1] + a[2] * rates[2] + a[3] * rates[3] + a[4] * rates[4]


def lacking(cost: Mix, pool: Mix) -> int:
    """How many essences short the pool is, Gold aside."""
    a, b, c, d = cost[0] - pool[0], cost[1] - pool[1], cost[2] - pool[2], cost[3] - pool[3]
    return (a if a > 0 else 0) + (b if b > 0 else 0) + (c if c > 0 else 0) + (d if d > 0 else 0)


def covers(a: Mix, b: Mix) -> bool:
    return a[0] >= b[0] and a[1] >= b[1] and a[2] >= b[2] and a[3] >= b[3] and a[4] >= b[4]


def mix_of(counts: list[int]) -> Mix:
    elan, life, calm, death, gold = counts
    return (elan, life, calm, death, gold)


def beyond(a: Mix, b: Mix) -> Mix:
    """What `a` has that `b` does not."""
    return mix_of([x - y if x > y else 0 for x, y in zip(a, b, strict=True)])


@lru_cache(maxsize=512)
def only(kind: int, count: int = 1) -> Mix:
    return mix_of([count if other == kind else 0 for other in ALL_KINDS])


@lru_cache(maxsize=4096)
def goods_of(mix: Mix) -> Goods:
    """A mix as an event carries it."""
    return tuple((name, count) for name, count in zip(ESSENCES, mix, strict=True) if count)


def mix_in(goods: Iterable[tuple[str, int]]) -> Mix:
    return reduce(plus, (only(ESSENCES.index(name), count) for name, count in goods), NOTHING)


@lru_cache(maxsize=4096)
def worded(mix: Mix) -> str:
    """`2 Elan and 1 Gold`."""
    return listed(_parts(mix))


def worded_choice(count: int | str, kinds: Kinds) -> str:
    """`2 non-Gold essences`, `1 Life or Calm`."""
    noun = "essence" if count == 1 else "essences"
    if kinds == ALL_KINDS:
        return f"any {count} {noun}"
    if kinds == NON_GOLD:
        return f"{count} non-Gold {noun}"
    names = listed((NAMES[kind] for kind in kinds), "or")
    return f"{count} {names}" if count == 1 or len(kinds) == 1 else f"{count} of {names}"


def essence_icon(kinds: Kinds, text: object = "") -> str:
    """One token as icon text. A choice names each of its kinds: `{elan+life:2}`."""
    return icon("+".join(ESSENCES[kind] for kind in kinds), text)


def kinds_in(icon_name: str) -> Kinds:
    """The kinds that an icon stands for; none if it is not an essence."""
    return tuple(ESSENCES.index(name) for name in icon_name.split("+") if name in ESSENCES)


def _parts(mix: Mix) -> list[str]:
    return [f"{count} {name}" for count, name in zip(mix, NAMES, strict=True) if count]


class Essences(Struct, frozen=True, dict=True, omit_defaults=True):
    """Named essences, and `any` more of the player's choice among the kinds in `of`.

    Without `of`, a cost takes all five kinds and a gain all but Gold.
    """

    elan: int = 0
    life: int = 0
    calm: int = 0
    death: int = 0
    gold: int = 0
    any: int = 0
    of: tuple[Essence, ...] = ()

    def __post_init__(self) -> None:
        if self.of and not self.any:
            raise ValueError("'of' lists the kinds allowed for 'any', so it needs 'any' too")

    def check_named(self, keyword: str) -> None:
        """For a term that leaves the player no choice."""
        if self.any or not self.size:
            raise ValueError(f"'{keyword}' takes named essences, at least one, and no 'any'")

    @cached_property
    def named(self) -> Mix:
        return (self.elan, self.life, self.calm, self.death, self.gold)

    @cached_property
    def size(self) -> int:
        return sum(self.named) + self.any

    @cached_property
    def payable(self) -> Kinds:
        return tuple(kind for kind in ALL_KINDS if ESSENCES[kind] in self.of) or ALL_KINDS

    @cached_property
    def gainable(self) -> Kinds:
        return self.payable if self.of else NON_GOLD

    def as_cost(self) -> str:
        return self._worded(self.payable)

    def as_gain(self) -> str:
        return self._worded(self.gainable)

    def cost_icons(self) -> str:
        return self._icons(self.payable)

    def gain_icons(self) -> str:
        return self._icons(self.gainable)

    def _icons(self, kinds: Kinds) -> str:
        named = (icon(name, n) for name, n in zip(ESSENCES, self.named, strict=True) if n)
        return row(*named, essence_icon(kinds, self.any) if self.any else "")

    def _worded(self, kinds: Kinds) -> str:
        return listed(_parts(self.named) + ([worded_choice(self.any, kinds)] if self.any else []))


def saved_by(discount: int, cost: Essences) -> int:
    """How much of the discount the cost can use. None of it removes Gold."""
    return min(discount, cost.size - cost.gold)
