"""The names that moves use for pieces and places."""

from collections.abc import Iterable

from tablewright.engine.moves import Move
from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.crafting import NO_CARD, Power
from tablewright.games.mystic_vale.designs import SLOTS

PUSH, PASS, DONE = Move("push"), Move("pass"), Move("done")
DECLINE, FINISH, SPEND_TOKEN = Move("decline"), Move("finish"), Move("spend", "token")
LEAVE_TOP, DISCARD_TOP = Move("leave", "top"), Move("discard", "top")
# Before the id of a ware that lies on the buyer's totem rather than in the commons.
RESERVED = "reserved:"

CARDS = tuple(f"card-{number + 1}" for number in range(20))
CARD_NUMBERS = {name: number for number, name in enumerate(CARDS)}
LAYERS = tuple(tuple(f"{card}-{slot}" for slot in SLOTS) for card in CARDS)
LAYER_PLACES = {
    name: (card, slot) for card, names in enumerate(LAYERS) for slot, name in enumerate(names)
}


def card_names(cards: Iterable[int]) -> Iterable[str]:
    return map(CARDS.__getitem__, cards)


def source_name(box: MysticValeComponents, power: Power) -> str:
    """`card-7-top` for an ability on a card, else the id of its vale or totem."""
    if power.card == NO_CARD:
        return power.bearer
    return LAYERS[power.card][box.overlays[power.bearer].slot]


def use(box: MysticValeComponents, power: Power) -> Move:
    """Where a piece has several abilities, the move ends in the number of the one meant."""
    several = len(box.bearers[power.bearer].abilities) > 1
    return Move("use", source_name(box, power), str(power.number + 1) if several else "")
