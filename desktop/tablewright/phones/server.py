"""The sockets, in a thread of their own, so that no phone can hold up the table."""

import asyncio
import logging
import socket
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from enum import IntEnum
from functools import partial
from secrets import compare_digest
from threading import Thread
from typing import Any, Protocol, TypeVar

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from tablewright.engine.errors import TablewrightError
from tablewright.phones import limits, page
from tablewright.phones.messages import (
    Hello,
    LogLine,
    Message,
    Pictures,
    Ping,
    Pong,
    Refused,
    Screen,
    Show,
    Tap,
)

T = TypeVar("T")
# Makes a PNG of what was painted, on any thread.
Encode = Callable[[], bytes]

_FLUSH_SECONDS = 0.01
_read_hello = msgspec.json.Decoder(Hello).decode
_read_request = msgspec.json.Decoder(Ping | Pictures | Tap).decode
_LOG = logging.getLogger(__name__)
# A stranger's bad request is refused, and is no news to the players.
_LOG.addHandler(logging.NullHandler())


class Farewell(IntEnum):
    """Why a socket was closed. The page knows these numbers."""

    MALFORMED = 1007
    TOO_FAST = 1008
    UNKNOWN_KEY = 4001
    REPLACED = 4002
    SWITCHED_OFF = 4003


class Post(Protocol):
    def __call__(self, job: Callable[[], object], slow: bool = False) -> None:
        """From any thread, have a job run on the host's. A `slow` one may wait for a lull."""


class Table(Protocol):
    """What the server calls, always on the host's thread."""

    def connected(self, key: str, count: int) -> None: ...

    def tapped(self, key: str, tap: Tap) -> Refused | None: ...

    def paint(self, key: str, picture: str) -> Encode | None: ...


class _Phone:
    """One open socket. It holds only the latest screen, so a slow phone skips those between."""

    def __init__(self, connection: ServerConnection) -> None:
        self.connection = connection
        self.latest: tuple[Screen, tuple[LogLine, ...]] | None = None
        self.news = asyncio.Event()
        self.wanted: asyncio.Queue[str] = asyncio.Queue(limits.PICTURES_WAITING)
        self.farewell: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    def dismiss(self, why: int) -> None:
        if not self.farewell.done():
            self.farewell.set_result(why)

    async def send(self, message: Message) -> None:
        await self.connection.send(msgspec.json.encode(message), text=True)


