"""Finds the files of a pack, and reads them as far as they can be without their game."""

import os
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from tablewright.engine.errors import Fault
from tablewright.engine.files import limits
from tablewright.engine.packs.reader import BAD, CardReader
from tablewright.engine.packs.yaml_nodes import (
    Allowance,
    Items,
    Node,
    Pairs,
    Scalar,
    as_keyword,
    parse_file,
    parse_text,
)
from tablewright.engine.schema import Text

SUFFIXES = (".yaml", ".yml")
# Notepad adds the second suffix.
_MISNAMED = (".yaml.txt", ".yml.txt")
HEADINGS = ("game", "name", "description")


class Pack(Struct):
    """`games` holds each document's `game:`, and `faults` what is wrong whatever the game."""

    path: Path
    folder: Path
    name: str = ""
    description: str = ""
    games: list[Scalar] = []
    sections: list[tuple[Scalar, Node]] = []
    faults: list[Fault] = []

    @property
    def game(self) -> str:
        return as_keyword(self.games[0].text) if self.games else ""

    def ids(self, section: str) -> dict[str, Pairs]:
        """The entries that the pack lists in a section, by id."""
        lists = [node for key, node in self.sections if as_keyword(key.text) == section]
        entries = [e for node in lists for e in (node.items if isinstance(node, Items) else [node])]
        return {
            as_keyword(value.text): entry
            for entry in entries
            if isinstance(entry, Pairs)
            for key, value in entry.pairs
            if as_keyword(key.text) == "id" and isinstance(value, Scalar)
        }


def is_hidden(name: str) -> bool:
    """What editors, archivers and file managers leave behind."""
    return name.startswith((".", "~$", "__MACOSX"))


def holds_card_files(folder: Path) -> bool:
    return any(file.name.lower().endswith((*SUFFIXES, *_MISNAMED)) for file in folder.rglob("*"))


def pack_paths(folder: Path) -> list[Path]:
    """Each pack in a folder of packs, by name."""
    try:
        return [
            path
            for path in sorted(folder.iterdir(), key=lambda path: path.name.casefold())
            if not is_hidden(path.name)
            if path.name.lower().endswith((*SUFFIXES, *_MISNAMED, ".zip")) or holds_card_files(path)
        ]
    except OSError:
        return []


def read_pack(path: Path, drafts: Mapping[Path, str] | None = None) -> Pack:
    """`drafts` are read in place of those files, to try a change before it is made."""
    pack = Pack(path, path if os.path.isdir(path) else path.parent)  # noqa: PTH112
    reader, allowance = CardReader(pack.folder, pack.faults), Allowance()
    drafts = drafts or {}
    files = _files(path, pack.faults)
    if not files and drafts:
        pack.faults.clear()
    for file in dict.fromkeys([*files, *drafts]):
        if file in drafts:
            documents = parse_text(drafts[file], str(file), allowance, pack.faults)
        else:
            documents = parse_file(str(file), allowance, pack.faults)
        for document in documents:
            _add_document(pack, document, reader)
        if allowance.spent:
            break
    return pack


def _add_document(pack: Pack, document: Node, reader: CardReader) -> None:
    if not isinstance(document, Pairs):
        reader.fail(document, "this is not a card file; start it with a line like 'game: ra'")
        return
    given = reader.keyed(document)
    if "game" not in given:
        reader.fail(document, "the file does not name its game; add a line like 'game: ra'")
    for word, (key, node) in given.items():
        if word not in HEADINGS:
            pack.sections.append((key, node))
        elif (text := reader.read(node, Text(), word)) is BAD:
            continue
        elif word == "game" and isinstance(node, Scalar):
            pack.games.append(node)
        elif getattr(pack, word) in ("", text):
            setattr(pack, word, text)
        else:
            reader.fail(key, f"another file of the pack gives a different {word}; keep only one")


def _files(path: Path, faults: list[Fault]) -> list[Path]:
    def refuse(place: object, message: str) -> list[Path]:
        faults.append(Fault(str(place), 0, 0, message))
        return []

    def unreadable(error: OSError) -> None:
        refuse(error.filename, f"cannot be read: {error.strerror}")

    if os.path.isfile(path):  # noqa: PTH113
        zipped = path.suffix.lower() == ".zip"
        return refuse(path, "this is an archive; unpack it first") if zipped else [path]
    if not os.path.isdir(path):  # noqa: PTH112
        return refuse(path, "there is no such file or folder; check the path")
    files = []
    for folder, folders, names in os.walk(path, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        for file in (Path(folder, name) for name in sorted(names) if not is_hidden(name)):
            if file.suffix.lower() in SUFFIXES:
                files += [file] if file.is_file() else refuse(file, "this is not a file")
            elif file.name.lower().endswith(_MISNAMED):
                refuse(file, f"this would not be read; rename it to '{file.stem}'")
        if len(files) > limits.PACK_FILES:
            return refuse(path, f"a pack may have {limits.PACK_FILES} files; join some of them")
    return files if files or faults else refuse(path, "the folder holds no .yaml file; add one")
