"""Writes components into a pack, leaving the rest of its text, comments included, as it was."""

import hashlib
import re
from pathlib import Path
from typing import Any

from msgspec import structs

from tablewright.engine.components import Component, Components
from tablewright.engine.errors import DataError, Fault
from tablewright.engine.files.atomic import safe_file_name, write_whole
from tablewright.engine.files.bundled import bundled
from tablewright.engine.files.pack_names import SHEET_SUFFIXES
from tablewright.engine.files.text import decoded
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.packs.files import Pack, holds_card_files, is_zip, read_pack
from tablewright.engine.packs.images import IMAGE_SUFFIXES, check_image
from tablewright.engine.packs.loading import (
    apply_packs,
    load_components,
    marked,
    refusal,
    same_values,
)
from tablewright.engine.packs.plain_values import Locator, inline, written_field, written_over
from tablewright.engine.packs.yaml_nodes import Node, Sheet, as_keyword
from tablewright.engine.schema import component_type, fields_of
from tablewright.engine.title import Title

FIRST_FILE = "cards.yaml"
# By section and id, what a component is to become; None takes it out of the game.
_Edits = dict[tuple[str, str], Component | None]


def differences(old: Component | None, new: Component, locate: Locator = str) -> dict[str, Any]:
    """The entry that turns `old` into `new`: the id, and only the fields that differ."""
    fields = fields_of(type(new))
    before = {k: getattr(old, f.name) if old else f.default for k, f in fields.items()}
    # What the loader would put in these three by itself need not be said.
    unsaid = structs.replace(new, **{key: before[key] for key in ("source", "sources", "note")})
    before["source"] = marked(old, unsaid).source
    implied = marked(old, structs.replace(unsaid, source=new.source), source_given=True)
    before |= {"sources": implied.sources, "note": implied.note}
    keys = [k for k, f in fields.items() if k == "id" or getattr(new, f.name) != before[k]]
    return {key: written_field(new, key, locate) for key in keys}


def entry_for(
    id_: str, old: Component | None, new: Component | None, locate: Locator
) -> dict[str, Any]:
    """As `differences`, or the entry that takes a component out."""
    if new is not None:
        return differences(old, new, locate)
    return {"id": id_, "remove": True} if old else {"id": id_}


def start_pack(folder: Path, title: Title, name: str, description: str = "") -> None:
    """Make a pack that changes nothing yet. Raises DataError."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        text = f"game: {title.id}\nname: {inline(name)}\n"
        text += f"description: {inline(description)}\n" * bool(description)
        write_whole(folder / FIRST_FILE, text.encode())
    except (OSError, ValueError) as error:
        raise unsaved(folder, error) from error


def install_example() -> Pack:
    """Copy the shipped example into the user's packs, unless it is there. Raises DataError."""
    folder = packs_folder() / "example"
    try:
        if not holds_card_files(folder):
            example = bundled("resources/example-pack")
            # The installed files may be read-only, and the copy is there to be edited.
            for file in sorted(path for path in example.rglob("*") if path.is_file()):
                (copy := folder / file.relative_to(example)).parent.mkdir(
                    parents=True, exist_ok=True
                )
                write_whole(copy, file.read_bytes())
    except OSError as error:
        raise unsaved(folder, error) from error
    return read_pack(folder)


def save_component(path: Path, title: Title, section: str, component: Component) -> Components:
    """Store a component in the pack at `path`, which is made if need be, with its images.

    Returns the components with that pack. Raises DataError, and then no card file has changed.
    """
    return _store(path, title, {(section, component.id): component}, {})


def remove_component(path: Path, title: Title, section: str, id_: str) -> Components:
    """Take a component out of the game, whether it is built in or the pack's own."""
    return _store(path, title, {(section, id_): None}, {})


def save_components(path: Path, title: Title, wanted: Components) -> Components:
    """As `save_component`, for all in which `wanted` differs from what the pack gives."""
    before = load_components(title, [path] if _exists(path) else [])
    edits: _Edits = {}
    tables = {}
    for section in fields_of(type(wanted)).values():
        old, new = getattr(before, section.name), getattr(wanted, section.name)
        if component_type(section):
            edits |= {(section.name, i): new.get(i) for i in old | new if old.get(i) != new.get(i)}
        elif old != new:
            tables[section.name] = new
    return _store(path, title, edits, tables) if edits or tables else before


