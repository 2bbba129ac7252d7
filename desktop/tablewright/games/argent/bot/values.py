"""What goods, cards and Research are worth to one seat, by the standings and the time left."""

from collections.abc import Callable, Iterable, Mapping
from math import exp
from typing import Any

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
from tablewright.games.argent.rules.scoring import DEPARTMENTS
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


def usable(resource: str, count: float) -> float:
    return PLENTY[resource] * (1 - exp(-count / PLENTY[resource]))


class Prices:
    """It keeps a copy of all that it reads, so it can be used again while that stays the same."""

    def __init__(
        self, game: ArgentState, seat: int, race: Race | FlatRace, potential: Potential
    ) -> None:
        player = game.seats[seat]
        self.race, self.potential, self.box = race, potential, game.components
        self.tuned: Mapping[str, float] = potential.tuned
        self.held, self.books = player.goods.copy(), player.books.copy()
        self.cards = player.cards + player.discards + player.secrets
        self.offers = game.on_offer.copy()
        self.unmarked = len(game.voters) - len(player.marks)
        self.ahead = sum(other.goods["ip"] > player.goods["ip"] for other in game.seats)
        self.mages = len(permanent(game, seat))
        self.after = rounds_after(game)
        # How much use is left in goods that are gained now, from 0 to 1.
        self.future = min(1.0, (self.after + 0.4 * (game.phase == "errands")) / 2)
        self.slots: dict[str, float] = {}
        self._goods: dict[tuple[str, int], float] = {}
        self._cards: dict[str, float] = {}
        self._studies: dict[tuple[str, int], float] = {}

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
        return -sum([self.gain(kind, -count * times) for kind, count in goods.items()])

    def card(self, id: str) -> float:
        """Gaining a book, a Vault card or a Supporter."""
        worth = self._cards.get(id)
        if worth is None:
            use = self.potential.uses.get(id, 0.0) * self.tuned["cards"]
            if id in self.box.books:
                worth = self.study(id, 1) if self.held["int"] else 0.0
            elif id in self.box.supporters:
                worth = self.support(id) + use * bool(self.after)
            elif self.box.vault[id].kind == "treasure":
                worth = self.race.gain("treasures") + use * self.after * 0.8
            else:
                worth = self.race.gain("consumables") + use * bool(self.after)
            self._cards[id] = worth
        return worth

    def support(self, id: str) -> float:
        """A Supporter's worth to the Voters alone."""
        department = self.box.supporters[id].department
        among = DEPARTMENTS if department == "wild" else (department,)
        return self.race.gain("supporters") + max(map(self.backing, among))

    def backing(self, department: str) -> float:
        supporters = self.box.supporters
        had = [supporters[id].department for id in self.cards if id in supporters]
        return self.race.gain(department) + (department not in had) * self.race.gain("diversity")

    def study(self, id: str, level: int) -> float:
        """Unlocking that level of a book, less the token that it takes."""
        worth = self._studies.get((id, level))
        if worth is None:
            books, department = self.box.books, self.box.books[id].department
            worth = self.race.gain("research") + (self.race.gain(department) if department else 0)
            if level == 1 and all(books[other].department != department for other in self.books):
                worth += self.race.gain("diversity")
            power = self.potential.book(id, level) - self.potential.book(id, level - 1)
            worth += 0.01 + power * self.after * self.tuned["spells"]
            self._studies[id, level] = worth
        return worth

    def research(self, count: int, department: str = "any", extra: Goods | None = None) -> float:
        """`extra` is what the same reward has just brought."""
        books, extra = self.box.books, extra or {}
        anywhere = department in ("any", "one")
        new = [id for id in self.offers["spell"] if anywhere or books[id].department == department]
        further = [
            self.study(id, level)
            for id, known in self.books.items()
            if anywhere or books[id].department == department
            for level in range(known + 1, len(books[id].levels) + 1)
        ]
        options: list[float] = []
        tokens: list[tuple[Resource, list[float]]]
        tokens = [("int", [self.study(id, 1) for id in new]), ("wis", further)]
        for token, worths in tokens:
            have = self.held[token] + extra.get(token, 0)
            spent = self.tuned[token] * self.future * 0.5
            options += [max(0.0, worth - spent) for worth in sorted(worths, reverse=True)[:have]]
        return sum(sorted(options, reverse=True)[:count])

    def marks(self, count: int) -> float:
        count = min(count, self.unmarked)
        knowledge = self.tuned["knowledge"] * min(self.after, 3) / 3 * (self.unmarked > 2)
        return self.race.gain("marks", count) + count * (self.tuned["mark"] + knowledge)

    def unseen(self, deck: str) -> float:
        """A card off the top of a deck."""
        if deck == "spell":
            return 0.8 * self.research(1) if self.held["int"] else 0.0
        if deck == "vault":
            votes = 0.35 * self.race.gain("treasures") + 0.65 * self.race.gain("consumables")
            return votes + (0.07 + 0.03 * self.after) * self.tuned["cards"] * bool(self.after)
        return self.race.gain("supporters") + sum(map(self.backing, DEPARTMENTS)) / len(DEPARTMENTS)

    def of(self, effects: Iterable[Effect]) -> float:
        total, extra = 0.0, None
        for effect in effects:
            if type(effect) is Research:
                total += self.research(effect.count, effect.department, extra)
            else:
                total += self.effect(effect)
                extra = effect.goods if type(effect) is Gain else extra
        return total

    def effect(self, effect: Effect) -> float:
        price = PRICED.get(type(effect))
        return price(self, effect) if price else self.potential.effect(effect)

    def _gain(self, effect: Gain) -> float:
        return sum([self.gain(kind, count) for kind, count in effect.goods.items()])

    def _gain_per(self, effect: GainPer) -> float:
        on_books = sum(self.books.values()) - len(self.books)
        found = self.ahead if effect.per == "player-ahead" else self.held["wis"] + on_books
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
        vault = self.box.vault
        wares = [
            (self.card(id), max(0, vault[id].price - effect.cheaper)) for id in self.offers["vault"]
        ]
        if effect.wares:
            wares += [(self.effect(option), effect.wares.gold) for option in effect.wares.options]
        bargains = sorted(
            ((w + self.gain("gold", -price), price) for w, price in wares), reverse=True
        )
        total, gold, buys = 0.0, self.held["gold"], effect.count
        for worth, price in bargains:
            if buys and worth > 0 and price <= gold:
                total, gold, buys = total + worth, gold - price, buys - 1
        return total

    def _draft(self, effect: Draft) -> float:
        return sum(sorted(map(self.card, self.offers[effect.deck]))[-effect.count :])

    def _recruit(self, effect: Recruit) -> float:
        room = self.mages < self.box.setup.mage_limit
        return self.after * (SLOT * self.tuned["mage"] if room else 0.005)


PRICED: dict[type[Effect], Callable[[Prices, Any], float]] = {
    Gain: Prices._gain,
    GainPer: Prices._gain_per,
    Choose: Prices._choose,
    Exchange: Prices._exchange,
    Buy: Prices._buy,
    Draft: Prices._draft,
    Recruit: Prices._recruit,
    Together: lambda prices, effect: prices.of(effect.do),
    Research: lambda prices, effect: prices.research(effect.count, effect.department),
    Mark: lambda prices, effect: prices.marks(effect.count),
    Draw: lambda prices, effect: prices.unseen(effect.deck) * effect.count,
    Secret: lambda prices, effect: prices.unseen("supporter") * effect.among**0.2,
    Reveal: lambda prices, effect: prices.unseen("vault") * effect.count**0.3,
    TakeFromPool: lambda prices, effect: prices.unseen("vault") * 1.25,
    GoFirst: lambda prices, effect: prices.tuned["first"] * bool(prices.after),
}
