"""Puts one beat on the table as pixmap items, and says how they move. No frame paints a face."""

from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from tablewright.engine.seats import Seat
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.theme import LIVERIES
from tablewright.ui.staging import faces
from tablewright.ui.staging.beats import SIDE_TABLE, Beat, Fly, Moment, Pulse, Show, find
from tablewright.ui.staging.director import panel
from tablewright.ui.table.animation import Glide
from tablewright.ui.table.board import Picture, Sprite
from tablewright.ui.table.items import FaceItem, Pose
from tablewright.ui.table.widget import TableWidget

_ABOVE_ALL = 10_000_000
_TALLEST_CARD = 270
# At this, the widest banner still fits the least room.
_LARGEST_SCALE = 1.35
# From the first flight's start to the last one's, in flight times.
_LONGEST_STAGGER = 0.7
# A banner leaves this share of a side table clear, where its newest card lies.
_NEWEST_CARD = 0.15


class Entrance(Struct):
    """A beat's items, each with its picture and pose. `covers` is what it keeps from being seen."""

    items: list[tuple[FaceItem, Picture, Pose]] = []
    glides: list[Glide] = []
    # Shown when the glides have ended.
    landings: list[Glide] = []
    covers: Box | None = None


class Overlay:
    def __init__(self, widget: TableWidget) -> None:
        self._widget, self._scene = widget, widget.table
        # The layout before the move, for spots that have left the table.
        self.earlier: Sequence[Sprite] = ()
        self._made = Entrance()
        # The side table, if the beat that is being planned belongs there.
        self._side_table: Box | None = None

    @property
    def sprites(self) -> list[Sprite]:
        return [item.sprite for item in self._scene.placed.values()]

    def plan(self, beat: Beat, seats: Sequence[Seat], captioned: bool) -> Entrance:
        self._made = made = Entrance()
        self._side_table = self._side_table_of(beat.seat)
        colour = None if beat.seat is None else seats[beat.seat].colour
        tone = LIVERIES[colour].fill if colour else self._scene.theme.accent
        if isinstance(beat, Moment):
            self._rings(beat.spots, faces.DANGER if beat.grim else tone)
            self._banner(beat)
            return made
        words = faces.caption(beat.caption, colour) if beat.caption and captioned else None
        at = self._beside_panel(beat.seat, words) if words else None
        if isinstance(beat, Show):
            at = self._card(beat, words)
        elif isinstance(beat, Fly):
            self._flights(beat)
        elif isinstance(beat, Pulse):
            self._rings(beat.spots, faces.DANGER if beat.strike else tone, beat.strike)
        if words and at:
            self._item(words, Pose(at.cx, at.cy, at.w))
        return made

    def paint(self, entrance: Entrance) -> Iterator[None]:
        """One item at a time, for the size that it has in its pose. Shows nothing."""
        for item, picture, pose in entrance.items:
            item.draw(picture, self._scene.theme, self._scene.sharpness * pose.w / picture.w)
            item.strike(pose)
            yield

    def enter(self, entrance: Entrance) -> None:
        for item, _, _ in entrance.items:
            self._scene.addItem(item)

    def remove(self, entrance: Entrance) -> None:
        for item, _, _ in entrance.items:
            self._scene.removeItem(item)

    @property
    def _room(self) -> Box:
        seen = self._widget.sceneRect()
        return Box(seen.x(), seen.y(), seen.width(), seen.height())

    @property
    def _unit(self) -> float:
        """Words and cards follow the text size, and not the zoom."""
        return min(self._widget.text_scale, _LARGEST_SCALE) / self._widget.zoom

    def _side_table_of(self, seat: int | None) -> Box | None:
        """A turn's last beats play when the side table is already the next seat's."""
        side = self._scene.placed.get(SIDE_TABLE)
        area = side if seat is None else self._scene.placed.get(f"desk-{panel(seat)}")
        return side.sprite.box if side and area and area.sprite.box == side.sprite.box else None

    def _find(self, spot: str) -> Sprite | None:
        """Never where it lay on a side table that its seat has left."""
        earlier = self.earlier
        if not self._side_table and (left := find(SIDE_TABLE, earlier)):
            earlier = [own for own in earlier if not left.box.holds(own.box)]
        return find(spot, self.sprites, earlier)

    def _item(self, picture: Picture, pose: Pose) -> FaceItem:
        item = FaceItem()
        item.setZValue(_ABOVE_ALL + len(self._made.items))
        self._made.items.append((item, picture, pose))
        return item

    def _within(self, box: Box) -> Box:
        return box.kept_in(self._room.inset(8))

    def _beside_panel(self, seat: int | None, words: Picture) -> Box:
        """On the edge of the seat's panel that faces the middle, as if spoken from there."""
        room, w, h = self._room, words.w * self._unit, words.h * self._unit
        if side := self._side_table:
            return self._within(Box(side.cx - w / 2, side.bottom - h - 4, w, h))
        if not (home := self._find(panel(seat))):
            y = room.y + room.h * self._widget.board.notice_height
            return self._within(Box(room.cx - w / 2, y, w, h))
        y = home.box.bottom - 4 if home.box.cy < room.cy else home.box.y - h + 4
        return self._within(Box(home.box.cx - w / 2, y, w, h))

    def _card(self, beat: Show, words: Picture | None) -> Box | None:
        """Returns the place of the caption."""
        picture = structs.replace(beat.picture, face=faces.Mounted(beat.picture.face))
        unit = self._unit
        scale = min(1.15, _TALLEST_CARD / picture.h) * unit
        w, h = picture.w * scale, picture.h * scale
        said = self._beside_panel(beat.seat, words) if words else self._room.centred(0)
        y = said.y if said.cy < self._room.cy else said.y - h - 10
        both = self._within(Box(said.cx - max(w, said.w) / 2, y, max(w, said.w), h + said.h + 10))
        end = Pose(both.cx, both.bottom - h / 2, w)
        caption = Box(both.cx - said.w / 2, both.y, said.w, said.h)
        if side := self._side_table:
            # At the far end, where a row of cards arrives last.
            room = side.inset(10).cut_bottom(said.h)[1]
            w, h = w * min(1, room.h / h), min(h, room.h)
            end, caption = Pose(room.right - w / 2, room.bottom - h / 2, w), said
        source = self._find(beat.source)
        start = structs.replace(Pose.of(source) if source else end, opacity=0.5)
        start = structs.replace(start, w=min(start.w, w * 0.4))
        self._made.glides.append(Glide(self._item(picture, end), start, end))
        self._made.covers = Box(end.x - w / 2, end.y - h / 2, w, h)
        return caption

    def _flights(self, beat: Fly) -> None:
        totals: dict[str, tuple[Sprite, int]] = {}
        step = min(0.16, _LONGEST_STAGGER / len(beat.flights))
        for index, flight in enumerate(beat.flights):
            start, end = (
                Pose(box.cx, box.cy, flight.picture.w)
                for box in map(self._end, (flight.source, flight.target))
            )
            item = self._item(flight.picture, end)
            self._made.glides.append(Glide(item, start, end, index * step, item.hide))
            if flight.change and (counter := self._find(flight.counter)):
                totals[counter.key] = (counter, totals.get(counter.key, (0, 0))[1] + flight.change)
        for counter, amount in totals.values():
            picture, box = faces.change(amount, 22), counter.box
            at = self._within(Box(box.cx - picture.w / 2, box.y - 21, picture.w, picture.h))
            at = at if at.bottom <= box.y + 6 else at.moved(0, box.bottom - at.y)
            item = self._item(picture, end := Pose(at.cx, at.cy, at.w))
            item.hide()
            self._made.landings.append(Glide(item, Pose(box.cx, box.cy, at.w * 0.6), end))

    def _end(self, spot: str) -> Box:
        return sprite.box if (sprite := self._find(spot)) else self._room

    def _rings(self, spots: Sequence[str], colour: str, strike: bool = False) -> None:
        for sprite in self._found(spots):
            box, end = sprite.box, Pose.of(sprite)
            ring = self._item(Picture(faces.Glow(colour, sprite.corner, strike), box.w, box.h), end)
            if box.w < _TALLEST_CARD:
                start = structs.replace(end, w=end.w + (60 if strike else 26), opacity=0)
                self._made.glides.append(Glide(ring, start, end))

    def _found(self, spots: Sequence[str]) -> Iterator[Sprite]:
        sprites = self.sprites
        return filter(None, (find(spot, sprites) for spot in dict.fromkeys(spots)))

    def _banner(self, beat: Moment) -> None:
        unit, parts = self._unit, (beat.title, beat.caption, beat.pictures, beat.grim)
        if side := self._side_table:
            room = side.inset(5).cut_left(side.w * _NEWEST_CARD)[1]
            ground, pictures = faces.banner(*parts, room.w / unit, room.h / unit)
            w, h = ground.w * unit, ground.h * unit
            at = self._within(Box(room.cx - w / 2, room.y, w, h))
        else:
            ground, pictures = faces.banner(*parts)
            at = self._clearest(beat, ground.w * unit, ground.h * unit)
        self._made.covers = at
        self._item(ground, Pose(at.cx, at.cy, at.w))
        for index, (picture, box) in enumerate(pictures):
            end = Pose(at.cx + box.cx * unit, at.cy + box.cy * unit, box.w * unit)
            start = structs.replace(end, w=end.w * 0.5, opacity=0)
            delay = index * min(0.25, _LONGEST_STAGGER / len(pictures))
            self._made.glides.append(Glide(self._item(picture, end), start, end, delay))

    def _clearest(self, beat: Moment, w: float, h: float) -> Box:
        """Off what the moment is about, and then off the area of someone who only watches it."""
        room, view = self._room, self._widget.view
        shifts = [(dx, dy) for dx in (0, -0.3, 0.3) for dy in (0, -0.12, 0.12, -0.3, 0.3)]
        middle = room.centred(w, h)
        places = [self._within(middle.moved(dx * room.w, dy * room.h)) for dx, dy in shifts]
        subjects = [sprite.bounds for sprite in self._found(beat.spots)]
        own = panel(view.seat) if view and beat.seat not in (None, view.seat) else ""
        desk = [sprite.bounds for sprite in self._found([own and f"desk-{own} {own}"])]
        return min(places, key=lambda place: (place.overlap(subjects), place.overlap(desk)))
