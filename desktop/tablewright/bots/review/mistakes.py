"""Finds each seat's dearest mistakes: a quick look at every move, and a long one at the suspects.

Moves are compared on re-deals of what their seat could not know, so luck is no part of a cost.
"""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from tablewright.bots.analysis import Analysis, Candidate, analyse, promising, reckon, win_chances
from tablewright.bots.forced import forced_win
from tablewright.bots.levels import choose, strategy_of
from tablewright.bots.review.course import ROUND, Course, reasons_of
from tablewright.bots.review.findings import Mistake, Progress
from tablewright.bots.review.wording import card_text, contrast, outlook, sure_win
from tablewright.engine.chance import Chance
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.title import Title

# A smaller loss is a close call: the network's own error is a few points.
LEAST_COST = 0.05
MOST_FOR_A_SEAT = 4
# A loss must still be this large, less two standard errors.
_SURE_COST = 0.03
_NEARLY = 0.8
_SUSPICION, _SUSPECTS_FOR_A_SEAT, _HOPELESS = 0.03, 10, 0.02
# In simulated decisions.
_SCREENING, _CHOOSING, _CONFIRMING, _PROVING = 500, 800, 2000, 3000
_RIVALS, _MOST_DEALS = 3, 48
_SCREENING_SHARE = 0.6
_LONGEST_PLAN = 30
_NAMES = ("the better move", "the move made")


class _Turn(Struct, frozen=True):
    """A position, and its seat's moves from there on. `action` of them make up one action.

    That action `began` at this move or an earlier one. `following` is the seat's next position,
    and `lost` says that it did not win in the end.
    """

    move: int
    seat: int
    game: Game
    plan: Sequence[Move]
    action: int
    began: int
    following: Game | None
    lost: bool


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
    blamed: set[int] = set()
    for done, (_, turn, rival) in enumerate(suspects):
        share = _SCREENING_SHARE + (1 - _SCREENING_SHARE) * done / len(suspects)
        yield Progress(share, _dearest(mistakes))
        if turn.began not in blamed and (mistake := _confirmed(title, turn, rival)):
            mistakes.append(mistake)
            blamed.add(turn.began)
    yield Progress(1.0, _dearest(mistakes))


def _turns(title: Title, course: Course) -> Iterator[_Turn]:
    """Every real choice. In an unfinished game, only those made with no secret in hand."""
    *games, end = [game.copy() for _, game in course.positions()]
    began: dict[int, int] = {}
    for at, game in enumerate(games):
        seat = game.to_move
        assert seat is not None
        if seat not in began or not _is_midway(game):
            began[seat] = at
        if len(game.offered) == 1:
            continue
        if not course.finished and (title.keeps_secrets or game.table(seat) != game.table(None)):
            continue
        own = [later for later in range(at, len(games)) if games[later].to_move == seat]
        del own[_LONGEST_PLAN:]
        action = 1
        while action < len(own) and _is_midway(games[own[action]]):
            action += 1
        plan = [course.moves[later] for later in own]
        following = games[own[1]] if len(own) > 1 else None
        lost = not end.agenda and seat not in end.result().winners
        yield _Turn(course.first + at, seat, game, plan, action, began[seat], following, lost)


def _is_midway(game: Game) -> bool:
    return bool(game.decision and game.decision.is_midway(game))


def _screened(title: Title, turn: _Turn) -> tuple[float, Move] | None:
    """What the move seems to have lost, and to which other."""
    game, played = turn.game, turn.plan[0]
    if turn.lost and (line := _winning_line(title, game)) and line[0] != played:
        return 1.0, line[0]
    known = game.redealt(turn.seat, Chance.seeded(turn.move))
    if reckoned := reckon(title, known, _SCREENING, [played]):
        best, made = reckoned[0], next(own for own in reckoned if own.move == played)
        return best.chance - made.chance, best.move
    rivals = promising(title, known)[:_RIVALS]
    if rivals == [played] or win_chances(title, known)[turn.seat] < _HOPELESS:
        return None
    deals = 2
    for seed in (turn.move, turn.move + 1):
        found = analyse(title, game, seed, _SCREENING, [played, *rivals], 0, deals)
        if 2 * found.effort < _SCREENING:
            # These playouts are so short that many can be afforded.
            found = analyse(title, game, seed, _SCREENING, [played, *rivals], 0, _MOST_DEALS)
        rival = _best_rival(found, played)
        if not rival or (loss := found.gain(rival, played)[0]) < _SUSPICION / 2:
            return None
        rivals, deals = [rival], 2 * deals
    return loss, rivals[0]


def _winning_line(title: Title, game: Game) -> list[Move] | None:
    assert game.to_move is not None
    chance = Chance.seeded(0)
    return forced_win(strategy_of(title), game.redealt(game.to_move, chance), chance, _PROVING)


def _best_rival(found: Analysis, played: Move) -> Move | None:
    moves = [candidate.move for candidate in found.candidates]
    return next((move for move in moves if move != played), None) if played in moves else None


