"""What holds up play until someone at the table answers."""

from collections.abc import Callable

from msgspec import Struct

from tablewright.engine.match import Match
from tablewright.engine.seats import WHO


class Question(Struct, frozen=True):
    """`yes` is the answer that has `act` called."""

    yes: str
    act: Callable[[], None]


class Pause(Struct, frozen=True):
    """Lasts until Continue, which to a question means no."""

    text: str
    # The board's panel to show meanwhile.
    panel: str = ""
    # The seat that may look at what it has just learned.
    looker: int | None = None
    # Whether to tell where a resumed game stands.
    recap: bool = False
    question: Question | None = None
    # The stage of the game that the panel tells of, if play has gone on from it.
    stage: str = ""


def pause_to_look(match: Match) -> Pause | None:
    """For a seat whose move showed it a secret just as play left it. Its text is public."""
    entry = match.history[-1]
    learned = [event for event in entry.events if event.to == entry.seat and event.reveals]
    if not learned or match.to_move in (entry.seat, None):
        return None
    told = [line.text for line in match.narrate(learned, None)] or [
        f"{WHO[entry.seat]} has learned a secret."
    ]
    text = " ".join([*dict.fromkeys(told), "Have a look, then continue"])
    return Pause(match.say(text), looker=entry.seat)
