"""Finds the files of a pack, and reads them as far as they can be without their game."""

import os
from pathlib import Path

from msgspec import Struct

from tablewright.engine import limits
from tablewright.engine.card_reader import BAD, CardReader
from tablewright.engine.errors import Fault
from tablewright.engine.shapes import Text
from tablewright.engine.yaml_nodes import Allowance, Node, Pairs, Scalar, as_keyword, parse_file

SUFFIXES = (".yaml", ".yml")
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


def is_hidden(name: str) -> bool:
    """What editors, archivers and file managers leave behind."""
    return name.startswith((".", "~$", "__MACOSX"))


def read_pack(path: Path) -> Pack:
    pack = Pack(path, path if os.path.isdir(path) else path.parent)  # noqa: PTH112
    reader, allowance = CardReader(pack.folder, pack.faults), Allowance()
    for file in _files(path, pack.faults):
        for document in parse_file(str(file), allowance, pack.faults):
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
        return [path]
    if not os.path.isdir(path):  # noqa: PTH112
        return refuse(path, "there is no such file or folder; check the path")
    files = []
    for folder, folders, names in os.walk(path, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        for file in (Path(folder, name) for name in sorted(names) if not is_hidden(name)):
            if file.suffix.lower() in SUFFIXES:
                files += [file] if file.is_file() else refuse(file, "this is not a file")
            elif file.name.lower().endswith((".yaml.txt", ".yml.txt")):
                refuse(file, f"this would not be read; rename it to '{file.stem}'")
        if len(files) > limits.PACK_FILES:
            return refuse(path, f"a pack may have {limits.PACK_FILES} files; join some of them")
    return files if files or faults else refuse(path, "the folder holds no .yaml file; add one")
