"""The effects that move, heal and rearrange Mages."""

from typing import ClassVar, Literal

from msgspec import structs

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Step
from tablewright.games.argent.card_text import brief_of, followed, mages_words, words_of
from tablewright.games.argent.effects.asking import Ask, Choice, carry_out
from tablewright.games.argent.effects.attacks import Miss, room_meant
from tablewright.games.argent.effects.base import NOBODY, Cause, Effect, Whose
from tablewright.games.argent.effects.placement import strikable
from tablewright.games.argent.notation import OFFICE, WARD
from tablewright.games.argent.rules.mages import (
    destinations,
    emit_mage,
    is_spared,
    mage_named,
    mage_words,
    note_hit,
    open_beside,
    piece_of,
    protection,
    relocate,
    send,
    shift,
    targets,
    wound,
    wounded,
)
from tablewright.games.argent.rules.refusals import destination_refusal, target_refusal
from tablewright.games.argent.state import ArgentState

_RANGES = {
    "same-room": "within its room",
    "adjacent-room": "to an adjacent room",
    "anywhere": "to any open slot",
}


class MoveMage(Choice, frozen=True, tag="move"):
    """Move Mages to open slots. `then` follows for each, and knows the slot where it stood.

    Moving a foe's Mage is compulsory unless `least` is lower than `count`. With `infirmary` the
    Mages may also come from there.
    """

    rule: ClassVar[str] = "moving-mages"
    whose: Whose = "any"
    to: Literal["same-room", "adjacent-room", "anywhere"] = "same-room"
    count: int = 1
    least: int | None = None
    infirmary: bool = False
    then: tuple[Effect, ...] = ()

    def run(self, game: ArgentState, cause: Cause) -> Step | None:
        return super().run(game, cause) if self.useful(game, cause) else Miss("move", cause)

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        mages = targets(game, self.whose, "move", ask.cause)
        if self.infirmary:
            patients = wounded(game, self.whose, ask.cause)
            mages += [mage for mage in patients if not protection(game, mage, "move", ask.cause)]
        return [
            Move("move", piece, name)
            for mage in mages
            if (piece := piece_of(game, mage)) not in ask.picked
            for name in self._within_range(game, mage)
        ]

    def _within_range(self, game: ArgentState, mage: int) -> list[str]:
        if self.to == "same-room":
            return open_beside(game, mage)
        names = destinations(game, mage)
        if self.to == "anywhere":
            return names
        near = game.campus.neighbours[game.room_of(mage).tile]
        return [name for name in names if game.campus.spots[name].room.tile in near]

    def optional(self, game: ArgentState, ask: Ask) -> bool:
        return self.whose == "own" or (self.least is not None and len(ask.picked) >= self.least)

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        mage = mage_named(game, ask.seat, move.piece)
        ask.again(game, move.target, self.count)
        if self.then:
            carry_out(game, self.then, structs.replace(ask.cause, spot=game.where[mage], mage=mage))
        shift(game, mage, move.target, ask.cause)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != "move":
            return None
        if move.piece in ask.picked:
            return Refusal("This effect has moved that Mage already.", self.rule)
        mage = mage_named(game, ask.seat, move.piece)
        return (
            target_refusal(game, mage, self.whose, "move", ask.cause, self.infirmary)
            or destination_refusal(game, mage, move.target)
            or Refusal(f"This effect moves a Mage only {_RANGES[self.to]}.", self.rule)
        )

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        if self.whose == "that":
            return f"move {mage_words(game, ask.cause.mage)} {_RANGES[self.to]}"
        return self._deed()

    def _deed(self) -> str:
        whom = mages_words(self.whose, self.count, 0 if self.whose == "own" else self.least)
        may = "you may " if self.count == 1 and self.least == 0 else ""
        origin = ", from slots or the Infirmary," if self.infirmary else ""
        return f"{may}move {whom}{origin} {_RANGES[self.to]}"

    def words(self) -> str:
        return followed(self._deed(), words_of(self.then))

    def brief(self) -> str:
        return followed(self._deed().removeprefix("you "), brief_of(self.then), "; ")


class Heal(Choice, frozen=True):
    """Take Mages out of the Infirmary, to their Offices or to open slots.

    With `strike` a Mage of yours may wound a foe's and take its slot.
    """

    rule: ClassVar[str] = "the-infirmary"
    whose: Whose = "any"
    to: Literal["office", "slot"] = "office"
    count: int = 1
    strike: bool = False

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        moves = []
        for piece, mage in self._patients(game, ask.cause).items():
            if self.to == "office":
                moves.append(Move("heal", piece))
                continue
            moves += [Move("move", piece, name) for name in destinations(game, mage)]
            if self.strike and game.mages[mage].owner == ask.seat:
                spots = map(game.campus.spots.__getitem__, strikable(game, ask.cause, "foe"))
                moves += [Move("strike", piece, spot.name) for spot in spots if not spot.room.hall]
        return moves

    def _patients(self, game: ArgentState, cause: Cause) -> dict[str, int]:
        return {
            piece_of(game, mage): mage
            for mage in wounded(game, self.whose, cause)
            if not protection(game, mage, None if self.to == "office" else "move", cause)
        }

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        mage = self._patients(game, ask.cause)[move.piece]
        if move.verb == "strike":
            wound(game, game.board[move.target], ask.cause)
        if move.verb == "heal":
            send(game, "healed", ask.seat, mage, OFFICE, ask.cause.card)
        else:
            shift(game, mage, move.target, ask.cause)
        ask.again(game, move.piece, self.count)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != ("heal" if self.to == "office" else "move"):
            return None
        mage = mage_named(game, ask.seat, move.piece)
        if mage not in wounded(game, "any", ask.cause):
            return Refusal("Only a Mage in the Infirmary can be healed.", self.rule)
        if self.to == "office":
            return target_refusal(game, mage, self.whose, None, ask.cause, infirmary=True)
        refusal = target_refusal(game, mage, self.whose, "move", ask.cause, infirmary=True)
        return refusal or destination_refusal(game, mage, move.target)

    def words(self) -> str:
        to = "an open slot" if self.to == "slot" else "its Office"
        strike = "; yours may wound a foe's Mage and take its slot" if self.strike else ""
        each = ", each" if self.count > 1 else ""
        return f"heal {mages_words(self.whose, self.count, 0)}{each} to {to}{strike}"

    def brief(self) -> str:
        to = " to a slot" if self.to == "slot" else ""
        strike = "; yours may wound" if self.strike else ""
        return f"heal {mages_words(self.whose, self.count, 0)}{to}{strike}"


