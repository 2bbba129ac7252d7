"""Which of the offered moves would achieve nothing, so that a player can be warned."""

from msgspec import structs

from tablewright.engine.moves import Move
from tablewright.games.argent.effects.asking import Ask, any_useful
from tablewright.games.argent.effects.attacks import InRoom
from tablewright.games.argent.effects.base import NOBODY, Cause
from tablewright.games.argent.effects.combinators import Choose, by_key
from tablewright.games.argent.rules.actions import abilities, card_cause
from tablewright.games.argent.rules.after_effects import React
from tablewright.games.argent.rules.payouts import Collect
from tablewright.games.argent.state import ArgentState


def idle_pieces(game: ArgentState) -> tuple[str, ...]:
    """Judged by public facts. A move with no piece goes by its verb."""
    return tuple(dict.fromkeys(m.piece or m.verb for m in game.offered if is_idle(game, m)))


def is_idle(game: ArgentState, move: Move) -> bool:
    box, decision, id = game.components, game.decision, move.piece
    assert decision is not None
    seat = decision.seat
    if move.verb in ("cast", "use", "fast-use", "react"):
        culprit = decision.to if isinstance(decision, React) else NOBODY
        if ability := abilities(game, seat).get(id):
            return not any_useful(game, ability.do, Cause(seat, id, origin="mask"))
        cause = card_cause(game, seat, id)
        if id in box.levels:
            cause = Cause(seat, id, origin="spell", book=box.book_of[id])
        return not any_useful(game, box.usables[id].do, structs.replace(cause, culprit=culprit))
    if isinstance(decision, Collect):
        if move.verb in ("collect", "buy-merit"):
            return not any_useful(game, decision.slot(game).do, decision.cause(game))
        decision = decision.choice(game)
    if isinstance(decision, Ask):
        effect, cause = decision.effect, decision.cause
        if isinstance(effect, Choose) and move.verb == "choose":
            return not by_key(effect.options)[id].useful(game, cause)
        if isinstance(effect, InRoom):
            return not any_useful(game, effect.do, structs.replace(cause, room=id))
    return False
