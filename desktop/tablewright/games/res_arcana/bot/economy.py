"""One seat's view of its own economy: how long the game will last, and what to save up for."""

from msgspec import Struct

from tablewright.games.res_arcana.bot.values import Ledger
from tablewright.games.res_arcana.essences import (
    GOLD,
    NON_GOLD,
    NOTHING,
    Mix,
    covers,
    minus,
    mix_of,
    plus,
)
from tablewright.games.res_arcana.state import ResArcanaState

_ESSENCES_A_POINT, _ESSENCES_A_ROUND = 5, 4


class Aim(Struct, frozen=True, gc=False):
    """Something to save up for. It is `near` if it is to be had this round, for some `discards`."""

    source: str = ""
    cost: Mix = NOTHING
    merit: float = 0.0
    near: bool = False
    discards: int = 0


NO_AIM = Aim()


def lacking(cost: Mix, pool: Mix) -> int:
    """How many essences short the pool is, Gold aside."""
    a, b, c, d = cost[0] - pool[0], cost[1] - pool[1], cost[2] - pool[2], cost[3] - pool[3]
    return (a if a > 0 else 0) + (b if b > 0 else 0) + (c if c > 0 else 0) + (d if d > 0 else 0)


def _discards_for(cost: Mix, means: Mix, wild: int, wealth: int) -> int:
    """How many cards must be discarded, for 1 Gold or 2 others each, to meet a cost."""
    short, gold = lacking(cost, means) - wild, cost[GOLD] - means[GOLD]
    by_kind = ((short + 1) // 2 if short > 0 else 0) + (gold if gold > 0 else 0)
    in_all = (sum(cost) + cost[GOLD] - wealth + 1) // 2
    return by_kind if by_kind > in_all else in_all


def rounds_left(game: ResArcanaState, ledger: Ledger) -> float:
    """The rounds to expect after this one, in quarters, from public facts."""
    tuned, lead = ledger.tuned, 0.0
    by_the_clock = max(tuned["length"] - max(game.round, 1), tuned["overtime"])
    if game.round > 2:
        for seat, player in enumerate(game.seats):
            means = 0 if player.passed else ledger.plain(player.pool) / _ESSENCES_A_POINT
            lead = max(lead, game.points(seat) + means * tuned["means"])
    by_the_score = (game.components.setup.goal - lead - tuned["sprint"]) / max(tuned["pace"], 0.5)
    return max(0, round(4 * min(by_the_clock, by_the_score))) / 4


class Outlook:
    """Prices essences by what they are wanted for: first the `goal`, then the `card` in hand.

    `left` is the number of rounds that it reckons with after this one.
    """

    def __init__(self, game: ResArcanaState, seat: int, ledger: Ledger, left: float) -> None:
        self.game, self.seat, self.ledger, self.tuned = game, seat, ledger, ledger.tuned
        self.player = player = game.seats[seat]
        self.pool, self.left = player.pool, left
        self.point = ledger.point(self.left)
        self._take_stock()
        self.prospects = {card: self.placing(card) for card in player.hand}
        self.goal = self.card = NO_AIM

    def _take_stock(self) -> None:
        """What upright cards can still bring this round, and what the next round will."""
        profiles, player, stored = self.ledger.profiles, self.player, self.game.stored
        ready = coming = NOTHING
        wild = wild_coming = growth = 0
        dragons = creatures = 0.0
        self.scorers = []
        for card in player.board:
            profile = profiles[card]
            if profile.card.traits:
                dragons += "dragon" in profile.card.traits
                creatures += "creature" in profile.card.traits
            if profile.card.collect:
                coming, wild_coming = (
                    plus(coming, profile.income),
                    wild_coming + profile.wild_income,
                )
            if profile.card.has_formula:
                self.scorers.append(profile)
            elif card in stored:
                coming = plus(coming, stored[card])
            if (recipe := profile.producer) and card != player.item:
                coming, wild_coming = plus(coming, recipe.gain), wild_coming + recipe.wild_gain
            if recipe and card not in player.turned and not player.passed:
                fee = sum(recipe.cost) + recipe.wild_cost
                if not fee or (covers(self.pool, recipe.cost) and sum(self.pool) >= fee):
                    ready, wild = plus(ready, recipe.gain), wild + recipe.wild_gain
                    growth += sum(recipe.gain) + recipe.gain[GOLD] + recipe.wild_gain - fee
        # The most by which this round's powers can swell the pool, Gold counting double.
        self.growth = growth
        self.in_play = (dragons, creatures)
        share = 0.5 if self.left else 0.25
        for card in player.hand + player.deck if self.left > 1 else player.hand:
            if traits := profiles[card].card.traits:
                dragons += share * ("dragon" in traits)
                creatures += share * ("creature" in traits)
        self.beasts = (dragons, creatures)
        self.ready, self.wild, self.coming, self.wild_coming = ready, wild, coming, wild_coming

    def worth(self, card: str) -> float:
        """Having the card in play, with what it does for the seat's Places of Power."""
        total = self.ledger.worth(card, self.left, self.beasts)
        if self.scorers and (traits := self.ledger.profiles[card].card.traits):
            owned = card in self.player.board
            for scorer in self.scorers:
                per = scorer.card.points_per
                points: float = per.dragon * ("dragon" in traits)
                points += per.creature * ("creature" in traits)
                for recipe in scorer.scoring:
                    for term in recipe.others:
                        trait = getattr(term, "trait", "")
                        if trait in traits and self.in_play[trait == "creature"] == owned:
                            uses = self.left + (scorer.card.id not in self.player.turned)
                            points += recipe.points * uses
                total += points * self.point
        return total

    def placing(self, card: str, discount: int = 0) -> float:
        """What the card is worth beyond its price."""
        cost = self.ledger.profiles[card].card.cost
        discount += self.game.discount(self.seat, card)
        price = max(0, cost.size - cost.gold - discount) + cost.gold * self.ledger.gold
        return self.worth(card) - price

    def keeping(self, card: str) -> float:
        """What a card in hand is worth above the essences that it could be discarded for."""
        gain = self.prospects[card] - self.tuned["placing"]
        return gain * self.tuned["keep"] if gain > 0 else 0

    def aim(self, pool: Mix, owed: int = 0, for_a_card: bool = False, settled: str = "") -> None:
        """Choose the goal and the card in hand that this pool should grow towards.

        `owed` essences of the seat's choice are about to arrive, perhaps `for_a_card` that could
        bring Gold instead. `settled` is a card in the centre that is as good as claimed.
        """
        game, ledger, tuned, left = self.game, self.ledger, self.tuned, self.left
        cards, setup = game.components.cards, game.components.setup
        keeps = [] if self.player.passed else sorted(map(self.keeping, self.player.hand))
        if for_a_card:
            keeps, owed = [0, *keeps], 0
        aims = [(place, cards[place].cost.named, 0) for place in game.places if place != settled]
        if game.monuments:
            best = max(game.monuments, key=lambda card: ledger.worth(card, left))
            aims.append((best, setup.monument_cost.named, 0))
        for scorer in self.scorers:
            if scorer.card.id not in self.player.turned:
                aims += [(scorer.card.id, r.cost, r.points) for r in scorer.scoring if any(r.cost)]
        soon, wild = plus(pool, self.ready), self.wild + owed
        wealth = sum(pool) + pool[GOLD] + self.growth + owed
        later, wild_later = plus(soon, self.coming), wild + self.wild_coming + 2 * len(keeps) + 1
        self.goal = self.card = NO_AIM
        for source, cost, points in aims:
            price, gold = ledger.plain(cost), cost[GOLD]
            discards = _discards_for(cost, soon, wild, wealth)
            merit, near = -price, False
            if points:
                merit = (points * self.point - price) * tuned["delay"] if left else merit
            elif left:
                wait = lacking(cost, later) + 2 * max(0, gold - later[GOLD]) - wild_later
                rounds = 1 + (wait + 3) // _ESSENCES_A_ROUND if wait > 0 else 1
                if rounds <= left + 0.8:
                    merit = (self.claiming(source, rounds) - price) * tuned["delay"]
            if discards <= len(keeps):
                now = (points * self.point if points else self.claiming(source)) - price
                now -= sum(keeps[:discards])
                if now > 0 and now > merit:
                    merit, near = now, True
            merit -= tuned["effort"] * (lacking(cost, pool) + 2 * max(0, gold - pool[GOLD]))
            if merit > self.goal.merit or not self.goal.source:
                self.goal = Aim(source, cost, merit, near, discards)
        for card, merit in self.prospects.items():
            merit -= tuned["placing"]
            if merit > self.card.merit:
                printed, relief = cards[card].cost, game.discount(self.seat, card)
                budget = wealth + relief - printed.any
                discards = _discards_for(printed.named, soon, wild + relief, budget)
                now = merit - sum(keeps[:discards]) if discards < len(keeps) else 0
                near = now > merit * tuned["card-delay"]
                merit = now if near else merit * tuned["card-delay"]
                merit -= tuned["card-effort"] * lacking(printed.named, pool)
                if merit > self.card.merit:
                    self.card = Aim(card, printed.named, merit, near, discards)

    def claiming(self, card: str, delay: int = 0) -> float:
        """A monument or Place of Power, claimed now or that many rounds from now."""
        left = self.left - delay
        worth = self.ledger.worth(card, left if left > 0 else 0.0, self.beasts)
        if delay:
            # Points gained later are priced as of now, or waiting would look like a gain.
            rise = self.ledger.point(max(0, left)) - self.point
            worth -= rise * self.game.components.cards[card].points
        return worth + self.tuned["place" if card in self.game.components.places else "monument"]

    def appetite(self, pool: Mix) -> Mix:
        """The named essences that the seat's upright powers take.

        A power that scores again and again wants enough for one use more than the pool pays for.
        """
        total, cards, turned = NOTHING, self.game.components.cards, self.player.turned
        for card in self.player.board:
            if card not in turned:
                total = plus(total, cards[card].appetite)
        for scorer in self.scorers:
            for recipe in scorer.scoring:
                if not recipe.turns and any(cost := recipe.cost):
                    uses = min([held // n for held, n in zip(pool, cost, strict=True) if n])
                    total = plus(total, mix_of([uses * n for n in cost]))
        return total

    def can_raise(self, cost: Mix, pool: Mix) -> bool:
        """Whether this round's powers and the cards in hand could make the pool pay a cost."""
        wealth = sum(pool) + pool[GOLD] + self.growth
        discards = _discards_for(cost, plus(pool, self.ready), self.wild, wealth)
        return discards <= len(self.player.hand)

    def premiums(self, near_only: bool = False) -> tuple[float, float]:
        """What an essence that the goal, or the card, lacks is worth on top of its price."""
        tuned, far = self.tuned, 0 if near_only else self.tuned["far"]
        goal = tuned["near"] + self.goal.merit * tuned["near-merit"] if self.goal.near else far
        card = (
            tuned["card-near"] + self.card.merit * tuned["card-merit"]
            if self.card.near
            else far / 2
        )
        return goal, card

    def price(self, kind: int, pool: Mix, near_only: bool = False) -> float:
        """One more essence of a kind."""
        for_goal, for_card = self.premiums(near_only)
        goal, card, held = self.goal.cost[kind], self.card.cost[kind], pool[kind]
        premium = max(for_goal * (held < goal), for_card * (held < card))
        premium = max(premium, 0.4 * min(for_goal, for_card) * (held < goal + card))
        return premium + (self.ledger.gold if kind == GOLD else 1)

    def gaining(self, gain: Mix, wild: int = 0, near_only: bool = False) -> float:
        pool, (for_goal, for_card) = self.pool, self.premiums(near_only)
        after, premium = plus(pool, gain), 0.0
        for cost, rate in ((self.goal.cost, for_goal), (self.card.cost, for_card)):
            met = lacking(cost, pool) - max(0, lacking(cost, after) - wild)
            gold = min(gain[GOLD], cost[GOLD] - pool[GOLD])
            premium = max(premium, rate * (met + (2 * gold if gold > 0 else 0)))
        return self.ledger.plain(gain) + wild + premium

    def spending(self, cost: Mix, wild: int = 0, source: str = "") -> float:
        """The price of essences, and the harm to the goal unless they go to its `source`."""
        total = self.ledger.plain(cost) + wild
        if source != self.goal.source and (wild or cost is not NOTHING):
            goal, pool = self.goal.cost, self.pool
            after = minus(pool, cost)
            harm = lacking(goal, after) - lacking(goal, pool)
            harm += 2 * (min(goal[GOLD], pool[GOLD]) - min(goal[GOLD], after[GOLD]))
            if wild:
                harm += max(0, wild - lacking(after, goal))
                total += max(0, wild - sum(after[:GOLD])) * (self.ledger.gold - 1)
            total += harm * self.premiums()[0] * self.tuned["thrift"]
        return total

    def surplus(self) -> tuple[int, int]:
        """The non-Gold kind of which the goal needs least of what is held, and how many."""
        kind = max(NON_GOLD, key=lambda k: self.pool[k] - self.goal.cost[k])
        return kind, max(0, self.pool[kind] - self.goal.cost[kind])
