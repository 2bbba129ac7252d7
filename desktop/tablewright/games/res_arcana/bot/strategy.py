"""The bots of Res Arcana.

`easy` plays every round as if the game were about to end. `normal` prices each card by the rounds
that are left, and so builds an engine first.
`hard` tries `normal`'s best moves by playing the round out.
"""

from collections.abc import Hashable, Iterable, Mapping
from math import tanh
from typing import ClassVar

from tablewright.engine.memo import Memo
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Course, Parameter, Ratings, Search, Strategy, Training
from tablewright.games.res_arcana.bot.economy import Outlook, rounds_left
from tablewright.games.res_arcana.bot.endgame import Endgame, position_key
from tablewright.games.res_arcana.bot.features import features_of
from tablewright.games.res_arcana.bot.inputs import Describer
from tablewright.games.res_arcana.bot.styles import RoundStyle, leanings
from tablewright.games.res_arcana.bot.values import Leaning, Ledger
from tablewright.games.res_arcana.game import ResArcana
from tablewright.games.res_arcana.rules.collect import ChooseStored, ChooseUpkeep
from tablewright.games.res_arcana.rules.peeking import ChooseDeck, Reorder
from tablewright.games.res_arcana.rules.reactions import AnswerCheck
from tablewright.games.res_arcana.rules.setup import ChooseDraft, ChooseMage, ChooseSet
from tablewright.games.res_arcana.rules.turns import ChooseItem, TakeAction

_EASY_FORESIGHT = 0.75
_VICTORY, _MARGIN, _CLEAR_LEAD = 6.0, 4.0, 5.0
_REMEMBERED = 20_000
# Each figure's start and step. Prices are in plain essences.
_FIGURES = {
    # How long the game lasts: in rounds, and by the leader's points and means.
    "length": (4.8, 0.3),
    "overtime": (1.0, 0.2),
    "pace": (3.0, 0.5),
    "sprint": (1.5, 0.6),
    "means": (1.0, 0.25),
    # The price list.
    "gold": (2.0, 0.2),
    "point": (2.5, 0.5),
    "point-late": (3.0, 0.7),
    "point-stream": (4.5, 0.6),
    "choice": (1.15, 0.12),
    "stored": (0.95, 0.1),
    "card": (2.2, 0.4),
    "gift": (0.8, 0.25),
    # What abilities and powers bring in a usual round.
    "at-once": (0.8, 0.25),
    "fuel": (1.1, 0.15),
    "repeats": (1.0, 0.4),
    "sink": (2.0, 0.7),
    "sink-rate": (6.0, 0.6),
    "guard": (0.2, 0.2),
    "discount": (0.8, 0.3),
    "statue": (0.6, 0.3),
    "vault": (0.7, 0.25),
    "grow": (0.9, 0.4),
    "threat": (0.6, 0.25),
    "straighten": (2.5, 0.6),
    "match": (2.4, 0.5),
    "transmute": (4.5, 1.0),
    "salvage": (1.0, 0.5),
    "mermaid": (2.0, 0.7),
    "record": (1.8, 0.6),
    "place-record": (2.0, 0.7),
    "place": (2.0, 1.5),
    "monument": (1.0, 1.0),
    # Saving up.
    "effort": (0.5, 0.2),
    "card-effort": (0.7, 0.3),
    "delay": (0.6, 0.15),
    "near": (0.6, 0.25),
    "near-merit": (0.06, 0.03),
    "card-near": (0.3, 0.2),
    "card-merit": (0.12, 0.05),
    "far": (0.3, 0.12),
    "thrift": (0.8, 0.25),
    "appetite": (0.35, 0.15),
    "keep": (0.6, 0.15),
    "card-delay": (0.6, 0.12),
    "cash-in": (1.1, 0.35),
    # The order of actions, and when to stop.
    "placing": (1.5, 0.6),
    "discarding": (0.6, 0.25),
    "card-discarding": (0.4, 0.25),
    "haste": (3.0, 1.5),
    "attack": (0.9, 0.3),
    "storing": (0.4, 0.2),
    "use-it": (1.0, 0.7),
    "token": (0.2, 0.2),
    "token-late": (1.5, 1.0),
    # Magic items.
    "item-guard": (1.3, 0.5),
    "item-gold": (1.5, 0.5),
    "item-swap": (0.9, 0.4),
    "item-straighten": (0.9, 0.25),
    "item-draw": (1.2, 0.4),
    "item-cycle": (0.8, 0.4),
}


