"""What a card in play will bring over the rest of the game. The unit is one plain essence."""

from collections.abc import Hashable, Mapping
from functools import partial

from msgspec import Struct

from tablewright.engine.memo import Memo
from tablewright.games.res_arcana.bot.card_profiles import Board, Recipe, board_of, profiles_of
from tablewright.games.res_arcana.components import ResArcanaComponents
from tablewright.games.res_arcana.effects.attacks import LifeLoss
from tablewright.games.res_arcana.effects.base import Cost, Effect
from tablewright.games.res_arcana.effects.cards import Draw, PlaceCard, Straighten, Upkeep
from tablewright.games.res_arcana.effects.costs import Destroy, SpendStored, TurnAnother
from tablewright.games.res_arcana.effects.gains import GainCounted, GainIfStored, MatchRival
from tablewright.games.res_arcana.effects.storing import Grow, StorePaid
from tablewright.games.res_arcana.essences import Mix
from tablewright.games.res_arcana.state import Cards

# How many Dragons and Creatures a player can count on: one not yet in play counts as a part.
Beasts = tuple[float, float]
NO_BEASTS: Beasts = (0.0, 0.0)
# Something to save up for: its card, its cost, that in plain essences, and a power's points.
Target = tuple[str, Mix, float, int]


class Leaning(Struct, frozen=True):
    """Takes these `cards` to be worth a `bonus` more, and the game to last `rounds` longer."""

    cards: Cards = ()
    bonus: float = 0.0
    rounds: int = 0


UNBIASED = Leaning()


