"""What a pack or an import changes, for the owner to look over."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from tablewright.engine.components import Component, Components
from tablewright.engine.packs.plain_values import terse, written, written_over
from tablewright.engine.packs.sheets.columns import columns_of, heading
from tablewright.engine.schema import component_type, fields_of
from tablewright.engine.wording import counted, listed


class Change(Struct, frozen=True):
    """`values` holds the heading, old value and new value of each column that differs."""

    kind: Literal["added", "changed", "removed", "setting"]
    section: str
    id: str
    name: str
    values: tuple[tuple[str, str, str], ...] = ()

    def __str__(self) -> str:
        values = "; ".join(f"{what} {old} → {new}" for what, old, new in self.values)
        return f"{self.name}: {values or self.kind}"


def changes_between(before: Components, after: Components) -> list[Change]:
    found: list[Change] = []
    for key, section in fields_of(type(before)).items():
        old, new = getattr(before, section.name), getattr(after, section.name)
        if component_type(section):
            found += _card_changes(key, old, new)
        elif old != new:
            was, now = written_over(new, old), written_over(old, new)
            values = [(heading(str(k)), terse(was.get(k, "none")), terse(now[k])) for k in now]
            found.append(Change("setting", key, "", heading(key), tuple(values)))
    return found


def summary(changes: list[Change]) -> str:
    """Such as `20 cards changed and 1 card added.`"""
    parts = [
        f"{counted(number, 'card')} {kind}"
        for kind in ("changed", "added", "removed")
        if (number := sum(change.kind == kind for change in changes))
    ]
    if settings := sum(len(change.values) for change in changes if change.kind == "setting"):
        parts.append(f"{counted(settings, 'setting')} changed")
    return f"{listed(parts)}." if parts else "Nothing changes."


def _card_changes(
    section: str, old: dict[str, Component], new: dict[str, Component]
) -> Iterator[Change]:
    for id_, card in (old | new).items():
        if id_ not in old or id_ not in new:
            yield Change("added" if id_ in new else "removed", section, id_, card.name)
        elif old[id_] != card:
            pairs = [
                (k, c.value(old[id_]), c.value(card)) for k, c in columns_of(type(card)).items()
            ]
            values = [(heading(k), _shown(was), _shown(now)) for k, was, now in pairs if was != now]
            # `sources` follows the other values, so it is news only when it alone differs.
            values = [value for value in values if value[0] != "Sources"] or values
            yield Change("changed", section, id_, card.name, tuple(values))


def _shown(value: Any) -> str:
    if isinstance(value, str) and Path(value).is_absolute():
        return Path(value).name
    plain = written(value, lambda image: Path(image).name)
    return (
        "none" if plain in (None, "", [], {}) else plain if isinstance(plain, str) else terse(plain)
    )