class HealAll(Effect, frozen=True):
    """Heal all such Mages to their Offices. `for-foes` follows if any was a foe's."""

    plain_gain: ClassVar[bool] = True
    whose: Whose = "own"
    for_foes: tuple[Effect, ...] = ()

    def run(self, game: ArgentState, cause: Cause) -> None:
        mages = _healable(game, self.whose, cause)
        if any(game.mages[mage].owner != cause.seat for mage in mages):
            carry_out(game, self.for_foes, cause)
        for mage in mages:
            send(game, "healed", cause.seat, mage, OFFICE, cause.card)

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return bool(_healable(game, self.whose, cause))

    def words(self) -> str:
        text = f"heal {mages_words(self.whose, 'all')} to their Offices"
        text = text.replace("their Offices", "your Office") if self.whose == "own" else text
        return followed(text, words_of(self.for_foes), "; if any was a foe's, ")

    def brief(self) -> str:
        text = f"heal {mages_words(self.whose, 'all')}"
        return followed(text, brief_of(self.for_foes), "; if a foe's: ")


def _healable(game: ArgentState, whose: Whose, cause: Cause) -> list[int]:
    return [mage for mage in wounded(game, whose, cause) if not protection(game, mage, None, cause)]


class Rearrange(Choice, frozen=True):
    """Rearrange the Mages of the chosen room, or of the last target's, among its slots."""

    rule: ClassVar[str] = "moving-mages"

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        room = room_meant(game, ask.cause)
        if room is None or room.hall:
            return []
        # A Mage that has been put somewhere stays there, which still allows every arrangement.
        loose = [
            name
            for name in game.campus.mains[room.tile]
            if name not in ask.picked
            and not (name in game.board and protection(game, game.board[name], "move", ask.cause))
        ]
        return [Move("move", a, b) for a in loose if a in game.board for b in loose if a != b]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        mage, other = game.board[move.piece], game.board.get(move.target, NOBODY)
        emit_mage(game, "rearranged", ask.seat, mage, move.target, ask.cause.card)
        for moved in (mage, other):
            if moved != NOBODY and all(hit.mage != moved for hit in game.hits):
                note_hit(game, moved, "move", ask.cause)
        relocate(game, mage, WARD)
        if other != NOBODY:
            send(game, "made-way", ask.seat, other, move.piece, ask.cause.card)
        relocate(game, mage, move.target)
        # A Mage that ends where it began was not moved.
        game.hits = tuple(h for h in game.hits if h.harm != "move" or game.where[h.mage] != h.spot)
        ask.again(game, move.target, len(game.room_of(mage).slots))

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        room = room_meant(game, ask.cause)
        if move.verb != "move" or room is None:
            return None
        for name in (move.piece, move.target):
            if name not in game.campus.mains[room.tile]:
                return Refusal(f"The Mages stay among the slots of the {room.name}.", self.rule)
            if name in ask.picked:
                return Refusal("That Mage has been given its new slot already.", self.rule)
            if name in game.board and (
                refusal := target_refusal(game, game.board[name], "any", "move", ask.cause)
            ):
                return refusal
        return None

    def words(self) -> str:
        return "rearrange that room's Mages among its slots"

    def brief(self) -> str:
        return "rearrange the room"


class Promote(Effect, frozen=True):
    """The shadows of the chosen room step into the empty main positions of their slots."""

    def run(self, game: ArgentState, cause: Cause) -> None:
        for mage in self._shadows(game, cause):
            shift(game, mage, game.campus.spots[game.where[mage]].main, cause)

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return bool(self._shadows(game, cause))

    def _shadows(self, game: ArgentState, cause: Cause) -> list[int]:
        room, board = room_meant(game, cause), game.board
        spots = map(game.campus.spots.__getitem__, game.campus.mains[room.tile] if room else ())
        mages = (board[s.shadow] for s in spots if s.shadow in board and s.main not in board)
        free = (mage for mage in mages if not protection(game, mage, "move", cause))
        return [mage for mage in free if not is_spared(game, mage, "move")]

    def words(self) -> str:
        return "move its shadows into the emptied slots"

    def brief(self) -> str:
        return "shadows step in"
