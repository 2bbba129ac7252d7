"""A position of Res Arcana as the network reads it: what each seat's cards do, and its means."""

from collections.abc import Mapping
from functools import lru_cache

from tablewright.engine.strategy import packed
from tablewright.games.res_arcana.bot.card_profiles import Profile
from tablewright.games.res_arcana.bot.economy import Outlook
from tablewright.games.res_arcana.bot.values import Ledger
from tablewright.games.res_arcana.effects.attacks import LifeLoss
from tablewright.games.res_arcana.effects.cards import Draw, PlaceCard, Straighten
from tablewright.games.res_arcana.effects.gains import GainCounted, MatchRival
from tablewright.games.res_arcana.effects.storing import StorePaid
from tablewright.games.res_arcana.effects.victory import CheckVictory
from tablewright.games.res_arcana.essences import GOLD, Mix, lacking, plus
from tablewright.games.res_arcana.rules.turns import TakeAction
from tablewright.games.res_arcana.state import Cards

_FEATURES = (
    "points", "token", "engine", "prospects", "goal", "goal-near", "goal-paid", "coming",
    "places", "points-next-round",
)  # fmt: skip
# These go by another name once the seat has passed.
_MEANS = ("essences", "gold", "ready", "hand", "points-in-reach", "monuments-in-reach")
_TERMS = (Draw, PlaceCard, Straighten, MatchRival, StorePaid, CheckVictory)
_REMEMBERED = 20_000


class Describer:
    """For one set of components."""

    def __init__(self, ledger: Ledger) -> None:
        self._traits = {card: _traits(own, ledger) for card, own in ledger.profiles.items()}
        self._blank = packed(*[0] * len(next(iter(self._traits.values()))))
        self._summed = lru_cache(_REMEMBERED)(self._sum)

    def inputs(self, outlook: Outlook, features: Mapping[str, float], estimate: float) -> bytes:
        game, player, ledger, left = outlook.game, outlook.player, outlook.ledger, outlook.left
        setup, passed, get = game.components.setup, player.passed, features.get
        means = [get(f"passed-{name}" if passed else name, 0) for name in _MEANS]
        points, pool, coming = features["points"], outlook.pool, outlook.coming
        soon = plus(pool, outlook.ready)
        later = plus(soon, coming)
        spare = outlook.wild + 2 * len(player.hand)
        reach = points + (0 if passed else max(means[4], 2 * means[5]))
        next_reach = points + features["points-next-round"]
        next_reach += 2 * ((later[GOLD] + len(player.hand)) // max(1, setup.monument_cost.gold))
        prospects = sorted([*outlook.prospects.values(), -2.0, -2.0], reverse=True)
        undrawn = [max(0.0, outlook.placing(card)) for card in player.deck + player.discards]
        stored = sum([ledger.plain(game.stored[c]) for c in player.board if c in game.stored])
        monuments = [game.card(card).points for card in game.monuments]
        figures = packed(
            estimate, *[features[name] for name in _FEATURES], *means,
            passed, *[amount * passed for amount in means],
            *pool[:GOLD], max(pool[:GOLD]), *coming, outlook.wild, outlook.wild_coming,
            outlook.growth, outlook.ready[GOLD], stored, len(player.board), len(player.turned),
            points >= setup.goal, min(0, points - setup.goal + 3), reach, reach >= setup.goal,
            next_reach, next_reach >= setup.goal, *outlook.in_play, *outlook.beasts,
            prospects[0], prospects[1], outlook.card.merit, outlook.card.near,
            outlook.goal.discards * outlook.goal.near, outlook.goal.source in game.places,
            sum(undrawn) / max(1, len(undrawn)), min(len(undrawn), 4),
            *_places(outlook, soon, spare), *_places(outlook, later, spare + outlook.wild_coming),
            *_steady_points(outlook), len(outlook.scorers), features["engine"] * left,
            features["coming"] * left, features["guarded"],
            game.to_move == outlook.seat, type(game.agenda[-1]) is TakeAction,
            (outlook.seat - game.first_player) % game.players / game.players,
            left, left < 0.5, left < 1.25, min(game.round, 7), game.round < 2, game.round < 3,
            game.round < 4, game.players > 2, game.players > 3, len(game.places),
            max(monuments, default=0), min(4, len(monuments) + len(game.monument_deck)),
        )  # fmt: skip
        return figures + self._summed(player.board) + self._summed(player.hand)

    def _sum(self, cards: Cards) -> bytes:
        columns = zip(*[self._traits[card] for card in cards], strict=True)
        return packed(*map(sum, columns)) or self._blank


def _traits(profile: Profile, ledger: Ledger) -> tuple[float, ...]:
    card, plain = profile.card, ledger.plain
    terms = [term for recipe in profile.actions for term in recipe.others]
    turning = [recipe for recipe in profile.actions if recipe.turns]
    sinks = [recipe for recipe in profile.scoring if not recipe.turns]
    counted = [term.of == "gold" for term in terms if isinstance(term, GainCounted)]
    gains = [plain(r.gain) + r.wild_gain - plain(r.cost) - r.wild_cost for r in turning]
    return (
        card.points,
        card.cost.size,
        plain(profile.income) + profile.wild_income,
        max([0, *gains]),
        max([plain(recipe.stored) + recipe.wild_stored for recipe in turning], default=0),
        max([recipe.points for recipe in turning], default=0),
        max([r.points / max(1, plain(r.cost) + r.wild_cost) for r in sinks], default=0),
        any(recipe.gain[GOLD] for recipe in profile.actions),
        sum([term.amount for term in terms if isinstance(term, LifeLoss)]),
        profile.guards,
        card.discount.amount if card.discount else 0,
        card.points_per.dragon + card.points_per.creature,
        any(power.when == "victory-check" for power in card.powers),
        True in counted,
        False in counted,
        *[any(isinstance(term, kind) for term in terms) for kind in _TERMS],
    )


def _places(outlook: Outlook, means: Mix, wild: int) -> tuple[float, float, float]:
    """How many Places of Power these means could claim, the best of them, and the least lack."""
    count, best, least = 0, 0.0, 8
    for place in outlook.game.places:
        cost = outlook.game.card(place).cost.named
        short = lacking(cost, means) + 2 * max(0, cost[GOLD] - means[GOLD]) - wild
        least = min(least, max(short, -6))
        if short <= 0:
            count += 1
            best = max(best, outlook.claiming(place) - outlook.ledger.plain(cost))
    return count, best, least


def _steady_points(outlook: Outlook) -> tuple[float, float]:
    """The points that one round's income pays for, by powers that turn and by those that repeat."""
    found = [0.0, 0.0]
    for scorer in outlook.scorers:
        for recipe in scorer.scoring:
            pairs = zip(outlook.coming, recipe.cost, strict=True)
            paid = [held / needed for held, needed in pairs if needed]
            uses = min(paid, default=1) + outlook.wild_coming / max(1, sum(recipe.cost))
            found[not recipe.turns] += recipe.points * (min(1, uses) if recipe.turns else uses)
    return found[0], found[1]
