"""Takes one pick out of a choice that is half made, and keeps the picks that came after it."""

from itertools import takewhile

from tablewright.engine.moves import Move
from tablewright.host.host import Host


def withdraw(host: Host, pick: Move) -> bool:
    """Tells whether the player at the mouse had made that pick."""
    picks = _latest_picks(host) if host.can_cancel else []
    if pick not in picks:
        return False
    seat, shown = host.position.to_move, host.privacy.shown
    later = picks[: picks.index(pick)]
    for _ in (pick, *later):
        host.undo()
    for move in reversed(later):
        if not host.refusal(seat, move):
            host.play(seat, move)
    if shown != host.privacy.shown:
        host.toggle_secrets()
    return True


def _latest_picks(host: Host) -> list[Move]:
    """The last move and its like before it, latest first. One that ended a choice did more."""
    history = host.match.history

    def likeness(number: int) -> object:
        entry = history[number]
        return entry.seat, entry.move.verb, [event.kind for event in entry.events]

    numbers = reversed(range(host.match.earliest_move, len(history)))
    return [history[n].move for n in takewhile(lambda n: likeness(n) == likeness(-1), numbers)]
