"""The effects that change which Mages a player owns."""

from typing import ClassVar

from msgspec import structs

from tablewright.engine.moves import Move, Refusal
from tablewright.games.argent.card_text import brief_of, followed, mage_name, words_of
from tablewright.games.argent.effects.asking import Ask, Choice, carry_out
from tablewright.games.argent.effects.base import NOBODY, Cause, Colour, Effect
from tablewright.games.argent.notation import (
    APPRENTICE,
    OFFICE,
    pawn_colour,
    pawn_piece,
    seat_piece,
)
from tablewright.games.argent.rules.mages import (
    emit_mage,
    enrol,
    holds_pawn,
    mage_named,
    mages_of,
    piece_of,
    targets,
)
from tablewright.games.argent.rules.refusals import target_refusal
from tablewright.games.argent.state import ArgentState, Mage

_RULE = "gaining-mages"


def may_own(game: ArgentState, seat: int, colour: str) -> bool:
    """Whether one more of that colour stays within the limit."""
    owned = sum(game.mages[mage].colour == colour for mage in mages_of(game, seat))
    return colour == "neutral" or owned < game.components.setup.colour_limit


def colours_for(game: ArgentState, seat: int) -> list[str]:
    supply = game.supply
    return [c for c in game.components.setup.supply if supply[c] and may_own(game, seat, c)]


def permanent(game: ArgentState, seat: int) -> list[int]:
    where = game.where
    return [
        id
        for id, mage in enumerate(game.mages)
        if mage.owner == seat and where[id] and not mage.temporary
    ]


def _recolour(game: ArgentState, mage: int, colour: str, card: str) -> None:
    old = game.mages[mage]
    new = structs.replace(old, colour=colour)
    emit_mage(game, "swapped-mage", old.owner, mage, "", card, new.kind)
    game.mages[mage] = new
    game.supply[old.colour] += holds_pawn(old)
    game.supply[colour] -= holds_pawn(new)


def _pawn_refusal(game: ArgentState, seat: int, move: Move) -> Refusal | None:
    colour = pawn_colour(move.piece)
    if move.verb != "recruit" or colour not in game.supply:
        return None
    if not game.supply[colour]:
        return Refusal(f"The supply has no {mage_name(colour)} Mage left.", _RULE)
    if not may_own(game, seat, colour):
        limit = game.components.setup.colour_limit
        return Refusal(f"You own {limit} {mage_name(colour)} Mages, which is the limit.", _RULE)
    return None


class Recruit(Choice, frozen=True):
    """Gain a Mage from the supply. A named colour that you cannot have gives a neutral one."""

    rule: ClassVar[str] = _RULE
    automatic: ClassVar[bool] = True
    compulsory: ClassVar[bool] = True
    colour: Colour | None = None

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        colours = colours_for(game, ask.seat)
        if self.colour:
            named: list[str] = [self.colour, "neutral"]
            colours = [colour for colour in named if colour in colours][:1]
        return [Move("recruit", pawn_piece(colour)) for colour in colours]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        colour = pawn_colour(move.piece)
        if len(permanent(game, ask.seat)) >= game.components.setup.mage_limit:
            game.push(Ask(ask.seat, Dismiss(colour), ask.cause))
        else:
            enrol(game, Mage(ask.seat, colour), "recruited", ask.cause.card)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        return _pawn_refusal(game, ask.seat, move)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return "take a Mage from the supply"

    def words(self) -> str:
        return (
            f"gain a {mage_name(self.colour)} Mage" if self.colour else "gain a Mage of any colour"
        )

    def brief(self) -> str:
        return f"{mage_name(self.colour)} {{mage}}" if self.colour else "{mage:1}"


class Dismiss(Choice, frozen=True):
    """At the limit, a new Mage can only take the place of an old one."""

    internal: ClassVar[bool] = True
    rule: ClassVar[str] = _RULE
    colour: str

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [
            Move("dismiss", piece_of(game, mage))
            for mage in permanent(game, ask.seat)
            if game.where[mage] == OFFICE or game.room_of(mage).tile not in game.locked
        ]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        _recolour(game, mage_named(game, ask.seat, move.piece), self.colour, ask.cause.card)

    def words(self) -> str:
        name = mage_name(self.colour)
        return f"give up one of your Mages for the {name} one, as you are at the limit"


