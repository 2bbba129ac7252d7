"""Turns the bare counts of many positions of Ra into the network's inputs, all at once.

Arrays end in the axes (seat, position), or in the position alone. Nothing here but sums of whole
numbers depends on the order of work, so every machine derives the same figures.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablewright.games.ra.bot.inputs import SUNS
from tablewright.games.ra.components import Race, RaComponents

Array = NDArray[Any]
# Sets of monuments are told apart up to this size.
_LARGEST_SET = 5


def derive(box: RaComponents, players: int, rows: Array) -> Array:
    """From `Describer`'s rows to inputs by position, then by seat."""
    counts = _Counts(box, players, rows)
    fame, gain, tiles = counts.tiles()
    sun_fame, price, suns = counts.suns()
    figures = [counts.fame + fame + sun_fame, *tiles, *suns, *counts.turn(gain, price)]
    figures += counts.clock()
    found = np.empty((len(figures), players, len(rows)), np.float32)
    for at, figure in enumerate(figures):
        found[at] = figure
    return np.ascontiguousarray(found.T)


class _Counts:
    def __init__(self, box: RaComponents, players: int, rows: Array) -> None:
        self.box, self.players, self.seating = box, players, box.seatings[players]
        columns, kinds = np.ascontiguousarray(rows.T), len(box.tiles)
        each = kinds + 2 * SUNS + 6
        seats, rest = np.split(columns, [players * each])
        seats = seats.reshape(players, each, -1).swapaxes(0, 1)
        self.held, self.up, self.every, own = np.split(seats, np.cumsum([kinds, SUNS, SUNS]))
        self.total, self.fame, self.moves, self.asked, self.leads, self.called = own
        lot, boxed, table = np.split(rest, [kinds, 2 * kinds])
        epoch, self.ra_drawn, self.centre, self.high, self.auction, self.gods, added = table
        self.lot = lot + (np.arange(1, kinds + 1, dtype=np.float32)[:, None] == added)
        copies = np.array([tile.copies for tile in box.tiles.values()], np.float32)
        self.untaken = copies[:, None] - boxed - self.held.sum(1)
        self.later, self.ra_left = box.setup.epochs - epoch, self.seating.ra_track - self.ra_drawn
        self.top = max(map(max, self.seating.suns))
        self.bids = self.up[0] > 0
        self.others = [[(seat + k) % players for k in range(1, players)] for seat in range(players)]
        places = {tile: at for at, tile in enumerate(box.tiles)}
        self.rows = {kind: [places[t] for t in tiles] for kind, tiles in box.of_kind.items()}

    def tiles(self) -> tuple[Array, Array, list[Array]]:
        """The fame of the tiles if the game ended now, the lot's rough gain, and the inputs."""
        scoring, later = self.box.scoring, self.later
        counts, civilizations, sets = self._with_and_without_lot()
        gods, pharaohs, niles, floods = (counts[k] for k in ("god", "pharaoh", "nile", "flood"))
        rivals = pharaohs[0][self.others]
        ahead, cushion = pharaohs - rivals.max(1), pharaohs - rivals.min(1)
        dry, monuments, pairs = niles * (floods == 0), sets[0], sets[1] - sets[2]
        steps = np.diff(_looked_up(scoring.monument_copies, np.arange(_LARGEST_SET + 1)))
        lasting = _looked_up(scoring.monument_kinds, monuments)
        lasting += sum(step * count for step, count in zip(steps, sets, strict=True))
        race = _race_fame(ahead, cushion, scoring.pharaohs)
        fame = lasting + race + scoring.god * gods + scoring.gold * counts["gold"]
        fame += scoring.river * (niles + floods - dry)
        fame += _looked_up(scoring.civilization_kinds, civilizations)
        rule = 2.5 * ahead / (abs(ahead) + 2) + cushion / (abs(cushion) + 2)
        building = 0.5 * monuments + 1.5 * pairs + 2 * sets[2]
        hope = (0.3 + 0.45 * later) * building + (0.5 + later) * rule + 0.6 * later * niles
        hope += 0.3 * dry + gods + (civilizations == 2)
        both = np.stack([
            fame, hope, lasting, race, rule, rule * later, building * later, niles * later,
            gods, gods > 0, niles, dry, floods > 0, floods > 1,
            *[civilizations > count for count in range(4)], counts["civilization"] - civilizations,
            *[ahead >= lead for lead in range(-2, 4)], cushion > 0, cushion > 1, ahead.clip(-6, 6),
            monuments, *[monuments > count for count in range(4, 8)], pairs, sets[2],
        ])  # fmt: skip
        now, changes = both[:, 0], both[:, 1] - both[:, 0]
        held, untaken = self.held[self.rows["monument"]], self.untaken[self.rows["monument"], None]
        rises = _looked_up((*steps, 0), held)
        growth, missing = (untaken * rises).sum(0), (untaken.clip(0, 3) * (held == 0)).sum(0)
        to_come = [growth, growth * later, missing * (monuments[0] > 4)]
        return now[0], changes[0] + changes[1], [*now, *changes, *to_come]

    def _with_and_without_lot(self) -> tuple[dict[str, Array], Array, list[Array]]:
        """Tiles by kind, different civilizations, and monuments held at least once, twice and so
        on. Each is given as it is, and then with the lot taken and its disasters suffered."""
        both = np.stack([self.held, self.held + self.lot[:, None]], 1)
        counts = {kind: both[rows].sum(0) for kind, rows in self.rows.items()}
        monuments = both[self.rows["monument"]]
        sets = [(monuments > size).sum(0, dtype=np.float32) for size in range(_LARGEST_SET)]
        for at, disaster in enumerate(self.box.tiles.values()):
            losses = self.lot[at] * disaster.losses
            for kind in disaster.destroys:
                # A pair of monuments is broken first, then single ones go, and sets last.
                order = [(sets[1], sets[2]), (sets[0], sets[1]), *[(s, None) for s in sets[:1:-1]]]
                for pile, kept in order if kind == "monument" else [(counts[kind], None)]:
                    lost = np.minimum(losses, pile[1] if kept is None else pile[1] - kept[1])
                    pile[1] -= lost
                    losses = losses - lost
        different = (both[self.rows["civilization"]] > 0).sum(0, dtype=np.float32)
        return counts, np.minimum(different, counts["civilization"]), sets

    def suns(self) -> tuple[Array, Array, list[Array]]:
        """The fame that the suns may bring, the rough price of spending one, and the inputs."""
        up, top, goes_on, last = self.up, self.top, self.later > 0, self.later == 0
        count, rivals = (up > 0).sum(0, dtype=np.float32), up[:, self.others]
        theirs, highest = count[self.others].sum(1), rivals[0].max(1)
        beaten = ((up[:, None, :, None] > rivals) & (rivals > 0)).sum((1, 3), dtype=np.float32)
        totals = self.total[self.others]
        ahead, cushion = self.total - totals.max(1), self.total - totals.min(1)
        fame = last * _race_fame(ahead, cushion, self.box.scoring.suns)
        room = self.ra_left - 0.4
        price = 9 * room / (room + count) * self.bids
        figures = [
            *up / top, *beaten / np.maximum(theirs, 1), *self.every / top * goes_on, *(up > 0),
            *(up[:2] > highest), *(up[:2] > rivals[1].max(1)), highest / top, price, price * count,
            theirs / (self.players - 1), theirs == 0, theirs == 1, (theirs == 0) * price,
            self.total / top * self.later, fame, last * ahead / (abs(ahead) + 4),
            last * cushion / (abs(cushion) + 4), last * ahead / top, np.minimum(self.fame, 5),
        ]  # fmt: skip
        return fame / 2 + 0.7 * price * count, price, figures

    def turn(self, gain: Array, price: Array) -> list[Array]:
        """Who may take the lot, for which sun, and how much they would like to."""
        up, high, leads, top = self.up, self.high, self.leads, self.top
        waits, turn = self.asked * (up[0] > high), self.moves * (self.auction == 0)
        cheapest = np.where(up > high, up, up[0]).min(0)
        sun = np.where(leads > 0, high, cheapest)
        swap, dear_swap = (self.centre - sun) / top, (self.centre - up[0]) / top
        holds = self.bids * (leads + waits + (self.auction == 0))
        surplus = gain - price + swap * (3 + 3 * (self.later > 0))
        wish, rival = holds * np.maximum(surplus, 0), (holds * surplus)[self.others].max(1)
        ahead, last = self.total - self.total[self.others].max(1), self.later == 0
        swapped = ahead + self.centre - sun
        race = last * holds * (swapped / (abs(swapped) + 3) - ahead / (abs(ahead) + 3))
        must_bid = self.called * (self.auction == 2) * (high == 0)
        return [
            holds * gain, holds * surplus, holds * swap, holds * dear_swap, wish, rival, race,
            wish * (up[0] > up[0][self.others].max(1)), turn, turn * wish, turn * self.gods,
            leads, leads * surplus, leads * swap, leads * waits.sum(0), leads * race,
            leads * np.maximum(rival, 0), waits, waits * wish, waits * self.moves, waits.sum(0),
            must_bid, must_bid * (surplus - wish), high > 0,
            *[self.auction == kind for kind in (1, 2, 3)],
            self.moves[[seat[-1] for seat in self.others]],
        ]  # fmt: skip

    def clock(self) -> list[Any]:
        size, later, left = self.lot.sum(0), self.later, self.ra_left
        ra_tiles = self.untaken[self.rows["ra"]].sum(0) - self.ra_drawn
        bag = self.untaken.sum(0) - size - self.ra_drawn
        return [
            later > 0, later > 1, left / self.seating.ra_track, *[left > n for n in range(1, 6)],
            size, size == 0, size == self.box.setup.auction_track, ra_tiles / np.maximum(bag, 1),
            self.centre / self.top, self.players > 2, self.players > 3, self.players > 4,
        ]  # fmt: skip


def _race_fame(ahead: Array, cushion: Array, race: Race) -> Array:
    """By the leads over the best rival and the worst. A tie of all counts for nothing."""
    most, fewest = (ahead >= 0) & (cushion > 0), (cushion <= 0) & (ahead < 0)
    return np.float32(race.most) * most + np.float32(race.fewest) * fewest


def _looked_up(table: tuple[Any, ...], counts: Array) -> Array:
    return np.array(table, np.float32).take(counts.astype(np.intp), mode="clip")
