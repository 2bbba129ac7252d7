"""How many conclaves a game takes, how they are drawn, and the decks that they make."""

from collections.abc import Sequence

from tablewright.engine.chance import Chance
from tablewright.games.mystic_vale.components import MysticValeComponents

LARGE_TABLE = 5


def usual_conclaves(box: MysticValeComponents) -> int:
    return min(box.setup.conclaves, len(box.conclaves))


def advised_conclaves(box: MysticValeComponents, players: int, equinox: bool) -> int:
    large = equinox and players >= LARGE_TABLE
    advised = box.setup.conclaves_at_large_equinox if large else box.setup.conclaves
    return min(advised, len(box.conclaves))


def lacks_recommended(box: MysticValeComponents, chosen: Sequence[str]) -> bool:
    there_are = sum(conclave.recommended for conclave in box.conclaves.values())
    wanted = min(box.setup.recommended_conclaves, there_are, len(chosen))
    return sum(box.conclaves[key].recommended for key in chosen) < wanted


def decks_of(box: MysticValeComponents, conclaves: Sequence[str]) -> list[list[str]]:
    """Every copy of each design that any of the conclaves lists; with none, every card."""
    if not conclaves:
        return [list(deck) for deck in box.stock]
    chosen = [box.conclaves[key] for key in conclaves]
    designs = {key for conclave in chosen for key in (*conclave.advancements, *conclave.vales)}
    return [[ware for ware in deck if box.bearers[ware].id in designs] for deck in box.stock]


def drawn_conclaves(box: MysticValeComponents, count: int, chance: Chance) -> tuple[str, ...]:
    """A random draw, with enough recommended ones."""
    everything = list(box.conclaves)
    chance.shuffle(everything)
    chosen, spare = everything[:count], everything[count:]
    while lacks_recommended(box, chosen):
        chosen.remove(next(key for key in chosen if not box.conclaves[key].recommended))
        chosen.append(next(k for k in spare if box.conclaves[k].recommended and k not in chosen))
    return tuple(key for key in box.conclaves if key in chosen)
