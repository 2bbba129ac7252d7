"""Writes components into a pack, leaving the rest of its text, comments included, as it was."""

import hashlib
import re
from collections.abc import Callable, Iterator
from enum import Enum
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct, structs

from tablewright.engine.components import Component, Components
from tablewright.engine.errors import DataError, Fault
from tablewright.engine.files.atomic import safe_file_name, write_whole
from tablewright.engine.files.bundled import bundled
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.packs.files import Pack, holds_card_files, read_pack
from tablewright.engine.packs.images import check_image
from tablewright.engine.packs.loading import (
    apply_packs,
    load_components,
    marked,
    refusal,
    same_values,
)
from tablewright.engine.packs.yaml_nodes import Items, Node, as_keyword, is_blank, text_of
from tablewright.engine.schema import fields_of, tag_of
from tablewright.engine.title import Title

Locator = Callable[[str], str]
_FIRST_FILE = "cards.yaml"
_DASH = re.compile(r" *(?=-( |$))")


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
    return locate(value) if key == "image" and value else written(value, locate)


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


def start_pack(folder: Path, title: Title, name: str) -> None:
    """Make a pack that changes nothing yet. Raises DataError."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(folder / _FIRST_FILE, f"game: {title.id}\nname: {inline(name)}\n".encode())
    except (OSError, ValueError) as error:
        raise _unsaved(folder, error) from error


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
        raise _unsaved(folder, error) from error
    return read_pack(folder)


def save_component(path: Path, title: Title, section: str, component: Component) -> Components:
    """Store a component in the pack at `path`, which is made if need be, with its images.

    Returns the components with that pack. Raises DataError, and then no card file has changed.
    """
    return _store(path, title, section, component.id, component)


def remove_component(path: Path, title: Title, section: str, id_: str) -> Components:
    """Take a component out of the game, whether it is built in or the pack's own."""
    return _store(path, title, section, id_, None)


def _store(path: Path, title: Title, section: str, id_: str, new: Component | None) -> Components:
    built_in = load_components(title)
    old = getattr(built_in, section).get(id_)
    pack = read_pack(path) if path.is_file() or holds_card_files(path) else Pack(path, path)
    if pack.faults:
        raise refusal(pack.faults)
    copied: list[Path] = []
    try:
        if new is not None:
            entry = differences(old, new, lambda i: _kept_image(Path(i), pack.folder, copied))
        else:
            entry = {"id": id_, "remove": True} if old else {"id": id_}
        file, text = _with_entry(pack, title, section.rstrip("_").replace("_", "-"), entry)
        components = apply_packs(title, built_in, [read_pack(path, {file: text})])
        if new is not None and not same_values(getattr(components, section)[id_], new):
            raise ValueError(f"'{new.name}' would not read back as it was entered")
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, text.encode())
        copied.clear()
    except (OSError, ValueError) as error:
        raise _unsaved(path, error) from error
    finally:
        for image in copied:
            image.unlink(missing_ok=True)
    return components


def _unsaved(path: Path, error: Exception) -> DataError:
    cause = getattr(error, "strerror", None) or error
    return DataError([Fault(str(path), 0, 0, f"cannot be saved: {cause}")])


def _kept_image(image: Path, folder: Path, copied: list[Path]) -> str:
    if image.resolve().is_relative_to(folder.resolve()):
        return image.resolve().relative_to(folder.resolve()).as_posix()
    check_image(image)
    data = image.read_bytes()
    # Named by content too, so that no picture of another card or of a saved game is replaced.
    name = f"{safe_file_name(image.stem)}-{hashlib.sha256(data).hexdigest()[:8]}"
    kept = folder / "images" / (name + (".png" if data.startswith(b"\x89PNG") else ".jpg"))
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_whole(kept, data)
        copied.append(kept)
    return f"images/{kept.name}"


def _with_entry(pack: Pack, title: Title, section: str, entry: dict[str, Any]) -> tuple[Path, str]:
    """The file to write, and its text with the entry put in, replaced or, if empty, taken out."""
    old = pack.ids(section).get(entry["id"])
    listed = [(key, node) for key, node in pack.sections if as_keyword(key.text) == section]
    anchor = old or (listed[-1][0] if listed else pack.games[-1] if pack.games else None)
    if anchor is None:
        file, lines = pack.folder / _FIRST_FILE, [f"game: {title.id}"]
    else:
        file = Path(anchor.file)
        lines = text_of(file.read_bytes()).split("\n")
        # A section added after the mark that ends a document would belong to no game.
        while lines[-1].strip() in ("", "...", "---", "```"):
            lines.pop()
    if old is not None:
        start, end, indent = _extent(lines, old)
    elif not listed:
        lines.append(f"{section}:")
        start, end, indent = len(lines), len(lines), 2
    elif isinstance(node := listed[-1][1], Items) and node.items:
        _, end, indent = _extent(lines, node.items[-1])
        start = end
    elif is_blank(node) or isinstance(node, Items):
        start = end = listed[-1][0].line
        lines[start - 1], indent = lines[start - 1].replace(" []", "", 1), 2
    else:
        raise _not_a_list(node)
    lines[start:end] = [" " * indent + line for line in _lines(entry) if len(entry) > 1]
    return file, "\n".join(lines) + "\n"


def _extent(lines: list[str], entry: Node) -> tuple[int, int, int]:
    """The first line of a list's entry, the line after its last, and the indent of its dash."""
    start = entry.line - 1
    if start and lines[start - 1].strip() == "-":
        start -= 1
    if not (dash := _DASH.match(lines[start])):
        raise _not_a_list(entry)
    end = start + 1
    for number in range(start + 1, len(lines)):
        if (text := lines[number].lstrip()) and not text.startswith("#"):
            if len(lines[number]) - len(text) <= dash.end():
                break
            end = number + 1
    return start, end, dash.end()


def _not_a_list(node: Node) -> DataError:
    advice = "start each entry on a line of its own with '- ', or save to another pack"
    return DataError([node.fault(f"this list cannot be edited from here; {advice}")])


def inline(value: Any) -> str:
    """Plain data as one line of YAML."""
    text = yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6
    )
    return re.sub(r"\n\s*", " ", text.strip()[1:-1])


def _lines(entry: dict[str, Any]) -> Iterator[str]:
    for key, value in entry.items():
        lead, text = f"{'-' if key == 'id' else ' '} {key}:", inline(value)
        if isinstance(value, list) and len(text) > 60:
            yield lead
            yield from (f"    - {inline(item)}" for item in value)
        else:
            yield f"{lead} {text}"
