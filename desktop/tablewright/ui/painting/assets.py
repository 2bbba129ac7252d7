"""The bundled fonts and icons, and the images that packs bring."""

from __future__ import annotations

from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QFont, QFontDatabase, QImage

from tablewright.engine.files.bundled import bundled
from tablewright.engine.memo import for_one_game

if TYPE_CHECKING:
    from PySide6.QtSvg import QSvgRenderer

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
    # The face's own space all but vanishes before a figure 1. A painter would take this from the
    # application's font, but a measurement would not.
    made.setWordSpacing(1.2)
    return made


@for_one_game
@lru_cache(maxsize=768)
def icon(name: str, colour: str) -> QSvgRenderer:
    from PySide6.QtSvg import QSvgRenderer

    from tablewright.engine.files.icons import icon_svg

    return QSvgRenderer(QByteArray(icon_svg(name, colour).encode()))


def image(path: str) -> QImage | None:
    """A pack's picture; None if it has gone or cannot be read."""
    try:
        return _read_image(path, Path(path).stat().st_mtime_ns)
    except OSError:
        return None


@lru_cache(maxsize=48)
def _read_image(path: str, changed: int) -> QImage | None:
    from PySide6.QtGui import QImageReader

    reader = QImageReader(path)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() > _LARGEST_IMAGE.width() or size.height() > _LARGEST_IMAGE.height():
        reader.setScaledSize(size.scaled(_LARGEST_IMAGE, Qt.AspectRatioMode.KeepAspectRatio))
    read = reader.read()
    return None if read.isNull() else read
