"""Positions of Ra on the real table, for the tests of what all games share."""

import tablewright
from tablewright.engine.seats import Seat
from tests.games.ra.support import arrange

ANNA, BEN = Seat("Anna", "red"), Seat("Ben", "blue")


def ra(players=(ANNA, BEN), moves=(), **given):
    """With `given`, an arranged position: Anna has suns 9, 6, 5 and 2, Ben 8, 7, 4 and 3."""
    match = tablewright.new_match("ra", list(players), seed=1)
    if given:
        arrange(match.game, {key.replace("_", "-"): value for key, value in given.items()})
        match.game.advance()
        match = tablewright.Match(match.title, match.record())
    for move in moves:
        match.play(move)
    return match


def auction():
    """Anna is to bid for a pharaoh."""
    return ra(moves=["invoke"], lot=["pharaoh"], turn=1)


def made(match):
    return [str(entry.move) for entry in match.history]
