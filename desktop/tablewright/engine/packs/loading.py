"""Builds a game's components: its built-in data, and then each pack laid over it in turn."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from tablewright.engine.components import PICTURES, Component, Components, Flaw, vouched
from tablewright.engine.errors import DataError, Fault
from tablewright.engine.files import limits
from tablewright.engine.files.atomic import safe_file_name
from tablewright.engine.files.bundled import bundled
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.packs.files import HEADINGS, Pack, pack_paths, read_pack
from tablewright.engine.packs.images import Decoder
from tablewright.engine.packs.reader import BAD, CardReader, Keyed, nearest, one_letter_apart
from tablewright.engine.packs.sheets.entries import sections_in
from tablewright.engine.packs.yaml_advice import slip_in
from tablewright.engine.packs.yaml_nodes import Items, Node, Pairs, Scalar, as_keyword, is_blank
from tablewright.engine.schema import Field, Flag, fields_of
from tablewright.engine.schema import component_type as component_type
from tablewright.engine.title import Title

# Changing one of these leaves a component's values, and so its `source`, as they were.
LOOKS = ("id", "name", "emblem", *PICTURES, "source", "sources", "note")

# Nobody reads past this many, and each costs a search for advice.
_FAULTS_SOUGHT = 5 * limits.FAULTS_SHOWN

_built_in: dict[str, Components] = {}


class InstalledPack(Struct, frozen=True):
    """A pack in the user's folder. With an `error`, it cannot be played with."""

    path: Path
    name: str
    description: str
    error: str
    warnings: tuple[Fault, ...] = ()


def load_components(title: Title, packs: Sequence[Path] = ()) -> Components:
    """The built-in components with the packs applied in order, or DataError with every fault."""
    if title.id not in _built_in:
        _built_in[title.id] = apply_packs(title, None, [read_pack(built_in_folder(title.id))])
    if not packs:
        return _built_in[title.id]
    return apply_packs(title, _built_in[title.id], [read_pack(path) for path in packs])


def check_pack(pack: Pack, titles: Mapping[str, Title]) -> tuple[Title, Components]:
    """The game that a pack names, and its components with that pack alone. Raises DataError."""
    if title := titles.get(pack.game):
        return title, apply_packs(title, load_components(title), [pack])
    reader = CardReader(pack.folder, list(pack.faults))
    if pack.games:
        reader.unknown(pack.games[0], "game", titles)
    raise refusal(reader.faults)


def installed_packs(title: Title, decoder: Decoder | None = None) -> list[InstalledPack]:
    """The game's packs in the user's folder, and the broken ones that name no known game."""
    installed = []
    for path in pack_paths(packs_folder()):
        pack, error = read_pack(path, decoder=decoder), ""
        if pack.game != title.id and pack.game and built_in_folder(pack.game).is_dir():
            continue
        try:
            check_pack(pack, {title.id: title})
        except DataError as refused:
            error = str(refused)
        name = pack.name or (path.name if path.is_dir() else path.stem)
        installed.append(InstalledPack(path, name, pack.description, error, tuple(pack.warnings)))
    return installed


def built_in_folder(game: str) -> Path:
    folder = bundled("card_data") / safe_file_name(game)
    return folder if folder.is_dir() else folder.with_name(folder.name.replace("-", "_"))


def apply_packs(title: Title, base: Components | None, packs: Sequence[Pack]) -> Components:
    box = _Box(title, base)
    for pack in packs:
        box.add(pack)
    return box.close(Node(str(packs[-1].path) if packs else title.id, 0, 0))


def same_values(one: Struct, other: Struct) -> bool:
    """Whether two components play alike, however they are named or drawn."""
    return all(
        _alike(getattr(one, name), getattr(other, name))
        for name in one.__struct_fields__
        if name not in LOOKS
    )


def _alike(one: Any, other: Any) -> bool:
    # A part of a component, such as one slot's values, may have a scan of its own.
    if hasattr(one, "scan") and type(one) is type(other):
        return same_values(one, other)
    return bool(one == other)


def _pieces(component: Component) -> int:
    copies = getattr(component, "copies", 1)
    return max(1, copies) if isinstance(copies, int) else 1


