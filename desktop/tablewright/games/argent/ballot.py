"""A Voter's decision, as the state, the view and the board hold it."""

from typing import Literal

from msgspec import Struct

TieBreak = Literal["", "mark", "influence", "arrival"]


class Ballot(Struct, frozen=True):
    """How one Voter decides. `winner` is None for an abstention.

    `tied` are the seats that share the best count, and `tie_break` is what chose among them.
    A Voter for the second most has first `set_aside` the winner of the most.
    """

    voter: str
    counts: tuple[int, ...]
    winner: int | None
    tied: tuple[int, ...] = ()
    tie_break: TieBreak = ""
    set_aside: int | None = None
