"""Stands in for a phone's browser, in the self-test. It needs neither `ssl` nor a thread."""

import json
import select
import socket
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.typing import Origin
from websockets.uri import parse_uri

from tablewright.phones.messages import PICTURE_ID_LENGTH
from tablewright.phones.page import SOCKET_PATH

_PATIENCE_SECONDS = 60


class Visitor:
    """`idle` is called while it waits, to let the table do its work."""

    def __init__(self, link: str, idle: Callable[[], object], origin: str | None = None) -> None:
        parts = urlsplit(link)
        self.key, self._idle = parts.fragment, idle
        self.messages: deque[dict[str, Any]] = deque()
        self.pictures: dict[str, bytes] = {}
        self.protocol = ClientProtocol(
            parse_uri(f"ws://{parts.netloc}{SOCKET_PATH}"),
            origin=Origin(origin or f"http://{parts.netloc}"),
            max_size=None,
        )
        self.socket = socket.create_connection((parts.hostname, parts.port), _PATIENCE_SECONDS)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.protocol.send_request(self.protocol.connect())
        self._flush()
        self.wait(
            lambda: self.protocol.state is not State.CONNECTING or self.protocol.handshake_exc
        )

    def send(self, kind: str, **fields: object) -> None:
        self.send_text(json.dumps({"is": kind, **fields}))

    def send_text(self, text: str) -> None:
        self.protocol.send_text(text.encode())
        self._flush()

    def receive(self) -> dict[str, Any]:
        self.wait(lambda: self.messages)
        return self.messages.popleft()

    def wait(self, done: Callable[[], object]) -> None:
        """Raises TimeoutError."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError("the table did not answer a phone")
            self._idle()
            self.read(0.001)

    def read(self, seconds: float = 0) -> None:
        """Take in what has arrived, or what arrives within that time."""
        if (
            self.protocol.state is State.CLOSED
            or not select.select([self.socket], [], [], seconds)[0]
        ):
            return
        data = b""
        with suppress(ConnectionError):
            data = self.socket.recv(1 << 20)
        if data:
            self.protocol.receive_data(data)
        else:
            self.protocol.receive_eof()
        for event in self.protocol.events_received():
            if isinstance(event, Frame):
                self.take(event)
        self._flush()

    def take(self, frame: Frame) -> None:
        data = bytes(frame.data)
        if frame.opcode is Opcode.TEXT:
            self.messages.append(json.loads(data))
        elif frame.opcode is Opcode.BINARY:
            self.pictures[data[:PICTURE_ID_LENGTH].decode()] = data[PICTURE_ID_LENGTH:]

    def _flush(self) -> None:
        with suppress(ConnectionError):
            self.socket.sendall(b"".join(self.protocol.data_to_send()))
