"""The bundled fonts and icons, and the images that packs bring."""

import json
import mmap
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QFont, QFontDatabase, QImage, QImageReader
from PySide6.QtSvg import QSvgRenderer

from tablewright.engine.files.bundled import bundled

BODY_FONT = "Alegreya Sans"
_LARGEST_IMAGE = QSize(900, 900)


@cache
def load_fonts() -> None:
    for path in sorted(bundled("resources/fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())


@cache
def font(size: int, bold: bool = False, family: str = BODY_FONT) -> QFont:
    """A shared font: copy it before changing it."""
    made = QFont([family, BODY_FONT])
    made.setPixelSize(size)
    if family == BODY_FONT:
        made.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Medium)
    # Unhinted text keeps its width at every zoom, and lining figures read better as values.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setFeature(QFont.Tag("lnum"), 1)
    return made


@cache
def _icon_file() -> mmap.mmap:
    with bundled("resources/icons/game-icons.json").open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


@cache
def _icon_body(name: str) -> str:
    # The file has one icon a line, so one can be found without parsing all 6 MB.
    icons, key = _icon_file(), f'\n"{name}":'.encode()
    if (start := icons.find(key)) < 0:
        raise KeyError(f"there is no icon named '{name}'")
    line = icons[start + len(key) : icons.find(b"\n", start + 1)]
    return str(json.loads(line.rstrip(b",\r")))


@lru_cache(maxsize=768)
def icon(name: str, colour: str) -> QSvgRenderer:
    body = _icon_body(name).replace("currentColor", colour)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{body}</svg>'
    return QSvgRenderer(QByteArray(svg.encode()))


def image(path: str) -> QImage | None:
    """A pack's picture; None if it has gone or cannot be read."""
    try:
        return _read_image(path, Path(path).stat().st_mtime_ns)
    except OSError:
        return None


@lru_cache(maxsize=48)
def _read_image(path: str, changed: int) -> QImage | None:
    reader = QImageReader(path)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() > _LARGEST_IMAGE.width() or size.height() > _LARGEST_IMAGE.height():
        reader.setScaledSize(size.scaled(_LARGEST_IMAGE, Qt.AspectRatioMode.KeepAspectRatio))
    read = reader.read()
    return None if read.isNull() else read