class Server:
    """Its public methods are for the host's thread, and none waits for a phone."""

    def __init__(self, address: str, port: int, table: Table, post: Post) -> None:
        try:
            family = socket.AF_INET6 if ":" in address else socket.AF_INET
            listener = socket.create_server((address, port), family=family)
        except OSError as error:
            cause = (error.strerror or str(error)).partition(" (while")[0]
            where = f"{address}, port {port}" if port else address
            raise TablewrightError(f"Phones cannot be served at {where}: {cause}.") from error
        self.port: int = listener.getsockname()[1]
        self._address, self._table, self._post = address, table, post
        self._phones: dict[str, list[_Phone]] = {}
        self._unsent: dict[str, tuple[Screen, tuple[LogLine, ...]]] = {}
        self._loop = asyncio.new_event_loop()
        self._stopping, self._painting = asyncio.Event(), asyncio.Lock()
        self._thread = Thread(target=self._run, args=(listener,), name="phones", daemon=True)
        self._thread.start()

    def admit(self, key: str) -> None:
        self._loop.call_soon_threadsafe(self._phones.setdefault, key, [])

    def revoke(self, key: str) -> None:
        self._loop.call_soon_threadsafe(self._dismiss, key, Farewell.UNKNOWN_KEY)

    def show(self, key: str, screen: Screen, log: tuple[LogLine, ...]) -> None:
        """It is sent at the next `flush`."""
        self._unsent[key] = screen, log

    def flush(self) -> None:
        """Steps aside for a moment, since the server's thread crawls while the table paints."""
        unsent, self._unsent = self._unsent, {}

        async def hand_over() -> None:
            for key, latest in unsent.items():
                for phone in self._phones.get(key, ()):
                    phone.latest = latest
                    phone.news.set()
            # Each phone that is ready to send does so now.
            await asyncio.sleep(0)

        if unsent:
            wait([asyncio.run_coroutine_threadsafe(hand_over(), self._loop)], _FLUSH_SECONDS)

    def close(self) -> None:
        """Waits a moment only, for the port to be free and the phones to be told."""
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(0.3)

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        async with serve(
            self._greet,
            sock=listener,
            process_request=lambda _, request: page.answer(request, self._address),
            create_connection=_counted_connections(),
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.SECONDS_TO_GREET,
            close_timeout=1,
            compression=None,
            server_header=None,
            logger=_LOG,
        ) as server:
            await self._stopping.wait()
            server.close(code=Farewell.SWITCHED_OFF)

    def _dismiss(self, key: str, why: Farewell) -> None:
        for phone in self._phones.pop(key, ()):
            phone.dismiss(why)

    async def _greet(self, connection: ServerConnection) -> None:
        try:
            async with asyncio.timeout(limits.SECONDS_TO_GREET):
                offered = _read_hello(await connection.recv()).key.encode()
        except ConnectionClosed:
            return None
        except (TimeoutError, ValueError, RecursionError):
            return await connection.close(Farewell.MALFORMED)
        key = next((key for key in self._phones if compare_digest(key.encode(), offered)), None)
        await connection.close(await self._seat(key, connection) if key else Farewell.UNKNOWN_KEY)
        return None

    async def _seat(self, key: str, connection: ServerConnection) -> int:
        """Serve a phone until there is a reason to stop, and return that."""
        phones, phone = self._phones[key], _Phone(connection)
        phones.append(phone)
        if len(phones) > limits.CONNECTIONS_PER_KEY:
            phones.pop(0).dismiss(Farewell.REPLACED)
        self._post(partial(self._table.connected, key, len(phones)))
        jobs = (self._listen(key, phone), self._send_screens(phone), self._send_art(key, phone))
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            endings: list[asyncio.Future[Any]] = [phone.farewell, *tasks]
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            if phone in phones:
                phones.remove(phone)
            self._post(partial(self._table.connected, key, len(phones)))
        for task in tasks:
            with suppress(asyncio.CancelledError, ConnectionClosed):
                await task
        return phone.farewell.result() if phone.farewell.done() else 1000

    async def _listen(self, key: str, phone: _Phone) -> None:
        allowance = limits.Allowance()
        async for text in phone.connection:
            if not allowance.spend():
                return phone.dismiss(Farewell.TOO_FAST)
            try:
                request = _read_request(text)
            except (ValueError, RecursionError):
                return phone.dismiss(Farewell.MALFORMED)
            if isinstance(request, Ping):
                await phone.send(Pong())
            elif isinstance(request, Pictures):
                if phone.wanted.qsize() + len(request.ids) > limits.PICTURES_WAITING:
                    return phone.dismiss(Farewell.TOO_FAST)
                for picture in request.ids:
                    phone.wanted.put_nowait(picture)
            elif refused := await self._ask(partial(self._table.tapped, key, request)):
                await phone.send(refused)
        return None

    async def _send_screens(self, phone: _Phone) -> None:
        sent: tuple[LogLine, ...] = ()
        while await phone.news.wait() and phone.latest:
            phone.news.clear()
            screen, log = phone.latest
            keep = len(sent) if log[: len(sent)] == sent else 0
            await phone.send(Show(screen, keep, log[keep:]))
            sent = log

    async def _send_art(self, key: str, phone: _Phone) -> None:
        while True:
            picture = await phone.wanted.get()
            # One at a time for all phones, so that the table draws its own frames in between.
            async with self._painting:
                encode = await self._ask(partial(self._table.paint, key, picture), slow=True)
                png = await asyncio.to_thread(encode) if encode else None
            if png:
                await phone.connection.send(picture.encode() + png)

    async def _ask(self, job: Callable[[], T | None], slow: bool = False) -> T | None:
        """The job's result from the host's thread, where any error in it is raised too."""
        answer: Future[T | None] = Future()

        def run() -> None:
            if answer.set_running_or_notify_cancel():
                result = None
                try:
                    result = job()
                finally:
                    answer.set_result(result)

        self._post(run, slow)
        return await asyncio.wrap_future(answer)


def _counted_connections() -> type[ServerConnection]:
    """A kind of connection that is dropped as it arrives, if it is one too many."""
    open_from: Counter[str] = Counter()

    class Counted(ServerConnection):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            self._peer = (self.remote_address or ("",))[0]
            open_from[self._peer] += 1
            crowded = open_from[self._peer] > limits.CONNECTIONS_PER_ADDRESS
            if crowded or open_from.total() > limits.CONNECTIONS:
                self.transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            super().connection_lost(exc)
            open_from[self._peer] -= 1

    return Counted
