"""Turns events into the lines of the log. Each game's `wording.py` has a Narrator."""

from collections import deque
from collections.abc import Callable, Iterable

from msgspec import Struct, structs

from tablewright.engine.components import Components
from tablewright.engine.events import Event


class Line(Struct, frozen=True):
    """A sentence, with `WHO[seat]` for a player's name, and the events that it tells.

    A `heading` starts a round, a `notice` is announced on the felt, and a `note` is about the
    match and not the game.
    """

    text: str
    cue: str = ""
    events: tuple[Event, ...] = ()

    @property
    def private(self) -> bool:
        """Whether it holds a secret of its reader."""
        return any(event.to is not None for event in self.events)


def heading(text: str) -> Line:
    return Line(text, "heading")


def notice(text: str) -> Line:
    return Line(text, "notice")


class Narrator:
    """Has a method for each kind of event: `tell_sold_lot` words `sold-lot`.

    It returns a sentence, a Line, or "" for an event that needs no words. It knows the box and
    the options but never the position, so an event reads the same at any later time.
    """

    def __init__(self, components: Components, options: dict[str, str]) -> None:
        self.components = components
        self.options = options
        self._upcoming: deque[Event] = deque()
        self._told: list[Event] = []

    def lines(self, events: Iterable[Event], reader: int | None) -> list[Line]:
        """The events of one move, as that seat may read them."""
        self._upcoming = deque(seen for event in events if (seen := event.seen_by(reader)))
        lines = []
        while self._upcoming:
            self._told = [event := self._upcoming.popleft()]
            worded = self._word(event)
            line = Line(worded) if isinstance(worded, str) else worded
            if line.text:
                lines.append(structs.replace(line, events=tuple(self._told)))
        return lines

    def join(self, belongs: Callable[[Event], bool]) -> list[Event]:
        """Take the events that follow, for as long as they belong in the sentence being made."""
        first = len(self._told)
        while self._upcoming and belongs(self._upcoming[0]):
            self._told.append(self._upcoming.popleft())
        return self._told[first:]

    def _word(self, event: Event) -> str | Line:
        if event.kind in ("", "note"):
            return Line(event.text, event.cue) if event.to is None else event.secret
        worded: str | Line = getattr(self, f"tell_{event.kind.replace('-', '_')}")(event)
        return worded
