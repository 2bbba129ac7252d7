"""A game's strategy and its network together: what positions are worth, many at a time."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from tablewright.bots.network import Array, Forecast, Network
from tablewright.engine.chance import Chance
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings, Search, Strategy

# Beside the chance of winning, so that a game that is as good as decided is still played well.
_MARGIN_WEIGHT = 0.15


class Judge:
    """The positions of one call have the same number of players."""

    def __init__(self, strategy: Strategy[Any], network: Network) -> None:
        self.strategy, self.network = strategy, network

    def forecast(self, games: Sequence[Game]) -> Forecast:
        """A finished game gets its result."""
        strategy, players = self.strategy, games[0].players
        going = [index for index, game in enumerate(games) if game.agenda]
        found = Forecast(np.empty((len(games), players)), np.empty((len(games), players)))
        if going:
            inputs = stacked([strategy.inputs(games[index]) for index in going], players)
            found.chances[going], found.margins[going] = self.network.forecast(inputs)
        for index, game in enumerate(games):
            if not game.agenda:
                found.chances[index], found.margins[index] = ending(strategy, game)
        return found

    def prospects(self, games: Sequence[Game]) -> list[list[float]]:
        """What each seat maximises in each position, on about the scale of the game's points."""
        chances, margins = self.forecast(games)
        worth = chances + _MARGIN_WEIGHT * margins / (1 + abs(margins) / 3)
        found: list[list[float]] = (worth * self.strategy.safe_lead).tolist()
        return found

    def prospect(self, game: Game, seat: int) -> float:
        return self.prospects([game])[0][seat]

    def quick_moves(self, games: Sequence[Game], chance: Chance) -> list[Move]:
        """The network's move in each position, by looking one move ahead."""
        strategy, search = self.strategy, self.strategy.course.choice
        ratings: list[Ratings] = []
        tries: list[tuple[Ratings, Move, float, Any]] = []
        afters: list[Game] = []
        for game in games:
            gaps = candidates(strategy.normal(game), search)
            ratings.append(own := {move: -search.trust * gap for move, gap in gaps.items()})
            for move in gaps if len(gaps) > 1 else ():
                for odds, after in strategy.outcomes(game, move, chance):
                    tries.append((own, move, odds, game.to_move))
                    afters.append(after)
        if afters:
            for (own, move, odds, seat), worth in zip(tries, self.prospects(afters), strict=True):
                own[move] += odds * worth[seat]
        return [max(own, key=own.__getitem__) for own in ratings]


@cache
def judge_of(strategy: Strategy[Any]) -> Judge:
    """With the stored network."""
    return Judge(strategy, Network.load(strategy.network_path()))


def candidates(ratings: Ratings, search: Search) -> dict[Move, float]:
    """The moves worth trying, best first, and how far `normal` rates each below its best."""
    ranked = sorted(ratings, key=ratings.__getitem__, reverse=True)[: search.candidates]
    top = ratings[ranked[0]]
    return {move: top - ratings[move] for move in ranked if top - ratings[move] <= search.window}


def stacked(inputs: Sequence[bytes], players: int) -> Array:
    return np.frombuffer(b"".join(inputs), np.float32).reshape(len(inputs), players, -1)


def ending(strategy: Strategy[Any], game: Game) -> tuple[list[float], list[float]]:
    """The chances and margins of a finished game."""
    outcome = strategy.outcome(game)
    mean, spread = sum(outcome) / len(outcome), strategy.course.spread
    return strategy.shares(game), [(own - mean) / spread for own in outcome]
