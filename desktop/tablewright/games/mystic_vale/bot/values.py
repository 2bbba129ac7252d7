"""What a deck yields in a turn, how many turns are left, and so what each trait is worth."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from math import inf, sqrt
from operator import mul

from msgspec import Struct

from tablewright.engine.memo import Memo
from tablewright.games.mystic_vale.bot.card_profiles import (
    BARGAIN,
    COUNT,
    COUNT_ROOM,
    DECAY,
    END_VP,
    EXTRA_BUY,
    FIELD_MANA,
    FIELD_VP,
    GIFT_MANA,
    GIFT_WILD,
    GUARD_ROOM,
    HEAPED,
    KNACK,
    LIFELINE,
    MANA,
    PEEKING,
    RESCUING,
    SIFTING,
    SKIPPING,
    SPIRIT,
    TAINTED,
    VP,
    WEEDING,
    WILDS,
    YIELDS,
    Traits,
    TraitTable,
    relief,
    trait_table,
)
from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.crafting import NO_CARD, Card
from tablewright.games.mystic_vale.effects.base import WILD
from tablewright.games.mystic_vale.payments import payments
from tablewright.games.mystic_vale.state import Player, ValeState

_RELIEF_PARAMETERS = {
    WEEDING: "weed", SIFTING: "sift", SKIPPING: "skip", PEEKING: "peek", RESCUING: "rescue",
}  # fmt: skip
_PRICES_KEPT = 500


class Engine(Struct, frozen=True, gc=False, eq=False):
    """A deck with its vales and totem. `field` and what follows it are for an average turn.

    It equals only itself, which makes it a quick key.
    """

    deck: Traits
    estate: Traits
    decay: float
    field: float
    share: float
    mana: float
    spirits: float
    vp: float


class Prices(Struct, frozen=True, gc=False):
    """The points that one unit of each trait is worth: on a card, on a vale, in this Harvest."""

    engine: Engine
    turns: float
    on_card: Traits
    on_vale: Traits
    # Only the traits that a Harvest yields.
    harvested: Traits
    mana: float
    spirit: float
    # What one decay less in the field adds to a Harvest.
    room: float
    # What each overlay is worth on each card, and each vale, as far as that has been asked.
    sleevings: dict[str, dict[Card, float]]
    vales: dict[str, float]


def priced(prices: Traits, traits: Traits) -> float:
    total: float = sum(map(mul, prices, traits))
    return total


class Appraiser:
    def __init__(self, box: MysticValeComponents, tuned: Mapping[str, float]) -> None:
        self.box, self.tuned = box, tuned
        self.table = table = trait_table(box)
        self._engines: Memo[tuple[tuple[Card, ...], tuple[str, ...]], Engine]
        self._engines = Memo(lambda owned: engine_of(table, *owned), 4000)
        self._prices: dict[tuple[object, ...], Prices] = {}
        # For the spirits at hand, how many more each vale takes.
        self.missing: Memo[tuple[int, ...], Memo[str, int]]
        self.missing = Memo(lambda spirits: Memo(partial(self._missing, spirits)), 2000)

    def engine(self, player: Player, cards: list[Card] | None = None) -> Engine:
        return self._engines[tuple(cards or player.cards), player.estate]

    def engines(self, game: ValeState) -> list[Engine]:
        known, engines = self._engines, []
        for player in game.seats:
            engines.append(known[tuple(player.cards), player.estate])
        return engines

    def turns_left(self, game: ValeState, seat: int, engines: Sequence[Engine] = ()) -> float:
        """The seat's turns after the one now being played, if the pool drains ever faster."""
        if (last := game.last_turn) is not None:
            return [*map(game.seat_at, range(game.turn + 1, last + 1))].count(seat)
        rate = mana = 0.0
        for engine in engines or self.engines(game):
            rate, mana = rate + engine.vp, mana + engine.mana
        speeding = 0.022 * mana + 0.05 * rate + 0.01
        rounds = (sqrt(rate * rate + 2 * speeding * game.pool) - rate) / speeding
        turn, cycle = game.turn, game.cycle
        if game.equinox:
            rest = [*map(game.seat_at, range(turn + 1, turn - turn % cycle + cycle))].count(seat)
        else:
            rest = (seat - game.first) % cycle > turn % cycle
        # The pool may run out within this cycle, which then is finished all the same.
        gone = (turn % cycle + 1) / game.players
        return rest + max(0.0, rounds + gone - cycle / game.players / 2)

    def prices(self, game: ValeState, seat: int) -> Prices:
        """They hold for a whole turn, and a search meets the same turn in many playouts."""
        engines = self.engines(game)
        moment = (seat, game.turn, game.first, game.equinox, game.pool, *engines)
        if (prices := self._prices.get(moment)) is None:
            if len(self._prices) >= _PRICES_KEPT:
                self._prices.clear()
            turns = self.turns_left(game, seat, engines)
            prices = self._prices[moment] = self._priced(engines[seat], turns)
        return prices

    def _priced(self, engine: Engine, turns: float) -> Prices:
        tuned, field = self.tuned, engine.field
        # Mana is worth what it buys, and that pays off only over the turns that are left.
        glut = 1 / (1 + max(0.0, tuned["mana-glut"]) * max(0.0, engine.mana - 5))
        mana = (tuned["mana"] + tuned["mana-early"] * turns / 10) * glut
        spirit = tuned["spirit"] + tuned["spirit-early"] * turns / 10
        spirit += tuned["spirit-flock"] * min(engine.spirits, 4)
        later = max(0.0, turns - max(0.0, tuned["delay"]))
        seen = later * engine.share + tuned["deck-growth"] * later * later / 100
        deck = engine.deck
        income = (
            (deck[MANA] + 2 * deck[FIELD_MANA] * field) * mana
            + (deck[SPIRIT] + deck[WILDS]) * spirit
            + (deck[VP] + 2 * deck[FIELD_VP] * field) * tuned["vp"]
        )
        spare = min(1.0, (1 - engine.share) * 4)
        growth = (income * tuned["growth"] + tuned["growth-early"] * later) / engine.decay * spare
        unit = [0.0] * COUNT
        unit[MANA], unit[FIELD_MANA] = mana, mana * field * tuned["field-mana"]
        unit[SPIRIT], unit[WILDS] = spirit, spirit * tuned["wild"]
        unit[VP], unit[FIELD_VP] = tuned["vp"], field * tuned["field-vp"]
        unit[DECAY] = -growth
        unit[EXTRA_BUY], unit[KNACK] = tuned["extra-buy"], tuned["knack"]
        vale = tuned["vale"]
        on_vale = [worth * turns * vale for worth in unit]
        on_vale[END_VP] = 1
        on_vale[GIFT_MANA], on_vale[GIFT_WILD] = mana, spirit
        unit[GUARD_ROOM] = tuned["guardian"] * turns / 10
        unit[COUNT_ROOM] = tuned["counting"] * turns / 10
        unit[TAINTED], unit[HEAPED] = tuned["tainted"], tuned["heaped"]
        for trait, name in _RELIEF_PARAMETERS.items():
            unit[trait] = worth = growth * tuned[name]
            on_vale[trait] = worth * turns
        on_card = [worth * seen for worth in unit]
        on_card[END_VP] = 1
        on_card[BARGAIN] = tuned["bargain"] * mana * min(1.0, seen / 2)
        now = [0.0] * YIELDS
        now[MANA] = tuned["mana-now"] + tuned["mana-now-early"] * turns / 10
        now[SPIRIT] = now[WILDS] = tuned["spirit-now"]
        now[VP], now[FIELD_VP], now[FIELD_MANA] = 1, field, field * now[MANA]
        room = priced(tuple(now), deck) / engine.decay * spare
        on_vale[LIFELINE] = tuned["lifeline"] * room * min(1.0, turns / 2)
        lists = tuple(on_card), tuple(on_vale), tuple(now)
        return Prices(engine, turns, *lists, now[MANA], spirit, room, {}, {})

    def field_traits(self, player: Player) -> Traits:
        """What the field yields with the vales and totem: the first YIELDS traits."""
        table, cards = self.table.cards, player.cards
        parts = [table[cards[card]] for card in player.field]
        columns = zip(self.table.estates[player.estate], *parts, strict=True)
        return tuple(map(sum, islice(columns, YIELDS)))

    def sleeving(self, prices: Prices, card: Card, overlay: str) -> float:
        return self.best_host(prices, {card: 0}, overlay)[0]

    def best_host(self, prices: Prices, hosts: dict[Card, int], overlay: str) -> tuple[float, int]:
        """The most that the overlay adds to any of the cards, and the highest number of such."""
        if (known := prices.sleevings.get(overlay)) is None:
            known = prices.sleevings[overlay] = {}
        on_card, changes = prices.on_card, self.table.changes[overlay]
        most, host = -inf, NO_CARD
        for card, number in hosts.items():
            if (best := known.get(card)) is None:
                best = -inf
                for change in changes[card]:
                    worth = 0.0
                    for trait, by in change:
                        worth += on_card[trait] * by
                    if worth > best:
                        best = worth
                known[card] = best
            if best > most or (best == most and number > host):
                most, host = best, number
        return most, host

    def vale(self, prices: Prices, vale: str) -> float:
        if (worth := prices.vales.get(vale)) is None:
            worth = prices.vales[vale] = priced(prices.on_vale, self.table.vales[vale])
        return worth

    def _missing(self, spirits: tuple[int, ...], vale: str) -> int:
        cost, missing = self.box.vales[vale].cost, 0
        while not payments(cost, (*spirits[:WILD], spirits[WILD] + missing)):
            missing += 1
        return missing

    def keeping(self, prices: Prices, card: Card, played: bool = False) -> float:
        """What a card adds to a Harvest, less the room that its decay takes."""
        traits = self.table.cards[card]
        decay = traits[DECAY] - (0 if played else relief(traits))
        return priced(prices.harvested, traits) - decay * prices.room


def engine_of(table: TraitTable, cards: tuple[Card, ...], owned: tuple[str, ...]) -> Engine:
    deck, estate, count = table.decks[cards], table.estates[owned], len(cards)
    decay = max(1.5, deck[DECAY] - relief(deck))
    brink = table.box.setup.spoil_at - 1 - estate[DECAY] + estate[PEEKING] + estate[RESCUING]
    field = max(1.0, min(count - 1.0, (brink - 0.2) * count / decay - 0.5))
    share = field / count
    return Engine(
        deck=deck,
        estate=estate,
        decay=decay,
        field=field,
        share=share,
        mana=share * (deck[MANA] + deck[FIELD_MANA] * field) + estate[MANA],
        spirits=share * (deck[SPIRIT] + deck[WILDS]) + estate[SPIRIT] + estate[WILDS],
        vp=share * (deck[VP] + deck[FIELD_VP] * field) + estate[VP],
    )
