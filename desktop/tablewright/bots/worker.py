"""Lets bots think in a process of their own, so that the table never waits for one."""

import pickle
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from msgspec import Struct

from tablewright.bots.levels import check_level, choose, question
from tablewright.bots.processes import follow_parent
from tablewright.engine.components import Components
from tablewright.engine.game import Game
from tablewright.engine.match import Match
from tablewright.engine.moves import Move
from tablewright.engine.title import Title
from tablewright.games import TITLES

Chooser = Callable[[Title, str, Game, int], Move]


class Answer(Struct, frozen=True):
    """A legal move. `fault` is "", or a sentence on why the move is only a fallback."""

    move: Move
    fault: str = ""


class _Request(Struct, frozen=True):
    tag: int
    title: Title
    position: Game
    seed: int
    deadline: float


class _Reply(Struct, frozen=True):
    tag: int
    move: Move | None = None
    trouble: str = ""


class BotWorker:
    """Call `ask`, then `poll` from a timer until it gives an answer. Neither waits for the bot.

    A bot that is silent for `patience` seconds counts as hung. `chooser` is the function that the
    process runs, and must be importable by name.
    """

    def __init__(self, patience: float = 20.0, chooser: Chooser = choose) -> None:
        self.patience = patience
        self._chooser = chooser
        self._replies: SimpleQueue[_Reply] = SimpleQueue()
        self._child: _Child | None = None
        self._request: _Request | None = None
        self._tag = 0

    @property
    def thinking(self) -> bool:
        """Whether an answer is still to be collected."""
        return self._request is not None

    @property
    def pid(self) -> int | None:
        """The id of the bots' process, while there is one."""
        return self._child.process.pid if self._child else None

    def ask(self, match: Match, level: str) -> None:
        """Start on the move that `bot_move` would give, and drop any earlier request."""
        check_level(level)
        position, seed = question(match)
        self.cancel()
        self._tag += 1
        deadline = time.monotonic() + self.patience
        self._request = _Request(self._tag, match.title, position, seed, deadline)
        if self._child and not self._child.process.is_alive():
            self._stop()
        try:
            message = pickle.dumps((match.title.id, level, position, seed))
            self._child = self._child or _Child(self._chooser, self._replies)
            self._child.requests.put((self._tag, message))
        except (OSError, pickle.PicklingError) as error:
            self._replies.put(_Reply(self._tag, trouble=f"could not be started ({error})"))

    def poll(self) -> Answer | None:
        """The answer to the latest request, once; None until then."""
        if (request := self._request) is None:
            return None
        reply = self._reply_to(request)
        if reply is None:
            if time.monotonic() < request.deadline:
                return None
            reply = _Reply(request.tag, trouble="took too long")
        self._request = None
        if reply.move is not None and reply.move in request.position.offered:
            return Answer(reply.move)
        self._stop()
        # The strategy is not trusted with the fallback, since it has just failed.
        fallback = choose(request.title, "random", request.position, request.seed)
        trouble = reply.trouble or "chose an illegal move"
        return Answer(fallback, f"The bot {trouble}, so a random move was chosen for it.")

    def cancel(self) -> None:
        """Stop thinking at once. The request gets no answer."""
        if self._request is not None and self._reply_to(self._request) is None:
            self._stop()
        self._request = None

    def close(self) -> None:
        """End the process. A later `ask` starts another."""
        self._request = None
        self._stop()

    def _reply_to(self, request: _Request) -> _Reply | None:
        with suppress(Empty):
            while (reply := self._replies.get_nowait()).tag != request.tag:
                pass
            return reply
        return None

    def _stop(self) -> None:
        if self._child is not None:
            self._child.kill()
            self._child = None


class _Child:
    """The process, and a thread that does all the waiting on its pipe."""

    def __init__(self, chooser: Chooser, replies: SimpleQueue[_Reply]) -> None:
        context = get_context("spawn")
        near, far = context.Pipe()
        self.requests: SimpleQueue[tuple[int, bytes] | None] = SimpleQueue()
        self.process = context.Process(target=_serve, args=(far, chooser), daemon=True)
        with far:
            self.process.start()
        Thread(target=self._relay, args=(near, replies), daemon=True).start()

    def kill(self) -> None:
        self.requests.put(None)
        self.process.kill()
        self.process.join(0.2)

    def _relay(self, pipe: Any, replies: SimpleQueue[_Reply]) -> None:
        with pipe:
            for tag, message in iter(self.requests.get, None):
                try:
                    pipe.send_bytes(message)
                    replies.put(_Reply(tag, *pipe.recv()))
                except (OSError, EOFError):
                    replies.put(_Reply(tag, trouble="stopped unexpectedly"))


def _serve(pipe: Any, chooser: Chooser) -> None:
    """The child's whole life. It prints nothing, since a windowed program has no console."""
    follow_parent()
    known: Components | None = None
    with suppress(OSError, EOFError):
        while True:
            message = pipe.recv_bytes()
            reply: tuple[Move | None, str]
            try:
                game, level, position, seed = pickle.loads(message)
                # Each request brings a copy, and strategies keep caches for one and the same box.
                if position.components == known:
                    position.components = known
                known = position.components
                move = chooser(TITLES[game], level, position, seed)
                reply = (move if isinstance(move, Move) else None, "")
            except Exception as error:
                reply = (None, f"failed ({type(error).__name__}: {error})")
            pipe.send(reply)
