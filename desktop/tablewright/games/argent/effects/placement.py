"""The effects that place Mages."""

from typing import ClassVar, Literal

from msgspec import structs

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Step
from tablewright.engine.wording import counted, listed
from tablewright.games.argent.card_text import followed, words_of
from tablewright.games.argent.effects.asking import Ask, Choice, carry_out
from tablewright.games.argent.effects.base import NOBODY, Cause, Effect
from tablewright.games.argent.effects.traits import (
    Beguile,
    FollowsSpells,
    MustShadow,
    NoPlacing,
    Swift,
)
from tablewright.games.argent.notation import OFFICE
from tablewright.games.argent.rules.mages import (
    enrol,
    has_room_for,
    office_kinds,
    open_spots,
    placed,
    protection,
    shadow,
    shift,
    spot_words,
    vanish,
    with_power,
    wound,
)
from tablewright.games.argent.rules.placing import place, placements, placing_refusal, seat_mage
from tablewright.games.argent.rules.refusals import room_refusal, taken_refusal, target_refusal
from tablewright.games.argent.state import MANY, ArgentState, Mage
from tablewright.games.argent.wording import kind_words


class Placing(Choice, frozen=True):
    """What all free placements share, the riders of Masks and Spells included."""

    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "placing-mages"

    def mages(self, game: ArgentState, ask: Ask) -> dict[str, int]:
        return office_kinds(game, ask.seat)

    def reach(self, game: ArgentState, ask: Ask) -> Cause:
        """The cause, confined to the room that the Mage must go to."""
        return ask.cause

    def seated(self, game: ArgentState, ask: Ask, mage: int, spot: str) -> None:
        """Push whatever follows the placement."""

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        ways = placements(game, self.reach(game, ask), self.mages(game, ask), powered=False)
        return [Move(verb, piece, spot) for verb, piece, spots in ways for spot in spots]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        if move.verb == "beguile":
            beguile(game, ask.cause, move, PlaceAfterBeguiling(ask))
        else:
            mage = self.mages(game, ask)[move.piece]
            place(game, ask.cause, mage, move.target)
            self.seated(game, ask, mage, move.target)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        return placing_refusal(game, self.reach(game, ask), move, powered=False)


class Place(Placing, frozen=True):
    """Place Mages from your Office, without their placing powers. `then` knows each one's slot.

    With `strike` the Mage may wound one that stands in a slot, and take that slot.
    """

    count: int | Literal["any"] = 1
    one_room: bool = False
    strike: bool = False
    then: tuple[Effect, ...] = ()

    def reach(self, game: ArgentState, ask: Ask) -> Cause:
        if self.one_room and ask.picked:
            return structs.replace(ask.cause, room=ask.picked[0])
        return ask.cause

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        moves = super().moves(game, ask)
        if self.strike and not game.having(NoPlacing) and not game.having(MustShadow, ask.seat):
            victims = strikable(game, self.reach(game, ask), "any")
            moves += [Move("strike", k, spot) for k in self.mages(game, ask) for spot in victims]
        return moves

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        if move.verb == "strike":
            wound(game, game.board[move.target], ask.cause)
        super().answer(game, ask, move)

    def seated(self, game: ArgentState, ask: Ask, mage: int, spot: str) -> None:
        most = MANY if self.count == "any" else self.count
        ask.again(game, game.campus.spots[spot].room.tile, most)
        if self.then:
            carry_out(game, self.then, structs.replace(ask.cause, spot=spot, mage=mage))

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if self.strike and move.verb == "strike":
            victim = game.board.get(move.target, NOBODY)
            refusal = target_refusal(game, victim, "any", "wound", ask.cause)
            return refusal or room_refusal(game, ask.seat, move.target)
        return super().why_not(game, ask, move)

    def words(self) -> str:
        many = "any number of Mages" if self.count == "any" else f"up to {self.count} Mages"
        text = f"place {'a Mage' if self.count == 1 else many}"
        text += " in one room" if self.one_room else ""
        text += " in any slot, wounding its occupant if there is one" if self.strike else ""
        return followed(text, words_of(self.then))

    def brief(self) -> str:
        return self.words().replace("its occupant if there is one", "whoever is there")


