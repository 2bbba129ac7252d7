"""Expectimax over the network, for a game with no secrets whose luck can be listed."""

from collections.abc import Sequence

import numpy as np

from tablewright.bots.judge import Judge, ending, worth
from tablewright.bots.network import Array
from tablewright.engine.game import Game
from tablewright.engine.moves import Move

# A position's moves, best first, each with the chances and the margins that it leads to.
Ranked = dict[Move, Array]
# In spreads: a few times the network's usual error. A move that trails by more is not searched.
_CLOSE = 0.14


def best_move(judge: Judge, game: Game, effort: float) -> Move:
    (ranked,) = weigh(judge, [game])
    if len(_contenders(game, ranked)) > 1:
        (ranked,) = weigh(judge, [game], [effort])
    return next(iter(ranked))


def weigh(judge: Judge, games: Sequence[Game], efforts: Sequence[float] = ()) -> list[Ranked]:
    """With no efforts, it looks one move ahead.

    A position's effort is shared among its best moves, and a move's among its outcomes by their
    odds. They are searched in their turn if there is effort for each, so likely lines go deepest.
    """
    strategy = judge.strategy
    seen = [{move: strategy.glimpses(game, move) for move in game.offered} for game in games]
    glimpses = [outcomes for moves in seen for outcomes in moves.values()]
    forecast = judge.glance([after for own in glimpses for _, after in own], games[0])
    means = iter(_means(glimpses, np.stack(forecast, 1)))
    found = _ranked(games, [{move: next(means) for move in moves} for moves in seen])
    searched, deeper = {}, []
    for at, effort in enumerate(efforts):
        moves = _contenders(games[at], found[at])
        # A lone move costs effort too, so that every line ends.
        share = effort / max(1.5, len(moves))
        for move in moves:
            if share >= len(seen[at][move]):
                searched[at, move] = outcomes = strategy.outcomes(games[at], move)
                deeper += [(after, share * odds) for odds, after in outcomes]
    if not searched:
        return found
    means = iter(_means(list(searched.values()), _values(judge, deeper)))
    for at, move in searched:
        found[at][move] = next(means)
    return _ranked(games, found)


def _values(judge: Judge, searches: list[tuple[Game, float]]) -> Array:
    """What each position leads to with its best move, or how it has ended."""
    going = [(game, effort) for game, effort in searches if game.agenda]
    weighed = iter(weigh(judge, *zip(*going, strict=True)) if going else ())
    return np.array(
        [
            next(iter(next(weighed).values())) if game.agenda else ending(judge.strategy, game)
            for game, _ in searches
        ]
    )


def _means(moves: Sequence[Sequence[tuple[float, object]]], reached: Array) -> Array:
    """`reached` has a row for each outcome of each move."""
    odds = np.array([own for outcomes in moves for own, _ in outcomes])
    starts = np.cumsum([0, *map(len, moves[:-1])])
    # Rounded, since the last digits of a sum differ between machines.
    means: Array = np.add.reduceat(reached * odds[:, None, None], starts).round(9)
    return means


def _ranked(games: Sequence[Game], weighed: list[Ranked]) -> list[Ranked]:
    means = np.array([mean for moves in weighed for mean in moves.values()])
    worths, found = iter(worth(means[:, 0], means[:, 1]).tolist()), []
    for game, moves in zip(games, weighed, strict=True):
        own = {move: next(worths)[game.to_move] for move in moves}
        found.append({move: moves[move] for move in sorted(own, key=own.__getitem__, reverse=True)})
    return found


def _contenders(game: Game, ranked: Ranked) -> list[Move]:
    margins = [mean[1, game.to_move] for mean in ranked.values()]
    return [move for move, own in zip(ranked, margins, strict=True) if own >= margins[0] - _CLOSE]
