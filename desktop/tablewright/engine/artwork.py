"""Checks the emblem or the image that a component names."""

from functools import cache
from pathlib import Path, PureWindowsPath

from tablewright.engine import limits
from tablewright.engine.bundled import bundled
from tablewright.engine.errors import suggestion

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg")
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


@cache
def emblem_names() -> dict[str, None]:
    """The keys of the icon file, which has one icon a line and is too large to parse for this."""
    with bundled("resources/icons/game-icons.json").open("rb") as lines:
        return {line[1 : line.index(b'"', 1)].decode(): None for line in lines if line[:1] == b'"'}


def find_image(written: str, folder: Path) -> Path:
    """The image that a pack in `folder` names, or ValueError."""
    folder = folder.resolve()
    relative = written.replace("\\", "/")
    advice = "put the picture beside the pack and name it like 'images/card.png'"
    try:
        path = (folder / relative).resolve()
        if PureWindowsPath(relative).anchor or not path.is_relative_to(folder):
            raise ValueError(f"image '{written}' is outside the pack's folder; {advice}")
        if not path.is_file():
            others = [other.name for other in path.parent.glob("*") if other.is_file()]
            # Windows ignores letter case, so a pack made there must not fail elsewhere.
            same = [name for name in others if name.lower() == path.name.lower()]
            if len(same) == 1 and same[0] != path.name:
                return find_image(str(path.with_name(same[0]).relative_to(folder)), folder)
            images = [name for name in others if name.lower().endswith(IMAGE_SUFFIXES)]
            advice = suggestion(path.name, images) if images else advice
            raise ValueError(f"there is no image '{written}'; {advice}")
    except (OSError, RuntimeError) as error:
        raise ValueError(f"image '{written}' cannot be read; {advice}") from error
    check_image(path)
    return path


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
