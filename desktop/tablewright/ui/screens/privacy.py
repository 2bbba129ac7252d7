"""Whose secrets are on the screen, when several people share it."""

from tablewright.engine.match import Match
from tablewright.engine.views import EVERYTHING, View
from tablewright.ui.app.settings import Secrets


class Privacy:
    def __init__(self, match: Match, keeps_secrets: bool, style: Secrets) -> None:
        self.match = match
        self.keeps_secrets = keeps_secrets
        self.style = style
        # The human who has the mouse: the one to decide, or else the last who did.
        self.at_mouse: int | None = None
        self.shown = False
        self.attend(match.to_move)

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.match.seats) if seat.controller == "human"]

    @property
    def guarded(self) -> bool:
        """Whether anyone in the room must be kept from seeing something."""
        return self.keeps_secrets and len(self.humans) > 1 and self.style != "open"

    @property
    def focus(self) -> int:
        """The seat whose area lies at the bottom."""
        return self.at_mouse if self.at_mouse is not None else 0

    def attend(self, seat: int | None) -> None:
        """Play has come to this seat, so anyone else's secrets turn down."""
        humans = self.humans
        if seat != self.at_mouse:
            self.shown = False
        if seat in humans:
            self.at_mouse = seat
        elif self.at_mouse not in humans:
            self.at_mouse = humans[0] if humans else None

    def view(self) -> View:
        if self.match.to_move is None:
            return self.match.view(EVERYTHING)
        return self.match.view(self.at_mouse, covered=self.guarded and not self.shown)

    def reader(self) -> int | None:
        """Whose log may be on the screen."""
        if self.match.to_move is None:
            return EVERYTHING
        return None if self.guarded and not self.shown else self.at_mouse

    def needs_curtain(self, view: View) -> bool:
        waiting = self.guarded and not self.shown and view.to_move == self.at_mouse
        return waiting and (self.style == "curtain" or view.secrecy == "curtain")
