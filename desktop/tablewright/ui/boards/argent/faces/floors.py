"""The plan of a room tile: where its Mages stand, and where its rewards are written."""

from itertools import groupby

from msgspec import Struct

from tablewright.games.argent.components import Room, Slot
from tablewright.ui.boards.argent.symbols import TEXT
from tablewright.ui.painting.geometry import Box

TARGET = 24
_MOST_LINES = 4


class Berth(Struct, frozen=True):
    """One slot on the tile. `reach` takes in the main position and the reward beside it.

    A plaque that serves other slots too is `shared` instead, so that no ring cuts through it.
    """

    main: Box
    shadow: Box | None
    reach: Box
    shared: Box | None = None


class Reward(Struct, frozen=True):
    plaque: Box
    text: str
    merit: bool = False


class Floor(Struct, frozen=True):
    """The plan of a tile. `crowd` is where the Mages of a ward or a hall stand.

    `ground` is the paving under Mages who stand side by side.
    """

    banner: Box
    pawn: float
    berths: tuple[Berth, ...] = ()
    rewards: tuple[Reward, ...] = ()
    crowd: Box | None = None
    spaces: tuple[Box, ...] = ()
    ground: Box | None = None


def slot_lines(room: Room, most: int = _MOST_LINES) -> list[list[Slot]]:
    """The slots, line by line. Where there are many, neighbours that pay alike share a line."""
    if len(room.slots) <= most:
        return [[slot] for slot in room.slots]
    runs = [list(run) for _, run in groupby(room.slots)]
    return [run[at : at + 2] for run in runs for at in range(0, len(run), 2)]


def width_needed(room: Room) -> float:
    """In relation to a plain room."""
    return 1.5 if room.track else 1.18 if len(room.slots) > 3 else 1


def floor_of(room: Room, box: Box) -> Floor:
    banner, body = box.cut_top(min(30, max(19, box.h * 0.15)))
    body = body.inset(3, 2)
    if room.ward or room.hall:
        return _open_floor(room, banner, body, max(TARGET, min(body.h * 0.36, 44)))
    return _side_by_side(room, banner, body) or _line_by_line(room, banner, body)


def _side_by_side(room: Room, banner: Box, body: Box) -> Floor | None:
    """Mages stand in a row, over a plaque for each run of like slots. None if those cannot fit."""
    if room.track or not room.slots:
        return None
    runs = [list(run) for _, run in groupby(room.slots)]
    texts = [run[0].wording().icon_text for run in runs]
    weights = [
        max(len(run) * 52, min(66, 30 + TEXT.width(text) / 3))
        for run, text in zip(runs, texts, strict=True)
    ]
    columns = body.columns_by(weights, 2)
    for height in range(max(20, round(body.h * 0.25)), int(body.h - TARGET - 6), 4):
        plaques = [column.cut_bottom(height)[0] for column in columns]
        if all(map(TEXT.fits, texts, (plaque.inset(2, 1) for plaque in plaques))):
            break
    else:
        return None
    bays = [
        bay
        for run, column in zip(runs, columns, strict=True)
        for bay in column.columns(len(run), 1)
    ]
    headroom = body.h - height - 3
    narrowest = min(bay.w for bay in bays)
    abreast, staggered = (
        min(narrowest * 0.55, headroom * 0.7),
        min(narrowest * 0.7, headroom * 0.46),
    )
    pawn = min(48, max(TARGET, abreast, staggered))
    shared = (
        plaque if len(run) > 1 else None
        for run, plaque in zip(runs, plaques, strict=True)
        for _ in run
    )
    berths = tuple(
        _berth(bay, pawn, headroom, plaque) for bay, plaque in zip(bays, shared, strict=True)
    )
    rewards = tuple(map(Reward, plaques, texts, (run[0].merit for run in runs)))
    far = min(berth.shadow.bottom for berth in berths if berth.shadow) - pawn * 0.4
    ground = body.inset(-3, -2).cut_top(far - body.y + 2)[1]
    return Floor(banner, pawn, berths, rewards, ground=ground)


