"""Unpacks a zipped pack."""

import hashlib
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from tablewright.engine.files import limits
from tablewright.engine.files.archives import ArchiveError, extract, files_in, opened
from tablewright.engine.files.pack_names import SHEET_SUFFIXES, YAML_SUFFIXES

_ALWAYS_KEPT, _KEPT_SECONDS = 5, 90 * 24 * 3600


def unpacked(path: Path, parent: Path) -> Path:
    """The pack's folder in `parent`, named by its contents. Raises ArchiveError or OSError."""
    with opened(path, limits.ARCHIVE_BYTES) as archive:
        files = files_in(archive)
        # Zipping a folder puts everything one level down.
        while len({name.parts[0] for name in files}) == 1 and all(n.parts[1:] for n in files):
            files = {PurePosixPath(*name.parts[1:]): member for name, member in files.items()}
        cards = [m for n, m in files.items() if n.suffix.lower() in YAML_SUFFIXES + SHEET_SUFFIXES]
        if not cards:
            raise ArchiveError("this holds no .yaml, .xlsx or .csv file, so it is not a pack")
        if sum(member.file_size for member in cards) > limits.PACK_BYTES:
            size = limits.PACK_BYTES // limits.MEGABYTE
            raise ArchiveError(f"a pack may hold {size} MB of card files; split it into several")
        contents = sorted((str(name), m.file_size, m.CRC) for name, m in files.items())
        folder = parent / hashlib.sha256(repr(contents).encode()).hexdigest()[:16]
        if not folder.is_dir():
            with draft_folder(parent) as draft:
                extract(archive, files, draft)
                try:
                    draft.rename(folder)
                except OSError:
                    # Another process may have been unpacking the same pack.
                    if not folder.is_dir():
                        raise
            _prune(parent)
        with suppress(OSError):
            os.utime(folder)
    return folder


def _prune(parent: Path) -> None:
    """Reading a zip again brings its folder back under the same name."""
    with suppress(OSError):
        used = sorted((folder.stat().st_mtime, folder) for folder in parent.iterdir())
        for when, folder in used[:-_ALWAYS_KEPT]:
            if time.time() - when > _KEPT_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """A hidden folder that is deleted afterwards, unless it has been renamed."""
    draft = parent / f".{os.urandom(8).hex()}.part"
    draft.mkdir(parents=True)
    try:
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)
