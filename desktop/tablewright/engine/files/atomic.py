"""Writing files so that no failure loses one, under names that every system takes."""

import os
import re
import shutil
import time
import unicodedata
from contextlib import suppress
from pathlib import Path

RESERVED_NAME = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)
# A draft younger than this may be one that another window is writing.
_DRAFT_SECONDS = 60


def safe_file_name(text: str) -> str:
    """A file name, without a suffix, that keeps the text's letters and digits in any script."""
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in text)
    words = unicodedata.normalize("NFC", "".join(kept)).split()
    name = "-".join(words).encode()[:100].decode(errors="ignore").rstrip("-") or "untitled"
    return f"{name}-file" if RESERVED_NAME.fullmatch(name) else name


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step, or raise OSError and leave it as it was."""
    path = Path(os.path.realpath(path))
    draft = path.parent / f".{os.urandom(8).hex()}.part"
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        _replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _replace(draft: Path, path: Path) -> None:
    # On Windows a virus scanner or an indexer may hold either file open for a moment.
    for pause in (0.01, 0.05, 0.2) if os.name == "nt" else ():
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)


def remove_abandoned_drafts(folder: Path) -> None:
    """Delete, at any depth, the drafts that a killed process left."""
    with suppress(OSError):
        for draft in folder.rglob(f".{'[0-9a-f]' * 16}.part"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                    (shutil.rmtree if draft.is_dir() else Path.unlink)(draft)
