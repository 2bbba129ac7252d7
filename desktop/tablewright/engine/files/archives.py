"""Opens and unpacks zip files, within limits that are checked before anything is unpacked."""

import io
import re
import shutil
import stat
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from tablewright.engine.files import limits
from tablewright.engine.files.atomic import RESERVED_NAME

_TOO_MANY = f"an archive may hold {limits.ARCHIVE_FILES:,} files; leave some out"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


class ArchiveError(Exception):
    """Its text names the cause."""


class _ShortReads(io.BufferedReader):
    """`zipfile` takes the whole list of names in one read, and a huge one is slow to parse."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > limits.PACK_BYTES:
            raise ArchiveError(_TOO_MANY)
        return super().read(size)


@contextmanager
def opened(path: Path, most_bytes: int) -> Iterator[ZipFile]:
    """An archive that unpacks to no more than `most_bytes`. Raises ArchiveError or OSError."""
    try:
        with _ShortReads(io.FileIO(path)) as stream, ZipFile(stream) as archive:
            members = archive.infolist()
            if len(members) > limits.ARCHIVE_FILES:
                raise ArchiveError(_TOO_MANY)
            # `zipfile` stops at the size that a member declares, so the sum can be trusted.
            if sum(member.file_size for member in members) > most_bytes:
                size = most_bytes // limits.MEGABYTE
                raise ArchiveError(f"this unpacks to over {size} MB; leave out what is not needed")
            if any(member.flag_bits & _ENCRYPTED for member in members):
                raise ArchiveError("this is locked with a password; save it without one")
            # The other methods unpack a whole block, however large, before they stop.
            if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
                raise ArchiveError("this is compressed in an unusual way; zip it with Deflate")
            yield archive
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError) as error:
        kind = path.suffix.lower()
        raise ArchiveError(f"this is damaged, or not a {kind} file; save it again") from error


def files_in(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    """Each file by a path that stays inside a folder on every system, or ArchiveError."""
    files, seen = {}, set()
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")
        if not member.flag_bits & _UTF8_NAME:
            # macOS writes UTF-8 names without saying so.
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        path = PurePosixPath(name)
        if path.is_absolute() or ".." in path.parts or ":" in name[:2]:
            raise ArchiveError(f"'{name[:80]}' would lie outside the pack; ask for a clean copy")
        if stat.S_ISLNK(member.external_attr >> 16):
            raise ArchiveError(f"'{name[:80]}' is a link; zip the file itself")
        if name.endswith("/") or not path.parts or any(map(is_hidden, path.parts)):
            continue
        if len(path.parts) > limits.ARCHIVE_NESTING or not all(map(_is_portable, path.parts)):
            raise ArchiveError(f"{name[:80]!r} is a name that not every system takes; rename it")
        if (folded := unicodedata.normalize("NFC", str(path)).casefold()) in seen:
            raise ArchiveError(f"'{name[:80]}' is in the archive twice; keep only one")
        seen.add(folded)
        files[path] = member
    return files


def is_hidden(name: str) -> bool:
    """What editors, archivers and file managers leave behind."""
    return name.startswith((".", "~$", "__MACOSX"))


def _is_portable(part: str) -> bool:
    odd = re.search(r'[\x00-\x1f<>:"|?*]|[ .]$', part)
    return not odd and not RESERVED_NAME.fullmatch(part.partition(".")[0].strip())


def extract(archive: ZipFile, files: dict[PurePosixPath, ZipInfo], folder: Path) -> None:
    for path, member in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as source, (folder / path).open("xb") as target:
            shutil.copyfileobj(source, target)
