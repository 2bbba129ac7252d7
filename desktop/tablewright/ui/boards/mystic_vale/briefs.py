"""What abilities do, in the few words and symbols that a face has room for."""

from itertools import groupby

from tablewright.games.mystic_vale.designs import Bearer
from tablewright.games.mystic_vale.effects.base import TIMING_WORDS

_TIMINGS = TIMING_WORDS | {
    "played": "Played",
    "bought": "Bought",
    "discard": "Discard",
    "rescue": "Rescue",
    "end": "End",
    "spoil": "Spoil",
    "ongoing": "",
}


def timed_briefs(bearer: Bearer) -> list[str]:
    """Icon text for each ability, with its timing."""
    return [_timed(_TIMINGS[ability.when], ability.brief()) for ability in bearer.abilities]


def briefs(bearer: Bearer) -> tuple[str, ...]:
    """All its abilities as one text: with their timings, and then without."""
    timed = [
        _timed(_TIMINGS[when], "; ".join(ability.brief() for ability in abilities))
        for when, abilities in groupby(bearer.abilities, lambda ability: ability.when)
    ]
    # A lone symbol would not read as an ability.
    timed = [f"Always: {text}" if " " not in text else text for text in timed]
    # Without its timing, a rescue would read as something that can be done at will.
    bare = ["Rescue" if one.when == "rescue" else one.brief() for one in bearer.abilities]
    return ". ".join(timed), ". ".join(_timed("", text) for text in bare)


def _timed(timing: str, text: str) -> str:
    return f"{timing}: {text}" if timing else text[:1].upper() + text[1:]
