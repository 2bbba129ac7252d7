"""Child processes that never outlive the program, and a pool of them for playing many games."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing import active_children, get_context, parent_process
from threading import Thread
from typing import Any

from tablewright.engine.errors import TablewrightError

Mapper = Callable[[Callable[[Any], Any], Sequence[Any]], Iterator[Any]]
# The most that Windows can wait on.
_MOST_JOBS = 61


def follow_parent() -> None:
    """Make this child process end when its parent does, however that happens."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    # Ctrl+C reaches the whole process group, and is for the parent to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


def cores() -> int:
    """How many cores this program may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


@contextmanager
def shared_out(jobs: int) -> Iterator[Mapper]:
    """A `map` that runs in that many processes, and gives its results in order."""
    if jobs <= 1:
        yield map
        return
    others = set(active_children())
    pool = ProcessPoolExecutor(min(jobs, _MOST_JOBS), get_context("spawn"), follow_parent)
    try:
        yield pool.map
    except BrokenProcessPool:
        raise TablewrightError("A process that was playing games was stopped.") from None
    except BaseException:
        # Or Ctrl+C would wait for the games in progress, which can take minutes.
        for child in set(active_children()) - others:
            child.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
