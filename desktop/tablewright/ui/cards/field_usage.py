"""What a game's own cards show about its fields: which are usual, and which name other cards."""

import re
from collections import Counter, defaultdict
from typing import Any

from msgspec import Struct

from tablewright.engine.components import Component, Components
from tablewright.engine.packs.loading import component_type
from tablewright.engine.schema import Field, Many, Text, fields_of

_CAPITALS = ("vp", "ip", "int", "wis")


def caption(key: object) -> str:
    """A field or keyword as a label: `end-vp` is `End VP`."""
    words = str(key).replace("_", " ").replace("-", " ").split()
    text = " ".join(word.upper() if word in _CAPITALS else word for word in words)
    return text[:1].upper() + text[1:]


def summary(cls: type) -> str:
    """A type's docstring, which is written for pack authors."""
    text = " ".join((cls.__doc__ or "").split())
    return re.sub("`(.+?)`", r"‘\1’", text)


class FieldUsage:
    def __init__(self, built_in: Components) -> None:
        self._instances: Counter[type] = Counter()
        self._uses: Counter[tuple[type, str]] = Counter()
        self._texts: defaultdict[tuple[type, str], set[str]] = defaultdict(set)
        self._ids: dict[str, set[str]] = {}
        for section in fields_of(type(built_in)).values():
            if component_type(section):
                self._ids[section.name] = set(getattr(built_in, section.name))
                self._visit(getattr(built_in, section.name))

    def share(self, cls: type, field: Field) -> float:
        """How many of the built-in values of this type give the field."""
        return self._uses[cls, field.name] / self._instances[cls] if self._instances[cls] else 1

    def sections_named(self, cls: type, field: Field) -> list[str]:
        """The sections whose ids the field holds; none if it is plain text."""
        texts = self._texts[cls, field.name]
        if field.name in Component.__struct_fields__ or texts - set().union(*self._ids.values()):
            return []
        whole = [section for section, ids in self._ids.items() if texts and texts <= ids]
        return whole[:1] or [section for section, ids in self._ids.items() if texts & ids]

    def _visit(self, value: Any) -> None:
        if isinstance(value, Struct):
            cls = type(value)
            self._instances[cls] += 1
            for field in fields_of(cls).values():
                given = getattr(value, field.name)
                if field.required or given != field.default:
                    self._uses[cls, field.name] += 1
                    if isinstance(field.shape, Text):
                        self._texts[cls, field.name].add(given)
                    elif isinstance(field.shape, Many) and isinstance(field.shape.item, Text):
                        self._texts[cls, field.name].update(given)
                    self._visit(given)
        elif isinstance(value, dict | tuple | list):
            for item in value.values() if isinstance(value, dict) else value:
                self._visit(item)
