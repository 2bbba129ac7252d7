"""Self-play: SPSA tunes `normal`'s parameters, and TD(lambda) regression fits the value."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil, sqrt

from tablewright.bots.processes import Mapper
from tablewright.bots.regression import Ridge, Row
from tablewright.bots.selfplay import Deal, Lesson, duel, lesson
from tablewright.engine.chance import Chance
from tablewright.engine.strategy import Learned
from tablewright.engine.title import Title

# Told how many more games have been played.
Progress = Callable[[int], object]
# Training draws its deals from streams of its own, which `simulate` cannot reach.
_TUNING, _LEARNING = 1, 2
_DUELS_AT_ONCE = 16
_SWEEPS = 5


class Trainer:
    """The same title and `share` of its games always learn the same figures."""

    def __init__(self, title: Title, run: Mapper, share: float = 1.0, only: str = "") -> None:
        self._game, self._strategy, self._run, self._only = title.id, title.strategy(), run, only
        self._plan = plan = self._strategy.training
        tunes = bool(self._strategy.parameters) and only != "weights"
        self._batches = ceil(plan.tuning_games * share / (2 * _DUELS_AT_ONCE)) if tunes else 0
        self._lessons = ceil(plan.learning_games * share) if only != "parameters" else 0
        self.games = plan.rounds * (2 * _DUELS_AT_ONCE * self._batches + self._lessons)

    def train(self, played: Progress) -> Learned:
        """Start from the strategy's own figures. With `only`, the other half stays as stored."""
        stored = self._strategy.learned if self._only else Learned()
        learned = Learned(
            stored.parameters if self._only == "weights" else {},
            stored.weights if self._only == "parameters" else {},
        )
        for number in range(self._plan.rounds):
            if self._batches:
                learned = Learned(self._tuned(learned, number, played), learned.weights)
            if self._lessons:
                learned = Learned(learned.parameters, self._fitted(learned, number, played))
        return learned

    def _deal(self, stream: int, round_number: int, number: int) -> Deal:
        return Deal(self._game, number, Chance.seeded(stream, round_number, number).bits())

    def _tuned(self, learned: Learned, round_number: int, played: Progress) -> dict[str, float]:
        """Each duel sets two bots a random step to either side; all move towards the winner."""
        steps = {name: parameter.step for name, parameter in self._strategy.parameters.items()}
        centre = type(self._strategy)(learned).tuned
        chance = Chance.seeded(_TUNING, round_number)
        rate = self._plan.drift / sqrt(self._batches * _DUELS_AT_ONCE)
        squares, path = 0.0, []

        def nudged(nudge: Mapping[str, float], sign: int) -> Learned:
            moved = {name: centre[name] + sign * nudge[name] for name in steps}
            return Learned(moved, learned.weights)

        for batch in range(self._batches):
            numbers = range(batch * _DUELS_AT_ONCE, (batch + 1) * _DUELS_AT_ONCE)
            nudges = [{n: chance.pick((-s, s)) for n, s in steps.items()} for _ in numbers]
            tasks = [
                (self._deal(_TUNING, round_number, number), nudged(nudge, 1), nudged(nudge, -1))
                for number, nudge in zip(numbers, nudges, strict=True)
            ]
            advantages = list(self._run(duel, tasks))
            squares += sum(advantage * advantage for advantage in advantages)
            spread = sqrt(squares / numbers.stop) or 1.0
            for nudge, advantage in zip(nudges, advantages, strict=True):
                centre = {n: centre[n] + nudge[n] * rate * advantage / spread for n in steps}
            centre = {name: round(amount, 8) for name, amount in centre.items()}
            path.append(centre)
            played(2 * _DUELS_AT_ONCE)
        # The mean of the later half is steadier than the last point.
        later = path[len(path) // 2 :]
        return {name: round(sum(point[name] for point in later) / len(later), 4) for name in steps}

    def _fitted(
        self, learned: Learned, round_number: int, played: Progress
    ) -> dict[str, dict[str, float]]:
        tasks = [(self._deal(_LEARNING, round_number, n), learned) for n in range(self._lessons)]
        lessons = []
        for one in self._run(lesson, tasks):
            lessons.append(one)
            played(1)
        return fit_weights(lessons, self._strategy.guesses, self._plan.shrink, self._plan.foresight)


def fit_weights(
    lessons: Sequence[Lesson], guesses: Mapping[str, float], shrink: float, foresight: float
) -> dict[str, dict[str, float]]:
    """Fit to the outcomes first, then again and again to a blend with the later values."""
    seats: dict[str, list[dict[str, float]]] = defaultdict(list)
    for one in lessons:
        for position in reversed(one.positions):
            seats[position.phase] += position.seats
    names = {phase: sorted({n for seat in seats[phase] for n in seat}) for phase in sorted(seats)}
    ridges = {
        phase: Ridge(_rows(seats[phase], own), [guesses.get(name, 0.0) for name in own], shrink)
        for phase, own in names.items()
    }
    weights: dict[str, dict[str, float]] = {}
    for _ in range(_SWEEPS if foresight < 1 else 1):
        targets: dict[str, list[float]] = defaultdict(list)
        for one in lessons:
            for phase, target in _targets(one, weights, foresight):
                targets[phase] += target
        weights = {
            phase: dict(zip(names[phase], ridge.fit(targets[phase]), strict=True))
            for phase, ridge in ridges.items()
        }
    return {phase: {n: round(w, 4) for n, w in own.items()} for phase, own in weights.items()}


def _rows(seats: list[dict[str, float]], names: list[str]) -> list[Row]:
    column = {name: index for index, name in enumerate(names)}
    ordered = (sorted(seat) for seat in seats)
    return [
        ([column[name] for name in own], [seat[name] for name in own])
        for seat, own in zip(seats, ordered, strict=True)
    ]


def _targets(
    one: Lesson, weights: dict[str, dict[str, float]], foresight: float
) -> Iterator[tuple[str, list[float]]]:
    """What each position, from the last to the first, should have been valued at."""
    target = one.outcome
    for position in reversed(one.positions):
        target = target[: len(position.seats)]
        yield position.phase, target
        if own := weights.get(position.phase):
            values = (sum(own[name] * seat[name] for name in seat) for seat in position.seats)
            target = [
                foresight * later + (1 - foresight) * value
                for later, value in zip(target, values, strict=True)
            ]
