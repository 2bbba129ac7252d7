"""What each player scores at the end of an epoch, and who wins."""

from tablewright.engine.seats import WHO
from tablewright.engine.views import Result, places_by
from tablewright.games.ra.components import Race
from tablewright.games.ra.state import RaState, Sheet


def score_epoch(game: RaState, last_epoch: bool) -> None:
    scores = epoch_scores(game, last_epoch)
    before = tuple([player.fame for player in game.seats])
    for seat, points in enumerate(zip(*scores.values(), strict=True)):
        player, change = game.seats[seat], sum(points)
        player.fame = max(0, player.fame + change)
        categories, fame = zip(scores, points, strict=True), (game.epoch, before[seat], player.fame)
        game.emit("scored", seat, amount=change, goods=categories, numbers=fame)
    game.sheets.append(Sheet(scores, before, tuple([player.fame for player in game.seats])))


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


def final_result(game: RaState) -> Result:
    scores = [player.fame for player in game.seats]
    places = places_by([(fame, game.highest_sun(seat)) for seat, fame in enumerate(scores)])
    winner = places.index(1)
    tie_break = ""
    if scores.count(scores[winner]) > 1:
        tie_break = f"{WHO[winner]} wins the tie with sun {game.highest_sun(winner)}."
    return Result(scores, [winner], places, _totals_by_category(game), tie_break)


def _totals_by_category(game: RaState) -> dict[str, list[int]]:
    seats = range(game.players)
    rows = {"Starting fame": list(game.sheets[0].before)}
    for name in game.sheets[-1].categories:
        scored = [sheet.categories[name] for sheet in game.sheets if name in sheet.categories]
        rows[name] = [sum(fame[seat] for fame in scored) for seat in seats]
    forgiven = [game.seats[s].fame - sum(row[s] for row in rows.values()) for s in seats]
    return rows | {"Floor at zero": forgiven} if any(forgiven) else rows
