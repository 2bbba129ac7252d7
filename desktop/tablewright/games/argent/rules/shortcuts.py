"""The moves that lie just behind a reward's button, so that a card can be clicked outright."""

from collections import defaultdict

from tablewright.engine.moves import Move
from tablewright.games.argent.effects.asking import Ask
from tablewright.games.argent.effects.combinators import Choose
from tablewright.games.argent.rules.payouts import Collect
from tablewright.games.argent.state import ArgentState

_OPENING = ("collect", "choose")
_FOLLOWING = ("take", "buy", "learn", "advance", "mark", "stargaze")


def shortcuts_of(game: ArgentState) -> tuple[tuple[Move, Move], ...]:
    """Each offered move with a move that it opens, if no other opens that and nothing is drawn."""
    decision = game.decision
    if isinstance(decision, Collect):
        source = decision.cause(game).card
    elif isinstance(decision, Ask) and isinstance(decision.effect, Choose):
        source = decision.cause.card
    else:
        return ()
    ways: dict[Move, list[Move]] = defaultdict(list)
    for first in game.offered:
        if first.verb in _OPENING:
            for second in _opened_by(game, first, source):
                ways[second].append(first)
    return tuple((firsts[0], second) for second, firsts in ways.items() if len(firsts) == 1)


def _opened_by(game: ArgentState, first: Move, source: str) -> list[Move]:
    trial = game.copy()
    trial.apply(first)
    asked = trial.decision
    if not isinstance(asked, Ask) or asked.seat != game.to_move or trial.decks != game.decks:
        return []
    if asked.cause.card != source or trial.board != game.board or trial.turn != game.turn:
        # The reward is over, and this question is about something else.
        return []
    return [m for m in trial.offered if m.verb in _FOLLOWING and m not in game.offered]
