"""How a game tells the bots, which know no game, to judge moves and positions.

Subclass `Strategy[YourGame]` in `games/<game>/bot/strategy.py`. In order of work:

1. `easy` and `normal` rate the offered moves, and the bot plays the highest. Put the constants
   that you are unsure of in `parameters`, and read them from `self.tuned`.
2. `features` describes a seat's position and `guesses` prices each feature, which gives `value`.
3. `search`, `playout` and `at_horizon` steer `hard`. It tries `normal`'s best few moves on the
   same re-deals, plays each on for a while, compares the values reached, and keeps `normal`'s
   move unless another is clearly better.
4. `inputs` describes a position to the network, by which `expert` judges it, and `deep_search`
   and `styles` steer that level. Where a move's luck can be listed, give `previews`, which are far
   stronger than playouts. `may_win_within` says when to look for a forced win.
5. `tablewright train GAME` learns all figures by self-play, and writes `weights.json` and
   `weights.npz` beside the strategy. No bot but `random` plays without them.
6. `tablewright simulate GAME --seats hard,normal --games 100` measures the result.

The game handed to any method is one guess at the truth. Read only what the deciding seat may
know: in playouts and training, reading more is cheating and spoils the result. Never change the
game, and keep no state between calls, apart from caches. All figures are in the game's points.
"""

from array import array
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from inspect import getfile
from math import tanh
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, TypeVar

import msgspec
from msgspec import Struct, structs

from tablewright.engine.chance import Chance
from tablewright.engine.errors import EndlessEffect, TablewrightError
from tablewright.engine.events import Event
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.strategy_plans import Course as Course
from tablewright.engine.strategy_plans import Parameter as Parameter
from tablewright.engine.strategy_plans import Search as Search
from tablewright.engine.strategy_plans import Training as Training

G = TypeVar("G", bound=Game)
G_contra = TypeVar("G_contra", bound=Game, contravariant=True)
# Higher is better, and the first of equals is played. A move that is left out is never played.
Ratings = dict[Move, float]
Previews = Mapping[Move, Sequence[tuple[float, G | bytes]]]
Plans = dict[Move, tuple[Move, ...]]
NEVER = -1e9


class Learned(Struct, frozen=True):
    """The contents of `weights.json`. `weights` is by phase, then by feature."""

    parameters: dict[str, float] = {}
    weights: dict[str, dict[str, float]] = {}


class Style(Protocol[G_contra]):
    """A way to play: a `Strategy` itself, or one of its `styles`."""

    def normal(self, game: G_contra) -> Ratings: ...

    def playout(self, game: G_contra) -> Move: ...


class WeightsError(TablewrightError):
    """A game's `weights.json` or `weights.npz` is missing or damaged."""


def best(ratings: Ratings) -> Move:
    return max(ratings, key=ratings.__getitem__)


def lead_among(values: list[float], seat: int) -> float:
    rivals = values[:seat] + values[seat + 1 :]
    return values[seat] - (max(rivals) + sum(rivals) / len(rivals)) / 2


def packed(*figures: float) -> bytes:
    """A piece of the network's inputs. Bytes are quick to cache, to join and to hand to NumPy."""
    return array("f", figures).tobytes()


