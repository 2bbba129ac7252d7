"""What `expert` makes of a position, in chances of winning: for reviews and hints."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any

from msgspec import Struct, structs

from tablewright.bots.judge import Judge, judge_of
from tablewright.bots.levels import strategy_of
from tablewright.bots.lookahead import weigh
from tablewright.bots.playouts import LONGEST_PLAYOUT, mean_and_error
from tablewright.bots.search import candidates
from tablewright.engine.chance import Chance
from tablewright.engine.errors import EndlessEffect
from tablewright.engine.events import Event
from tablewright.engine.game import Game
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Search, Style
from tablewright.engine.title import Title
from tablewright.engine.views import EVERYTHING

_FEWEST_DEALS, _GUIDED_DEALS = 4, 24
_QUICK_LOOK = 100


class Playout(Struct):
    """One move, played on in one re-deal. `chances` and `margins` (in points) are by seat.

    `events` has a tuple for each of `moves`, the first of which is the move under study.
    """

    end: Game
    moves: list[tuple[int, Move]]
    events: list[tuple[Event, ...]]
    chances: list[float] = []
    margins: list[float] = []


class Candidate(Struct, frozen=True):
    """The mover's `chance` of winning after a move, and its `margin` over the mean in points.

    All candidates' playouts are on the same re-deals. If the figures are `reckoned`, they come
    from looking ahead over all luck, and the playouts only show what tends to follow.
    """

    move: Move
    chance: float
    margin: float
    playouts: list[Playout]
    reckoned: bool = False


class Analysis(Struct, frozen=True):
    """`candidates` are best first. `effort` is how many decisions were simulated."""

    seat: int
    candidates: list[Candidate]
    effort: int

    def of(self, move: Move) -> Candidate:
        return next(own for own in self.candidates if own.move == move)

    def gain(self, move: Move, over: Move) -> tuple[float, float]:
        """The chance that one move gains over another, and its standard error, deal by deal."""
        if self.of(move).reckoned:
            return self.of(move).chance - self.of(over).chance, 0.0
        pairs = zip(self.of(move).playouts, self.of(over).playouts, strict=True)
        return mean_and_error([a.chances[self.seat] - b.chances[self.seat] for a, b in pairs])


def win_chances(
    title: Title, position: Game, viewer: int | None = EVERYTHING, seed: int = 0, deals: int = 4
) -> list[float]:
    """Each seat's chance of winning, from what the viewer knows. It takes no search."""
    chance, worlds = Chance.seeded(seed), [position]
    if viewer != EVERYTHING and position.agenda:
        worlds = [position.redealt(viewer, chance) for _ in range(deals)]
    found: list[float] = judge_of(strategy_of(title)).forecast(worlds).chances.mean(0).tolist()
    return found


def reckon(
    title: Title, position: Game, effort: int, include: Iterable[Move] = ()
) -> list[Candidate]:
    """The moves that `expert` looks ahead at, best first. None unless `include` is among them."""
    judge, seat = judge_of(strategy_of(title)), position.to_move
    spread, (ranked,) = judge.strategy.course.spread, weigh(judge, [position], [effort])
    if not ranked.keys() >= {*include}:
        return []
    return [
        Candidate(move, float(chances[seat]), float(margins[seat]) * spread, [], True)
        for move, (chances, margins) in ranked.items()
    ]


def promising(title: Title, position: Game) -> list[Move]:
    """The moves that `expert` would try, best first by a quick look."""
    if reckoned := reckon(title, position, _QUICK_LOOK):
        return [own.move for own in reckoned]
    strategy = strategy_of(title)
    return [*candidates(strategy.normal(position), strategy.deep_search(position))]


