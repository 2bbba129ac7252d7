"""What holds up play until someone at the table answers."""

from collections.abc import Callable

from msgspec import Struct


class Question(Struct, frozen=True):
    """`yes` is the answer that has `act` called."""

    yes: str
    act: Callable[[], None]


class Pause(Struct, frozen=True):
    """Lasts until Continue, which to a question means no."""

    text: str
    # The board's panel to show meanwhile.
    panel: str = ""
    # The seat that may look at what it has just learned.
    looker: int | None = None
    # Whether to tell where a resumed game stands.
    recap: bool = False
    question: Question | None = None