def marked(old: Component | None, new: Component, source_given: bool = False) -> Component:
    """`new`, saying truly where its values come from now that it takes the place of `old`."""
    if old is None:
        return new if source_given else structs.replace(new, source="custom")
    changed = [
        key
        for key, field in fields_of(type(new)).items()
        if key not in LOOKS and not _alike(getattr(old, field.name), getattr(new, field.name))
    ]
    if changed and old.source == "printed" and not source_given:
        new = structs.replace(new, source="custom")
    return vouched(old, new, changed)


def refusal(faults: Sequence[Fault]) -> DataError:
    """The faults in reading order, each once, and no more of them than anyone would read."""
    rank = {file: n for n, file in enumerate(dict.fromkeys((f.file, f.sheet) for f in faults))}
    ordered = sorted(dict.fromkeys(faults), key=lambda f: (rank[f.file, f.sheet], f.line, f.column))
    shown, others = ordered[: limits.FAULTS_SHOWN], ordered[limits.FAULTS_SHOWN :]
    if others:
        more = "many" if len(faults) > _FAULTS_SOUGHT else len(others)
        shown.append(Fault(others[0].file, 0, 0, f"and {more} more; mend these first"))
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
        self.pieces = sum(
            _pieces(component)
            for section in self.sections.values()
            if component_type(section)
            for component in self.values.get(section.name, {}).values()
        )

    def add(self, pack: Pack) -> None:
        self.faults += pack.faults
        self.complete &= not pack.faults
        reader = CardReader(pack.folder, self.faults, pack.warnings, pack.decoder)
        if others := [game for game in pack.games if as_keyword(game.text) != self.title.id]:
            for game in others:
                advice = f"it must say 'game: {self.title.id}' to be used with {self.title.name}"
                reader.fail(game, f"this file is for '{game.text[:60]}'; {advice}")
            self.complete = False
            return
        if pack.listings and pack.games:
            sheets = CardReader(pack.folder, [], pack.warnings)
            pack.sections += sections_in(pack.listings, self.sections, self.values, sheets)
            pack.listings = []
            pack.faults += sheets.faults
            self.faults += sheets.faults
            self.complete &= not sheets.faults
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
            flaws = islice(components.flaws(), limits.FAULTS_SHOWN)
            self.faults += [self._located(flaw, whole) for flaw in flaws]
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
        before = self.values.get(section.name, {})
        self.values[section.name] = dict(before)
        seen: dict[str, Node] = {}
        for entry in (e for n in nodes for e in (n.items if isinstance(n, Items) else [n])):
            if len(self.faults) > _FAULTS_SOUGHT:
                self.complete = False
                return
            if is_blank(entry) and entry in nodes:
                continue
            given = reader.keyed(entry) if isinstance(entry, Pairs) else {}
            if "id" not in given:
                slips = filter(None, (slip_in(key.text) for key, _ in given.values()))
                advice = f"each entry of '{section.key}' needs an id: '- id: my-card'"
                reader.fail(entry, next(slips, advice))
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
        # An entry that the pack lists too is not what a like id was meant to be.
        unlisted = [id_ for id_ in before if id_ not in seen][: limits.FAULTS_SHOWN]
        for id_, place in seen.items():
            if id_ not in before and id_ in self.values[section.name]:
                for meant in (other for other in unlisted if one_letter_apart(id_, other)):
                    cause = f"'{id_}' adds a new component, but is one letter from '{meant}'"
                    reader.warn(place, f"{cause}; to change that one, correct the id")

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
                self.pieces -= _pieces(entries.pop(id_))
            if remove is not False:
                return remove is True
        if (
            old is None
            and "name" not in given
            and self.has_base
            and given.keys() <= {*fields_of(cls)}
        ):
            few = entries and len(self.faults) < 20
            advice = f"; {nearest(id_, entries)}" if few else ""
            reader.fail(place, f"'{id_}' is new, so it needs a name, or its id is wrong{advice}")
            return False
        new = reader.struct(place, cls, given, f"'{id_}'", old)
        if new is BAD:
            return False
        for key in chain(*structs.astuple(new.sources)):
            if key not in fields_of(cls):
                advice = nearest(key, fields_of(cls))
                reader.fail(place, f"'sources' names '{key}', which is not a field; {advice}")
                return False
        entries[id_] = marked(old, new, "source" in given) if self.has_base else new
        self.pieces += _pieces(new) - (_pieces(old) if old else 0)
        if self.pieces > limits.PIECES:
            message = f"a game may have {limits.PIECES:,} pieces, copies included; remove some"
            raise refusal([*self.faults, place.fault(message)])
        return True
