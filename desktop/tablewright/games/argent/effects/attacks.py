"""The effects that wound, banish and push Mages, and those that pick and lock rooms."""

from typing import ClassVar, Literal

from msgspec import structs

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer, Step
from tablewright.games.argent.card_text import WHOSE, brief_of, followed, mages_words, words_of
from tablewright.games.argent.components import Room
from tablewright.games.argent.effects.asking import (
    PASS,
    Ask,
    Choice,
    any_useful,
    carry_out,
    shortfall,
)
from tablewright.games.argent.effects.base import Cause, Effect, Harm, Whose
from tablewright.games.argent.notation import WARD
from tablewright.games.argent.rules.mages import (
    banish,
    is_spared,
    mage_named,
    office_kinds,
    piece_of,
    send,
    shift,
    targets,
    wound,
)
from tablewright.games.argent.rules.refusals import target_refusal
from tablewright.games.argent.state import MANY, ArgentState


class Miss(Step, frozen=True):
    """Records that a harm, named as in a move, is done to nobody."""

    verb: str
    cause: Cause

    def run(self, game: ArgentState) -> None:
        game.emit("missed", self.cause.seat, cause=self.cause.card, detail=self.verb)


class Aimed(Choice, frozen=True):
    """Harm done to `count` Mages, of which `least` are compulsory: by default all that can be.

    `spread` keeps the targets to one room, to one in each of some connected rooms, or to one of
    each foe. `mana` is paid for each. `then` follows for each, and knows the slot where it stood.
    """

    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "targets"
    harm: ClassVar[Harm]
    whose: Whose = "any"
    count: int | Literal["any", "all"] = 1
    least: int | None = None
    spread: Literal["free", "one-room", "connected-rooms", "each-foe"] = "free"
    mana: int = 0
    then: tuple[Effect, ...] = ()

    def hit(self, game: ArgentState, mage: int, cause: Cause) -> None:
        raise NotImplementedError

    def reachable(self, game: ArgentState, cause: Cause) -> list[int]:
        mages = targets(game, self.whose, self.harm, cause)
        if self.count == "all" and cause.room:
            return [mage for mage in mages if not is_spared(game, mage, self.harm)]
        return mages

    def run(self, game: ArgentState, cause: Cause) -> Step | None:
        if not (mages := self.reachable(game, cause)):
            return Miss(self.key(), cause)
        if self.count != "all":
            return super().run(game, cause)
        for mage in mages:
            self._strike(game, mage, cause)
        return None

    def declining(self, ask: Ask) -> Offer:
        return Offer(PASS, Miss(self.key(), ask.cause))

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        if game.seats[ask.seat].goods["mana"] < self.mana:
            return []
        mages, picked = self.reachable(game, ask.cause), ask.picked
        if picked and self.spread == "one-room":
            mages = [mage for mage in mages if self._group(game, mage) in picked]
        elif picked and self.spread != "free":
            mages = [mage for mage in mages if self._group(game, mage) not in picked]
            if self.spread == "connected-rooms":
                near = {tile for rooms in _holding(game, picked, self._most()) for tile in rooms}
                mages = [mage for mage in mages if self._group(game, mage) in near]
        return [Move(self.key(), piece_of(game, mage)) for mage in mages]

    def optional(self, game: ArgentState, ask: Ask) -> bool:
        picked, least = ask.picked, self.least
        if least is None:
            least = 0 if self.count == "any" and self.spread != "each-foe" else self._most()
        if self.spread != "connected-rooms" or not picked:
            return len(picked) >= least
        # The choice may end if the rooms chosen could have been these and some with no target.
        left = {self._group(game, mage) for mage in self.reachable(game, ask.cause)} - {*picked}
        sizes = range(max(least, len(picked)), min(self._most(), len(game.campus.rooms)) + 1)
        return any(left.isdisjoint(rooms) for n in sizes for rooms in _holding(game, picked, n))

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        mage = mage_named(game, ask.seat, move.piece)
        if self.mana:
            game.gain(ask.seat, "mana", -self.mana)
            game.emit("spent", ask.seat, cause=ask.cause.card, goods=(("mana", self.mana),))
        ask.again(game, self._group(game, mage), self._most())
        self._strike(game, mage, ask.cause)

    def _strike(self, game: ArgentState, mage: int, cause: Cause) -> None:
        if self.then:
            carry_out(game, self.then, structs.replace(cause, spot=game.where[mage], mage=mage))
        self.hit(game, mage, cause)

    def _most(self) -> int:
        return self.count if isinstance(self.count, int) else MANY

    def _group(self, game: ArgentState, mage: int) -> str:
        return str(game.mages[mage].owner) if self.spread == "each-foe" else game.room_of(mage).tile

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != self.key():
            return None
        mage = mage_named(game, ask.seat, move.piece)
        refusal = target_refusal(
            game, mage, self.whose, self.harm, ask.cause, self.harm == "banish"
        ) or shortfall(game, ask.seat, {"mana": self.mana}, "Each target", "costs-and-effects")
        if refusal or mage not in self.reachable(game, ask.cause):
            return refusal or Refusal("That Mage has no empty shadow position.", "shadows")
        needs = {
            "one-room": "in the same room as the first",
            "connected-rooms": "in another room, connected to those already hit",
            "each-foe": "of a foe who has not been hit yet",
        }
        return Refusal(f"Choose a Mage {needs.get(self.spread, 'that is lit')}.", "targets")

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return self.deed() + (f": {len(ask.picked)} so far" if ask.picked else "")

    def deed(self) -> str:
        one = WHOSE[self.whose][0].replace("any Mage", "a Mage")
        if self.spread == "each-foe":
            whom = "one Mage of each foe"
        elif self.spread == "connected-rooms":
            link = "adjacent" if self.count == 2 else "connected"
            most = self.count if self.least is None else f"up to {self.count}"
            whom = f"{one} in each of {most} {link} rooms"
        else:
            whom = mages_words(self.whose, self.count, self.least)
            whom += " in one room" if self.spread == "one-room" else ""
        may = "you may " if self.count == 1 and self.least == 0 else ""
        return f"{may}{self.key()} {whom}" + (f" at {self.mana} Mana each" if self.mana else "")

    def words(self) -> str:
        return followed(self.deed(), words_of(self.then))

    def brief(self) -> str:
        return followed(self.deed().removeprefix("you "), brief_of(self.then), "; ")


