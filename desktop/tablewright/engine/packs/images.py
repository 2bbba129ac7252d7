"""Checks the image that a component names."""

import os
import unicodedata
from pathlib import Path, PureWindowsPath

from tablewright.engine.errors import suggestion
from tablewright.engine.files import limits

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg")
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def find_image(written: str, folder: Path, suggest: bool = True) -> Path:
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
                return find_image(str(respelt.relative_to(folder)), folder, suggest)
            others = _names_in(path.parent) if suggest else []
            images = [name for name in others if name.lower().endswith(IMAGE_SUFFIXES)]
            advice = suggestion(path.name, images) if images else advice
            raise ValueError(f"there is no image '{written}'; {advice}")
    except (OSError, RuntimeError) as error:
        raise ValueError(f"image '{written}' cannot be read; {advice}") from error
    check_image(path)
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


def check_image(path: Path) -> None:
    """Raise ValueError unless this is a PNG or JPEG within the limits. It is not decoded."""
    try:
        if path.stat().st_size > limits.IMAGE_BYTES:
            size = limits.IMAGE_BYTES // limits.MEGABYTE
            raise ValueError(f"image '{path.name}' is over {size} MB; scale it down")
        width, height = _dimensions(path)
    except OSError as error:
        raise ValueError(f"image '{path.name}' cannot be read: {error.strerror}") from error
    if not width * height:
        raise ValueError(f"'{path.name}' is not a PNG or JPEG picture; save it as one")
    if width * height > limits.IMAGE_PIXELS:
        most = limits.IMAGE_PIXELS // 1_000_000
        raise ValueError(
            f"image '{path.name}' is {width}×{height}, over {most} megapixels; scale it down"
        )


def _dimensions(path: Path) -> tuple[int, int]:
    with path.open("rb") as stream:
        head = stream.read(24)
        if head.startswith(b"\x89PNG\r\n\x1a\n"):
            stream.seek(max(0, path.stat().st_size - 65_536))
            if b"IEND" not in stream.read():
                raise ValueError(f"image '{path.name}' is cut short; copy or save it again")
            return int.from_bytes(head[16:20]), int.from_bytes(head[20:24])
        if head.startswith(b"\xff\xd8"):
            stream.seek(2)
            for _ in range(1000):
                segment = stream.read(9)
                if len(segment) < 9 or segment[0] != 0xFF:
                    break
                if segment[1] in _JPEG_FRAMES:
                    return int.from_bytes(segment[7:9]), int.from_bytes(segment[5:7])
                stream.seek(-8 if segment[1] == 0xFF else int.from_bytes(segment[2:4]) - 7, 1)
    return 0, 0
