"""How well Mystic Vale's stand-in numbers play, in games between `normal` bots.

uv run python tests/benchmarks/vale_balance.py [base] [totems] [tables] [--games N] [--seed S]
"""

import argparse
from collections import Counter
from itertools import combinations
from statistics import mean

from tablewright import Match
from tablewright.engine.chance import Chance
from tablewright.engine.packs.loading import load_components
from tablewright.engine.strategy import best
from tablewright.games.mystic_vale import TITLE

STRATEGY = TITLE.strategy()
TABLES = [
    (players, options)
    for players in range(2, 7)
    for options in ({}, {"equinox": "on", "totems": "on", "conclaves": "random"})
]


def dealt(box, seed, number, players=2, options=None):
    own_seed = Chance.seeded(seed, number).bits() >> 16
    game = Match.deal(TITLE, box, players, own_seed, options or {}).game
    game.events = None
    return game


def play_out(game):
    """Plays to the end. Returns the designs that lay face up at some time, and those bought."""
    shown, bought = set(), set()
    while game.agenda:
        shown.update(*game.rows)
        # `normal` reads no secret, so it plays the same without the re-deal, and thrice as fast.
        move = best(STRATEGY.normal(game))
        if move.verb in ("buy", "claim"):
            bought.add(move.piece.rpartition(":")[2])
        game.apply(move)
    bearers = game.components.bearers
    return ({bearers[ware].id for ware in wares if ware} for wares in (shown, bought))


def base(box, games, seed):
    shown, bought, scores, rounds = Counter(), Counter(), [], []
    for number in range(games):
        game = dealt(box, seed, number)
        seen, taken = play_out(game)
        shown.update(seen)
        bought.update(taken & seen)
        scores.append(sorted(game.result().scores))
        rounds.append(game.seats[0].turns)
    doubled = mean(high >= 2 * low for low, high in scores)
    low, high = (mean(column) for column in zip(*scores, strict=True))
    print(f"{games} games of two: mean score {high:.0f}-{low:.0f} in {mean(rounds):.1f} rounds")
    print(f"  the winner doubles the loser in {doubled:.1%} (target: under 20%)")
    shares = sorted((bought[design] / shown[design], design) for design in shown)
    print("  bought, of the games that show it (target: 10% or more):")
    print("   ", ", ".join(f"{design} {share:.0%}" for share, design in shares))


def totems(box, games, seed):
    """Every pair of totems in turn. They are assigned, so that no bot's taste has a say."""
    pairs, played, wins = list(combinations(box.totems, 2)), Counter(), Counter()
    for number in range(games):
        pair = pairs[number % len(pairs)]
        game = dealt(box, seed, number, options={"totems": "on"})
        for player, totem in zip(game.seats, pair, strict=True):
            player.dealt_totems = (totem,)
        game.advance()
        play_out(game)
        played.update(pair)
        for seat in (winners := game.result().winners):
            wins[pair[seat]] += 1 / len(winners)
    print(f"{games} games of two, with totems assigned (target: each wins 42-58%):")
    shares = sorted((wins[totem] / played[totem], totem) for totem in played)
    print("   ", ", ".join(f"{totem} {share:.1%}" for share, totem in shares))


def tables(box, games, seed):
    each = max(1, games // 100)
    print(f"{each} games at each table (target: all end by the pool):")
    for players, options in TABLES:
        played = [dealt(box, seed, number, players, options) for number in range(each)]
        for game in played:
            play_out(game)
        emptied = sum(game.pool == 0 for game in played)
        longest = max(game.seats[0].turns for game in played)
        modules = "every module" if options else "the base game"
        print(f"  {players} players, {modules}: {emptied} by the pool, in {longest} turns at most")


def main():
    measures = {measure.__name__: measure for measure in (base, totems, tables)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=", ".join(measures))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    if unknown := set(arguments.measures) - set(measures):
        parser.error(f"there is no measure called {unknown.pop()}")
    for name in arguments.measures or measures:
        measures[name](load_components(TITLE), arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
