"""How a game tells the review, which knows no game, what a move does and what is worth counting.

Subclass `Reasons[YourGame]` in `games/<game>/bot/reasons.py`. Every position that it is handed is
a guess at the truth, so it must word only what the deciding seat may know. That seat is `you`.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

from tablewright.engine.components import Component
from tablewright.engine.events import Event
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.wording import counted

G = TypeVar("G", bound=Game)
T = TypeVar("T")
# For each category of the final score, what lies behind each seat's figure.
Sources = dict[str, list[str]]


class Trial(Protocol):
    """A move played on in one re-deal. `events` has a tuple for each of `moves`."""

    end: Game
    moves: list[tuple[int, Move]]
    events: list[tuple[Event, ...]]


class Count(Struct, frozen=True):
    """Something that a seat has, and what one of it is `worth` to that seat, in points."""

    seat: int
    one: str
    many: str
    worth: float


class Happening(Struct, frozen=True):
    """A `clause` such as `you claim Obelisk`, and its `worth` to the deciding seat, in points.

    `card` is the name of the card that it is about, if any.
    """

    clause: str
    worth: float
    card: str = ""


Measures = Mapping[Count | Happening, float]


class Reasons(Generic[G]):
    # The display switches that keep the scores secret, which chances would give away.
    veils: ClassVar[tuple[str, ...]] = ()

    def effect(self, game: G, move: Move, trials: Sequence[Trial]) -> str:
        """What the move does, to follow the word `it`: `spoils 1 time in 3`. May be empty."""
        return ""

    def merit(self, game: G, move: Move, trials: Sequence[Trial]) -> str:
        """The `effect` of a move that is recommended, where that would read as a warning."""
        return self.effect(game, move, trials)

    def card(self, game: G, move: Move) -> Component | None:
        """The card whose text explains a move, for when `effect` does not."""
        return None

    def measures(self, game: G, trial: Trial) -> Measures:
        """How things stand where a trial from `game` ended. Zeros may be left out."""
        return {}

    def span(self, game: G) -> str:
        """How far the trials from this position reach."""
        return "a little later"

    def sources(self, game: G, events: Sequence[Event]) -> Sources:
        """The cards behind the score of a finished game, given all of its events."""
        return {}


def how_often(share: float) -> str:
    """`1 time in 3`, `about 2 times in 5`, `every time`, `never`."""
    if share in (0, 1):
        return "every time" if share else "never"
    if share > 0.93:
        return "nearly every time"
    near = Fraction(share).limit_denominator(10) if share >= 0.1 else Fraction(1, round(1 / share))
    about = "" if abs(near - share) < 1e-9 else "about "
    return f"{about}{counted(near.numerator, 'time')} in {near.denominator}"


def commonest(outcomes: Iterable[T]) -> tuple[T, float]:
    """The outcome that occurs most often, and its share."""
    counts = Counter(outcomes)
    outcome, count = counts.most_common(1)[0]
    return outcome, count / counts.total()


def events_until(trial: Trial, *kinds: str) -> list[Event]:
    """A trial's events before the first of those kinds."""
    found = []
    for event in (event for batch in trial.events for event in batch):
        if event.kind in kinds:
            break
        found.append(event)
    return found


def tallied(names: Iterable[str]) -> str:
    """`Nile ×3, Flood`, the commonest first."""
    counts = Counter(names).most_common()
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in counts)
