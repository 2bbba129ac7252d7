"""Expectimax over exact chances, deepest along the lines that are likeliest to be played."""

from heapq import heappop, heappush
from itertools import count
from math import exp

from tablewright.bots.judge import Judge, candidates
from tablewright.engine.errors import EndlessEffect
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Search

# How many new positions the network judges at once.
_WAVE = 120
# A move that looks worse by this share of a safe lead is followed 1/e as far.
_DOUBT = 0.03


class _Node:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.worth: list[float] = []
        self.branches: dict[Move, list[tuple[float, _Node]]] = {}
        # What `normal`'s opinion holds against each move.
        self.handicaps: dict[Move, float] = {}

    def ratings(self) -> dict[Move, float]:
        seat = self.game.to_move
        assert seat is not None
        return {
            move: sum([odds * node.worth[seat] for odds, node in own]) - self.handicaps[move]
            for move, own in self.branches.items()
        }

    def back_up(self) -> None:
        if self.branches:
            ratings = self.ratings()
            own = self.branches[max(ratings, key=ratings.__getitem__)]
            seats = range(self.game.players)
            self.worth = [sum([odds * node.worth[s] for odds, node in own]) for s in seats]


def tree_move(judge: Judge, position: Game, search: Search) -> Move | None:
    """Each seat is taken to play its own best move. None if no move can be played out."""
    root = _Node(position)
    opened: list[_Node] = []
    spent, order = 0, count(1)
    while spent < search.effort:
        wave: list[_Node] = []
        reached = [(-1.0, 0, root)]
        while reached and len(wave) < _WAVE:
            likelihood, _, node = heappop(reached)
            if node.branches:
                ratings = node.ratings()
                top, doubt = max(ratings.values()), _DOUBT * judge.strategy.safe_lead
                # Both sides of the real choice are deepened, or their depths would differ.
                doubt *= 3 if node is root else 1
                for move, own in node.branches.items():
                    played = likelihood * round(exp((ratings[move] - top) / doubt), 6)
                    for odds, child in own:
                        heappush(reached, (played * odds, next(order), child))
            elif node.game.agenda:
                wave += _open(judge, node, search)
                opened.append(node)
        if not wave or len(root.branches) < 2:
            break
        for node, worth in zip(wave, judge.prospects([own.game for own in wave]), strict=True):
            node.worth = worth
        for node in reversed(opened):
            node.back_up()
        spent += len(wave)
    if len(root.branches) < 2:
        return next(iter(root.branches), None)
    ratings = root.ratings()
    return max(ratings, key=ratings.__getitem__)


def _open(judge: Judge, node: _Node, search: Search) -> list[_Node]:
    strategy = judge.strategy
    for move, gap in candidates(strategy.normal(node.game), search).items():
        try:
            outcomes = strategy.outcomes(node.game, move, None)
        except EndlessEffect:
            continue
        node.branches[move] = [(odds, _Node(after)) for odds, after in outcomes]
        node.handicaps[move] = search.trust * gap
    return [child for own in node.branches.values() for _, child in own]
