"""Writes a game's cards as an .xlsx workbook or as one .csv table."""

import csv
import io
from typing import Any

from msgspec import Struct

from tablewright.engine.components import PICTURES, Component, Components
from tablewright.engine.packs.plain_values import Locator, written, written_over
from tablewright.engine.packs.sheets.columns import Column, columns_of, has_empty_value, heading
from tablewright.engine.packs.sheets.grids import FORMULA_LIKE
from tablewright.engine.packs.sheets.short_form import cell_value
from tablewright.engine.packs.writer import differences
from tablewright.engine.schema import Field, Group, Shape, Table, component_type, fields_of

_FIRST = ("id", "name", "level", "kind", "cost", "copies")
_LAST = ("source", "sources", "note", "emblem", *PICTURES)


class Page(Struct):
    """One section's rows, each by column key. A page of settings has no `columns`."""

    section: str
    keys: list[str]
    rows: list[dict[str, str | int]]
    columns: dict[str, Column] = {}


def pages_of(
    built_in: Components, cards: Components, locate: Locator, csv_form: bool
) -> list[Page]:
    """A .csv file has one line a row, and of the settings only those that a pack has changed."""
    pages = []
    for section in sorted(fields_of(type(cards)).values(), key=lambda s: not component_type(s)):
        old, new = getattr(built_in, section.name), getattr(cards, section.name)
        if cls := component_type(section):
            rows = [
                _row(old.get(id_), card, locate, not csv_form)
                | {"remove": "yes" * (id_ not in new)}
                for id_, card in (old | new).items()
            ]
            columns = columns_of(cls)
            pages.append(Page(section.key, [*_ordered(columns, rows), "remove"], rows, columns))
        elif rows := _settings(section, old, new, all_of_them=not csv_form):
            pages.append(Page(section.key, ["id", "value"], rows))
    return pages


def as_csv(game: str, pages: list[Page]) -> bytes:
    used = [k for page in pages for k in page.keys if any(r.get(k, "") != "" for r in page.rows)]
    keys = dict.fromkeys(["game", "section", *used, *(k for page in pages for k in page.keys)])
    table = csv.writer(stream := io.StringIO())
    table.writerow(map(heading, keys))
    for page in pages:
        for row in page.rows:
            cells = {"game": game, "section": page.section} | row
            table.writerow(_as_text(cells.get(key, "")) for key in keys)
    # Without the mark, Excel does not take the file for UTF-8.
    return stream.getvalue().encode("utf-8-sig")


def _as_text(value: str | int) -> str | int:
    return f"'{value}" if isinstance(value, str) and FORMULA_LIKE.match(value) else value


def _row(
    old: Component | None, card: Component, locate: Locator, lines: bool
) -> dict[str, str | int]:
    said, row = differences(old, card), dict[str, str | int]()
    for key, column in columns_of(type(card)).items():
        value, field = column.value(card), column.field
        if key == "source" and value == "printed" and key not in said:
            # Beside a changed value, the word would be the owner's: that it is the printed one.
            continue
        cleared = key == "sources" and key in said
        if has_empty_value(field) and value == field.default and not cleared:
            continue
        plain = locate(value) if field.name in PICTURES and value else written(value, locate)
        row[key] = cell_value(plain, field.shape, lines)
    return row


def _settings(section: Field, old: Any, new: Any, all_of_them: bool) -> list[dict[str, str | int]]:
    changed, rows = written_over(old, new), list[dict[str, str | int]]()
    values = written(new) if all_of_them else {}
    if isinstance(section.shape, Group) and all_of_them:
        values = {k: written(getattr(new, f.name)) for k, f in fields_of(section.shape.cls).items()}
    for key in values | changed:
        shape: Shape = section.shape.value if isinstance(section.shape, Table) else Shape()
        if isinstance(section.shape, Group):
            shape = fields_of(section.shape.cls)[key].shape
        value = _overlaid(values.get(key), changed[key]) if key in changed else values[key]
        rows.append({"id": key, "value": cell_value(value, shape, line_breaks=False)})
    return rows


def _overlaid(whole: Any, changed: Any) -> Any:
    """A value that a pack set back to its default is left out of `whole`, yet must be said."""
    if isinstance(whole, dict) and isinstance(changed, dict):
        return whole | {key: _overlaid(whole.get(key), value) for key, value in changed.items()}
    return changed


def _ordered(columns: dict[str, Column], rows: list[dict[str, str | int]]) -> list[str]:
    """What is on the cards, then where it comes from, then the groups that no card uses."""
    used = {c.group.key for key, c in columns.items() if c.group and any(key in r for r in rows)}

    def rank(key: str) -> tuple[int, int]:
        column = columns[key]
        word = column.group.key if column.group else key
        if column.group and word not in used:
            return 4, 0
        if word in _FIRST:
            return 0, _FIRST.index(word)
        if word in _LAST:
            return 3, _LAST.index(word)
        return 2 if any(len(str(row.get(key, ""))) > 20 for row in rows) else 1, 0

    return sorted(columns, key=rank)
