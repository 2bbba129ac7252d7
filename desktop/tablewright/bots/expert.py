"""The `expert` bot: a deeper search, judged by the network."""

from typing import Any

from tablewright.bots.judge import judge_of
from tablewright.bots.lookahead import best_move
from tablewright.bots.search import searched
from tablewright.engine.chance import Chance
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings, Strategy


def expert_move(strategy: Strategy[Any], position: Game, ratings: Ratings, chance: Chance) -> Move:
    judge, search = judge_of(strategy), strategy.deep_search(position)
    if strategy.course.guided:
        return best_move(judge, position, search.effort)

    def prospect(game: Game, seat: int) -> float:
        """The two evaluations err in different ways, so a blend errs less than either."""
        linear = search.linear * strategy.prospect(game, seat)
        return linear + (1 - search.linear) * judge.prospect(game, seat)

    return searched(strategy, position, ratings, chance, search, prospect)
