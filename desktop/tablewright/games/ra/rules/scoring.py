"""What each player scores at the end of an epoch."""

from tablewright.games.ra.components import Race
from tablewright.games.ra.state import RaState


def epoch_scores(game: RaState, last_epoch: bool) -> dict[str, tuple[int, ...]]:
    """Fame by category and seat, before the floor at zero."""
    values, seats = game.components.scoring, range(game.players)
    scores = {
        "Gods": tuple(values.god * game.count(seat, "god") for seat in seats),
        "Gold": tuple(values.gold * game.count(seat, "gold") for seat in seats),
        "Pharaohs": race_fame([game.count(seat, "pharaoh") for seat in seats], values.pharaohs),
        "River": tuple(_river(game, seat) for seat in seats),
        "Civilization": tuple(
            look_up(values.civilization_kinds, len(game.held(seat, "civilization")))
            for seat in seats
        ),
    }
    if last_epoch:
        scores["Monuments"] = tuple(_monuments(game, seat) for seat in seats)
        scores["Suns"] = race_fame([sum(p.suns) + sum(p.spent) for p in game.seats], values.suns)
    return scores


def race_fame(counts: list[int], race: Race) -> tuple[int, ...]:
    most, fewest = max(counts), min(counts)
    fame = {} if most == fewest else {most: race.most, fewest: race.fewest}
    return tuple(fame.get(count, 0) for count in counts)


def _river(game: RaState, seat: int) -> int:
    floods = game.count(seat, "flood")
    return game.components.scoring.river * (floods + game.count(seat, "nile")) if floods else 0


def _monuments(game: RaState, seat: int) -> int:
    values, tiles = game.components.scoring, game.seats[seat].tiles
    kinds = game.held(seat, "monument")
    sets = sum(look_up(values.monument_copies, tiles[kind]) for kind in kinds)
    return look_up(values.monument_kinds, len(kinds)) + sets


def look_up(table: tuple[int, ...], count: int) -> int:
    return table[min(count, len(table) - 1)]
