"""Placing a Mage: the ways that are open, by Action or by effect, and carrying one out."""

from __future__ import annotations

from collections.abc import Callable

from msgspec import structs

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Step
from tablewright.games.argent.effects.asking import shortfall
from tablewright.games.argent.effects.base import NOBODY, Cause
from tablewright.games.argent.effects.traits import (
    Beguile,
    MayShadow,
    MustShadow,
    NoPlacing,
    Shove,
    Siphon,
    Strike,
)
from tablewright.games.argent.rules.mages import (
    has_room_for,
    mage_named,
    mage_words,
    open_beside,
    open_spots,
    placed,
    protection,
    send,
    shadow,
)
from tablewright.games.argent.rules.refusals import (
    confined,
    destination_refusal,
    room_refusal,
    taken_refusal,
    target_refusal,
)
from tablewright.games.argent.state import ArgentState, Arrival
from tablewright.games.argent.wording import kind_words

# A verb, the piece that it handles, and every spot where that may go.
Way = tuple[str, str, list[str]]


def placements(
    game: ArgentState, cause: Cause, mages: dict[str, int], powered: bool, riders: bool = True
) -> list[Way]:
    """The ways to place one of the Mages, in `cause.room` if that is set.

    Only a `powered` placement uses Mage powers. Without `riders`, no foe's Mage is involved.
    """
    if not mages or (game.lasting and game.having(NoPlacing)):
        return []
    seat, campus = cause.seat, game.campus
    spots, powers, names = campus.spots, campus.powers, open_spots(game, seat, placing=True)
    if cause.room:
        names = [name for name in names if spots[name].room.tile == cause.room]
    ways: list[Way] = []
    inverted = False
    if game.lasting and riders:
        if inverted := bool(game.having(MustShadow, seat)):
            shadows = (spots[name].shadow or name for name in names)
            names = [name for name in shadows if name not in game.board]
        if inverted or game.having(MayShadow, seat):
            names += _shadows(game, cause, lambda foe: free_shadowing(game, cause, foe))
        if not inverted and (beguiling := game.having(Beguile, seat)):
            for foe in neighbours(game, cause):
                if not protection(game, foe, "move", beguiling[0].cause):
                    ways.append(("beguile", game.where[foe], open_beside(game, foe)))
    for kind, mage in mages.items():
        ways.append(("place", kind, names))
        if powered and riders:
            own = powers[game.mages[mage].colour]
            if Strike in own or Shove in own or MayShadow in own:
                ways += _powered(game, cause, kind, mage, inverted)
    return ways


def _powered(game: ArgentState, cause: Cause, kind: str, mage: int, inverted: bool) -> list[Way]:
    by, mana = Cause(cause.seat, origin="mage"), game.seats[cause.seat].goods["mana"]
    ways: list[Way] = []
    if (shadowing := game.power(mage, MayShadow)) and shadowing.mana <= mana:
        names = _shadows(game, cause, lambda foe: not protection(game, foe, "shadow", by))
        ways.append(("place", kind, names))
    if inverted:
        return ways
    if (strike := game.power(mage, Strike)) and strike.mana <= mana:
        foes = [foe for foe in neighbours(game, cause) if not protection(game, foe, "wound", by)]
        ways.append(("strike", kind, [game.where[foe] for foe in foes]))
    if game.power(mage, Shove):
        foes = [foe for foe in neighbours(game, cause) if not protection(game, foe, "move", by)]
        ways.append(("shove", kind, [game.where[foe] for foe in foes if open_beside(game, foe)]))
    return ways


def neighbours(game: ArgentState, cause: Cause) -> list[int]:
    """The foes' Mages in rooms where the seat may place."""
    foes = placed(game, "foe", cause)
    full = [room.tile for room in game.campus.special if not has_room_for(game, cause.seat, room)]
    return [foe for foe in foes if game.room_of(foe).tile not in full] if full else foes


def _shadows(game: ArgentState, cause: Cause, allowed: Callable[[int], object]) -> list[str]:
    spots = game.campus.spots
    shadows = ((foe, spots[game.where[foe]].shadow) for foe in neighbours(game, cause))
    return [name for foe, name in shadows if name and name not in game.board and allowed(foe)]


def free_shadowing(game: ArgentState, cause: Cause, foe: int) -> Cause | None:
    """The Mask or Spell that lets the seat shadow that Mage as it places, if one does."""
    for held in game.having(MayShadow, cause.seat) + game.having(MustShadow, cause.seat):
        if not protection(game, foe, "shadow", held.cause):
            return structs.replace(held.cause, culprit=cause.culprit)
    return None


def place(game: ArgentState, cause: Cause, mage: int, name: str, powered: bool = False) -> None:
    """Carry out a `place` move that `placements` offered."""
    spot = game.campus.spots[name]
    if spot.is_shadow and (foe := game.board.get(spot.main)) is not None:
        by = free_shadowing(game, cause, foe)
        if by is None and (power := game.power(mage, MayShadow)):
            game.gain(cause.seat, "mana", -power.mana)
            game.emit("spent", cause.seat, goods=(("mana", power.mana),))
        shadow(game, foe, by or Cause(cause.seat, origin="mage"))
    seat_mage(game, mage, name, powered, card=cause.card)


