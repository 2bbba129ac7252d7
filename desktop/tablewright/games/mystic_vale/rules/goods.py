"""Gaining and paying mana, spirits, growth, shields and VP."""

from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.state import ValeState


def take_vp(game: ValeState, seat: int, amount: int) -> None:
    game.seats[seat].vp += amount
    if 0 < game.pool <= amount:
        game.emit("emptied-pool", seat)
    game.pool = max(0, game.pool - amount)


def gain(game: ValeState, seat: int, kind: str, amount: int) -> None:
    player = game.seats[seat]
    if kind == "mana":
        player.mana += amount
    elif kind == "vp":
        take_vp(game, seat, amount)
    elif kind == "growth":
        player.growth += amount
    elif kind == "shield":
        player.shields += amount
    else:
        player.spirits[SPIRITS.index(kind)] += amount


def spend_token(game: ValeState, seat: int) -> None:
    player = game.seats[seat]
    player.token = False
    player.mana += game.token_value
    game.emit("spent-token", seat, "token", goods=[("mana", game.token_value)])


def pay_mana(game: ValeState, seat: int, price: int) -> None:
    """The token is spent only if the price needs it."""
    if game.seats[seat].mana < price:
        spend_token(game, seat)
    game.seats[seat].mana -= price
