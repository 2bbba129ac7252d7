"""Remembers where pieces lie in a row, so that none shifts when another comes or goes."""

from collections.abc import Hashable, Sequence
from itertools import count
from math import inf


class KeptPlaces:
    def __init__(self) -> None:
        self._rows: dict[Hashable, dict[Hashable, int]] = {}
        # Where the pieces lay that were the last to leave each row, for an undo.
        self._left: dict[Hashable, dict[Hashable, int]] = {}

    def of(self, row: Hashable, pieces: Sequence[Hashable], room: float = inf) -> list[int]:
        """Each piece's place, from 0. One that is new, or past `room`, takes the first free."""
        before = self._rows.get(row, {})
        places = {piece: at for piece, at in before.items() if piece in pieces and at < room}
        for piece, at in self._left.get(row, {}).items():
            if piece in pieces and at < room and at not in places.values():
                places.setdefault(piece, at)
        if before.keys() != set(pieces):
            self._left[row] = {piece: at for piece, at in before.items() if piece not in pieces}
        taken = set(places.values())
        free = (at for at in count() if at not in taken)
        places |= {piece: next(free) for piece in pieces if piece not in places}
        self._rows[row] = places
        return [places[piece] for piece in pieces]

    def forget(self, row: Hashable) -> None:
        self._rows.pop(row, None)
        self._left.pop(row, None)
