"""One seat's view of its own economy: how long the game will last, and what to save up for."""

from msgspec import Struct

from tablewright.games.res_arcana.bot.values import Ledger
from tablewright.games.res_arcana.essences import (
    GOLD,
    NON_GOLD,
    NOTHING,
    Mix,
    covers,
    lacking,
    minus,
    mix_of,
    plus,
)
from tablewright.games.res_arcana.state import ResArcanaState

_ESSENCES_A_POINT, _ESSENCES_A_ROUND = 5, 4
_HANDS_KEPT = 4000


class Aim(Struct, frozen=True, gc=False):
    """Something to save up for. It is `near` if it is to be had this round, for some `discards`."""

    source: str = ""
    cost: Mix = NOTHING
    merit: float = 0.0
    near: bool = False
    discards: int = 0


NO_AIM = Aim()


def _gap(cost: Mix, pool: Mix) -> int:
    """How many essences short the pool is, Gold counting double."""
    gold = cost[GOLD] - pool[GOLD]
    return lacking(cost, pool) + (2 * gold if gold > 0 else 0)


def _discards_for(cost: Mix, means: Mix, wild: int, wealth: int) -> int:
    """How many cards must be discarded, for 1 Gold or 2 others each, to meet a cost."""
    elan, life, calm, death, gold = cost
    in_all = (elan + life + calm + death + 2 * gold - wealth + 1) // 2
    short, gold = lacking(cost, means) - wild, gold - means[GOLD]
    by_kind = ((short + 1) // 2 if short > 0 else 0) + (gold if gold > 0 else 0)
    return by_kind if by_kind > in_all else in_all


def rounds_left(game: ResArcanaState, ledger: Ledger) -> float:
    """The rounds to expect after this one, in quarters, from public facts."""
    tuned, lead = ledger.tuned, 0.0
    if game.round > 2:
        for seat, player in enumerate(game.seats):
            reach: float = game.points(seat)
            if not player.passed:
                reach += ledger.plain(player.pool) / _ESSENCES_A_POINT * tuned["means"]
            if reach > lead:
                lead = reach
    return ledger.rounds_left[game.round, lead]


class Outlook:
    """Prices essences by what they are wanted for: first the `goal`, then the `card` in hand.

    `left` is the number of rounds that it reckons with after this one.
    """

    def __init__(self, game: ResArcanaState, seat: int, ledger: Ledger, left: float) -> None:
        self.game, self.seat, self.ledger, self.tuned = game, seat, ledger, ledger.tuned
        self.player = player = game.seats[seat]
        self.pool, self.left = player.pool, left
        self.point = ledger.point(self.left)
        self._tableau = game.components.tableaus[player.board]
        self._board = ledger.boards[player.board, player.item]
        self._take_stock()
        self._worths = ledger.worths[left, self.beasts]
        self._claims = ledger.claims[left, self.beasts]
        self.prospects, keeps = self._appraised_hand()
        self._keeps = [] if player.passed else keeps
        self.goal = self.card = NO_AIM
        self._premiums = self._priced_aims(self.tuned["far"])

    def _take_stock(self) -> None:
        """What upright cards can still bring this round, and what the next round will."""
        ledger, player, pool = self.ledger, self.player, self.pool
        board = self._board
        ready, coming, wild, growth = NOTHING, board.coming, 0, 0
        for card, held in self.game.stored.items():
            if card in board.stores:
                coming = plus(coming, held)
        for card, recipe, fee, swell in () if player.passed else board.producers:
            if card in player.turned:
                continue
            if not fee or (covers(pool, recipe.cost) and sum(pool) >= fee):
                ready, wild = plus(ready, recipe.gain), wild + recipe.wild_gain
                growth += swell
        # The most by which this round's powers can swell the pool, Gold counting double.
        self.growth = growth
        self.scorers, self.in_play = board.scorers, (board.dragons, board.creatures)
        share = 0.5 if self.left else 0.25
        to_come = player.hand + player.deck if self.left > 1 else player.hand
        self.beasts = (
            board.dragons + share * len(ledger.dragons.intersection(to_come)),
            board.creatures + share * len(ledger.creatures.intersection(to_come)),
        )
        self.ready, self.wild = ready, wild
        self.coming, self.wild_coming = coming, board.wild_coming

    def _appraised_hand(self) -> tuple[dict[str, float], list[float]]:
        """What each card would gain if placed, and what keeping each is worth, least first."""
        player, known = self.player, self.ledger.hands
        key = (player.hand, player.board, self.left, self.beasts, self.scorers and player.turned)
        if (found := known.get(key)) is None:
            if len(known) >= _HANDS_KEPT:
                known.clear()
            self.prospects = {card: self.placing(card) for card in player.hand}
            found = known[key] = self.prospects, sorted(map(self.keeping, player.hand))
        return found

    def worth(self, card: str) -> float:
        """Having the card in play, with what it does for the seat's Places of Power."""
        total = self._worths[card]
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
        printed = self.ledger.profiles[card].card
        if self._tableau.discounts:
            discount += self._tableau.discount(printed)
        gold = printed.cost.gold
        others = printed.cost.size - gold - discount
        return self.worth(card) - ((others if others > 0 else 0) + gold * self.ledger.gold)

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
        keeps, claims, delay, effort = self._keeps, self._claims, tuned["delay"], tuned["effort"]
        if for_a_card:
            keeps, owed = [0, *keeps], 0
        aims = ledger.centres[game.places, game.monuments, left]
        if settled in game.places:
            aims = tuple([aim for aim in aims if aim[0] != settled])
        for scorer in self.scorers:
            if scorer.card.id not in self.player.turned:
                for recipe in scorer.scoring:
                    if any(cost := recipe.cost):
                        aims += ((scorer.card.id, cost, ledger.plain(cost), recipe.points),)
        soon, wild = plus(pool, self.ready), self.wild + owed
        wealth = sum(pool) + pool[GOLD] + self.growth + owed
        later, wild_later = plus(soon, self.coming), wild + self.wild_coming + 2 * len(keeps) + 1
        goal = wanted = NO_AIM
        for source, cost, price, points in aims:
            discards = _discards_for(cost, soon, wild, wealth)
            merit, near = -price, False
            if points:
                merit = (points * self.point - price) * delay if left else merit
            elif left:
                wait = _gap(cost, later) - wild_later
                rounds = 1 + (wait + 3) // _ESSENCES_A_ROUND if wait > 0 else 1
                if rounds <= left + 0.8:
                    merit = (claims[source, rounds] - price) * delay
            if discards <= len(keeps):
                now = (points * self.point if points else claims[source, 0]) - price
                now -= sum(keeps[:discards])
                if now > 0 and now > merit:
                    merit, near = now, True
            if merit <= goal.merit and effort >= 0 and goal is not NO_AIM:
                continue
            merit -= effort * _gap(cost, pool)
            if merit > goal.merit or goal is NO_AIM:
                goal = Aim(source, cost, merit, near, discards)
        for card, merit in self.prospects.items():
            merit -= tuned["placing"]
            if merit > wanted.merit:
                own = game.components.cards[card]
                printed, relief = own.cost, self._tableau.discount(own)
                budget = wealth + relief - printed.any
                discards = _discards_for(printed.named, soon, wild + relief, budget)
                now = merit - sum(keeps[:discards]) if discards < len(keeps) else 0
                near = now > merit * tuned["card-delay"]
                merit = now if near else merit * tuned["card-delay"]
                merit -= tuned["card-effort"] * lacking(printed.named, pool)
                if merit > wanted.merit:
                    wanted = Aim(card, printed.named, merit, near, discards)
        self.goal, self.card = goal, wanted
        self._premiums = self._priced_aims(tuned["far"])

    def claiming(self, card: str, delay: int = 0) -> float:
        """A monument or Place of Power, claimed now or that many rounds from now."""
        return self._claims[card, delay]

    def appetite(self, pool: Mix) -> Mix:
        """The named essences that the seat's upright powers take.

        A power that scores again and again wants enough for one use more than the pool pays for.
        """
        total = NOTHING
        for card, appetite in self._board.appetites:
            if card not in self.player.turned:
                total = plus(total, appetite)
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
        return self._priced_aims(0) if near_only else self._premiums

    def _priced_aims(self, far: float) -> tuple[float, float]:
        tuned = self.tuned
        goal = tuned["near"] + self.goal.merit * tuned["near-merit"] if self.goal.near else far
        card = (
            tuned["card-near"] + self.card.merit * tuned["card-merit"]
            if self.card.near
            else far / 2
        )
        return goal, card

    def price(self, kind: int, pool: Mix) -> float:
        """One more essence of a kind."""
        plain = self.ledger.gold if kind == GOLD else 1
        goal, card, held = self.goal.cost[kind], self.card.cost[kind], pool[kind]
        if held >= goal + card:
            return float(plain)
        for_goal, for_card = self._premiums
        either = 0.4 * min(for_goal, for_card)
        return max(for_goal * (held < goal), for_card * (held < card), either) + plain

    def gaining(self, gain: Mix, wild: int = 0, near_only: bool = False) -> float:
        pool, (for_goal, for_card) = self.pool, self.premiums(near_only)
        after, premium = plus(pool, gain), 0.0
        for cost, rate in ((self.goal.cost, for_goal), (self.card.cost, for_card)):
            if met := lacking(cost, pool):
                met -= max(0, lacking(cost, after) - wild)
            if gain[GOLD] > 0 and cost[GOLD] > pool[GOLD]:
                met += 2 * min(gain[GOLD], cost[GOLD] - pool[GOLD])
            if rate * met > premium:
                premium = rate * met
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
