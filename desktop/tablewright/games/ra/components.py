"""The types of card_data/ra."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablewright.engine.components import Component, Components, Copies, Flaw, Signed
from tablewright.engine.errors import suggestion
from tablewright.engine.wording import counted, listed, signed

Kind = Literal[
    "ra", "god", "gold", "pharaoh", "nile", "flood", "civilization", "monument", "disaster"
]
Owned = Literal["god", "gold", "pharaoh", "nile", "flood", "civilization", "monument"]
_KINGDOMS = ("Old Kingdom", "Middle Kingdom", "New Kingdom")


class Tile(Component, frozen=True, kw_only=True):
    """A disaster `destroys` `losses` tiles, using up each kind listed before the next."""

    kind: Kind
    copies: Copies
    kept: bool = False
    destroys: tuple[Owned, ...] = ()
    losses: int = 0

    def __post_init__(self) -> None:
        if not (self.kind == "disaster") == bool(self.destroys) == bool(self.losses):
            raise ValueError("a disaster, and no other tile, needs both 'destroys' and 'losses'")


class Seating(Struct, frozen=True):
    """The sun groups and the length of the Ra track at one player count."""

    suns: tuple[tuple[int, ...], ...]
    ra_track: Annotated[int, Meta(ge=1, le=12)]


class Setup(Struct, frozen=True):
    epochs: Annotated[int, Meta(ge=1, le=5)]
    auction_track: Annotated[int, Meta(ge=1, le=10)]
    starting_fame: int
    centre_sun: int


class Race(Struct, frozen=True):
    most: Signed
    fewest: Signed


class Scoring(Struct, frozen=True):
    """Each table is indexed by a count from 0; its last value holds for any higher count."""

    god: Signed
    gold: Signed
    river: Signed
    pharaohs: Race
    suns: Race
    civilization_kinds: tuple[Signed, ...]
    monument_kinds: tuple[Signed, ...]
    monument_copies: tuple[Signed, ...]

    def __post_init__(self) -> None:
        if not (self.civilization_kinds and self.monument_kinds and self.monument_copies):
            raise ValueError("each scoring table needs at least one value")


class RaComponents(Components, frozen=True, kw_only=True):
    tiles: dict[str, Tile]
    setup: Setup
    seatings: dict[int, Seating]
    scoring: Scoring

    @cached_property
    def of_kind(self) -> dict[str, tuple[str, ...]]:
        """The tile ids of each kind."""
        kinds = Kind.__args__  # type: ignore[attr-defined]
        return {k: tuple(t.id for t in self.tiles.values() if t.kind == k) for k in kinds}

    @cached_property
    def kind_of(self) -> dict[str, Kind]:
        return {tile.id: tile.kind for tile in self.tiles.values()}

    def epoch_name(self, epoch: int) -> str:
        """`Old Kingdom`. Empty if a pack has changed the number of epochs."""
        return _KINGDOMS[epoch - 1] if self.setup.epochs == len(_KINGDOMS) else ""

    def epoch_title(self, epoch: int) -> str:
        """`1: the Old Kingdom`, to follow the word `epoch`."""
        name = self.epoch_name(epoch)
        return f"{epoch}: the {name}" if name else str(epoch)

    def flaws(self) -> Iterator[Flaw]:
        ra_tiles = sum(self.tiles[tile].copies for tile in self.of_kind["ra"])
        for players in range(2, 6):
            if (seating := self.seatings.get(players)) is None:
                yield Flaw("seatings", "", f"there is no seating for {players} players")
                continue
            suns = [self.setup.centre_sun, *(sun for group in seating.suns for sun in group)]
            if len(seating.suns) != players or not all(1 <= len(g) <= 5 for g in seating.suns):
                message = f"{players} players need {players} groups of 1 to 5 suns"
                yield Flaw("seatings", str(players), message)
            if len(set(suns)) != len(suns) or 0 in suns:
                message = "suns count from 1, and no number may occur twice, centre sun included"
                yield Flaw("seatings", str(players), message)
            if ra_tiles < (needed := seating.ra_track * self.setup.epochs):
                message = f"{players} players need {needed} Ra tiles, but there are {ra_tiles}"
                yield Flaw("tiles", next(iter(self.of_kind["ra"]), ""), f"{message}; add copies")
        for players in self.seatings.keys() - range(2, 6):
            advice = suggestion(str(players), "2345")
            yield Flaw("seatings", str(players), f"Ra is not for {players} players; {advice}")

    def describe(self, component: Component) -> list[str]:
        tile = self.tiles[component.id]
        lines = self._effect(tile)
        if tile.kind not in ("ra", "disaster"):
            lines.append("Kept for later epochs." if tile.kept else "Discarded after the epoch.")
        return [*lines, f"{counted(tile.copies, 'tile')} in the game."]

    def _effect(self, tile: Tile) -> list[str]:
        scoring = self.scoring
        match tile.kind:
            case "ra":
                return ["Starts an auction when drawn. The last one on the track ends the epoch."]
            case "god":
                return [
                    f"{signed(scoring.god)} fame at the end of the epoch.",
                    "Or spend it as your turn to take any tile but a god from the lot.",
                ]
            case "gold":
                return [f"{signed(scoring.gold)} fame at the end of the epoch."]
            case "pharaoh":
                most, fewest = signed(scoring.pharaohs.most), signed(scoring.pharaohs.fewest)
                return [f"Each epoch, most pharaohs {most} fame and fewest {fewest}."]
            case "nile":
                return [f"{signed(scoring.river)} fame each epoch, but only if you have a flood."]
            case "flood":
                return [f"{signed(scoring.river)} fame, and it lets your Niles score."]
            case "civilization":
                return [f"Each epoch, by different kinds: {_table(scoring.civilization_kinds)}."]
            case "monument":
                return [
                    f"Last epoch only, by different kinds: {_table(scoring.monument_kinds)}.",
                    f"And by copies of one kind: {_table(scoring.monument_copies)}.",
                ]
        kinds = listed(tile.destroys, "and then")
        return [f"Whoever takes it loses {counted(tile.losses, 'tile')}: {kinds}."]


def _table(values: tuple[int, ...]) -> str:
    return ", ".join(f"{count}: {signed(fame)}" for count, fame in enumerate(values) if fame)
