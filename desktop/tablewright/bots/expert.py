"""The `expert` bot: a deeper search, judged by the network."""

from typing import Any

from tablewright.bots.judge import judge_of
from tablewright.bots.search import searched
from tablewright.bots.tree import tree_move
from tablewright.engine.chance import Chance
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings, Strategy, best


def expert_move(strategy: Strategy[Any], position: Game, ratings: Ratings, chance: Chance) -> Move:
    judge, search = judge_of(strategy), strategy.deep_search(position)
    if strategy.course.guided:
        return tree_move(judge, position, search) or best(ratings)
    return searched(strategy, position, ratings, chance, search, judge.prospect)
