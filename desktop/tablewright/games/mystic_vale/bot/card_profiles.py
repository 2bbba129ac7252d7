"""Cards, vales and totems boiled down to figures that the bots can add up and price."""

from functools import partial
from operator import sub

from tablewright.engine.memo import Memo
from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.crafting import Card, Sums, shared
from tablewright.games.mystic_vale.effects.base import WILD, Ability, Effect
from tablewright.games.mystic_vale.effects.counts import Printed, Tally
from tablewright.games.mystic_vale.effects.discards import (
    DiscardFromDeck,
    DiscardFromField,
    DiscardOnDeck,
    PeekDiscard,
    SearchDeck,
)
from tablewright.games.mystic_vale.effects.field_cards import FieldToOnDeck
from tablewright.games.mystic_vale.effects.gains import (
    ChargeToken,
    Counted,
    EndVp,
    Growth,
    LoseMana,
    Mana,
    RivalsVp,
    Shield,
    Spirit,
    Vp,
)
from tablewright.games.mystic_vale.effects.guardians import AddGuardian, LendGuardian
from tablewright.games.mystic_vale.effects.purchases import (
    BuyLimit,
    Discount,
    DiscountHere,
    ExtraBuy,
)

Traits = tuple[float, ...]
# The traits that differ, and by how much.
Change = list[tuple[int, float]]
(
    MANA,
    SPIRIT,
    WILDS,
    VP,
    FIELD_MANA,  # for each card in the field
    FIELD_VP,
    DECAY,  # net of growth
    END_VP,
    GUARD_ROOM,  # guardians on a card that still has room for an ability to count them
    COUNT_ROOM,  # the pay for each guardian, times the slots left for more of them
    WEEDING,  # the abilities that get a Cursed Land out of the way, one figure for each kind
    SIFTING,
    SKIPPING,
    PEEKING,
    EXTRA_BUY,
    KNACK,  # any other ability that is used every turn
    TAINTED,  # goods on a card that shows decay, and that one would like to discard
    HEAPED,  # the square of a card's goods: a few rich cards rather than many fair ones
    GIFT_MANA,  # gained once, on purchase
    GIFT_WILD,
    RESCUING,  # a rescue that is there again every turn
    LIFELINE,  # a rescue that works once
    BARGAIN,  # the mana off a purchase for a card, times its free slots
) = range(COUNT := 23)
NOTHING: Traits = (0.0,) * COUNT
# So many traits, from the first on, are what a Harvest yields.
YIELDS = FIELD_VP + 1

# The share of a Cursed Land that each kind of discarding takes out of the way.
_RELIEF = ((WEEDING, 0.75), (SIFTING, 0.65), (SKIPPING, 0.6), (PEEKING, 0.4), (RESCUING, 0.6))
_ROLES: dict[type[Effect], tuple[int, float]] = {
    DiscardFromField: (WEEDING, 1),
    DiscardFromDeck: (SIFTING, 1),
    SearchDeck: (SIFTING, 1),
    DiscardOnDeck: (SKIPPING, 1),
    PeekDiscard: (PEEKING, 1),
    ExtraBuy: (EXTRA_BUY, 1),
    BuyLimit: (EXTRA_BUY, 1),
    Shield: (DECAY, -0.9),
    ChargeToken: (MANA, 1),
    FieldToOnDeck: (KNACK, 3),
    AddGuardian: (KNACK, 2),
    LendGuardian: (KNACK, 2),
    RivalsVp: (VP, -1),
}
_COUNTED_AS: dict[type[Effect], int] = {Mana: MANA, Vp: VP, EndVp: END_VP, Growth: DECAY}
# How many of each a field card shows in the middle of a game, and how many cards a field has.
_PER_FIELD_CARD = {
    "field-cards": 1, "other-field-cards": 1, "mana": 0.8, "spirits": 0.4, "guardians": 0.25,
    "decay": 0.4, "symbols": 1.9, "advancements": 1.2, "end-vp": 0.5,
}  # fmt: skip
_RARE, _FIELD_CARDS = 0.12, 7