def _exists(path: Path) -> bool:
    return path.is_file() or holds_card_files(path)


def _store(path: Path, title: Title, edits: _Edits, tables: dict[str, Any]) -> Components:
    if is_zip(path) or (path.is_file() and path.suffix.lower() in SHEET_SUFFIXES):
        raise unsaved(path, ValueError("it is not edited from here; install or import it first"))
    built_in = load_components(title)
    pack = read_pack(path) if _exists(path) else Pack(path, path)
    if pack.faults:
        raise refusal(pack.faults)
    if pack.listings:
        apply_packs(title, built_in, [pack])
    copied: list[Path] = []
    try:
        drafts = _drafts(
            pack, title, edits, tables, lambda i: kept_image(Path(i), pack.folder, copied)
        )
        components = apply_packs(title, built_in, [read_pack(path, drafts)])
        for (section, id_), new in edits.items():
            read = getattr(components, section).get(id_)
            if new is not None and not (read and same_values(read, new)):
                raise ValueError(f"'{new.name}' would not read back as it was entered")
        for file, text in drafts.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(file, text.encode())
            copied.clear()
    except (OSError, ValueError) as error:
        raise unsaved(path, error) from error
    finally:
        for image in copied:
            image.unlink(missing_ok=True)
    return components


def _drafts(
    pack: Pack, title: Title, edits: _Edits, tables: dict[str, Any], locate: Locator
) -> dict[Path, str]:
    """The new text of each file that changes."""
    from tablewright.engine.packs.yaml_editing import CardFile

    built_in, files = load_components(title), dict[Path, CardFile]()
    keys = {section.name: key for key, section in fields_of(type(built_in)).items()}

    def file_for(key: str, entry: Node | None) -> CardFile:
        if entry and isinstance(entry.file, Sheet):
            raise DataError([entry.fault("this card is kept in a spreadsheet; change it there")])
        listed = [word for word, _ in pack.sections if as_keyword(word.text) == key]
        places = [n.file for n in (*pack.games, *listed, entry) if n and isinstance(n.file, str)]
        path = Path(places[-1]) if places else pack.folder / FIRST_FILE
        if path not in files:
            text = decoded(path.read_bytes()).text if places else f"game: {title.id}\n"
            files[path] = CardFile(text)
        return files[path]

    entries = {section: pack.ids(keys[section]) for section in {section for section, _ in edits}}
    for (section, id_), new in edits.items():
        entry = entry_for(id_, getattr(built_in, section).get(id_), new, locate)
        file_for(keys[section], entries[section].get(id_)).put_entry(keys[section], entry)
    for section, table in tables.items():
        values = written_over(getattr(built_in, section), table)
        file_for(keys[section], None).put_table(keys[section], values)
    return {path: file.text() for path, file in files.items()}


def unsaved(path: Path, error: Exception) -> DataError:
    cause = getattr(error, "strerror", None) or error
    return DataError([Fault(str(path), 0, 0, f"cannot be saved: {cause}")])


def image_name(image: Path) -> str:
    """Named by content too, so that no picture of another card or of a saved game is replaced."""
    stem = re.sub(r"-[0-9a-f]{8}$", "", safe_file_name(image.stem))
    suffix = image.suffix.lower() if image.suffix.lower() in IMAGE_SUFFIXES else ".jpg"
    return f"{stem}-{hashlib.sha256(image.read_bytes()).hexdigest()[:8]}{suffix}"


def kept_image(image: Path, folder: Path, copied: list[Path], subfolder: str = "images") -> str:
    """Its path within `folder`. One from elsewhere is copied in, and added to `copied`."""
    if image.resolve().is_relative_to(folder.resolve()):
        return image.resolve().relative_to(folder.resolve()).as_posix()
    check_image(image)
    kept = folder / subfolder / image_name(image)
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_whole(kept, image.read_bytes())
        copied.append(kept)
    return f"{subfolder}/{kept.name}"
