"""The `expert` bot: a deeper search, judged by the network."""

from functools import partial
from typing import Any

from tablewright.bots.judge import judge_of
from tablewright.bots.lookahead import best_move
from tablewright.bots.playouts import Playouts
from tablewright.bots.search import best_style, glanced, searched
from tablewright.engine.chance import Chance
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings, Strategy, Style


def expert_move(strategy: Strategy[Any], position: Game, ratings: Ratings, chance: Chance) -> Move:
    if strategy.course.guided:
        return best_move(judge_of(strategy), position, strategy.deep_search(position).effort)
    playouts = _playouts(strategy, position, chance)
    if playouts.search.glance:
        return searched(playouts, glanced(playouts), strategy)
    style = best_style(playouts)
    return searched(playouts, ratings if style is strategy else style.normal(position), style)


def expert_style(strategy: Strategy[Any], position: Game, chance: Chance) -> Style[Any]:
    """How `expert` would play on from here."""
    return best_style(_playouts(strategy, position, chance))


def _playouts(strategy: Strategy[Any], position: Game, chance: Chance) -> Playouts:
    search = strategy.deep_search(position)
    prospects = partial(judge_of(strategy).prospects, linear=search.linear)
    return Playouts(strategy, position, chance, search, prospects)
