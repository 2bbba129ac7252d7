"""A position of Mystic Vale as bare sums. derived_inputs.py makes the network's inputs of them."""

from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from tablewright.engine.memo import Memo
from tablewright.engine.strategy import packed
from tablewright.games.mystic_vale.bot.card_profiles import TraitTable
from tablewright.games.mystic_vale.bot.card_uses import (
    BANDS,
    CARD,
    VALE,
    WARE,
    YIELDS,
    Figures,
    of_card,
    of_estate,
    of_vale,
    of_ware,
)
from tablewright.games.mystic_vale.crafting import NO_CARD, Card, shared
from tablewright.games.mystic_vale.effects.base import SPIRITS, WILD
from tablewright.games.mystic_vale.notation import RESERVED
from tablewright.games.mystic_vale.rules.harvest import Harvest
from tablewright.games.mystic_vale.rules.market import vales_for_sale
from tablewright.games.mystic_vale.rules.turns import Planting
from tablewright.games.mystic_vale.state import ValeState, without

K = TypeVar("K")
CLAIMS = ("some", "end-vp", "lasting", "second", "near-end-vp", "near-lasting")
SEAT = (
    "vp",
    "token",
    "reserved",
    "acting",
    "pending",
    "planted",
    "asked",
    "turns",
    "room",
    "order",
)
TABLE = ("pool", "ending", "round", "equinox")
WARES = len(WARE) * (len(BANDS) + 1)
# The verbs that leave a Harvest with nothing more to gain.
_IDLE = frozenset(("done", "shift", "spend"))
_KINDS = slice(YIELDS.index(SPIRITS[0]), YIELDS.index(SPIRITS[-1]) + 1)
_END_VP, _LASTING = VALE.index("end-vp"), VALE.index("lasting")
_NO_YIELDS, _NO_CLAIMS = packed(*[0] * len(YIELDS)), (0.0,) * len(CLAIMS)
_NO_SPIRITS: tuple[int, ...] = (0,) * len(SPIRITS)
_NO_CARDS, _NO_WARE = packed(*[0] * 2 * len(CARD)), packed(*[0] * WARES)
_TOKEN, _TURNED = (packed(0, 0), packed(1, 0)), packed(0, 1)
_NO_CHANGE = _NO_CARDS + _NO_WARE + _TOKEN[False]
# Enough for every card that the stock advancements can make.
_CARDS_KEPT = 60_000


def is_spent(game: ValeState) -> bool:
    """Whether the open prompt is a Harvest that has nothing left to buy or to use."""
    return type(game.decision) is Harvest and all(move.verb in _IDLE for move in game.offered)


