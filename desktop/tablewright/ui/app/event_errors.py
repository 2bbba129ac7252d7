"""Sends an error in an event handler to `sys.excepthook`, before PySide sees it.

When Python code has called into Qt, PySide 6.9 tries to carry such an error back to that code.
On Python 3.11 that can crash the process, and on 3.12 deadlock it, with no word to the player.
"""

import re
import sys
from collections.abc import Callable
from functools import cache, wraps
from types import FunctionType
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QGraphicsItem

_HANDLER = re.compile(r"event|eventFilter|\w+Event|paint|drawBackground|drawForeground")
_RETURNS_WHETHER_HANDLED = ("event", "eventFilter", "viewportEvent", "sceneEvent")


@cache
def guard_event_handlers() -> None:
    """In each of our widgets and items, whether its module is loaded yet or not."""
    for base in (QObject, QGraphicsItem):
        _guard(base)
        base.__init_subclass__ = classmethod(_guard)  # type: ignore[method-assign, assignment]


def _guard(kind: type) -> None:
    if kind.__module__.startswith("tablewright."):
        for name, method in list(vars(kind).items()):
            if isinstance(method, FunctionType) and _HANDLER.fullmatch(name):
                setattr(kind, name, _guarded(method, name in _RETURNS_WHETHER_HANDLED))
    subclasses: list[type] = kind.__subclasses__()
    for subclass in subclasses:
        _guard(subclass)


def _guarded(handler: Callable[..., Any], answers: bool) -> Callable[..., Any]:
    @wraps(handler)
    def guarded(*arguments: Any) -> Any:
        try:
            return handler(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return False if answers else None

    return guarded
