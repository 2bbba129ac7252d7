"""Long games that use everything in the box: `python -m tests.games.argent.soak [GAMES]`.

The players are random, but put off the Bell Tower, and prefer what nobody has used yet.
"""

import random
import sys
from collections import Counter

import tablewright
from tablewright.games.argent.rules.payouts import Collect
from tablewright.games.argent.rules.turns import Turn
from tests.games.argent.support import census

MOST_MOVES = 20_000
# Too dear for random play to reach often, and the way to many Spell levels.
INVESTMENTS = {"learn", "advance", "buy", "take", "react"}


def everything(box):
    usable = [id for id, supporter in box.supporters.items() if supporter.do]
    return {*box.masks, *box.levels, *box.vault, *usable, *box.rooms, *box.bells}


def choose(match, chooser, used, wanted):
    moves = match.legal_moves()
    if isinstance(match.game.decision, Turn):
        others = [move for move in moves if move.verb not in ("ring", "gains")]
        # A Spell that refreshes itself could be cast until the stall guard; let that be rare.
        moves = others if others and chooser.random() > 0.01 else moves
    fresh = [move for move in moves if move.piece in wanted and not used[move.piece]]
    keen = [move for move in moves if move.verb in INVESTMENTS]
    return chooser.choice(fresh or (keen if keen and chooser.random() < 0.8 else moves))


def play(seed, used):
    """One game, which adds to `used`. Returns the number of moves."""
    chooser = random.Random(seed)
    options = {"masks": "on" if seed % 5 else "off", "layout": "random"}
    options |= {"rooms": "mixed", "powers": "mixed"}
    match = tablewright.new_match("argent", players=2 + seed % 4, seed=seed, options=options)
    start, wanted = census(match.game), everything(match.game.components)
    while match.to_move is not None:
        assert len(match.history) < MOST_MOVES, f"seed {seed} does not end"
        game, move = match.game, choose(match, chooser, used, wanted)
        if move.verb in ("cast", "use", "fast-use", "react", "wear", "ring"):
            used[move.piece] += 1
        elif isinstance(game.decision, Collect) and move.verb != "forgo":
            used[game.campus.spots[game.decision.spot].room.id] += 1
        elif game.hits:
            used[game.campus.infirmary.id] += 1
        elif move.verb == "place" and (room := game.campus.spots[move.target].room).instant:
            used[room.id] += 1
        match.play(move)
    assert census(match.game) == start, f"seed {seed} loses a component"
    return len(match.history)


def soak(games):
    """The games' lengths, and the components that none of them used."""
    used = Counter()
    lengths = [play(seed, used) for seed in range(games)]
    return lengths, everything(tablewright.new_match("argent").game.components) - used.keys()


if __name__ == "__main__":
    lengths, unused = soak(int(sys.argv[1]) if sys.argv[1:] else 1000)
    print(f"{len(lengths)} games ended, after {sum(lengths)} moves; the longest had {max(lengths)}")
    sys.exit(f"never used: {sorted(unused)}" if unused else 0)
