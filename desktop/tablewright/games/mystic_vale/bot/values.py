"""What a deck yields in a turn, how many turns are left, and so what each trait is worth."""

from collections.abc import Mapping
from math import inf, sqrt
from operator import mul

from msgspec import Struct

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
    Traits,
    TraitTable,
    trait_table,
)
from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.crafting import Card, Memo
from tablewright.games.mystic_vale.state import Player, ValeState

# The share of a Cursed Land that each kind of discarding takes out of the way.
_RELIEF = ((WEEDING, 0.75), (SIFTING, 0.65), (SKIPPING, 0.6), (PEEKING, 0.4), (RESCUING, 0.6))


class Engine(Struct, frozen=True, gc=False):
    """A deck with its vales and totem. `field` and what follows it are for an average turn."""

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
    harvested: Traits
    mana: float
    spirit: float
    # What one decay less in the field adds to a Harvest.
    room: float


def priced(prices: Traits, traits: Traits) -> float:
    total: float = sum(map(mul, prices, traits))
    return total


class Appraiser:
    def __init__(self, box: MysticValeComponents, tuned: Mapping[str, float]) -> None:
        self.box, self.tuned = box, tuned
        self.table = table = trait_table(box)
        self._engines: Memo[tuple[tuple[Card, ...], tuple[str, ...]], Engine]
        self._engines = Memo(lambda owned: engine_of(table, *owned), 4000)
        self._moment: tuple[object, ...] = ()
        self._prices: Prices | None = None

    def engine(self, player: Player, cards: list[Card] | None = None) -> Engine:
        return self._engines[tuple(cards or player.cards), player.estate]

    def turns_left(self, game: ValeState, seat: int) -> float:
        """The seat's turns after the one now being played, if the pool drains ever faster."""
        if (last := game.last_turn) is not None:
            return [*map(game.seat_at, range(game.turn + 1, last + 1))].count(seat)
        rate = mana = 0.0
        for player in game.seats:
            engine = self.engine(player)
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
        """They hold for a whole turn, so the last ones are kept."""
        engines = [self.engine(player) for player in game.seats]
        moment = (seat, game.turn, game.first, game.equinox, game.pool, engines)
        if moment != self._moment or self._prices is None:
            self._moment = moment
            self._prices = self._priced(engines[seat], self.turns_left(game, seat))
        return self._prices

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
        on_vale = [worth * turns * tuned["vale"] for worth in unit]
        on_vale[END_VP] = 1
        on_vale[GIFT_MANA], on_vale[GIFT_WILD] = mana, spirit
        unit[GUARD_ROOM] = tuned["guardian"] * turns / 10
        unit[COUNT_ROOM] = tuned["counting"] * turns / 10
        unit[TAINTED], unit[HEAPED] = tuned["tainted"], tuned["heaped"]
        for (trait, _), name in zip(
            _RELIEF, ("weed", "sift", "skip", "peek", "rescue"), strict=True
        ):
            unit[trait] = on_vale[trait] = growth * tuned[name]
            on_vale[trait] *= turns
        on_card = [worth * seen for worth in unit]
        on_card[END_VP] = 1
        on_card[BARGAIN] = tuned["bargain"] * mana * min(1.0, seen / 2)
        now = [0.0] * COUNT
        now[MANA] = tuned["mana-now"] + tuned["mana-now-early"] * turns / 10
        now[SPIRIT] = now[WILDS] = tuned["spirit-now"]
        now[VP], now[FIELD_VP], now[FIELD_MANA] = 1, field, field * now[MANA]
        room = priced(tuple(now), deck) / engine.decay * spare
        on_vale[LIFELINE] = tuned["lifeline"] * room * min(1.0, turns / 2)
        return Prices(
            engine, turns, tuple(on_card), tuple(on_vale), tuple(now), now[MANA], spirit, room
        )

    def field_traits(self, player: Player) -> Traits:
        """The field with the vales and totem."""
        table, cards = self.table.cards, player.cards
        parts = [self.table.estates[player.estate], *[table[cards[c]] for c in player.field]]
        return tuple(map(sum, zip(*parts, strict=True)))

    def sleeving(self, prices: Prices, card: Card, overlay: str) -> float:
        on_card, best = prices.on_card, -inf
        for change in self.table.changes[card, overlay]:
            worth = 0.0
            for trait, by in change:
                worth += on_card[trait] * by
            if worth > best:
                best = worth
        return best

    def vale(self, prices: Prices, vale: str) -> float:
        return priced(prices.on_vale, self.table.vales[vale])

    def keeping(self, prices: Prices, card: Card, played: bool = False) -> float:
        """What a card adds to a Harvest, less the room that its decay takes."""
        traits = self.table.cards[card]
        decay = traits[DECAY] - (0 if played else relief(traits))
        return priced(prices.harvested, traits) - decay * prices.room


def relief(traits: Traits) -> float:
    return sum([traits[trait] * share for trait, share in _RELIEF])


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
