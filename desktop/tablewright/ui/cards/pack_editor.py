"""One game's components under one pack, and the changes that can be made to them."""

from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from tablewright.engine.components import Component, Components, Sources
from tablewright.engine.errors import DataError, Fault
from tablewright.engine.files.atomic import safe_file_name
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.packs.files import holds_card_files, read_pack
from tablewright.engine.packs.loading import (
    apply_packs,
    component_type,
    load_components,
    marked,
    same_values,
)
from tablewright.engine.packs.writer import (
    remove_component,
    save_component,
    save_components,
    start_pack,
)
from tablewright.engine.schema import fields_of
from tablewright.engine.title import Title


class Entry(Struct, frozen=True):
    """A component, its built-in `original` if it has one, and the `components` that describe it."""

    section: str
    component: Component
    original: Component | None
    components: Components
    removed: bool = False

    @property
    def key(self) -> tuple[str, str]:
        return self.section, self.component.id

    @property
    def in_pack(self) -> bool:
        return self.removed or self.component != self.original

    @property
    def mark(self) -> str:
        """What is worth knowing about where it comes from, in a word."""
        if self.removed or self.original is None:
            return "Removed" if self.removed else "New"
        partly = self.component.sources != Sources()
        doubts = {"stand-in": "Part stand-in" if partly else "Stand-in", "recalled": "Recalled"}
        return doubts.get(self.component.source, "Changed" if self.in_pack else "")


def own_pack_name(title: Title) -> str:
    return f"My {title.name} cards"


def pack_folder(name: str) -> Path:
    return packs_folder() / safe_file_name(name).lower()


class PackEditor:
    """The pack is made at the first change. While it has an `error`, its last good cards stay."""

    def __init__(self, title: Title, path: Path, name: str) -> None:
        self.title, self.path, self.name = title, path, name
        self.built_in = self.components = load_components(title)
        self.sections = [
            s.name for s in fields_of(type(self.built_in)).values() if component_type(s)
        ]
        self.error = ""
        self.warnings: list[Fault] = []
        # Told when this has made the pack.
        self.on_start: Callable[[], object] = lambda: None
        self.reload()

    @property
    def packs(self) -> list[Path]:
        """The pack, once it has been made."""
        return [self.path] if self.path.is_file() or holds_card_files(self.path) else []

    def reload(self) -> None:
        packs = [read_pack(path) for path in self.packs]
        try:
            self.components = (
                apply_packs(self.title, self.built_in, packs) if packs else self.built_in
            )
            self.error = ""
        except DataError as error:
            self.error = str(error)
        self.warnings = [warning for pack in packs for warning in pack.warnings]

    def entries(self) -> Iterator[Entry]:
        for section in self.sections:
            for id_ in getattr(self.built_in, section) | getattr(self.components, section):
                if entry := self.entry(section, id_):
                    yield entry

    def entry(self, section: str, id_: str) -> Entry | None:
        original = getattr(self.built_in, section).get(id_)
        if component := getattr(self.components, section).get(id_):
            return Entry(section, component, original, self.components)
        return Entry(section, original, original, self.built_in, True) if original else None

    def tried(self, entry: Entry, draft: Component) -> Entry:
        """The entry as it would be with the draft saved, or ValueError with what forbids that."""
        section = getattr(self.components, entry.section) | {draft.id: draft}
        box = structs.replace(self.components, **{entry.section: section})
        if flaws := [flaw.message for flaw in box.flaws()]:
            raise ValueError("\n".join(list(dict.fromkeys(flaws))[:3]))
        return Entry(entry.section, draft, entry.original, box)

    def copy_of(self, entry: Entry) -> Entry:
        """A home-made component to start from. It is not saved yet."""
        taken = {other.component.id for other in self.entries()}
        stem = entry.component.id[:70]
        number = next(n for n in count(2) if f"{stem}-{n}" not in taken)
        name = f"{entry.component.name[:70]} {number}"
        copy = structs.replace(
            _renumbered(entry.component, number),
            name=name,
            source="custom",
            sources=Sources(),
            note="",
        )
        section = getattr(self.components, entry.section) | {copy.id: copy}
        box = structs.replace(self.components, **{entry.section: section})
        return Entry(entry.section, copy, None, box)

    def save(self, section: str, component: Component) -> None:
        """Raises DataError, as `remove` does."""
        self._start()
        self.components = save_component(self.path, self.title, section, component)

    def remove(self, entry: Entry) -> None:
        self._start()
        self.components = remove_component(self.path, self.title, *entry.key)

    def save_all(self, components: Components) -> None:
        self._start()
        self.components = save_components(self.path, self.title, components)

    def _start(self) -> None:
        if not self.packs:
            start_pack(self.path, self.title, self.name)
            self.on_start()


def with_source(draft: Component, entry: Entry, printed: bool) -> Component:
    """The draft, saying truly where its values come from. `printed` is the owner's word for it."""
    original, before = entry.original, entry.component
    if original is None:
        source = "printed" if printed else "custom" if before.source == "printed" else before.source
        return structs.replace(draft, source=source)
    if not printed and before.source != "printed" and same_values(before, draft):
        return structs.replace(draft, source=before.source, sources=before.sources)
    unmarked = structs.replace(draft, source=original.source, sources=original.sources)
    if printed:
        return marked(original, structs.replace(unmarked, source="printed"), source_given=True)
    if same_values(original, draft):
        return structs.replace(unmarked, note=draft.note or original.note)
    if before.source == "custom":
        return structs.replace(draft, source="custom", sources=before.sources)
    return marked(original, unmarked)


def _renumbered(value: Any, number: int) -> Any:
    """With new ids for a component and for the parts of it that have their own."""
    if isinstance(value, tuple):
        return tuple(_renumbered(item, number) for item in value)
    if isinstance(value, Struct) and "id" in value.__struct_fields__:
        parts = {name: _renumbered(part, number) for name, part in structs.asdict(value).items()}
        return type(value)(**parts | {"id": f"{parts['id'][:70]}-{number}"})
    return value
