"""What one use of a card or Spell is worth on an ordinary day, whatever the position."""

from collections.abc import Iterable, Mapping
from itertools import accumulate

from tablewright.engine.memo import Memo
from tablewright.games.argent.components import ArgentComponents, Level, VaultCard
from tablewright.games.argent.effects import traits
from tablewright.games.argent.effects.attacks import Aimed, InRoom, Sacrifice, Wound
from tablewright.games.argent.effects.base import Effect, Goods, Trait
from tablewright.games.argent.effects.books import (
    DiscardBook,
    LearnLegendary,
    Refresh,
    Research,
    TradeBook,
)
from tablewright.games.argent.effects.cards import Buy, Draft, Draw, Recover, Reveal, Secret
from tablewright.games.argent.effects.cast import Cast
from tablewright.games.argent.effects.combinators import Choose, Exchange, May, Together
from tablewright.games.argent.effects.gains import (
    Enchant,
    ExtraActions,
    Gain,
    GainPer,
    GoFirst,
    Steal,
)
from tablewright.games.argent.effects.mage_ownership import Apprentice, Recruit
from tablewright.games.argent.effects.marks import GiveMark, Mark, ShareMark
from tablewright.games.argent.effects.masks import DrawMask, RepeatInstant, SecondMask, Unmasked
from tablewright.games.argent.effects.movement import Heal, HealAll, MoveMage
from tablewright.games.argent.effects.placement import (
    Place,
    PlacePair,
    PlaceTemporary,
    Shadow,
    TakeSlot,
)
from tablewright.games.argent.effects.reactions import Rescue, Waive
from tablewright.games.argent.effects.room_cards import TakeFromPool

GOODS = {"gold": 0.03, "mana": 0.05, "ip": 0.06, "int": 0.14, "wis": 0.14}
SLOT = 0.25
_FIXED: dict[type[Effect], float] = {
    Apprentice: 0.3,
    Buy: 0.1,
    Cast: 0.1,
    DiscardBook: 0.2,
    Draft: 0.3,
    Draw: 0.22,
    DrawMask: 0.15,
    ExtraActions: 0.04,
    GainPer: 0.08,
    GiveMark: -0.08,
    GoFirst: 0.08,
    Heal: 0.1,
    HealAll: 0.12,
    LearnLegendary: 0.25,
    Mark: 0.12,
    MoveMage: 0.04,
    Place: 0.06,
    PlacePair: 0.15,
    PlaceTemporary: 0.22,
    Recover: 0.15,
    Recruit: 0.35,
    Refresh: 0.08,
    RepeatInstant: 0.15,
    Rescue: 0.2,
    Research: 0.15,
    Reveal: 0.32,
    Sacrifice: -0.15,
    SecondMask: 0.15,
    Secret: 0.3,
    Shadow: 0.14,
    ShareMark: 0.03,
    TakeFromPool: 0.28,
    TakeSlot: 0.12,
    TradeBook: 0.02,
    Waive: 0.25,
}
_TRAITS: dict[type[Trait], float] = {
    traits.Ability: 0.06,
    traits.Beguile: 0.12,
    traits.BuysMerit: 0.05,
    traits.Discount: 0.05,
    traits.FollowsSpells: 0.04,
    traits.FreeCasting: 0.05,
    traits.Immune: 0.06,
    traits.Intercept: 0.05,
    traits.MayShadow: 0.2,
    traits.NoPlacing: 0.04,
    traits.NoPowers: 0.0,
    traits.Shove: 0.1,
    traits.Siphon: 0.08,
    traits.SpareBadge: 0.2,
    traits.Strike: 0.12,
    traits.Swift: 0.07,
    traits.TirelessCasting: 0.04,
}
_OTHER = 0.02
# Kinds of use, which the network prices apart. What is in none counts among the last.
_FAMILIES = (
    (Aimed, InRoom),
    (Place, PlacePair, PlaceTemporary, Shadow, TakeSlot, ExtraActions),
    (Gain, GainPer, Steal, Exchange),
    (Buy, Draft, Draw, Reveal, Secret, Recover, Research, Mark),
    (MoveMage, Heal, HealAll, Rescue),
    (Effect,),
)


