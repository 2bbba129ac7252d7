"""One recorded game of each title, so that any change of behaviour shows in a diff.

    uv run python -m tests.recording [GAME...]

writes tests/playthroughs/<game>.txt anew. Do that only for a change that you meant, and read the
diff. A line of the log that everyone reads alike is written once; any other is written per reader.
"""

import sys
from pathlib import Path

import tablewright
from tablewright.engine.chance import Chance

FOLDER = Path(__file__).parent / "playthroughs"
# Each game with all its modules.
SETUPS = {
    "ra": (3, {}),
    "res-arcana": (3, {"setup": "draft", "newcomers": "1"}),
    "mystic-vale": (3, {"equinox": "on", "totems": "on", "conclaves": "random"}),
    "argent": (3, {"masks": "on", "layout": "random", "rooms": "mixed", "powers": "mixed"}),
}


def told(match, events, reader):
    return [
        match.say(line.text) + (f" [{line.cue}]" if line.cue else "")
        for line in match.narrate(events, reader)
    ]


def logged(match, events):
    public = told(match, events, None)
    yield from (f"    {line}" for line in public)
    for number, seat in enumerate(match.seats):
        if (own := told(match, events, number)) != public:
            yield from (f"    {seat.name} reads: {line}" for line in own)
    if any(event.reveals for event in events):
        yield "    (something hidden came to light)"


def transcript(game, players, options, seed):
    match, chance = tablewright.new_match(game, players, seed, options), Chance.seeded(seed, 1)
    yield f"{game}, {players} players, seed {seed}, {match.game.options}"
    yield from logged(match, match.opening)
    while match.to_move is not None:
        view = match.view(match.to_move)
        chosen = chance.below(len(view.moves))
        yield view.prompt
        yield f"  > {view.moves[chosen]}: {view.labels[chosen]} (1 of {len(view.moves)})"
        match.play(view.moves[chosen])
        yield from logged(match, match.history[-1].events)
    yield f"scores {match.result.scores}, places {match.result.places}"


def playthrough(game):
    return "".join(f"{line}\n" for line in transcript(game, *SETUPS[game], seed=2026))


if __name__ == "__main__":
    for game in sys.argv[1:] or SETUPS:
        (FOLDER / f"{game}.txt").write_text(playthrough(game), encoding="utf-8", newline="\n")