class Ledger:
    """Prices cards under one set of tuned figures, and remembers the answers.

    `records` tells by how many points each card has done better than its price, in self-play.
    """

    def __init__(
        self,
        components: ResArcanaComponents,
        tuned: Mapping[str, float],
        records: Mapping[str, float],
        leaning: Leaning = UNBIASED,
    ) -> None:
        self.components, self.tuned, self._records = components, tuned, records
        self.profiles, self._leaning = profiles_of(components), leaning
        self.gold = tuned["gold"]
        cards = components.cards.values()
        self.dragons = frozenset(card.id for card in cards if "dragon" in card.traits)
        self.creatures = frozenset(card.id for card in cards if "creature" in card.traits)
        # By a player's components and magic item.
        self.boards: Memo[tuple[Cards, str], Board]
        self.boards = Memo(lambda owned: board_of(self.profiles, *owned), 4000)
        # These two are by the rounds left and the beasts, and then by card.
        self.worths: Memo[tuple[float, Beasts], Memo[str, float]]
        self.worths = Memo(lambda given: Memo(partial(self._worth, *given)), 2000)
        self.claims: Memo[tuple[float, Beasts], Memo[tuple[str, int], float]]
        self.claims = Memo(lambda given: Memo(partial(self._claim, *given)), 2000)
        # What `Outlook` made of the hands that it met.
        self.hands: dict[Hashable, tuple[dict[str, float], list[float]]] = {}
        # By the round and the leader's reach.
        self.rounds_left: Memo[tuple[int, float], float]
        self.rounds_left = Memo(lambda given: self._rounds_left(*given))
        # By the Places of Power and the monuments in the centre, and the rounds left.
        self.centres: Memo[tuple[Cards, Cards, float], tuple[Target, ...]]
        self.centres = Memo(lambda given: self._centre(*given), 4000)

    def leaning(self, leaning: Leaning) -> "Ledger":
        other = Ledger(self.components, self.tuned, self._records, leaning)
        other.boards = self.boards
        return other

    def point(self, left: float) -> float:
        """A victory point, with that many rounds to come after this one."""
        return self.tuned["point"] + self.tuned["point-late"] / (left + 0.4)

    def plain(self, mix: Mix) -> float:
        return mix[0] + mix[1] + mix[2] + mix[3] + mix[4] * self.gold

    def worth(self, card: str, left: float, beasts: Beasts = NO_BEASTS) -> float:
        """Having the card in play from now on, upright, its cost aside."""
        return self.worths[left, beasts][card]

    def _rounds_left(self, number: int, lead: float) -> float:
        tuned, goal = self.tuned, self.components.setup.goal
        by_the_clock = max(tuned["length"] - max(number, 1), tuned["overtime"])
        by_the_score = (goal - lead - tuned["sprint"]) / max(tuned["pace"], 0.5)
        return max(0, round(4 * (min(by_the_clock, by_the_score) + self._leaning.rounds))) / 4

    def _claim(self, left: float, beasts: Beasts, claim: tuple[str, int]) -> float:
        """A monument or Place of Power, claimed that many rounds from now."""
        card, delay = claim
        then = max(0.0, left - delay)
        worth = self.worth(card, then, beasts)
        if delay:
            # Points gained later are priced as of now, or waiting would look like a gain.
            worth -= (self.point(then) - self.point(left)) * self.components.cards[card].points
        return worth + self.tuned["place" if card in self.components.places else "monument"]

    def _centre(self, places: Cards, monuments: Cards, left: float) -> tuple[Target, ...]:
        """Every Place of Power, and the best monument."""
        costs = [(place, self.components.cards[place].cost.named) for place in places]
        if monuments:
            best = max(monuments, key=self.worths[left, NO_BEASTS].__getitem__)
            costs.append((best, self.components.setup.monument_cost.named))
        return tuple([(card, cost, self.plain(cost), 0) for card, cost in costs])

    def _worth(self, left: float, beasts: Beasts, name: str) -> float:
        profile = self.profiles[name]
        card, tuned, point = profile.card, self.tuned, self.point(left)
        per = card.points_per
        total = point * (card.points + per.dragon * beasts[0] + per.creature * beasts[1])
        income = self.plain(profile.income) + profile.wild_income * tuned["choice"]
        income += sum(map(self._collected, card.other_collects))
        total += left * (income + tuned["guard"] * profile.guards)
        if discount := card.discount:
            uses = {"dragon": beasts[0], "creature": beasts[1]}.get(discount.only, left + 0.5)
            total += tuned["discount"] * discount.amount * min(uses, left + 0.5)
        by_turning = 0.0
        for recipe in profile.recipes:
            if recipe.power.when == "claimed":
                total += self.plain(recipe.gain) + recipe.wild_gain * tuned["choice"]
            elif recipe.power.when == "victory-check":
                total += tuned["statue"] * point
            elif recipe.power.when == "action" and recipe.turns:
                by_turning = max(by_turning, self._over_the_game(recipe, left, beasts))
            elif recipe.power.when == "action" and recipe.points:
                price = (self.plain(recipe.cost) + recipe.wild_cost) / recipe.points
                total += max(0, tuned["sink-rate"] - price) * tuned["sink"] * min(left + 0.5, 2)
            elif recipe.power.when == "action" and not recipe.others:
                total += max(0, self._over_the_game(recipe, left, beasts)) * tuned["repeats"]
        record = self._records.get(card.id, 0) * min(1, left / 2)
        trust = tuned["place-record" if card.id in self.components.places else "record"]
        return (
            total
            + by_turning
            + record * trust
            + self._leaning.bonus * (name in self._leaning.cards)
        )

    def _over_the_game(self, recipe: Recipe, left: float, beasts: Beasts) -> float:
        """Using a power once in each round, this one included."""
        tuned = self.tuned
        net = self.plain(recipe.gain) + recipe.wild_gain * tuned["choice"]
        net -= self.plain(recipe.cost) * tuned["fuel"] + recipe.wild_cost
        net += recipe.points * tuned["point-stream"] - recipe.gift * tuned["gift"]
        net += sum(self._estimate(term, beasts) for term in recipe.others)
        for term in recipe.others:
            if isinstance(term, TurnAnother):
                net *= min(1, beasts[term.trait == "creature"])
        if stored := self.plain(recipe.stored) + recipe.wild_stored:
            return (net + stored * tuned["stored"]) * left
        return net * (left + tuned["at-once"])

    def _collected(self, effect: Effect) -> float:
        match effect:
            case GainIfStored(gain=gain):
                return gain.size * self.tuned["vault"]
            case Grow(count):
                return count * self.tuned["grow"]
            case Upkeep(essences):
                return -0.5 * essences.size
        return 0

    def _estimate(self, term: Cost | Effect, beasts: Beasts) -> float:
        """A usual figure for a term whose real worth depends on the position."""
        tuned = self.tuned
        match term:
            case LifeLoss(amount):
                return amount * tuned["threat"]
            case Draw(count):
                return count * tuned["card"] * 0.8
            case Straighten(which):
                return tuned["straighten"] if which == "any" else min(beasts[1], 1) * 0.5
            case MatchRival():
                return tuned["match"]
            case GainCounted(of):
                return tuned["transmute"] if of == "gold" else tuned["salvage"]
            case StorePaid(where):
                return tuned["mermaid"] if where == "any" else 1
            case PlaceCard(wanted="dragon", free=True):
                return 3 + 2 * min(beasts[0], 1)
            case SpendStored(essences):
                return -0.5 * essences.size
            case Destroy(traits) if traits:
                return -tuned["transmute"]
        return 0
