"""Wearing Masks, and the effects that draw, trade and repeat them."""

from typing import ClassVar

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Step
from tablewright.engine.wording import counted
from tablewright.games.argent.card_text import brief_of, words_of
from tablewright.games.argent.effects.asking import Ask, Choice, any_useful, carry_out, lacking
from tablewright.games.argent.effects.base import NOBODY, Cause, Effect
from tablewright.games.argent.effects.combinators import Effects
from tablewright.games.argent.notation import OFFICE
from tablewright.games.argent.rules.after_effects import Settle, Triggers
from tablewright.games.argent.state import ArgentState, Lasting, without

RULE = "masks"


def deal_masks(game: ArgentState) -> None:
    for seat, player in enumerate(game.seats):
        for mask in player.masks:
            game.emit("took-off", seat, mask, OFFICE, "deck")
        player.masks = ()
    game.expire("mask")
    masks = list(game.components.masks)
    game.chance.shuffle(masks)
    game.mask_offer, game.mask_deck = (
        tuple(masks[: game.players + 1]),
        tuple(masks[game.players + 1 :]),
    )
    game.mask_discards = game.spare_badges_spent = ()
    game.reveal("dealt-masks", source="deck", target="offer", pieces=game.mask_offer)


def put_on(game: ArgentState, seat: int, mask: str) -> None:
    game.seats[seat].masks += (mask,)
    passive = game.components.masks[mask].passive
    game.lasting += tuple(Lasting(seat, "mask", mask, trait, "mask") for trait in passive)


def take_off(game: ArgentState, seat: int, mask: str) -> None:
    game.seats[seat].masks = without(game.seats[seat].masks, mask)
    game.lasting = tuple(h for h in game.lasting if h.until != "mask" or h.card != mask)


def gain_mask(game: ArgentState, seat: int, mask: str, source: str) -> None:
    game.emit("wore", seat, mask, source, OFFICE)
    put_on(game, seat, mask)
    game.push(Instant(seat, mask))


class Instant(Step, frozen=True):
    seat: int
    mask: str

    def run(self, game: ArgentState) -> None:
        carry_out(
            game,
            game.components.masks[self.mask].instant,
            Cause(self.seat, self.mask, origin="mask"),
        )


def _draw(game: ArgentState, cause: Cause) -> str:
    mask, game.mask_deck = game.mask_deck[0], game.mask_deck[1:]
    game.reveal("drew", cause.seat, mask, "deck", "shown", cause=cause.card)
    return mask


class DrawMask(Choice, frozen=True):
    """Draw a Mask. Discard it, or wear it in place of one that you wear."""

    rule: ClassVar[str] = RULE
    compulsory: ClassVar[bool] = True

    def run(self, game: ArgentState, cause: Cause) -> Step | None:
        if not game.mask_deck:
            return None
        game.shown, game.peeker = (_draw(game, cause),), NOBODY
        return super().run(game, cause)

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        mask, worn = game.shown[0], game.seats[ask.seat].masks
        return [*(Move("wear", mask, old) for old in worn or ("",)), Move("discard", mask)]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        game.shown = ()
        if discarded := move.piece if move.verb == "discard" else move.target:
            game.mask_discards += (discarded,)
            source = OFFICE if move.target else "shown"
            game.emit("discarded-mask", ask.seat, discarded, source, cause=ask.cause.card)
        if move.target:
            take_off(game, ask.seat, move.target)
        if move.verb == "wear":
            gain_mask(game, ask.seat, move.piece, "shown")

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return bool(game.mask_deck)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        instead = " in place of one you wear" if game.seats[ask.seat].masks else ""
        return f"wear the {game.name(game.shown[0])}{instead}, or discard it"

    def words(self) -> str:
        return "draw a Mask; discard it, or wear it and discard your current one"

    def brief(self) -> str:
        return "draw a Mask; may swap it for yours"


class SecondMask(Effect, frozen=True):
    """While wearing exactly one Mask, draw another and wear both."""

    def run(self, game: ArgentState, cause: Cause) -> None:
        if self.useful(game, cause) and not self.lacks(game, cause):
            gain_mask(game, cause.seat, _draw(game, cause), "shown")

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return bool(game.mask_deck)

    def lacks(self, game: ArgentState, cause: Cause) -> Refusal | None:
        if (worn := len(game.seats[cause.seat].masks)) == 1:
            return None
        return Refusal(f"This needs exactly one worn Mask; you wear {counted(worn, 'Mask')}.", RULE)

    def words(self) -> str:
        return "while you wear exactly one Mask, draw the top Mask and wear it too"

    def brief(self) -> str:
        return "draw a second Mask"


class TradeMasks(Choice, frozen=True):
    """Trade Masks with a foe. Each resolves the Instant of the Mask received, you first."""

    rule: ClassVar[str] = RULE
    compulsory: ClassVar[bool] = True

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        theirs = [mask for foe in game.foes(ask.seat) for mask in game.seats[foe].masks]
        return [Move("trade", own, other) for own in game.seats[ask.seat].masks for other in theirs]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        seat, own, other = ask.seat, move.piece, move.target
        foe = next(foe for foe, player in enumerate(game.seats) if other in player.masks)
        game.emit("traded", seat, own, target=other, cause=ask.cause.card, other=foe)
        take_off(game, seat, own)
        take_off(game, foe, other)
        put_on(game, seat, other)
        put_on(game, foe, own)
        game.push(
            Instant(seat, other), Settle(seat), Triggers(seat), Instant(foe, own), Settle(foe)
        )

    def lacks(self, game: ArgentState, cause: Cause) -> Refusal | None:
        if self.useful(game, cause):
            return None
        lack = "no foe wears one" if game.seats[cause.seat].masks else "you wear none"
        return Refusal(f"Both players need a Mask to trade, and {lack}.", RULE)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return "trade your Mask for a foe's"

    def words(self) -> str:
        return "trade Masks with a foe; each resolves the Instant of the Mask received"

    def brief(self) -> str:
        return "trade Masks with a foe"


class RepeatInstant(Choice, frozen=True):
    """Resolve the Instant of a Mask that you wear again."""

    rule: ClassVar[str] = RULE
    automatic: ClassVar[bool] = True
    compulsory: ClassVar[bool] = True

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        masks = game.components.masks
        return [Move("pick", mask) for mask in game.seats[ask.seat].masks if masks[mask].instant]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        game.push(Instant(ask.seat, move.piece))

    def lacks(self, game: ArgentState, cause: Cause) -> Refusal | None:
        if self.useful(game, cause):
            return None
        return Refusal("You wear no Mask that has an Instant.", RULE)

    def words(self) -> str:
        return "resolve your Mask's Instant again"


class Unmasked(Effect, frozen=True):
    """Effects that can be used only while you wear no Mask."""

    do: Effects

    def run(self, game: ArgentState, cause: Cause) -> None:
        if not game.seats[cause.seat].masks:
            carry_out(game, self.do, cause)

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return any_useful(game, self.do, cause)

    def lacks(self, game: ArgentState, cause: Cause) -> Refusal | None:
        if worn := game.seats[cause.seat].masks:
            return Refusal(
                f"This works only unmasked, and you wear the {game.name(worn[0])}.", RULE
            )
        return lacking(game, self.do, cause)

    def words(self) -> str:
        return f"only while you wear no Mask: {words_of(self.do)}"

    def brief(self) -> str:
        return f"unmasked: {brief_of(self.do)}"
