"""Why a Mage cannot be the target of something, or cannot go somewhere."""

from tablewright.engine.moves import Refusal
from tablewright.engine.wording import counted
from tablewright.games.argent.card_text import WHOSE, capital
from tablewright.games.argent.effects.base import NOBODY, Cause, Harm, Whose
from tablewright.games.argent.effects.traits import HARMED
from tablewright.games.argent.notation import OFFICE
from tablewright.games.argent.rules.mages import (
    OWN_POWER,
    belongs,
    has_room_for,
    mage_words,
    protection,
    spot_words,
)
from tablewright.games.argent.state import ArgentState


def target_refusal(
    game: ArgentState,
    mage: int,
    whose: Whose,
    harm: Harm | None,
    cause: Cause,
    infirmary: bool = False,
) -> Refusal | None:
    """`infirmary` says that the effect reaches the Mages there."""
    if mage == NOBODY or game.where[mage] == OFFICE:
        return Refusal("Choose a Mage that is in a room of the University.", "targets")
    room, who = game.room_of(mage), mage_words(game, mage)
    if not belongs(game, mage, whose, cause):
        return Refusal(f"That is {who}, and this needs {WHOSE[whose][0]}.", "targets")
    if room.ward and not infirmary:
        return Refusal(f"{who} is in the {room.name}, out of this effect's reach.", "targets")
    if room.tile in game.locked:
        return Refusal(f"The {room.name} is locked, so nothing touches its Mages.", "locks")
    if game.where[mage].endswith("-shadow"):
        return Refusal(f"{who} is a shadow, which this effect cannot reach.", "shadows")
    if cause.room and room.tile != cause.room:
        return confined(game, cause.room)
    if guard := protection(game, mage, harm, cause):
        by = "its own power" if guard == OWN_POWER else game.name(guard)
        reason = f"{who} cannot be {HARMED[harm] if harm else 'healed'} by this: {by} protects it."
        return Refusal(reason, "mage-powers" if guard == OWN_POWER else "targets")
    return None


def confined(game: ArgentState, tile: str) -> Refusal:
    return Refusal(f"This effect keeps to the {game.campus.rooms[tile].name}.", "targets")


def room_refusal(game: ArgentState, owner: int, name: str, mage: int = NOBODY) -> Refusal | None:
    """Why a Mage of that owner cannot enter the spot's room. `mage` is one that is being moved."""
    spot, infirmary = game.campus.spots.get(name), game.campus.infirmary
    if name == infirmary.tile or (spot and spot.room.ward):
        return Refusal(f"Only a wound takes a Mage to the {infirmary.name}.", "the-infirmary")
    if spot is None:
        return Refusal("A Mage goes on one of the round slots of a room.", "placing-mages")
    room = spot.room
    if room.tile in game.locked:
        return Refusal(f"The {room.name} is locked until the end of the round.", "locks")
    if room.hall and mage != NOBODY:
        return Refusal(f"No Mage can be moved into or within the {room.name}.", "moving-mages")
    inside = mage != NOBODY and game.room_of(mage) is room
    if not inside and not has_room_for(game, owner, room):
        reason = f"The {room.name} takes only {counted(room.limit, 'Mage')} of each player."
        return Refusal(reason, "placing-mages")
    return None


def taken_refusal(game: ArgentState, name: str) -> Refusal | None:
    if name not in game.board:
        return None
    place = capital(spot_words(game, name))
    return Refusal(f"{place} is taken by {mage_words(game, game.board[name])}.", "placing-mages")


def destination_refusal(game: ArgentState, mage: int, name: str) -> Refusal | None:
    refusal = room_refusal(game, game.mages[mage].owner, name, mage) or taken_refusal(game, name)
    if not refusal and game.campus.spots[name].is_shadow:
        return Refusal("This move must end in an open slot, not a shadow position.", "moving-mages")
    return refusal
