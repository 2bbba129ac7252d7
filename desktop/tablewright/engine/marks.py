"""The marks that leave a game unrated, such as for a hint, and how a save holds them."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, get_args

Mark = Literal[
    "hints", "take-backs", "open-hands", "packs", "lesson", "reseated", "copied", "known-deal"
]
Marks = frozenset[Mark]

_EVERY_MARK: tuple[Mark, ...] = get_args(Mark)
# A save lists each mark among its `display` switches, with this value.
_USED = "used"
_BRANCHED = r"This game branched from another at move (\d{1,9})\."
# Saves of format 1 have only their notes to tell of these. A note has one character for a seat.
_NOTED: dict[str, Mark] = {
    r". takes back \d+ moves?\.": "take-backs",
    r"Play goes on with open hands\.": "open-hands",
    r". is now played by .+": "reseated",
    _BRANCHED: "copied",
    r"A copy of this game was played on from move \d+\.": "copied",
}


def display_to_save(switches: Mapping[str, str], marks: Marks) -> dict[str, str]:
    return {**switches, **dict.fromkeys(sorted(marks), _USED)}


def read_display(saved: Mapping[str, str]) -> tuple[dict[str, str], Marks]:
    """The table's switches and the game's marks."""
    marks = frozenset(mark for mark in _EVERY_MARK if saved.get(mark) == _USED)
    return {key: value for key, value in saved.items() if key not in marks}, marks


def noted_marks(notes: Iterable[str]) -> Marks:
    """Those that a save of format 1 tells of."""
    return frozenset(
        mark for note in notes for sentence, mark in _NOTED.items() if re.fullmatch(sentence, note)
    )


def branched_at(notes: Iterable[str]) -> int | None:
    """The move at which the game last branched from another, if it did."""
    moves = [int(found[1]) for note in notes if (found := re.fullmatch(_BRANCHED, note))]
    return moves[-1] if moves else None
