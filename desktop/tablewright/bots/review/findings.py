"""What a review or a hint finds. Its texts have `WHO[seat]` for a player's name."""

from msgspec import Struct

from tablewright.engine.moves import Move


class Point(Struct, frozen=True):
    """Each seat's chance of winning after that many moves."""

    move: int
    chances: tuple[float, ...]


class Graph(Struct, frozen=True):
    """`rounds` has the move at which each begins, and its name: `Epoch 2`."""

    points: tuple[Point, ...] = ()
    rounds: tuple[tuple[int, str], ...] = ()


class Mistake(Struct, frozen=True):
    """`move` counts the moves before it. `chance` is what the seat had with the better move."""

    move: int
    seat: int
    stage: str
    played: Move
    better: Move
    played_label: str
    better_label: str
    chance: float
    cost: float
    why: str
    # What was missed, if it can be named. It tells the repeats of one mistake.
    missed: str = ""

    @property
    def fall(self) -> str:
        """`41% instead of 62%`."""
        return f"{self.chance - self.cost:.0%} instead of {self.chance:.0%}"


class Progress(Struct, frozen=True):
    """The `share` of the work that is done, and the mistakes so far, dearest first."""

    share: float
    mistakes: tuple[Mistake, ...] = ()


class Hint(Struct, frozen=True):
    """`runner_up` is None where there is no other move."""

    move: Move
    why: str = ""
    runner_up: Move | None = None
