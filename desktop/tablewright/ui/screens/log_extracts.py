"""Short extracts of the log: what just happened, and everyone's last turn."""

from tablewright.engine.match import Match
from tablewright.engine.record import Entry


def _lines(match: Match, entries: list[Entry], reader: int | None) -> list[str]:
    lines = (line for entry in entries for line in match.narrate(entry.events, reader))
    return [match.say(line.text) for line in lines if line.cue != "heading"]


def just_happened(match: Match, reader: int | None) -> list[str]:
    return _lines(match, match.history[-6:], reader)[-4:]


def told_since(match: Match, moves: int, reader: int | None) -> list[str]:
    """Every line of the log after that many moves, headings included."""
    told = (match.narrate(entry.events, reader) for entry in match.history[moves:])
    return [match.say(line.text) for lines in told for line in lines]


def last_turns(match: Match) -> dict[int, list[str]]:
    """What each seat did in its last run of moves, as a spectator saw it."""
    turns: dict[int, list[str]] = {}
    end = len(match.history)
    for start in reversed(range(end)):
        seat = match.history[start].seat
        if start == 0 or match.history[start - 1].seat != seat:
            if seat not in turns and (lines := _lines(match, match.history[start:end], None)):
                turns[seat] = lines
            end = start
        if len(turns) == len(match.seats):
            break
    return dict(sorted(turns.items()))
