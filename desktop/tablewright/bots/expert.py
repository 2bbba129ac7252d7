"""The `expert` bot: a deeper search, judged by the network."""

from functools import partial
from typing import Any

from tablewright.bots.judge import judge_of
from tablewright.bots.lookahead import foreseen
from tablewright.bots.playouts import Playouts
from tablewright.bots.search import best_line, candidates, searched
from tablewright.engine.chance import Chance
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings, Search, Strategy, Style


def expert_move(strategy: Strategy[Any], position: Game, ratings: Ratings, chance: Chance) -> Move:
    search = strategy.deep_search(position)
    playouts = _playouts(strategy, position, chance, search)
    if seen := foreseen(judge_of(strategy), position, search.lookahead):
        if not search.retried:
            return next(iter(seen))
        # `normal` errs in other ways than the network, so its favourite is always tried.
        tried = {move: seen[move] for move in [*seen][: search.candidates - 1]}
        favourite = strategy.playout(position)
        tried[favourite] = seen.get(favourite, min(tried.values()))
        return searched(playouts, tried, strategy)
    if search.crossed:
        first, style = best_line(playouts, [*candidates(ratings, search)])
        return first or style.playout(position)
    _, style = best_line(playouts)
    move = searched(playouts, ratings if style is strategy else style.normal(position), style)
    if again := strategy.second_thoughts(position, move):
        alike = {own: 0.0 for own in position.offered if own.verb == move.verb and own.piece}
        return searched(_playouts(strategy, position, chance, again), {move: 0.0} | alike, strategy)
    return move


def expert_style(strategy: Strategy[Any], position: Game, chance: Chance) -> Style[Any]:
    """How `expert` would play on from here."""
    return best_line(_playouts(strategy, position, chance, strategy.deep_search(position)))[1]


def _playouts(strategy: Strategy[Any], position: Game, chance: Chance, search: Search) -> Playouts:
    prospects = partial(judge_of(strategy).prospects, linear=search.linear)
    return Playouts(strategy, position, chance, search, prospects)
