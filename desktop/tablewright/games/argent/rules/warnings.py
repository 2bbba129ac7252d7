"""The offered moves that a player is likely to regret, and why. They use public facts only."""

from tablewright.engine.moves import Move
from tablewright.engine.wording import counted
from tablewright.games.argent.effects.base import NOBODY
from tablewright.games.argent.effects.traits import BuysMerit
from tablewright.games.argent.rules.mages import mage_named, mages_of
from tablewright.games.argent.rules.payouts import ready_badges
from tablewright.games.argent.state import ArgentState

_ENTERING = ("place", "strike", "shove", "move")


def warnings_of(game: ArgentState) -> dict[str, str]:
    """Each warning, by its move's notation."""
    if (seat := game.to_move) is None:
        return {}
    return {str(move): text for move in game.offered if (text := _warning(game, seat, move))}


def _warning(game: ArgentState, seat: int, move: Move) -> str:
    office = game.seats[seat].office
    if move.verb == "ring" and len(game.bell_tower) == 1 and office:
        return (
            f"The last bell ends the round, and you have {counted(len(office), 'Mage')} unplaced."
        )
    spot = game.campus.spots.get(move.target)
    if move.verb.removeprefix("fast-") not in _ENTERING or not (spot and spot.slot.merit):
        return ""
    mage = mage_named(game, seat, move.piece)
    if mage == NOBODY or game.mages[mage].owner != seat:
        return ""
    if not spot.is_shadow and _buys_merit(game, mage):
        return ""
    badges = ready_badges(game, seat)
    if spot.room.instant:
        return "" if badges or move.verb == "move" else "You have no Badge, so this pays only 1 IP."
    if badges > sum(_needs_badge(game, other) for other in mages_of(game, seat) if other != mage):
        return ""
    lack = "Your Mages on other merit slots need all your Badges" if badges else "You have no Badge"
    return f"{lack}. Unless you earn one before Resolution, a merit slot pays only 1 IP."


def _buys_merit(game: ArgentState, mage: int) -> bool:
    power = game.power(mage, BuysMerit)
    return bool(power and game.seats[game.mages[mage].owner].goods["gold"] >= power.gold)


def _needs_badge(game: ArgentState, mage: int) -> bool:
    """Whether it waits on a merit slot that is still to pay."""
    spot = game.campus.spots.get(game.where[mage])
    return bool(spot and spot.slot.merit and not spot.room.instant and not _buys_merit(game, mage))
