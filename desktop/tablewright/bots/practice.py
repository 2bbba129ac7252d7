"""The games from which the network learns. They are a function of their task alone."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from tablewright.bots.judge import Forecaster, Judge, ending, stacked
from tablewright.bots.lookahead import weigh
from tablewright.bots.network import Array
from tablewright.bots.playouts import Playouts
from tablewright.bots.search import candidates
from tablewright.bots.selfplay import MOVE_LIMIT, components_of, strategy_type
from tablewright.engine.chance import Chance
from tablewright.engine.game import Game
from tablewright.engine.match import Match
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Learned, Search, Strategy, Style
from tablewright.games import TITLES

# Where the first choices are meant to vary, the network must meet those that `normal` shuns.
_EXPLORE_OPENINGS = 0.6
_STYLES_TRIED = 3


class Task(NamedTuple):
    """Games at tables of one size. Without a network, `normal` plays."""

    game: str
    learned: Learned
    network: Forecaster | None
    players: int
    deals: list[tuple[dict[str, str], int]]


class Practice(NamedTuple):
    """The kept positions of some games, one game after another, and how each game ended.

    `luck` is what chance, or a move made to explore, added to the forecasts by the next position.
    It is known only in a guided network's games. Taken off the targets, it leaves far less noise.
    """

    inputs: Array
    lengths: Array
    shares: Array
    margins: Array
    luck: Array


class _Table:
    def __init__(self, strategy: Strategy[Any], game: Game) -> None:
        self.strategy, self.game = strategy, game
        self.kept: list[bytes] = []
        # In the network's games: for each kept position, the forecast after the best move.
        self.expected: list[Array | None] = []
        self._opening = True
        self._mark()

    def play_in_style(self, judge: Judge | None, chance: Chance) -> None:
        """Positions at a horizon are kept, since they are the ones that searches will ask about."""
        strategy, game, course = self.strategy, self.game, self.strategy.course
        self._since += 1
        self._opening = self._opening and strategy.search(game).variety > 0
        due = strategy.at_horizon(self._start, game, self._since, self._plan)
        if due:
            self._mark()
        if due or not self.kept or chance.below(course.every) == 0:
            seen = game.redealt(chance.below(game.players), chance) if course.redealt else game
            self.kept.append(strategy.inputs(seen))
        if self._opening and chance.fraction() < _EXPLORE_OPENINGS:
            game.apply(chance.pick([*game.offered]))
        elif chance.fraction() < course.explore:
            few = candidates(strategy.normal(game), Search(candidates=course.explored))
            game.apply(chance.pick([*few]))
        else:
            game.apply((self._style(judge, chance) if judge else strategy).playout(game))

    def play_best(self, ranked: dict[Move, Array], chance: Chance) -> None:
        """`normal` makes the choices that the network has no previews of."""
        moves = list(ranked)[: self.strategy.course.explored] or [self.strategy.playout(self.game)]
        self.kept.append(self.strategy.inputs(self.game))
        explores = chance.fraction() < self.strategy.course.explore
        move = chance.pick(moves) if explores else moves[0]
        telling = move != moves[0] or self.strategy.is_foreseen(self.game, move)
        self.expected.append(ranked.get(moves[0]) if telling else None)
        self.game.apply(move)

    def _style(self, judge: Judge, chance: Chance) -> Style[Any]:
        """Each seat keeps until the horizon to the one of a few that the network likes best.

        So the network meets the positions that it overrates, which a search would seek out.
        """
        strategy, game, seat = self.strategy, self.game, self.game.to_move
        due = seat not in self._styles and not strategy.deep_search(game).crossed
        if due and (styles := [*strategy.styles(game)]):
            chance.shuffle(styles)
            tried = [strategy, *styles[:_STYLES_TRIED]]
            playouts = Playouts(
                strategy, game, chance, self._plan, partial(judge.prospects, linear=0)
            )
            prospects = playouts.deal([(None, style) for style in tried])
            self._styles[seat] = tried[prospects.index(max(prospects))]
        return self._styles.get(seat, strategy)

    def _mark(self) -> None:
        self._styles: dict[int | None, Style[Any]] = {}
        self._start, self._since = self.game.copy(), 0
        self._plan = self.strategy.deep_search(self.game)


def practise(task: Task) -> Practice:
    """The games advance side by side, so that the network judges many positions at once."""
    strategy, box = strategy_type(task.game)(task.learned), components_of(task.game)
    judge = Judge(strategy, task.network) if task.network else None
    guide = judge if strategy.course.guided else None
    chance = Chance.seeded(task.deals[0][1], 1)
    going = tables = [
        _Table(strategy, Match.deal(TITLES[task.game], box, task.players, seed, options).game)
        for options, seed in task.deals
    ]
    for _ in range(MOVE_LIMIT):
        if guide:
            weighed = weigh(guide, [table.game for table in going])
            for table, ranked in zip(going, weighed, strict=True):
                table.play_best(ranked, chance)
        else:
            for table in going:
                table.play_in_style(judge, chance)
        if not (going := [table for table in going if table.game.agenda]):
            break
    done = [table for table in tables if not table.game.agenda]
    shares, margins = zip(*[ending(strategy, table.game) for table in done], strict=True)
    inputs = stacked(strategy, done[0].game, [inputs for table in done for inputs in table.kept])
    luck = np.zeros((len(inputs), 2, task.players), np.float32)
    if guide:
        reached: list[Game | bytes] = []
        for table in done:
            reached += [*table.kept[1:], table.game]
        expected = [own for table in done for own in table.expected]
        known = [at for at, own in enumerate(expected) if own is not None]
        luck[known] += np.stack(guide.glance([reached[at] for at in known], done[0].game), 1)
        luck[known] -= np.array([expected[at] for at in known])
    lengths = np.array([len(table.kept) for table in done])
    return Practice(
        inputs, lengths, np.array(shares, np.float32), np.array(margins, np.float32), luck
    )