def analyse(
    title: Title,
    position: Game,
    seed: int = 0,
    effort: int = 2000,
    include: Iterable[Move] = (),
    rivals: int | None = None,
    deals: int = 400,
    plan: Sequence[Move] = (),
    style: Style[Any] | None = None,
) -> Analysis:
    """Compare the moves in `include` and those that are `promising`, or the best `rivals` of them.

    Only what the seat to move knows is read. Re-deals are added until `effort` decisions are
    simulated or there are `deals`. A move that would never end is left out. After the first
    move of `plan` the seat makes the rest, for as long as each is offered. Otherwise it plays
    on in `style`, or as `normal` does.
    """
    judge, seat = judge_of(strategy_of(title)), position.to_move
    assert seat is not None
    chance = Chance.seeded(seed)
    known = position.redealt(seat, chance)
    search = judge.strategy.deep_search(known)
    search = structs.replace(search, horizon=search.shown or search.horizon)
    moves = promising(title, known)[:rivals] if rivals != 0 else []
    found: dict[Move, list[Playout]] = {move: [] for move in (*moves, *include)}
    # The network plays many games at once far quicker than each alone.
    at_once = _GUIDED_DEALS if judge.strategy.course.guided else 1
    spent = dealt = 0
    while found and dealt < deals and (spent < effort or dealt < _FEWEST_DEALS):
        count = min(deals - dealt, max(at_once, _FEWEST_DEALS - dealt))
        worlds = [known.redealt(seat, chance) for _ in range(count)]
        dealt += count
        for move in list(found):
            try:
                line = plan if plan and plan[0] == move else (move,)
                playouts = _played_out(judge, worlds, line, search, style or judge.strategy)
            except EndlessEffect:
                del found[move]
                continue
            found[move] += playouts
            spent += sum(len(playout.moves) for playout in playouts)
    if reckoned := reckon(title, known, search.lookahead, found):
        ranked = [structs.replace(c, playouts=found[c.move]) for c in reckoned if c.move in found]
    else:
        ranked = [
            Candidate(
                move,
                fmean(playout.chances[seat] for playout in own),
                fmean(playout.margins[seat] for playout in own),
                own,
            )
            for move, own in found.items()
        ]
    return Analysis(seat, sorted(ranked, key=lambda own: (-own.chance, -own.margin)), spent)


def _played_out(
    judge: Judge, worlds: Sequence[Game], line: Sequence[Move], search: Search, style: Style[Any]
) -> list[Playout]:
    strategy, seat = judge.strategy, worlds[0].to_move
    playouts = [Playout(world.copy(), [], []) for world in worlds]
    going, moves = list(zip(worlds, playouts, strict=True)), [line[0]] * len(worlds)
    for decisions in range(1, LONGEST_PLAYOUT):
        for (_, playout), own in zip(going, moves, strict=True):
            game, mover = playout.end, playout.end.to_move
            assert mover is not None
            events: list[Event] = []
            game.events = events
            game.apply(own)
            game.events = None
            playout.moves.append((mover, own))
            playout.events.append(tuple(events))
        going = [
            (world, playout)
            for world, playout in going
            if playout.end.agenda and not strategy.at_horizon(world, playout.end, decisions, search)
        ]
        if not going:
            break
        ends = [playout.end for _, playout in going]
        moves = [
            next(iter(ranked), None) or (style if end.to_move == seat else strategy).playout(end)
            for end, ranked in zip(ends, weigh(judge, ends), strict=True)
        ]
        if len(line) > 1:
            moves = [_next_of(line, own) or moves[at] for at, (_, own) in enumerate(going)]
    chances, margins = judge.forecast([playout.end for playout in playouts])
    for playout, own_chances, own_margins in zip(playouts, chances, margins, strict=True):
        playout.chances = own_chances.tolist()
        playout.margins = (own_margins * strategy.course.spread).tolist()
    return playouts


def _next_of(line: Sequence[Move], playout: Playout) -> Move | None:
    """The first mover's next move of the line, if they have kept to it and still can."""
    seat = playout.moves[0][0]
    made = [move for mover, move in playout.moves if mover == seat]
    if playout.end.to_move != seat or len(made) >= len(line) or made != list(line[: len(made)]):
        return None
    return line[len(made)] if line[len(made)] in playout.end.offered else None
