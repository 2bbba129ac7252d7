"""What tiles and suns are worth to a seat, given what it can still hope to win."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from math import comb, exp

from msgspec import Struct

from tablewright.engine.memo import Memo
from tablewright.games.ra.components import RaComponents
from tablewright.games.ra.rules.scoring import look_up
from tablewright.games.ra.state import RaState

Tiles = dict[str, int]


class Outlook(Struct, frozen=True):
    """Prices that depend only on the stage of the game and on how many suns are face up.

    The tables give the fame to expect by kinds or copies held, counting tiles still to come.
    `sun` is what a middling face-up sun would win later in this epoch if it were kept. `pip` is
    the worth of one point on a sun. Each doubt is the lead in a race that is only half safe.
    """

    later_epochs: int
    civilization: tuple[float, ...]
    variety: tuple[float, ...]
    sets: tuple[float, ...]
    flood_chance: float
    god: float
    nile: float
    pharaoh_doubt: float
    later_pharaoh_doubt: float
    sun: float
    pip: float
    sun_doubt: float


class Appraiser:
    """Prices for one set of components and one player count."""

    def __init__(self, components: RaComponents, players: int, tuned: Mapping[str, float]) -> None:
        self.components, self.players, self.tuned = components, players, tuned
        self.track = components.seatings[players].ra_track
        # What a rival loses counts too, and the more so the fewer rivals there are.
        self.rivalry = tuned["rivalry"] / (players - 1)
        race = components.scoring.pharaohs
        self._most = race.most * (1 + self.rivalry) * tuned["pharaoh"] / 2
        self._fewest = -race.fewest * (1 + self.rivalry) * tuned["pharaoh"] / 2
        self._kind_of, self._scoring = components.kind_of, components.scoring
        self._sun_strength = tuned["sun-strength"]
        self._outlooks: dict[tuple[int, int, int, int], Outlook] = {}
        self._surpluses: Memo[Hashable, dict[int, dict[int, float]]] = Memo(lambda _: {}, 200)

    def outlook(self, game: RaState, seat: int, spending: int = 1) -> Outlook:
        """The seat's outlook once it has spent that many more suns."""
        rival_suns = 0
        for player in game.seats:
            rival_suns += len(player.suns)
        suns = len(game.seats[seat].suns)
        key = (game.epoch, len(game.ra_track), suns - spending, rival_suns - suns)
        if (outlook := self._outlooks.get(key)) is None:
            outlook = self._outlooks[key] = self._work_out(*key)
        return outlook

    def pharaoh_range(self, game: RaState, seat: int) -> tuple[int, int]:
        """The fewest and the most pharaohs among the seat's rivals."""
        if self.players == 2:
            count = game.count(1 - seat, "pharaoh")
            return count, count
        counts = [game.count(other, "pharaoh") for other in range(self.players) if other != seat]
        return min(counts), max(counts)

    def worth(self, tiles: Tiles, outlook: Outlook, rivals: tuple[int, int]) -> float:
        """The fame that these tiles should bring, in this epoch and all later ones."""
        kind_of, sets = self._kind_of, outlook.sets
        total = 0.0
        monuments = civilizations = pharaohs = niles = floods = 0
        for tile, count in tiles.items():
            kind = kind_of[tile]
            if kind == "monument":
                monuments += 1
                total += sets[count]
            elif kind == "civilization":
                civilizations += 1
            elif kind == "pharaoh":
                pharaohs += count
            elif kind == "nile":
                niles += count
            elif kind == "flood":
                floods += count
            else:
                total += count * (outlook.god if kind == "god" else self._scoring.gold)
        river = floods + niles if floods else outlook.flood_chance * niles
        total += self._scoring.river * river + outlook.nile * niles
        total += outlook.variety[monuments] + outlook.civilization[civilizations]
        total += self.race(pharaohs, rivals, outlook.pharaoh_doubt)
        if outlook.later_epochs:
            total += outlook.later_epochs * self.race(pharaohs, rivals, outlook.later_pharaoh_doubt)
        return total

    def race(self, pharaohs: int, rivals: tuple[int, int], doubt: float) -> float:
        """One epoch's pharaoh fame. `doubt` is the lead that is only half safe."""
        behind, ahead = pharaohs - rivals[0], pharaohs - rivals[1]
        # A tie for the most or the fewest counts in full, unless it is a tie of all.
        tie = 0.0 if rivals[0] == rivals[1] else 0.4
        top, bottom = ahead + tie, behind - tie
        return self._most * top / (abs(top) + doubt) + self._fewest * bottom / (abs(bottom) + doubt)

    def gain(self, game: RaState, seat: int, taken: Iterable[str], outlook: Outlook) -> float:
        """What taking those tiles adds, once their disasters have struck."""
        tiles, rivals = game.seats[seat].tiles, self.pharaoh_range(game, seat)
        after = self.with_tiles(tiles, taken)
        return self.worth(after, outlook, rivals) - self.worth(tiles, outlook, rivals)

    def with_tiles(self, tiles: Tiles, taken: Iterable[str]) -> Tiles:
        after, kind_of = tiles.copy(), self._kind_of
        disasters: tuple[str, ...] = ()
        for tile in taken:
            if not tile:
                continue
            if kind_of[tile] == "disaster":
                disasters += (tile,)
            else:
                after[tile] = after.get(tile, 0) + 1
        for tile in disasters:
            disaster = self.components.tiles[tile]
            for _ in range(disaster.losses):
                self.lose_one(after, disaster.destroys)
        return after

    def remembered_surpluses(self, game: RaState) -> Callable[[int], dict[int, float]]:
        """`surpluses` by seat, for this position. Every word of an auction asks for the same."""
        holdings = [(*p.suns, sum(p.spent), *p.tiles.items()) for p in game.seats]
        known = self._surpluses[
            game.epoch, len(game.ra_track), game.centre_sun, *game.lot, *holdings
        ]

        def of(seat: int) -> dict[int, float]:
            if (found := known.get(seat)) is None:
                found = known[seat] = self.surpluses(game, seat)
            return found

        return of

    def surpluses(self, game: RaState, seat: int) -> dict[int, float]:
        """For each face-up sun, highest first: the lot's worth less the price of that sun."""
        outlook = self.outlook(game, seat)
        gain = self.gain(game, seat, game.lot, outlook) if any(game.lot) else 0.0
        rival_suns: list[int] = []
        for other, player in enumerate(game.seats):
            if other != seat:
                rival_suns += player.suns
        suns, centre = game.seats[seat].suns, game.centre_sun
        if outlook.later_epochs:
            swaps = [outlook.pip * (sun - centre) for sun in suns]
        else:
            swaps = self._sun_race_losses(game, seat, outlook.sun_doubt)
        surpluses = {}
        for sun, swap in zip(suns, swaps, strict=True):
            price = outlook.sun * (1 + self._sun_strength * (strength(sun, rival_suns) - 0.5))
            surpluses[sun] = gain - price - swap
        return surpluses

    def _sun_race_losses(self, game: RaState, seat: int, doubt: float) -> list[float]:
        """What swapping each face-up sun for the centre sun costs in the race for the total."""
        totals = [sum(player.suns) + sum(player.spent) for player in game.seats]
        own, race = totals.pop(seat), self._scoring.suns
        ahead, behind = own - max(totals), own - min(totals)
        scale = (1 + self.rivalry) * self.tuned["sun-race"] / 2
        most, fewest = race.most * scale, -race.fewest * scale
        now = most * ahead / (abs(ahead) + doubt) + fewest * behind / (abs(behind) + doubt)
        losses = []
        for sun in game.seats[seat].suns:
            top, bottom = ahead + game.centre_sun - sun, behind + game.centre_sun - sun
            after = most * top / (abs(top) + doubt) + fewest * bottom / (abs(bottom) + doubt)
            losses.append(now - after)
        return losses

    def lose_one(self, tiles: Tiles, kinds: Iterable[str]) -> None:
        for kind in kinds:
            if held := [tile for tile in self.components.of_kind[kind] if tile in tiles]:
                # A spare civilization goes first; so does a monument that is in no set.
                if kind == "monument":
                    tile = min(held, key=lambda tile: (tiles[tile] != 2, tiles[tile]))
                else:
                    tile = max(held, key=tiles.__getitem__)
                tiles[tile] -= 1
                if not tiles[tile]:
                    del tiles[tile]
                return

    def _work_out(self, epoch: int, ra_drawn: int, suns: int, rival_suns: int) -> Outlook:
        tuned, scoring, tiles = self.tuned, self._scoring, self.components.tiles
        of_kind = self.components.of_kind
        later, ra_left = self.components.setup.epochs - epoch, self.track - ra_drawn
        ra_tiles = sum(tiles[tile].copies for tile in of_kind["ra"])
        others = max(1, sum(tile.copies for tile in tiles.values()) - ra_tiles)
        # The chance that a given tile of the box will still come to this seat.
        share = suns / (suns + rival_suns) if suns else 0.0
        now = max(0.0, tuned["hope"]) * min(4.5 * suns / others, share * ra_left / ra_tiles)
        ever = now + max(0.0, tuned["hope-later"]) * later * self.track / ra_tiles / self.players

        def copies(kind: str) -> int:
            return max((tiles[tile].copies for tile in of_kind[kind]), default=0)

        def finds(kind: str, chance: float) -> float:
            return round(1 - (1 - min(chance, 1.0)) ** copies(kind), 2)

        # How unsettled the epoch still is: 0 once nothing more can be bought.
        unsettled = min(1.0, ra_left / self.track, (suns + rival_suns) / (2 * self.players))
        room = max(0.05, ra_left - 1 + tuned["last-chance"]) / (
            1 + suns + max(0.0, tuned["crowding"]) * rival_suns / (self.players - 1) ** 0.5
        )
        ceiling = (
            tuned["sun"] + tuned["sun-crowd"] * (self.players - 2) + tuned["sun-early"] * later
        )
        if not rival_suns:
            ceiling += tuned["sun-alone"]
        pips = tuned["pip"] * 9 / max(map(max, self.components.seatings[self.players].suns))
        return Outlook(
            later_epochs=later,
            civilization=_hoped(
                scoring.civilization_kinds, len(of_kind["civilization"]), finds("civilization", now)
            ),
            variety=_hoped(
                scoring.monument_kinds, len(of_kind["monument"]), finds("monument", ever)
            ),
            sets=_hoped(scoring.monument_copies, copies("monument"), round(min(ever, 1.0), 2)),
            flood_chance=finds("flood", now),
            god=scoring.god + (tuned["god"] * min(1.0, ra_left / 3) if suns else 0.0),
            nile=scoring.river * later * tuned["nile"],
            pharaoh_doubt=0.05 + max(0.0, tuned["pharaoh-doubt"]) * unsettled,
            later_pharaoh_doubt=max(0.3, tuned["pharaoh-doubt-later"]),
            sun=ceiling * (1 - exp(-room * max(0.05, tuned["room"]))),
            pip=pips,
            sun_doubt=0.1 + max(0.0, tuned["sun-doubt"]) * unsettled,
        )


def strength(sun: int, rival_suns: list[int]) -> float:
    """The share of the rivals' face-up suns that this one beats; a half if they have none."""
    beaten = 0
    for rival in rival_suns:
        if sun > rival:
            beaten += 1
    return beaten / len(rival_suns) if rival_suns else 0.5


@lru_cache(maxsize=2048)
def _hoped(table: tuple[int, ...], most: int, chance: float) -> tuple[float, ...]:
    """A scoring table's mean for each count, if each one missing of `most` has that chance."""
    means = [
        sum(
            comb(most - held, more)
            * chance**more
            * (1 - chance) ** (most - held - more)
            * look_up(table, held + more)
            for more in range(most - held + 1)
        )
        for held in range(most + 1)
    ]
    return tuple(mean - means[0] for mean in means)
