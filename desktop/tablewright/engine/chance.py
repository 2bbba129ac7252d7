"""The only source of chance: SplitMix64, the same on every system and Python version."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Chance(Struct, gc=False):
    state: int

    @staticmethod
    def seeded(*numbers: int) -> "Chance":
        """A generator of its own for each list of numbers, such as a seed and a move count."""
        chance = Chance(0)
        for number in numbers:
            chance.state = Chance((chance.state ^ number) & _MASK).bits()
        return chance

    def bits(self) -> int:
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, limit: int) -> int:
        return (self.bits() * limit) >> 64

    def fraction(self) -> float:
        return (self.bits() >> 11) / (1 << 53)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        # One draw serves several swaps, while at least 32 of its bits are left.
        word = room = 0
        for last in range(len(items) - 1, 0, -1):
            if room < 1 << 32:
                word, room = self.bits(), _MASK
            word, other = divmod(word, last + 1)
            room //= last + 1
            items[last], items[other] = items[other], items[last]
