"""What cards, vales and wares do, as figures that can be added up for the network to price."""

from collections import Counter

from tablewright.games.mystic_vale.bot import card_profiles as trait
from tablewright.games.mystic_vale.bot.card_profiles import Traits, TraitTable, relief
from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.crafting import Card, Sums
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.effects.discards import DiscardOnDeck
from tablewright.games.mystic_vale.effects.gains import (
    Counted,
    EndVp,
    Growth,
    LoseMana,
    Mana,
    Spirit,
    Vp,
)
from tablewright.games.mystic_vale.effects.guardians import LendGuardian
from tablewright.games.mystic_vale.effects.ongoing import CapDecay
from tablewright.games.mystic_vale.effects.purchases import DiscountHere
from tablewright.games.mystic_vale.effects.trades import Trade

Figures = tuple[float, ...]
# The first figures of a card or an estate. Only these are added up for each part of a deck.
YIELDS = (
    "cards", "mana", "spirits", "vp", "field-mana", "field-vp", *SPIRITS,
    "decay", "relief", "cursed", "heavy", "growing", "rescuing",
)  # fmt: skip
_COUNTING = {"mana": Mana, "vp": Vp, "growth": Growth, "end-vp": EndVp}
CARD = (
    *YIELDS, "end-vp", "weeding", "sifting", "skipping", "peeking", "redrawing", "losing", "knack",
    "extra-buy", "tainted", "heaped", "guard-room", "count-room", "bargain", "cutting", "capped",
    "capped-room", *[f"counts-{kind}{part}" for kind in _COUNTING for part in ("", "-room")],
    "counted-guardians", "guardians", "open-guardians", "open-heap", "open-guarded-decay",
    "open-decay", "open-heavy", "guardians-room", "spirit-heap", "mixed", "mana-heap",
    "tainted-mana", "tainted-spirits", "heavy-goods", "growing-goods", "cursed-room",
    "top", "middle", "bottom", "used", "full",
)  # fmt: skip
ESTATE = (
    *YIELDS, "end-vp", "extra-buy", "knack", "peeking", "lifelines", "trading", "lending", "owned",
)  # fmt: skip
# Advancements for sale are added up in three bands of price, of which the first two end here.
BANDS = 4, 6
WARE = ("count", "spirits", "vp", "guardians", "growth", "guarded-growth", "guarded-pay")
VALE = (*SPIRITS[:3], "end-vp", "lasting")


def of_card(table: TraitTable, card: Card) -> Figures:
    box, traits = table.box, table.cards[card]
    sums, room = box.sums[card], card.layers.count("")
    effects = [
        effect
        for slot, layer in enumerate(card.layers)
        if layer
        for ability in box.overlays[layer].values.abilities
        if not (ability.strip and slot in card.covered)
        for effect in ability.do
    ]
    kinds = Counter(map(type, effects))
    counted = [
        type(one)
        for one in effects
        if isinstance(one, Counted) and one.tally and one.tally.on_own_card
    ]
    counts = [counted.count(kind) for kind in _COUNTING.values()]
    yields = _yields(box, sums, traits, 1)
    mana, spirits, decay, guardians = yields[1], yields[2], sums.net_decay, sums.guardians
    goods = mana / 2 + spirits + traits[trait.VP]
    # An ability that counts guardians or caps decay can still be put on it.
    is_open = room and not any(layer and box.overlays[layer].strip for layer in card.layers)
    hopes = guardians, guardians**2, guardians * (decay > 0), decay > 0, decay > 1
    return (
        *yields, sums.end_vp, *traits[trait.WEEDING : trait.PEEKING + 1], kinds[DiscardOnDeck],
        kinds[LoseMana], traits[trait.KNACK], traits[trait.EXTRA_BUY], traits[trait.TAINTED],
        traits[trait.HEAPED], traits[trait.GUARD_ROOM], traits[trait.COUNT_ROOM],
        traits[trait.BARGAIN], kinds[DiscountHere], kinds[CapDecay], kinds[CapDecay] * room,
        *[count * part for count in counts for part in (1, room)], sum(counts) * guardians,
        guardians, *[is_open * hope for hope in hopes], guardians * room, spirits**2,
        sum(map(bool, sums.spirits or ())) > 1, mana**2, mana * (decay > 0), spirits * (decay > 0),
        goods * (decay > 1), goods * (decay < 0), room * (decay > 0), *map(bool, card.layers),
        room < len(card.layers), not room,
    )  # fmt: skip


def of_estate(table: TraitTable, owned: tuple[str, ...]) -> Figures:
    sums, traits = table.box.estates[owned], table.estates[owned]
    abilities = [ability for name in owned for ability in table.box.bearers[name].abilities]
    kinds = Counter(type(effect) for ability in abilities for effect in ability.do)
    knacks = trait.END_VP, trait.EXTRA_BUY, trait.KNACK, trait.PEEKING, trait.LIFELINE
    return (
        *_yields(table.box, sums, traits, 0), *map(traits.__getitem__, knacks),
        kinds[Trade], kinds[LendGuardian], len(owned),
    )  # fmt: skip


def of_ware(table: TraitTable, name: str) -> Figures:
    """`WARE` for each band of price, with nothing in all but its own."""
    box, overlay = table.box, table.box.overlays[name]
    card = Card().holding(overlay.slot, name)
    sums, guarded, traits = box.sums[card], box.guarded_sums[card, 1], table.cards[card]
    cleansing = any(
        isinstance(effect, CapDecay) and not effect.most
        for ability in overlay.values.abilities
        for effect in ability.do
    )
    guarded_growth = guarded.growth - sums.growth
    figures = (
        1, traits[trait.SPIRIT] + traits[trait.WILDS], traits[trait.VP], sums.guardians,
        max(0, cleansing - sums.net_decay), guarded_growth,
        traits[trait.COUNT_ROOM] * (not guarded_growth),
    )  # fmt: skip
    band = sum(overlay.cost > most for most in BANDS)
    return tuple(figure * (at == band) for at in range(len(BANDS) + 1) for figure in figures)


def of_vale(table: TraitTable, name: str) -> Figures:
    """Its price, its points, and roughly what it adds to each later turn."""
    cost, traits = table.box.vales[name].cost, table.vales[name]
    lasting = traits[trait.MANA] / 2 + traits[trait.SPIRIT] + 1.5 * traits[trait.WILDS]
    lasting += traits[trait.VP] - 3 * traits[trait.DECAY]
    lasting += (traits[trait.KNACK] + traits[trait.LIFELINE]) / 2
    return cost.animal, cost.forest, cost.sky, traits[trait.END_VP], lasting


def _yields(box: MysticValeComponents, sums: Sums, traits: Traits, cards: int) -> Figures:
    kinds, decay = list(sums.spirits or (0, 0, 0, 0)), sums.net_decay * cards
    for bearer, number in sums.abilities.get("harvest", ()):
        ability = box.bearers[bearer].abilities[number]
        for effect in () if ability.needs or ability.optional else ability.do:
            if isinstance(effect, Spirit):
                kinds[SPIRITS.index(effect.kind)] += effect.amount
    return (
        cards, traits[trait.MANA], traits[trait.SPIRIT] + traits[trait.WILDS], traits[trait.VP],
        traits[trait.FIELD_MANA], traits[trait.FIELD_VP], *kinds, traits[trait.DECAY],
        relief(traits), decay > 0, decay > 1, decay < 0, traits[trait.RESCUING],
    )  # fmt: skip
