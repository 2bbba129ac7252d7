"""The final score: who wins, and where the points come from."""

from tablewright.engine.seats import WHO
from tablewright.engine.views import Result, places_by
from tablewright.engine.wording import listed
from tablewright.games.res_arcana.essences import GOLD
from tablewright.games.res_arcana.state import ResArcanaState


def result_of(game: ResArcanaState) -> Result:
    scores = game.standing()
    wealth = [sum(player.pool) + player.pool[GOLD] for player in game.seats]
    places = places_by(list(zip(scores, wealth, strict=True)))
    winners = [seat for seat, place in enumerate(places) if place == 1]
    tie_break = ""
    if scores.count(max(scores)) > 1:
        names, pool = listed(WHO[seat] for seat in winners), wealth[winners[0]]
        outcome = "wins the tie" if len(winners) == 1 else "share the win, each"
        tie_break = f"{names} {outcome} with a pool worth {pool}, Gold counting double."
    return Result(scores, winners, places, _categories(game), tie_break)


def _categories(game: ResArcanaState) -> dict[str, list[int]]:
    rows = {kind: [0] * game.players for kind in ("Artifact", "Monument", "Place of Power")}
    for seat, player in enumerate(game.seats):
        for card in player.board:
            if points := game.points_of(seat, card):
                rows.setdefault(game.card(card).kind, [0] * game.players)[seat] += points
    named = {
        "Places of Power" if kind == "Place of Power" else f"{kind}s": row
        for kind, row in rows.items()
    }
    token = game.components.setup.first_player_points
    named["First Player"] = [token * (s == game.first_player) for s in range(game.players)]
    bonus = [player.bonus for player in game.seats]
    return named | {"Reacts to the check": bonus} if any(bonus) else named