class Describer:
    """For one set of components.

    A row is: for each seat its whole deck, the cards to come, the Harvest ahead, the on-deck card,
    its estate, `CLAIMS` and `SEAT`; the wares and vales for sale; `TABLE`; and
    a change that is yet to be counted. That is one card in place of another, a ware that is taken,
    whether the token is spent, and whether the card is turned up rather than sleeved.
    """

    def __init__(self, table: TraitTable) -> None:
        def memo(
            describe: Callable[[TraitTable, K], Figures], most: int
        ) -> "Memo[K, array[float]]":
            return Memo(lambda key: array("f", describe(table, key)), most)

        self.table, self._box = table, table.box
        self._cards, self._estates = memo(of_card, _CARDS_KEPT), memo(of_estate, 4000)
        self._wares, self._vales = memo(of_ware, 4000), memo(of_vale, 4000)
        self._yields: Memo[Card, Figures] = Memo(lambda card: (*self._cards[card][: len(YIELDS)],))
        self._decks = Memo(partial(_summed, self._cards, len(CARD)), 2000)
        self._piles = Memo(partial(_summed, self._yields, len(YIELDS)), 4000)
        self._fields: Memo[tuple[tuple[str, ...], tuple[Card, ...]], tuple[bytes, tuple[int, ...]]]
        self._fields = Memo(lambda key: self._sum_field(*key), 4000)
        self._claims: Memo[tuple[tuple[int, ...], tuple[str, ...]], Figures]
        self._claims = Memo(lambda key: self._reckon_claims(*key), 4000)
        self._shelves = Memo(partial(_summed, self._wares, WARES), 2000)
        self._valleys = Memo(partial(_summed, self._vales, len(VALE)), 2000)
        self._sleeved: Memo[str, Memo[Card, Card]]
        self._sleeved = Memo(lambda overlay: Memo(partial(self._sleeve, overlay), 2000))

    def inputs(self, game: ValeState) -> bytes:
        return self._row(game, is_spent(game)) + _NO_CHANGE

    def turned(self, inputs: bytes, shown: Card, other: Card) -> bytes:
        """Those inputs, had another card of the same net decay been turned up on the deck."""
        row = inputs[: -len(_NO_CHANGE)]
        return b"".join((row, self._cards[other], self._cards[shown], _NO_WARE, _TURNED))

    def spent(self, game: ValeState, vale: str = "") -> bytes:
        """Stands for `inputs` once the Harvest is over, with nothing more bought but that vale."""
        return self._row(game, True, vale) + _NO_CHANGE

    def after_buys(self, game: ValeState, buys: Iterable[tuple[str, int, bool]]) -> list[bytes]:
        """The same for each ware, or none, on its card, with or without the token."""
        row, found = self._row(game, True), []
        cards, figures = self._crafted(game, game.seat_at(game.turn)), self._cards
        for ware, card, token in buys:
            if not ware:
                found.append(row + _NO_CARDS + _NO_WARE + _TOKEN[token])
                continue
            overlay, host = ware.removeprefix(RESERVED), cards[card]
            shelved = overlay == ware and ware not in game.supply
            taken = self._wares[ware] if shelved else _NO_WARE
            after = figures[self._sleeved[overlay][host]]
            found.append(b"".join((row, after, figures[host], taken, _TOKEN[token])))
        return found

    def _row(self, game: ValeState, spent: bool, claimed: str = "") -> bytes:
        vales = without(tuple(filter(None, vales_for_sale(game))), claimed)
        top, middle, bottom, *_ = game.open_rows
        seats = [self._seat(game, seat, vales, spent, claimed) for seat in range(game.players)]
        ending, round_number = game.last_turn is not None, game.turn // game.players
        return b"".join((
            *seats, self._shelves[tuple(filter(None, top + middle + bottom))], self._valleys[vales],
            packed(game.pool, ending, round_number, game.equinox),
        ))  # fmt: skip

    def _seat(
        self, game: ValeState, seat: int, vales: tuple[str, ...], spent: bool, claimed: str
    ) -> bytes:
        player, turn, cycle = game.seats[seat], game.turn, game.cycle
        acting = game.phase != "setup" and seat == game.seat_at(turn)
        planted = not acting or game.phase in ("planting", "prep")
        harvesting = acting and game.phase == "harvest" and not spent
        asked = acting and not spent and type(game.decision) not in (Planting, Harvest)
        owned = player.estate
        if acting and claimed:
            owned += (claimed.removeprefix(RESERVED),)
        cards = tuple(self._crafted(game, seat) if acting else player.cards)
        room = self._box.setup.spoil_at - game.net_decay(player) if planted else 0
        ahead, spirits = _NO_YIELDS, _NO_SPIRITS
        if harvesting:
            if game.vales_bought < self._box.setup.vale_buys:
                spirits = tuple(player.spirits)
            mana = player.mana * (game.buys_left(player) > 0)
            held: dict[str, int] = dict(zip(SPIRITS, spirits, strict=True))
            held["mana"], held["spirits"] = mana, sum(spirits)
            ahead = packed(*[held.get(name, 0) for name in YIELDS])
        elif room > 0 or (planted and asked):
            ahead, spirits = self._fields[owned, tuple(map(cards.__getitem__, player.field))]
        turns = [*map(game.seat_at, range(turn + 1, turn - turn % cycle + cycle))].count(seat)
        turns += game.seat_at(turn) == seat and game.phase in ("setup", "planting")
        return b"".join((
            self._decks[cards], self._piles[tuple(map(cards.__getitem__, sorted(player.deck)))],
            ahead, self._piles[() if player.on_deck == NO_CARD else (cards[player.on_deck],)],
            self._estates[owned],
            packed(
                *self._claims[spirits, vales], player.vp, player.token, len(player.reserved),
                acting, harvesting, planted, asked, turns, room,
                (seat - game.first) % game.players / game.players,
            ),
        ))  # fmt: skip

    def _sum_field(
        self, owned: tuple[str, ...], cards: tuple[Card, ...]
    ) -> tuple[bytes, tuple[int, ...]]:
        estate = self._estates[owned][: len(YIELDS)]
        sums = _sums([estate, *map(self._yields.__getitem__, cards)])
        return packed(*sums), tuple(map(int, sums[_KINDS]))

    def _reckon_claims(self, spirits: tuple[int, ...], vales: tuple[str, ...]) -> Figures:
        """The best of what those spirits can claim, and what one more would add."""
        if not any(spirits):
            return _NO_CLAIMS
        payable, nearly = (self._box.payable[*spirits[:WILD], spirits[WILD] + n] for n in (0, 1))
        points = lasting = near_points = near_lasting = count = 0.0
        for vale in vales:
            if nearly[vale]:
                own = self._vales[vale]
                near_points = max(near_points, own[_END_VP])
                near_lasting = max(near_lasting, own[_LASTING])
                if payable[vale]:
                    points, lasting = max(points, own[_END_VP]), max(lasting, own[_LASTING])
                    count += 1
        second = count > 1 and sum(spirits) > 3
        return count > 0, points, lasting, second, near_points - points, near_lasting - lasting

    def _crafted(self, game: ValeState, seat: int) -> list[Card]:
        cards = game.seats[seat].cards
        if game.earmarks:
            cards = cards.copy()
            for earmark in game.earmarks:
                cards[earmark.card] = self._sleeved[earmark.overlay][cards[earmark.card]]
        return cards

    def _sleeve(self, overlay: str, host: Card) -> Card:
        """Of two strips, the dearer is taken to show."""
        overlays = self._box.overlays
        card = host.holding(overlays[overlay].slot, overlay)
        strips = [at for at, layer in enumerate(card.layers) if layer and overlays[layer].strip]
        if len(showing := [at for at in strips if at not in card.covered]) < 2:
            return card
        strips.remove(max(showing, key=lambda at: overlays[card.layers[at]].cost))
        return shared(Card(card.layers, tuple(strips)))


def _sums(rows: Sequence[Sequence[float]]) -> Figures:
    return tuple(map(sum, zip(*rows, strict=True)))


def _summed(figures: Mapping[K, Sequence[float]], width: int, keys: tuple[K, ...]) -> bytes:
    return packed(*_sums([(0.0,) * width, *map(figures.__getitem__, keys)]))


_latest: list[Describer] = []


def describer_of(table: TraitTable) -> Describer:
    """Shared, since training makes a new strategy for every few games."""
    if not _latest or _latest[0].table is not table:
        _latest[:] = [Describer(table)]
    return _latest[0]
