"""Counters that keep their old faces until the goods that change them have landed."""

from collections import deque
from collections.abc import Sequence

from msgspec import structs

from tablewright.ui.painting.faces import Face
from tablewright.ui.staging.beats import Beat, Fly, find
from tablewright.ui.table.board import Sprite
from tablewright.ui.table.items import SpriteItem
from tablewright.ui.table.scene import TableScene


class Counters:
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        # By key, each counter that is held back, and what each beat to come adds to it.
        self._held: dict[str, tuple[SpriteItem, deque[int]]] = {}

    def hold(self, beats: Sequence[Beat], earlier: Sequence[Sprite]) -> None:
        """Give the counters that these beats reach their faces from the earlier layout."""
        before = {sprite.key: sprite for sprite in earlier}
        for beat in beats:
            for key, change in self._changes(beat).items():
                item, old = self._scene.placed[key], before.get(key)
                if old and (old.box.w, old.box.h) == (item.sprite.box.w, item.sprite.box.h):
                    self._held.setdefault(key, (item, deque()))[1].append(change)
                    self._scene.show_face(item, old.face)

    def tick(self, beat: Fly) -> None:
        for key in self._changes(beat).keys() & self._held.keys():
            item, due = self._held[key]
            change = due.popleft()
            if due and item.held_face:
                face = _counted_on(item.held_face, item.sprite.face, change, sum(due))
                self._scene.show_face(item, face)
            else:
                self._scene.show_face(self._held.pop(key)[0], None)

    def release(self) -> None:
        while self._held:
            self._scene.show_face(self._held.popitem()[1][0], None)

    def _changes(self, beat: Beat) -> dict[str, int]:
        if not isinstance(beat, Fly):
            return {}
        sprites = [item.sprite for item in self._scene.placed.values()]
        changes: dict[str, int] = {}
        for flight in beat.flights:
            if sprite := find(flight.counter, sprites):
                changes[sprite.key] = changes.get(sprite.key, 0) + flight.change
        return changes


def _counted_on(shown: Face, last: Face, change: int, rest: int) -> Face:
    """The face with `change` added to its count: the one figure that all the changes account for.

    If no figure, or more than one, could be the count, the face stays as it is.
    """
    if type(shown) is not type(last) or not change + rest:
        return shown
    counts = {
        name: type(was)(int(was) + change)
        for name, was in structs.asdict(shown).items()
        if str(was).isdecimal()
        and int(was) + change >= 0
        and str(int(was) + change + rest) == str(getattr(last, name))
    }
    return structs.replace(shown, **counts) if len(counts) == 1 else shown
