"""Plants blunders in a game. Each is one by the look of the table, whatever a network thinks."""

import tablewright
from tablewright import Move
from tablewright.bots import bot_move
from tablewright.bots.analysis import win_chances
from tablewright.games.mystic_vale.rules.scoring import forecast, spoil_odds
from tablewright.games.ra.notation import bid
from tablewright.games.ra.rules.lot_worth import lot_adds
from tests.ui.ra_table import ra


def _ra(game, seat):
    """Passes up a rich lot that its lowest sun would win, with the last word in the auction, or
    gives its highest sun for a worthless one."""
    last = game.auction and game.auction.ra_player == seat and game.auction.high_bid
    cheap = last and game.seats[seat].suns[-1] > game.auction.high_bid
    if cheap and sum(lot_adds(game, seat).values()) >= 12:
        return Move("pass")
    suns = game.seats[seat].suns
    if Move("pass") in game.offered and bid(suns[0]) in game.offered and game.epoch >= 2:
        dearest = suns[0] == max(sun for player in game.seats for sun in player.suns)
        early = len(game.ra_track) <= 2 and len(suns) <= 2 and suns[0] > game.centre_sun
        if dearest and early and sum(lot_adds(game, seat).values()) <= 0:
            return bid(suns[0])
    return None


def _res_arcana(game, seat):
    """Passes before the first action of a round."""
    passes = [move for move in game.offered if move.verb == "pass"]
    return passes[0] if passes and game.round >= 2 and not game.seats[seat].turned else None


def _mystic_vale(game, seat):
    """Buys nothing with a rich harvest, or pushes it into a nearly certain spoil."""
    if Move("done") in game.offered and game.seats[seat].mana >= 7 and not game.earmarks:
        return Move("done")
    if Move("push") in game.offered and forecast(game, seat).mana >= 6:
        spoiling, cards = spoil_odds(game, seat)
        return Move("push") if spoiling >= 0.8 * cards else None
    return None


def _argent(game, seat):
    """Rings the last bell with more Mages unplaced than any rival."""
    rings = [move for move in game.offered if move.verb == "ring"]
    spare = len(game.seats[seat].office) - max(
        len(game.seats[foe].office) for foe in game.foes(seat)
    )
    return rings[0] if len(rings) == 1 and game.round >= 3 and spare >= 2 else None


_BLUNDERS = {"ra": _ra, "res-arcana": _res_arcana, "mystic-vale": _mystic_vale, "argent": _argent}


def blunder(match):
    """A blunder for the seat to move, if there is one and the game is still open."""
    seat = match.to_move
    move = _BLUNDERS[match.title.id](match.game, seat)
    return move if move and 0.25 < win_chances(match.title, match.game, seat)[seat] < 0.85 else None


def at_a_blunder(game, seed):
    """`normal` plays the opening, which is quick."""
    for deal in range(seed, seed + 40):
        match = tablewright.new_match(game, 2, seed=deal)
        while match.to_move is not None:
            if move := blunder(match):
                return match, move
            match.play(bot_move(match, "normal"))
    raise AssertionError("no game offered a blunder")


def thrown_away():
    """Anna alone has a sun, and the lot would win her the game. She draws the last Ra instead."""
    anna, ben = {"suns": [9], "spent": [6, 5, 2]}, {"suns": [], "spent": [8, 7, 4, 3], "fame": 11}
    table = {"epoch": 3, "lot": ["gold"] * 4, "ra_track": 4, "bag": ["ra", "ra"], "turn": 0}
    return ra(moves=["draw", "pass", "draw"], seats={0: anna, 1: ben}, **table)
