"""Finds each seat's dearest mistakes: a quick look at every move, and a long one at the suspects.

Moves are compared on re-deals of what their seat could not know, so luck is no part of a cost.
"""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from tablewright.bots.analysis import Analysis, Candidate, analyse, win_chances
from tablewright.bots.review.course import Course, reasons_of
from tablewright.bots.review.findings import Mistake, Progress
from tablewright.bots.review.wording import contrast, outlook
from tablewright.engine.chance import Chance
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.title import Title

# A smaller loss is a close call: the network's own error is a few points.
LEAST_COST = 0.05
MOST_FOR_A_SEAT = 4
# A loss must still be this large, less two standard errors.
_SURE_COST = 0.03
_SUSPICION, _SUSPECTS_FOR_A_SEAT, _HOPELESS = 0.03, 10, 0.02
# In simulated decisions.
_SCREENING, _CHOOSING, _CONFIRMING = 200, 1000, 2000
_SCREENING_SHARE = 0.6
_LONGEST_PLAN = 30
_NAMES = ("the better move", "the move made")


class _Turn(Struct, frozen=True):
    """A position, and its seat's moves from there on. `action` of them make up one action."""

    move: int
    seat: int
    game: Game
    plan: Sequence[Move]
    action: int


def find_mistakes(
    title: Title, course: Course, seats: Collection[int] | None = None
) -> Iterator[Progress]:
    """The last progress has a share of 1, and all the mistakes."""
    turns = [turn for turn in _turns(title, course) if seats is None or turn.seat in seats]
    suspicions: list[tuple[float, _Turn, Move]] = []
    for done, turn in enumerate(turns):
        yield Progress(_SCREENING_SHARE * done / len(turns))
        if (found := _screened(title, turn)) and found[0] >= _SUSPICION:
            suspicions.append((found[0], turn, found[1]))
    suspicions.sort(key=lambda own: -own[0])
    suspects = [
        own
        for at, own in enumerate(suspicions)
        if sum(other.seat == own[1].seat for _, other, _ in suspicions[:at]) < _SUSPECTS_FOR_A_SEAT
    ]
    mistakes: list[Mistake] = []
    for done, (_, turn, rival) in enumerate(suspects):
        share = _SCREENING_SHARE + (1 - _SCREENING_SHARE) * done / len(suspects)
        yield Progress(share, _dearest(mistakes))
        if mistake := _confirmed(title, turn, rival):
            mistakes.append(mistake)
    yield Progress(1.0, _dearest(mistakes))


def _turns(title: Title, course: Course) -> Iterator[_Turn]:
    """Every real choice. In an unfinished game, only those made with no secret in hand."""
    games = [game.copy() for _, game in course.positions()][: len(course.moves)]
    for at, game in enumerate(games):
        seat = game.to_move
        assert seat is not None
        if len(game.offered) == 1:
            continue
        if not course.finished and (title.keeps_secrets or game.table(seat) != game.table(None)):
            continue
        own = [later for later in range(at, len(games)) if games[later].to_move == seat]
        del own[_LONGEST_PLAN:]
        action = 1
        while action < len(own) and _is_midway(games[own[action]]):
            action += 1
        yield _Turn(course.first + at, seat, game, [course.moves[later] for later in own], action)


def _is_midway(game: Game) -> bool:
    return bool(game.decision and game.decision.is_midway(game))


def _screened(title: Title, turn: _Turn) -> tuple[float, Move] | None:
    """What the move seems to have lost, and to which other."""
    if win_chances(title, turn.game, turn.seat, deals=2)[turn.seat] < _HOPELESS:
        return None
    played = turn.plan[0]
    found = analyse(title, turn.game, turn.move, _SCREENING, [played], rivals=3)
    if not (rival := _best_rival(found, played)):
        return None
    return found.gain(rival, played)[0], rival


def _best_rival(found: Analysis, played: Move) -> Move | None:
    moves = [candidate.move for candidate in found.candidates]
    return next((move for move in moves if move != played), None) if played in moves else None


def _confirmed(title: Title, turn: _Turn, suspected: Move) -> Mistake | None:
    """The best of many noisy figures is too high, so the rival is measured on fresh deals."""
    game, played = turn.game, turn.plan[0]
    choosing, confirming = (Chance.seeded(turn.move, stage).bits() for stage in (1, 2))
    wide = analyse(title, game, choosing, _CHOOSING, [played, suspected])
    if not (better := _best_rival(wide, played)) or wide.gain(better, played)[0] < _SUSPICION:
        return None
    found = analyse(title, game, confirming, _CONFIRMING, [played, better], rivals=0)
    if len(found.candidates) < 2 or not _is_dear(found, better, played):
        return None
    best, deals = found.of(better), len(found.of(better).playouts)
    # The player may have had a better sequel in mind than the playouts find.
    sequels = [found.of(played)]
    for plan in (turn.plan[: turn.action], turn.plan):
        if len(plan) > 1:
            again = analyse(title, game, confirming, 10**9, [played], 0, deals, plan)
            sequels += again.candidates
    made = max(sequels, key=lambda own: own.chance)
    if not _is_dear(Analysis(turn.seat, [best, made], 0), better, played):
        return None
    as_made = sequels[1] if turn.action > 1 and len(sequels) > 1 else sequels[0]
    decision = game.decision
    assert decision
    return Mistake(
        turn.move,
        turn.seat,
        game.stage(),
        played,
        better,
        decision.label(game, played),
        decision.label(game, better),
        best.chance,
        best.chance - made.chance,
        _why(title, game, best, made, as_made),
    )


def _is_dear(found: Analysis, better: Move, played: Move) -> bool:
    cost, error = found.gain(better, played)
    return cost >= LEAST_COST and cost - 2 * error >= _SURE_COST


def _why(title: Title, game: Game, best: Candidate, made: Candidate, as_made: Candidate) -> str:
    """`made` has the move's best sequel, and `as_made` the action as it was really completed."""
    reasons = reasons_of(title)
    worse, better = (reasons.effect(game, own.move, own.playouts) for own in (as_made, best))
    sentences = []
    if worse != better:
        sentences += [f"The move made {worse}."] * bool(worse)
        sentences += [f"The better move {better}."] * bool(better)
    sentences += contrast(reasons, game, best, made, _NAMES) or outlook(
        title, game, best, made, _NAMES[0]
    )
    return " ".join(sentences) or (
        f"The better move did better in {_times_better(game, best, made)} of "
        f"{len(best.playouts)} trial games, for no single reason."
    )


def _times_better(game: Game, best: Candidate, made: Candidate) -> int:
    seat, pairs = game.to_move or 0, zip(best.playouts, made.playouts, strict=True)
    return sum(one.chances[seat] > other.chances[seat] for one, other in pairs)


def _dearest(mistakes: Sequence[Mistake]) -> tuple[Mistake, ...]:
    """A good move that was passed over again and again counts once."""
    kept: list[Mistake] = []
    for mistake in sorted(mistakes, key=lambda own: (-own.cost, own.move)):
        own = [other for other in kept if other.seat == mistake.seat]
        repeated = any(
            other.better == mistake.better and abs(other.move - mistake.move) <= 8 for other in own
        )
        if len(own) < MOST_FOR_A_SEAT and not (repeated and mistake.better.piece):
            kept.append(mistake)
    return tuple(kept)
