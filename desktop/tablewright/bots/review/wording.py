"""Puts into words how two moves differ, from the same playouts by which they were judged."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from tablewright.bots.analysis import Candidate
from tablewright.bots.playouts import mean_and_error
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.reasons import Count, Happening, Reasons, how_often
from tablewright.engine.seats import WHO
from tablewright.engine.title import Title
from tablewright.engine.wording import listed

# Less than this would be rounded to nothing, or is too even to name.
_LEAST_COUNT, _LEAST_SHARE = 0.6, 0.4
# A second difference is named only if it matters this much beside the first.
_WORTH_NAMING = 0.3
_LONGEST_TEXT = 170


class _Difference(Struct, frozen=True):
    """A measure's mean after each move, and what the first gains by it, in points."""

    measure: Count | Happening
    one: float
    other: float
    gain: float


class Contrast(Struct, frozen=True):
    """What follows from one move and not from another, and what it gains: a sentence or "" each.

    `clause` is the `happening` without its odds.
    """

    happening: str
    clause: str
    amounts: str


def contrast(
    reasons: Reasons[Any], game: Game, one: Candidate, other: Candidate, names: tuple[str, str]
) -> Contrast:
    """`names` are what to call the two moves."""
    decision = game.decision
    assert decision
    labels = f"{decision.label(game, one.move)} {decision.label(game, other.move)}"
    # That a move which takes a card gets that card goes without saying.
    found = [
        own
        for own in _differences(reasons, game, one, other)
        if isinstance(own.measure, Count) or not own.measure.card or own.measure.card not in labels
    ]
    least = _WORTH_NAMING * max([0, *(own.gain for own in found)])
    gains = [own for own in found if own.gain >= least and own.gain > 0]
    amounts = ""
    if counts := [own for own in gains if isinstance(own.measure, Count)][:2]:
        losses = [own for own in found if -own.gain >= least and isinstance(own.measure, Count)]
        though = f", though {_amounts(game, losses[-1:])}" if losses else ""
        amounts = f"With {names[0]}, {reasons.span(game)} {_amounts(game, counts)}{though}."
    for own in gains:
        if isinstance(own.measure, Happening):
            return Contrast(_happening(own, names), own.measure.clause, amounts)
    return Contrast("", "", amounts)


def card_text(reasons: Reasons[Any], game: Game, move: Move) -> str:
    """`Research: Turn this and...`, if the move has a card and its text is short."""
    card = reasons.card(game, move)
    text = " ".join(game.components.describe(card)) if card else ""
    return f"{card.name}: {text}" if card and 0 < len(text) <= _LONGEST_TEXT else ""


def outlook(title: Title, game: Game, one: Candidate, other: Candidate, name: str) -> str:
    """The difference in the expected final score, for when nothing nearer tells the two apart."""
    # A margin is over the table's mean, which the seat's own score is part of.
    lead = round((one.margin - other.margin) * game.players / (game.players - 1))
    if lead < 1:
        return ""
    rivals = "your rival" if game.players == 2 else "your rivals"
    return f"By the end, {name} should gain about {title.worded_score(lead)} on {rivals}."


def sure_win(game: Game, line: Sequence[Move]) -> str:
    """Names the winner's actions along one forced line."""
    seat, game, actions = game.to_move, game.copy(), list[str]()
    for move in line:
        if not game.decision or move not in game.offered:
            break
        if game.to_move == seat and not (actions and game.decision.is_midway(game)):
            # A power's label goes on to give its whole text.
            actions.append(game.decision.label(game, move).split(". ")[0])
        game.apply(move)
    way = ", then ".join(actions)
    return f"The better move wins against every reply, on every deal tried. One way: {way}."


def _differences(
    reasons: Reasons[Any], game: Game, one: Candidate, other: Candidate
) -> list[_Difference]:
    """Those that luck does not explain, the best for `one` first."""
    deals = min(len(one.playouts), len(other.playouts))
    samples: dict[Count | Happening, list[list[float]]]
    samples = defaultdict(lambda: [[0.0] * deals, [0.0] * deals])
    for side, candidate in enumerate((one, other)):
        for deal, playout in enumerate(candidate.playouts[:deals]):
            for measure, value in reasons.measures(game, playout).items():
                samples[measure][side][deal] = value
    found = []
    for measure, (ones, others) in samples.items():
        gap, error = mean_and_error([a - b for a, b in zip(ones, others, strict=True)])
        least, worth = _LEAST_SHARE, measure.worth
        if isinstance(measure, Count):
            least = _LEAST_COUNT
            # A rival's loss tells a player less than their own gain does.
            worth /= 1 if measure.seat == game.to_move else -game.players
        if abs(gap) >= max(least, 2 * error):
            found.append(_Difference(measure, sum(ones) / deals, sum(others) / deals, gap * worth))
    return sorted(found, key=lambda own: -own.gain)


def _happening(difference: _Difference, names: tuple[str, str]) -> str:
    assert isinstance(difference.measure, Happening)
    (often, likelier), (seldom, rarer) = sorted(
        zip((difference.one, difference.other), names, strict=True), reverse=True
    )
    clause = difference.measure.clause
    if often > 0.9 and seldom < 0.1:
        return f"In trial games, {clause} after {likelier}, but not after {rarer}."
    return (
        f"In trial games, {clause} {how_often(often)} after {likelier}, "
        f"and {how_often(seldom)} after {rarer}."
    )


def _amounts(game: Game, differences: Sequence[_Difference]) -> str:
    """`you would have about 2 more Gold and 1 more IP`."""
    by_seat: dict[int, list[str]] = {}
    for own in differences:
        count = own.measure
        assert isinstance(count, Count)
        size = round(abs(own.one - own.other))
        fewer = "less" if count.one == count.many or size == 1 else "fewer"
        noun = count.one if size == 1 else count.many
        by_seat.setdefault(count.seat, []).append(
            f"{size} {'more' if own.one > own.other else fewer} {noun}"
        )
    return ", and ".join(
        f"{'you' if seat == game.to_move else WHO[seat]} would have about {listed(amounts)}"
        for seat, amounts in by_seat.items()
    )
