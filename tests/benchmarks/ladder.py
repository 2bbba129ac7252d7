"""One bot against others, a game at a time, so that a long series can be stopped and resumed.

Each game is a line of the results file, and the report covers all lines that match the table.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from time import process_time

import tablewright
from tablewright.bots import bot_move
from tablewright.bots.simulation import wilson_interval
from tablewright.engine.chance import Chance

# No training or tuning deals from this stream.
SEED = 2027


def play(game, levels, number):
    """The first level sits in each seat in turn, on one and the same deal."""
    players = len(levels)
    seat, seed = number % players, Chance.seeded(SEED, number // players).bits()
    match, times = tablewright.new_match(game, players, seed), defaultdict(list)
    while (mover := match.to_move) is not None:
        level, started = levels[(mover - seat) % players], process_time()
        move = bot_move(match, level)
        times[level].append(process_time() - started)
        match.play(move)
    result = match.result
    return {
        "game": game,
        "levels": levels,
        "number": number,
        "won": (seat in result.winners) / len(result.winners),
        "lead": result.scores[seat] - max(result.scores[:seat] + result.scores[seat + 1 :]),
        "stage": match.game.stage(),
        "times": {level: (len(own), sum(own), max(own)) for level, own in times.items()},
    }


def report(rows):
    wins = sum(row["won"] for row in rows)
    low, high = wilson_interval(wins, len(rows))
    lead = sum(row["lead"] for row in rows) / len(rows)
    print(
        f"{wins:g} of {len(rows)}: {wins / len(rows):.0%} ({low:.0%}-{high:.0%}), lead {lead:+.1f}"
    )
    for level in rows[0]["times"]:
        counts, seconds, longest = zip(*(row["times"][level] for row in rows), strict=True)
        print(f"{level}: mean {sum(seconds) / sum(counts):.2f} s, longest {max(longest):.1f} s")
    stages = [row["stage"] for row in rows]
    print("Ended in:", {stage: stages.count(stage) for stage in sorted(set(stages))})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--seats", default="expert,hard")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--results", type=Path, default=Path("ladder.jsonl"))
    asked = parser.parse_args()
    levels = asked.seats.split(",")
    asked.results.touch()
    rows = [json.loads(line) for line in asked.results.read_text().splitlines()]
    rows = [row for row in rows if (row["game"], row["levels"]) == (asked.game, levels)]
    for number in range(len(rows), asked.games):
        rows.append(play(asked.game, levels, number))
        with asked.results.open("a") as file:
            print(json.dumps(rows[-1]), file=file)
    if rows:
        report(rows)


if __name__ == "__main__":
    main()
