"""How moves name essences and powers, and the moves that are always written alike."""

from tablewright.engine.moves import Move
from tablewright.games.res_arcana.components import Power, ResArcanaComponents
from tablewright.games.res_arcana.essences import ESSENCES

ACCEPT, DONE, PASS, COLLECT = Move("accept"), Move("done"), Move("pass"), Move("collect")
# Takes the suggestion that looks at the hand too, where that is another one.
ACCEPT_FOR_HAND = Move("accept", "for-hand")
ESCAPE, SUFFER, DECLINE = Move("escape"), Move("suffer"), Move("decline")
PAY = tuple(Move("pay", essence) for essence in ESSENCES)
GAIN = tuple(Move("gain", essence) for essence in ESSENCES)


def kind_of(move: Move) -> int | None:
    """The essence that a move names."""
    return ESSENCES.index(move.piece) if move.piece in ESSENCES else None


def named_power(components: ResArcanaComponents, move: Move) -> Power | None:
    """The power that `use` or `react` names, if there is one."""
    card = components.cards.get(move.piece)
    powers = enumerate(card.powers if card else (), 1)
    return next((power for number, power in powers if str(number) == move.target), None)
