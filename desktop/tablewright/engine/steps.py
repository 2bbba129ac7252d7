"""Unfinished business as data: the steps on a game's agenda."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar, Literal

from msgspec import Struct

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.tagging import keyword

Secrecy = Literal["public", "private", "curtain"]


class Step(Struct, frozen=True, tag=keyword, tag_field="is"):
    """Something that is still to happen. Subclasses annotate `game` with their own game."""

    decides: ClassVar[bool] = False

    def run(self, game: Any) -> None:
        """Change the game, and push whatever follows. The step is already off the agenda."""
        raise NotImplementedError

    def culprit(self, game: Any) -> str:
        """The name of the card that this step works for, to blame for an endless loop."""
        return ""


class Offer(Struct, frozen=True):
    """A legal move and the steps that follow from it, in order.

    A `private` offer would give away a secret of its seat, such as a card in hand, so the table
    leaves it out until that seat's secrets are shown.
    """

    move: Move
    then: Step | tuple[Step, ...] = ()
    private: bool = False


class Decision(Step, frozen=True):
    """A step that waits for one seat. It leaves the agenda when a move is played."""

    decides: ClassVar[bool] = True
    # Seats that are asked this one after another may answer at once: no answer changes an offer.
    simultaneous: ClassVar[bool] = False
    seat: int

    def offers(self, game: Any) -> Iterable[Offer]:
        """Every legal move: the one source of legality. Must not change the game."""
        raise NotImplementedError

    def prompt(self, game: Any) -> str:
        """What the seat must do, from public facts only: `bid above 7, or pass`."""
        raise NotImplementedError

    def label(self, game: Any, move: Move) -> str:
        """An offered move in words, for buttons, hints and screen readers: `Bid the 9`."""
        raise NotImplementedError

    def refuse(self, game: Any, move: Move) -> Refusal:
        """Why a move that is not offered is refused. Its parts may hold any text at all."""
        raise NotImplementedError

    def may_skip(self, game: Any) -> bool:
        """Whether a lone offer is taken, or none passed over, unasked. Use public facts only."""
        return False

    def secrecy(self, game: Any) -> Secrecy:
        """`private` needs the seat's secrets shown; `curtain` sends the others away first."""
        return "public"

    def is_midway(self, game: Any) -> bool:
        """Whether this only completes an action just begun, so that Cancel undoes back past it."""
        return False
