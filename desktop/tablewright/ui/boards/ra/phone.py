"""Ra on a phone: the lot, the seat's suns and its tiles."""

from collections.abc import Iterator

from tablewright.games.ra.components import RaComponents
from tablewright.games.ra.view import RaTable
from tablewright.ui.boards.ra.faces import SunFace
from tablewright.ui.boards.ra.symbols import SYMBOLS
from tablewright.ui.phones.shelves import Good, Item, Phone, Shelf
from tablewright.ui.table.board import About, Picture


class RaPhone(Phone[RaTable, RaComponents]):
    def goods(self, seat: int) -> Iterator[Good]:
        player = self.table.players[seat]
        hidden = self.display.get("hide-fame") == "on" and seat != self.seat
        yield Good("Fame", SYMBOLS["fame"], "?" if hidden and not self.view.result else player.fame)
        yield Good("Suns to bid", SYMBOLS["sun"], ", ".join(map(str, player.suns)) or "none")

    def shelves(self) -> Iterator[Shelf]:
        table, player = self.table, self.table.players[self.seat]
        suns = [_sun(sun, "Can be bid.") for sun in player.suns]
        suns += [_sun(sun, "Face down until the next epoch.", True) for sun in player.spent]
        yield Shelf("Your suns", suns)
        centre = _sun(table.centre_sun, "Goes to the winner of the next auction.")
        tiles = self.components.tiles
        lot = [Item(self.board.about(tiles[tile]), f"lot:{tile}") for tile in table.lot if tile]
        yield Shelf("Up for auction", [Item(centre.about), *lot])
        yield Shelf("Your tiles", self._tiles(self.seat), empty="None yet")
        track = [Item(self.board.about(tiles[tile])) for tile in table.ra_track]
        title = f"Ra tiles: {len(track)} of {table.ra_track_length}"
        yield Shelf(title, track, shared=True, empty="None yet")
        for seat, rival in enumerate(self.view.seats):
            if seat != self.seat:
                yield Shelf(f"{rival.name} has", self._tiles(seat), shared=True)

    def _tiles(self, seat: int) -> list[Item]:
        items = []
        for tile in self.components.tiles.values():
            if count := self.table.players[seat].tiles.get(tile.id):
                names = f"own:{tile.id}" + " gods" * (tile.kind == "god")
                badge = f"×{count}" * (count > 1)
                items.append(Item(self.board.about(tile), names * (seat == self.seat), badge))
        return items


def _sun(sun: int, state: str, spent: bool = False) -> Item:
    return Item(About(f"Sun {sun}", (state,), Picture(SunFace(sun, spent), 90, 90)), f"sun-{sun}")
