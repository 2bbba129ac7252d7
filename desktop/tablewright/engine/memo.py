"""Caches of what one game needs, and the emptying of them when it is over."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar
from weakref import WeakSet, WeakValueDictionary

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Memo(dict[K, V]):
    """A bounded cache that is read like a dict, which is quicker than calling a cached function."""

    def __init__(self, work_out: Callable[[K], V], most: int = 20_000) -> None:
        self._work_out, self._most = work_out, most
        _MEMOS[id(self)] = self

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


class Latest(OrderedDict[object, V]):
    """Keeps what it is given. It drops one entry for each new one, since growing anew would set
    off the garbage collector."""

    def __init__(self, most: int = 500) -> None:
        self._most, _MEMOS[id(self)] = most, self

    def keep(self, key: object, value: V) -> V:
        if len(self) >= self._most:
            self.popitem(last=False)
        self[key] = value
        return value


class _Cached(Protocol):
    def cache_clear(self) -> None: ...


CachedT = TypeVar("CachedT", bound=_Cached)
_MEMOS: WeakValueDictionary[int, dict[Any, Any]] = WeakValueDictionary()
_FUNCTIONS: WeakSet[_Cached] = WeakSet()


def for_one_game(cached: CachedT) -> CachedT:
    """Has a function's `lru_cache` emptied along with every Memo."""
    _FUNCTIONS.add(cached)
    return cached


def empty_caches() -> None:
    """For when a table is left. The next has other cards, so these would only go on growing."""
    for memo in list(_MEMOS.values()):
        memo.clear()
    for cached in list(_FUNCTIONS):
        cached.cache_clear()
