"""The pictures that one seat has been shown, under ids that say nothing about them."""

import math
import secrets

from PySide6.QtCore import QBuffer, QIODevice, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from tablewright.phones.messages import PICTURE_ID_LENGTH, Art
from tablewright.phones.server import Encode
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import Picture

# Room for a badge or shadow that reaches past a face, as a share of its shorter side.
_MARGIN = 0.03
# Pixels to the unit: sharp on a phone, where a small face is shown larger than a card.
_CARD_SCALE, _SYMBOL_SCALE, _LARGEST_SYMBOL = 2, 3, 120
# For a PNG this sets how hard it is packed. A local network is quicker than packing hard.
_QUALITY = 80
_MOST_KEPT = 150

# A game's latest PNGs by what they show, so that a card on the table is painted once for all.
Painted = dict[str, Encode]


class Album:
    def __init__(self, theme: Theme, painted: Painted) -> None:
        self._theme, self._painted = theme, painted
        self._arts: dict[str, Art] = {}
        self._pictures: dict[str, Picture] = {}
        self._known: dict[int, Art] = {}

    def art(self, picture: Picture) -> Art:
        # Most pictures are the board's own cached ones, and this spares their long `repr`.
        if art := self._known.get(id(picture)):
            return art
        key = repr(picture)
        if key not in self._arts:
            name = secrets.token_hex(PICTURE_ID_LENGTH // 2)
            room = _room(picture)
            self._arts[key] = self._known[id(picture)] = Art(name, round(room.w), round(room.h))
            self._pictures[name] = picture
        return self._arts[key]

    def paint(self, name: str) -> Encode | None:
        if not (picture := self._pictures.get(name)):
            return None
        key = self._theme.emblem + repr(picture)
        self._painted[key] = (
            self._painted.pop(key) if key in self._painted else self._paint(picture)
        )
        if len(self._painted) > _MOST_KEPT:
            del self._painted[next(iter(self._painted))]
        return self._painted[key]

    def _paint(self, picture: Picture) -> Encode:
        room = _room(picture)
        scale = _SYMBOL_SCALE if max(picture.w, picture.h) <= _LARGEST_SYMBOL else _CARD_SCALE
        width, height = math.ceil(room.w * scale), math.ceil(room.h * scale)
        image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            picture.face.paint(Ink(painter, self._theme), room.centred(picture.w, picture.h))
        return _Png(image)


def _room(picture: Picture) -> Box:
    margin = 2 * _MARGIN * min(picture.w, picture.h)
    return Box(0, 0, picture.w + margin, picture.h + margin)


class _Png:
    """Packed when first called, off the window's thread. After that it holds only the bytes."""

    def __init__(self, image: QImage) -> None:
        self._held: QImage | bytes = image

    def __call__(self) -> bytes:
        held = self._held
        if isinstance(held, QImage):
            buffer = QBuffer()
            buffer.open(QIODevice.OpenModeFlag.WriteOnly)
            writer = QImageWriter(buffer, b"png")
            writer.setQuality(_QUALITY)
            writer.write(held)
            held = self._held = bytes(buffer.data().data())
        return held
