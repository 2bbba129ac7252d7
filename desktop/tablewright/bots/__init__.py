"""Computer players. They know no game, and are only ever handed re-dealt positions."""

from tablewright.bots.levels import LEVELS, bot_move, choose

__all__ = ["LEVELS", "bot_move", "choose"]
