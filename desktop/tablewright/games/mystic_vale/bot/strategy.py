"""How the bots judge Mystic Vale."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec import structs

from tablewright.engine.moves import Move
from tablewright.engine.strategy import Course, Parameter, Ratings, Search, Strategy, Training
from tablewright.games.mystic_vale.bot.features import GUESSES, features_of
from tablewright.games.mystic_vale.bot.inputs import Describer
from tablewright.games.mystic_vale.bot.ratings import VALES, favourite, ratings_of, with_other_hosts
from tablewright.games.mystic_vale.bot.values import Appraiser
from tablewright.games.mystic_vale.effects.discards import ChooseDeckDiscard, ChooseTopCard
from tablewright.games.mystic_vale.game import MysticVale
from tablewright.games.mystic_vale.notation import PUSH, RESERVED
from tablewright.games.mystic_vale.rules.rescues import Rescue
from tablewright.games.mystic_vale.rules.scoring import spoil_odds
from tablewright.games.mystic_vale.rules.setup import ChooseTotem
from tablewright.games.mystic_vale.rules.turns import Planting

# The chance of spoiling that `easy` will risk.
_NERVE = 0.2
# The most points that the last Harvest is searched for.
_LAST_HAUL = 12
_MODULES = {"totems": "on", "conclaves": "random"}


class MysticValeStrategy(Strategy[MysticVale]):
    parameters: ClassVar[Mapping[str, Parameter]] = {
        # What a symbol is worth each time that it is harvested.
        "mana": Parameter(0.3, 0.12),
        "mana-early": Parameter(0.25, 0.12),
        "mana-glut": Parameter(0.08, 0.05),
        "spirit": Parameter(0.6, 0.2),
        "spirit-early": Parameter(0.1, 0.15),
        "spirit-flock": Parameter(0.1, 0.06),
        "wild": Parameter(1.3, 0.25),
        "vp": Parameter(1.0, 0.25),
        "field-mana": Parameter(0.8, 0.25),
        "field-vp": Parameter(1.1, 0.25),
        "growth": Parameter(1.0, 0.3),
        "growth-early": Parameter(0.4, 0.3),
        "delay": Parameter(0.8, 0.5),
        "deck-growth": Parameter(0.8, 0.5),
        "vale": Parameter(1.0, 0.25),
        # What abilities and the make of a card are worth.
        "guardian": Parameter(0.15, 0.1),
        "counting": Parameter(0.3, 0.15),
        "tainted": Parameter(-0.05, 0.06),
        "heaped": Parameter(0.05, 0.1),
        "weed": Parameter(0.75, 0.25),
        "sift": Parameter(0.65, 0.25),
        "skip": Parameter(0.6, 0.25),
        "peek": Parameter(0.4, 0.25),
        "rescue": Parameter(0.6, 0.25),
        "lifeline": Parameter(1.0, 0.4),
        "bargain": Parameter(0.7, 0.3),
        "extra-buy": Parameter(0.15, 0.12),
        "knack": Parameter(0.3, 0.15),
        # Spending a Harvest.
        "mana-now": Parameter(0.4, 0.15),
        "mana-now-early": Parameter(0.3, 0.15),
        "spirit-now": Parameter(1.0, 0.3),
        "change": Parameter(0.8, 0.25),
        "spirits-left": Parameter(0.8, 0.4),
        "token-kept": Parameter(0.5, 0.4),
        "skip-below": Parameter(0.5, 0.6),
        "discard-below": Parameter(0.3, 0.5),
        # Pushing.
        "stake": Parameter(0.0, 0.6),
        "token": Parameter(0.7, 0.4),
        "push-gain": Parameter(1.2, 0.35),
        "push-waits": Parameter(0.5, 0.35),
        "push-clears": Parameter(0.5, 0.25),
        "push-more": Parameter(0.1, 0.2),
    }
    guesses: ClassVar[Mapping[str, float]] = GUESSES
    training = Training(
        tables=((2, {}), (2, {}), (3, {}), (2, _MODULES)),
        tuning_games=5000,
        learning_games=4000,
        every=8,
        explore=0.1,
        foresight=0.5,
    )
    course = Course(
        tables=(
            *((2, {}), (2, {}), (3, {}), (2, {}), (2, _MODULES), (2, {}), (2, {}), (4, {})),
            *((2, {}), (2, {}), (2, {"equinox": "small-table"}), (2, {}), (2, {}), (3, _MODULES)),
            *((2, {}), (2, {}), (4, {}), (2, {}), (2, {}), (5, {"equinox": "on"})),
        ),
        games=15_000,
        generations=25,
        remembered=25,
        replays=12,
        refreshes=4,
        every=24,
        explore=0.1,
        explored=8,
        foresight=0.5,
        layers=(96, 32),
        spread=12.0,
        decay=0.1,
    )
    win_bonus = 3.0
    safe_lead = 30.0
    _cached: Appraiser | None = None
    _describer: Describer

    def easy(self, game: MysticVale) -> Ratings:
        """Buys the dearest thing that it can, and pushes only when that is fairly safe."""
        ratings, box = self.normal(game), game.components
        for move in ratings:
            ware = move.piece.removeprefix(RESERVED)
            if move == PUSH:
                spoiling, cards = spoil_odds(game, game.seat_at(game.turn))
                ratings[move] = _NERVE * cards - spoiling if spoiling else 1
            elif move.verb == "buy":
                values = box.overlays[ware].values
                ratings[move] = 0.1 + box.overlays[ware].cost + (2 * values.vp + values.end_vp) / 10
            elif move.verb == "claim":
                ratings[move] = VALES + box.vales[ware].end_vp
        return ratings

    def normal(self, game: MysticVale) -> Ratings:
        return ratings_of(game, self._appraiser(game))

    def wider(self, game: MysticVale) -> Ratings:
        return with_other_hosts(game, self._appraiser(game))

    def playout(self, game: MysticVale) -> Move:
        return favourite(game, self._appraiser(game))

    def features(self, game: MysticVale, seat: int) -> Mapping[str, float]:
        return features_of(game, seat, self._appraiser(game))

    def inputs(self, game: MysticVale) -> bytes:
        appraiser, weight, rows = self._appraiser(game), self.weights(self.phase(game)).get, []
        for seat in range(game.players):
            features = features_of(game, seat, appraiser)
            estimate = sum([weight(name, 0.0) * amount for name, amount in features.items()])
            rows.append(self._describer.inputs(game, seat, features, estimate))
        return b"".join(rows)

    def phase(self, game: MysticVale) -> str:
        """By the round, so that positions at one horizon are valued by the same weights."""
        round_number = game.turn // game.players
        return "early" if round_number < 7 else "middle" if round_number < 14 else "late"

    def search(self, game: MysticVale) -> Search:
        decision = game.agenda[-1]
        if isinstance(decision, ChooseTotem):
            return Search(effort=0)
        # These change every later draw, so playouts would differ by luck far more than by merit.
        if isinstance(decision, ChooseDeckDiscard | ChooseTopCard) and game.last_turn is None:
            return Search(effort=0)
        if isinstance(decision, Planting | Rescue):
            return Search(effort=1600, candidates=3, window=8, horizon=1, caution=0.3)
        # Two rounds, so that what is bought has a chance to be played.
        return Search(effort=4500, candidates=6, deals=48, horizon=2 * game.players, caution=0)

    def deep_search(self, game: MysticVale) -> Search:
        search = self.search(game)
        if not search.effort or isinstance(game.agenda[-1], Planting | Rescue):
            return structs.replace(search, effort=round(1.25 * search.effort), linear=0.1)
        # The window keeps free gains, vales and advancements apart, since each has its turn.
        return structs.replace(
            search, glance=20, window=50, candidates=5, effort=4800, deference=1.2, linear=0.1
        )

    def may_win_within(self, game: MysticVale, seat: int, actions: int) -> bool:
        """No luck is left once the last Harvest has begun."""
        if game.turn != game.last_turn or seat != game.seat_at(game.turn):
            return False
        scores = game.standing()
        return game.phase != "planting" and scores[seat] + _LAST_HAUL >= max(scores)

    def is_action(self, game: MysticVale) -> bool:
        """The whole Harvest is searched, so that a win is not taken with points left unclaimed."""
        return False

    def winning_tries(self, game: MysticVale, actions: int) -> Iterable[Move]:
        ratings = self.normal(game)
        return sorted(ratings, key=ratings.__getitem__, reverse=True)

    def at_horizon(
        self, start: MysticVale, game: MysticVale, decisions: int, search: Search
    ) -> bool:
        """The horizon counts turns."""
        return game.turn >= start.turn + search.horizon

    def _appraiser(self, game: MysticVale) -> Appraiser:
        known = self._cached
        if not known or known.box is not game.components:
            known = self._cached = Appraiser(game.components, self.tuned)
            self._describer = Describer(known)
        return known
