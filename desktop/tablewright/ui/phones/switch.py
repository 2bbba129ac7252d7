"""Turns phones on and off for a window.

Every window has one, so the server is imported only when it is turned on.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tablewright.engine.errors import TablewrightError
from tablewright.engine.seats import Seat
from tablewright.ui.phones.jobs import Jobs

if TYPE_CHECKING:
    from tablewright.host.host import Host
    from tablewright.host.position import Position
    from tablewright.phones.party import Party
    from tablewright.ui.phones.album import Painted
    from tablewright.ui.phones.artist import SeatArtist

_EVERY_NETWORK = ("0.0.0.0", "::")


class PhoneSwitch(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, table_moves: Callable[[], bool] = lambda: False) -> None:
        super().__init__(parent)
        self.party: Party | None = None
        # The address that the links name.
        self.address = ""
        self._host: Host | None = None
        self._seats: Sequence[Seat] = ()
        self._jobs = Jobs(self, table_moves)
        self._painted: Painted = {}

    def turn_on(self, address: str = "", port: int | None = None) -> None:
        """With no address, on the likeliest network. Raises TablewrightError."""
        from tablewright.phones.party import Party
        from tablewright.ui.phones import addresses

        named = address
        if address in ("", *_EVERY_NETWORK):
            named = next((found for found, _ in addresses.local_addresses()), "")
        if not named:
            raise TablewrightError(
                "This computer is on no network. Join the phones' Wi-Fi, or the hotspot of one "
                "of them, and try again."
            )
        party = Party(address or named, port, self._make_artist, self._jobs.post)
        self.turn_off()
        self.party, self.address = party, named
        party.sit(self._seats)
        party.attach(self._host)
        party.changed = self.changed.emit
        self.changed.emit()

    def turn_off(self) -> None:
        if party := self.party:
            self.party = None
            party.close()
            self.changed.emit()

    def links(self) -> dict[int, str]:
        """By seat."""
        party = self.party
        return {seat: party.link(seat, self.address) for seat in party.clients} if party else {}

    def attach(self, host: Host | None) -> None:
        self._host, self._painted = host, {}
        if host:
            self._seats = host.position.seats
        if self.party:
            self.party.attach(host)

    def sit(self, seats: Sequence[Seat]) -> None:
        """The players of a game that has yet to start."""
        self._seats = seats
        if self.party:
            self.party.sit(seats, renamed=True)

    def _make_artist(self, position: Position | None) -> SeatArtist:
        from tablewright.ui.phones.artist import SeatArtist

        return SeatArtist(position, self._painted)
