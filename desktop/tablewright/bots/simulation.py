"""Bots play a series of games with no window, and the results are added up."""

from collections.abc import Iterator
from functools import partial
from math import sqrt
from pathlib import Path
from time import process_time

from msgspec import Struct

from tablewright.bots.levels import bot_move, random_move
from tablewright.bots.processes import shared_out
from tablewright.engine.chance import Chance
from tablewright.engine.components import Components
from tablewright.engine.errors import EndlessEffect
from tablewright.engine.match import Match
from tablewright.engine.seats import Controller, default_seats
from tablewright.engine.strategy import WeightsError
from tablewright.games import TITLES

# Some games end only if the players try to score, and a pack can make that impossible.
MOVE_LIMIT = 100_000


class Series(Struct, frozen=True):
    """Entry `i` of `bots` sits in seat `(i + n) % players` in game `n`, counting from 0."""

    game: str
    components: Components
    options: dict[str, str]
    bots: tuple[Controller, ...]
    games: int
    seed: int
    save_dir: Path | None = None


class Tally(Struct):
    """One bot's figures over some games. The times are CPU seconds spent choosing."""

    wins: float = 0.0
    score: int = 0
    decisions: int = 0
    seconds: float = 0.0
    longest: float = 0.0


class Totals(Struct):
    """`bots` is by entry of the series. `faults` says why each fallback move was needed."""

    bots: list[Tally]
    seat_wins: list[float]
    faults: list[str] = []
    games: int = 0
    unfinished: int = 0
    cpu_seconds: float = 0.0

    @staticmethod
    def empty(players: int) -> "Totals":
        return Totals([Tally() for _ in range(players)], [0.0] * players)

    def add(self, other: "Totals") -> None:
        for own, more in zip(self.bots, other.bots, strict=True):
            own.wins += more.wins
            own.score += more.score
            own.decisions += more.decisions
            own.seconds += more.seconds
            own.longest = max(own.longest, more.longest)
        self.seat_wins = [a + b for a, b in zip(self.seat_wins, other.seat_wins, strict=True)]
        self.faults += other.faults
        self.games += other.games
        self.unfinished += other.unfinished
        self.cpu_seconds += other.cpu_seconds


def play_series(series: Series, jobs: int) -> Iterator[Totals]:
    """Each game's figures, in order. The games depend on the seed, never on `jobs`."""
    size = 1 if {"hard", "expert"} & {*series.bots} else max(1, min(20, series.games // 50))
    batches = [range(n, min(n + size, series.games)) for n in range(0, series.games, size)]
    with shared_out(min(jobs, len(batches))) as run:
        for batch in run(partial(_play_batch, series), batches):
            yield from batch


def wilson_interval(wins: float, games: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    rate, weight = wins / games, z * z / games
    middle = (rate + weight / 2) / (1 + weight)
    reach = z * sqrt(max(0.0, rate * (1 - rate)) / games + weight / (4 * games)) / (1 + weight)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def _play_batch(series: Series, numbers: range) -> list[Totals]:
    return [_play_game(series, number) for number in numbers]


def _play_game(series: Series, number: int) -> Totals:
    started, players = process_time(), len(series.bots)
    totals = Totals.empty(players)
    entries = [(seat - number) % players for seat in range(players)]
    levels = [series.bots[entry] for entry in entries]
    tallies = [totals.bots[entry] for entry in entries]
    # Hashed, so that series with neighbouring seeds share no games.
    seed = Chance.seeded(series.seed, number).bits() >> 16
    title, seats = TITLES[series.game], default_seats(levels)
    match = Match.deal(title, series.components, seats, seed, series.options)
    while (seat := match.to_move) is not None and len(match.history) < MOVE_LIMIT:
        level, tally, asked = levels[seat], tallies[seat], process_time()
        try:
            move = random_move(match) if level == "random" else bot_move(match, level)
        except WeightsError:
            raise
        except Exception as error:
            totals.faults.append(f"game {number + 1}, {level}: {type(error).__name__}: {error}")
            move = random_move(match)
        taken = process_time() - asked
        tally.decisions += 1
        tally.seconds += taken
        if taken > tally.longest:
            tally.longest = taken
        try:
            match.play(move)
        except EndlessEffect:
            match.play(bot_move(match, "random"))
    result = match.result
    scores, winners = (result.scores, result.winners) if result else (match.game.standing(), [])
    for tally, score in zip(tallies, scores, strict=True):
        tally.score = score
    for seat in winners:
        tallies[seat].wins = totals.seat_wins[seat] = 1 / len(winners)
    totals.games, totals.unfinished = 1, int(result is None)
    totals.cpu_seconds = process_time() - started
    if series.save_dir is not None:
        digits = len(str(series.games))
        match.save(series.save_dir / f"{title.id}-{series.seed}-{number + 1:0{digits}}.tablewright")
    return totals
