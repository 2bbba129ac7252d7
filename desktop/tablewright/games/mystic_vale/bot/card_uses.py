"""What a card or an estate does, in finer kinds than its traits, for the network to price."""

from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.crafting import Card, Sums
from tablewright.games.mystic_vale.effects.base import WILD, Effect
from tablewright.games.mystic_vale.effects.discards import (
    DiscardFromField,
    DiscardOnDeck,
    PeekDiscard,
    SearchDeck,
)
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

_ON_CARDS = (SearchDeck, DiscardFromField, DiscardOnDeck, PeekDiscard, LoseMana)
_COUNTING = (Mana, Vp, Growth, EndVp)
_ON_VALES = (Trade, Spirit, LendGuardian, Growth)


def of_card(box: MysticValeComponents, card: Card) -> tuple[float, ...]:
    sums, room = box.sums[card], card.layers.count("")
    effects = _effects(box, sums)
    kinds = list(map(type, effects))
    counted = [
        (type(e), e.tally.on_own_card) for e in effects if isinstance(e, Counted) and e.tally
    ]
    by_card = [counted.count((kind, True)) for kind in _COUNTING]
    spirits, decay = sums.spirits or (0, 0, 0, 0), sums.net_decay
    goods = sums.mana / 2 + sum(spirits) + sums.vp
    return (
        *map(kinds.count, _ON_CARDS), counted.count((Mana, False)), counted.count((Vp, False)),
        *by_card, *[count * room for count in by_card], sum(by_card) * sums.guardians,
        *[(kind in kinds) * own for kind in (CapDecay, DiscountHere) for own in (1, room)],
        *spirits[:WILD], sum(spirits) ** 2, sum(map(bool, spirits)) > 1, sums.mana, sums.mana**2,
        sums.vp, sums.guardians, sums.guardians**2 * room, sums.growth, decay > 0, decay > 1,
        decay > 2, decay < 0, goods * (decay > 0), goods * (decay > 1), room * (decay > 0),
        *[not layer for layer in card.layers], room == 3,
    )  # fmt: skip


def of_estate(box: MysticValeComponents, owned: tuple[str, ...]) -> tuple[float, ...]:
    sums = box.estates[owned]
    kinds = list(map(type, _effects(box, sums)))
    return *map(kinds.count, _ON_VALES), *(sums.spirits or (0, 0, 0, 0))


def _effects(box: MysticValeComponents, sums: Sums) -> list[Effect]:
    return [
        effect
        for abilities in sums.abilities.values()
        for bearer, number in abilities
        for effect in box.bearers[bearer].abilities[number].do
    ]
