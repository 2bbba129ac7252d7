"""The errors that a user can cause. Each one's text names the cause."""

from collections.abc import Iterable, Sequence

from msgspec import Struct


class TablewrightError(Exception):
    """Shown to the user as a message, never as a traceback."""


class SetupError(TablewrightError, ValueError):
    """The game, players or options asked for cannot be set up."""


class SaveError(TablewrightError):
    """A saved game cannot be read or written."""


class IllegalMove(TablewrightError):
    """A refused move. `rule` is the anchor of a heading in docs/rules/<game>.md."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return self.reason


class EndlessEffect(TablewrightError):
    """A move set off effects that never stop. The match is as it was before the move."""

    @classmethod
    def of(cls, card: str) -> "EndlessEffect":
        named = f"'{card}'" if card else "a card"
        return cls(f"The effect of {named} never ends, so the move was not made.")


class Fault(Struct, frozen=True):
    """One thing wrong in a card file. Line and column count from 1; 0 is the whole file.

    In a spreadsheet they are the row and column of `cell`, such as `D5`, on its `sheet`.
    """

    file: str
    line: int
    column: int
    message: str
    sheet: str = ""
    cell: str = ""

    def __str__(self) -> str:
        if self.sheet or self.cell:
            places = f"sheet '{self.sheet}'" * bool(self.sheet), self.cell and f"cell {self.cell}"
            return f"{self.file}: {', '.join(filter(None, places))}: {self.message}"
        place = f"{self.file}:{self.line}:{self.column}" if self.line else self.file
        return f"{place}: {self.message}"


class DataError(TablewrightError):
    """Card data cannot be used. Holds every fault that was found."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(list(faults))
        self.faults = list(faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or some of them."""
    from difflib import get_close_matches

    words = list(known)
    if near := get_close_matches(word[:80], words, n=1):
        return f"did you mean '{near[0]}'?"
    return "expected one of: " + ", ".join(words[:12]) + (", ..." if len(words) > 12 else "")
