"""A bounded cache that is read like a dict, which is quicker than calling a cached function."""

from collections.abc import Callable, Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Memo(dict[K, V]):
    """Works a value out when it is first asked for, and is a plain lookup from then on."""

    def __init__(self, work_out: Callable[[K], V], most: int = 20_000) -> None:
        self._work_out, self._most = work_out, most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._work_out(key)
        return value