def strikable(game: ArgentState, cause: Cause, whose: Literal["any", "foe"]) -> list[str]:
    """The slots whose Mage can be wounded to make way for one of the seat's."""
    return [
        game.where[mage]
        for mage in placed(game, whose, cause)
        if not protection(game, mage, "wound", cause)
        and has_room_for(game, cause.seat, game.room_of(mage), game.mages[mage].owner != cause.seat)
    ]


class PlaceTemporary(Placing, frozen=True):
    """Place a neutral Temporary Mage."""

    def run(self, game: ArgentState, cause: Cause) -> None:
        mage = enrol(game, Mage(cause.seat, "neutral", temporary=True), card=cause.card)
        game.push(Ask(cause.seat, self, structs.replace(cause, mage=mage)), DropUnplaced(mage))

    def mages(self, game: ArgentState, ask: Ask) -> dict[str, int]:
        return {"temp-neutral": ask.cause.mage}

    def words(self) -> str:
        return "place a neutral Temporary Mage"

    def brief(self) -> str:
        return "place a Temporary Mage"


class DropUnplaced(Step, frozen=True):
    mage: int

    def run(self, game: ArgentState) -> None:
        if game.where[self.mage] == OFFICE:
            vanish(game, self.mage)


class FollowSpell(Placing, frozen=True):
    """The free placement that a Mage's power gives after a Spell."""

    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "mage-powers"

    def mages(self, game: ArgentState, ask: Ask) -> dict[str, int]:
        return with_power(game, office_kinds(game, ask.seat), FollowsSpells)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        mages = listed(map(kind_words, self.mages(game, ask)), "or")
        return f"place your {mages} for free, or decline"


def beguile(game: ArgentState, cause: Cause, move: Move, following: Choice) -> None:
    """Move the foe's Mage aside, and ask for the placement in its room."""
    by = structs.replace(game.having(Beguile, cause.seat)[0].cause, culprit=cause.culprit)
    shift(game, game.board[move.piece], move.target, by)
    tile = game.campus.spots[move.target].room.tile
    game.push(Ask(cause.seat, following, structs.replace(cause, room=tile)))


class PlaceAfterBeguiling(Choice, frozen=True):
    """The placement that is owed in the room, for the effect `of` or else for the turn."""

    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "masks"
    compulsory: ClassVar[bool] = True
    of: Ask | None = None
    fast: bool = False

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        if self.of and isinstance(self.of.effect, Placing):
            mages = self.of.effect.mages(game, self.of)
        else:
            mages = office_kinds(game, ask.seat)
            mages = with_power(game, mages, Swift) if self.fast else mages
        ways = placements(game, ask.cause, mages, powered=False, riders=False)
        return [Move(verb, piece, spot) for verb, piece, spots in ways for spot in spots]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        if self.of:
            self.of.effect.answer(game, self.of, move)
        else:
            seat_mage(game, office_kinds(game, ask.seat)[move.piece], move.target, powered=True)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return f"place your Mage in the {game.campus.rooms[ask.cause.room].name}"

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        return placing_refusal(game, ask.cause, move, False) if move.verb == "place" else None


class BringGroup(Choice, frozen=True):
    """The other Mages that the place Action may bring to a hall."""

    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "instant-rooms"

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        ways = placements(game, ask.cause, office_kinds(game, ask.seat), False, riders=False)
        return [Move(verb, piece, spot) for verb, piece, spots in ways for spot in spots]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        mage = office_kinds(game, ask.seat)[move.piece]
        seat_mage(game, mage, move.target, powered=True, grouped=True)
        ask.again(game, move.piece, game.campus.rooms[ask.cause.room].hall)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        room = game.campus.rooms[ask.cause.room]
        return f"bring up to {counted(room.hall - len(ask.picked), 'more Mage')}, or stop"

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        return placing_refusal(game, ask.cause, move, False)


