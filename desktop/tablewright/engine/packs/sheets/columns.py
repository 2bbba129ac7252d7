"""Which columns a kind of component has."""

from typing import Any

from msgspec import Struct

from tablewright.engine.components import Component
from tablewright.engine.schema import Field, Group, fields_of


class Column(Struct, frozen=True):
    """A field of a component or, with a `group`, a field of one of its groups of fields."""

    key: str
    field: Field
    group: Field | None = None

    def value(self, component: Component) -> Any:
        holder = getattr(component, self.group.name) if self.group else component
        return getattr(holder, self.field.name)


def columns_of(cls: type[Component]) -> dict[str, Column]:
    """By key. A group has a column for each of its fields, such as `cost-gold`."""
    fields = fields_of(cls)
    columns: dict[str, Column] = {}
    for key, field in fields.items():
        parts = fields_of(field.shape.cls) if isinstance(field.shape, Group) else {}
        if parts and key != "sources" and not any(f"{key}-{part}" in fields for part in parts):
            columns |= {f"{key}-{k}": Column(f"{key}-{k}", f, field) for k, f in parts.items()}
        else:
            columns[key] = Column(key, field)
    return columns


def has_empty_value(field: Field) -> bool:
    """Whether an empty cell can stand for its default: a 0, a no, or nothing at all."""
    return not field.required and (not field.default or isinstance(field.default, Struct))


def heading(key: str) -> str:
    words = [word.upper() if word in ("id", "vp", "ip") else word for word in key.split("-")]
    text = " ".join(words)
    return text[0].upper() + text[1:]
