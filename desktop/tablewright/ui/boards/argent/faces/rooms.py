"""A room tile: where its slots lie, and how it is painted."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from tablewright.engine.icon_text import Icon, parts_of
from tablewright.games.argent.components import Room, Slot
from tablewright.ui.boards.argent.faces.mages import paint_position, paint_shadow_position
from tablewright.ui.boards.argent.symbols import BRIGHT_GILT, CREAM, GILT, SYMBOLS, TEXT
from tablewright.ui.painting import scans
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, faded, lighter, text_width
from tablewright.ui.painting.scenes import paint_backdrop, paint_emblem, scene_of

TARGET = 24
_MOST_LINES = 4


class Berth(Struct, frozen=True):
    """One slot on the tile. `reach` takes in the main position and the reward beside it."""

    main: Box
    shadow: Box | None
    reach: Box


class Reward(Struct, frozen=True):
    line: Box
    words: Box
    text: str


class Floor(Struct, frozen=True):
    """The plan of a tile. `crowd` is where the Mages of a ward or a hall stand."""

    banner: Box
    pawn: float
    berths: tuple[Berth, ...] = ()
    rewards: tuple[Reward, ...] = ()
    crowd: Box | None = None
    spaces: tuple[Box, ...] = ()


def slot_lines(room: Room, most: int = _MOST_LINES) -> list[list[Slot]]:
    """The slots, line by line. Where there are many, neighbours that pay alike share a line."""
    if len(room.slots) <= most:
        return [[slot] for slot in room.slots]
    runs = [list(run) for _, run in groupby(room.slots)]
    return [run[at : at + 2] for run in runs for at in range(0, len(run), 2)]


def lines_needed(room: Room) -> int:
    return 3 if room.ward or room.hall else max(3, len(slot_lines(room)))


def width_needed(room: Room) -> float:
    """In relation to a plain room."""
    return 1.3 if room.track else 1.08 if len(room.slots) > 3 else 1


def floor_of(room: Room, box: Box) -> Floor:
    banner, body = box.cut_top(min(34, max(19, box.h * 0.165)))
    body = body.inset(4, 2)
    lines = slot_lines(room, max(_MOST_LINES, int(body.h // (TARGET + 3))))
    pawn = max(TARGET, min(body.h / max(3, len(lines)) - 2, box.w * 0.17, 44))
    if room.ward or room.hall:
        return _open_floor(room, banner, body, pawn)
    spaces: list[Box] = []
    if room.track:
        track, body = body.cut_right(body.w * 0.53, 3)
        pawn = max(TARGET, min(pawn, body.w * 0.22))
        rows = track.rows(-(-len(room.track) // 2), 1)
        spaces = [cell for row in rows for cell in row.columns(2, 2)][: len(room.track)]
    if any(len(slots) > 1 for slots in lines):
        pawn = max(TARGET, min(pawn, (body.w - 84) / 4))
    berths, rewards = [], []
    rows = body.rows(max(len(lines), 1), 1)
    for slots, line in zip(lines, rows, strict=False):
        rest = line
        for _ in slots:
            shadow, rest = rest.cut_left(max(TARGET, pawn * 0.84))
            main, rest = rest.cut_left(pawn, 1)
            end = line.right if len(slots) == 1 else main.right
            reach = Box(main.x, line.cy - pawn / 2, end - main.x, pawn)
            berths.append(Berth(main.centred(pawn), shadow.centred(shadow.w), reach))
        words = Box(rest.x + 4, rest.y, rest.w - 5, rest.h)
        rewards.append(Reward(line, words, slots[0].wording().icon_text))
    return Floor(banner, pawn, tuple(berths), tuple(rewards), None, tuple(spaces))


def _open_floor(room: Room, banner: Box, body: Box, pawn: float) -> Floor:
    berths, rewards = [], []
    if room.ward and room.slots:
        pawn = max(TARGET, min(pawn, body.h * 0.27))
        beds, body = body.cut_top(pawn + 2, 1)
        for slot, line in zip(room.slots, beds.columns(len(room.slots), 3), strict=True):
            bed, words = line.cut_left(pawn + 4, 3)
            berths.append(Berth(bed.centred(pawn), None, line))
            rewards.append(Reward(line, words, slot.wording().icon_text))
    line, crowd = body.cut_top(max(18, min(30, body.h * 0.22)), 1)
    wording = room.ward_wording() if room.ward else room.slots[0].wording()
    lead = "Bonus: " if room.ward else "Each Mage: "
    rewards.append(Reward(line, line.inset(4, 0), lead + wording.icon_text))
    return Floor(banner, pawn, tuple(berths), tuple(rewards), crowd)


def crowd_spots(area: Box, count: int, pawn: float) -> list[Box]:
    """Rows of pawns, which shrink to the least target and then overlap."""
    while pawn > TARGET and (area.w // (pawn + 3)) * (area.h // (pawn + 1)) < count:
        pawn = max(TARGET, pawn - 2)
    down = max(1, int(area.h // (pawn + 1)))
    across = max(int(area.w // (pawn + 3)), -(-count // down), 1)
    rows = area.inset(2, 0).rows(max(1, -(-count // across)))
    return [spot for row in rows for spot in row.spread(across, pawn, pawn, 3)][:count]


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
            self._mural(ink, box.cut_top(floor.banner.h)[1], tint)
            self._banner(ink, floor.banner)
        ink.plate(box, "", 7, darker(GILT, 0.42), 1.2)
        for reward in floor.rewards:
            # The shade is only as long as the reward, so that the room shows beyond it.
            size = min(16, floor.pawn * 0.47)
            end = min(reward.line.right, reward.words.x + TEXT.width(reward.text, round(size)) + 8)
            ink.plate(
                reward.line.cut_left(end - reward.line.x)[0].inset(0, 1),
                "#c0161a28",
                12,
                "#28ffffff",
            )
            TEXT.write(ink, reward.text, reward.words, size, CREAM, "left")
        for slot, berth in zip(room.slots, floor.berths, strict=False):
            paint_position(ink, berth.main, slot.merit, "bed" if room.ward else "")
            if berth.shadow:
                paint_shadow_position(ink, berth.shadow)
        for slot, space in zip(room.track, floor.spaces, strict=True):
            paint_space(ink, slot, space)

    def _mural(self, ink: Ink, box: Box, tint: str) -> None:
        room, scene = self.room, scene_of(self.room, tint, ("hall", "citadel"))
        paint_backdrop(ink, scene, box)
        size = min(box.h * 0.7, box.w * 0.34)
        emblem = Box(box.right - size - 6, box.bottom - size - 5, size, size)
        if room.image:
            ink.emblem(room, emblem, CREAM)
        else:
            paint_emblem(ink, room.emblem or ink.theme.emblem, scene, emblem)
        scans.paint_detail(ink, room, box)
        # Mages and rewards must stand out from it.
        ink.plate(box, "#48080810", 0)

    def _banner(self, ink: Ink, banner: Box) -> None:
        ink.plate(banner, ("#8c2640", "#541426"), 0)
        ink.line(banner.x, banner.bottom, banner.right, banner.bottom, faded(GILT, 0.7))
        rest = banner.inset(4, 0)
        if self.order:
            seal, rest = rest.cut_left(max(16, banner.h * 0.7), 5)
            ink.shape("circle", seal.centred(seal.w), (lighter(GILT), darker(GILT, 0.15)))
            ink.text(str(self.order), seal.inset(-2), seal.w * 0.76, "#3a0f1b", bold=True)
        side, rest = rest.cut_right(10, 2)
        ink.text(self.room.side.upper(), side, 11, faded(GILT, 0.8), bold=True)
        size = min(18, banner.h * 0.72)
        note = "Instant" if self.room.instant else f"{self.room.limit} each" * bool(self.room.limit)
        spare = rest.w - text_width(self.room.name, 13) * 1.16
        if self.room.instant:
            sign, rest = rest.cut_right(15, 2)
            SYMBOLS["fast"].paint(ink, sign)
        if note and spare > 58 - 20 * (not self.room.instant):
            words, rest = rest.cut_right(text_width(note, 11, True) + 1, 3)
            ink.text(note, words, 11, BRIGHT_GILT, bold=True)
        ink.text(self.room.name, rest, size, CREAM, "left", title=True, relief="#80000000")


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
