"""Typed values as plain data, in the terse form of card files."""

from collections.abc import Callable
from enum import Enum
from typing import Any

import yaml
from msgspec import Struct

from tablewright.engine.components import PICTURES
from tablewright.engine.schema import fields_of, tag_of

Locator = Callable[[str], str]


def written(value: Any, locate: Locator = str) -> Any:
    """A value as plain data in the terse form of card files. `locate` names each image."""
    if isinstance(value, Struct):
        fields = fields_of(type(value))
        given = {
            key: written_field(value, key, locate)
            for key, field in fields.items()
            if field.required or getattr(value, field.name) != field.default
        }
        if not (word := tag_of(type(value))):
            return given
        if list(given) == list(fields)[:1] and given:
            (first,) = given.values()
            if not (isinstance(first, dict) and (not first or first.keys() & fields.keys())):
                return {word: first}
        return {word: given} if given else word
    if isinstance(value, dict):
        return {written(key): written(item, locate) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [written(item, locate) for item in value]
    return value.value if isinstance(value, Enum) else value


def written_field(struct: Struct, key: str, locate: Locator = str) -> Any:
    value = getattr(struct, fields_of(type(struct))[key].name)
    return locate(value) if key in PICTURES and value else written(value, locate)


def written_over(old: Any, new: Any) -> Any:
    """What a pack says to turn a table such as `setup` from `old` into `new`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {written(k): written_over(old.get(k), v) for k, v in new.items() if old.get(k) != v}
    if isinstance(new, Struct) and type(old) is type(new) and not tag_of(type(new)):
        pairs = {
            k: (getattr(old, f.name), getattr(new, f.name)) for k, f in fields_of(type(new)).items()
        }
        return {key: written_over(*pair) for key, pair in pairs.items() if pair[0] != pair[1]}
    return written(new)


class _OneLineDumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, '"' if "\n" in value else style)


def inline(value: Any) -> str:
    """Plain data as one line of YAML."""
    text = yaml.dump(
        [value],
        Dumper=_OneLineDumper,
        default_flow_style=True,
        allow_unicode=True,
        sort_keys=False,
        width=10**9,
    )
    return text.strip()[1:-1]


def terse(value: Any) -> str:
    """As `inline`, without the braces that a list's items can do without: `[draw: 1]`."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(k)}: {terse(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        items = (terse(i)[1:-1] if isinstance(i, dict) and len(i) == 1 else terse(i) for i in value)
        return "[" + ", ".join(items) + "]"
    return inline(value)