class TraitTable:
    def __init__(self, box: MysticValeComponents) -> None:
        self.box = box
        self.cards: Memo[Card, Traits] = Memo(self._of_card)
        self.estates: Memo[tuple[str, ...], Traits] = Memo(self._of_estate, 4000)
        self.decks: Memo[tuple[Card, ...], Traits] = Memo(self._of_deck, 4000)
        # What sleeving an overlay on a card changes, for each choice of the strip that shows.
        self.changes: Memo[str, Memo[Card, list[Change]]]
        self.changes = Memo(lambda overlay: Memo(partial(self._of_sleeving, overlay), 400))
        self.vales: Memo[str, Traits] = Memo(self._of_purchase)

    def _of_deck(self, cards: tuple[Card, ...]) -> Traits:
        return tuple(map(sum, zip(*map(self.cards.__getitem__, cards), strict=True)))

    def _of_card(self, card: Card) -> Traits:
        sums, room = self.box.sums[card], card.layers.count("")
        traits = self._of_sums(sums, self.box.printed[card], 0)
        traits[COUNT_ROOM] *= room
        traits[BARGAIN] *= room
        if not any(layer and self.box.overlays[layer].strip for layer in card.layers):
            traits[GUARD_ROOM] = sums.guardians * bool(room)
        elif self.box.guarded_sums[card, 1].growth > sums.growth:
            traits[COUNT_ROOM] += 2 * room
        goods = (
            traits[MANA] / 2 + traits[SPIRIT] + traits[WILDS] + traits[VP] + 6 * traits[FIELD_VP]
        )
        traits[TAINTED] = goods * (sums.net_decay > 0)
        traits[HEAPED] = goods * goods / 10
        return tuple(traits)

    def _of_estate(self, owned: tuple[str, ...]) -> Traits:
        sums = self.box.estates[owned]
        traits = self._of_sums(sums, {}, sum(key in self.box.vales for key in owned))
        traits[MANA] += 0.8 * (sums.token_value - 1)
        return tuple(traits)

    def _of_purchase(self, vale: str) -> Traits:
        traits = list(self.estates[(vale,)])
        for ability in self.box.vales[vale].abilities:
            for effect in ability.do if ability.when == "bought" else ():
                if isinstance(effect, Vp):
                    traits[END_VP] += effect.amount
                elif isinstance(effect, Spirit):
                    traits[GIFT_WILD] += effect.amount
                else:
                    traits[GIFT_MANA] += effect.amount if isinstance(effect, Mana) else 1
        return tuple(traits)

    def _of_sleeving(self, sleeved: str, card: Card) -> list[Change]:
        overlay = self.box.overlays[sleeved]
        after = card.holding(overlay.slot, overlay.id)
        strips = [s for s, x in enumerate(after.layers) if x and self.box.overlays[x].strip]
        outcomes = [
            shared(Card(after.layers, tuple(other for other in strips if other != slot)))
            for slot in strips
            if slot not in after.covered
        ]
        changes = [map(sub, self.cards[one], self.cards[card]) for one in outcomes or [after]]
        return [[(trait, by) for trait, by in enumerate(change) if by] for change in changes]

    def _of_sums(self, sums: Sums, printed: Printed, vales: int) -> list[float]:
        traits = list(NOTHING)
        traits[MANA], traits[VP], traits[END_VP] = sums.mana, sums.vp, sums.end_vp
        traits[DECAY] = sums.net_decay
        if sums.spirits:
            traits[SPIRIT], traits[WILDS] = sum(sums.spirits[:WILD]), sums.spirits[WILD]
        for when, abilities in sums.abilities.items():
            for bearer, number in abilities if when != "bought" else ():
                _add_ability(traits, self.box.bearers[bearer].abilities[number], printed, vales)
        return traits


def relief(traits: Traits) -> float:
    return sum([traits[trait] * share for trait, share in _RELIEF])


def _expected(tally: Tally, printed: Printed, vales: int) -> float:
    """What an ability will count in an ordinary turn."""
    if tally.on_own_card:
        return printed[tally.what]
    if tally.what in ("owned-vales", "most-guardians"):
        return vales if tally.what == "owned-vales" else 1.5
    return _PER_FIELD_CARD.get(tally.what, _RARE) * _FIELD_CARDS


def _add_ability(traits: list[float], ability: Ability, printed: Printed, vales: int) -> None:
    often = _RARE if ability.when == "spoil" else 1.0
    if needs := ability.needs:
        met = needs.admits(round(_expected(needs.tally, printed, vales)))
        often *= met if needs.tally.on_own_card else 0.7 if met else 0.25
    if ability.when == "rescue":
        traits[LIFELINE if ability.uses_up else RESCUING] += often
        return
    if ability.uses_up:
        often *= _RARE
    for effect in ability.do:
        match effect:
            case Counted():
                _add_counted(traits, effect, often, printed, vales)
            case Spirit():
                traits[WILDS if effect.kind == "wild" else SPIRIT] += often * effect.amount
            case LoseMana():
                traits[MANA] -= often * effect.amount
            case Discount():
                traits[MANA] += often * effect.amount * (1.3 if effect.level is None else 0.45)
            case DiscountHere():
                traits[BARGAIN] += often * effect.amount
            case _:
                role, amount = _ROLES.get(type(effect), (KNACK, 1))
                traits[role] += often * amount


def _add_counted(
    traits: list[float], effect: Counted, often: float, printed: Printed, vales: int
) -> None:
    kind, tally = _COUNTED_AS[type(effect)], effect.tally
    each = often * effect.amount / effect.every * (-1 if kind == DECAY else 1)
    if tally and kind in (MANA, VP) and (tally.where == "field" or "field-cards" in tally.what):
        per_card = _PER_FIELD_CARD.get(tally.what, _RARE)
        traits[FIELD_MANA if kind == MANA else FIELD_VP] += each * per_card
        traits[kind] -= each * (tally.what == "other-field-cards")
        return
    traits[kind] += each * (_expected(tally, printed, vales) if tally else 1)
    if tally and tally.on_own_card and kind != END_VP:
        traits[COUNT_ROOM] += abs(each) * (1 if kind == VP else 0.4)


_latest: list[TraitTable] = []


def trait_table(box: MysticValeComponents) -> TraitTable:
    """Shared by every bot that plays with these components."""
    if not _latest or (_latest[0].box is not box and _latest[0].box != box):
        _latest[:] = [TraitTable(box)]
    return _latest[0]