def goods_worth(goods: Goods) -> float:
    return sum(GOODS[kind] * count for kind, count in goods.items())


class Potential:
    def __init__(self, box: ArgentComponents, tuned: Mapping[str, float]) -> None:
        self.box, self.tuned = box, tuned
        self.uses = {id: self._use(id) for id in box.usables}
        self._books = {
            id: [0.0, *accumulate([self.uses[level.id] for level in book.levels], max)]
            for id, book in box.books.items()
        }
        self.treasures = frozenset(id for id, card in box.vault.items() if card.kind == "treasure")
        self.by_family = Memo(self._by_family, 2000)

    def _by_family(self, ids: tuple[str, ...]) -> list[float]:
        """What one use of each of these brings in each family, and how many are Fast Actions."""
        found = [0.0] * (len(_FAMILIES) + 1)
        for id in filter(None, ids):
            card = self.box.usables[id]
            for effect in card.do[:1]:
                family = [isinstance(effect, kinds) for kinds in _FAMILIES].index(True)
                found[family] += self.uses[id]
            found[-1] += card.timing == "fast"
        return found

    def best_level(self, book: tuple[str, int]) -> str:
        """Of a book and how many of its levels are known."""
        known = self.box.books[book[0]].levels[: book[1]]
        return max([level.id for level in known], key=self.uses.__getitem__, default="")

    def _use(self, id: str) -> float:
        card = self.box.usables[id]
        worth = self.of(card.do)
        if isinstance(card, Level):
            worth -= card.mana * GOODS["mana"] * 0.7
        elif isinstance(card, VaultCard):
            worth -= goods_worth(card.cost)
        return max(0.0, worth) * {"action": 1.0, "fast": 1.15, "reaction": 0.4}[card.timing]

    def book(self, id: str, known: int) -> float:
        """The best of a book's first so many levels."""
        best = self._books[id]
        return best[known] if known < len(best) else best[-1]

    def of(self, effects: Iterable[Effect]) -> float:
        return sum(map(self.effect, effects))

    def effect(self, effect: Effect) -> float:
        match effect:
            case Gain():
                return goods_worth(effect.goods)
            case Steal():
                return 1.5 * GOODS[effect.resource] * effect.count / (1 + effect.richer)
            case Choose():
                return sum(sorted(map(self.effect, effect.options))[-effect.count :])
            case Together() | Unmasked() | InRoom():
                return self.of(effect.do)
            case May():
                return max(0.0, self.of(effect.do) - goods_worth(effect.pay))
            case Exchange():
                return 0.7 * effect.times * max(0.0, self.of(effect.do) - goods_worth(effect.pay))
            case Enchant():
                return sum(map(self.trait, effect.traits))
            case Aimed():
                each = self.tuned["attack"] * (1.0 if isinstance(effect, Wound) else 0.5)
                count = effect.count**0.8 if isinstance(effect.count, int) else 1.6
                each = 0.0 if effect.whose == "own" else each - effect.mana * GOODS["mana"] / 2
                return count * each + self.of(effect.then)
        count = getattr(effect, "count", 1) if not isinstance(effect, Reveal) else 1
        worth = _FIXED.get(type(effect), _OTHER) * (count**0.8 if isinstance(count, int) else 2.0)
        if isinstance(effect, Research) and effect.department not in ("any", "one"):
            worth /= 2
        return float(worth) + self.of(getattr(effect, "then", ()))

    def trait(self, trait: Trait) -> float:
        if isinstance(trait, traits.Whenever):
            once = "errands-end" in trait.moments or "round-end" in trait.moments
            return self.of(trait.do) * (1.0 if once else 0.6)
        return _TRAITS.get(type(trait), _OTHER)
