"""Turns the rows of spreadsheets into the entries that a YAML file would hold."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from tablewright.engine.components import PICTURES, Component
from tablewright.engine.files import limits
from tablewright.engine.files.atomic import safe_file_name
from tablewright.engine.packs.reader import CardReader
from tablewright.engine.packs.sheets.columns import Column, columns_of, has_empty_value, heading
from tablewright.engine.packs.sheets.grids import Cell
from tablewright.engine.packs.sheets.listings import Listing
from tablewright.engine.packs.sheets.short_form import cell_node
from tablewright.engine.packs.yaml_nodes import (
    Allowance,
    Items,
    Known,
    Node,
    Pairs,
    Scalar,
    as_keyword,
)
from tablewright.engine.schema import Field, Flag, Group, Shape, Table, component_type, fields_of

Row = dict[str, Cell]
_COMMON = ("game", "section", "id", "remove")
# An empty cell leaves these alone, so that a sheet of numbers does not undo a pack of pictures.
_KEPT = (*PICTURES, "source", "sources")


def sections_in(
    listings: list[Listing],
    sections: dict[str, Field],
    values: Mapping[str, Any],
    reader: CardReader,
) -> list[tuple[Scalar, Node]]:
    """`values` are the sections so far, which a missing column leaves as they are."""
    rows = _Rows(sections, values, reader)
    for listing in listings:
        rows.add(listing)
    return list(rows.found.values())


def _key(place: Node, word: str) -> Scalar:
    return Scalar(place.file, place.line, place.column, word)


class _Rows:
    def __init__(
        self, sections: dict[str, Field], values: Mapping[str, Any], reader: CardReader
    ) -> None:
        self.sections, self.reader, self.allowance = sections, reader, Allowance()
        self.found: dict[str, tuple[Scalar, Node]] = {}
        self.types = {key: cls for key, s in sections.items() if (cls := component_type(s))}
        self.cards: dict[str, dict[str, Component]] = {
            key: values.get(sections[key].name, {}) for key in self.types
        }
        self.columns = {cls: columns_of(cls) for cls in self.types.values()}
        self.known = {key: {*self.columns[c], *fields_of(c)} for key, c in self.types.items()}

    def add(self, listing: Listing) -> None:
        read = self._readable(listing)
        usual = self._usual_section(listing)
        for whole in listing.rows:
            if len(self.reader.faults) > limits.FAULTS_SHOWN or self.allowance.spent:
                return
            row = {word: cell for word, cell in whole.items() if word in read}
            if row.keys() <= {"game", "section"}:
                continue
            if "id" not in row and "name" not in row:
                self.reader.fail(next(iter(row.values())), "this row has no ID or name; give one")
            elif _is_total(row):
                self.reader.warn(next(iter(row.values())), "this row of totals was not read")
            elif section := self._section(row, usual):
                if section in self.types:
                    self._add_card(section, listing, row)
                else:
                    self._add_setting(self.sections[section], row)

    def _readable(self, listing: Listing) -> set[str]:
        known = {*_COMMON, "value"}.union(*self.known.values())
        unknown = [word for word in listing.headings if word not in known]
        for word in unknown[: limits.FAULTS_SHOWN]:
            cell = listing.headings[word]
            if near := get_close_matches(word, known - listing.headings.keys(), 1, 0.75):
                advice = f"did you mean '{heading(near[0])}'?"
                self.reader.fail(cell, f"unknown column '{cell.text[:60]}'; {advice}")
            elif any(word in row for row in listing.rows):
                self.reader.warn(cell, f"'{cell.text[:60]}' was not read: no card has such a field")
        return known

    def _usual_section(self, listing: Listing) -> str:
        """The one that the sheet is named for, or else the one that its cards or columns fit."""
        if listing.name in self.sections:
            return listing.name
        words = set(listing.card_words())
        fits = {
            key: (len(words & cards.keys()), len(self.known[key] & listing.headings.keys()))
            for key, cards in self.cards.items()
        }
        best = [key for key in fits if fits[key] == max(fits.values())]
        return best[0] if len(best) == 1 else ""

    def _section(self, row: Row, usual: str) -> str:
        if cell := row.get("section"):
            word = as_keyword(cell.text)
            if named := [key for key in self.sections if word in (key, key.removesuffix("s"))]:
                return named[0]
            self.reader.unknown(cell, "section", self.sections)
            return ""
        place = row.get("id") or row["name"]
        if usual in self.sections and (usual not in self.types or self._old(usual, row)):
            return usual
        holders = [key for key in self.types if self._old(key, row)]
        on_own_sheet = as_keyword(getattr(place.file, "name", "")) == usual != ""
        if len(holders) == 1 and not on_own_sheet:
            return holders[0]
        if not usual:
            advice = f"add a column 'Section' that holds one of: {', '.join(self.sections)}"
            self.reader.fail(place, f"the kind of '{place.text[:60]}' is not given; {advice}")
        return usual

    def _old(self, section: str, row: Row) -> Component | None:
        """The card that the row changes. With no id, it is known by its name."""
        cards = self.cards[section]
        if "id" in row:
            return cards.get(as_keyword(row["id"].text))
        name = row["name"].text.casefold()
        named = [card for card in cards.values() if card.name.casefold() == name]
        return named[0] if len(named) == 1 else cards.get(_id_from(name))

    def _add_card(self, section: str, listing: Listing, row: Row) -> None:
        cls, old, place = self.types[section], self._old(section, row), row.get("id") or row["name"]
        id_ = row.get("id") or _key(place, old.id if old else _id_from(place.text))
        pairs: list[tuple[Scalar, Node]] = [(_key(place, "id"), id_)]
        faults = len(self.reader.faults)
        if place.flaw:
            self.reader.fail(place, place.flaw)
        remove = self._node(row["remove"], Flag()) if "remove" in row else None
        if remove:
            pairs.append((_key(remove, "remove"), remove))
        if not remove or CardReader(self.reader.folder, []).read(remove, Flag(), "") is not True:
            pairs += self._fields(cls, old, listing, row)
            for word in row.keys() - self.known[section] - {*_COMMON}:
                cause = f"{section} have no '{heading(word)}'"
                self.reader.fail(row[word], f"{cause}; empty this cell")
        if len(self.reader.faults) == faults:
            start = Items(place.file, place.line, place.column, [])
            _, entries = self.found.setdefault(section, (_key(place, section), start))
            assert isinstance(entries, Items)
            entries.items.append(Pairs(place.file, place.line, place.column, pairs))

    def _fields(
        self, cls: type[Component], old: Component | None, listing: Listing, row: Row
    ) -> list[tuple[Scalar, Node]]:
        place, columns = row.get("id") or row["name"], self.columns[cls]
        pairs, groups = [], dict[str, dict[str, Node]]()
        for word, head in listing.headings.items():
            column = columns.get(word)
            if column is None and word in row and word in fields_of(cls):
                column = Column(word, fields_of(cls)[word])
            if column is None or word == "id":
                continue
            if word in row:
                node = self._node(row[word], column.field.shape)
            else:
                node = self._empty(Node(place.file, place.line, head.column), column, old)
            if node and column.group:
                groups.setdefault(column.group.key, {})[column.field.key] = node
            elif node:
                pairs.append((_key(node, word), node))
        for key, given in groups.items():
            filled = [node for node in given.values() if not isinstance(node, Known)]
            if key in row and not filled:
                continue
            first, group = next(iter(filled or given.values())), fields_of(cls)[key]
            assert isinstance(group.shape, Group)
            at = first.file, first.line, first.column
            for part in fields_of(group.shape.cls).values() if old else ():
                given.setdefault(part.key, Known(*at, getattr(getattr(old, group.name), part.name)))
            parts = Pairs(*at, [(_key(node, word), node) for word, node in given.items()])
            pairs.append((_key(first, key), parts))
        return pairs

    def _empty(self, place: Node, column: Column, old: Component | None) -> Node | None:
        field = column.field
        if field.name in _KEPT:
            return None
        if has_empty_value(field):
            return Known(place.file, place.line, place.column, field.default)
        if old is not None:
            self.reader.warn(place, f"'{heading(column.key)}' is empty, so it stays as it was")
        return None

    def _add_setting(self, section: Field, row: Row) -> None:
        """The id is a key of a table, such as `goal` of `setup`."""
        place = row.get("id") or row["name"]
        if "value" not in row:
            self.reader.warn(place, f"'{place.text[:60]}' has no value, so it stays as it was")
            return
        shape: Shape = section.shape.value if isinstance(section.shape, Table) else Shape()
        if isinstance(section.shape, Group):
            field = fields_of(section.shape.cls).get(as_keyword(place.text))
            shape = field.shape if field else shape
        if node := self._node(row["value"], shape):
            start = Pairs(place.file, place.line, place.column, [])
            _, table = self.found.setdefault(section.key, (_key(place, section.key), start))
            assert isinstance(table, Pairs)
            table.pairs.append((place, node))

    def _node(self, cell: Cell, shape: Shape) -> Node | None:
        return cell_node(cell, shape, self.allowance, self.reader.faults)


def _is_total(row: Row) -> bool:
    labels = [as_keyword(row[word].text).rstrip(":") for word in ("id", "name") if word in row]
    return labels in (["total"], ["totals"], ["sum"])


def _id_from(name: str) -> str:
    return as_keyword(safe_file_name(name.replace("'", "").replace("’", "")))[: limits.NAME_LENGTH]
