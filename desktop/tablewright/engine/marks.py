"""The marks that leave a game unrated, such as for a hint, and how a save holds them."""

from collections.abc import Iterable, Mapping
from typing import Literal, get_args

Mark = Literal["hints", "take-backs", "open-hands", "packs", "lesson", "reseated", "copied"]
Marks = frozenset[Mark]

_EVERY_MARK: tuple[Mark, ...] = get_args(Mark)
# A save lists each mark among its `display` switches, with this value.
_USED = "used"
# Older saves have only their notes to tell of these.
_NOTED: dict[str, Mark] = {
    "takes back": "take-backs",
    "open hands": "open-hands",
    "is now played by": "reseated",
    "branched from": "copied",
    "copy of this game": "copied",
}


def display_to_save(switches: Mapping[str, str], marks: Marks) -> dict[str, str]:
    return {**switches, **dict.fromkeys(sorted(marks), _USED)}


def read_display(saved: Mapping[str, str], notes: Iterable[str]) -> tuple[dict[str, str], Marks]:
    """The table's switches and the game's marks."""
    listed = frozenset(mark for mark in _EVERY_MARK if saved.get(mark) == _USED)
    noted = {mark for note in notes for words, mark in _NOTED.items() if words in note}
    return {key: value for key, value in saved.items() if key not in listed}, listed | noted