def _holding(game: ArgentState, picked: tuple[str, ...], size: int) -> list[tuple[str, ...]]:
    return [rooms for rooms in game.campus.groups(size) if all(tile in rooms for tile in picked)]


class Wound(Aimed, frozen=True):
    """Send Mages to the Infirmary. Without `bonus`, their owners get nothing for it."""

    harm: ClassVar[Harm] = "wound"
    bonus: bool = True

    def hit(self, game: ArgentState, mage: int, cause: Cause) -> None:
        wound(game, mage, cause, self.bonus)

    def deed(self) -> str:
        return super().deed() + ("" if self.bonus else ", with no bonus")


class Banish(Aimed, frozen=True):
    """Send Mages, from slots or the Infirmary, back to their Offices."""

    harm: ClassVar[Harm] = "banish"

    def hit(self, game: ArgentState, mage: int, cause: Cause) -> None:
        banish(game, mage, cause)


class Push(Aimed, frozen=True):
    """Move Mages into the empty shadow positions of their own slots."""

    harm: ClassVar[Harm] = "move"

    def reachable(self, game: ArgentState, cause: Cause) -> list[int]:
        spots = game.campus.spots
        shadows = ((id, spots[game.where[id]].shadow) for id in super().reachable(game, cause))
        return [mage for mage, shadow in shadows if shadow and shadow not in game.board]

    def hit(self, game: ArgentState, mage: int, cause: Cause) -> None:
        shift(game, mage, game.campus.spots[game.where[mage]].shadow, cause)

    def deed(self) -> str:
        return f"{super().deed()} into shadow"


class Sacrifice(Choice, frozen=True):
    """As a cost, send a Mage from your Office to the Infirmary. This is no wound."""

    compulsory: ClassVar[bool] = True

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("wound", kind) for kind in office_kinds(game, ask.seat)]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        mage = mage_named(game, ask.seat, move.piece)
        send(game, "sacrificed", ask.seat, mage, WARD, ask.cause.card)

    def lacks(self, game: ArgentState, cause: Cause) -> Refusal | None:
        if game.seats[cause.seat].office:
            return None
        return Refusal("This costs a Mage from your Office, which is empty.", self.rule)

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        return super().label(game, ask, move).replace("Wound", "Send", 1) + " to the Infirmary"

    def words(self) -> str:
        return "send a Mage from your Office to the Infirmary, with no bonus"

    def brief(self) -> str:
        return "Office Mage to the Infirmary"


class InRoom(Choice, frozen=True):
    """Choose an unlocked room and confine `do` to it. `adjacent` is to the room chosen before."""

    rule: ClassVar[str] = "targets"
    compulsory: ClassVar[bool] = True
    do: tuple[Effect, ...]
    adjacent: bool = False

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        campus = game.campus
        tiles = campus.neighbours.get(ask.cause.room, ()) if self.adjacent else campus.rooms
        return [Move("pick", tile) for tile in tiles if tile not in game.locked]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        side = game.campus.rooms[move.piece].id
        game.emit("chose-room", ask.seat, move.piece, cause=ask.cause.card, detail=side)
        carry_out(game, self.do, structs.replace(ask.cause, room=move.piece))

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return any(
            any_useful(game, self.do, structs.replace(cause, room=move.piece))
            for move in self.moves(game, Ask(cause.seat, self, cause))
        )

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != "pick" or (room := game.campus.rooms.get(move.piece)) is None:
            return None
        if room.tile in game.locked:
            return Refusal(f"The {room.name} is locked, so no effect touches it.", "locks")
        first = game.campus.rooms[ask.cause.room]
        return Refusal(f"The {room.name} shares no edge with the {first.name}.", "targets")

    def words(self) -> str:
        return (
            f"choose {'an adjacent' if self.adjacent else 'a'} room and there {words_of(self.do)}"
        )

    def brief(self) -> str:
        return f"in {'an adjacent' if self.adjacent else 'one'} room: {brief_of(self.do)}"


def room_meant(game: ArgentState, cause: Cause) -> Room | None:
    """The chosen room or else that of the last target, unless it is locked or the Infirmary."""
    spot = game.campus.spots.get(cause.spot)
    room = game.campus.rooms.get(cause.room) or (spot.room if spot else None)
    return None if room is None or room.ward or room.tile in game.locked else room


class Lock(Effect, frozen=True):
    """Lock the chosen room, or that of the last target, until the end of Resolution."""

    def run(self, game: ArgentState, cause: Cause) -> None:
        if room := room_meant(game, cause):
            game.locked += (room.tile,)
            game.emit("locked", cause.seat, room.tile, cause=cause.card, detail=room.id)

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return room_meant(game, cause) is not None

    def words(self) -> str:
        return "lock that room"
