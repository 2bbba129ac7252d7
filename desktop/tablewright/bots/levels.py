"""How each level of bot picks its move."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from tablewright.bots.forced import forced_win
from tablewright.bots.playouts import Playouts
from tablewright.bots.search import searched
from tablewright.engine.chance import Chance
from tablewright.engine.errors import EndlessEffect, SetupError, TablewrightError, suggestion
from tablewright.engine.game import Game
from tablewright.engine.match import Match
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings, Strategy
from tablewright.engine.title import Title

LEVELS = ("random", "easy", "normal", "hard", "expert")
# How many decisions a level may simulate to find a forced win.
_PROOF_EFFORT = {"hard": 3000, "expert": 8000}


def bot_move(match: Match, level: str) -> Move:
    """What that level plays for the seat to move. A seeded game always gets the same answer."""
    return choose(match.title, level, *question(match))


def question(match: Match) -> tuple[Game, int]:
    """All that a bot is told: the position as the seat to move knows it, and a seed."""
    if match.to_move is None:
        raise TablewrightError("The game is over, so there is no move to choose.")
    chance = Chance.seeded(match.seed, len(match.history), 1)
    seed = chance.bits()
    return match.game.redealt(match.to_move, chance), seed


def random_move(match: Match) -> Move:
    """The `random` bot's first choice, without the re-deal that it has no use for."""
    seed = Chance.seeded(match.seed, len(match.history), 1).bits()
    return Chance.seeded(seed).pick(match.legal_moves())


def choose(title: Title, level: str, position: Game, seed: int) -> Move:
    """Pick a move in a position that is already re-dealt for the seat to move."""
    check_level(level)
    if len(position.offered) == 1:
        return next(iter(position.offered))
    for move in _preferences(title, level, position, Chance.seeded(seed)):
        if move not in position.offered:
            raise ValueError(f"the {level} bot chose '{move}', which is not offered")
        try:
            position.copy().apply(move)
        except EndlessEffect:
            continue
        break
    return move


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise SetupError(f"'{level}' is not a level of bot; {suggestion(level, LEVELS)}")


def strategy_of(title: Title) -> Strategy[Any]:
    return _loaded(title.strategy)


def _preferences(title: Title, level: str, position: Game, chance: Chance) -> Iterator[Move]:
    """Every move, best first, since a pack may have made the best one loop for ever."""
    if level != "random":
        strategy = strategy_of(title)
        ratings = strategy.easy(position) if level == "easy" else strategy.normal(position)
        if level in _PROOF_EFFORT and (
            line := forced_win(strategy, position, chance, _PROOF_EFFORT[level])
        ):
            yield line[0]
        if level == "hard":
            yield _hard_move(strategy, position, ratings, chance)
        elif level == "expert":
            # NumPy is slow to import, and no other level needs it.
            from tablewright.bots.expert import expert_move

            yield expert_move(strategy, position, ratings, chance)
        yield from sorted(ratings, key=ratings.__getitem__, reverse=True)
    moves = list(position.offered)
    while moves:
        yield moves.pop(chance.below(len(moves)))


def _hard_move(strategy: Strategy[Any], position: Game, ratings: Ratings, chance: Chance) -> Move:
    def prospects(games: Sequence[Game], seat: int) -> list[float]:
        return [strategy.prospect(game, seat) for game in games]

    playouts = Playouts(strategy, position, chance, strategy.search(position), prospects)
    return searched(playouts, ratings, strategy)


@cache
def _loaded(strategy: Callable[[], Strategy[Any]]) -> Strategy[Any]:
    """With its weights read, so that every level meets a WeightsError at its first move."""
    loaded = strategy()
    _ = loaded.learned
    return loaded
