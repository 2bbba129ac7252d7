"""How moves and events name the pieces of Ra. A tile goes by its id."""

from functools import cache

from tablewright.engine.moves import Move

DRAW, INVOKE, DONE, PASS = Move("draw"), Move("invoke"), Move("done"), Move("pass")
# In place of a sun, among an auction's bids.
PASSED = 0


@cache
def sun_piece(sun: int) -> str:
    return f"sun-{sun}"


@cache
def bid(sun: int) -> Move:
    return PASS if sun == PASSED else Move("bid", sun_piece(sun))
