"""Turns the bare sums of many positions of Mystic Vale into the network's inputs, all at once.

Arrays end in the axes (seat, position), or in the position alone. Figures are added in a fixed
order, so every machine derives the same ones.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy import maximum, minimum
from numpy.typing import NDArray

from tablewright.games.mystic_vale.bot.card_uses import CARD, ESTATE, VALE, WARE, YIELDS
from tablewright.games.mystic_vale.bot.inputs import CLAIMS, SEAT, TABLE, WARES
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.state import ValeState

Array = NDArray[Any]
Named = dict[str, Array]
_OF_A_SEAT = CARD, YIELDS, YIELDS, YIELDS, ESTATE, CLAIMS, SEAT
# What a deck holds is told as it is, besides being weighed by how often it will still be played.
_PLAIN = (
    "mana", "spirits", "vp", "wild", "decay", "relief", "cursed", "heavy", "growing",
    "guardians", "open-guardians", "count-room", "field-mana", "field-vp", "used",
)  # fmt: skip


def derive(game: ValeState, rows: Array) -> Array:
    """From `Describer`'s rows, all at that game's table, to inputs by position, then by seat."""
    sums = _Sums(game, rows)
    figures = [sums.estimate(), *sums.clock(), *sums.engine(), *sums.holdings()]
    figures += (*sums.harvest_ahead(), *sums.draw_ahead(), *sums.market())
    found = np.empty((len(figures), game.players, len(rows)), np.float32)
    for at, figure in enumerate(figures):
        found[at] = figure
    return np.ascontiguousarray(found.T)


def _split(columns: Array, *widths: int) -> list[Array]:
    ends = np.cumsum(widths).tolist()
    return [columns[end - width : end] for end, width in zip(ends, widths, strict=True)]


def _named(names: Sequence[str], columns: Array) -> Named:
    return dict(zip(names, columns, strict=True))


def _within(figure: Array, most: float | Array = 1) -> Array:
    found: Array = minimum(maximum(figure, 0), most)
    return found


class _Sums:
    def __init__(self, game: ValeState, rows: Array) -> None:
        self.players, self.cycle = game.players, game.cycle / game.players
        self.brink = game.components.setup.spoil_at - 1
        each, card = sum(map(len, _OF_A_SEAT)), len(CARD)
        widths = self.players * each, WARES, len(VALE), len(TABLE), card, card, WARES, 2
        seats, wares, vales, table, after, before, taken, flags = _split(rows.T.copy(), *widths)
        parts = _split(seats.reshape(self.players, each, -1).swapaxes(0, 1), *map(len, _OF_A_SEAT))
        named = map(_named, _OF_A_SEAT, parts)
        self.deck, self.coming, self.ahead, self.on_deck, self.estate, self.claims, self.own = named
        change, (token, turned) = (after - before)[:, None] * self.own["acting"], flags
        parts[0] += change * (1 - turned)
        parts[1] -= change[: len(YIELDS)] * turned
        parts[3] += change[: len(YIELDS)] * turned
        self.own["token"] -= token * self.own["acting"]
        self.wares = (wares - taken).reshape(-1, len(WARE), len(rows))
        self.vales, self.table = _named(VALE, vales), _named(TABLE, table)
        self._reckon_engine()
        self._reckon_time()

    def _reckon_engine(self) -> None:
        """What an average turn yields, and what the Harvest ahead does."""
        deck, estate, ahead, cards = self.deck, self.estate, self.ahead, self.deck["cards"]
        self.decay = maximum(1.5, deck["decay"] - deck["relief"])
        self.room = self.brink - estate["decay"] + estate["peeking"] + estate["rescuing"]
        self.field = maximum(1, minimum(cards - 1, (self.room - 0.2) * cards / self.decay - 0.5))
        self.share = self.field / cards
        self.mana, self.vp = (
            self.share * (deck[name] + deck[f"field-{name}"] * self.field) + estate[name]
            for name in ("mana", "vp")
        )
        self.spirits = self.share * deck["spirits"] + estate["spirits"]
        self.next_mana, self.next_vp = (
            ahead[name] + ahead[f"field-{name}"] * ahead["cards"] for name in ("mana", "vp")
        )

    def _reckon_time(self) -> None:
        """The turns that are left, if the pool drains ever faster."""
        own = self.own
        ready = own["planted"] * minimum(1, own["turns"])
        drain = ready * self.next_vp + (own["turns"] - ready) * self.vp
        self.pool = (self.table["pool"] - sum(drain)) * (1 - self.table["ending"])
        rate = sum(self.vp)
        self.next_pool = self.pool - rate - sum((own["planted"] - ready) * (self.next_vp - self.vp))
        speeding = maximum(0.01, 0.022 * sum(self.mana) + 0.05 * rate)
        rounds = (np.sqrt(rate * rate + 2 * speeding * maximum(self.pool, 0)) - rate) / speeding
        further = (self.pool > 0) * _within(maximum(self.cycle, rounds + self.cycle / 2), 20)
        self.turns = own["turns"] + further
        planted = own["planted"] * minimum(1, self.turns)
        self.sure = planted + own["pending"]
        # The turns whose fields are yet to be drawn.
        self.later = self.turns - planted
        self.far = self.later * self.later / 10
        # A card that is discarded now is next seen after those that are still to come.
        drawn, waiting = self.later * (self.field + 1), self.coming["cards"] + 1
        self.reach = minimum(1, drawn / waiting)
        beyond = drawn - waiting
        soon = _within(beyond / 6 + 0.5)
        self.seen = maximum(beyond, 3 * soon * soon * self.reach) / self.deck["cards"]
        self.seen += self.far / 25

    def estimate(self) -> Array:
        later, goods = self.later, self.next_mana / 2 + self.ahead["spirits"]
        income = self.vp + minimum(self.mana, 16) / 2 + minimum(self.spirits, 8)
        found: Array = self._score() + self.sure * (self.next_vp + goods) + later * income
        return found

    def _score(self) -> Array:
        found: Array = self.own["vp"] + self.deck["end-vp"] + self.estate["end-vp"]
        return found

    def clock(self) -> list[Array | float]:
        own, table, later = self.own, self.table, self.later
        return [
            self._score(), later, self.far, *[minimum(later, most) for most in (1, 3, 7)],
            self.seen, minimum(self.seen, 1), self.sure, own["acting"], own["pending"],
            own["order"], table["pool"], table["ending"], minimum(table["round"], 20),
            table["equinox"], *[_within(self.pool, most) for most in (1, 4, 10)],
            maximum(self.pool, -3) * (self.pool <= 0), _within(self.next_pool + 4, 8),
            self.players, self.players > 2,
        ]  # fmt: skip

    def engine(self) -> list[Array]:
        mana, spirits, share = minimum(self.mana, 20), minimum(self.spirits, 8), self.share
        rates = [mana, spirits, self.vp, share]
        bends = [
            maximum(0, mana - 6), maximum(0, mana - 11), minimum(spirits, 1.2),
            maximum(0, spirits - 3.5), share * share, mana * share,
        ]  # fmt: skip
        scarcest = minimum(minimum(*[self._kind(kind) for kind in SPIRITS[:2]]), self._kind("sky"))
        return [
            *rates, self.decay, *[rate * self.far for rate in rates],
            *[rate * self.later for rate in (*rates, *bends, scarcest)],
        ]  # fmt: skip

    def _kind(self, kind: str) -> Array:
        found: Array = self.share * self.deck[kind] + self.estate[kind]
        return found

    def holdings(self) -> list[Array]:
        deck, estate, own, seen = self.deck, self.estate, self.own, self.seen
        lasting = "mana", "spirits", "wild", "vp", "decay", *ESTATE[len(YIELDS) + 1 :]
        lent, again = estate["lending"] * self.later, minimum(1, self.turns)
        return [
            *[deck[name] * seen for name in CARD[1:]], *[deck[name] for name in _PLAIN],
            *[estate[name] * self.later for name in lasting], estate["lifelines"] * again,
            minimum(estate["lifelines"], 1) * again, estate["decay"], estate["spirits"],
            lent * minimum(deck["counts-growth"], 2), lent * minimum(deck["counts-vp"], 2),
            own["token"] * minimum(1, self.later + self.sure), own["token"] * self.later,
            own["reserved"] * again,
        ]  # fmt: skip

    def harvest_ahead(self) -> list[Array]:
        """What the field that lies ready could claim and buy, and how safely it could grow."""
        ahead, waiting, later, room = self.ahead, self.on_deck, self.later, self.own["room"]
        mana, spirits = (
            minimum(self.next_mana + self.own["token"], 20),
            minimum(ahead["spirits"], 8),
        )
        reshuffled = self.coming["cards"] == 0
        cards, cursed, heavy = (
            self.coming[name] + reshuffled * (self.deck[name] - ahead[name] - waiting[name])
            for name in ("cards", "cursed", "heavy")
        )
        risk = ((room == 1) * cursed + (room == 2) * heavy) / maximum(cards, 1)
        safety = (room > 0) * (1 - risk) * (cards > 0)
        stake = self.next_vp + mana * (0.4 + later / 12) + spirits
        bait = waiting["vp"] + waiting["mana"] * (0.4 + later / 12) + waiting["spirits"]
        usual = self.vp + self.mana * (0.4 + later / 12) + self.spirits
        spirit, asked = minimum(waiting["spirits"], 1), self.own["asked"]
        lifeline = minimum(self.estate["lifelines"] + ahead["rescuing"], 1)
        figures = [
            self.next_vp, mana, mana * later, minimum(mana, 7) * later, minimum(mana, 3) * later,
            maximum(0, mana - 14), spirits, ahead["cards"], ahead["rescuing"], _within(room, 3),
            *self.claims.values(), self.claims["lasting"] * later,
            self.claims["near-lasting"] * later, safety, safety == 1, safety * safety * safety,
            risk * stake, safety * bait, ahead["rescuing"] * risk, lifeline * risk * stake,
            _within(safety * bait - risk * stake + 3, 12),
            safety * self.claims["near-end-vp"] * spirit, safety * spirit,
            asked, asked * (room <= 0) * stake, asked * _within(room - 1, 3) * usual,
        ]  # fmt: skip
        return [figure * self.sure for figure in figures]

    def draw_ahead(self) -> list[Array]:
        """The next field that is yet to be drawn: from the deck, and then from the reshuffle."""
        deck, coming, waiting = self.deck, self.coming, self.on_deck
        room, decay = maximum(self.room - waiting["decay"], 0), coming["decay"] - coming["relief"]
        first = minimum(1, room / (maximum(decay, 0) + 1))
        then = _within(room - decay, self.room) / (maximum(self.decay - decay - 1, 0) + 1)
        then, due = minimum(then, 1), minimum(1, self.later)
        part = coming["cards"] / deck["cards"]
        figures = [coming["cards"] * due, self.reach, first * due, then * due, decay * due]
        for name in ("mana", "spirits", "vp"):
            drawn = waiting[name] + first * coming[name]
            drawn += then * (deck[name] - coming[name] - waiting[name])
            figures += drawn * due, waiting[name] * due
            if name == "mana":
                figures.append(minimum(drawn, 16) * self.later)
        for name in ("mana", "spirits", "vp", "decay", "relief", "heavy"):
            figures.append((coming[name] - part * deck[name]) * self.reach)
        return [*figures, waiting["decay"] * due]

    def market(self) -> list[Array]:
        """What is for sale, as far as the seat's next Harvest can pay for it."""
        planted = self.sure * (self.own["planted"] + self.own["pending"])
        mana = planted * self.next_mana + (1 - planted) * self.mana + self.own["token"]
        reached = _within(mana / 2 - 1), _within(mana / 2 - 2), _within(mana / 3 - 2)
        offers = sum(band[:, None] * share for band, share in zip(self.wares, reached, strict=True))
        ware, vales, seen = _named(WARE, np.asarray(offers)), self.vales, self.seen
        asked = [vales[kind] for kind in SPIRITS[:3]]
        fit = sum(own * self._kind(kind) for own, kind in zip(asked, SPIRITS, strict=False))
        return [
            *[offer * seen for offer in ware.values()], ware["count"] * self.sure,
            ware["guarded-growth"] * self.deck["open-heap"] * seen,
            ware["guarded-pay"] * self.deck["open-heap"] * seen,
            ware["guardians"] * self.deck["count-room"] * seen,
            ware["growth"] * self.deck["open-heavy"] * seen,
            fit / maximum(sum(asked), 1) * minimum(self.later, 3),
            vales["lasting"] * minimum(self.spirits, 4) * self.later,
            vales["end-vp"] * minimum(self.spirits, 5) * minimum(self.later, 2),
        ]  # fmt: skip
