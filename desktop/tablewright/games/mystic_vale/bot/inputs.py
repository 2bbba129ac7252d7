"""A position of Mystic Vale as the network reads it: each seat's engine, and the time left."""

from collections.abc import Mapping
from functools import partial

from tablewright.engine.memo import Memo
from tablewright.engine.strategy import packed
from tablewright.games.mystic_vale.bot.card_profiles import (
    DECAY,
    EXTRA_BUY,
    GIFT_MANA,
    KNACK,
    MANA,
    PEEKING,
    SPIRIT,
    VP,
    WILDS,
)
from tablewright.games.mystic_vale.bot.card_uses import of_card, of_estate
from tablewright.games.mystic_vale.bot.values import Appraiser
from tablewright.games.mystic_vale.crafting import NO_CARD, Card, Sums
from tablewright.games.mystic_vale.effects.base import Timing
from tablewright.games.mystic_vale.rules.market import vales_for_sale
from tablewright.games.mystic_vale.state import ValeState

_FEATURES = (
    "score", "turns", "vp", "mana", "mana-far", "mana-glut", "spirits", "spirits-far",
    "spirits-few", "spirits-glut", "wilds", "field", "field-far", "field-vp", "field-mana",
    "steady-mana", "steady-growth", "guard-room", "count-room", "weeding", "sifting", "skipping",
    "peeking", "rescuing", "lifelines", "bargains", "tainted", "heaped", "extra-buy", "knack",
    "reserved", "token", "purse", "spirits-at-hand", "next-vp", "next-mana", "next-spirits",
    "coming-decay", "coming-vp", "coming-spirits",
)  # fmt: skip
_TIMINGS: tuple[Timing, ...] = ("played", "harvest", "ongoing")
_NO_SHOPPING = packed(*[0] * 11)


