"""Lets bots think in a process of their own, so that the table never waits for one."""

import pickle
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing import get_context
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from msgspec import Struct

from tablewright.bots.levels import check_level, choose, question
from tablewright.bots.processes import follow_parent
from tablewright.bots.review.course import Course
from tablewright.bots.review.findings import Hint, Progress
from tablewright.engine.components import Components
from tablewright.engine.errors import TablewrightError
from tablewright.engine.game import Game
from tablewright.engine.match import Match
from tablewright.engine.moves import Move
from tablewright.engine.title import Title
from tablewright.games import TITLES

Chooser = Callable[[Title, str, Game, int], Move]
# What the process does with a position. It may report any number of times.
_Task = Callable[[Title, Game], Iterator[object]]


class Answer(Struct, frozen=True):
    """A legal move. `fault` is "", or a sentence on why the move is only a fallback."""

    move: Move
    fault: str = ""
    hint: Hint | None = None


class _Request(Struct, frozen=True):
    tag: int
    title: Title
    position: Game
    seed: int
    deadline: float


class _Reply(Struct, frozen=True):
    tag: int
    found: object = None
    trouble: str = ""
    last: bool = True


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
        self._start(match.title, position, seed, partial(_move, self._chooser, level, seed))

    def ask_hint(self, match: Match) -> None:
        """As `ask`, but the answer has a `hint`."""
        position, seed = question(match)
        self._start(match.title, position, seed, partial(_hint, seed))

    def ask_review(self, title: Title, course: Course) -> None:
        """Start on a game's mistakes, with no limit of time. Follow it with `poll_review`."""
        task = partial(_review, course.first, course.moves, course.finished)
        self._start(title, course.start, 0, task)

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
        hint = reply.found if isinstance(reply.found, Hint) else None
        move = hint.move if hint else reply.found
        if isinstance(move, Move) and move in request.position.offered:
            return Answer(move, hint=hint)
        self._stop()
        # The strategy is not trusted with the fallback, since it has just failed.
        fallback = choose(request.title, "random", request.position, request.seed)
        trouble = reply.trouble or "chose an illegal move"
        return Answer(fallback, f"The bot {trouble}, so a random move was chosen for it.")

    def poll_review(self) -> Progress | None:
        """The latest progress, if it is new. Raises TablewrightError if the review failed."""
        if not (self._request and (reply := self._reply_to(self._request))):
            return None
        if reply.last:
            self._request = None
        if isinstance(reply.found, Progress):
            return reply.found
        self._stop()
        raise TablewrightError(f"The review {reply.trouble}.")

    def cancel(self) -> None:
        """Stop thinking at once. The request gets no answer."""
        if self._request and not ((reply := self._reply_to(self._request)) and reply.last):
            self._stop()
        self._request = None

    def close(self) -> None:
        """End the process. A later `ask` starts another."""
        self._request = None
        self._stop()

    def _start(self, title: Title, position: Game, seed: int, task: _Task) -> None:
        self.cancel()
        self._tag += 1
        self._request = _Request(self._tag, title, position, seed, time.monotonic() + self.patience)
        if self._child and not self._child.process.is_alive():
            self._stop()
        try:
            message = pickle.dumps((title.id, position, task))
            self._child = self._child or _Child(self._replies)
            self._child.requests.put((self._tag, message))
        except (OSError, pickle.PicklingError) as error:
            self._replies.put(_Reply(self._tag, trouble=f"could not be started ({error})"))

    def _reply_to(self, request: _Request) -> _Reply | None:
        """The latest that has come."""
        latest = None
        with suppress(Empty):
            while True:
                if (reply := self._replies.get_nowait()).tag == request.tag:
                    latest = reply
        return latest

    def _stop(self) -> None:
        if self._child is not None:
            self._child.kill()
            self._child = None


class _Child:
    """The process, and a thread that does all the waiting on its pipe."""

    def __init__(self, replies: SimpleQueue[_Reply]) -> None:
        context = get_context("spawn")
        near, far = context.Pipe()
        self.requests: SimpleQueue[tuple[int, bytes] | None] = SimpleQueue()
        self.process = context.Process(target=_serve, args=(far,), daemon=True)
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
                    while not (reply := _Reply(tag, *pipe.recv())).last:
                        replies.put(reply)
                    replies.put(reply)
                except (OSError, EOFError):
                    replies.put(_Reply(tag, trouble="stopped unexpectedly"))


def _serve(pipe: Any) -> None:
    """The child's whole life. It prints nothing, since a windowed program has no console."""
    follow_parent()
    known: Components | None = None
    with suppress(OSError, EOFError):
        while True:
            message = pipe.recv_bytes()
            try:
                game, position, task = pickle.loads(message)
                # Each request brings a copy, and strategies keep caches for one and the same box.
                if position.components == known:
                    position.components = known
                known = position.components
                for found in task(TITLES[game], position):
                    pipe.send((found, "", not isinstance(found, Progress) or found.share == 1))
            except Exception as error:
                pipe.send((None, f"failed ({type(error).__name__}: {error})", True))


def _move(
    chooser: Chooser, level: str, seed: int, title: Title, position: Game
) -> Iterator[Move | None]:
    move = chooser(title, level, position, seed)
    yield move if isinstance(move, Move) else None


# These two import NumPy, which only the bots' process should wait for.


def _hint(seed: int, title: Title, position: Game) -> Iterator[Hint]:
    from tablewright.bots.review.hints import hint_for

    yield hint_for(title, position, seed)


def _review(
    first: int, moves: Sequence[Move], finished: bool, title: Title, start: Game
) -> Iterator[Progress]:
    from tablewright.bots.review.mistakes import find_mistakes

    return find_mistakes(title, Course(start, first, moves, finished))