class Strategy(Generic[G]):
    """Training makes many instances, so a subclass should need no `__init__` of its own."""

    parameters: ClassVar[Mapping[str, Parameter]] = {}
    # The worth of one unit of each feature before training. A feature not listed starts at 0.
    guesses: ClassVar[Mapping[str, float]] = {}
    training: ClassVar[Training] = Training()
    course: ClassVar[Course] = Course()
    # What winning adds to a final score, and the lead beyond which more hardly matters.
    win_bonus: ClassVar[float] = 3.0
    safe_lead: ClassVar[float] = 15.0
    # In spreads: a few times the network's usual error. A preview that trails by more is let go.
    doubt: ClassVar[float] = 0.14

    def __init__(self, learned: Learned | None = None) -> None:
        """Plays by the figures given, or else by those in `weights.json`."""
        if learned is not None:
            self.learned = learned

    @cached_property
    def learned(self) -> Learned:
        """Read at first use, so that training can make the file."""
        path = self.weights_path()
        try:
            return msgspec.json.decode(path.read_bytes(), type=Learned)
        except (OSError, msgspec.DecodeError) as error:
            cause = error.strerror if isinstance(error, OSError) else f"it is damaged ({error})"
            raise WeightsError(
                f"The bots cannot read {path}: {cause}. "
                "Install Tablewright again, or make the file with `tablewright train`."
            ) from error

    @cached_property
    def tuned(self) -> dict[str, float]:
        stored = self.learned.parameters
        return {name: stored.get(name, own.start) for name, own in self.parameters.items()}

    @cached_property
    def _weights(self) -> dict[str, dict[str, float]]:
        return {phase: {**self.guesses, **own} for phase, own in self.learned.weights.items()}

    def easy(self, game: G) -> Ratings:
        """Rate `game.offered` for `game.to_move`: sensibly, but for the gain at hand only."""
        raise NotImplementedError

    def normal(self, game: G) -> Ratings:
        """Rate `game.offered` as one who knows the game. Its speed sets the cost of training."""
        raise NotImplementedError

    def features(self, game: G, seat: int) -> Mapping[str, float]:
        """Named figures that foretell the seat's final score, at any prompt. Zeros may be left out.

        Only differences between seats are learned, so a figure that all share, such as the round,
        must multiply another (`income * rounds_left`) or be the `phase`. Some 15 to 60 will do.
        """
        raise NotImplementedError

    def phase(self, game: G) -> str:
        """Each phase learns weights of its own. Keep to a few, such as `early` and `late`."""
        return "all"

    def search(self, game: G) -> Search:
        """Spend effort where games are decided, and none (`effort=0`) on routine prompts."""
        return Search()

    def playout(self, game: G) -> Move:
        """Any seat's move in `hard`'s playouts. Override it if `normal` is slow or looks ahead."""
        return best(self.normal(game))

    def at_horizon(self, start: G, game: G, decisions: int, search: Search) -> bool:
        """Whether a playout from `start` stops here to be valued. It is asked after every move.

        Values compare best at like moments, such as the start of a round or of one's own turn.
        """
        if decisions < search.horizon or (decision := game.decision) is None:
            return False
        return decision.seat == start.to_move and not decision.is_midway(game)

    def outcome(self, game: G) -> list[float]:
        """What each seat got from a finished game, which is what `value` learns to foretell."""
        result = game.result()
        bonus = self.win_bonus / max(1, len(result.winners))
        return [
            score + bonus * (seat in result.winners) for seat, score in enumerate(result.scores)
        ]

    def shares(self, game: G) -> list[float]:
        """Each seat's share of the win in a finished game."""
        winners = game.result().winners
        if not winners:
            return [1 / game.players] * game.players
        return [(seat in winners) / len(winners) for seat in range(game.players)]

    def inputs(self, game: G) -> bytes:
        """`packed` figures for each seat in turn, as many for each at any table and any prompt.

        The first is an estimate of the seat's outcome, and the network learns what that misses.
        Tell what cards do, never which they are, so that a pack needs no training.
        """
        scores = game.standing()
        return b"".join(
            packed(self.value(game, seat), score, max(scores), game.players, game.to_move == seat)
            for seat, score in enumerate(scores)
        )

    def derived(self, game: G, rows: Any) -> Any:
        """From a NumPy row of `inputs` for each position at this table, to rows by seat.

        Where speed counts, `inputs` may give bare counts, and the figures be worked out here.
        """
        return rows.reshape(len(rows), game.players, -1)

    def deep_search(self, game: G) -> Search:
        """How `expert` thinks."""
        search = self.search(game)
        return structs.replace(search, effort=2 * search.effort, deals=2 * search.deals)

    def styles(self, game: G) -> Sequence[Style[G]]:
        """Other ways than `normal`'s for the seat to move to play on, up to the horizon.

        `expert` tries them all, and then searches for better moves within the best.
        """
        return ()

    def second_thoughts(self, game: G, move: Move) -> Search | None:
        """How `expert`, having chosen this move, searches among all pieces for the same verb."""
        return None

    def outcomes(self, game: G, move: Move) -> Sequence[tuple[float, G | bytes]]:
        """The positions that a move may lead to, with their odds. The default knows no luck.

        One that is given by its `inputs` is not searched further.
        """
        after = game.copy()
        after.apply(move)
        return [(1.0, after)]

    def previews(self, game: G) -> Previews[G]:
        """The moves that the network chooses among, in its own games too, with their `outcomes`.

        Give `inputs` wherever that is quicker. With no previews, the choice is left to playouts.
        """
        return {}

    def is_foreseen(self, game: G, move: Move) -> bool:
        """Whether the move's previews are just what it leads to, so that any difference is luck.

        Training takes luck off its targets. If it took off the network's errors, they would grow.
        """
        return True

    def plans(self, game: G, gains: Ratings) -> Plans:
        """Where several moves are made together and their `gains` over the first preview add up:
        the moves worth starting with, each with all that it counts on. Else none.
        """
        return {}

    def may_win_within(self, game: G, seat: int, actions: int) -> bool:
        """Whether the seat might force a win in so many more actions. If so, it is looked for."""
        return False

    def is_action(self, game: G) -> bool:
        """Whether the open prompt counts as one of those actions."""
        return not game.agenda[-1].is_midway(game)  # type: ignore[attr-defined]

    def winning_tries(self, game: G, actions: int) -> Iterable[Move]:
        """The moves that could be part of such a win, likeliest first."""
        return game.offered

    def position_key(self, game: G) -> Hashable:
        """Equal for positions of that search that are as good as the same; None if not known."""
        return None

    # The rest is for strategies and bots to call.

    def weights(self, phase: str) -> Mapping[str, float]:
        return self._weights.get(phase, self.guesses)

    def value(self, game: G, seat: int) -> float:
        """The seat's expected outcome, give or take an amount that is the same for every seat."""
        if not game.agenda:
            return self.outcome(game)[seat]
        weight = self.weights(self.phase(game)).get
        total = 0.0
        for name, amount in self.features(game, seat).items():
            total += weight(name, 0.0) * amount
        return total

    def lead(self, game: G, seat: int) -> float:
        """The seat's value less its rivals': halfway between their best and their mean."""
        return lead_among([self.value(game, other) for other in range(game.players)], seat)

    def prospect(self, game: G, seat: int) -> float:
        """What `hard` maximises."""
        return self.flattened(game, seat, self.lead(game, seat))

    def flattened(self, game: G, seat: int, lead: float) -> float:
        """So that a sure win beats a big one."""
        return self.safe_lead * tanh(lead / self.safe_lead)

    def look_ahead(
        self,
        game: G,
        judge: Callable[[G, int], float],
        moves: Iterable[Move] | None = None,
        finish: Callable[[G], Move | None] | None = None,
        deals: int = 3,
    ) -> Ratings:
        """Rate moves, by default all, by `judge(position after it, seat)`, such as `self.lead`.

        While the same seat is to move, `finish` completes the action (payments, targets) until it
        returns None. A try that logs an event with `reveals` has seen something hidden, so it is
        thrown away, and the move gets its mean over `deals` fresh re-deals.
        """
        seat = game.to_move
        assert seat is not None
        worlds: list[G] = []
        ratings: Ratings = {}
        for move in game.offered if moves is None else moves:
            try:
                after, revealed = _tried(game, move, finish)
                if not revealed:
                    ratings[move] = judge(after, seat)
                    continue
                if not worlds:
                    chance = Chance.seeded(game.chance.state)
                    worlds = [game.redealt(seat, chance) for _ in range(deals)]
                total = sum(judge(_tried(world, move, finish)[0], seat) for world in worlds)
                ratings[move] = total / deals
            except EndlessEffect:
                ratings[move] = NEVER
        return ratings

    @classmethod
    def weights_path(cls) -> Path:
        return Path(getfile(cls)).with_name("weights.json")

    @classmethod
    def network_path(cls) -> Path:
        return cls.weights_path().with_suffix(".npz")


# A pack can offer free actions without end.
_LONGEST_ACTION = 60


def _tried(game: G, move: Move, finish: Callable[[G], Move | None] | None) -> tuple[G, bool]:
    """The position after a move, and whether anything hidden came to light on the way."""
    seat, twin = game.to_move, game.copy()
    events: list[Event] = []
    twin.events = events
    twin.apply(move)
    for _ in range(_LONGEST_ACTION if finish else 0):
        if twin.to_move != seat or finish is None or (following := finish(twin)) is None:
            break
        twin.apply(following)
    twin.events = None
    return twin, any(event.reveals for event in events)