class ResArcanaStrategy(Strategy[ResArcana]):
    parameters: ClassVar[Mapping[str, Parameter]] = {
        name: Parameter(*figures) for name, figures in _FIGURES.items()
    }
    guesses: ClassVar[Mapping[str, float]] = {
        "points": 1.0,
        "essences": 0.2,
        "gold": 0.4,
        "ready": 0.2,
        "hand": 0.4,
        "passed-essences": 0.2,
        "passed-gold": 0.4,
        "passed-hand": 0.4,
        "engine": 1.0,
        "places": 1.0,
    }
    training: ClassVar[Training] = Training(
        rounds=2, tuning_games=2560, learning_games=1300, every=10, shrink=60
    )
    course: ClassVar[Course] = Course(
        tables=(
            *((2, {}), (2, {}), (3, {}), (2, {}), (2, {"setup": "draft"})),
            *((2, {}), (4, {}), (2, {}), (2, {}), (4, {"places": "sun"})),
        ),
        games=14_400,
        own_games=5_600,
        generations=25,
        remembered=12,
        replays=12,
        refreshes=4,
        every=12,
        explore=0.03,
        layers=(96, 32),
        spread=4.0,
    )
    win_bonus: ClassVar[float] = 4.0
    safe_lead: ClassVar[float] = 10.0
    _ledger: Ledger | None = None
    _unlearned: Ledger
    _describer: Describer
    _endgame: Endgame
    _usual: RoundStyle
    _styles: Memo[Leaning, RoundStyle]

    def easy(self, game: ResArcana) -> Ratings:
        self.ledger(game)
        return self._usual.rated(game, _EASY_FORESIGHT)

    def normal(self, game: ResArcana) -> Ratings:
        self.ledger(game)
        return self._usual.normal(game)

    def features(self, game: ResArcana, seat: int) -> Mapping[str, float]:
        # The records are learned from these features, so the features must not hold them.
        self.ledger(game)
        return features_of(Outlook(game, seat, self._unlearned, rounds_left(game, self._unlearned)))

    def inputs(self, game: ResArcana) -> bytes:
        weight, rows = self.weights(self.phase(game)).get, []
        self.ledger(game)
        left = rounds_left(game, self._unlearned)
        for seat in range(game.players):
            outlook = Outlook(game, seat, self._unlearned, left)
            features = features_of(outlook)
            estimate = sum([weight(name, 0.0) * amount for name, amount in features.items()])
            rows.append(self._describer.inputs(outlook, features, estimate))
        return b"".join(rows)

    def phase(self, game: ResArcana) -> str:
        if game.round <= 2:
            return "opening"
        return "middle" if rounds_left(game, self.ledger(game)) >= 1 else "end"

    def search(self, game: ResArcana) -> Search:
        match game.decision:
            case TakeAction():
                return Search(
                    effort=700, candidates=7, deals=6, caution=0.3, trust=0.02, deference=0.1
                )
            case ChooseMage() | ChooseItem() | ChooseStored() | ChooseUpkeep():
                return Search(effort=600, candidates=4, deals=8, caution=0.3)
            case ChooseDraft() | ChooseSet() | ChooseDeck() | Reorder() | AnswerCheck():
                return Search(effort=0)
        return Search(effort=250, candidates=4, deals=3, caution=0.3)

    def deep_search(self, game: ResArcana) -> Search:
        match game.decision:
            case TakeAction():
                return Search(
                    effort=1800, candidates=9, deals=12, caution=0.2, trust=0.01, deference=0.1
                )
            case ChooseMage() | ChooseItem() | ChooseSet() if not game.round:
                # Which is best depends on the plan for the first round.
                return Search(crossed=True, candidates=7, caution=0)
            case ChooseItem() | ChooseStored() | ChooseUpkeep():
                return Search(effort=1800, candidates=5, deals=20, caution=0.2)
            case ChooseDraft() | ChooseDeck() | Reorder() | AnswerCheck():
                return Search(effort=0)
        return Search(effort=600, candidates=6, deals=6, caution=0.2)

    def styles(self, game: ResArcana) -> list[RoundStyle]:
        asked = game.decision
        if not asked or not self.deep_search(game).effort or game.seats[asked.seat].passed:
            return []
        ledger = self.ledger(game)
        styles = [self._styles[leaning] for leaning in leanings(game, asked.seat, ledger)]
        if isinstance(asked, TakeAction) or not game.round:
            return styles
        # A small choice is worth the time only if some style would make it differently.
        usual = self.playout(game)
        return styles if any(style.playout(game) != usual for style in styles) else []

    def second_thoughts(self, game: ResArcana, move: Move) -> Search | None:
        """What a magic item is good for shows only in the round that it is taken for."""
        if move.verb != "pass" or not rounds_left(game, self.ledger(game)):
            return None
        return Search(effort=4000, candidates=8, deals=24, further=True, caution=0.2)

    def may_win_within(self, game: ResArcana, seat: int, actions: int) -> bool:
        self.ledger(game)
        return self._endgame.may_win_within(game, seat, actions)

    def is_action(self, game: ResArcana) -> bool:
        return type(game.agenda[-1]) is TakeAction

    def winning_tries(self, game: ResArcana, actions: int) -> Iterable[Move]:
        return self._endgame.tries(game, actions)

    def position_key(self, game: ResArcana) -> Hashable:
        return position_key(game)

    def playout(self, game: ResArcana) -> Move:
        self.ledger(game)
        return self._usual.playout(game)

    def at_horizon(self, start: ResArcana, game: ResArcana, decisions: int, search: Search) -> bool:
        """The first action of the next round, when everyone has collected."""
        return game.round > max(start.round, 1) and isinstance(game.decision, TakeAction)

    def flattened(self, game: ResArcana, seat: int, lead: float) -> float:
        """Any win ranks above any lead in a game that goes on, and any loss below."""
        if game.agenda:
            return _VICTORY * tanh(lead / _CLEAR_LEAD)
        winners = game.result().winners
        verdict = 2 * (seat in winners) / len(winners) - 1
        return _VICTORY * verdict + _MARGIN * tanh(lead / self.safe_lead)

    def ledger(self, game: ResArcana) -> Ledger:
        if self._ledger is None or self._ledger.components is not game.components:
            phases = [self.weights("opening"), self.weights("middle")]
            records = {
                card: sum(weights.get(f"has-{card}", 0) for weights in phases) / len(phases)
                for card in game.components.cards
            }
            self._ledger = ledger = Ledger(game.components, self.tuned, records)
            self._unlearned = Ledger(game.components, self.tuned, {})
            self._usual = RoundStyle(ledger, _REMEMBERED)
            self._styles = Memo(lambda own: RoundStyle(ledger.leaning(own), _REMEMBERED // 40), 200)
            self._describer = Describer(self._ledger)
            self._endgame = Endgame(self._ledger.profiles)
        return self._ledger
