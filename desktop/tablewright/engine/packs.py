"""Builds a game's components: its built-in data, and then each pack laid over it in turn."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from tablewright.engine import limits
from tablewright.engine.bundled import bundled
from tablewright.engine.card_reader import BAD, CardReader, Keyed
from tablewright.engine.components import Component, Components, Flaw
from tablewright.engine.errors import DataError, Fault, suggestion
from tablewright.engine.pack_files import HEADINGS, Pack, read_pack
from tablewright.engine.shapes import Field, Flag, Group, Table, fields_of
from tablewright.engine.title import Title
from tablewright.engine.yaml_nodes import Items, Node, Pairs, Scalar, as_keyword, is_blank

# Changing one of these leaves a component's values, and so its `source`, as they were.
LOOKS = ("id", "name", "emblem", "image", "source", "note")

_built_in: dict[str, Components] = {}


def load_components(title: Title, packs: Sequence[Path] = ()) -> Components:
    """The built-in components with the packs applied in order, or DataError with every fault."""
    if title.id not in _built_in:
        _built_in[title.id] = apply_packs(title, None, [read_pack(built_in_folder(title))])
    if not packs:
        return _built_in[title.id]
    return apply_packs(title, _built_in[title.id], [read_pack(path) for path in packs])


def built_in_folder(title: Title) -> Path:
    folder = bundled(f"card_data/{title.id}")
    return folder if folder.is_dir() else folder.with_name(title.id.replace("-", "_"))


def apply_packs(title: Title, base: Components | None, packs: Sequence[Pack]) -> Components:
    box = _Box(title, base)
    for pack in packs:
        box.add(pack)
    return box.close(Node(str(packs[-1].path) if packs else title.id, 0, 0))


def component_type(section: Field) -> type[Component] | None:
    """The type of a section's entries, if it is a list of components with ids."""
    match section.shape:
        case Table(value=Group(cls=cls)) if issubclass(cls, Component):
            return cls
    return None


def same_values(one: Struct, other: Struct) -> bool:
    """Whether two components play alike, however they are named or drawn."""
    return all(
        _alike(getattr(one, name), getattr(other, name))
        for name in one.__struct_fields__
        if name not in LOOKS
    )


def _alike(one: Any, other: Any) -> bool:
    if isinstance(one, Component) and type(one) is type(other):
        return same_values(one, other)
    return bool(one == other)


def refusal(faults: Sequence[Fault]) -> DataError:
    """The faults in reading order, each once, and no more of them than anyone would read."""
    files = {file: rank for rank, file in enumerate(dict.fromkeys(f.file for f in faults))}
    ordered = sorted(dict.fromkeys(faults), key=lambda f: (files[f.file], f.line, f.column))
    shown, others = ordered[: limits.FAULTS_SHOWN], ordered[limits.FAULTS_SHOWN :]
    if others:
        shown.append(Fault(others[0].file, 0, 0, f"and {len(others)} more; mend these first"))
    return DataError(shown)


