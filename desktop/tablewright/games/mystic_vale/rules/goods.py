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
        owed = min(amount, player.mana_owed)
        player.mana, player.mana_owed = player.mana + amount - owed, player.mana_owed - owed
    elif kind == "vp":
        take_vp(game, seat, amount)
    elif kind == "growth":
        player.growth += amount
    elif kind == "shield":
        player.shields += amount
    else:
        player.spirits[SPIRITS.index(kind)] += amount


def lose_mana(game: ValeState, seat: int, amount: int) -> None:
    """What is not there to lose comes off the mana that abilities give later in the Harvest."""
    player = game.seats[seat]
    lost = min(amount, player.mana)
    player.mana, player.mana_owed = player.mana - lost, player.mana_owed + amount - lost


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
