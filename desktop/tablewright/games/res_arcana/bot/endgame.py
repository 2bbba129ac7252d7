"""What narrows the search for a forced win: a generous bound on the points within reach."""

from collections.abc import Hashable, Iterator

from msgspec import Struct

from tablewright.engine.moves import Move
from tablewright.games.res_arcana.bot.card_profiles import Profile, Recipe
from tablewright.games.res_arcana.effects.cards import PlaceCard, Straighten
from tablewright.games.res_arcana.effects.gains import GainCounted, MatchRival
from tablewright.games.res_arcana.effects.storing import StorePaid
from tablewright.games.res_arcana.effects.victory import BonusPoints, CheckVictory
from tablewright.games.res_arcana.essences import GOLD, NOTHING, Mix, lacking
from tablewright.games.res_arcana.rules.turns import TakeAction
from tablewright.games.res_arcana.state import Player, ResArcanaState

# As many essences as a power that counts something is likely ever to bring.
_WINDFALL = 9
_STRIDE = 4
_SCORING = (PlaceCard, StorePaid, CheckVictory)


class _Prize(Struct, frozen=True, gc=False):
    """Points that some actions bring, the named part of their price, and its size in all."""

    points: int
    cost: Mix
    size: int
    repeats: bool = False
    actions: int = 1


class Endgame:
    """For one set of components."""

    def __init__(self, profiles: dict[str, Profile]) -> None:
        self._profiles, self._checks, self._bonuses = profiles, set(), {}
        for card, profile in profiles.items():
            effects = [effect for power in profile.card.powers for effect in power.do]
            if any(isinstance(effect, CheckVictory) for effect in effects):
                self._checks.add(card)
            if bonus := sum(own.points for own in effects if isinstance(own, BonusPoints)):
                self._bonuses[card] = bonus

    def may_win_within(self, game: ResArcanaState, seat: int, actions: int) -> bool:
        """A rival who has not passed can put off the check, unless a power calls it."""
        player, asked = game.seats[seat], game.decision
        assert asked
        waited_for = any(not other.passed for other in game.seats if other is not player)
        callers = () if not waited_for else self._checks.intersection(player.board + game.places)
        if not game.round or (waited_for and (player.passed or not callers)):
            return False
        owned = not self._checks.isdisjoint(player.board)
        # With a rival's every answer to try between two actions, only short wins can be proved.
        if (
            waited_for
            and actions + (type(asked) is not TakeAction and asked.seat == seat) > 2 + owned
        ):
            return False
        if type(asked) is not TakeAction or asked.seat != seat:
            # Midway through an action, which may yet score, only the hopeless are ruled out.
            return game.points(seat) + _STRIDE * (actions + 1) >= game.components.setup.goal
        if not actions:
            return False
        # The last action only calls the check.
        actions -= 1
        if waited_for and not owned:
            costs = [game.card(card).cost for card in callers]
            prizes = [_Prize(1, cost.named, cost.size) for cost in costs]
            if not actions or not _best(prizes, player.pool, self._hauls(game, seat), actions, 1):
                return False
        return self._in_reach(game, seat, actions)

    def tries(self, game: ResArcanaState, actions: int) -> list[Move]:
        asked, moves = game.agenda[-1], list(game.offered)
        if type(asked) is not TakeAction:
            return moves
        # Which item is taken makes no difference to the check.
        passing = [move for move in moves if move.verb == "pass"][-1:]
        if actions == 1:
            return [*passing, *(m for m in moves if m.verb == "use" and m.piece in self._checks)]
        scoring = [move for move in moves if self._may_score(move)]
        if actions == 2 and not self._in_reach(game, asked.seat, 0):
            return scoring
        return passing + scoring + [m for m in moves if m.verb != "pass" and m not in scoring]

    def _in_reach(self, game: ResArcanaState, seat: int, actions: int) -> bool:
        player, points = game.seats[seat], game.standing()
        own = points.pop(seat) + sum([self._bonuses.get(card, 0) for card in player.board])
        needed = max(game.components.setup.goal, *points) - own
        if needed <= 0 or not actions:
            return needed <= 0
        prizes, hauls = sorted(self._prizes(game, seat), key=_worth), self._hauls(game, seat)
        return any(
            _best(prizes, player.pool, hauls, actions, scoring) >= needed
            for scoring in range(1, actions + 1)
        )

    def _prizes(self, game: ResArcanaState, seat: int) -> Iterator[_Prize]:
        player, profiles = game.seats[seat], self._profiles
        for card in game.places:
            cost = game.card(card).cost
            yield _Prize(game.points_of(seat, card), cost.named, cost.size)
            # Its powers, used as soon as it is claimed.
            for recipe in profiles[card].scoring:
                for uses in (1,) if recipe.turns else (1, 2):
                    points = game.points_of(seat, card) + uses * recipe.points
                    size = cost.size + uses * sum(recipe.cost)
                    yield _Prize(points, cost.named, size, actions=1 + uses)
        cost = game.components.setup.monument_cost
        for card in game.monuments + game.monument_deck[: player.seen_monuments]:
            yield _Prize(game.card(card).points + self._bonuses.get(card, 0), cost.named, cost.size)
        terms = [t for card in player.board for r in profiles[card].actions for t in r.others]
        kinds = set(map(type, terms))
        for card in player.board:
            if Straighten in kinds or card not in player.turned:
                for recipe in profiles[card].scoring:
                    again = Straighten in kinds or not recipe.turns
                    yield _Prize(recipe.points, recipe.cost, sum(recipe.cost), again)
        if StorePaid in kinds:
            yield _Prize(1, NOTHING, 1, Straighten in kinds)
        pers = [game.card(card).points_per for card in player.board]
        for card in player.hand + player.discards * (PlaceCard in kinds):
            own = game.card(card)
            points = own.points + sum([getattr(per, t, 0) for per in pers for t in own.traits])
            if points and (PlaceCard in kinds or game.discount(seat, card)):
                yield _Prize(points, NOTHING, 0)
            elif points:
                yield _Prize(points, own.cost.named, own.cost.size)

    def _hauls(self, game: ResArcanaState, seat: int) -> tuple[list[int], list[int]]:
        """The essences, and the Gold, that each of the seat's actions could bring: best first."""
        player, setup = game.seats[seat], game.components.setup
        hauls = [(setup.discard_essences, setup.discard_gold)] * len(player.hand)
        for card in player.board + player.hand:
            if card not in player.turned:
                for recipe in self._profiles[card].actions:
                    hauls += [_haul(recipe, player)] * (1 if recipe.turns else 3)
        essences, gold = zip((0, 0), *hauls, strict=True)
        return sorted(essences, reverse=True), sorted(gold, reverse=True)

    def _may_score(self, move: Move) -> bool:
        if move.verb == "use":
            recipe = self._profiles[move.piece].recipes[int(move.target) - 1]
            return bool(recipe.points) or any(isinstance(t, _SCORING) for t in recipe.others)
        if move.verb == "place":
            card = self._profiles[move.piece].card
            return bool(card.points or card.traits)
        return move.verb == "claim"


