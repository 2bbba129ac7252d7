"""What `expert` would play, why, and what comes next best."""

from tablewright.bots.analysis import analyse, promising
from tablewright.bots.expert import expert_style
from tablewright.bots.levels import choose, strategy_of
from tablewright.bots.review.course import reasons_of
from tablewright.bots.review.findings import Hint
from tablewright.bots.review.wording import contrast
from tablewright.engine.chance import Chance
from tablewright.engine.game import Game
from tablewright.engine.title import Title

_EFFORT, _RIVALS = 1200, 3
_CLOSE = 0.02
_NAMES = ("this move", "the runner-up move")


def hint_for(title: Title, position: Game, seed: int) -> Hint:
    """The position is already re-dealt for the seat to move."""
    move = choose(title, "expert", position, seed)
    if len(position.offered) == 1:
        return Hint(move, "It is your only move.")
    strategy = strategy_of(title)
    ratings, style = (
        strategy.normal(position),
        expert_style(strategy, position, Chance.seeded(seed)),
    )
    if len(ranked := promising(title, position)) < 2:
        ranked += *sorted(ratings, key=ratings.__getitem__, reverse=True), *position.offered
    rivals = [other for other in dict.fromkeys(ranked) if other != move][:_RIVALS]
    found = analyse(title, position, seed, _EFFORT, [move, *rivals], rivals=0, style=style)
    second = next((own for own in found.candidates if own.move != move), None)
    if second is None or all(own.move != move for own in found.candidates):
        return Hint(move)
    best, reasons = found.of(move), reasons_of(title)
    effect = reasons.merit(position, move, best.playouts)
    sentences = [f"It {effect}."] * bool(effect)
    edge = contrast(reasons, position, best, second, _NAMES)
    if edge.happening or edge.amounts:
        sentences.append(edge.happening or edge.amounts)
    elif instead := reasons.effect(position, second.move, second.playouts):
        sentences += [f"The runner-up move {instead}."] * (instead != effect)
    if found.gain(move, second.move)[0] < _CLOSE:
        sentences.append("It is a close call.")
    elif not sentences:
        sentences.append("It gives the best chance of winning.")
    return Hint(move, " ".join(sentences), second.move)
