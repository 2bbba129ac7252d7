"""How moves name essences, and the moves that are always written alike."""

from tablewright.engine.moves import Move
from tablewright.games.res_arcana.essences import ESSENCES

ACCEPT, DONE = Move("accept"), Move("done")
PAY = tuple(Move("pay", essence) for essence in ESSENCES)
GAIN = tuple(Move("gain", essence) for essence in ESSENCES)
