"""The state of a game of Ra, and the questions that its steps ask of it."""

from typing import Literal

from msgspec import Struct, field

from tablewright.engine.game import Game
from tablewright.games.ra.components import RaComponents

AuctionKind = Literal["drawn", "voluntary", "full"]


class Player(Struct):
    """`suns` are face up, highest first; `spent` are face down. `tiles` holds no zero."""

    suns: list[int]
    spent: list[int]
    tiles: dict[str, int]
    fame: int


class Auction(Struct):
    """`bids` holds the word of each seat that has spoken: a sun, or PASSED."""

    kind: AuctionKind
    ra_player: int
    bids: dict[int, int]
    high_bid: int = 0

    @property
    def leader(self) -> int:
        return max(self.bids, key=self.bids.__getitem__)


class Sheet(Struct, frozen=True):
    """One epoch's scoring, by seat."""

    categories: dict[str, tuple[int, ...]]
    before: tuple[int, ...]
    after: tuple[int, ...]


class RaState(Game, kw_only=True):
    components: RaComponents
    epoch: int = 1
    seats: list[Player] = field(default_factory=list)
    bag: list[str] = field(default_factory=list)
    # One entry for each space of the auction track; an empty space is "".
    lot: list[str] = field(default_factory=list)
    ra_track: list[str] = field(default_factory=list)
    box: list[str] = field(default_factory=list)
    centre_sun: int = 0
    auction: Auction | None = None
    sheets: list[Sheet] = field(default_factory=list)

    @property
    def ra_track_length(self) -> int:
        return self.components.seatings[self.players].ra_track

    def held(self, seat: int, kind: str) -> list[str]:
        """The different tiles of one kind that a seat owns."""
        tiles = self.seats[seat].tiles
        return [tile for tile in self.components.of_kind[kind] if tile in tiles]

    def count(self, seat: int, kind: str) -> int:
        tiles = self.seats[seat].tiles
        total = 0
        for tile in self.components.of_kind[kind]:
            total += tiles.get(tile, 0)
        return total

    def highest_sun(self, seat: int) -> int:
        return max(self.seats[seat].suns + self.seats[seat].spent)

    def name(self, tile: str) -> str:
        return self.components.tiles[tile].name

    def gain(self, seat: int, tile: str) -> None:
        tiles = self.seats[seat].tiles
        tiles[tile] = tiles.get(tile, 0) + 1

    def discard(self, seat: int, tile: str, count: int = 1) -> None:
        tiles = self.seats[seat].tiles
        tiles[tile] -= count
        if not tiles[tile]:
            del tiles[tile]
        self.box += [tile] * count

    def clear_lot(self) -> list[str]:
        tiles = [tile for tile in self.lot if tile]
        self.lot = [""] * len(self.lot)
        return tiles
