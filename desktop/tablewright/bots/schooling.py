"""Trains the network: generations of self-play, TD(lambda) targets and a replay buffer."""

import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator
from hashlib import sha256
from math import ceil
from pathlib import Path

import numpy as np

from tablewright.bots.fitting import Learner
from tablewright.bots.network import Array, Forecast, Network
from tablewright.bots.practice import Practice, Task, practise
from tablewright.bots.processes import Mapper
from tablewright.engine.chance import Chance
from tablewright.engine.strategy import Learned
from tablewright.engine.title import Title

# A stream of deals that neither the other training nor `simulate` can reach.
_SCHOOLING = 3
_GAMES_AT_ONCE, _GUIDED_AT_ONCE, _BATCH = 40, 80, 512
_FIRST_RATE, _LAST_RATE = 1e-3, 3e-5


class School:
    """The same title and `share` of its games learn the same network, however often resumed."""

    def __init__(self, title: Title, run: Mapper, share: float = 1.0) -> None:
        self._game, self._run = title.id, run
        self._course = course = title.strategy().course
        # A longer course has both more generations and larger ones.
        self._generations = count = ceil(course.generations * share**0.5)
        self._size = ceil((course.games + course.own_games) * share / count)
        self._crowded = int(course.crowded * share**0.5)
        self._by_normal, self.games = course.games * share, (count + self._crowded) * self._size

    def train(self, learned: Learned, played: Callable[[int], object], folder: Path) -> Network:
        """Each generation is left in `folder`, and what an equal course left there is taken up."""
        course = self._course
        shelf = _Shelf(folder / self._fingerprint(learned))
        done, learner = shelf.learner()
        buffer = [shelf.games(n) for n in range(max(0, done - course.remembered), done)]
        played(done * self._size)
        for generation in range(done, self._generations + self._crowded):
            random = np.random.default_rng([_SCHOOLING, generation])
            network = learner if generation * self._size >= self._by_normal else None
            fresh = []
            tasks = list(self._tasks(generation, learned, network))
            for task, practice in zip(tasks, self._run(practise, tasks), strict=True):
                fresh.append(practice)
                played(len(task.deals))
            buffer = [*buffer, fresh][-course.remembered :]
            if learner is None:
                rows = [own.inputs.reshape(-1, own.inputs.shape[2]) for own in fresh]
                learner = Learner.untaught(np.concatenate(rows), course, random)
            if generation == self._generations:
                learner.settle_duels()
            self.fit(learner, buffer, generation, random)
            shelf.keep(generation, fresh, learner, generation - course.remembered)
        assert learner
        return learner.network()

    def fit(
        self,
        learner: Learner,
        buffer: list[list[Practice]],
        generation: int,
        random: np.random.Generator,
    ) -> None:
        """Learn from the newest games and from as many older ones as `replays` asks for."""
        course = self._course
        older = [practice for games in buffer[:-1] for practice in games]
        done, planned, rise = generation, self._generations, _FIRST_RATE - _LAST_RATE
        if generation >= planned:
            older = [practice for practice in older if practice.shares.shape[1] > 2]
            done, planned, rise = generation - planned, self._crowded, rise / 2
        count = min(len(older), round(len(buffer[-1]) * (course.replays - 1)))
        drawn = [*buffer[-1], *(older[index] for index in random.permutation(len(older))[:count])]
        for part in range(parts := min(course.refreshes, len(drawn))):
            batches = _batches(learner, drawn[part::parts], course.foresight, random)
            for number, index in enumerate(random.permutation(len(batches))):
                left = 1 - (done + (part + number / len(batches)) / parts) / planned
                (inputs, chances, margins), rows = batches[index]
                rate = _LAST_RATE + rise * left**1.5
                targets = Forecast(chances[rows], margins[rows])
                learner.step(inputs[rows], targets, rate, course.decay)

    def _fingerprint(self, learned: Learned) -> str:
        """One game's inputs stand for the rules, cards and strategy, which may have changed."""
        first = next(self._tasks(0, learned, None))
        sample = practise(first._replace(deals=first.deals[:1])).inputs.tobytes()
        return sha256(repr((self._course, self.games, learned)).encode() + sample).hexdigest()[:12]

    def _tasks(self, generation: int, learned: Learned, network: Learner | None) -> Iterator[Task]:
        tables, deals = self._course.tables, defaultdict(list)
        if generation >= self._generations:
            tables = tuple(table for table in tables if table[0] > 2)
        for number in range(generation * self._size, (generation + 1) * self._size):
            players, options = tables[number % len(tables)]
            deals[players].append((options, Chance.seeded(_SCHOOLING, number).bits()))
        for players, own in deals.items():
            parts = ceil(
                len(own) / (_GUIDED_AT_ONCE if network and self._course.guided else _GAMES_AT_ONCE)
            )
            for part in range(parts):
                yield Task(self._game, learned, network, players, own[part::parts])


def _batches(
    learner: Learner, games: list[Practice], foresight: float, random: np.random.Generator
) -> list[tuple[list[Array], Array]]:
    """For each batch: the inputs and targets of all tables of one size, and its rows of those."""
    by_size = defaultdict(list)
    for practice in games:
        targets = td_targets(practice, learner.forecast(practice.inputs), foresight)
        by_size[practice.inputs.shape[1]].append((practice.inputs, *targets))
    batches = []
    for lessons in by_size.values():
        columns = [np.concatenate(column) for column in zip(*lessons, strict=True)]
        order = random.permutation(len(columns[0]))
        batches += [(columns, own) for own in np.array_split(order, ceil(len(order) / _BATCH))]
    return batches


def td_targets(practice: Practice, forecast: Forecast, foresight: float) -> Forecast:
    """What each position should have been judged at: a blend of later forecasts and the result."""
    own = np.stack(forecast, 1)
    later = np.stack([practice.shares, practice.margins], 1)
    targets, ends = np.empty_like(own), practice.lengths.cumsum()
    for back in range(1, practice.lengths.max() + 1):
        games = practice.lengths >= back
        rows = ends[games] - back
        later[games] -= practice.luck[rows]
        targets[rows] = later[games]
        later[games] = foresight * later[games] + (1 - foresight) * own[rows]
    return Forecast(targets[:, 0], targets[:, 1])


class _Shelf:
    """The learner is replaced last and at one stroke, so training may be stopped at any moment."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._learner = folder, folder / "learner.npz"

    def learner(self) -> tuple[int, Learner | None]:
        """How many generations are done, and what they taught."""
        if not self._learner.exists():
            return 0, None
        arrays = _read(self._learner)
        return int(arrays.pop("done")), Learner(arrays)

    def games(self, generation: int) -> list[Practice]:
        paths = sorted((self._folder / str(generation)).glob("*.npz"))
        return [Practice(**_read(path)) for path in paths]

    def keep(self, generation: int, games: list[Practice], learner: Learner, stale: int) -> None:
        (folder := self._folder / str(generation)).mkdir(parents=True, exist_ok=True)
        for number, practice in enumerate(games):
            np.savez(folder / f"{number:05}.npz", **practice._asdict())
        draft = self._folder / "draft.npz"
        np.savez(draft, allow_pickle=False, done=generation + 1, **learner.arrays)
        draft.replace(self._learner)
        shutil.rmtree(self._folder / str(stale), ignore_errors=True)


def _read(path: Path) -> dict[str, Array]:
    with np.load(path) as stored:
        return dict(stored)
