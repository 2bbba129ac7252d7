from collections import Counter

from tablewright.games.ra.rules.turns import EndEpoch, Turn
from tests.playing import Counts, checked, used_up
from tests.scrambling import places

CONFIGURATIONS = [(players, {}) for players in range(2, 6)]


def arrange(game, given):
    """Seats get their sun groups in the printed order; tiles come out of the bag.

    `bag` lists the next draws.
    """
    groups = game.components.seatings[game.players].suns
    seats = checked(given.pop("seats", {}), range(game.players))
    for seat, player in enumerate(game.seats):
        own = dict(seats.get(seat, {}))
        player.suns = sorted(own.pop("suns", groups[seat]), reverse=True)
        player.spent = list(own.pop("spent", []))
        player.tiles = checked(own.pop("tiles", {}), game.components.tiles)
        player.fame = own.pop("fame", player.fame)
        used_up(own)
    lot = given.pop("lot", [])
    game.lot[: len(lot)] = lot
    game.ra_track = ["ra"] * given.pop("ra-track", 0)
    draws = given.pop("bag", [])
    owned = [tile for player in game.seats for tile in Counter(player.tiles).elements()]
    for tile in [*lot, *game.ra_track, *draws, *owned]:
        if tile in game.bag:
            game.bag.remove(tile)
    game.bag += reversed(draws)
    game.epoch = given.pop("epoch", 1)
    game.centre_sun = given.pop("centre-sun", 1)
    game.agenda[:] = [EndEpoch() if given.pop("scoring", False) else Turn(given.pop("turn", 0))]
    used_up(given)


def observe(game):
    tiles = game.components.tiles
    return {
        "epoch": game.epoch,
        "lot": [tile for tile in game.lot if tile],
        "spaces": game.lot,
        "ra-track": len(game.ra_track),
        "centre-sun": game.centre_sun,
        "auction": game.auction and game.auction.kind,
        "box": Counts(Counter(game.box), tiles),
        "scorings": len(game.sheets),
        "sheet": game.sheets[-1].categories if game.sheets else {},
        "seats": [
            {"suns": p.suns, "spent": p.spent, "tiles": Counts(p.tiles, tiles), "fame": p.fame}
            for p in game.seats
        ],
    }


def census(game):
    found = Counter(game.bag + game.ra_track + game.box + [tile for tile in game.lot if tile])
    found[game.centre_sun] += 1
    for player in game.seats:
        found.update(player.tiles)
        found.update(player.suns + player.spent)
    return found


PUBLIC = """epoch lot ra_track box centre_sun sheets
    auction.kind auction.ra_player auction.bids auction.high_bid
    seats.suns seats.spent seats.tiles seats.fame"""
HIDDEN = "bag"


def secrets(game, viewer):
    yield places(game, "bag")
