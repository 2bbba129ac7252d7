"""Fast, independent copies of game state, worked out once per class from its annotations."""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, Union, get_args, get_origin

from msgspec import Struct, structs

Copier = Callable[[Any], Any]


@cache
def struct_copier(cls: type[Struct], shared: tuple[str, ...] = ()) -> Copier:
    """Lists, dicts and unfrozen structs are copied; all else, and `shared` fields, is not."""
    parts = [
        (field.name, copier)
        for field in structs.fields(cls)
        if field.name not in shared and (copier := _copier(field.type))
    ]

    def copy(original: Any) -> Any:
        twin = original.__copy__()
        for name, copy_part in parts:
            setattr(twin, name, copy_part(getattr(original, name)))
        return twin

    return copy if parts else cls.__copy__  # type: ignore[attr-defined]


def _copier(annotation: Any) -> Copier | None:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is list:
        item = _copier(arguments[0])
        return (lambda items: list(map(item, items))) if item else list.copy
    if origin is dict:
        value = _copier(arguments[1])
        return (lambda table: {k: value(v) for k, v in table.items()}) if value else dict.copy
    if origin in (Union, UnionType):
        some = next(filter(None, map(_copier, arguments)), None)
        return (lambda held: None if held is None else some(held)) if some else None
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        return None if annotation.__struct_config__.frozen else struct_copier(annotation)
    return None
