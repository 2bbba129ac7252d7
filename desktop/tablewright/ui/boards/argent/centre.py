"""The middle of the table: the University's rooms, with the turn bar below and market beside."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from tablewright.engine.wording import counted
from tablewright.games.argent.components import Room
from tablewright.games.argent.view import RoomView, SlotView
from tablewright.ui.boards.argent.faces.floors import (
    TARGET,
    Berth,
    Floor,
    crowd_spots,
    floor_of,
    width_needed,
)
from tablewright.ui.boards.argent.faces.mages import PositionFace
from tablewright.ui.boards.argent.faces.rooms import Halo, LockFace, RoomFace
from tablewright.ui.boards.argent.market import market
from tablewright.ui.boards.argent.sprites import Pieces
from tablewright.ui.boards.argent.symbols import BRIGHT_GILT, SEPIA, SYMBOLS
from tablewright.ui.boards.argent.turn_bar import turn_bar
from tablewright.ui.painting.faces import Chip, Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Sprite

_GAP = 5
# The Infirmary makes room for so many more Mages at a time.
_WARD_PLACES = 8


def centre(pieces: Pieces, box: Box, spare: float) -> Iterator[Sprite]:
    """`spare` is how much higher the table is than the least."""
    side, left = box.cut_right(round(box.w * 0.322), 5)
    line, campus = left.cut_bottom(round(min(28, 22 + spare * 0.025)), 4)
    yield from _university(pieces, campus)
    yield from turn_bar(pieces, line)
    yield from market(pieces, side)


def _university(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    """A tall grid is transposed, which keeps every room's neighbours."""
    table, sides = pieces.table, pieces.components.rooms
    tall = len(table.rooms) > table.columns**2
    cells = [(r.column, r.row) if tall else (r.row, r.column) for r in table.rooms]
    widths = [0.0] * (1 + max(across for _, across in cells))
    for room, (_, across) in zip(table.rooms, cells, strict=True):
        widths[across] = max(widths[across], width_needed(sides[room.side]))
    rows, columns = (
        box.rows_by([1] * (1 + max(down for down, _ in cells)), _GAP),
        box.columns_by(widths, _GAP),
    )
    for room, (down, across) in zip(table.rooms, cells, strict=True):
        tile = Box(columns[across].x, rows[down].y, columns[across].w, rows[down].h)
        focus = table.focus if table.focus.startswith(room.id) else ""
        lit = table.resolving_room == room.id
        lay = partial(_room, pieces, room, tile, focus, lit)
        yield from pieces.unchanged(f"room-{room.order}", (room, tile, focus, lit), lay)


def _room(pieces: Pieces, room: RoomView, box: Box, focus: str, lit: bool) -> Iterator[Sprite]:
    side, key = pieces.components.rooms[room.side], f"room-{room.id}"
    floor = floor_of(side, box)
    notes = [f"It is room {room.order} in the order of Resolution."]
    notes += ["Locked until the end of Resolution."] * room.locked
    about = pieces.about(room.side, *notes)
    yield Sprite(key, box, RoomFace(side, room.order), room.id, about, corner=7)
    if lit:
        yield Sprite("resolving", box, Halo())
    if room.locked:
        yield Sprite(f"{key}-lock", box, LockFace())
    if side.hall:
        yield from _hall(pieces, room, floor)
    else:
        yield from _shared_plaques(room, floor, key)
        for slot, berth in zip(room.slots, floor.berths, strict=True):
            yield from _slot(pieces, slot, berth, key, focus)
    if room.ward and floor.crowd:
        yield from _ward(pieces, room, floor.crowd, floor.pawn)
    yield from _track(side, room, floor)
    if room.pool:
        chip = Chip(counted(len(room.pool), "card"), BRIGHT_GILT, SEPIA)
        names = tuple(pieces.components.cards[card].name for card in room.pool)
        tag = Box(box.right - 58, floor.banner.cy - 7, 54, 16)
        about = About("Cards in this room", (*names, "Click to see them."))
        yield Sprite(f"{key}-pool", tag, chip, about=about, opens=f"pool-{room.id}")


def _shared_plaques(room: RoomView, floor: Floor, tile: str) -> Iterator[Sprite]:
    """A plaque that serves several slots stands for the first of them that is open."""
    named = set()
    for slot, berth in zip(room.slots, floor.berths, strict=True):
        if berth.shared and berth.shared not in named and not slot.mage:
            named.add(berth.shared)
            yield Sprite(f"{slot.spot}-plaque", berth.shared, Face(), slot.spot, rides=tile)


def _ward(pieces: Pieces, room: RoomView, area: Box, pawn: float) -> Iterator[Sprite]:
    """The front row fills first, and each Mage keeps its place while others arrive."""
    spots = crowd_spots(area, -(-len(room.ward) // _WARD_PLACES) * _WARD_PLACES, pawn)
    spots.sort(key=lambda spot: (-spot.y, spot.x))
    places = pieces.places("ward", [pieces.pawn(mage.id) for mage in room.ward], len(spots))
    for at, mage in sorted(zip(places, room.ward, strict=True), key=lambda pair: pair[0]):
        yield pieces.mage(mage, spots[at])


def _slot(pieces: Pieces, slot: SlotView, berth: Berth, tile: str, focus: str) -> Iterator[Sprite]:
    if focus in (slot.spot, slot.shadow_spot) and focus:
        yield Sprite("focus", berth.reach, Halo())
    if not slot.mage:
        yield Sprite(slot.spot, berth.reach, Face(), slot.spot, corner=7, rides=tile)
    if slot.shadow and berth.shadow:
        yield pieces.mage(slot.shadow, berth.shadow)
    elif berth.shadow:
        name = slot.shadow_spot
        yield Sprite(name, berth.shadow, Face(), name, corner=berth.shadow.w / 2, rides=tile)
    if slot.mage:
        # To shadow a Mage, a drop on the Mage itself does as well as one on the patch behind it.
        mage, vacant = pieces.mage(slot.mage, berth.main), "" if slot.shadow else slot.shadow_spot
        # The mark of a change keeps off the merit star.
        pin = (0.3, -0.15) if slot.merit else None
        yield structs.replace(mage, name=f"{mage.name} {vacant}".strip(), pin=pin)
    if slot.mage and slot.merit:
        # The Mage hides the plinth's star, so one is pinned beside its hat.
        star = Box(berth.main.right - 9, berth.main.y - 7, 15, 15)
        yield Sprite(f"{slot.spot}-merit", star, SYMBOLS["badge"])


def _hall(pieces: Pieces, room: RoomView, floor: Floor) -> Iterator[Sprite]:
    assert floor.crowd
    spots = crowd_spots(floor.crowd, len(room.slots), floor.pawn)
    for slot, spot in zip(room.slots, spots, strict=True):
        if slot.mage:
            yield pieces.mage(slot.mage, spot)
        else:
            face, tile = PositionFace(slot.merit), f"room-{room.id}"
            yield Sprite(slot.spot, spot, face, slot.spot, corner=spot.w / 2, rides=tile)


def _track(side: Room, room: RoomView, floor: Floor) -> Iterator[Sprite]:
    for at, (space, box) in enumerate(zip(side.track, floor.spaces, strict=True)):
        marked = ("The marker is here.",) if at == room.marker else ()
        about = About(f"Space {at + 1}", (space.wording().full or "The start.", *marked))
        if marked:
            yield Sprite("marker", box.inset(1), Halo(4))
        target = box.centred(box.w, max(TARGET, box.h))
        name = f"track-{at + 1}"
        yield Sprite(name, target, Face(), name, about, corner=5, rides=f"room-{room.id}")