def seat_mage(
    game: ArgentState,
    mage: int,
    name: str,
    powered: bool = False,
    grouped: bool = False,
    card: str = "",
) -> None:
    seat, room = game.mages[mage].owner, game.campus.spots[name].room
    send(game, "placed", seat, mage, name, card)
    if room.instant or room.arrival:
        game.arrivals += (Arrival(seat, mage, name, grouped),)
    if powered and (siphon := game.power(mage, Siphon)):
        others = sum(other in game.board for other in game.campus.in_order[room.tile]) - 1
        if mana := min(others, siphon.most):
            game.gain(seat, "mana", mana)
            game.emit("siphoned", seat, source=name, goods=(("mana", mana),))


class SeatMage(Step, frozen=True):
    """The end of a placement that first had to clear its slot."""

    mage: int
    spot: str

    def run(self, game: ArgentState) -> None:
        seat_mage(game, self.mage, self.spot, powered=True)


def placing_refusal(game: ArgentState, cause: Cause, move: Move, powered: bool) -> Refusal | None:
    """What is wrong with a `place`, `strike`, `shove` or `beguile`."""
    seat, verb = cause.seat, move.verb.removeprefix("fast-")
    if verb not in ("place", "strike", "shove", "beguile"):
        return None
    if bans := game.having(NoPlacing):
        return Refusal(f"{game.name(bans[0].card)} stops all placing for now.", "placing-mages")
    if not game.seats[seat].office:
        return Refusal("You have no Mage left in your Office.", "placing-mages")
    mage = mage_named(game, seat, move.piece)
    if verb != "beguile" and mage not in game.seats[seat].office:
        return Refusal("Only a Mage in your own Office can be placed.", "placing-mages")
    if refusal := room_refusal(game, seat, move.target):
        return refusal
    spot = game.campus.spots[move.target]
    if cause.room and spot.room.tile != cause.room:
        return confined(game, cause.room)
    if not (spot.is_shadow or spot.room.hall) and (inverted := game.having(MustShadow, seat)):
        return Refusal(f"{game.name(inverted[0].card)} makes you place as a shadow.", "shadows")
    if verb == "beguile":
        return _beguiling_refusal(game, cause, mage, move.target)
    if verb != "place":
        return _power_refusal(game, cause, mage, move, powered)
    if (refusal := taken_refusal(game, move.target)) or not spot.is_shadow:
        return refusal
    by = [held.cause for held in game.having(MayShadow, seat) + game.having(MustShadow, seat)]
    power = game.power(mage, MayShadow) if powered else None
    if not (by or power):
        return Refusal("Only an effect or a power lets you place in a shadow position.", "shadows")
    if spot.main not in game.board:
        return Refusal("There is no foe's Mage in that slot to shadow.", "shadows")
    foe = game.board[spot.main]
    refusal = target_refusal(
        game, foe, "foe", "shadow", by[0] if by else Cause(seat, origin="mage")
    )
    cost = power.mana if power else 0
    return refusal or shortfall(game, seat, {"mana": cost}, "Shadowing", "mage-powers")


def _beguiling_refusal(game: ArgentState, cause: Cause, foe: int, name: str) -> Refusal:
    beguiling = game.having(Beguile, cause.seat)
    if not beguiling:
        return Refusal("You wear no Mask that moves a foe's Mage as you place.", "masks")
    refusal = target_refusal(game, foe, "foe", "move", beguiling[0].cause)
    return (
        refusal
        or destination_refusal(game, foe, name)
        or Refusal("The Mage must stay in its room, which you must be free to enter.", "masks")
    )


def _power_refusal(
    game: ArgentState, cause: Cause, mage: int, move: Move, powered: bool
) -> Refusal | None:
    striking, foe = move.verb.endswith("strike"), game.board.get(move.target, NOBODY)
    strike = game.power(mage, Strike)
    if not (strike if striking else game.power(mage, Shove)):
        silencer = game.silencer(mage)
        lack = f"has lost its power to {game.name(silencer)}" if silencer else "has no such power"
        return Refusal(f"Your {kind_words(game.mages[mage].kind)} {lack}.", "mage-powers")
    if not powered:
        return Refusal("A Mage that an effect places cannot use this power.", "mage-powers")
    by = Cause(cause.seat, origin="mage")
    if refusal := target_refusal(game, foe, "foe", "wound" if striking else "move", by):
        return refusal
    if striking and strike:
        return shortfall(game, cause.seat, {"mana": strike.mana}, "Wounding", "mage-powers")
    if not open_beside(game, foe):
        reason = f"That room has no open slot to move {mage_words(game, foe)} to."
        return Refusal(reason, "mage-powers")
    return None
