"""Finds the files of a pack, and reads them as far as they can be without their game."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct

from tablewright.engine.errors import Fault
from tablewright.engine.files import limits
from tablewright.engine.files.archives import ArchiveError, is_hidden
from tablewright.engine.files.bundled import bundled
from tablewright.engine.files.pack_names import SHEET_SUFFIXES, YAML_SUFFIXES
from tablewright.engine.files.user_folders import unpacked_folder
from tablewright.engine.packs.images import Decoder
from tablewright.engine.packs.reader import BAD, CardReader
from tablewright.engine.packs.sheets.grids import read_grids
from tablewright.engine.packs.sheets.listings import ABOUT, Listing, listings_in
from tablewright.engine.packs.unpacking import unpacked
from tablewright.engine.packs.yaml_nodes import (
    Allowance,
    Items,
    Node,
    Pairs,
    Scalar,
    as_keyword,
    parse_text,
    read_text,
)
from tablewright.engine.schema import Text

SUFFIXES = YAML_SUFFIXES + SHEET_SUFFIXES
# Notepad adds the second suffix.
_MISNAMED = (".yaml.txt", ".yml.txt")
OTHER_SHEETS = (".xls", ".ods", ".numbers", ".xlsm")
HEADINGS = ("game", "name", "description")


class Pack(Struct):
    """`games` holds each document's `game:`, and `faults` what is wrong whatever the game.

    The `listings` of its spreadsheets become `sections` once the game is known. Applying the
    pack does that, and adds to its `warnings`. With a `decoder`, its pictures are decoded then.
    """

    path: Path
    folder: Path
    name: str = ""
    description: str = ""
    games: list[Scalar] = []
    sections: list[tuple[Scalar, Node]] = []
    faults: list[Fault] = []
    warnings: list[Fault] = []
    listings: list[Listing] = []
    decoder: Decoder | None = None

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


def read_pack(
    path: Path,
    drafts: Mapping[Path, str] | None = None,
    decoder: Decoder | None = None,
    unpack_in: Path | None = None,
) -> Pack:
    """`drafts` are read in place of those files, to try a change before it is made.

    A zip is unpacked in the user's folder, where its pictures stay, unless `unpack_in` is given.
    """
    pack = Pack(path, path if os.path.isdir(path) else path.parent, decoder=decoder)  # noqa: PTH112
    if zipped := is_zip(path):
        try:
            pack.folder = unpacked(path, unpack_in or unpacked_folder())
        except (ArchiveError, OSError) as error:
            cause = f"cannot be unpacked: {error.strerror}" if isinstance(error, OSError) else error
            pack.faults.append(Fault(str(path), 0, 0, str(cause)))
            return pack
    reader, allowance = CardReader(pack.folder, pack.faults, pack.warnings), Allowance()
    drafts = drafts or {}
    files = _files(pack.folder if zipped else path, pack.faults)
    if not files and drafts:
        pack.faults.clear()
    # The first release read only YAML, so such a pack may hold any other spreadsheet.
    spare = Allowance()
    guests = any(file.suffix.lower() not in SHEET_SUFFIXES for file in files)
    for file in dict.fromkeys([*files, *drafts]):
        shown = str(path / file.relative_to(pack.folder) if zipped else file)
        if file.suffix.lower() in SHEET_SUFFIXES:
            if not guests or _is_export(file, shown, spare, pack.warnings):
                _add_sheets(pack, file, shown, allowance, alone=len(files) == 1)
        else:
            text = drafts.get(file) or read_text(file, shown, allowance, pack.faults, pack.warnings)
            for document in [] if text is None else parse_text(text, shown, allowance, pack.faults):
                _add_document(pack, document, reader)
        if allowance.spent:
            break
    if pack.listings and not pack.games:
        _infer_game(pack)
    return pack


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113


def _is_export(file: Path, shown: str, allowance: Allowance, warnings: list[Fault]) -> bool:
    """Whether a sheet names its game as an exported one does."""
    grids = [] if allowance.spent else read_grids(file, shown, allowance, [], [])
    listings, headings = listings_in(grids, [], [])
    has_about = any(as_keyword(grid.sheet.name) == as_keyword(ABOUT) for grid in grids)
    games = {as_keyword(n.text) for _, n in headings if isinstance(n, Scalar)}
    if games & _built_in_words().keys() and (
        has_about or any("section" in listing.headings for listing in listings)
    ):
        return True
    if any("id" in listing.headings for listing in listings):
        advice = "to have it read beside YAML files, give it the columns 'Game' and 'Section'"
        warnings.append(Fault(shown, 0, 0, f"this spreadsheet is not read; {advice}"))
    return False


def _add_sheets(pack: Pack, file: Path, shown: str, allowance: Allowance, alone: bool) -> None:
    faults: list[Fault] = []
    grids = read_grids(file, shown, allowance, faults, pack.warnings)
    listings, headings = listings_in(grids, faults, pack.warnings)
    if not alone and not headings and not any("id" in each.headings for each in listings):
        listings = []
    if not listings and not faults:
        advice = "give its columns headings, one of them 'ID'"
        faults.append(Fault(shown, 0, 0, f"this lists no cards; {advice}"))
    # An owner may keep other spreadsheets among the files of a pack.
    (pack.faults if listings or alone or allowance.spent else pack.warnings).extend(faults)
    pack.listings += listings
    reader = CardReader(pack.folder, pack.faults)
    for key, node in headings:
        _add_heading(pack, key, node, reader)


def _infer_game(pack: Pack) -> None:
    """One sheet saved by itself names no game, but its ids and names tell."""
    words = {word for listing in pack.listings for word in listing.card_words()}
    shared = {game: len(words & known) for game, known in _built_in_words().items()}
    first, second = sorted(shared, key=shared.__getitem__, reverse=True)[:2]
    place = pack.listings[0].place
    if shared[first] > shared[second]:
        pack.games.append(Scalar(place.file, place.line, place.column, first))
    else:
        advice = f"add a column 'Game' that holds one of: {', '.join(shared)}"
        pack.faults.append(place.fault(f"the sheet does not name its game; {advice}"))


@cache
def _built_in_words() -> dict[str, set[str]]:
    """For each game, its sections and the ids in them."""
    words = {}
    for pack in map(read_pack, pack_paths(bundled("card_data"))):
        sections = {as_keyword(key.text) for key, _ in pack.sections}
        words[pack.game] = sections.union(*map(pack.ids, sections))
    return words


def _add_document(pack: Pack, document: Node, reader: CardReader) -> None:
    if not isinstance(document, Pairs):
        reader.fail(document, "this is not a card file; start it with a line like 'game: ra'")
        return
    given = reader.keyed(document)
    if "game" not in given:
        reader.fail(document, "the file does not name its game; add a line like 'game: ra'")
    for word, (key, node) in given.items():
        if word in HEADINGS:
            _add_heading(pack, key, node, reader)
        else:
            pack.sections.append((key, node))


def _add_heading(pack: Pack, key: Scalar, node: Node, reader: CardReader) -> None:
    word = as_keyword(key.text)
    if (text := reader.read(node, Text(), word)) is BAD:
        return
    if word == "game" and isinstance(node, Scalar):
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
        if path.suffix.lower() in OTHER_SHEETS:
            return refuse(path, "this kind of spreadsheet is not read; save it as .xlsx or .csv")
        return [path]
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
        written = [file for file in files if file.suffix.lower() in YAML_SUFFIXES]
        if len(written or files) > limits.PACK_FILES:
            return refuse(path, f"a pack may have {limits.PACK_FILES} files; join some of them")
    return (
        files
        if files or faults
        else refuse(path, "the folder holds no .yaml file or spreadsheet; add one")
    )
