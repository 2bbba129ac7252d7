"""Fast, independent copies of game state, worked out once per class from its annotations.

As `dataclasses` does for `__init__`, this writes each class a function of straight-line code,
because a loop over the fields costs more than the copying itself.
"""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, Union, get_args, get_origin

from msgspec import Struct, structs

Copier = Callable[[Any], Any]


@cache
def struct_copier(cls: type[Struct], shared: tuple[str, ...] = ()) -> Copier:
    """Lists, dicts and unfrozen structs are copied; all else, and `shared` fields, is not."""
    names: dict[str, Any] = {}
    lines = [
        f"    twin.{field.name} = {copied}"
        for field in structs.fields(cls)
        if field.name not in shared and (copied := _copied(f"old.{field.name}", field.type, names))
    ]
    if not lines:
        return cls.__copy__  # type: ignore[attr-defined,no-any-return]
    source = "\n".join(["def copy(old):", "    twin = old.__copy__()", *lines, "    return twin"])
    exec(compile(source, f"<copy of {cls.__name__}>", "exec"), names)
    copier: Copier = names["copy"]
    return copier


def _copied(held: str, annotation: Any, names: dict[str, Any]) -> str:
    """An expression for a copy of `held`, or "" if it may be shared. `names` is its namespace."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is list:
        item = _copied("item", arguments[0], names)
        return f"[{item} for item in {held}]" if item else f"{held}.copy()"
    if origin is dict:
        item = _copied("item", arguments[1], names)
        return f"{{key: {item} for key, item in {held}.items()}}" if item else f"{held}.copy()"
    if origin in (Union, UnionType):
        expression = held
        for member in arguments:
            if copied := _copied(held, member, names):
                kind = _named(get_origin(member) or member, names)
                expression = f"({copied} if isinstance({held}, {kind}) else {expression})"
        return "" if expression == held else expression
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        frozen = annotation.__struct_config__.frozen
        return "" if frozen else f"{_named(struct_copier(annotation), names)}({held})"
    return ""


def _named(thing: object, names: dict[str, Any]) -> str:
    name = f"_{len(names)}"
    names[name] = thing
    return name
