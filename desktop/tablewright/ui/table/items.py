"""The graphics items that stand for sprites, and the rings that mark them."""

from typing import Literal

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, faded
from tablewright.ui.painting.pixmaps import BLEED, pixmap_of
from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import Picture, Sprite

_FAST = Qt.TransformationMode.FastTransformation
_SMOOTH = Qt.TransformationMode.SmoothTransformation
# Smoothing a panel that is changing size would cost a whole frame.
_WIDEST_SMOOTHED = 260
Mark = Literal["ready", "held", "place", "over", "pointed"]
_RINGS: dict[Mark, tuple[str, float]] = {
    "ready": ("#fff3b0", 1.8),
    "held": ("#ffffff", 3),
    "place": ("#5df2c0", 2.5),
    "over": ("#c8ffec", 4),
    "pointed": ("#ff7ad9", 3.5),
}


class Ring(Face, frozen=True):
    """A glow round a piece. The keyboard's cursor adds corner brackets to it."""

    mark: Mark | None
    cursor: bool
    corner: float

    def paint(self, ink: Ink, box: Box) -> None:
        if self.mark:
            colour, width = _RINGS[self.mark]
            for spread, opacity in ((6, 0.12), (4, 0.3)):
                glow = faded(colour, opacity)
                ink.plate(box.inset(-spread), "", self.corner + spread, glow, spread)
            wash = faded(colour, 0.14) if self.mark in ("place", "over") else ""
            ink.plate(box.inset(1 - width), wash, self.corner + width - 1, colour, width)
        if self.cursor:
            edge, arm = box.inset(-5), min(14, box.w / 2, box.h / 2)
            for colour, width in (("#000000", 6.5), ("#ffffff", 3.5)):
                for x, dx in ((edge.x, arm), (edge.right, -arm)):
                    for y, dy in ((edge.y, arm), (edge.bottom, -arm)):
                        ink.line(x, y, x + dx, y, colour, width)
                        ink.line(x, y, x, y + dy, colour, width)


def ring_round(sprite: Sprite, mark: Mark | None, cursor: bool = False) -> Picture:
    return Picture(Ring(mark, cursor, sprite.corner), sprite.box.w, sprite.box.h)


class Pose(Struct, frozen=True, gc=False):
    """Where an item's centre is, how wide it appears, and how it is turned."""

    x: float
    y: float
    w: float
    angle: float = 0
    opacity: float = 1

    @staticmethod
    def of(sprite: Sprite) -> "Pose":
        return Pose(sprite.box.cx, sprite.box.cy, sprite.box.w, sprite.angle)

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose(
            self.x + (other.x - self.x) * share,
            self.y + (other.y - self.y) * share,
            self.w + (other.w - self.w) * share,
            self.angle + (other.angle - self.angle) * share,
            self.opacity + (other.opacity - self.opacity) * share,
        )


class FaceItem(QGraphicsPixmapItem):
    """Shows one picture, centred on its position.

    Its own coordinates are the pixmap's pixels. At rest its scale cancels the view's, so Qt copies
    the pixmap without resampling: sharper, and faster.
    """

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.picture = Picture(Face(), 1, 1)
        self.pose = Pose(0, 0, 1)
        self.sharpness = 0.0
        self._dim = self._smooth = self._empty = False
        self._scale = 1.0

    def draw(
        self,
        picture: Picture,
        theme: Theme,
        sharpness: float,
        dim: bool = False,
        painted: QPixmap | None = None,
    ) -> None:
        """Follow with `strike`. `painted` is the very pixmap, if it is at hand."""
        if (picture, sharpness, dim) == (self.picture, self.sharpness, self._dim):
            return
        self.picture, self.sharpness, self._dim = picture, sharpness, dim
        if (empty := type(picture.face) is Face) != self._empty:
            self._empty = empty
            self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents, empty)
        if not empty:
            self.setPixmap(
                pixmap_of(picture, theme, sharpness, dim) if painted is None else painted
            )
            across, down = picture.w / 2 + BLEED, picture.h / 2 + BLEED
            self.setOffset(-across * sharpness, -down * sharpness)

    def strike(self, pose: Pose) -> None:
        # Calls into Qt are the cost of a frame, so only what changes is set.
        before, self.pose = self.pose, pose
        size = pose.w / self.picture.w if self.picture.w else 1
        self.setPos(pose.x, pose.y)
        if (scale := size / self.sharpness) != self._scale:
            self._scale = scale
            self.setScale(scale)
        if pose.angle != before.angle:
            self.setRotation(pose.angle)
        if pose.opacity != before.opacity:
            self.setOpacity(pose.opacity)
        resampled = abs(size - 1) > 1e-6 or bool(pose.angle % 90)
        if (smooth := resampled and pose.w < _WIDEST_SMOOTHED) != self._smooth:
            self._smooth = smooth
            self.setTransformationMode(_SMOOTH if smooth else _FAST)


class SpriteItem(FaceItem):
    def __init__(self, sprite: Sprite) -> None:
        super().__init__()
        self.sprite = sprite
        self.ring: FaceItem | None = None
        # Its z at rest. Asking Qt would cost as much as setting it again.
        self.height = 0
        # Shown in place of the sprite's own face, while a counter waits for its goods.
        self.held_face: Face | None = None

    def redraw(self, theme: Theme, sharpness: float, painted: QPixmap | None = None) -> None:
        sprite = self.sprite
        self.draw(
            Picture(self.held_face or sprite.face, sprite.box.w, sprite.box.h),
            theme,
            sharpness,
            sprite.dim,
            None if self.held_face else painted,
        )

    def set_ring(self, mark: Mark | None, cursor: bool, theme: Theme) -> None:
        if mark or cursor:
            self.ring = self.ring or FaceItem(self)
            self.ring.draw(ring_round(self.sprite, mark, cursor), theme, self.sharpness)
        if self.ring:
            self.ring.setVisible(bool(mark or cursor))
