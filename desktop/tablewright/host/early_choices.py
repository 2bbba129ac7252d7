"""Choices that everyone makes at once, such as a draft's. They are played in the rules' order."""

from tablewright.engine.match import Match
from tablewright.engine.steps import Decision


def early_seats(match: Match) -> tuple[int, ...]:
    """The seats that could already choose, although the game has yet to ask them."""
    game, seats = match.game, []
    for step in _run(match)[1:]:
        if not step.may_skip(game) or len(list(step.offers(game))) > 1:
            seats.append(step.seat)
    return tuple(seats)


def asking_first(match: Match, seat: int) -> Match:
    """A copy in which one of the `early_seats` is asked now. It is to be read, never played on."""
    twin, run = match.copy(), _run(match)
    depth = next(depth for depth, step in enumerate(run, 1) if step.seat == seat)
    twin.game.agenda.append(twin.game.agenda.pop(-depth))
    twin.game.advance()
    return twin


def _run(match: Match) -> list[Decision]:
    """The open decision, and those like it that follow at once, if they are simultaneous."""
    run: list[Decision] = []
    for step in reversed(match.game.agenda):
        if not (isinstance(step, Decision) and step.simultaneous):
            break
        if any(type(step) is not type(other) or step.seat == other.seat for other in run):
            break
        run.append(step)
    return run
