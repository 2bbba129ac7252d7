"""Expectimax over the network, for a game with no secrets whose luck can be listed."""

from collections.abc import Sequence

import numpy as np

from tablewright.bots.judge import Judge, worth
from tablewright.bots.network import Array
from tablewright.engine.game import Game
from tablewright.engine.moves import Move


def weigh(
    judge: Judge, games: Sequence[Game], efforts: Sequence[float] | None = None
) -> list[dict[Move, Array]]:
    """For each position its moves, best first, each with the chances and margins that it leads to.

    A position's effort is shared among its moves, and a move's among its outcomes by their odds.
    Outcomes are searched in their turn while there is effort for each, so likely lines go deepest.
    """
    strategy, players = judge.strategy, games[0].players
    offers = [list(game.offered) for game in games]
    odds: list[float] = []
    starts: list[int] = []
    leaves: dict[int, Game | bytes] = {}
    branches: dict[int, Game] = {}
    deeper: list[float] = []
    for game, moves, effort in zip(games, offers, efforts or [0] * len(games), strict=True):
        # A lone move costs effort too, so that every line ends.
        share = effort / max(2, len(moves))
        for move in moves:
            starts.append(len(odds))
            seen = strategy.glimpses(game, move)
            searches = share >= len(seen)
            for own, after in strategy.outcomes(game, move) if searches else seen:
                if searches and isinstance(after, Game) and after.agenda:
                    branches[len(odds)] = after
                    deeper.append(share * own)
                else:
                    leaves[len(odds)] = after
                odds.append(own)
    reached = np.empty((len(odds), 2, players))
    if leaves:
        reached[list(leaves)] = np.stack(judge.glance(list(leaves.values()), games[0]), 1)
    if branches:
        weighed = weigh(judge, list(branches.values()), deeper)
        reached[list(branches)] = [next(iter(ranked.values())) for ranked in weighed]
    # Rounded, since the last digits of a sum differ between machines.
    means = np.add.reduceat(reached * np.array(odds)[:, None, None], starts).round(9)
    worths, at, found = worth(means[:, 0], means[:, 1]).T.tolist(), 0, []
    for game, moves in zip(games, offers, strict=True):
        order = sorted(range(at, at + len(moves)), key=worths[game.to_move].__getitem__, reverse=True)
        found.append({moves[index - at]: means[index] for index in order})
        at += len(moves)
    return found
