"""Whose secrets are on the screen, when several people share it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from tablewright.engine.seats import EVERYTHING

if TYPE_CHECKING:
    from tablewright.host.position import Perspective, Position

Secrets = Literal["face-down", "curtain", "open"]


class Privacy:
    def __init__(self, position: Position, style: Secrets) -> None:
        self.style = style
        # The human who has the mouse: the one to decide, or else the last who did.
        self.at_mouse: int | None = None
        self.shown = False
        # The seats that read their secrets on a phone.
        self.phones: frozenset[int] = frozenset()
        self.attend(position, position.to_move)

    @property
    def humans(self) -> list[int]:
        seats = self._position.seats
        return [index for index, seat in enumerate(seats) if seat.controller == "human"]

    @property
    def guarded(self) -> bool:
        """Whether anyone in the room must be kept from seeing something."""
        shared = len(self.humans) > 1 or bool(self.phones)
        secret = self._position.title.keeps_secrets or self._phone_has_peeked()
        return secret and shared and self.style != "open"

    def looks_here(self, seat: int | None) -> bool:
        """Whether that seat can see its secrets only by showing them on the shared screen."""
        return self.guarded and seat in self.humans and seat not in self.phones

    @property
    def lies_open(self) -> bool:
        """Whether people see secrets of each other's that the game would have them keep."""
        return self._position.title.keeps_secrets and len(self.humans) > 1 and self.style == "open"

    @property
    def covered(self) -> bool:
        """Whether even the secrets of the human at the mouse lie face down."""
        return self.guarded and not self.shown

    @property
    def focus(self) -> int:
        """The seat whose area lies at the bottom."""
        return self.at_mouse if self.at_mouse is not None else 0

    @property
    def needs_curtain(self) -> bool:
        waiting = self.covered and self._position.to_move == self.at_mouse
        curtained = "curtain" in (self.style, self._position.secrecy)
        return waiting and curtained and self.looks_here(self.at_mouse)

    @property
    def on_screen(self) -> Perspective:
        """All that the shared screen may show."""
        if self._position.to_move is None:
            return self._position.seen_by(EVERYTHING)
        return self._position.seen_by(self.at_mouse, self.covered)

    def _phone_has_peeked(self) -> bool:
        """In a game with no hands, a passing look at a card stays on the phone all the same."""
        if self.at_mouse not in self.phones:
            return False
        own, covered = (self._position.seen_by(self.at_mouse, c).view for c in (False, True))
        return bool(own.table != covered.table)

    def attend(self, position: Position, seat: int | None) -> None:
        """Play has come to this seat, so anyone else's secrets turn down."""
        self._position = position
        humans = self.humans
        if seat != self.at_mouse:
            self.shown = False
        if seat in humans:
            self.at_mouse = seat
        elif self.at_mouse not in humans:
            self.at_mouse = humans[0] if humans else None
