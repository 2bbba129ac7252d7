"""Finds, checks and compares the pictures that a component names."""

import filecmp
import os
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from msgspec import Struct, structs

from tablewright.engine.components import PICTURES
from tablewright.engine.errors import suggestion
from tablewright.engine.files import limits

S = TypeVar("S", bound=Struct)
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
# Their sizes can be read, but not every installation can draw them.
OTHER_SUFFIXES = (".avif", ".bmp", ".gif", ".heic", ".heif", ".jp2", ".svg", ".tif", ".tiff")

# Whether a picture decodes to its end. The engine has no decoder, so its callers bring one.
Decoder = Callable[[Path], bool]


def find_image(
    written: str, folder: Path, suggest: bool = True, decoder: Decoder | None = None
) -> Path:
    """The image that a pack in `folder` names, or ValueError. To `suggest` a name is slow."""
    folder = folder.resolve()
    relative = written.replace("\\", "/")
    advice = "put the picture beside the pack and name it like 'images/card.png'"
    try:
        path = (folder / relative).resolve()
        if PureWindowsPath(relative).anchor or not path.is_relative_to(folder):
            raise ValueError(f"image '{written}' is outside the pack's folder; {advice}")
        if not path.is_file():
            if (respelt := _as_on_disk(path, folder)) != path:
                return find_image(str(respelt.relative_to(folder)), folder, suggest, decoder)
            others = _names_in(path.parent) if suggest else []
            images = [name for name in others if name.lower().endswith(IMAGE_SUFFIXES)]
            advice = suggestion(path.name, images) if images else advice
            raise ValueError(f"there is no image '{written}'; {advice}")
    except (OSError, RuntimeError) as error:
        raise ValueError(f"image '{written}' cannot be read; {advice}") from error
    check_image(path, decoder)
    return path


def _as_on_disk(path: Path, folder: Path) -> Path:
    """Windows and macOS ignore case and how accents are composed, so their packs must work too."""
    for part in path.relative_to(folder).parts:
        if not os.path.lexists(folder / part):
            wanted = _folded(part)
            same = [name for name in _names_in(folder) if _folded(name) == wanted]
            part = same[0] if len(same) == 1 else part
        folder /= part
    return folder


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


def _names_in(folder: Path) -> list[str]:
    return os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208


def check_image(path: Path, decoder: Decoder | None = None) -> None:
    """Raise ValueError unless it is a picture within the limits and, with a `decoder`, whole."""
    import imagesize  # type: ignore[import-untyped]

    try:
        if path.stat().st_size > limits.IMAGE_BYTES:
            size = limits.IMAGE_BYTES // limits.MEGABYTE
            raise ValueError(f"image '{path.name}' is over {size} MB; scale it down")
        with path.open("rb") as stream:
            width, height = imagesize.get(stream)
        if min(width, height) <= 0 or path.suffix.lower() in OTHER_SUFFIXES:
            raise ValueError(f"'{path.name}' is not a PNG, JPEG or WebP picture; save it as one")
        if width * height > limits.IMAGE_PIXELS:
            most = limits.IMAGE_PIXELS // 1_000_000
            raise ValueError(
                f"image '{path.name}' is {width}×{height}, over {most} megapixels; scale it down"
            )
        if decoder and not decoder(path):
            raise ValueError(f"image '{path.name}' is cut short or damaged; copy or save it again")
    except OSError as error:
        raise ValueError(f"image '{path.name}' cannot be read: {error.strerror}") from error


def scans_in(part: Struct) -> Iterator[str]:
    """The scans of a game's components, or of one component and its parts."""
    for name, value in structs.asdict(part).items():
        if name == "scan" and value:
            yield value
        elif hasattr(value, "scan"):
            yield from scans_in(value)
        elif isinstance(value, dict):
            yield from (
                s for card in value.values() if hasattr(card, "scan") for s in scans_in(card)
            )


def keeping_pictures(old: S, new: S) -> S:
    """`new`, but with the pictures of `old` where its own are only copies of them."""
    kept = {}
    for name, value in structs.asdict(new).items():
        was = getattr(old, name)
        if hasattr(value, "scan") and type(was) is type(value):
            kept[name] = keeping_pictures(was, value)
        elif name in PICTURES and was and value and filecmp.cmp(was, value, shallow=False):
            kept[name] = was
    return structs.replace(new, **kept)
