"""Tablewright's Python interface: start, load and play matches with no window."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from tablewright.engine.errors import (
    DataError,
    EndlessEffect,
    IllegalMove,
    SaveError,
    SetupError,
    TablewrightError,
)
from tablewright.engine.seats import EVERYTHING, Seat
from tablewright.games import TITLES, find_title

if TYPE_CHECKING:
    from tablewright.engine.match import Match
    from tablewright.engine.moves import Move
    from tablewright.engine.views import Result, View

__version__ = "1.1.0"
__all__ = [
    "EVERYTHING",
    "DataError",
    "EndlessEffect",
    "IllegalMove",
    "Match",
    "Move",
    "Result",
    "SaveError",
    "Seat",
    "SetupError",
    "TablewrightError",
    "View",
    "load_match",
    "new_match",
]


def new_match(
    game: str,
    players: int | Sequence[Seat] = 2,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    packs: Sequence[str | PathLike[str]] = (),
) -> Match:
    """Deal a new game. `players` is a count or the seats; with no seed, one is drawn."""
    from tablewright.engine.match import Match
    from tablewright.engine.packs.loading import load_components

    title = find_title(game)
    components = load_components(title, [Path(pack) for pack in packs])
    match = Match.deal(title, components, players, seed, options or {})
    if packs:
        match.mark("packs")
    return match


def load_match(path: str | PathLike[str]) -> Match:
    """Open a saved game, or raise SaveError with the cause."""
    from tablewright.engine.match import Match
    from tablewright.engine.saves import read_save

    return Match(*read_save(Path(path), TITLES))


def __getattr__(name: str) -> object:
    """These names bring most of the engine with them, which the launcher does without."""
    if name not in ("Match", "Move", "Result", "View"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from tablewright.engine.match import Match
    from tablewright.engine.moves import Move
    from tablewright.engine.views import Result, View

    return {kind.__name__: kind for kind in (Match, Move, Result, View)}[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
