"""The figures from which self-play learns what a position of Ra is worth."""

from tablewright.games.ra.bot.values import Appraiser, strength
from tablewright.games.ra.rules.scoring import look_up, race_fame
from tablewright.games.ra.state import RaState

# These are fame already, or estimates of it.
GUESSES = dict.fromkeys(
    ("fame", "gods-and-gold", "river", "civilization", "monuments", "pharaoh-race", "sun-race"), 1.0
) | {"suns-kept": 1.0, "niles": 0.5, "lot-claim": 0.7}


def features_of(game: RaState, seat: int, appraiser: Appraiser) -> dict[str, float]:
    return _tiles(game, seat, appraiser) | _suns(game, seat, appraiser)


def _tiles(game: RaState, seat: int, appraiser: Appraiser) -> dict[str, float]:
    player, scoring = game.seats[seat], game.components.scoring
    outlook, rivals = appraiser.outlook(game, seat, 0), appraiser.pharaoh_range(game, seat)
    gods, pharaohs = game.count(seat, "god"), game.count(seat, "pharaoh")
    niles, floods = game.count(seat, "nile"), game.count(seat, "flood")
    civilizations = len(game.held(seat, "civilization"))
    monuments = [player.tiles[tile] for tile in game.held(seat, "monument")]
    civilization = look_up(scoring.civilization_kinds, civilizations)
    unspent = 1.0 if player.suns else 0.0
    return {
        "fame": player.fame,
        "gods-and-gold": scoring.god * gods + scoring.gold * game.count(seat, "gold"),
        "playable-gods": gods * unspent,
        "river": scoring.river * (floods + niles if floods else outlook.flood_chance * niles),
        "dry-niles": 0 if floods else outlook.flood_chance * niles,
        "niles": niles * outlook.later_epochs,
        "civilization": civilization,
        "civilization-hope": outlook.civilization[civilizations] - civilization,
        f"civilization-{min(civilizations, 4)}-open": unspent,
        "monuments": outlook.variety[len(monuments)] + sum(outlook.sets[n] for n in monuments),
        "monument-tiles": sum(monuments),
        "monument-variety": look_up(scoring.monument_kinds, len(monuments)),
        "monument-sets": sum(look_up(scoring.monument_copies, n) for n in monuments),
        "monument-pairs": monuments.count(2),
        "pharaohs": pharaohs,
        "pharaoh-race": appraiser.race(pharaohs, rivals, outlook.pharaoh_doubt) / 2,
        "pharaoh-race-near": appraiser.race(pharaohs, rivals, 1.0) / 2,
        "pharaoh-race-far": appraiser.race(pharaohs, rivals, 4.0) / 2,
    }


def _suns(game: RaState, seat: int, appraiser: Appraiser) -> dict[str, float]:
    suns, outlook = game.seats[seat].suns, appraiser.outlook(game, seat, 0)
    rival_suns = [sun for p in game.seats if p is not game.seats[seat] for sun in p.suns]
    totals = [sum(player.suns) + sum(player.spent) for player in game.seats]
    ra_left = appraiser.track - len(game.ra_track)
    found: dict[str, float] = {"sun-total": totals[seat], "highest-sun": game.highest_sun(seat)}
    if not outlook.later_epochs:
        settled = 1 / (1 + outlook.sun_doubt)
        found["sun-race"] = race_fame(totals, game.components.scoring.suns)[seat] * settled
        own = totals.pop(seat)
        for name, lead in (("sun-lead", own - max(totals)), ("sun-cushion", own - min(totals))):
            found[name] = lead / (abs(lead) + outlook.sun_doubt)
    if not suns:
        return found
    kept = [appraiser.outlook(game, seat, spent + 1).sun for spent in range(len(suns))]
    best = max(appraiser.surpluses(game, seat).values())
    on_top = suns[0] > max(rival_suns, default=0)
    found |= {
        "suns-kept": sum(kept),
        "suns-strength": sum(strength(sun, rival_suns) - 0.5 for sun in suns) * kept[0],
        "suns-face-up-total": sum(suns) * min(ra_left, 4) / 4,
        f"{min(len(suns), 4)}-suns-{min(ra_left, 6)}-ra": 1,
        "top-sun": on_top * min(ra_left, 4),
        "lot-claim" if on_top else "lot-wish": max(0.0, best),
        "lot-size-on-top": on_top * (len(game.lot) - game.lot.count("")),
        "centre-sun-on-top": on_top * game.centre_sun,
    }
    if not rival_suns:
        found[f"alone-{min(ra_left, 4)}-ra"] = 1
    if game.auction is None:
        found["to-move"] = game.to_move == seat
    elif game.auction.high_bid and game.auction.leader == seat:
        found["high-bid"] = best
    return found