class _Box:
    """The sections read so far, and where each part of them was last written."""

    def __init__(self, title: Title, base: Components | None) -> None:
        self.title = title
        self.cls = title.components_type()
        self.sections = fields_of(self.cls)
        self.values: dict[str, Any] = structs.asdict(base) if base else {}
        self.has_base = base is not None
        self.places: dict[tuple[str, str], Node] = {}
        self.faults: list[Fault] = []
        # Whether flaws can be trusted: an entry that was left out would cause false ones.
        self.complete = True

    def add(self, pack: Pack) -> None:
        self.faults += pack.faults
        self.complete &= not pack.faults
        reader = CardReader(pack.folder, self.faults)
        if others := [game for game in pack.games if as_keyword(game.text) != self.title.id]:
            for game in others:
                advice = f"it must say 'game: {self.title.id}' to be used with {self.title.name}"
                reader.fail(game, f"this file is for '{game.text[:60]}'; {advice}")
            self.complete = False
            return
        parts: dict[str, list[Node]] = {}
        for key, node in pack.sections:
            if section := self.sections.get(as_keyword(key.text)):
                parts.setdefault(section.key, []).append(node)
                self.places[section.name, ""] = key
            else:
                reader.unknown(key, "section", [*self.sections, *HEADINGS])
                self.complete = False
        for word, nodes in parts.items():
            if cls := component_type(self.sections[word]):
                self._add_entries(reader, self.sections[word], cls, nodes)
            else:
                self._add_table(reader, self.sections[word], nodes)

    def close(self, whole: Node) -> Components:
        for section in self.sections.values():
            if self.complete and section.required and section.name not in self.values:
                self.faults.append(whole.fault(f"there is no '{section.key}' section; add it"))
        if self.complete and (self.has_base or not self.faults):
            try:
                components = self.cls(**self.values)
            except ValueError as error:
                raise refusal([*self.faults, whole.fault(str(error))]) from None
            self.faults += [self._located(flaw, whole) for flaw in components.flaws()]
            if not self.faults:
                return components
        raise refusal(self.faults)

    def _located(self, flaw: Flaw, whole: Node) -> Fault:
        section = flaw.section.replace("-", "_")
        if node := self.places.get((section, flaw.id)):
            return node.fault(flaw.message)
        # The flawed entry is built in, so the cause is something that a pack did to it.
        causes = (n for (_, id_), n in self.places.items() if id_ and f"'{id_}'" in flaw.message)
        node = next(causes, None) or self.places.get((section, ""))
        subject = f"{flaw.section} '{flaw.id}': " if flaw.id else ""
        return (node or next(iter(self.places.values()), whole)).fault(subject + flaw.message)

    def _add_table(self, reader: CardReader, section: Field, nodes: list[Node]) -> None:
        node = nodes[0]
        place = node.file, node.line, node.column
        if all(isinstance(part, Pairs) for part in nodes):
            node = Pairs(*place, [p for n in nodes if isinstance(n, Pairs) for p in n.pairs])
            self.places |= {(section.name, as_keyword(key.text)): key for key, _ in node.pairs}
        elif all(isinstance(part, Items) for part in nodes):
            node = Items(*place, [i for n in nodes if isinstance(n, Items) for i in n.items])
        elif len(nodes) > 1:
            reader.fail(nodes[1], f"{node.file} also gives '{section.key}'; keep only one")
        value = reader.read(node, section.shape, section.key, self.values.get(section.name))
        if value is BAD:
            self.complete = False
        else:
            self.values[section.name] = value

    def _add_entries(
        self, reader: CardReader, section: Field, cls: type[Component], nodes: list[Node]
    ) -> None:
        self.values[section.name] = dict(self.values.get(section.name, {}))
        seen: dict[str, Node] = {}
        for entry in (e for n in nodes for e in (n.items if isinstance(n, Items) else [n])):
            if entry in nodes and is_blank(entry):
                continue
            given = reader.keyed(entry) if isinstance(entry, Pairs) else {}
            if "id" not in given:
                reader.fail(entry, f"each entry of '{section.key}' needs an id: '- id: my-card'")
                self.complete = False
                continue
            written = given["id"][1]
            if (id_ := reader.identifier(written)) is BAD or not isinstance(written, Scalar):
                self.complete = False
            elif id_ in seen:
                reader.twice(written, seen[id_], "id")
            else:
                seen[id_] = self.places[section.name, id_] = written
                self.complete &= self._add_entry(reader, section, cls, written, given)

    def _add_entry(
        self, reader: CardReader, section: Field, cls: type[Component], place: Scalar, given: Keyed
    ) -> bool:
        """Add, change or remove one component. False if it could not be read."""
        entries, id_ = self.values[section.name], as_keyword(place.text)
        old = entries.get(id_)
        if "remove" in given and "remove" not in fields_of(cls):
            remove = reader.read(given.pop("remove")[1], Flag(), "remove")
            if remove is True and old is None:
                reader.unknown(place, "id to remove", entries)
            elif remove is True and len(given) > 1:
                reader.fail(place, f"'{id_}' is both removed and changed; keep only one of the two")
            elif remove is True:
                del entries[id_]
            if remove is not False:
                return remove is True
        if (
            old is None
            and "name" not in given
            and self.has_base
            and given.keys() <= {*fields_of(cls)}
        ):
            few = entries and len(self.faults) < 20
            advice = f"; {suggestion(id_, entries)}" if few else ""
            reader.fail(place, f"'{id_}' is new, so it needs a name, or its id is wrong{advice}")
            return False
        new = reader.struct(place, cls, given, f"'{id_}'", old)
        if new is BAD:
            return False
        if self.has_base and (old is None or not same_values(old, new)):
            marks = {"source": "custom", "note": ""}
            new = structs.replace(new, **{k: v for k, v in marks.items() if k not in given})
        entries[id_] = new
        return True