def _confirmed(title: Title, turn: _Turn, suspected: Move) -> Mistake | None:
    """The best of many noisy figures is too high, so the rival is measured on fresh deals."""
    game, played = turn.game, turn.plan[0]
    choosing, confirming = (Chance.seeded(turn.move, stage).bits() for stage in (1, 2))
    if turn.lost and (line := _winning_line(title, game)) and line[0] != played:
        return _missed_win(title, turn, line)
    wide = analyse(title, game, choosing, _CHOOSING, [played, suspected])
    if not (better := _best_rival(wide, played)) or wide.gain(better, played)[0] < _SUSPICION:
        return None
    found = analyse(title, game, confirming, _CONFIRMING, [played, better], rivals=0)
    if len(found.candidates) < 2 or not _is_dear(turn, found.of(better), found.of(played)):
        return None
    best, deals = found.of(better), len(found.of(better).playouts)
    # The player may have had a better sequel in mind than the playouts find.
    sequels = [found.of(played)]
    for plan in (turn.plan[: turn.action], turn.plan):
        if len(plan) > 1 and not best.reckoned:
            sequels += analyse(title, game, confirming, 10**9, [played], 0, deals, plan).candidates
    made = max(sequels, key=lambda own: own.chance)
    if not _is_dear(turn, best, made) or _expert_agrees(title, turn):
        return None
    as_made = sequels[1] if turn.action > 1 and len(sequels) > 1 else sequels[0]
    why, missed = _why(title, game, best, made, as_made)
    return _mistake(turn, better, best.chance, made.chance, why, missed)


def _expert_agrees(title: Title, turn: _Turn) -> bool:
    """It plans further than these playouts do, and a hinted move must not be called a mistake."""
    known = turn.game.redealt(turn.seat, Chance.seeded(turn.move))
    return choose(title, "expert", known, turn.move) == turn.plan[0]


def _missed_win(title: Title, turn: _Turn, line: Sequence[Move]) -> Mistake | None:
    """Only the move after which the win was gone is blamed."""
    if turn.following and _winning_line(title, turn.following):
        return None
    found = analyse(title, turn.game, turn.move, _CHOOSING, turn.plan[:1], 0, plan=turn.plan)
    if not found.candidates or (chance := found.candidates[0].chance) > 1 - LEAST_COST:
        return None
    why = sure_win(turn.game, line)
    return _mistake(turn, line[0], 1.0, chance, why, why)


def _mistake(
    turn: _Turn, better: Move, chance: float, left: float, why: str, missed: str
) -> Mistake:
    game, played = turn.game, turn.plan[0]
    assert game.decision
    labels = game.decision.label(game, played), game.decision.label(game, better)
    where, cost = (turn.move, turn.seat, game.stage()), chance - left
    return Mistake(*where, played, better, *labels, chance, cost, why, missed)


def _is_dear(turn: _Turn, best: Candidate, made: Candidate) -> bool:
    """Before the first round the network is least sure, so it takes twice the loss."""
    cost, error = Analysis(turn.seat, [best, made], 0).gain(best.move, made.move)
    doubt = 1 if ROUND.match(turn.game.stage()) else 2
    return cost >= LEAST_COST * doubt and cost - 2 * error >= _SURE_COST * doubt


def _why(
    title: Title, game: Game, best: Candidate, made: Candidate, as_made: Candidate
) -> tuple[str, str]:
    """The reason, and what was missed.

    `made` has the move's best sequel, and `as_made` the action as it was really completed.
    """
    reasons = reasons_of(title)
    worse = reasons.effect(game, as_made.move, as_made.playouts)
    better = reasons.merit(game, best.move, best.playouts)
    sentences = []
    if worse != better:
        sentences += [f"The move made {worse}."] * bool(worse)
        sentences += [f"The better move {better}."] * bool(better)
    if worse == better or not better:
        sentences.append(card_text(reasons, game, best.move))
    edge = contrast(reasons, game, best, made, _NAMES)
    sentences += [edge.happening, edge.amounts or outlook(title, game, best, made, _NAMES[0])]
    why = " ".join(filter(None, sentences)) or _no_reason(game, best, made)
    return why, edge.clause or edge.amounts


def _no_reason(game: Game, best: Candidate, made: Candidate) -> str:
    if best.reckoned:
        return "No single reason makes the better move better."
    seat, pairs = game.to_move or 0, zip(best.playouts, made.playouts, strict=True)
    times = sum(one.chances[seat] > other.chances[seat] for one, other in pairs)
    trials = f"{times} of {len(best.playouts)} trial games"
    return f"The better move did better in {trials}, for no single reason."


def _dearest(mistakes: Sequence[Mistake]) -> tuple[Mistake, ...]:
    kept: list[Mistake] = []
    for mistake in sorted(mistakes, key=lambda own: (-own.cost, own.move)):
        if any(_could_still_mend(mistake, other) for other in mistakes):
            continue
        own = [other for other in kept if other.seat == mistake.seat]
        if len(own) < MOST_FOR_A_SEAT and not any(_repeats(mistake, other) for other in own):
            kept.append(mistake)
    return tuple(kept)


def _could_still_mend(early: Mistake, late: Mistake) -> bool:
    """If nearly as much was still to be had later, it was not the early move that lost it."""
    return early.move < late.move and _repeats(early, late) and late.cost >= _NEARLY * early.cost


def _repeats(one: Mistake, other: Mistake) -> bool:
    """A chance that was passed over again and again counts once."""
    same = (one.seat, one.stage, one.missed) == (other.seat, other.stage, other.missed)
    return same and bool(one.missed)
