"""The phones of one window. They outlast a game, so a rematch needs no new codes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from tablewright.engine.errors import TablewrightError
from tablewright.engine.seats import Seat
from tablewright.host.host import Host
from tablewright.host.position import Position
from tablewright.host.updates import Update
from tablewright.phones.client import Artist, Client
from tablewright.phones.messages import Refused, Tap
from tablewright.phones.server import Encode, Post, Server

# Tried first, so that a rule in a firewall holds from one evening to the next.
USUAL_PORT = 8642


class Party:
    """Use it from the host's thread. `artist` makes one for a game, or for none."""

    def __init__(
        self,
        address: str,
        port: int | None,
        artist: Callable[[Position | None], Artist],
        post: Post,
    ) -> None:
        self.host: Host | None = None
        self.seats: tuple[Seat, ...] = ()
        # Called when a link is made, opened, left or revoked.
        self.changed: Callable[[], None] = lambda: None
        self._artist, self._post = artist, post
        self._clients: dict[str, Client] = {}
        self._server = self._listen(address, port)

    @property
    def clients(self) -> dict[int, Client]:
        """By seat: one for each human."""
        seated = {c.seat: c for c in self._clients.values() if c.seat is not None}
        return dict(sorted(seated.items()))

    @property
    def port(self) -> int:
        return self._server.port

    def link(self, seat: int, address: str) -> str:
        """The key follows a `#`, so that no request, history of requests or referrer holds it."""
        name = f"[{address}]" if ":" in address else address
        return f"http://{name}:{self.port}/#{self.clients[seat].key}"

    def attach(self, host: Host | None) -> None:
        """Follow that game, or wait for one."""
        if self.host and self._follow in self.host.listeners:
            self.host.listeners.remove(self._follow)
        self.host = host
        for client in self._clients.values():
            client.start_over(self._new_artist())
        if host:
            # First, so that phones neither wait for the table's painting nor break into its frames.
            host.listeners.insert(0, self._follow)
        self.sit(host.position.seats if host else self.seats)

    def sit(self, seats: Sequence[Seat], renamed: bool = False) -> None:
        """A new table. A link goes to the human of its name, and never to someone else.

        If the same people may have been `renamed`, a link that has seen no game keeps its seat.
        """
        free = [index for index, seat in enumerate(seats) if seat.controller == "human"]
        clients = sorted(self._clients.values(), key=lambda c: (c.seat is None, c.seat))
        before = {client: client.seat for client in clients}
        for client in clients:
            client.seat = next((seat for seat in free if seats[seat].name == client.name), None)
            if client.seat is not None:
                free.remove(client.seat)
        for client in [client for client in clients if client.seat is None]:
            if renamed and not client.has_played and before[client] in free:
                client.seat = before[client]
            elif not client.joined:
                self._drop(client)
        self._reseat(seats)

    def take_back(self, seat: int) -> None:
        """Revoke the seat's link and make a new one. Until that is opened it plays at the table."""
        self._drop(self.clients[seat])
        self._reseat(self.seats)

    def close(self) -> None:
        self._clients.clear()
        self._server.close()
        if host := self.host:
            with suppress(ValueError):
                host.listeners.remove(self._follow)
            self.host = None
            host.use_phones(())

    # What the server calls

    def connected(self, key: str, count: int) -> None:
        if client := self._clients.get(key):
            client.joined, client.connections = True, count
            self._settle()

    def tapped(self, key: str, tap: Tap) -> Refused | None:
        client = self._clients.get(key)
        return client.tap(self.host, tap) if client else None

    def paint(self, key: str, picture: str) -> Encode | None:
        client = self._clients.get(key)
        return client.artist.paint(picture) if client else None

    def _listen(self, address: str, port: int | None) -> Server:
        if port is None:
            # Another window may have the usual port.
            with suppress(TablewrightError):
                return Server(address, USUAL_PORT, self, self._post)
        return Server(address, port or 0, self, self._post)

    def _reseat(self, seats: Sequence[Seat]) -> None:
        """The same table with other names or players. A seat that goes to a bot loses its link."""
        self.seats, clients = tuple(seats), self.clients
        humans = [index for index, seat in enumerate(seats) if seat.controller == "human"]
        for seat in clients.keys() - humans:
            self._drop(clients[seat])
        for seat in humans:
            client = clients.get(seat) or Client("", self._new_artist())
            client.seat, client.name = seat, seats[seat].name
            self._clients[client.key] = client
            self._server.admit(client.key)
        self._settle()

    def _new_artist(self) -> Artist:
        return self._artist(self.host.position if self.host else None)

    def _drop(self, client: Client) -> None:
        del self._clients[client.key]
        self._server.revoke(client.key)

    def _settle(self) -> None:
        if self.host:
            self.host.use_phones(seat for seat, client in self.clients.items() if client.joined)
        self._refresh()
        self.changed()

    def _follow(self, update: Update) -> None:
        assert self.host
        for client in self._clients.values():
            client.follow(self.host, update)
        if update.after.seats != self.seats:
            self._reseat(update.after.seats)
        self._refresh()

    def _refresh(self) -> None:
        for client in self._clients.values():
            if client.connections:
                try:
                    screen, log = client.screen(self.host, self.seats), client.log(self.host)
                except Exception as error:
                    # Reported later, so that the table still hears of the update.
                    self._post(partial(_raise, error))
                else:
                    self._server.show(client.key, screen, log)
        self._server.flush()


def _raise(error: Exception) -> None:
    raise error
