"""What goods and plain rewards are worth to one seat, by the standings and the time left."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import exp
from typing import Any

from tablewright.games.argent.bot.card_prices import CardPrices
from tablewright.games.argent.bot.card_values import SLOT, Potential
from tablewright.games.argent.bot.voter_odds import FlatRace, Race, rounds_after
from tablewright.games.argent.effects.base import Effect, Goods, Resource
from tablewright.games.argent.effects.books import Research
from tablewright.games.argent.effects.cards import Buy, Draft, Draw, Reveal, Secret
from tablewright.games.argent.effects.combinators import Choose, Exchange, Together
from tablewright.games.argent.effects.gains import Gain, GainPer, GoFirst
from tablewright.games.argent.effects.mage_ownership import Recruit, permanent
from tablewright.games.argent.effects.marks import Mark
from tablewright.games.argent.effects.room_cards import TakeFromPool
from tablewright.games.argent.state import ArgentState

_CATEGORY = {
    "gold": "gold",
    "mana": "mana",
    "ip": "influence",
    "int": "intelligence",
    "wis": "wisdom",
}
# The stock at which one more to spend has lost most of its use.
PLENTY = {"gold": 12.0, "mana": 7.0, "int": 2.5, "wis": 2.5}


@lru_cache(maxsize=1024)
def usable(resource: str, count: int) -> float:
    return PLENTY[resource] * (1 - exp(-count / PLENTY[resource]))


class Prices:
    """It keeps a copy of all that it reads, so it can be used again while that stays the same."""

    def __init__(
        self, game: ArgentState, seat: int, race: Race | FlatRace, cards: CardPrices, recruits: bool
    ) -> None:
        self.race, self.cards, self.recruits = race, cards, recruits
        self.potential, self.tuned = cards.potential, cards.tuned
        self.after, self.future = cards.after, cards.future
        self.held = game.seats[seat].goods.copy()
        self.influence = [player.goods["ip"] for player in game.seats]
        # For Tactics to fill: rewards by slot, by a track's space, and by slot, marker and terms.
        self.slots: dict[str, float] = {}
        self.spaces: dict[tuple[str, int], float] = {}
        self.stargazing: dict[object, float] = {}
        self._goods: dict[tuple[str, int], float] = {}

    def gain(self, resource: Resource, count: int) -> float:
        """With a negative count, what a payment is worth."""
        worth = self._goods.get((resource, count))
        if worth is None:
            worth = self.race.gain(_CATEGORY[resource], count)
            if resource == "ip":
                worth += count * (self.tuned["ip"] + self.tuned["badge"] * self.after / 7)
            else:
                held = self.held[resource]
                more = usable(resource, max(0, held + count)) - usable(resource, held)
                worth += more * self.tuned[resource] * self.future + 0.001 * count
            self._goods[resource, count] = worth
        return worth

    def cost(self, goods: Goods, times: int = 1) -> float:
        if not goods:
            return 0.0
        return -sum([self.gain(kind, -count * times) for kind, count in goods.items()])

    def of(self, effects: Iterable[Effect]) -> float:
        total, extra = 0.0, None
        for effect in effects:
            if type(effect) is Research:
                total += self.cards.research(effect.count, effect.department, extra)
            elif type(effect) is Gain:
                total += self._gain(effect)
                extra = effect.goods
            else:
                total += self.effect(effect)
        return total

    def effect(self, effect: Effect) -> float:
        price = PRICED.get(type(effect))
        return price(self, effect) if price else self.potential.effect(effect)

    def _gain(self, effect: Gain) -> float:
        return sum(map(self.gain, effect.goods, effect.goods.values()))

    def _gain_per(self, effect: GainPer) -> float:
        if effect.per == "player-ahead":
            found = sum([ip > self.held["ip"] for ip in self.influence])
        else:
            found = self.held["wis"] + sum(self.cards.books.values()) - len(self.cards.books)
        return self.gain(effect.resource, -(-found // effect.every) + effect.plus)

    def _choose(self, effect: Choose) -> float:
        return sum(sorted(map(self.effect, effect.options))[-effect.count :])

    def exchanged(self, effect: Exchange, times: int) -> float:
        if gain := effect.at_once():
            worth = sum(self.gain(kind, count * times) for kind, count in gain.goods.items())
        else:
            worth = self.of(effect.do) * (1 + 0.6 * (times - 1))
        return worth - self.cost(effect.pay, times)

    def _exchange(self, effect: Exchange) -> float:
        most = min(effect.times, *(self.held[k] // max(n, 1) for k, n in effect.pay.items()))
        return max([0.0, *(self.exchanged(effect, times) for times in range(1, most + 1))])

    def _buy(self, effect: Buy) -> float:
        cards, vault, gold = self.cards, self.cards.box.vault, self.held["gold"]
        wares = [
            (cards.card(id), price)
            for id in cards.offers["vault"]
            if (price := max(0, vault[id].price - effect.cheaper)) <= gold
        ]
        if effect.wares and effect.wares.gold <= gold:
            wares += [(self.effect(option), effect.wares.gold) for option in effect.wares.options]
        bargains = [(worth + self.gain("gold", -price), price) for worth, price in wares]
        bargains.sort(reverse=True)
        total, buys = 0.0, effect.count
        for worth, price in bargains:
            if buys and worth > 0 and price <= gold:
                total, gold, buys = total + worth, gold - price, buys - 1
        return total

    def _recruit(self, effect: Recruit) -> float:
        return self.after * (SLOT * self.tuned["mage"] if self.recruits else 0.005)


def may_recruit(game: ArgentState, seat: int) -> bool:
    """Whether the seat has room for a new Mage, and a round left to use it in."""
    return rounds_after(game) > 0 and len(permanent(game, seat)) < game.components.setup.mage_limit


def flat_prices(game: ArgentState, seat: int, potential: Potential) -> Prices:
    """Prices that take every category for an even contest."""
    race = FlatRace()
    cards = CardPrices(game, seat, race, potential)
    return Prices(game, seat, race, cards, may_recruit(game, seat))


PRICED: dict[type[Effect], Callable[[Prices, Any], float]] = {
    Gain: Prices._gain,
    GainPer: Prices._gain_per,
    Choose: Prices._choose,
    Exchange: Prices._exchange,
    Buy: Prices._buy,
    Draft: lambda prices, effect: prices.cards.draft(effect.deck, effect.count),
    Recruit: Prices._recruit,
    Together: lambda prices, effect: prices.of(effect.do),
    Research: lambda prices, effect: prices.cards.research(effect.count, effect.department),
    Mark: lambda prices, effect: prices.cards.marks(effect.count),
    Draw: lambda prices, effect: prices.cards.unseen(effect.deck) * effect.count,
    Secret: lambda prices, effect: prices.cards.unseen("supporter") * effect.among**0.2,
    Reveal: lambda prices, effect: prices.cards.unseen("vault") * effect.count**0.3,
    TakeFromPool: lambda prices, effect: prices.cards.unseen("vault") * 1.25,
    GoFirst: lambda prices, effect: prices.tuned["first"] * bool(prices.after),
}
