"""A position of Ra as the network reads it, joined from pieces that seldom change."""

from functools import lru_cache

from msgspec import Struct

from tablewright.engine.strategy import packed
from tablewright.games.ra.bot.values import Appraiser
from tablewright.games.ra.rules.auctions import Bid
from tablewright.games.ra.rules.scoring import look_up, race_fame
from tablewright.games.ra.state import RaState

Held = tuple[tuple[str, int], ...]
Suns = tuple[int, ...]
_REMEMBERED = 20_000
_SUNS = 4


class _Holding(Struct, frozen=True, gc=False):
    """What a seat's tiles come to. `fame` leaves out the race for pharaohs."""

    tiles: dict[str, int]
    pharaohs: int
    fame: int
    figures: tuple[float, ...]
    inputs: bytes


class Describer:
    """For one set of components and one player count."""

    def __init__(self, appraiser: Appraiser) -> None:
        self._appraiser, self._box = appraiser, appraiser.components
        seating = self._box.seatings[appraiser.players]
        self._top_sun = max(map(max, seating.suns))
        cached = lru_cache(_REMEMBERED)
        self._holding, self._with_lot = cached(self._count), cached(self._count_with_lot)
        self._suns, self._clock = cached(self._describe_suns), cached(self._describe_clock)
        self._race = cached(self._describe_race)

    def inputs(self, game: RaState) -> bytes:
        appraiser, players, auction = self._appraiser, game.players, game.auction
        lot = tuple(sorted(filter(None, game.lot)))
        later = self._box.setup.epochs - game.epoch
        held = [tuple(player.tiles.items()) for player in game.seats]
        holdings = [self._holding(tiles) for tiles in held]
        pharaohs = [holding.pharaohs for holding in holdings]
        suns = self._suns(
            tuple([(tuple(p.suns), tuple(p.spent)) for p in game.seats]), game.centre_sun, later
        )
        clock = self._clock(later, appraiser.track - len(game.ra_track), len(lot))
        ra_odds = sum(map(game.bag.count, self._box.of_kind["ra"])) / max(1, len(game.bag))
        mover = game.agenda[-1].seat  # type: ignore[attr-defined]
        high, leader, waiting, kind, caller = 0, -1, [], "", -1
        if auction:
            high, kind, caller = auction.high_bid, auction.kind, auction.ra_player
            leader = auction.leader if high else -1
            waiting = [
                step.seat
                for step in game.agenda
                if type(step) is Bid and game.seats[step.seat].suns[0] > high
            ]
        parts = []
        for seat, player in enumerate(game.seats):
            holding, (taken, changes) = holdings[seat], self._with_lot(held[seat], lot)
            others = pharaohs[:seat] + pharaohs[seat + 1 :]
            rivals = (min(others), max(others))
            race, race_inputs = self._race(holding.pharaohs, taken.pharaohs, rivals)
            sun_race, sun_inputs = suns[seat]
            gain = price = 0.0
            if player.suns:
                outlook = appraiser.outlook(game, seat)
                price = outlook.sun
                if lot:
                    gain = appraiser.worth(taken.tiles, outlook, rivals)
                    gain -= appraiser.worth(holding.tiles, outlook, rivals)
            leads, waits = seat == leader, seat in waiting
            cheapest = min([sun for sun in player.suns if sun > high], default=0)
            swap = (game.centre_sun - (high if leads else cheapest)) / self._top_sun
            surplus = gain - price + swap * (6 if later else 3)
            wish = max(0.0, surplus)
            moves = seat == mover and not auction
            parts += [
                packed(
                    player.fame + holding.fame + race + sun_race + price * len(player.suns),
                    player.fame, min(player.fame, 5), race * later, price, price * len(player.suns),
                    gain, wish, ra_odds, moves, moves * wish, (seat - mover) % players / players,
                    leads, leads * surplus, leads * gain, leads * swap, leads * len(waiting),
                    waits, waits * wish, waits * surplus, waits * swap, seat == caller,
                    waits and seat == mover, len(waiting), high / self._top_sun,
                    kind == "drawn", kind == "voluntary", kind == "full",
                    (seat == caller and kind == "voluntary" and not high) * (surplus - wish),
                ),
                holding.inputs, changes, race_inputs, sun_inputs, clock,
            ]  # fmt: skip
        return b"".join(parts)

    def _count(self, held: Held) -> _Holding:
        scoring, kinds = self._box.scoring, self._box.kind_of
        counts = dict.fromkeys(("god", "gold", "pharaoh", "nile", "flood", "civilization"), 0)
        monuments, civilizations = [], 0
        for tile, count in held:
            if (kind := kinds[tile]) == "monument":
                monuments.append(count)
            else:
                counts[kind] += count
                civilizations += kind == "civilization"
        gods, gold, pharaohs, niles, floods, civilization_tiles = counts.values()
        river = scoring.river * (floods + niles) if floods else 0
        variety = look_up(scoring.monument_kinds, len(monuments))
        sets = sum([look_up(scoring.monument_copies, count) for count in monuments])
        fame = scoring.god * gods + scoring.gold * gold + river + variety + sets
        fame += look_up(scoring.civilization_kinds, civilizations)
        figures = (
            fame, gods, gods > 0, pharaohs, niles, floods > 0, floods, river,
            0 if floods else niles,
            civilizations > 0, civilizations > 1, civilizations > 2, civilizations > 3,
            civilization_tiles, len(monuments), max(0, len(monuments) - 4), variety, sets,
            monuments.count(1), monuments.count(2), monuments.count(3) + monuments.count(4),
        )  # fmt: skip
        return _Holding(dict(held), pharaohs, fame, figures, packed(*figures))

    def _count_with_lot(self, held: Held, lot: tuple[str, ...]) -> tuple[_Holding, bytes]:
        now = self._holding(held)
        then = self._holding(tuple(self._appraiser.with_tiles(now.tiles, lot).items()))
        return then, packed(*[b - a for a, b in zip(now.figures, then.figures, strict=True)])

    def _describe_race(self, own: int, with_lot: int, rivals: tuple[int, int]) -> tuple[int, bytes]:
        race = self._box.scoring.pharaohs
        now, then = (race_fame([count, *rivals], race)[0] for count in (own, with_lot))
        ahead, cushion = own - rivals[1], own - rivals[0]
        return now, packed(
            now, then - now, max(-4, min(4, ahead)), max(-4, min(4, cushion)),
            *[ahead >= lead for lead in (-1, 0, 1, 2, 3)], cushion > 0, cushion > 1,
            max(-3, min(3, with_lot - rivals[1])) - max(-3, min(3, ahead)),
        )  # fmt: skip

    def _describe_suns(
        self, seats: tuple[tuple[Suns, Suns], ...], centre: int, later: int
    ) -> list[tuple[float, bytes]]:
        top, totals = self._top_sun, [sum(up) + sum(spent) for up, spent in seats]
        fame = race_fame(totals, self._box.scoring.suns)
        found = []
        for seat, (up, spent) in enumerate(seats):
            rivals = [sun for other, own in enumerate(seats) if other != seat for sun in own[0]]
            others = totals[:seat] + totals[seat + 1 :]
            ahead, cushion = totals[seat] - max(others), totals[seat] - min(others)
            beaten = [sum([sun > rival for rival in rivals]) / max(1, len(rivals)) for sun in up]
            last, highest = not later, max(rivals, default=0)
            figures = packed(
                *_padded([sun / top for sun in up]), *_padded(beaten),
                *_padded([sun / top * bool(later) for sun in sorted(up + spent, reverse=True)]),
                *[len(up) > count for count in range(_SUNS)], min(up, default=0) / top,
                sum([sun > highest for sun in up]), bool(up) and up[0] > highest,
                len(rivals) / (len(seats) - 1), not rivals, centre / top,
                totals[seat] / top * bool(later), totals[seat] / top * later, last * fame[seat],
                last * ahead / (abs(ahead) + 4), last * cushion / (abs(cushion) + 4),
                last * ahead / top,
            )  # fmt: skip
            found.append((last * fame[seat] / 2, figures))
        return found

    def _describe_clock(self, later: int, ra_left: int, lot: int) -> bytes:
        players = self._appraiser.players
        return packed(
            later > 0, later > 1, ra_left / self._appraiser.track,
            *[ra_left > count for count in range(1, 6)], lot, lot == 0,
            lot == self._box.setup.auction_track, players > 2, players > 3, players > 4,
        )  # fmt: skip


def _padded(figures: list[float]) -> list[float]:
    return (figures + [0.0] * _SUNS)[:_SUNS]
