"""An exact search for a win that no rival can prevent, a few actions deep."""

from collections.abc import Hashable, Sequence
from functools import cache
from typing import Any

from tablewright.engine.chance import Chance
from tablewright.engine.errors import EndlessEffect
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Strategy

# The last of them is often a mere pass.
ACTIONS = 4
# A win must hold on this many other re-deals, so that it does not rest on a lucky guess.
_OTHER_DEALS = 12
# A pack can offer prompts without end.
_DEEPEST = 40


def forced_win(
    strategy: Strategy[Any], position: Game, chance: Chance, effort: int = 10_000
) -> list[Move] | None:
    """The moves of a shortest sure win for the seat to move, if `effort` decisions find one."""
    seat = position.to_move
    assert seat is not None
    prover, seed = _Prover(strategy, seat, effort), Chance.seeded(chance.state).bits()

    @cache
    def world(number: int) -> Game:
        return position.redealt(seat, Chance.seeded(seed, number))

    # An action that is under way counts as one.
    for actions in range(ACTIONS + strategy.is_action(position)):
        if not strategy.may_win_within(position, seat, actions):
            continue
        for move in prover.choices(position, actions):
            line: list[Move] | None = [move]
            for number in range(1 + _OTHER_DEALS):
                if not (line := line and prover.after(world(number), line, actions, 0)):
                    break
            if line:
                return line
    return None


class _Prover:
    def __init__(self, strategy: Strategy[Any], seat: int, effort: int) -> None:
        self._strategy, self._seat, self._effort = strategy, seat, effort
        # For each position met, the most actions with which it is known to fail.
        self._failures: dict[Hashable, int] = {}

    def choices(self, game: Game, actions: int) -> list[Move]:
        """The moves that the winner might make."""
        if actions < self._cost(game):
            return []
        return list(self._strategy.winning_tries(game, actions))

    def after(
        self, game: Game, line: Sequence[Move], actions: int, depth: int
    ) -> list[Move] | None:
        """A winning line that starts with this line's first move. The rest of it is tried first."""
        if self._effort <= 0 or depth > _DEEPEST:
            return None
        self._effort -= 1
        twin = game.copy()
        try:
            twin.apply(line[0])
        except EndlessEffect:
            return None
        rest = self._win(twin, line[1:], actions - self._cost(game), depth + 1)
        return None if rest is None else [line[0], *rest]

    def _win(self, game: Game, hint: Sequence[Move], actions: int, depth: int) -> list[Move] | None:
        strategy, line = self._strategy, None
        if not game.agenda:
            return [] if strategy.shares(game)[self._seat] == 1 else None
        if not strategy.may_win_within(game, self._seat, actions):
            return None
        key = strategy.position_key(game)
        if key is not None and self._failures.get(key, -1) >= actions:
            return None
        winners_turn = game.to_move == self._seat
        moves = self.choices(game, actions) if winners_turn else list(game.offered)
        if hint and hint[0] in moves:
            moves.insert(0, moves.pop(moves.index(hint[0])))
        for move in moves:
            line = self.after(game, [move, *hint[1:]], actions, depth)
            if (line is not None) == winners_turn:
                break
        if line is None and key is not None:
            self._failures[key] = actions
        return line

    def _cost(self, game: Game) -> int:
        return game.to_move == self._seat and self._strategy.is_action(game)
