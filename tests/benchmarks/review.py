"""Plants a blunder for each seat in two-player `expert` games, and reviews them.

python -m tests.benchmarks.review GAME GAMES [FOLDER to save them in]
"""

import sys
import time
from pathlib import Path

import tablewright
from tablewright.bots import bot_move
from tablewright.bots.review.course import Course, graph_of
from tablewright.bots.review.mistakes import find_mistakes
from tests.bots.planting import blunder


def planted_game(game, seed):
    match, planted = tablewright.new_match(game, 2, seed=seed), {}
    while match.to_move is not None:
        if match.to_move not in planted and (move := blunder(match)):
            planted[match.to_move] = len(match.history)
            match.play(move)
        else:
            match.play(bot_move(match, "expert"))
    return match, set(planted.values())


def main(game, games, folder=None):
    for seed in range(1, int(games) + 1):
        match, planted = planted_game(game, seed)
        if folder:
            match.save(Path(folder) / f"{game}-{seed}.tablewright")
        began, course = time.process_time(), Course.of(match)
        graph_of(match.title, course)
        *_, last = find_mistakes(match.title, course)
        flagged = {mistake.move for mistake in last.mistakes}
        print(
            f"{game}, seed {seed}: {len(match.history)} moves, "
            f"{len(planted & flagged)} found of {sorted(planted)}, "
            f"{len(flagged - planted)} others flagged, {time.process_time() - began:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
