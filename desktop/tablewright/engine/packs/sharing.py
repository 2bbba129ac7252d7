"""Cards on their way out and in: exporting them, importing a sheet and installing a pack."""

import filecmp
import io
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from msgspec import Struct, structs

from tablewright.engine.components import Components
from tablewright.engine.errors import DataError, Fault
from tablewright.engine.files import limits
from tablewright.engine.files.atomic import safe_file_name, write_whole
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.packs.changes import Change, changes_between
from tablewright.engine.packs.files import holds_card_files, is_zip, pack_paths, read_pack
from tablewright.engine.packs.images import Decoder, keeping_pictures
from tablewright.engine.packs.loading import InstalledPack, apply_packs, check_pack, load_components
from tablewright.engine.packs.plain_values import terse, written, written_over
from tablewright.engine.packs.sheets.export import as_csv, pages_of
from tablewright.engine.packs.unpacking import draft_folder
from tablewright.engine.packs.writer import (
    FIRST_FILE,
    entry_for,
    image_name,
    kept_image,
    save_components,
    start_pack,
    unsaved,
)
from tablewright.engine.schema import component_type, fields_of
from tablewright.engine.title import Title

EXPORT_SUFFIXES = (".xlsx", ".csv", ".zip")


class Import(Struct, frozen=True):
    """What importing a file would do. `save_components` does it, given these `components`."""

    components: Components
    changes: list[Change]
    warnings: list[Fault]


def export_cards(title: Title, file: Path, packs: Sequence[Path] = ()) -> list[Fault]:
    """Write the game's cards under these packs, in the format that the suffix names.

    Returns the packs' warnings. Raises DataError, and then the file is as it was.
    """
    if (suffix := file.suffix.lower()) not in EXPORT_SUFFIXES:
        raise DataError([Fault(str(file), 0, 0, "the name must end in .xlsx, .csv or .zip")])
    built_in, read = load_components(title), [read_pack(path) for path in packs]
    cards = apply_packs(title, built_in, read)

    def beside(image: str) -> str:
        return kept_image(Path(image), file.parent, [], f"{safe_file_name(file.stem)}-images")

    try:
        if suffix == ".zip":
            name = " + ".join(pack.name for pack in read if pack.name) or file.stem
            description = " ".join(pack.description for pack in read).strip()
            headings = {"game": title.id, "name": name[:200], "description": description[:2000]}
            data = _zipped(headings, built_in if packs else None, cards)
        elif suffix == ".csv":
            data = as_csv(title.id, pages_of(built_in, cards, beside, csv_form=True))
        else:
            from tablewright.engine.packs.sheets.workbook import as_workbook

            data = as_workbook(title.id, pages_of(built_in, cards, beside, csv_form=False))
        write_whole(file, data)
    except (OSError, ValueError) as error:
        raise unsaved(file, error) from error
    return [warning for pack in read for warning in pack.warnings]


def preview_import(title: Title, file: Path, into: Path, decoder: Decoder | None = None) -> Import:
    """Lay a sheet or any other pack over the pack `into`, which need not exist. Saves nothing."""
    before = load_components(title, [into] if into.is_file() or holds_card_files(into) else [])
    pack = read_pack(file, decoder=decoder)
    after = apply_packs(title, before, [pack])
    # An export copies the pictures beside the sheet, and those copies are no news.
    for section in filter(component_type, fields_of(type(after)).values()):
        old, new = getattr(before, section.name), getattr(after, section.name)
        kept = {id_: keeping_pictures(old.get(id_, card), card) for id_, card in new.items()}
        after = structs.replace(after, **{section.name: kept})
    return Import(after, changes_between(before, after), pack.warnings)


def install_pack(
    file: Path, titles: Mapping[str, Title], decoder: Decoder | None = None
) -> tuple[Title, InstalledPack]:
    """Put a zip, sheet or other pack among the user's, unless the very same one is there.

    No other pack is replaced. Raises DataError, and then nothing has been installed.
    """
    try:
        with draft_folder(packs_folder()) as draft:
            pack = read_pack(file, decoder=decoder, unpack_in=draft)
            title, cards = check_pack(pack, titles)
            name, folder = pack.name or file.stem, pack.folder
            if not is_zip(file):
                start_pack(folder := draft / "pack", title, name, pack.description)
                save_components(folder, title, cards)
            same = (path for path in pack_paths(packs_folder()) if _same_files(path, folder))
            path = next(same, None) or folder.rename(_free_folder(name))
    except OSError as error:
        raise unsaved(packs_folder(), error) from error
    return title, InstalledPack(path, name, pack.description, "", tuple(pack.warnings))


def _free_folder(name: str) -> Path:
    stem = safe_file_name(name).lower()
    folders = (packs_folder() / (f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(folder for folder in folders if not folder.exists())


def _same_files(one: Path, other: Path) -> bool:
    def names(folder: Path) -> set[Path]:
        return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}

    files = names(other)
    return names(one) == files and all(filecmp.cmp(one / f, other / f, False) for f in files)


def _zipped(headings: dict[str, str], base: Components | None, cards: Components) -> bytes:
    """A pack that turns `base` into `cards`; with no base, one that states every card."""
    images: dict[str, Path] = {}

    def locate(image: str) -> str:
        images[name := f"images/{image_name(Path(image))}"] = Path(image)
        return name

    lines = [f"{key}: {terse(text)}" for key, text in headings.items() if text]
    for key, section in fields_of(type(cards)).items():
        old, new = getattr(base, section.name, None), getattr(cards, section.name)
        if old != new and not component_type(section):
            lines += ["", f"{key}:"]
            lines += [f"  {terse(k)}: {terse(v)}" for k, v in written_over(old, new).items()]
        elif old != new:
            lines += ["", f"{key}:"]
            for id_ in (old or {}) | new:
                if old is None or old.get(id_) != new.get(id_):
                    card = new.get(id_)
                    entry = (
                        written(card) if old is None else entry_for(id_, old.get(id_), card, locate)
                    )
                    lines += [
                        f"  {'-' if k == 'id' else ' '} {k}: {terse(v)}" for k, v in entry.items()
                    ]
    size = sum(image.stat().st_size for image in images.values())
    if size > limits.ARCHIVE_BYTES - limits.PACK_BYTES or len(images) >= limits.ARCHIVE_FILES:
        most = f"{limits.ARCHIVE_BYTES // limits.MEGABYTE} MB and {limits.ARCHIVE_FILES:,} files"
        raise ValueError(f"a zipped pack may hold {most}; scale its pictures down")
    with ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr(_member(FIRST_FILE), "\n".join(lines) + "\n", ZIP_DEFLATED)
        for name, image in images.items():
            archive.writestr(_member(name), image.read_bytes(), ZIP_STORED)
    return stream.getvalue()


def _member(name: str) -> ZipInfo:
    """With no date, so that the same cards give the same file."""
    member = ZipInfo(name)
    member.external_attr = 0o644 << 16
    return member
