"""How a room tile is painted."""

from collections import Counter
from collections.abc import Iterator

from tablewright.engine.icon_text import Icon, parts_of
from tablewright.games.argent.components import Room, Slot
from tablewright.ui.boards.argent.faces.floors import Floor, Reward, floor_of
from tablewright.ui.boards.argent.faces.mages import paint_position, paint_shadow_position
from tablewright.ui.boards.argent.symbols import (
    BRIGHT_GILT,
    CREAM,
    GILT,
    PARCHMENT,
    SEPIA,
    SYMBOLS,
    TEXT,
)
from tablewright.ui.painting import scans
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, faded, lighter, mix, text_width
from tablewright.ui.painting.scenes import paint_backdrop, paint_emblem, scene_of


def _icons(slot: Slot) -> Iterator[Icon]:
    return (part for part in parts_of(slot.wording().icon_text) if isinstance(part, Icon))


def tint_of(room: Room) -> str:
    """A room takes the hue of what it mostly pays."""
    if room.ward:
        return "#8a3a44"
    icons = [icon for slot in room.slots + room.track for icon in _icons(slot)]
    kinds = Counter(icon.name for icon in icons)
    return SYMBOLS[kinds.most_common(1)[0][0]].fill if kinds else "#7f8fb0"


class RoomFace(Face, frozen=True):
    """`order` is its place in Resolution, or 0 away from the table."""

    room: Room
    order: int = 0

    def paint(self, ink: Ink, box: Box) -> None:
        room, tint = self.room, tint_of(self.room)
        # On the table the slots and their rewards lie over the scan.
        if not self.order and scans.paint(ink, room, box, 7):
            return
        floor = floor_of(room, box)
        ink.shadow(box, 7, 2.5)
        with ink.clipped(box, 7):
            self._mural(ink, box, floor, tint)
            if floor.ground:
                _paint_paving(ink, floor.ground, tint)
            self._banner(ink, floor.banner)
        ink.plate(box, "", 7, darker(GILT, 0.42), 1.2)
        for reward in floor.rewards:
            _paint_plaque(ink, reward)
        for slot, berth in zip(room.slots, floor.berths, strict=False):
            if berth.shadow:
                paint_shadow_position(ink, berth.shadow)
            paint_position(ink, berth.main, slot.merit, "bed" if room.ward else "")
        for slot, space in zip(room.track, floor.spaces, strict=True):
            paint_space(ink, slot, space)

    def _mural(self, ink: Ink, box: Box, floor: Floor, tint: str) -> None:
        room, scene = self.room, scene_of(self.room, tint, ("hall", "citadel"))
        wall = box.cut_top(floor.ground.y - box.y + 6)[0] if floor.ground else box
        paint_backdrop(ink, scene, wall)
        size = min(wall.h * 0.74, box.w * 0.24)
        top = max(4, min(floor.banner.h + 2, wall.h - size - 22))
        emblem = Box(box.right - size - 5, box.y + top, size, size)
        if room.image:
            ink.emblem(room, emblem, CREAM)
        else:
            paint_emblem(ink, room.emblem or ink.theme.emblem, scene, emblem)
        scans.paint_detail(ink, room, wall)
        # Mages must stand out from it.
        ink.plate(box, ("#00080810", "#50080810"), 0)

    def _banner(self, ink: Ink, banner: Box) -> None:
        """A ribbon only as long as its words, so that the room shows beside it."""
        room, size = self.room, round(min(18, banner.h * 0.72))
        note = "Instant" if room.instant else f"{room.limit} each" * bool(room.limit)
        seal = max(16, banner.h * 0.7) * bool(self.order)
        tail = 12 + (text_width(note, 11, True) + 5) * bool(note)
        length = seal + text_width(room.name, size) * 1.16 + tail + 16
        ribbon = banner.cut_left(min(banner.w, length))[0]
        cloth = Box(ribbon.x - 9, ribbon.y - 9, ribbon.w + 9, ribbon.h + 9)
        ink.shadow(cloth, 9, 2)
        ink.plate(cloth, ("#a82e4c", "#541426"), 9, faded(GILT, 0.8))
        rest = ribbon.inset(4, 0)
        if self.order:
            disc, rest = rest.cut_left(seal, 4)
            ink.shape("circle", disc.centred(seal), (lighter(GILT), darker(GILT, 0.15)))
            ink.text(str(self.order), disc.inset(-2), seal * 0.76, "#3a0f1b", bold=True)
        side, rest = rest.cut_right(10, 2)
        ink.text(room.side.upper(), side, 11, faded(GILT, 0.8), bold=True)
        if note:
            words, rest = rest.cut_right(text_width(note, 11, True) + 2, 2)
            ink.text(note, words, 11, BRIGHT_GILT, bold=True)
        ink.text(room.name, rest, size, CREAM, "left", title=True, relief="#80000000")


def _paint_paving(ink: Ink, ground: Box, tint: str) -> None:
    """Flagstones that run away from the eye."""
    stone = mix("#6a6470", tint, 0.22)
    ink.plate(ground, (darker(stone, 0.45), stone, darker(stone, 0.35)), 0)
    for step in range(-7, 8):
        far, near = (ground.cx + step * ground.w / parts for parts in (12, 6))
        ink.line(far, ground.y, near, ground.bottom, "#38000000", 0.8)
    for depth in (0, 0.12, 0.3, 0.58):
        y = ground.y + ground.h * depth
        ink.line(ground.x, y, ground.right, y, "#48000000", 0.8)


def _paint_plaque(ink: Ink, reward: Reward) -> None:
    plaque = reward.plaque
    ink.shadow(plaque, 4, 1.5)
    fill = ("#ffeeb0", "#e9c465") if reward.merit else PARCHMENT
    ink.plate(plaque, fill, 4, darker(fill[1], 0.5), 0.8)
    TEXT.write(ink, reward.text, plaque.inset(2, 1), min(16, plaque.h * 0.62), SEPIA)


def paint_space(ink: Ink, space: Slot, box: Box) -> None:
    """A space of a track. Where words do not fit, its symbols stand alone."""
    ink.plate(box, ("#c0101632", "#c01c2650"), 5, "#50b9c6ff")
    text, words = space.wording().icon_text or "Start", box.inset(2, 0)
    icons = tuple(_icons(space))
    bare = tuple(Icon(icon.name) if icon.text == "1" else icon for icon in icons)
    TEXT.write(
        ink, TEXT.first_fitting(words, text, icons, bare) or text, words, box.h * 0.42, CREAM
    )


class SpaceFace(Face, frozen=True):
    space: Slot

    def paint(self, ink: Ink, box: Box) -> None:
        paint_space(ink, self.space, box)


class Halo(Face, frozen=True):
    """A gilt frame round the room, slot or track space that play has come to."""

    corner: float = 7

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box.inset(-3), "", self.corner + 3, faded(BRIGHT_GILT, 0.3), 4)
        ink.plate(box.inset(-1), faded(BRIGHT_GILT, 0.1), self.corner + 1, BRIGHT_GILT, 2)


class LockFace(Face, frozen=True):
    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box, "#70141824", 7, "#c9d3e6", 2.5)
        lock = Box(box.right - 44, box.cy - 16, 38, 38)
        ink.shape("circle", lock, "#e0141824", "#c9d3e6", 1.5)
        ink.icon("padlock", lock.inset(6), "#e8eefc")
