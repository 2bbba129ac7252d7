"""How the bots judge Mystic Vale."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from msgspec import structs

from tablewright.engine.moves import Move
from tablewright.engine.strategy import (
    Course,
    Parameter,
    Plans,
    Previews,
    Ratings,
    Search,
    Strategy,
    Training,
)
from tablewright.games.mystic_vale.bot.features import GUESSES, features_of
from tablewright.games.mystic_vale.bot.foresight import (
    Outcomes,
    after_prep,
    after_push,
    outcomes_of,
)
from tablewright.games.mystic_vale.bot.inputs import Describer, describer_of, is_spent
from tablewright.games.mystic_vale.bot.ratings import VALES, favourite, ratings_of
from tablewright.games.mystic_vale.bot.shopping import after_purchases, shopping_plans
from tablewright.games.mystic_vale.bot.values import Appraiser
from tablewright.games.mystic_vale.effects.discards import ChooseDeckDiscard, ChooseTopCard
from tablewright.games.mystic_vale.effects.trades import ChooseTrade, Trade
from tablewright.games.mystic_vale.game import MysticVale
from tablewright.games.mystic_vale.notation import DONE, PASS, PUSH, RESERVED
from tablewright.games.mystic_vale.rules.abilities import power_of
from tablewright.games.mystic_vale.rules.harvest import Harvest
from tablewright.games.mystic_vale.rules.rescues import Rescue
from tablewright.games.mystic_vale.rules.scoring import spoil_odds
from tablewright.games.mystic_vale.rules.setup import ChooseTotem
from tablewright.games.mystic_vale.rules.turns import Planting

# The chance of spoiling that `easy` will risk.
_NERVE = 0.2
# The most points that the last Harvest is searched for.
_LAST_HAUL = 12
# Purchases differ by less than the network's errors, so playouts have the last word.
_SHOPPING = Search(
    effort=10_000,
    lookahead=0,
    retried=True,
    candidates=7,
    deals=144,
    shown=1,
    caution=0,
    deference=1.5,
    linear=0,
)
_TRADING = Search(effort=6000, candidates=5, deals=96, shown=1, caution=0.3, linear=0)
_OTHERWISE = Search(
    effort=800, lookahead=1200, candidates=3, window=8, horizon=0, shown=1, caution=0.3, linear=0
)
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
            *((2, {}), (2, {}), (2, {}), (2, {}), (2, _MODULES), (2, {}), (2, {}), (4, {})),
            *((2, {}), (2, {}), (2, {"equinox": "small-table"}), (2, {}), (2, {}), (3, _MODULES)),
            *((2, {}), (2, {}), (4, {}), (2, {}), (2, {}), (5, {"equinox": "on"})),
        ),
        games=800,
        own_games=39_200,
        guided=True,
        generations=100,
        remembered=30,
        replays=7,
        refreshes=3,
        every=2,
        explore=0.06,
        explored=12,
        foresight=0.75,
        layers=(96, 32),
        spread=12.0,
        decay=1.0,
    )
    win_bonus = 3.0
    safe_lead = 30.0
    doubt = 0.5
    _cached: Appraiser | None = None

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

    def playout(self, game: MysticVale) -> Move:
        return favourite(game, self._appraiser(game))

    def features(self, game: MysticVale, seat: int) -> Mapping[str, float]:
        return features_of(game, seat, self._appraiser(game))

    def inputs(self, game: MysticVale) -> bytes:
        return self._describer(game).inputs(game)

    def derived(self, game: MysticVale, rows: Any) -> Any:
        # NumPy is slow to import, and the levels below `expert` do without.
        from tablewright.games.mystic_vale.bot.derived_inputs import derive

        return derive(game, rows)

    def previews(self, game: MysticVale) -> Previews[MysticVale]:
        """Abilities are left to `normal` and to playouts."""
        decision, describer = type(game.decision), self._describer(game)
        if decision not in (Planting, Harvest) or (
            any(move.verb == "use" for move in game.offered) and self.playout(game).verb == "use"
        ):
            return {}
        if decision is Planting:
            found = {PASS: self.outcomes(game, PASS)}
            return found | {PUSH: after_push(game, describer)} if PUSH in game.offered else found
        if is_spent(game):
            return {DONE: after_prep(game)}
        return {move: [(1.0, row)] for move, row in after_purchases(game, describer).items()}

    def is_foreseen(self, game: MysticVale, move: Move) -> bool:
        return move == PUSH or is_spent(game)

    def plans(self, game: MysticVale, gains: Ratings) -> Plans:
        return shopping_plans(game, gains) if DONE in gains else {}

    def outcomes(self, game: MysticVale, move: Move) -> Outcomes:
        return outcomes_of(game, move, self._describer(game))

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
        if is_spent(game) or isinstance(game.decision, ChooseTotem):
            return Search(effort=0, horizon=0, shown=1)
        trading = isinstance(game.decision, ChooseTrade) and game.phase == "harvest"
        if type(game.decision) is Harvest:
            if (usual := self.playout(game)).verb != "use":
                return structs.replace(_SHOPPING, horizon=2 * game.players)
            trading = isinstance(game.ability(power_of(game, usual)).do[0], Trade)
        return structs.replace(_TRADING, horizon=2 * game.players) if trading else _OTHERWISE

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
        """The horizon counts turns. One of 0 is reached as soon as the Harvest is spent."""
        if search.horizon:
            return game.turn >= start.turn + search.horizon
        return game.turn > start.turn or (is_spent(game) and not is_spent(start))

    def _appraiser(self, game: MysticVale) -> Appraiser:
        known = self._cached
        if not known or known.box is not game.components:
            known = self._cached = Appraiser(game.components, self.tuned)
        return known

    def _describer(self, game: MysticVale) -> Describer:
        return describer_of(self._appraiser(game).table)