def _berth(bay: Box, pawn: float, headroom: float, shared: Box | None) -> Berth:
    """The shadow stands to the left, and further back where the bay is narrow."""
    size = max(TARGET, pawn * 0.84)
    pair = bay.at_most(w=pawn + size)
    main = Box(pair.right - pawn, bay.y + headroom - pawn, pawn, pawn)
    back = min(headroom - size, 3 + (pawn + size - pair.w) * 1.5)
    shadow = Box(pair.x, main.bottom - size - back, size, size)
    end = main.bottom if shared else bay.bottom
    plaque = shared and shared.centred(shared.w, max(TARGET, shared.h))
    return Berth(main, shadow, Box(bay.x, main.y, bay.w, end - main.y), plaque)


def _line_by_line(room: Room, banner: Box, body: Box) -> Floor:
    lines = slot_lines(room, max(_MOST_LINES, int(body.h // (TARGET + 3))))
    pawn = max(TARGET, min(body.h / max(3, len(lines)) - 2, body.w * 0.17, 44))
    spaces: list[Box] = []
    if room.track:
        track, body = body.cut_right(body.w * 0.53, 3)
        pawn = max(TARGET, min(pawn, body.w * 0.22))
        rows = track.rows(-(-len(room.track) // 2), 1)
        spaces = [cell for row in rows for cell in row.columns(2, 2)][: len(room.track)]
    if any(len(slots) > 1 for slots in lines):
        pawn = max(TARGET, min(pawn, (body.w - 84) / 4))
    berths, rewards = [], []
    for slots, line in zip(lines, body.rows(max(len(lines), 1), 1), strict=False):
        rest = line
        for _ in slots:
            shadow, rest = rest.cut_left(max(TARGET, pawn * 0.84))
            main, rest = rest.cut_left(pawn, 2)
            end = line.right if len(slots) == 1 else main.right
            reach = Box(main.x, line.cy - pawn / 2, end - main.x, pawn)
            berths.append(Berth(main.centred(pawn), shadow.centred(shadow.w), reach))
        rewards.append(Reward(rest.at_most(h=38), slots[0].wording().icon_text, slots[0].merit))
    return Floor(banner, pawn, tuple(berths), tuple(rewards), None, tuple(spaces))


def _open_floor(room: Room, banner: Box, body: Box, pawn: float) -> Floor:
    berths, rewards = [], []
    plaque, crowd = body.cut_bottom(max(20, min(30, body.h * 0.22)), 2)
    ground = body.inset(-3, -2).cut_bottom(plaque.h + crowd.h * 0.55)[0]
    if room.ward and room.slots:
        pawn = max(TARGET, min(pawn, body.h * 0.3))
        beds, crowd = crowd.cut_top(pawn + 2, 1)
        for slot, line in zip(room.slots, beds.columns(len(room.slots), 3), strict=True):
            bed, words = line.cut_left(pawn + 4, 3)
            berths.append(Berth(bed.centred(pawn), None, line))
            text = slot.wording().icon_text
            words = words.cut_left(min(words.w, TEXT.width(text, 16) + 14))[0]
            rewards.append(Reward(words.at_most(h=24), text))
    wording = room.ward_wording() if room.ward else room.slots[0].wording()
    lead = "Bonus: " if room.ward else "Each Mage: "
    rewards.append(Reward(plaque, lead + wording.icon_text))
    return Floor(banner, pawn, tuple(berths), tuple(rewards), crowd, ground=ground)


def crowd_spots(area: Box, count: int, pawn: float) -> list[Box]:
    """Rows of pawns, which shrink to the least target and then overlap."""
    while pawn > TARGET and (area.w // (pawn + 3)) * (area.h // (pawn + 1)) < count:
        pawn = max(TARGET, pawn - 2)
    down = max(1, int(area.h // (pawn + 1)))
    across = max(int(area.w // (pawn + 3)), -(-count // down), 1)
    rows = area.inset(2, 0).rows(max(1, -(-count // across)))
    return [spot for row in rows for spot in row.spread(across, pawn, pawn, 3)][:count]
