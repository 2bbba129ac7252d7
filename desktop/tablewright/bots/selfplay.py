"""The games that training plays. Each is a function of its task alone, so any process may."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import Struct

from tablewright.engine.chance import Chance
from tablewright.engine.components import Components
from tablewright.engine.game import Game
from tablewright.engine.match import Match
from tablewright.engine.packs.loading import load_components
from tablewright.engine.strategy import NEVER, Learned, Strategy, best
from tablewright.games import TITLES

# A badly nudged bot may never finish. The game is then judged as it stands.
MOVE_LIMIT = 5000


class Deal(Struct, frozen=True):
    """`number` picks the table from the strategy's rotation."""

    game: str
    number: int
    seed: int


class Position(Struct, frozen=True):
    """Each seat's features, less the mean of all seats."""

    phase: str
    seats: list[dict[str, float]]


class Lesson(Struct, frozen=True):
    """Some positions of one game, and each seat's outcome less the mean."""

    positions: list[Position]
    outcome: list[float]


def duel(task: tuple[Deal, Learned, Learned]) -> float:
    """How much better the first bot does than the second, on one deal played from both sides."""
    deal, *sides = task
    kind = strategy_type(deal.game)
    bots = [kind(side) for side in sides]
    advantage = 0.0
    for swap in (0, 1):
        game = _dealt(deal)
        seated = [(seat + swap) % 2 for seat in range(game.players)]
        for _ in range(MOVE_LIMIT):
            if (seat := game.to_move) is None:
                break
            game.apply(best(bots[seated[seat]].normal(game)))
        prospects = _centred([bots[0].prospect(game, seat) for seat in range(game.players)])
        for side, prospect in zip(seated, prospects, strict=True):
            advantage += (-prospect if side else prospect) / game.players
    return advantage


def lesson(task: tuple[Deal, Learned]) -> Lesson:
    """One game of `normal` against itself, with a few random moves to show what they cost."""
    deal, learned = task
    strategy, game = strategy_type(deal.game)(learned), _dealt(deal)
    training, chance = strategy.training, Chance.seeded(deal.seed, 1)
    positions = []
    for _ in range(MOVE_LIMIT):
        if not game.agenda:
            break
        if chance.below(training.every) == 0:
            positions.append(_position(strategy, game))
        ratings = strategy.normal(game)
        if chance.fraction() < training.explore:
            game.apply(chance.pick([m for m in ratings if ratings[m] > NEVER] or list(ratings)))
        else:
            game.apply(best(ratings))
    return Lesson(positions, _centred([strategy.value(game, s) for s in range(game.players)]))


def _position(strategy: Strategy[Any], game: Game) -> Position:
    seats = [strategy.features(game, seat) for seat in range(game.players)]
    centred: list[dict[str, float]] = [{} for _ in seats]
    for name in sorted({name for features in seats for name in features}):
        amounts = _centred([features.get(name, 0.0) for features in seats])
        for own, amount in zip(centred, amounts, strict=True):
            if abs(amount) > 1e-9:
                own[name] = amount
    # With two players the second seat only mirrors the first.
    return Position(strategy.phase(game), centred[:1] if game.players == 2 else centred)


def _centred(figures: Sequence[float]) -> list[float]:
    mean = sum(figures) / len(figures)
    return [figure - mean for figure in figures]


def _dealt(deal: Deal) -> Game:
    tables = strategy_type(deal.game).training.tables
    players, options = tables[deal.number % len(tables)]
    return Match.deal(TITLES[deal.game], components_of(deal.game), players, deal.seed, options).game


@cache
def strategy_type(game: str) -> type[Strategy[Any]]:
    return type(TITLES[game].strategy())


@cache
def components_of(game: str) -> Components:
    return load_components(TITLES[game], [])
