"""Rebuilds typed values from a save's JSON, where a field may hold any descendant of its type."""

from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import Any

from msgspec import Struct

from tablewright.engine.schema import (
    Choice,
    Either,
    Family,
    Field,
    Flag,
    Fraction,
    Group,
    Many,
    Nothing,
    Row,
    Shape,
    Table,
    Text,
    Whole,
    fields_of,
    lineage,
    tag_of,
)

_SIMPLE: dict[type[Shape], type] = {Whole: int, Text: str, Flag: bool, Nothing: type(None)}


def decode(data: Any, shape: Shape, package: str) -> Any:
    """Raises ValueError. Tags name classes of the engine or of `package`, as games reuse them."""
    if type(data) is _SIMPLE.get(type(shape)) or type(shape) is Shape:
        return data
    match shape:
        case Many() if isinstance(data, list):
            return shape.container([decode(item, shape.item, package) for item in data])
        case Group() if isinstance(data, dict | list):
            return _struct(data, shape.cls, package)
        case Family() if isinstance(data, dict):
            fields = dict(data)
            tag = str(fields.pop(shape.base.__struct_config__.tag_field, ""))
            if (cls := tagged(shape.base, package).get(tag)) is None:
                raise ValueError(f"unknown step or effect '{tag[:60]}'")
            return _struct(fields, cls, package)
        case Table() if isinstance(data, dict):
            return {
                _key(key, shape.key, package): decode(value, shape.value, package)
                for key, value in data.items()
            }
        case Choice():
            for value in shape.values:
                plain = value.value if isinstance(value, Enum) else value
                if plain == data and type(plain) is type(data):
                    return value
        case Row() if isinstance(data, list) and len(data) == len(shape.items):
            return tuple(decode(*pair, package) for pair in zip(data, shape.items, strict=True))
        case Fraction() if isinstance(data, int | float):
            return data
        case Whole() if isinstance(data, bool):
            return data
        case Either():
            errors = []
            for option in shape.options:
                try:
                    return decode(data, option, package)
                except ValueError as error:
                    errors.append(error)
            raise max(errors, key=lambda error: not str(error).startswith("unexpected"))
    raise ValueError(f"unexpected value {repr(data)[:60]}")


def decode_fields(data: dict[str, Any], fields: Iterable[Field], package: str) -> dict[str, Any]:
    """Arguments for a struct. A field that is not stored is left to its default."""
    values, unread = {}, dict(data)
    for field in fields:
        if field.stored in unread:
            try:
                values[field.name] = decode(unread.pop(field.stored), field.shape, package)
            except ValueError as error:
                raise ValueError(f"{field.stored}: {error}") from None
        elif field.required:
            raise ValueError(f"'{field.stored}' is missing")
    if unread:
        raise ValueError(f"unknown field '{next(iter(unread))[:60]}'")
    return values


@cache
def tagged(base: type[Struct], package: str) -> dict[str, type[Struct]]:
    """The classes that a field of this type may hold, by tag."""
    classes: dict[str, type[Struct]] = {}
    for cls in lineage(base):
        ours = f"{cls.__module__}.".startswith((f"{package}.", "tablewright.engine."))
        if ours and (other := classes.setdefault(tag_of(cls), cls)) is not cls:
            raise TypeError(f"{cls} and {other} would both be saved as '{tag_of(cls)}'")
    return classes


def _struct(data: dict[str, Any] | list[Any], cls: type[Struct], package: str) -> Struct:
    fields = fields_of(cls).values()
    if isinstance(data, list):
        if not cls.__struct_config__.array_like:
            raise ValueError("unexpected list")
        data = {field.stored: item for field, item in zip(fields, data, strict=False)}
    return cls(**decode_fields(data, fields, package))


def _key(key: str, shape: Shape, package: str) -> Any:
    try:
        return decode(key, shape, package)
    except ValueError:
        # JSON writes every key as text.
        if not key.removeprefix("-").isdecimal():
            raise
        return decode(int(key), shape, package)
