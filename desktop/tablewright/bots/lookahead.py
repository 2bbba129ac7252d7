"""Expectimax over the network, for choices whose luck can be listed."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import numpy as np

from tablewright.bots.judge import Judge, worth
from tablewright.bots.network import Array
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings, Strategy

# A position's moves, best first, each with the chances and the margins that it leads to.
Ranked = dict[Move, Array]


def foreseen(judge: Judge, game: Game, effort: float) -> Ratings:
    """Best first, on the scale of `Judge.prospects`. Empty if there are no previews here."""
    (ranked,) = weigh(judge, [game])
    if effort and len(_contenders(judge, game, ranked)) > 1:
        (ranked,) = weigh(judge, [game], [effort])
    scale = judge.strategy.safe_lead
    return {move: scale * float(worth(*mean)[game.to_move]) for move, mean in ranked.items()}


def weigh(judge: Judge, games: Sequence[Game], efforts: Sequence[float] = ()) -> list[Ranked]:
    """With no efforts, it looks one move ahead.

    A position's effort is shared among its best moves, and a move's among its outcomes by their
    odds. They are searched in their turn if there is effort for each, so likely lines go deepest.
    """
    strategy = judge.strategy
    seen = [strategy.previews(game) for game in games]
    if not (previews := [outcomes for moves in seen for outcomes in moves.values()]):
        return [{} for _ in games]
    forecast = judge.glance([after for own in previews for _, after in own], games[0])
    every = _means(previews, np.stack(forecast, 1))
    parts = np.split(every, np.cumsum([*map(len, seen[:-1])], dtype=int))
    found = _ranked(games, [*map(partial(_planned, strategy), games, seen, parts)])
    searched, deeper = {}, []
    for at, effort in enumerate(efforts):
        moves = _contenders(judge, games[at], found[at])
        # A lone move costs effort too, so that every line ends.
        share = effort / max(1.5, len(moves))
        for move in moves:
            if share >= len(seen[at][move]):
                searched[at, move] = outcomes = strategy.outcomes(games[at], move)
                deeper += [(after, share * odds) for odds, after in outcomes]
    if not searched:
        return found
    means = iter(_means(list(searched.values()), _values(judge, deeper, games[0])))
    for at, move in searched:
        found[at][move] = next(means)
    return _ranked(games, found)


def _planned(strategy: Strategy[Any], game: Game, moves: Iterable[Move], means: Array) -> Ranked:
    """Each move's mean, or that of the plan which it begins."""
    found = dict(zip(moves, means, strict=True))
    if len(found) < 2:
        return found
    worths = worth(*means[:, :, game.to_move].T)
    plans = strategy.plans(game, dict(zip(found, (worths - worths[0]).tolist(), strict=True)))
    gains = dict(zip(found, means - means[0], strict=True)) if plans else {}
    return {
        move: sum(map(gains.__getitem__, own), means[0]) for move, own in plans.items()
    } or found


def _values(judge: Judge, searches: list[tuple[Game | bytes, float]], table: Game) -> Array:
    """What each position leads to with its best move, or else what it is worth as it stands."""
    going = {
        at: (game, effort)
        for at, (game, effort) in enumerate(searches)
        if not isinstance(game, bytes) and game.agenda
    }
    weighed = weigh(judge, *zip(*going.values(), strict=True)) if going else []
    found = {at: next(iter(own.values())) for at, own in zip(going, weighed, strict=True) if own}
    if ends := {at: game for at, (game, _) in enumerate(searches) if at not in found}:
        found |= zip(ends, np.stack(judge.glance([*ends.values()], table), 1), strict=True)
    return np.array([found[at] for at in range(len(searches))])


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


def _contenders(judge: Judge, game: Game, ranked: Ranked) -> list[Move]:
    margins = [mean[1, game.to_move] for mean in ranked.values()]
    doubt = judge.strategy.doubt
    return [move for move, own in zip(ranked, margins, strict=True) if own >= margins[0] - doubt]
