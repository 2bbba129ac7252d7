"""Random play and copying in every game, side by side with catanatron, in CPU time.

uv run --group benchmark python tests/benchmarks/engine_speed.py [GAME]... [--seconds S]
"""

import argparse
import itertools
import platform
import random
from statistics import median
from time import process_time

import catanatron

import tablewright

# Multiples of catanatron's decisions a second. Copies must match its copies in every game.
TARGETS = {"ra": 3.0, "res-arcana": 1.0, "mystic-vale": 1.0, "argent": 0.5}
PLAYERS = 4
ROUNDS = 5


class Catan:
    def play(self, seed, moves=None):
        players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
        game = catanatron.Game(players, seed=seed)
        if moves is None:
            game.play()
        for _ in range(moves or 0):
            game.play_tick()
        return game, len(game.state.actions)


class Table:
    """Uses the public interface alone, so the set-up, the history and the log are paid for."""

    def __init__(self, game):
        self.game = game

    def play(self, seed, moves=None):
        match = tablewright.new_match(self.game, players=PLAYERS, seed=seed)
        pick = random.Random(seed).choice
        for _ in itertools.count() if moves is None else range(moves):
            if match.to_move is None:
                break
            match.play(pick(match.legal_moves()))
        return match, len(match.history)


def playing(contender, seeds, seconds):
    """Decisions and games a second."""
    decisions, games, start = 0, 0, process_time()
    while (spent := process_time() - start) < seconds:
        decisions += contender.play(next(seeds))[1]
        games += 1
    return decisions / spent, games / spent


def copying(positions, seconds):
    copies, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        for position in positions * 20:
            position.copy()
        copies += 20 * len(positions)
    return copies / spent


def halfway(contender):
    return [contender.play(seed, contender.play(seed)[1] // 2)[0] for seed in (1, 2, 3)]


def measure(contenders, seconds):
    """The contenders take turns, so that a busy spell of the machine slows all alike."""
    positions = {name: halfway(contender) for name, contender in contenders.items()}
    seeds = {name: itertools.count(1) for name in contenders}
    rounds = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        for name, contender in contenders.items():
            played = playing(contender, seeds[name], seconds / ROUNDS)
            rounds[name].append((*played, copying(positions[name], seconds / ROUNDS / 4)))
    return {name: list(map(median, zip(*rows, strict=True))) for name, rows in rounds.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(TARGETS))
    parser.add_argument("--seconds", type=float, default=3.0, help="CPU seconds of play a game")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(TARGETS):
        parser.error(f"unknown game {unknown.pop()}")
    contenders = {"catanatron": Catan()} | {game: Table(game) for game in arguments.games}
    figures = measure(contenders, arguments.seconds)
    base_decisions, _, base_copies = figures["catanatron"]
    print(f"Python {platform.python_version()}, {PLAYERS} random players, median of {ROUNDS}\n")
    print("| Game | Decisions/s | Ratio | Target | Games/s | Copies/s | Ratio |")
    print("|---|---|---|---|---|---|---|")
    for name, (decisions, games, copies) in figures.items():
        target = f"{TARGETS[name]:g}x" if name in TARGETS else ""
        print(
            f"| {name} | {decisions:,.0f} | {decisions / base_decisions:.2f}x | {target} "
            f"| {games:,.1f} | {copies:,.0f} | {copies / base_copies:.2f}x |"
        )


if __name__ == "__main__":
    main()
