"""Turns phones on and off for a window, and runs their jobs between the table's frames.

Every window has one, so the server is imported only when it is turned on.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from tablewright.engine.errors import TablewrightError
from tablewright.engine.seats import Seat

if TYPE_CHECKING:
    from tablewright.host.host import Host
    from tablewright.phones.party import Party

_EVERY_NETWORK = ("0.0.0.0", "::")


class PhoneSwitch(QObject):
    changed = Signal()
    _posted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.party: Party | None = None
        # The address that the links name.
        self.address = ""
        self._host: Host | None = None
        self._seats: Sequence[Seat] = ()
        self._jobs: deque[Callable[[], object]] = deque()
        self._next_job = QTimer(self, singleShot=True, interval=0)
        self._next_job.timeout.connect(self._run_job)
        self._posted.connect(self._wake, Qt.ConnectionType.QueuedConnection)

    def turn_on(self, address: str = "", port: int | None = None) -> None:
        """With no address, on the likeliest network. Raises TablewrightError."""
        from tablewright.phones.party import Party
        from tablewright.ui.phones import addresses
        from tablewright.ui.phones.artist import SeatArtist

        named = address
        if address in ("", *_EVERY_NETWORK):
            named = next((found for found, _ in addresses.local_addresses()), "")
        if not named:
            raise TablewrightError(
                "This computer is on no network. Join the phones' Wi-Fi, or the hotspot of one "
                "of them, and try again."
            )
        party = Party(address or named, port, SeatArtist, self._post)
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
        self._host = host
        if host:
            self._seats = host.position.seats
        if self.party:
            self.party.attach(host)

    def sit(self, seats: Sequence[Seat]) -> None:
        """The players of a game that has yet to start."""
        self._seats = seats
        if self.party:
            self.party.sit(seats)

    def _post(self, job: Callable[[], object]) -> None:
        self._jobs.append(job)
        # The server's thread may say a last word after the window has gone.
        with suppress(RuntimeError):
            self._posted.emit()

    def _wake(self) -> None:
        if self._jobs and not self._next_job.isActive():
            self._next_job.start()

    def _run_job(self) -> None:
        job = self._jobs.popleft()
        self._wake()
        job()
