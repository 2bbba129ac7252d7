"""Sorts the lines of the log into turns, and finds the names and goods in them."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from tablewright.engine.events import WHOLLY, Event
from tablewright.engine.narration import Line
from tablewright.engine.seats import WHO

Kind = Literal["words", "seat", "component", "good"]


class Turn(Struct, frozen=True):
    """Whose lines are being told. Between turns, as when rooms resolve, it is whoever acts."""

    seat: int | None = None
    proper: bool = False
    # It has no public line yet.
    fresh: bool = False


class Row(Struct, frozen=True):
    line: Line
    seat: int | None
    opens_group: bool


def rows_of(
    events: Iterable[Event], lines: Sequence[Line], turn: Turn, intermissions: Collection[str]
) -> tuple[list[Row], Turn]:
    """One move's rows, and the turn that it leaves. No secret changes the turn."""
    rows: list[Row] = []
    for event in events:
        if event.kind == "turn":
            turn = Turn(event.seat, proper=True, fresh=True)
        elif event.kind in intermissions:
            turn = Turn(fresh=True)
        if len(rows) == len(lines) or event != (line := lines[len(rows)]).events[0]:
            continue
        if line.cue in ("heading", "note"):
            rows.append(Row(line, None, True))
            proper = turn.proper and (turn.fresh or line.cue == "note")
            turn = Turn(turn.seat if proper else None, proper, fresh=True)
            continue
        seat = turn.seat if turn.proper else event.seat
        rows.append(Row(line, seat, turn.fresh or seat != turn.seat))
        if event.hidden != WHOLLY and (event.kind or event.text):
            turn = Turn(seat, turn.proper)
    return rows, turn


class Glossary:
    """Knows one game's names of components and of goods."""

    def __init__(self, components: Iterable[str], goods: Iterable[str]) -> None:
        names = "|".join(map(re.escape, sorted(components, key=len, reverse=True)))
        good = "|".join(word for word in goods if word.isalpha())
        self._pattern = re.compile(
            f"(?P<seat>[{''.join(WHO)}])"
            # A Vault card is not the Vault.
            rf"|(?<!\w)(?P<component>{names})(?!\w| cards?\b| offer\b)"
            # 2 Gold, a Badge, sun 5.
            rf"|(?P<good>(?:(?<=\d )|(?<=\ba )(?=[A-Z]))(?i:{good})s?\b|\b(?:{good})(?= \d))"
        )

    def parts(self, text: str) -> Iterator[tuple[Kind, str]]:
        end = 0
        for found in self._pattern.finditer(text):
            yield "words", text[end : found.start()]
            yield "seat" if found["seat"] else "good" if found["good"] else "component", found[0]
            end = found.end()
        yield "words", text[end:]
