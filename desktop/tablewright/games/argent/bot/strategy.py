"""The bots of Argent. All figures are in votes.

`easy` takes every category for an even contest. `normal` prices each by the standings and by the
Voters that it has seen, and times the Bell Tower. `hard` plays on to the end of the round.
"""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import structs

from tablewright.engine.moves import Move
from tablewright.engine.strategy import Course, Parameter, Ratings, Search, Strategy, Training, best
from tablewright.games.argent.bot.appraiser import Appraiser
from tablewright.games.argent.bot.card_values import Potential
from tablewright.games.argent.bot.effect_values import Tactics
from tablewright.games.argent.bot.features import features_of, race_of
from tablewright.games.argent.bot.inputs import inputs_of
from tablewright.games.argent.bot.ratings import rate, rate_marks
from tablewright.games.argent.bot.values import flat_prices
from tablewright.games.argent.bot.voter_odds import Race, final_shares, final_votes, rounds_after
from tablewright.games.argent.effects.asking import Ask
from tablewright.games.argent.effects.marks import Mark, Marking
from tablewright.games.argent.game import Argent
from tablewright.games.argent.rules.scoring import precedence
from tablewright.games.argent.rules.turns import Turn

# So that the near-equal choices of the set-up differ from game to game.
_VARIETY = {"candidates": 0.22, "draft": 0.05, "marks": 0.001}
_CHOSEN_BY_NETWORK = {"candidates": 0.35, "draft": 0.1}
_MASKS = {"masks": "on"}
_VARIED = {"masks": "on", "layout": "random", "rooms": "mixed", "powers": "mixed"}


