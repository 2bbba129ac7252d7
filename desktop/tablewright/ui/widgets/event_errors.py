"""Sends an error in an event handler to `sys.excepthook`, before PySide sees it.

When Python code has called into Qt, PySide 6.9 tries to carry such an error back to that code.
On Python 3.11 that can crash the process, and on 3.12 deadlock it, with no word to the player.
"""

import sys
from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any, TypeVar

T = TypeVar("T")
_OTHER_HANDLERS = ("event", "eventFilter", "paint", "drawBackground", "drawForeground")
_RETURNS_WHETHER_HANDLED = ("event", "eventFilter", "viewportEvent", "sceneEvent")


def reports_errors(cls: type[T]) -> type[T]:
    """Decorates every class that overrides one of Qt's event handlers. A test checks that."""
    for name, handler in own_handlers(cls).items():
        setattr(cls, name, _guarded(handler, name in _RETURNS_WHETHER_HANDLED))
    return cls


def own_handlers(cls: type) -> dict[str, FunctionType]:
    return {
        name: method
        for name, method in vars(cls).items()
        if isinstance(method, FunctionType) and (name.endswith("Event") or name in _OTHER_HANDLERS)
    }


def _guarded(handler: Callable[..., Any], answers: bool) -> Callable[..., Any]:
    @wraps(handler)
    def guarded(*arguments: Any) -> Any:
        try:
            return handler(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return False if answers else None

    return guarded