class TakeSlot(Placing, frozen=True):
    """Place a Mage in the slot where the last target stood."""

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        spots = game.campus.spots
        if (slot := spots.get(ask.cause.spot)) is None:
            return []
        there = structs.replace(ask.cause, room=slot.room.tile)
        return [
            Move(verb, piece, name)
            for verb, piece, names in placements(game, there, self.mages(game, ask), False)
            for name in names
            if verb == "place" and (slot.room.hall or spots[name].main == slot.main)
        ]

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return f"place a Mage in {spot_words(game, ask.cause.spot)}"

    def words(self) -> str:
        return "place a Mage in its slot"

    def brief(self) -> str:
        return "take its slot"


class Shadow(Choice, frozen=True):
    """Place Mages in shadow positions: over a foe's Mage, your own or an empty slot."""

    rule: ClassVar[str] = "shadows"
    over: tuple[Literal["foe", "own", "empty"], ...] = ("foe",)
    count: int = 1

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        cause, spots = ask.cause, game.campus.spots
        if game.having(NoPlacing) or not game.seats[ask.seat].office:
            return []
        mains: list[str] = []
        for whose in self.over:
            if whose == "empty":
                names = open_spots(game, ask.seat, placing=False)
                mains += [name for name in names if cause.room in ("", spots[name].room.tile)]
            else:
                mains += [
                    game.where[mage]
                    for mage in placed(game, whose, cause)
                    if not protection(game, mage, "shadow", cause)
                    and has_room_for(game, ask.seat, game.room_of(mage))
                ]
        free = [name for main in mains if (name := spots[main].shadow) and name not in game.board]
        return [Move("place", kind, name) for kind in office_kinds(game, ask.seat) for name in free]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        if (under := game.board.get(game.campus.spots[move.target].main)) is not None:
            shadow(game, under, ask.cause)
        seat_mage(game, office_kinds(game, ask.seat)[move.piece], move.target, card=ask.cause.card)
        ask.again(game, move.target, self.count)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != "place":
            return None
        refusal = room_refusal(game, ask.seat, move.target) or taken_refusal(game, move.target)
        if refusal:
            return refusal
        spot = game.campus.spots[move.target]
        if not spot.is_shadow:
            return Refusal("This effect places in a shadow position, not a main one.", "shadows")
        if spot.main in game.board and "foe" in self.over:
            return target_refusal(game, game.board[spot.main], "foe", "shadow", ask.cause)
        return None

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return f"pick a Mage from your Office to {self.words()}"

    def words(self) -> str:
        names = {"foe": "a foe's Mage", "own": "a Mage of yours", "empty": "an empty slot"}
        text = f"shadow {listed((names[whose] for whose in self.over), 'or')}"
        return text if self.count == 1 else f"{text}, up to {self.count} times"


class PlacePair(Choice, frozen=True):
    """Place a Mage, then shadow it with another of yours."""

    rule: ClassVar[str] = "shadows"

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        seat, spots = ask.seat, game.campus.spots
        if ask.picked:
            names = [spots[ask.picked[0]].shadow]
        elif len(game.seats[seat].office) < 2 or game.having(NoPlacing):
            return []
        else:
            names = [
                spot.name
                for spot in map(spots.__getitem__, open_spots(game, seat, placing=False))
                if spot.shadow not in game.board
                and has_room_for(game, seat, spot.room, 2)
                and not game.having(MustShadow, seat)
            ]
        return [Move("place", kind, name) for kind in office_kinds(game, seat) for name in names]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        seat_mage(game, office_kinds(game, ask.seat)[move.piece], move.target, card=ask.cause.card)
        ask.again(game, move.target, 2)

    def lacks(self, game: ArgentState, cause: Cause) -> Refusal | None:
        if self.useful(game, cause):
            return None
        if (count := len(game.seats[cause.seat].office)) < 2:
            return Refusal(f"This needs 2 Mages in your Office, and you have {count}.", "shadows")
        return Refusal("No slot can take both a Mage of yours and its shadow now.", "shadows")

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        if ask.picked:
            return f"shadow your Mage in {spot_words(game, ask.picked[0])}"
        return "place a Mage in a slot that has room for its shadow too"

    def words(self) -> str:
        return "place a Mage, then shadow it with another of yours"
