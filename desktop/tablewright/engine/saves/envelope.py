"""The outside of a save: gzip, format version and checksum. docs/saves.md describes it."""

import errno
import gzip
import hashlib
import io
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw

from tablewright.engine.errors import SaveError
from tablewright.engine.files import limits
from tablewright.engine.files.atomic import write_whole
from tablewright.engine.files.user_folders import SAVE_SUFFIX
from tablewright.engine.marks import display_to_save, noted_marks

SUFFIX = SAVE_SUFFIX
FORMAT = "tablewright-save"
VERSION = 2


def _list_marks(save: dict[str, Any]) -> None:
    # A damaged part is named when it is read.
    with suppress(KeyError, TypeError):
        marks = noted_marks(note["text"] for note in save["notes"])
        save["display"] = display_to_save(save["display"], marks)


# MIGRATIONS[n] changes the plain JSON of a version n save, in place, into that of version n + 1.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], None]] = {
    # Format 2 has typed events. Those of format 1 are sentences, and are read as they are.
    1: _list_marks,
}

_GZIP = b"\x1f\x8b"
_FOREIGN = "it is not a Tablewright save"
_TOO_LARGE = f"it unpacks to over {limits.SAVE_BYTES // limits.MEGABYTE} MB, the limit for a save"
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "the file or its folder is read-only, or in use",
    errno.EPERM: "the file or its folder is read-only, or in use",
    errno.ENOENT: "its folder does not exist",
    errno.ENOTDIR: "its folder does not exist",
    errno.EISDIR: "a folder has that name",
}


def unreadable(path: Path, cause: str) -> SaveError:
    return SaveError(f"Cannot open {path}: {cause}.")


def unwritable(path: Path, cause: str) -> SaveError:
    return SaveError(f"Cannot save to {path}: {cause}. Any earlier save is unchanged.")


def write_parts(path: Path, parts: Mapping[str, object]) -> None:
    try:
        body = msgspec.json.encode({"format": FORMAT, "version": VERSION, **parts})
        if len(body) + 100 > limits.SAVE_BYTES:
            raise unwritable(path, _TOO_LARGE)
        text = b'%b,"checksum":"%b"}' % (body[:-1], _checksum(body).encode())
        write_whole(path, gzip.compress(text, compresslevel=1, mtime=0))
    except UnicodeError as error:
        raise unwritable(path, "a name holds a character that is not valid text") from error
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, error.strerror or str(error))
        raise unwritable(path, cause) from error


def read_parts(path: Path) -> dict[str, Raw]:
    """The still undecoded parts of an intact save, brought up to this version."""
    text = _unpacked(path)
    # Spares the decoding of a large file of some other JSON.
    if FORMAT.encode() not in text and b'"checksum"' not in text:
        raise unreadable(path, _FOREIGN)
    try:
        parts = msgspec.json.decode(text, type=dict[str, Raw])
    except (ValueError, msgspec.DecodeError, RecursionError):
        ours = FORMAT.encode() in text[:200]
        cause = "it was edited or damaged, and is no longer valid JSON" if ours else _FOREIGN
        raise unreadable(path, cause) from None
    if _part(parts, "format", str) != FORMAT:
        edited = {"checksum", "state", "seats"} <= parts.keys()
        raise unreadable(path, "it was edited: its format is not named" if edited else _FOREIGN)
    version = _part(parts, "version", int) or 0
    if version > VERSION:
        newer = f"it was saved by a newer Tablewright (format {version}; this one reads {VERSION})"
        raise unreadable(path, f"{newer}. Update Tablewright to open it")
    checksum = _part(parts, "checksum", str)
    parts.pop("checksum", None)
    body = msgspec.json.encode(parts)
    if version < 1 or checksum not in map(_checksum, _spellings(body)):
        raise unreadable(path, "it was edited or damaged after saving: its checksum is wrong")
    if version == VERSION:
        return parts
    document = msgspec.json.decode(body)
    for step in range(version, VERSION):
        MIGRATIONS[step](document)
    return msgspec.json.decode(msgspec.json.encode(document), type=dict[str, Raw])


def _checksum(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()


def _spellings(body: bytes) -> Iterator[bytes]:
    """The text, and as we would have written it: new indents or escapes are no edit."""
    yield body
    # Decoded JSON can take thirty times the memory of its text.
    if len(body) < limits.SAVE_BYTES // 8:
        with suppress(ValueError, msgspec.DecodeError, RecursionError):
            yield msgspec.json.encode(msgspec.json.decode(body))


def _part(parts: dict[str, Raw], key: str, kind: type) -> Any:
    try:
        return msgspec.json.decode(parts.get(key, b""), type=kind)
    except (ValueError, msgspec.DecodeError):
        return None


def _unpacked(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise unreadable(path, "it is a folder" if path.is_dir() else "there is no such file")
        with path.open("rb") as stream:
            data = stream.read(limits.SAVE_BYTES + 1)
    except OSError as error:
        raise unreadable(path, (error.strerror or str(error)).lower()) from error
    if not data:
        raise unreadable(path, "the file is empty")
    # A download or an archiver may have unpacked it already.
    if _GZIP.startswith(data[:2]) and len(data) <= limits.SAVE_BYTES:
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.SAVE_BYTES + 1)
        except (EOFError, OSError, zlib.error) as error:
            cut = isinstance(error, EOFError) or len(data) < len(_GZIP)
            cause = "the file is truncated: its end is missing" if cut else "the file is damaged"
            raise unreadable(path, cause) from error
    if len(data) > limits.SAVE_BYTES:
        raise unreadable(path, _TOO_LARGE)
    return data