class Swap(Choice, frozen=True):
    """Swap the Mage in this slot for one of another colour. `then` follows only a swap."""

    rule: ClassVar[str] = _RULE
    automatic: ClassVar[bool] = True
    to: Colour | None = None
    then: tuple[Effect, ...] = ()

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        cause = ask.cause
        if game.board.get(cause.spot) != cause.mage or game.mages[cause.mage].colour == APPRENTICE:
            return []
        mage, colours = game.mages[cause.mage], colours_for(game, ask.seat)
        if mage.temporary and "neutral" not in colours:
            colours.append("neutral")
        return [
            Move("recruit", pawn_piece(colour))
            for colour in colours
            if colour != mage.colour and self.to in (None, colour)
        ]

    def optional(self, game: ArgentState, ask: Ask) -> bool:
        return self.to is None

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        _recolour(game, ask.cause.mage, pawn_colour(move.piece), ask.cause.card)
        carry_out(game, self.then, ask.cause)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move == Move("recruit", pawn_piece(game.mages[ask.cause.mage].colour)):
            return Refusal("The Mage has that colour already.", _RULE)
        return _pawn_refusal(game, ask.seat, move)

    def words(self) -> str:
        text = f"swap this Mage for {f'a {self.to} one' if self.to else 'another colour'}"
        return followed(text, words_of(self.then), " to ")

    def brief(self) -> str:
        text = f"swap {{mage}} to {self.to}" if self.to else "swap {mage}"
        return followed(text, brief_of(self.then), " for ")


class Apprentice(Effect, frozen=True):
    """Gain the Archmage's Apprentice for this round, unless it has been claimed."""

    def run(self, game: ArgentState, cause: Cause) -> None:
        if self.useful(game, cause):
            enrol(game, Mage(cause.seat, APPRENTICE, temporary=True), "recruited", cause.card)

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return not any(m.colour == APPRENTICE and game.where[i] for i, m in enumerate(game.mages))

    def lacks(self, game: ArgentState, cause: Cause) -> Refusal | None:
        if self.useful(game, cause):
            return None
        return Refusal("The Apprentice has been claimed this round.", _RULE)

    def words(self) -> str:
        return "gain the Archmage's Apprentice, a Temporary Mage with all five powers"

    def brief(self) -> str:
        return "the Apprentice"


class Possess(Choice, frozen=True):
    """Two placed Mages trade owners for good."""

    rule: ClassVar[str] = _RULE
    compulsory: ClassVar[bool] = True

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        mages = [m for m in targets(game, "any", "take", ask.cause) if not game.mages[m].temporary]
        others = [game.board[ask.picked[0]]] if ask.picked else mages
        return [
            Move("pick", game.where[mage])
            for mage in mages
            if any(_may_trade(game, game.mages[mage], game.mages[other]) for other in others)
        ]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        ask.again(game, move.piece, 2)
        if ask.picked:
            a, b = game.board[ask.picked[0]], game.board[move.piece]
            for mage, owner in ((a, game.mages[b].owner), (b, game.mages[a].owner)):
                emit_mage(game, "changed-owner", ask.seat, mage, seat_piece(owner), ask.cause.card)
                game.mages[mage] = structs.replace(game.mages[mage], owner=owner)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != "pick":
            return None
        mage = game.board.get(move.piece, NOBODY)
        if refusal := target_refusal(game, mage, "any", "take", ask.cause):
            return refusal
        if game.mages[mage].temporary:
            return Refusal("A Temporary Mage never changes owner.", _RULE)
        return Refusal("The two need different owners, who stay within the colour limit.", _RULE)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return f"choose the {'second' if ask.picked else 'first'} of two Mages to trade owners"

    def words(self) -> str:
        return "make two placed Mages trade owners for good"

    def brief(self) -> str:
        return "two Mages trade owners"


def _may_trade(game: ArgentState, one: Mage, other: Mage) -> bool:
    return one.owner != other.owner and (
        one.colour == other.colour
        or (may_own(game, one.owner, other.colour) and may_own(game, other.owner, one.colour))
    )
