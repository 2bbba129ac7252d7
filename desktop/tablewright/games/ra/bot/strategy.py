"""What the bots need of Ra: its constants to tune, and how to train and search."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from tablewright.engine.moves import Move
from tablewright.engine.strategy import (
    Course,
    Parameter,
    Previews,
    Ratings,
    Search,
    Strategy,
    Training,
    best,
)
from tablewright.games.ra.bot.features import GUESSES, features_of
from tablewright.games.ra.bot.inputs import Describer, possible_draws
from tablewright.games.ra.bot.ratings import easy_ratings, normal_ratings
from tablewright.games.ra.bot.values import Appraiser
from tablewright.games.ra.game import Ra
from tablewright.games.ra.notation import DRAW


class RaStrategy(Strategy[Ra]):
    # These start from a long run of tuning, so training need only refine them.
    parameters: ClassVar[Mapping[str, Parameter]] = {
        # What tiles are worth.
        "hope": Parameter(0.91, 0.3),
        "hope-later": Parameter(0.97, 0.25),
        "god": Parameter(1.56, 0.7),
        "nile": Parameter(0.54, 0.2),
        "pharaoh": Parameter(1.5, 0.25),
        "pharaoh-doubt": Parameter(2.7, 0.8),
        "pharaoh-doubt-later": Parameter(2.9, 1.0),
        # What a sun costs.
        "sun": Parameter(9.3, 2.0),
        "sun-crowd": Parameter(-0.78, 0.8),
        "sun-early": Parameter(1.35, 1.0),
        "sun-alone": Parameter(2.4, 2.5),
        "sun-strength": Parameter(0.82, 0.2),
        "room": Parameter(0.6, 0.25),
        "crowding": Parameter(-0.06, 0.2),
        "last-chance": Parameter(0.64, 0.3),
        "pip": Parameter(0.77, 0.2),
        "sun-race": Parameter(1.34, 0.3),
        "sun-doubt": Parameter(7.0, 2.0),
        # How to bid.
        "rivalry": Parameter(0.74, 0.25),
        "bluff": Parameter(0.29, 0.15),
        "lot-stays": Parameter(2.4, 1.0),
        "lot-stays-strong": Parameter(0.41, 1.5),
        # When to invoke Ra.
        "call": Parameter(4.3, 1.2),
        "call-strong": Parameter(0.58, 2.0),
        "call-alone": Parameter(3.6, 2.0),
        "call-last-ra": Parameter(-1.36, 1.5),
        "call-to-deny": Parameter(-0.03, 0.2),
        "god-use": Parameter(-0.05, 0.8),
    }
    guesses: ClassVar[Mapping[str, float]] = GUESSES
    training = Training(
        tables=((2, {}), (3, {}), (2, {}), (4, {}), (2, {}), (3, {}), (5, {})),
        tuning_games=3200,
        drift=0.3,
        learning_games=5000,
        every=7,
        foresight=0.6,
    )
    course = Course(
        tables=tuple((players, {}) for players in (*[2] * 16, 3, 4, 4, 5)),
        games=600,
        own_games=17_400,
        guided=True,
        generations=60,
        crowded=18,
        remembered=12,
        replays=6,
        refreshes=6,
        every=1,
        explore=0.03,
        foresight=0.9,
        layers=(128, 48),
        spread=10.0,
        decay=0.1,
    )
    win_bonus = 4.0
    safe_lead = 30.0
    _cached: Appraiser | None = None
    _describer: Describer

    def easy(self, game: Ra) -> Ratings:
        return easy_ratings(game, self._appraiser(game))

    def normal(self, game: Ra) -> Ratings:
        return normal_ratings(game, self._appraiser(game))

    def features(self, game: Ra, seat: int) -> Mapping[str, float]:
        return features_of(game, seat, self._appraiser(game))

    def phase(self, game: Ra) -> str:
        later = min(2, game.components.setup.epochs - game.epoch)
        return f"{'duel' if game.players == 2 else 'table'}-{('late', 'middle', 'early')[later]}"

    def search(self, game: Ra) -> Search:
        return Search(
            effort=6000, candidates=4, window=7.0, horizon=4, trust=0.2, caution=0.3, deference=0.1
        )

    def inputs(self, game: Ra) -> bytes:
        self._appraiser(game)
        return self._describer.inputs(game)

    def derived(self, game: Ra, rows: Any) -> Any:
        # NumPy is slow to import, and the levels below `expert` do without.
        from tablewright.games.ra.bot.derived_inputs import derive

        return derive(game.components, game.players, rows)

    def deep_search(self, game: Ra) -> Search:
        return Search(lookahead=400, horizon=4)

    def outcomes(self, game: Ra, move: Move) -> Sequence[tuple[float, Ra | bytes]]:
        if move != DRAW:
            return super().outcomes(game, move)
        return [(odds, _drawn(game, tile)) for tile, odds in possible_draws(game).items()]

    def previews(self, game: Ra) -> Previews[Ra]:
        return {move: self._glimpses(game, move) for move in game.offered}

    def _glimpses(self, game: Ra, move: Move) -> Sequence[tuple[float, Ra | bytes]]:
        if move != DRAW:
            return self.outcomes(game, move)
        self._appraiser(game)
        draws, ras = possible_draws(game), game.components.of_kind["ra"]
        called = [(draws.pop(tile), _drawn(game, tile)) for tile in ras if tile in draws]
        rows = self._describer.after_draws(game, list(draws))
        return [*called, *zip(draws.values(), rows, strict=True)]

    def may_win_within(self, game: Ra, seat: int, actions: int) -> bool:
        """The last sun of the game ends it, with no more tiles drawn."""
        suns = [len(player.suns) for player in game.seats]
        return game.epoch == game.components.setup.epochs and sum(suns) == suns[seat] <= 2

    def winning_tries(self, game: Ra, actions: int) -> Iterable[Move]:
        return [move for move in game.offered if move != DRAW]

    def playout(self, game: Ra) -> Move:
        # Most turns face a lot too small to think about.
        if (
            len(game.offered) == 2
            and DRAW in game.offered
            and game.lot.count("") >= len(game.lot) - 1
        ):
            return DRAW
        return best(self.normal(game))

    def at_horizon(self, start: Ra, game: Ra, decisions: int, search: Search) -> bool:
        """Stops at an empty lot, which is easiest to value, once `horizon` tiles are drawn.

        With no draws required, a move that empties the lot would be judged on one position, and
        any error in that one value would pass for a sure gain.
        """
        if game.epoch != start.epoch:
            return True
        if any(game.lot) or len(start.bag) - len(game.bag) < search.horizon:
            return False
        # So near the scoring, playing on is cheap and exact.
        return DRAW in game.offered and len(game.ra_track) + 2 < game.ra_track_length

    def _appraiser(self, game: Ra) -> Appraiser:
        known = self._cached
        if not known or known.components is not game.components or known.players != game.players:
            known = self._cached = Appraiser(game.components, game.players, self.tuned)
            self._describer = Describer(known)
        return known


def _drawn(game: Ra, tile: str) -> Ra:
    after = game.copy()
    after.bag.remove(tile)
    after.bag.append(tile)
    after.apply(DRAW)
    return after