class ArgentStrategy(Strategy[Argent]):
    parameters: ClassVar[Mapping[str, Parameter]] = {
        # How uncertain a lead is.
        "spread": Parameter(0.6, 0.15),
        # The use of goods apart from their Voters, of a Badge for a round, and of a Mark.
        "gold": Parameter(0.015, 0.008),
        "mana": Parameter(0.03, 0.015),
        "int": Parameter(0.08, 0.04),
        "wis": Parameter(0.06, 0.04),
        "ip": Parameter(0.012, 0.01),
        "badge": Parameter(0.1, 0.05),
        "mark": Parameter(0.025, 0.02),
        "knowledge": Parameter(0.04, 0.03),
        # The share of their potential that cards, Spells, Masks and new Mages deliver.
        "cards": Parameter(0.8, 0.3),
        "spells": Parameter(0.5, 0.25),
        "masks": Parameter(1.0, 0.25),
        "mage": Parameter(0.6, 0.2),
        # Attacks: a usual wound, a foe's loss against one's own gain, and the Infirmary's bonus.
        "attack": Parameter(0.14, 0.05),
        "spite": Parameter(0.9, 0.25),
        "bonus": Parameter(0.08, 0.03),
        # Slots: the cost of tying up a Badge, and of each place in a room's queue.
        "merit": Parameter(0.02, 0.03),
        "queue": Parameter(0.04, 0.025),
        # Time: a turn saved, a use that can wait, a card kept back, and going first.
        "tempo": Parameter(0.3, 0.12),
        "patience": Parameter(0.9, 0.2),
        "thrift": Parameter(0.4, 0.2),
        "first": Parameter(0.1, 0.05),
        # The Bell Tower: the wish to ring, and the weight of the card's reward.
        "bell": Parameter(-0.1, 0.1),
        "reward": Parameter(1.0, 0.4),
    }
    guesses: ClassVar[Mapping[str, float]] = {
        "votes": 1.1,
        "gold": 0.015,
        "mana": 0.03,
        "int": 0.08,
        "wis": 0.06,
        "ip": 0.012,
        "badges": 0.1,
        "marks": 0.025,
        "knowledge": 0.04,
        "hand": 0.8,
        "treasures": 0.65,
        "spells": 0.5,
        "mages": 0.15,
        "first": 0.1,
        "office": 0.15,
        "placed": 0.8,
    }
    training: ClassVar[Training] = Training(
        tables=((2, {}), (2, _MASKS), (2, {}), (3, _MASKS), (2, _VARIED)),
        tuning_games=2400,
        learning_games=800,
        every=12,
        explore=0.04,
        foresight=0.9,
        shrink=600.0,
    )
    course: ClassVar[Course] = Course(
        tables=(
            *((2, {}), (2, _MASKS), (2, {}), (3, _MASKS), (2, _VARIED), (2, {}), (4, {})),
            *((2, {}), (2, _MASKS), (2, {}), (4, _MASKS), (2, {}), (2, _MASKS), (5, _VARIED)),
        ),
        games=3360,
        generations=20,
        remembered=20,
        replays=16,
        refreshes=4,
        every=20,
        explore=0.04,
        foresight=0.75,
        layers=(48, 24),
        spread=2.0,
        decay=0.5,
        redealt=True,
    )
    win_bonus: ClassVar[float] = 0.5
    safe_lead: ClassVar[float] = 6.0

    _last_appraiser: Appraiser | None = None

    def _appraiser(self, game: Argent) -> Appraiser:
        appraiser = self._last_appraiser
        if appraiser is None or appraiser.potential.box is not game.components:
            appraiser = self._last_appraiser = Appraiser(game.components, self.tuned)
        return appraiser

    def _potential(self, game: Argent) -> Potential:
        return self._appraiser(game).potential

    def _race(self, game: Argent) -> Race:
        return race_of(game, self._appraiser(game).spread)

    def easy(self, game: Argent) -> Ratings:
        decision = game.decision
        assert decision is not None
        prices = flat_prices(game, decision.seat, self._potential(game))
        return rate(Tactics(game, decision.seat, prices), decision, times_bells=False)

    def normal(self, game: Argent) -> Ratings:
        return self._rated(game, best_only=False)

    def playout(self, game: Argent) -> Move:
        if len(game.offered) == 1:
            return next(iter(game.offered))
        return best(self._rated(game, best_only=True))

    def _rated(self, game: Argent, best_only: bool) -> Ratings:
        decision = game.decision
        assert decision is not None
        if type(decision) is Ask and type(decision.effect) is Mark:
            return rate_marks(game)
        judge = Tactics(game, decision.seat, self._appraiser(game).prices(game, decision.seat))
        return rate(judge, decision, times_bells=True, best_only=best_only)

    def features(self, game: Argent, seat: int) -> Mapping[str, float]:
        return features_of(game, seat, self._potential(game), self._race(game))

    def inputs(self, game: Argent) -> bytes:
        potential, race, rows = self._potential(game), self._race(game), []
        weight = self.weights(self.phase(game)).get
        for seat in range(game.players):
            features = features_of(game, seat, potential, race)
            estimate = sum([weight(name, 0.0) * amount for name, amount in features.items()])
            rows.append(inputs_of(game, race, seat, potential, features, estimate))
        return b"".join(rows)

    def shares(self, game: Argent) -> list[float]:
        return final_shares(game) if game.guessed_voters else super().shares(game)

    def outcome(self, game: Argent) -> list[float]:
        if not game.guessed_voters:
            return super().outcome(game)
        ahead = max(range(game.players), key=lambda seat: precedence(game, seat))
        return [votes + 0.3 * (seat == ahead) for seat, votes in enumerate(final_votes(game))]

    def search(self, game: Argent) -> Search:
        decision, last = game.decision, not rounds_after(game)
        if game.phase in ("candidates", "draft", "marks"):
            return Search(effort=0, variety=_VARIETY[game.phase])
        if isinstance(decision, Turn):
            effort = 900 if last else 450
            return Search(effort=effort, candidates=8, deals=6, window=0.6, trust=0.3, caution=0.2)
        if isinstance(decision, Ask) and isinstance(decision.effect, Marking):
            return Search(effort=0)
        if last or game.phase == "errands":
            return Search(effort=120, candidates=4, deals=3, window=0.3, trust=0.3, caution=0.2)
        return Search(effort=0)

    def deep_search(self, game: Argent) -> Search:
        search = self.search(game)
        if game.phase in _CHOSEN_BY_NETWORK:
            variety = _CHOSEN_BY_NETWORK[game.phase]
            return Search(effort=600, candidates=12, deals=2, trust=1, variety=variety, linear=0)
        # A playout is longer, and each decision in it dearer, the more players there are.
        times = 3.5 if game.players == 2 else 2.5
        effort = min(round(times * search.effort), 2700 if game.players < 4 else 1800)
        return structs.replace(search, effort=effort, deals=3 * search.deals, linear=0.3)

    def may_win_within(self, game: Argent, seat: int, actions: int) -> bool:
        """Only the last few rewards of the game are near enough to the Election."""
        return not rounds_after(game) and game.phase == "resolution" and len(game.board) <= 2

    def at_horizon(self, start: Argent, game: Argent, decisions: int, search: Search) -> bool:
        if start.phase in _CHOSEN_BY_NETWORK:
            return game.phase == "errands"
        return game.round > start.round
