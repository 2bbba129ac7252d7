"""The University as laid out for one game: its spots, adjacency and Mage powers."""

from functools import cached_property
from itertools import combinations

from msgspec import Struct

from tablewright.games.argent.card_text import Wording
from tablewright.games.argent.components import ArgentComponents, Room, Slot
from tablewright.games.argent.effects.base import Trait
from tablewright.games.argent.notation import APPRENTICE, WARD

# More than there can be Mages in a game.
HALL_PLACES = 64
_REMEMBERED = 16


class Plan(Struct, frozen=True, cache_hash=True):
    """The room sides row by row, and the Mage powers in force."""

    rooms: tuple[str, ...] = ()
    columns: int = 1
    powers: tuple[str, ...] = ()


class Spot(Struct, frozen=True):
    """A position for one Mage. `shadow` is empty where the slot has no shadow position."""

    name: str
    room: Room
    slot: Slot
    number: int
    main: str
    shadow: str
    is_shadow: bool


class Campus:
    """Rooms go by their tile's id. `mains` and `in_order` list the names of a room's spots."""

    def __init__(self, components: ArgentComponents, plan: Plan) -> None:
        rooms = [components.rooms[side] for side in plan.rooms]
        self.rooms = {room.tile: room for room in rooms}
        self.infirmary = next(room for room in rooms if room.ward)
        self.spots = {spot.name: spot for room in rooms for spot in _spots(room)}
        # The id of the room side that holds each spot, and the ward.
        self.sides = {name: spot.room.id for name, spot in self.spots.items()}
        self.sides[WARD] = self.infirmary.id
        self.in_order = {
            tile: tuple(name for name, spot in self.spots.items() if spot.room is room)
            for tile, room in self.rooms.items()
        }
        self.mains = {
            tile: tuple(name for name in names if not self.spots[name].is_shadow)
            for tile, names in self.in_order.items()
        }
        # The main positions outside the Infirmary, where effects reach a Mage.
        self.exposed = {n for room in rooms if not room.ward for n in self.mains[room.tile]}
        self.special = tuple(room for room in rooms if room.limit or room.hall)
        plain = [room for room in rooms if not (room.ward or room.limit or room.hall)]
        self.plain_mains = tuple(name for room in plain for name in self.mains[room.tile])
        cells = {room.tile: divmod(at, plan.columns) for at, room in enumerate(rooms)}
        self.neighbours = {
            tile: tuple(
                other for other, (y, x) in cells.items() if abs(y - row) + abs(x - col) == 1
            )
            for tile, (row, col) in cells.items()
        }
        self.powers: dict[str, dict[type[Trait], Trait]] = {APPRENTICE: {}}
        self.powers |= {colour: {} for colour in components.setup.supply}
        for power in (components.powers[id] for id in plan.powers):
            for colour in (power.colour, APPRENTICE):
                self.powers[colour][type(power.trait)] = power.trait
        self._groups: dict[int, list[tuple[str, ...]]] = {}

    @cached_property
    def wordings(self) -> dict[str, list[Wording]]:
        """What each slot pays, room by room."""
        return {tile: [slot.wording() for slot in room.slots] for tile, room in self.rooms.items()}

    def groups(self, size: int) -> list[tuple[str, ...]]:
        """Every connected set of that many rooms."""
        size = min(size, len(self.rooms))
        if size not in self._groups:
            self._groups[size] = list(filter(self._connected, combinations(self.rooms, size)))
        return self._groups[size]

    def _connected(self, tiles: tuple[str, ...]) -> bool:
        reached = [tiles[0]]
        for tile in reached:
            reached += [n for n in self.neighbours[tile] if n in tiles and n not in reached]
        return len(reached) == len(tiles)


def _spots(room: Room) -> list[Spot]:
    spots = []
    for number, slot in enumerate(room.slots * (HALL_PLACES if room.hall else 1), 1):
        main = f"{room.tile}-{number}"
        shadow = "" if room.hall or room.ward else f"{main}-shadow"
        spots.append(Spot(main, room, slot, number, main, shadow, False))
        if shadow:
            spots.append(Spot(shadow, room, slot, number, main, shadow, True))
    return spots


def survey(components: ArgentComponents, plan: Plan) -> Campus:
    """Work out the campus of a plan, and remember it."""
    known = components.campuses
    if len(known) >= _REMEMBERED:
        known.clear()
    campus = known[plan] = Campus(components, plan)
    return campus
