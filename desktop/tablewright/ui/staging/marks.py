"""Pins on what the others changed since a player's last turn."""

from collections import Counter
from collections.abc import Sequence

from msgspec import structs

from tablewright.engine.seats import Seat
from tablewright.ui.staging import faces
from tablewright.ui.staging.beats import Beat, Fly, Pulse, find
from tablewright.ui.table.board import Picture, Sprite
from tablewright.ui.table.items import FaceItem, Pose
from tablewright.ui.table.widget import TableWidget

# Above the pieces at rest, and below those in flight and any opened panel.
_HEIGHT = 40_000
_PIN, _SMALLEST_PIN, _LARGEST_PINNED = 18, 14, 60_000


class Marks:
    def __init__(self, widget: TableWidget) -> None:
        self._widget, self._scene = widget, widget.table
        self._beats: Sequence[Beat] = ()
        self._seats: Sequence[Seat] = ()
        # By the key of the sprite that each is on.
        self.pins: dict[str, FaceItem] = {}

    def show(self, beats: Sequence[Beat] = (), seats: Sequence[Seat] = ()) -> None:
        self._beats, self._seats = beats, seats
        self.place()

    def place(self) -> None:
        """Follow the layout, which may have changed."""
        scene, old, self.pins = self._scene, self.pins, {}
        for sprite, picture in self._wanted():
            if (pin := old.pop(sprite.key, None)) is None:
                scene.addItem(pin := FaceItem())
            box = sprite.bounds
            size = min(1, max(_SMALLEST_PIN, box.w * 0.5) / picture.h)
            picture = structs.replace(picture, w=picture.w * size, h=picture.h * size)
            pin.draw(picture, scene.theme, scene.sharpness)
            x, y = box.right - picture.w / 2 + 5, max(9, box.y - 2)
            if sprite.pin:
                x, y = box.x + box.w * sprite.pin[0], box.y + box.h * sprite.pin[1]
            x = min(x, self._widget.room.right - picture.w / 2 - 1)
            pin.strike(Pose(x, y, picture.w))
            pin.setZValue(_HEIGHT)
            self.pins[sprite.key] = pin
        for pin in old.values():
            scene.removeItem(pin)

    def _wanted(self) -> list[tuple[Sprite, Picture]]:
        sprites = [item.sprite for item in self._scene.placed.values()] if self._beats else []
        touched: dict[str, int] = {}
        changes: Counter[str] = Counter()
        for beat in self._beats:
            if beat.seat is not None:
                pulsed = beat.spots if isinstance(beat, Pulse) and not beat.passing else ()
                touched |= dict.fromkeys((*beat.marks, *pulsed), beat.seat)
            for flight in beat.flights if isinstance(beat, Fly) else ():
                changes[flight.counter] += flight.change
        pictures = {
            spot: Picture(faces.Touched(self._seats[seat].colour), _PIN, _PIN)
            for spot, seat in touched.items()
        } | {spot: faces.change(amount, _PIN - 2) for spot, amount in changes.items() if amount}
        wanted = {
            sprite.key: (sprite, picture)
            for spot, picture in pictures.items()
            if (sprite := find(spot, sprites)) and sprite.box.w * sprite.box.h < _LARGEST_PINNED
        }
        return list(wanted.values())
