"""The games from which the network learns. They are a function of their task alone."""

from typing import Any, NamedTuple

import numpy as np

from tablewright.bots.judge import Judge, candidates, ending, stacked
from tablewright.bots.network import Array, Network
from tablewright.bots.selfplay import MOVE_LIMIT, components_of, strategy_type
from tablewright.engine.chance import Chance
from tablewright.engine.game import Game
from tablewright.engine.match import Match
from tablewright.engine.strategy import Learned, Search, Strategy
from tablewright.games import TITLES

_WORTH_EXPLORING = Search(candidates=4)


class Task(NamedTuple):
    """Games at tables of one size. Without a network, `normal` plays."""

    game: str
    learned: Learned
    network: Network | None
    players: int
    deals: list[tuple[dict[str, str], int]]


class Practice(NamedTuple):
    """The kept positions of some games, one game after another, and how each game ended."""

    inputs: Array
    lengths: Array
    shares: Array
    margins: Array


class _Table:
    def __init__(self, strategy: Strategy[Any], game: Game) -> None:
        self.strategy, self.game = strategy, game
        self.kept: list[bytes] = []
        self._mark()

    def observe(self, chance: Chance) -> None:
        """Positions at a horizon are the ones that searches will ask about."""
        strategy, game, course = self.strategy, self.game, self.strategy.course
        self._since += 1
        due = strategy.at_horizon(self._start, game, self._since, self._plan)
        if due:
            self._mark()
        if due or not self.kept or chance.below(course.every) == 0:
            seen = game.redealt(chance.below(game.players), chance) if course.redealt else game
            self.kept.append(strategy.inputs(seen))

    def _mark(self) -> None:
        self._start, self._since = self.game.copy(), 0
        self._plan = self.strategy.deep_search(self.game)


def practise(task: Task) -> Practice:
    """The games advance side by side, so that the network judges many positions at once."""
    strategy, box = strategy_type(task.game)(task.learned), components_of(task.game)
    judge = Judge(strategy, task.network) if task.network else None
    chance = Chance.seeded(task.deals[0][1], 1)
    going = tables = [
        _Table(strategy, Match.deal(TITLES[task.game], box, task.players, seed, options).game)
        for options, seed in task.deals
    ]
    for _ in range(MOVE_LIMIT):
        games = [table.game for table in going]
        moves = judge.quick_moves(games, chance) if judge else map(strategy.playout, games)
        for table, move in zip(going, moves, strict=True):
            table.observe(chance)
            if chance.fraction() < strategy.course.explore:
                move = chance.pick([*candidates(strategy.normal(table.game), _WORTH_EXPLORING)])
            table.game.apply(move)
        if not (going := [table for table in going if table.game.agenda]):
            break
    done = [table for table in tables if not table.game.agenda]
    shares, margins = zip(*[ending(strategy, table.game) for table in done], strict=True)
    return Practice(
        stacked([inputs for table in done for inputs in table.kept], task.players),
        np.array([len(table.kept) for table in done]),
        np.array(shares, np.float32),
        np.array(margins, np.float32),
    )
