"""Deals the suns and fills the bag."""

from tablewright.games.ra.rules.turns import StartEpoch
from tablewright.games.ra.state import Player, RaState


def set_up(game: RaState) -> None:
    setup = game.components.setup
    groups = list(game.components.seatings[game.players].suns)
    game.chance.shuffle(groups)
    game.seats = [Player(sorted(g, reverse=True), [], {}, setup.starting_fame) for g in groups]
    game.bag = [tile.id for tile in game.components.tiles.values() for _ in range(tile.copies)]
    game.chance.shuffle(game.bag)
    game.lot = [""] * setup.auction_track
    game.centre_sun = setup.centre_sun
    game.push(StartEpoch())
