"""The search of `hard` and `expert`: sequential halving over playouts on shared re-deals."""

from collections.abc import Sequence
from itertools import product
from math import ceil
from typing import Any

from tablewright.bots.playouts import Line, Playouts, mean_and_error
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings, Search, Style

# Every so many deals, a rival that trails by so many standard errors is given up.
_REVIEW_EVERY, _HOPELESS = 8, 2.5
_FEWEST_DEALS = 4
# After these many deals, all but one line in so many are dropped, and then half each time.
_CUTS, _FIRST_CUT, _DEALS_FOR_A_LINE = (1, 2, 4, 7, 12), 2.5, 7


def candidates(ratings: Ratings, search: Search) -> dict[Move, float]:
    """The moves worth trying, best first, and how far `normal` rates each below its best."""
    ranked = sorted(ratings, key=ratings.__getitem__, reverse=True)[: search.candidates]
    top = ratings[ranked[0]]
    return {move: top - ratings[move] for move in ranked if top - ratings[move] <= search.window}


def searched(playouts: Playouts, ratings: Ratings, style: Style[Any]) -> Move:
    """The favourite of `ratings`, unless playouts show that another move is clearly better."""
    search, chance, before = playouts.search, playouts.chance, playouts.spent
    if search.variety:
        ratings = {move: own + search.variety * chance.fraction() for move, own in ratings.items()}
    gaps = candidates(ratings, search)
    favourite, *others = gaps
    # For each rival and deal, how much better it did there than the favourite.
    gains: dict[Move, list[float]] = {move: [] for move in others}
    if not gains or search.effort <= 0:
        return favourite

    def edge(move: Move, errors: float) -> float:
        mean, error = mean_and_error(gains[move])
        return mean + errors * error - (search.trust + search.deference * error**2) * gaps[move]

    def deal() -> None:
        _add_deal(playouts, (favourite, style), {(move, style): gains[move] for move in gains})

    stages, deals = len(gains).bit_length(), 0
    for stage in range(1, stages + 1):
        if stage > 1:
            ranked = sorted(gains, key=lambda move: edge(move, 0), reverse=True)
            gains = {move: gains[move] for move in ranked[: (len(ranked) + 1) // 2]}
        while (
            deals * stages < search.deals * stage
            and (playouts.spent - before) * stages < search.effort * stage
        ):
            deal()
            deals += 1
            if deals % _REVIEW_EVERY == 0 and deals > _REVIEW_EVERY:
                gains = {move: own for move, own in gains.items() if edge(move, _HOPELESS) > 0}
                if not gains:
                    return favourite
    rival = max(gains, key=lambda move: edge(move, -search.caution))
    gains = {rival: gains[rival]}
    # The best of several on one or two deals is mostly the luckiest.
    while len(gains[rival]) < min(_FEWEST_DEALS, search.deals) and edge(rival, 0) > 0:
        deal()
    return rival if edge(rival, -search.caution) > 1e-9 else favourite


def best_line(playouts: Playouts, moves: Sequence[Move | None] = (None,)) -> Line:
    """`normal`'s own way on, unless one of the moves, in some style, does clearly better."""
    strategy, caution = playouts.strategy, playouts.search.caution
    styles = strategy, *strategy.styles(playouts.position)
    lines: list[Line] = [*product(moves, styles)]
    usual, gains = lines[0], {line: list[float]() for line in lines[1:]}
    kept, deals = ceil(len(gains) / _FIRST_CUT), 0
    while len(gains) > (deals >= _DEALS_FOR_A_LINE) and deals < max(_CUTS):
        _add_deal(playouts, usual, gains)
        if (deals := deals + 1) in _CUTS:
            # Lines with the same results made the same moves, so the first stands for all.
            distinct = {tuple(own): line for line, own in reversed(gains.items()) if any(own)}
            ranked = sorted(distinct, key=sum, reverse=True)[:kept]
            gains, kept = {distinct[own]: list(own) for own in ranked}, ceil(kept / 2)
    for line, own in gains.items():
        mean, error = mean_and_error(own)
        if mean > caution * error:
            return line
    return usual


def _add_deal(playouts: Playouts, usual: Line, gains: dict[Line, list[float]]) -> None:
    """Note how much better each line does than the usual one, on one more re-deal."""
    baseline, *reached = playouts.deal([usual, *gains])
    for own, prospect in zip(gains.values(), reached, strict=True):
        own.append(prospect - baseline)
