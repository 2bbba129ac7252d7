"""Pictures of an owner's own cards, painted in place of our faces.

A face calls `paint` first. If that returns True, it adds only what is live: counts, tokens, and
the rows that can be clicked.
"""

import threading
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from tablewright.engine.components import Component
from tablewright.ui.painting import photos
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink

# A scan that would fill less of a face than this is too small to read there.
_LEAST_FILL = 0.5
# One that would fill more than this is stretched to fill it all.
_STRETCHED_FROM = 0.8
_MAT = "#1c1a1e"
_SIDES = (132, 264, 528, photos.KEPT_SIDE)
_shown = True


def shown() -> bool:
    return _shown


def show(on: bool) -> None:
    """Switches every table at once. Whoever calls it has them drawn again."""
    global _shown
    _shown = on


def paint(ink: Ink, component: Component, box: Box, corner: float = 6, band: bool = False) -> bool:
    """Paint the whole scan, if there is one and the box is about its shape.

    A `band` is one slot of a card: it casts no shadow, and a scan of the whole card gives its
    painted third.
    """
    if not (photo := _photo(ink, component, box)):
        return False
    source = QRectF(photo.rect())
    if band and photo.height() > photo.width():
        third = source.height() / 3
        source = QRectF(0, third * photos.painted_third(photo), source.width(), third)
    scale = min(box.w / source.width(), box.h / source.height())
    fitted = box.centred(source.width() * scale, source.height() * scale)
    fill = fitted.w * fitted.h / (box.w * box.h)
    if fill < _LEAST_FILL:
        return False
    if not band:
        ink.shadow(box, corner, min(3, box.w / 16))
    with ink.clipped(box, corner):
        ink.plate(box, _MAT, 0)
        ink.painter.drawImage((box if fill > _STRETCHED_FROM else fitted).rect, photo, source)
    ink.plate(box, "", corner, "#90000000", 0.8)
    return True


def paint_detail(ink: Ink, component: Component, box: Box, corner: float = 0) -> bool:
    """Fill the box from the part of the scan where cards have their picture."""
    if not (photo := _photo(ink, component, box)):
        return False
    scale = max(box.w / photo.width(), box.h / photo.height()) * 1.15
    w, h = box.w / scale, box.h / scale
    with ink.clipped(box, corner):
        source = QRectF((photo.width() - w) / 2, (photo.height() - h) * 0.3, w, h)
        ink.painter.drawImage(box.rect, photo, source)
    return True


def prepare(paths: Iterable[str]) -> threading.Thread:
    """Scale large photos down in the background, so that no frame waits for one."""
    wanted = list(dict.fromkeys(paths))
    thread = threading.Thread(target=lambda: [_kept(path) for path in wanted], daemon=True)
    thread.start()
    return thread


def _photo(ink: Ink, component: Component, box: Box) -> QImage | None:
    """No sharper than the box needs, since decoding is the cost of a scan."""
    if not (_shown and component.scan and box.w > 0 < box.h and (data := _kept(component.scan))):
        return None
    needed = ink.painter.deviceTransform().mapRect(box.rect)
    longest = max(needed.width(), needed.height())
    return _decoded(data, next((side for side in _SIDES if side >= longest), _SIDES[-1]))


def _kept(path: str) -> bytes:
    """Nothing for a picture that has gone or cannot be read, which leaves our face."""
    try:
        return _reduced(path, Path(path).stat().st_mtime_ns)
    except (OSError, ValueError):
        return b""


@lru_cache(maxsize=600)
def _reduced(path: str, changed: int) -> bytes:
    return photos.reduced(Path(path))


@lru_cache(maxsize=64)
def _decoded(data: bytes, side: int) -> QImage | None:
    photo = photos.decoded(data, side)
    return None if photo.isNull() else photo