def position_key(game: ResArcanaState) -> Hashable:
    """The order in which a seat came by its cards and essences makes no difference."""
    seats = [
        (p.pool, frozenset(p.board), frozenset(p.turned), frozenset(p.hand), p.deck, p.bonus)
        for p in game.seats
    ]
    midway = None if type(game.agenda[-1]) is TakeAction else (game.tally, game.paid)
    centre = (game.first_player, game.monuments, game.monument_deck, frozenset(game.stored.items()))
    return *game.agenda, midway, centre, *seats, *[player.passed for player in game.seats]


def _worth(prize: _Prize) -> int:
    return -prize.points


def _haul(recipe: Recipe, player: Player) -> tuple[int, int]:
    for term in recipe.others:
        if isinstance(term, GainCounted):
            return _WINDFALL, _WINDFALL * (term.of == "gold")
        if isinstance(term, MatchRival):
            return _WINDFALL, _WINDFALL * (term.gain == "gold")
        if isinstance(term, Straighten) and player.turned:
            return 2, 1
    return sum(recipe.gain) + recipe.wild_gain, recipe.gain[GOLD]


def _best(
    prizes: list[_Prize], pool: Mix, hauls: tuple[list[int], list[int]], actions: int, scoring: int
) -> int:
    """The most points from that many scoring actions, if the others all gather essences."""
    more, gold = (sum(own[: actions - scoring]) for own in hauls)
    wealth, gold = sum(pool) + more, pool[GOLD] + gold
    within = [
        prize
        for prize in prizes
        if prize.size <= wealth and prize.cost[GOLD] <= gold and lacking(prize.cost, pool) <= more
    ]

    def most(first: int, left: int, wealth: int, gold: int) -> int:
        found = 0
        for at, prize in enumerate(within[first:] if left else (), first):
            wealth_left, gold_left = wealth - prize.size, gold - prize.cost[GOLD]
            if (
                prize.points * left > found
                and min(left - prize.actions, wealth_left, gold_left) >= 0
            ):
                rest = most(at + (not prize.repeats), left - prize.actions, wealth_left, gold_left)
                found = max(found, prize.points + rest)
        return found

    return most(0, scoring, wealth, gold)
