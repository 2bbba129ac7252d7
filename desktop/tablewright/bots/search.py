"""The search of `hard` and `expert`: sequential halving over playouts on shared re-deals."""

from collections.abc import Callable
from math import sqrt
from typing import Any

from tablewright.engine.chance import Chance
from tablewright.engine.errors import EndlessEffect
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings, Search, Strategy

Prospect = Callable[[Game, int], float]
LONGEST_PLAYOUT = 1500
# Valuing a position and copying one cost about as much as this many decisions.
_PLAYOUT_OVERHEAD = 2
# Every so many deals, a rival that trails by so many standard errors is given up.
_REVIEW_EVERY, _HOPELESS = 8, 2.5
_FEWEST_DEALS = 4


def searched(
    strategy: Strategy[Any],
    position: Game,
    ratings: Ratings,
    chance: Chance,
    search: Search,
    prospect: Prospect,
) -> Move:
    """`normal`'s favourite, unless playouts show that another move is clearly better."""
    if search.variety:
        ratings = {move: own + search.variety * chance.fraction() for move, own in ratings.items()}
    favourite, *others = sorted(ratings, key=ratings.__getitem__, reverse=True)
    gaps = {move: ratings[favourite] - ratings[move] for move in others[: search.candidates - 1]}
    # For each rival and deal, how much better it did there than the favourite.
    gains: dict[Move, list[float]] = {move: [] for move in gaps if gaps[move] <= search.window}
    if not gains or search.effort <= 0:
        return favourite

    def edge(move: Move, errors: float) -> float:
        mean, error = mean_and_error(gains[move])
        return mean + errors * error - (search.trust + search.deference * error**2) * gaps[move]

    def deal() -> int:
        world = position.redealt(position.to_move, chance)
        baseline, spent = _played_out(strategy, world, favourite, search, prospect)
        for move, own in gains.items():
            reached, cost = _played_out(strategy, world, move, search, prospect)
            own.append(reached - baseline)
            spent += cost
        return spent

    stages, spent, deals = len(gains).bit_length(), 0, 0
    for stage in range(1, stages + 1):
        if stage > 1:
            ranked = sorted(gains, key=lambda move: edge(move, 0), reverse=True)
            gains = {move: gains[move] for move in ranked[: (len(ranked) + 1) // 2]}
        while spent * stages < search.effort * stage and deals * stages < search.deals * stage:
            spent, deals = spent + deal(), deals + 1
            if deals % _REVIEW_EVERY == 0 and deals > _REVIEW_EVERY:
                gains = {move: own for move, own in gains.items() if edge(move, _HOPELESS) > 0}
                if not gains:
                    return favourite
    rival = max(gains, key=lambda move: edge(move, -search.caution))
    gains = {rival: gains[rival]}
    # The best of several on one or two deals is mostly the luckiest.
    while len(gains[rival]) < min(_FEWEST_DEALS, search.deals) and edge(rival, 0) > 0:
        deal()
    return rival if edge(rival, -search.caution) > 1e-9 else favourite


def _played_out(
    strategy: Strategy[Any], world: Game, move: Move, search: Search, prospect: Prospect
) -> tuple[float, int]:
    """The mover's prospect at the horizon, and the effort that it took to get there."""
    seat, game, decisions = world.to_move, world.copy(), 1
    assert seat is not None
    playout, at_horizon = strategy.playout, strategy.at_horizon
    try:
        game.apply(move)
        while game.agenda and decisions < LONGEST_PLAYOUT:
            if at_horizon(world, game, decisions, search):
                break
            game.apply(playout(game))
            decisions += 1
    except EndlessEffect:
        return -strategy.safe_lead, LONGEST_PLAYOUT
    return prospect(game, seat), decisions + _PLAYOUT_OVERHEAD


def mean_and_error(samples: list[float]) -> tuple[float, float]:
    count = len(samples)
    mean = sum(samples) / count
    if count == 1:
        return mean, 0.0
    return mean, sqrt(sum((sample - mean) ** 2 for sample in samples) / (count * (count - 1)))
