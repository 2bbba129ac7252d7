"""Whether a seat that the network gives 70% wins 70% of the time, in games it has never seen."""

import argparse

import numpy as np

import tablewright
from tablewright.bots import bot_move
from tablewright.bots.analysis import win_chances
from tablewright.engine.chance import Chance
from tablewright.engine.views import EVERYTHING

# No training or tuning deals from this stream.
SEED = 2028
EVERY = 12
# A tenth is judged if this many different games had a position in it.
ENOUGH = 100


def forecasts(game, players, level, number, as_mover):
    """For some positions and each seat: the game's number, the chance given, the share won."""
    match = tablewright.new_match(game, players, Chance.seeded(SEED, number).bits())
    given = []
    while (seat := match.to_move) is not None:
        if (len(match.history) + number) % EVERY == 0:
            viewer = seat if as_mover else EVERYTHING
            given += enumerate(win_chances(match.title, match.game, viewer, number))
        match.play(bot_move(match, level))
    winners = match.result.winners
    return [(number, chance, (seat in winners) / len(winners)) for seat, chance in given]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--as-mover", action="store_true", help="from what the mover knows")
    asked = parser.parse_args()
    rows = [
        row
        for number in range(asked.games)
        for row in forecasts(asked.game, asked.players, asked.level, number, asked.as_mover)
    ]
    games, given, won = np.array(rows).T
    worst = 0.0
    print("Tenth  Positions  Games  Given    Won   95% error")
    for tenth in range(10):
        own = np.minimum(given * 10, 9).astype(int) == tenth
        if not own.any():
            continue
        # The positions of one game share its result, so the error is taken over games.
        misses, count = won[own] - given[own], len(set(games[own]))
        by_game = np.bincount(games[own].astype(int), misses - misses.mean())
        error = 1.96 * np.sqrt((by_game**2).sum()) / own.sum()
        figures = f"{given[own].mean():6.1%} {won[own].mean():6.1%} {error:11.1%}"
        print(f"{tenth:5} {own.sum():10} {count:6} {figures}")
        worst = max(worst, abs(misses.mean()) * (count >= ENOUGH))
    print(f"Worst tenth: {100 * worst:.1f} points. Brier score: {((won - given) ** 2).mean():.3f}.")


if __name__ == "__main__":
    main()
