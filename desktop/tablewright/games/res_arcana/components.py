"""The types of card_data/res-arcana."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, reduce
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, field

from tablewright.engine.components import Component, Components, Flaw
from tablewright.engine.errors import suggestion
from tablewright.engine.icon_text import row
from tablewright.engine.memo import Memo
from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.effects.base import Cost, Effect, Trait, check_costs
from tablewright.games.res_arcana.essences import (
    ESSENCES,
    NAMES,
    NOTHING,
    Essences,
    Kinds,
    Mix,
    plus,
)

When = Literal[
    "action", "turned", "even-turned", "life-loss", "dragon-attack", "victory-check", "claimed"
]
# The powers that are used as an action, and whether their card may be upright (False) or turned.
ACTIONS: dict[When, tuple[bool, ...]] = {
    "action": (False,),
    "turned": (True,),
    "even-turned": (False, True),
}
Positive = Annotated[int, Meta(ge=1, le=99)]
MOST_PLAYERS = 4
OWN_DECK, MONUMENT_DECK = "deck", "monument-deck"
_OPENINGS: dict[When, str] = {
    "action": "",
    "turned": "While this is turned, ",
    "even-turned": "Even while this is turned, ",
    "life-loss": "When you would lose Life, you may ",
    "dragon-attack": "When a Dragon would cost you Life, you may ",
    "victory-check": "At a victory check, you may ",
    "claimed": "Once, when this comes into play",
}


class Power(Struct, frozen=True, kw_only=True, dict=True):
    """`pay` everything, then `do` everything. `when` tells an action from a react."""

    when: When = "action"
    pay: tuple[Cost, ...] = ()
    do: tuple[Effect, ...]

    def __post_init__(self) -> None:
        if not self.do:
            raise ValueError("a power needs at least one effect under 'do'")
        check_costs(self.pay)
        if self.when == "claimed" and self.pay:
            raise ValueError("a power that happens when claimed has no cost")
        if self.when != "claimed" and not self.pay:
            raise ValueError("a power needs a cost under 'pay', or it could be used for ever")

    @cached_property
    def to_check(self) -> tuple[Cost, ...]:
        """The costs that its owner may be unable to pay."""
        upright = self.when == "action"
        return tuple(cost for cost in self.pay if not (upright and cost.always_payable))

    @cached_property
    def text(self) -> str:
        costs = listed(cost.words() for cost in self.pay) if self.pay else ""
        line = f"{_OPENINGS[self.when]}{costs}: {', then '.join(e.words() for e in self.do)}."
        if any(effect.uses_count for effect in self.do):
            line += "".join(f" X is {cost.counts}." for cost in self.pay[-1:] if cost.counts)
        return line[0].upper() + line[1:]

    def brief(self) -> str:
        costs = row("{check}" * (self.when == "victory-check"), *(c.brief() for c in self.pay))
        effects = (effect.brief() for effect in self.do)
        return row(
            costs or "once", "{arrow}", *effects, "{dragon}" * (self.when == "dragon-attack")
        )


class Discount(Struct, frozen=True):
    """Artifacts, or `only` those with one trait, cost their owner less to place."""

    amount: Positive
    only: Literal["artifact", "dragon", "creature"] = "artifact"


class PointsPer(Struct, frozen=True, omit_defaults=True):
    """Victory points for each essence on the card, and for each Dragon or Creature in play."""

    elan: int = 0
    life: int = 0
    calm: int = 0
    death: int = 0
    gold: int = 0
    dragon: int = 0
    creature: int = 0


class Card(Component, frozen=True, kw_only=True, dict=True):
    """Anything that can lie in front of a player."""

    kind: ClassVar[str]
    cost: Essences = field(default_factory=Essences)
    traits: tuple[Trait, ...] = ()
    points: int = 0
    points_per: PointsPer = field(default_factory=PointsPer)
    discount: Discount | None = None
    collect: tuple[Effect, ...] = ()
    powers: tuple[Power, ...] = ()

    @cached_property
    def points_per_essence(self) -> Mix:
        per = self.points_per
        return (per.elan, per.life, per.calm, per.death, per.gold)

    @cached_property
    def has_formula(self) -> bool:
        return self.points_per != PointsPer()

    @cached_property
    def income(self) -> Mix:
        """What it collects with nothing to choose."""
        return reduce(plus, filter(None, (e.fixed_gain() for e in self.collect)), NOTHING)

    @cached_property
    def other_collects(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.collect if effect.fixed_gain() is None)

    @cached_property
    def actions(self) -> tuple[tuple[int, Power, tuple[bool, ...]], ...]:
        """Each action power with its number, and its entry in ACTIONS."""
        return tuple(
            (number, power, ACTIONS[power.when])
            for number, power in enumerate(self.powers, 1)
            if power.when in ACTIONS
        )

    @cached_property
    def appetite(self) -> Mix:
        """The named essences that one use of each of its powers takes from the pool."""
        costs = (cost.from_pool() for _, power, _ in self.actions for cost in power.pay)
        return reduce(plus, costs, NOTHING)

    @cached_property
    def worth_leaving(self) -> Kinds:
        """The kinds that do some good while they lie on this card."""
        needed = [cost.from_card() for power in self.powers for cost in power.pay]
        useful = reduce(plus, needed, self.points_per_essence)
        rewarded = [kind for effect in self.collect for kind in effect.rewards_storing()]
        return tuple(kind for kind, count in enumerate(useful) if count or kind in rewarded)

    def heading(self) -> str:
        """`Artifact: Dragon and Creature`."""
        traits = listed(trait.title() for trait in self.traits)
        return f"{self.kind}: {traits}" if self.traits else self.kind

    def points_text(self) -> str:
        per = self.points_per
        rates = [
            f"{n} per {NAMES[kind]} on it" for kind, n in enumerate(self.points_per_essence) if n
        ]
        rates += [f"{per.creature} per Creature you have in play"] * bool(per.creature)
        rates += [f"{per.dragon} per Dragon you have in play"] * bool(per.dragon)
        if not rates:
            return f"Worth {counted(self.points, 'victory point')}." if self.points else ""
        return f"Victory points: {', plus '.join([str(self.points)] * bool(self.points) + rates)}."


class Artifact(Card, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Artifact"


class Mage(Card, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Mage"


class Item(Card, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Magic item"


class Monument(Card, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Monument"


class Place(Card, frozen=True, kw_only=True):
    """Places with the same `tile` are sides of one tile, so a game has only one of them."""

    kind: ClassVar[str] = "Place of Power"
    tile: int
    side: Literal["sun", "moon"] = "sun"


class DiscoverySet(Struct, frozen=True):
    mage: str
    hand: tuple[str, ...]


class Setup(Struct, frozen=True):
    starting_pool: Essences
    deck: Annotated[int, Meta(ge=2, le=20)]
    hand: Annotated[int, Meta(ge=0, le=10)]
    mages: Annotated[int, Meta(ge=1, le=4)]
    monuments_shown: Annotated[int, Meta(ge=1, le=3)]
    monument_cost: Essences
    discard_gold: Positive
    discard_essences: Positive
    first_player_points: int
    goal: Positive
    # Whether essences are also suggested for the cards in hand, which adds a move.
    suggest_for_hand: bool = False


class Tableau(Struct, frozen=True):
    """What the components in front of a player add up to, whatever lies on them or is turned."""

    # The points that no stored essence changes, and the cards on which essences score.
    points: int
    hoards: tuple[tuple[str, Mix], ...]
    discounts: tuple[Discount, ...]
    # The named essences that one use of each power takes from the pool.
    appetite: Mix
    # Each action power with its card and number, its entry in ACTIONS, and the costs to check.
    actions: tuple[tuple[str, int, tuple[bool, ...], tuple[Cost, ...]], ...]

    def discount(self, artifact: Card) -> int:
        total = 0
        for discount in self.discounts:
            if discount.only == "artifact" or discount.only in artifact.traits:
                total += discount.amount
        return total


class ResArcanaComponents(Components, frozen=True, kw_only=True):
    artifacts: dict[str, Artifact]
    mages: dict[str, Mage]
    items: dict[str, Item]
    monuments: dict[str, Monument]
    places: dict[str, Place]
    setup: Setup
    discovery_sets: dict[int, DiscoverySet]

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {**self.artifacts, **self.mages, **self.items, **self.monuments, **self.places}

    @cached_property
    def tableaus(self) -> Memo[tuple[str, ...], Tableau]:
        return Memo(self._tableau, 4000)

    def _tableau(self, board: tuple[str, ...]) -> Tableau:
        cards = [self.cards[card] for card in board]
        artifacts = [card for card in cards if card.id in self.artifacts]
        dragons = sum(["dragon" in card.traits for card in artifacts])
        creatures = sum(["creature" in card.traits for card in artifacts])
        points, appetite, hoards, discounts, actions = 0, NOTHING, [], [], []
        for card in cards:
            per = card.points_per
            points += card.points + per.dragon * dragons + per.creature * creatures
            appetite = plus(appetite, card.appetite)
            if any(card.points_per_essence):
                hoards.append((card.id, card.points_per_essence))
            if card.discount:
                discounts.append(card.discount)
            for number, power, usable in card.actions:
                actions.append((card.id, number, usable, power.to_check))
        return Tableau(points, tuple(hoards), tuple(discounts), appetite, tuple(actions))

    @cached_property
    def reacts(self) -> dict[str, list[tuple[int, Power]]]:
        """The numbered reacts of each card that has any."""
        reacts: dict[str, list[tuple[int, Power]]] = {}
        for card in self.cards.values():
            for number, power in enumerate(card.powers, 1):
                if power.when not in (*ACTIONS, "claimed"):
                    reacts.setdefault(card.id, []).append((number, power))
        return reacts

    @cached_property
    def hands_by_mage(self) -> dict[str, tuple[str, ...]]:
        """Each discovery set's starting hand."""
        return {given.mage: given.hand for given in self.discovery_sets.values()}

    def price(self, card: str) -> Essences:
        return self.setup.monument_cost if card in self.monuments else self.cards[card].cost

    def flaws(self) -> Iterator[Flaw]:
        yield from self._card_flaws()
        yield from self._set_flaws()
        setup = self.setup
        needs = {
            "artifacts": setup.deck * MOST_PLAYERS,
            "mages": setup.mages * MOST_PLAYERS,
            "items": MOST_PLAYERS + 1,
            "monuments": setup.monuments_shown,
        }
        for section, needed in needs.items():
            if (found := len(getattr(self, section))) < needed:
                message = f"{MOST_PLAYERS} players need {needed} {section}, but there are {found}"
                yield Flaw(section, "", message)
        if setup.hand > setup.deck:
            yield Flaw("setup", "", f"a hand of {setup.hand} cannot come from {setup.deck} cards")

    def _card_flaws(self) -> Iterator[Flaw]:
        owners = dict.fromkeys((*ESSENCES, OWN_DECK, MONUMENT_DECK), "the rules")
        for section in ("artifacts", "mages", "items", "monuments", "places"):
            for card in getattr(self, section).values():
                if (owner := owners.setdefault(card.id, section)) != section:
                    yield Flaw(section, card.id, f"the id '{card.id}' is already used by {owner}")
                if card.cost.size and section not in ("artifacts", "places"):
                    yield Flaw(section, card.id, "only artifacts and places have their own cost")
                if card.traits and section != "artifacts":
                    yield Flaw(section, card.id, "only artifacts can be Dragons or Creatures")

    def _set_flaws(self) -> Iterator[Flaw]:
        uses = Counter(c for s in self.discovery_sets.values() for c in (s.mage, *s.hand))
        for number in range(1, MOST_PLAYERS + 1):
            if number not in self.discovery_sets:
                yield Flaw("discovery_sets", "", f"there is no discovery set {number}")
        for number, given in self.discovery_sets.items():
            named = [(given.mage, list(self.mages))]
            named += [(card, list(self.artifacts)) for card in given.hand]
            for card, known in named:
                if card not in known:
                    message = f"unknown card '{card}'; {suggestion(card, known)}"
                    yield Flaw("discovery_sets", str(number), message)
                elif uses[card] > 1:
                    yield Flaw("discovery_sets", str(number), f"'{card}' is in the sets twice")
            if len(given.hand) > self.setup.deck:
                message = f"a set's hand cannot exceed the deck of {self.setup.deck}"
                yield Flaw("discovery_sets", str(number), message)

    def describe(self, component: Component) -> list[str]:
        card = self.cards[component.id]
        lines = [f"{card.heading()}."]
        if not isinstance(card, Mage | Item):
            lines[0] += f" Costs {self.price(card.id).as_cost()}."
        if card.collect:
            lines.append(f"Collect: {', then '.join(effect.words() for effect in card.collect)}.")
        if discount := card.discount:
            which = f"{discount.only.title()}s"
            lines.append(f"{which} cost you {discount.amount} less to place, but never less Gold.")
        return [*lines, *(power.text for power in card.powers), *filter(None, [card.points_text()])]
