"""A game's strategy and its network together: what positions are worth, many at a time."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Protocol

import numpy as np

from tablewright.bots.network import Array, Forecast, Network
from tablewright.engine.game import Game
from tablewright.engine.strategy import Strategy, lead_among

# Beside the chance of winning, so that a game that is as good as decided is still played well.
_MARGIN_WEIGHT = 0.15


class Forecaster(Protocol):
    """A network, finished or still learning."""

    def forecast(self, inputs: Array) -> Forecast: ...


class Judge:
    """The positions of one call have the same number of players."""

    def __init__(self, strategy: Strategy[Any], network: Forecaster) -> None:
        self.strategy, self.network = strategy, network

    def forecast(self, games: Sequence[Game]) -> Forecast:
        return self.glance(games, games[0])

    def glance(self, positions: Sequence[Game | bytes], table: Game) -> Forecast:
        """Of positions at that table, or of their inputs. A finished game gets its result."""
        strategy, shape = self.strategy, (len(positions), table.players)
        found, going, inputs = Forecast(np.empty(shape), np.empty(shape)), [], []
        for index, position in enumerate(positions):
            if isinstance(position, bytes):
                inputs.append(position)
            elif position.agenda:
                inputs.append(strategy.inputs(position))
            else:
                found.chances[index], found.margins[index] = ending(strategy, position)
                continue
            going.append(index)
        if going:
            judged = self.network.forecast(stacked(strategy, table, inputs))
            found.chances[going], found.margins[going] = judged
        return found

    def prospects(self, games: Sequence[Game], seat: int, linear: float) -> list[float]:
        """What a seat maximises, on about the scale of the game's points.

        The network and the estimate that it starts from err in different ways, so a blend with a
        `linear` share of the second errs less than either.
        """
        strategy = self.strategy
        seen = [strategy.inputs(game) if game.agenda else game for game in games]
        judged = worth(*self.glance(seen, games[0]))[:, seat] * strategy.safe_lead
        if not linear:
            return [*judged.tolist()]
        found = []
        for game, inputs, own in zip(games, seen, judged.tolist(), strict=True):
            if isinstance(inputs, bytes):
                estimates = stacked(strategy, game, [inputs])[0, :, 0].tolist()
            else:
                estimates = strategy.outcome(game)
            plain = strategy.flattened(game, seat, lead_among(estimates, seat))
            found.append(linear * plain + (1 - linear) * own)
        return found


def worth(chances: Array, margins: Array) -> Array:
    found: Array = chances + _MARGIN_WEIGHT * margins / (1 + abs(margins) / 3)
    return found


@cache
def judge_of(strategy: Strategy[Any]) -> Judge:
    """With the stored network."""
    return Judge(strategy, Network.load(strategy.network_path()))


def stacked(strategy: Strategy[Any], table: Game, inputs: Sequence[bytes]) -> Array:
    """By position, then by seat."""
    rows = np.frombuffer(b"".join(inputs), np.float32).reshape(len(inputs), -1)
    found: Array = strategy.derived(table, rows)
    return found


def ending(strategy: Strategy[Any], game: Game) -> tuple[list[float], list[float]]:
    """The chances and margins of a finished game."""
    outcome = strategy.outcome(game)
    mean, spread = sum(outcome) / len(outcome), strategy.course.spread
    return strategy.shares(game), [(own - mean) / spread for own in outcome]
