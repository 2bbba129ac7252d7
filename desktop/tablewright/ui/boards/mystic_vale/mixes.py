"""Selections of conclaves that the user has saved under a name."""

import json
from pathlib import Path

import msgspec

from tablewright.engine.errors import TablewrightError
from tablewright.engine.files.atomic import write_whole
from tablewright.engine.files.user_folders import user_folder

Mixes = dict[str, list[str]]


def mixes_path() -> Path:
    return user_folder() / "conclave-mixes.json"


def read_mixes() -> Mixes:
    """Raises TablewrightError if the file is there but cannot be read."""
    path = mixes_path()
    try:
        # json, unlike msgspec, takes the BOM and UTF-16 that editors on Windows write.
        return msgspec.convert(json.loads(path.read_bytes()), Mixes)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, RecursionError, msgspec.ValidationError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        message = f"{path} cannot be read ({cause}). It is left as it is: mend or delete it."
        raise TablewrightError(message) from error


def store_mix(name: str, conclaves: list[str] | None) -> Mixes:
    """Save a mix, or with None forget it. The file is read first, so no other mix is lost."""
    mixes = read_mixes()
    if conclaves is None:
        mixes.pop(name, None)
    else:
        mixes[name] = conclaves
    try:
        mixes_path().parent.mkdir(parents=True, exist_ok=True)
        write_whole(mixes_path(), msgspec.json.format(msgspec.json.encode(mixes)))
    except OSError as error:
        raise TablewrightError(f"The mixes could not be saved: {error.strerror}.") from error
    return mixes
