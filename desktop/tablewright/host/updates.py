"""What a host tells its listeners."""

from collections import deque
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from tablewright.engine.events import Event
from tablewright.engine.narration import Line
from tablewright.host.position import Position

# `move` is one move, or several of a script. `setup` is the start, or a new way of keeping secrets.
# `other` is all the rest, such as a pause, Cancel or new seats.
Cause = Literal["move", "undo", "setup", "other"]


class Update(Struct, frozen=True):
    """Something has changed. `before` is `after` if it was only what can be seen or done."""

    cause: Cause
    before: Position
    after: Position
    # Something to tell everyone that is no part of the game, such as a bot's failure.
    message: str = ""

    def events(self, reader: int | None) -> list[Event]:
        """What led from `before` to `after`, as far as the reader may know; none going back."""
        return self.after.seen_by(reader).events_since(self.before.moves)

    def lines(self, reader: int | None) -> list[Line]:
        return self.after.seen_by(reader).lines_since(self.before.moves)


Listener = Callable[[Update], None]


class Outbox:
    """Tells every listener of every update, in order, even if a listener causes another."""

    def __init__(self, listeners: list[Listener], position: Position) -> None:
        self._listeners, self._told = listeners, position
        self._untold: deque[Update] = deque()

    def tell(self, cause: Cause, position: Position, message: str) -> bool:
        """False if it must wait for an earlier update that some listeners have yet to hear."""
        self._untold.append(Update(cause, self._told, position, message))
        self._told = position
        if len(self._untold) > 1:
            return False
        try:
            while self._untold:
                for listener in self._listeners.copy():
                    listener(self._untold[0])
                self._untold.popleft()
        finally:
            self._untold.clear()
        return True
