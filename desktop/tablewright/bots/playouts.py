"""Tries several ways of going on, all on the same re-deal, so that luck cancels out."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from typing import Any

from tablewright.engine.chance import Chance
from tablewright.engine.errors import EndlessEffect
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Search, Strategy, Style

# What each of some positions is worth to a seat.
Prospects = Callable[[Sequence[Game], int], list[float]]
# A first move, or else the style's own, and how the seat then plays on.
Line = tuple[Move | None, Style[Any]]
LONGEST_PLAYOUT = 1500
# Valuing a position and copying one cost about as much as this many decisions.
_PLAYOUT_OVERHEAD = 2


class Playouts:
    """From one position, for the seat to move. `spent` counts the decisions simulated."""

    def __init__(
        self,
        strategy: Strategy[Any],
        position: Game,
        chance: Chance,
        search: Search,
        prospects: Prospects,
    ) -> None:
        assert position.to_move is not None
        self.strategy, self.position, self.chance, self.search = strategy, position, chance, search
        self._prospects, self._seat, self.spent = prospects, position.to_move, 0

    def deal(self, lines: Iterable[Line], search: Search | None = None) -> list[float]:
        """The seat's prospect at the horizon of each line, on one new re-deal."""
        world = self.position.redealt(self._seat, self.chance)
        ends = [self._played_out(world, *line, search or self.search) for line in lines]
        reached = [end for end in ends if end]
        found = iter(self._prospects(reached, self._seat) if reached else ())
        return [next(found) if end else -self.strategy.safe_lead for end in ends]

    def _played_out(
        self, world: Game, move: Move | None, style: Style[Any], search: Search
    ) -> Game | None:
        """None if the line never ends."""
        game, decisions, seat = world.copy(), 1, self._seat
        usual, at_horizon = self.strategy.playout, self.strategy.at_horizon
        plain = style is self.strategy
        start, further = world, search.further
        try:
            game.apply(move or style.playout(game))
            while game.agenda and decisions < LONGEST_PLAYOUT:
                if at_horizon(start, game, decisions, search):
                    if not further:
                        break
                    start, further = game.copy(), False
                game.apply(usual(game) if plain or game.to_move != seat else style.playout(game))
                decisions += 1
        except EndlessEffect:
            self.spent += LONGEST_PLAYOUT
            return None
        self.spent += decisions + _PLAYOUT_OVERHEAD
        return game


def mean_and_error(samples: list[float]) -> tuple[float, float]:
    count = len(samples)
    mean = sum(samples) / count
    if count == 1:
        return mean, 0.0
    return mean, sqrt(sum((sample - mean) ** 2 for sample in samples) / (count * (count - 1)))
