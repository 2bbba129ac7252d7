"""Keeps the scene's items in step with the latest layout."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from msgspec import structs
from PySide6.QtCore import QObject, QRectF
from PySide6.QtWidgets import QGraphicsScene

from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.pixmaps import pixmap_of
from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.animation import Animation, Glide
from tablewright.ui.table.board import Picture, Sprite
from tablewright.ui.table.items import Mark, Pose, SpriteItem, ring_round

_LAYER = 100_000
_IN_FLIGHT = _LAYER / 2
_PANEL_AREA = 12_000
_STAGGER, _LONGEST_DELAY = 0.45, 3.0


class TableScene(QGraphicsScene):
    def __init__(self, theme: Theme, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.theme = theme
        self.sharpness = 1.0
        self.placed: dict[str, SpriteItem] = {}
        self.animation = Animation(self)
        self._marks: Mapping[str, Mark] = {}
        self._cursor = ""
        # By key, items made off the scene for what the next layout adds or paints anew.
        self._twins: dict[str, SpriteItem] = {}

    def lay(
        self,
        sprites: Sequence[Sprite],
        animate: bool,
        see_off: bool = True,
        dropped: tuple[str, Pose] | None = None,
        turned: bool = False,
    ) -> None:
        """Show a layout. `dropped` is where the pointer left a piece; it glides on from there.

        Without `see_off`, what has gone vanishes at once, as secrets must. When the table has
        `turned` to another player, the seats change places at once, and only the move glides.
        """
        self.animation.arrive()
        before = {key: item.sprite for key, item in self.placed.items()}
        poses = {key: item.pose for key, item in self.placed.items()}
        gone, self.placed = self.placed, {}
        twins, self._twins = self._twins, {}
        for index, sprite in enumerate(sprites):
            if sprite.key in self.placed:
                raise ValueError(f"two sprites have the key '{sprite.key}'")
            item, twin = gone.pop(sprite.key, None), twins.get(sprite.key)
            if twin and not (twin.sprite is sprite and twin.sharpness == self.sharpness):
                twin = None
            if item is None:
                self.addItem(item := twin or self._item_for(sprite))
            elif twin or item.sprite != sprite or item.sharpness != self.sharpness:
                item.sprite = sprite
                item.redraw(self.theme, self.sharpness, twin.pixmap() if twin else None)
                item.strike(Pose.of(sprite))
            self.placed[sprite.key] = item
            if (height := sprite.layer * _LAYER + index) != item.height:
                item.height = height
                item.setZValue(height)
        glides = []
        if animate and self.animation.milliseconds:
            poses.update(self._reseated(before) if turned else {})
            poses.update([dropped] if dropped else [])
            glides = self._arrivals(before, poses, gone)
            if see_off:
                glides += self._departures(before, poses, gone)
        for item in gone.values():
            self.removeItem(item)
        self.animation.begin(glides)

    def prepare(self, sprites: Sequence[Sprite]) -> Iterator[object]:
        """Do, a sprite at a time, all of `lay` that shows nothing."""
        self._twins = twins = {}
        for sprite in self._unpainted(sprites):
            twins[sprite.key] = self._item_for(sprite)
            yield None

    def paint_ahead(self, sprites: Sequence[Sprite]) -> Iterator[object]:
        """Put into the cache, one at a time, the faces that a layout may need."""
        for sprite in self._unpainted(sprites):
            if type(sprite.face) is not Face:
                yield pixmap_of(_picture_of(sprite), self.theme, self.sharpness, sprite.dim)

    def paint_rings_ahead(self, sprites: Iterable[Sprite], mark: Mark) -> Iterator[object]:
        for sprite in sprites:
            yield pixmap_of(ring_round(sprite, mark), self.theme, self.sharpness)

    def mark(self, marks: Mapping[str, Mark], cursor: str = "") -> None:
        keys = {*self._marks, self._cursor, *marks, cursor}
        self._marks, self._cursor = marks, cursor
        for key in keys & self.placed.keys():
            self.placed[key].set_ring(marks.get(key), key == cursor, self.theme)

    def show_face(self, item: SpriteItem, face: Face | None) -> None:
        """Have an item show another face than its sprite's, or with None its own again."""
        item.held_face = face
        item.redraw(self.theme, self.sharpness)
        item.strike(item.pose)

    def sharpen(self, sharpness: float, in_sight: QRectF) -> Iterator[object]:
        """Paint what is in sight again for a new zoom, one at a time, from the middle outwards."""
        self.sharpness, middle = sharpness, in_sight.center()
        distances = {
            key: (item.sprite.box.rect.center() - middle).manhattanLength()
            for key, item in self.placed.items()
            if item.sharpness != sharpness and item.sprite.bounds.rect.intersects(in_sight)
        }
        for key in sorted(distances, key=distances.__getitem__):
            if item := self.placed.get(key):
                item.redraw(self.theme, self.sharpness)
                item.strike(item.pose)
                item.set_ring(self._marks.get(key), key == self._cursor, self.theme)
                yield None

    def repaint_faces(self) -> None:
        """For when the same faces have come to look different."""
        for item in self.placed.values():
            item.sharpness = 0
            item.redraw(self.theme, self.sharpness)
            item.strike(item.pose)
        self.mark(self._marks, self._cursor)

    def _unpainted(self, sprites: Sequence[Sprite]) -> Iterator[Sprite]:
        for sprite in sprites:
            picture, item = _picture_of(sprite), self.placed.get(sprite.key)
            on_show = item and (item.picture, item.sprite.dim) == (picture, sprite.dim)
            if not (item and on_show and item.sharpness == self.sharpness):
                yield sprite

    def _item_for(self, sprite: Sprite) -> SpriteItem:
        item = SpriteItem(sprite)
        item.redraw(self.theme, self.sharpness)
        item.strike(Pose.of(sprite))
        return item

    def _reseated(self, before: dict[str, Sprite]) -> dict[str, Pose]:
        """The new poses of what has only been carried along with the panel that it lies on."""
        moved = [
            (before[key].box, item)
            for key, item in self.placed.items()
            if key in before and before[key].box != item.sprite.box
        ]
        panels = [(was, item.sprite.box) for was, item in moved if was.w * was.h > _PANEL_AREA]
        return {
            item.sprite.key: item.pose
            for was, item in moved
            if any(old.holds(was) and new.holds(item.sprite.box) for old, new in panels)
        }

    def _arrivals(
        self, before: dict[str, Sprite], poses: dict[str, Pose], gone: dict[str, SpriteItem]
    ) -> list[Glide]:
        left: dict[str, list[str]] = defaultdict(list)
        for key, item in gone.items():
            left[item.sprite.kin].append(key)
        glides, delay = [], 0.0
        for key, item in self.placed.items():
            sprite, end = item.sprite, item.pose
            if key in before:
                if poses[key] != end and _same_shape(before[key], sprite):
                    glides.append(self._flight(item, poses[key], end))
            elif sprite.kin and left[sprite.kin]:
                source = left[sprite.kin].pop(0)
                self.removeItem(gone.pop(source))
                glides.append(self._flight(item, poses[source], end))
            elif sprite.origin in poses:
                start = poses[sprite.origin]
                start = structs.replace(start, w=min(start.w, end.w))
                glides.append(self._flight(item, start, end, delay))
                delay = min(delay + _STAGGER, _LONGEST_DELAY)
        return glides

    def _departures(
        self, before: dict[str, Sprite], poses: dict[str, Pose], gone: dict[str, SpriteItem]
    ) -> list[Glide]:
        grown = {
            item.sprite.kin: item
            for key, item in self.placed.items()
            if item.sprite.kin and (key not in before or before[key].face != item.sprite.face)
        }
        glides = []
        for key, item in list(gone.items()):
            if goal := grown.get(item.sprite.kin) or self.placed.get(item.sprite.exit):
                end = Pose.of(goal.sprite)
                end = structs.replace(end, w=min(end.w, item.pose.w), opacity=0.4)
                item.set_ring(None, False, self.theme)
                item.setZValue(item.zValue() + _IN_FLIGHT)
                glides.append(Glide(item, poses[key], end, 0, partial(self.removeItem, item)))
                del gone[key]
        return glides

    def _flight(self, item: SpriteItem, start: Pose, end: Pose, delay: float = 0) -> Glide:
        rest = item.zValue()
        if abs(start.x - end.x) + abs(start.y - end.y) > end.w:
            item.setZValue(rest + _IN_FLIGHT)
        return Glide(item, start, end, delay, partial(item.setZValue, rest))


def _picture_of(sprite: Sprite) -> Picture:
    return Picture(sprite.face, sprite.box.w, sprite.box.h)


def _same_shape(one: Sprite, other: Sprite) -> bool:
    """Whether one can be shown as the other scaled; a panel that was reshaped just appears."""
    return abs(one.box.w * other.box.h - other.box.w * one.box.h) < 0.3 * one.box.w * other.box.h