class Describer:
    """For one set of components."""

    def __init__(self, appraiser: Appraiser) -> None:
        self._appraiser = appraiser
        self._decks: Memo[tuple[Card, ...], bytes] = Memo(self._describe_deck, 4000)
        self._estates: Memo[tuple[str, ...], bytes] = Memo(self._describe_estate, 4000)
        self._card_uses = Memo(partial(of_card, appraiser.box))
        self._deck_uses = Memo(self._sum_uses, 4000)
        self._estate_uses = Memo(partial(of_estate, appraiser.box), 4000)

    def inputs(
        self, game: ValeState, seat: int, features: Mapping[str, float], estimate: float
    ) -> bytes:
        appraiser, player, get = self._appraiser, game.seats[seat], features.get
        table = appraiser.table
        engine, turns = appraiser.engine(player), features["turns"]
        deck, estate, count = engine.deck, engine.estate, len(player.cards)
        acting = game.phase != "setup" and seat == game.seat_at(game.turn)
        coming = [table.cards[player.cards[card]] for card in player.deck]
        # What is bought now is first seen after the reshuffle, so it matters how far off that is.
        wait = len(coming) / engine.field
        decay, mana, vp = (sum([card[trait] for card in coming]) for trait in (DECAY, MANA, VP))
        spirits = sum([card[SPIRIT] + card[WILDS] for card in coming])
        room = game.components.setup.spoil_at - game.net_decay(player)
        figures = packed(
            estimate, *[get(name, 0.0) for name in _FEATURES],
            min(engine.mana, 20), min(engine.spirits, 8), engine.vp, engine.field, engine.decay,
            deck[MANA], deck[SPIRIT] + deck[WILDS], deck[VP], deck[DECAY], estate[VP],
            estate[SPIRIT] + estate[WILDS], len(player.estate), player.token, len(player.field),
            min(wait, turns), max(0.0, turns - wait), len(coming) / count, decay,
            mana - deck[MANA] * len(coming) / count, vp / (1 + max(decay, 0)),
            spirits / (1 + max(decay, 0)), mana / (1 + max(decay, 0)),
            get("next-mana", 0.0) * turns, min(get("next-mana", 0.0), 8) * turns,
            get("next-spirits", 0.0) * turns, get("purse", 0.0) * turns, max(0, min(room, 3)),
            acting, acting and game.phase == "harvest", min(turns, 1), min(turns, 3), min(turns, 7),
            max(0, game.pool), min(max(0, game.pool), 8), game.last_turn is not None,
            min(game.turn // game.players, 20), (seat - game.first) % game.players / game.players,
            game.players, game.players > 2, game.equinox,
        )  # fmt: skip
        cards = player.cards
        if acting and game.earmarks:
            cards = [game.crafted(seat, card) for card in range(count)]
        planted = "next-mana" in features and player.on_deck != NO_CARD
        shopping = self._shopping(game, seat) if planted else _NO_SHOPPING
        owned, seen = tuple(cards), turns * engine.share
        uses = packed(
            *[seen * count for count in self._deck_uses[owned]],
            *[turns * count for count in self._estate_uses[player.estate]],
        )
        return figures + shopping + self._decks[owned] + self._estates[player.estate] + uses

    def _sum_uses(self, cards: tuple[Card, ...]) -> list[float]:
        return list(map(sum, zip(*map(self._card_uses.__getitem__, cards), strict=True)))

    def _shopping(self, game: ValeState, seat: int) -> bytes:
        """What the field that lies ready could claim and buy, and how safely it could grow."""
        box, player, appraiser = game.components, game.seats[seat], self._appraiser
        field = [box.sums[player.cards[card]] for card in player.field]
        field.append(box.estates[player.estate])
        spirits = _spirits_of(field)
        prices, missing = appraiser.prices(game, seat), appraiser.missing[spirits]
        claims, near = [0.0, 0.0], [0.0]
        for vale in filter(None, vales_for_sale(game)):
            if missing[vale] < 2:
                (near if missing[vale] else claims).append(appraiser.vale(prices, vale))
        claims.sort(reverse=True)
        room = box.setup.spoil_at - game.net_decay(player)
        fatal = sum([box.sums[player.cards[card]].net_decay >= room for card in player.deck])
        risk = fatal / len(player.deck) if player.deck else 0.4
        waiting = appraiser.table.cards[player.cards[player.on_deck]]
        return packed(
            claims[0], claims[1] * (sum(spirits) > 3), claims[0] > 0, max(near), risk, risk < 0.2,
            risk == 0, waiting[MANA], waiting[SPIRIT] + waiting[WILDS], waiting[VP], waiting[DECAY],
        )  # fmt: skip

    def _describe_deck(self, cards: tuple[Card, ...]) -> bytes:
        """How the goods are spread over the cards, and the room that is left on them."""
        box, table = self._appraiser.box, self._appraiser.table
        sums, traits = [box.sums[card] for card in cards], [table.cards[card] for card in cards]
        *kinds, _ = _spirits_of(sums)
        decays, filled = [own.net_decay for own in sums], [sum(map(bool, c.layers)) for c in cards]
        cursed = [own for own in traits if own[DECAY] > 0]
        timings = [when for own in sums for when, held in own.abilities.items() for _ in held]
        return packed(
            *table.decks[cards][VP:GIFT_MANA], table.decks[cards][WILDS], *kinds, min(kinds),
            sum([own.guardians for own in sums]), max([own.guardians for own in sums]),
            len(cursed), sum([decay > 1 for decay in decays]), sum([decay < 0 for decay in decays]),
            *[filled.count(count) for count in (0, 2, 3)],
            *[sum([own[trait] for own in cursed]) for trait in (MANA, SPIRIT, VP)],
            *[max([own[trait] for own in traits]) for trait in (MANA, SPIRIT, VP, DECAY)],
            sum([own[SPIRIT] + own[WILDS] > 1 for own in traits]),
            *[timings.count(when) for when in _TIMINGS],
        )  # fmt: skip

    def _describe_estate(self, owned: tuple[str, ...]) -> bytes:
        traits = self._appraiser.table.estates[owned]
        return packed(*[traits[trait] for trait in (MANA, WILDS, DECAY, EXTRA_BUY, KNACK, PEEKING)])


def _spirits_of(sums: list[Sums]) -> tuple[int, ...]:
    shown = [own.spirits for own in sums if own.spirits]
    return tuple(map(sum, zip((0, 0, 0, 0), *shown, strict=True)))
