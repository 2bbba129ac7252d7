"""What a card in play will bring over the rest of the game. The unit is one plain essence."""

from collections.abc import Mapping

from tablewright.games.res_arcana.bot.card_profiles import Profile, Recipe, profiles_of
from tablewright.games.res_arcana.components import ResArcanaComponents
from tablewright.games.res_arcana.effects.attacks import LifeLoss
from tablewright.games.res_arcana.effects.base import Cost, Effect
from tablewright.games.res_arcana.effects.cards import Draw, PlaceCard, Straighten, Upkeep
from tablewright.games.res_arcana.effects.costs import Destroy, SpendStored, TurnAnother
from tablewright.games.res_arcana.effects.gains import GainCounted, GainIfStored, MatchRival
from tablewright.games.res_arcana.effects.storing import Grow, StorePaid
from tablewright.games.res_arcana.essences import Mix

# How many Dragons and Creatures a player can count on: one not yet in play counts as a part.
Beasts = tuple[float, float]
NO_BEASTS: Beasts = (0.0, 0.0)


class Ledger:
    """Prices cards under one set of tuned figures, and remembers the answers.

    `records` tells by how many points each card has done better than its price, in self-play.
    """

    def __init__(
        self,
        components: ResArcanaComponents,
        tuned: Mapping[str, float],
        records: Mapping[str, float],
    ) -> None:
        self.components, self.tuned, self._records = components, tuned, records
        self.profiles = profiles_of(components)
        self.gold = tuned["gold"]
        self._known: dict[tuple[str, float, Beasts], float] = {}

    def point(self, left: float) -> float:
        """A victory point, with that many rounds to come after this one."""
        return self.tuned["point"] + self.tuned["point-late"] / (left + 0.4)

    def plain(self, mix: Mix) -> float:
        return mix[0] + mix[1] + mix[2] + mix[3] + mix[4] * self.gold

    def worth(self, card: str, left: float, beasts: Beasts = NO_BEASTS) -> float:
        """Having the card in play from now on, upright, its cost aside."""
        key = (card, left, beasts)
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self._worth(self.profiles[card], left, beasts)
        return known

    def _worth(self, profile: Profile, left: float, beasts: Beasts) -> float:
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
        return total + by_turning + record * trust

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
