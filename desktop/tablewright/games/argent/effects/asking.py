"""Effects as steps: those that just happen, and those that put a question to a player."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from tablewright.engine.effects import EffectStep, Question
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer, Secrecy, Step
from tablewright.games.argent.card_text import amount, caption
from tablewright.games.argent.effects.base import NOBODY, Cause, Effect, Goods
from tablewright.games.argent.rules.labels import label_of
from tablewright.games.argent.state import ArgentState

ACCEPT, PASS, DONE = Move("accept"), Move("pass"), Move("done")
_PASS, _DONE = Offer(PASS), Offer(DONE)


class Do(EffectStep, frozen=True):
    """One effect. Those that follow it are steps of their own, so none is ever left over."""

    effect: Effect
    cause: Cause

    def run(self, game: ArgentState) -> None:
        effect, cause = self.effect, self.cause
        if effect.plain_gain and game.seats[cause.seat].wary and is_card(cause):
            game.push(Ask(cause.seat, Declinable(effect), cause))
        else:
            self.run_effects(game, (effect,), cause)

    def culprit(self, game: ArgentState) -> str:
        return game.name(self.cause.card) if self.cause.card else ""


class Choice(Effect, frozen=True):
    """An effect that needs a choice. With nothing to choose from, it is passed over."""

    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "costs-and-effects"
    # Whether a lone choice is made unasked.
    automatic: ClassVar[bool] = False
    compulsory: ClassVar[bool] = False

    def run(self, game: ArgentState, cause: Cause) -> Step | None:
        return Ask(cause.seat, self, cause)

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        """The choices, apart from declining."""
        raise NotImplementedError

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        raise NotImplementedError

    def optional(self, game: ArgentState, ask: Ask) -> bool:
        return not self.compulsory

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return self.words()

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        return label_of(game, ask.seat, move)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        """What is wrong with a move of the kind that is asked for."""
        return None

    def declining(self, ask: Ask) -> Offer:
        """Turning the whole of it down."""
        return _PASS

    def is_secret(self, game: ArgentState, ask: Ask) -> bool:
        """Whether the choices are for the seat's eyes only."""
        return False

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return bool(self.moves(game, Ask(cause.seat, self, cause)))


class Ask(Question, frozen=True):
    """`picked` is what a choice with several answers has been told so far."""

    effect: Choice
    cause: Cause
    picked: tuple[str, ...] = ()

    def options(self, game: ArgentState) -> list[Offer]:
        secret = self.effect.is_secret(game, self)
        return [Offer(move, Answer(self, move), secret) for move in self.effect.moves(game, self)]

    def way_out(self, game: ArgentState) -> Offer | None:
        if not self.effect.optional(game, self):
            return None
        return _DONE if self.picked else self.effect.declining(self)

    def offers(self, game: ArgentState) -> list[Offer]:
        # With nothing to choose there is nothing to decline, unless that would betray a secret.
        offers = self.options(game)
        if (offers or self.effect.is_secret(game, self)) and (way_out := self.way_out(game)):
            offers.append(way_out)
        return offers

    def may_skip(self, game: ArgentState) -> bool:
        effect = self.effect
        if effect.is_secret(game, self):
            return False
        return effect.automatic or not effect.moves(game, self)

    def again(self, game: ArgentState, picked: str, most: int) -> None:
        """Ask once more, unless that makes `most` answers."""
        if len(self.picked) + 1 < most:
            game.agenda.append(Ask(self.seat, self.effect, self.cause, (*self.picked, picked)))

    def prompt(self, game: ArgentState) -> str:
        source = f" ({game.name(self.cause.card)})" if self.cause.card else ""
        return self.effect.prompt(game, self) + source

    def label(self, game: ArgentState, move: Move) -> str:
        if move in (PASS, DONE):
            return "Done" if move == DONE else "Decline"
        return self.effect.label(game, self, move)

    def why_not(self, game: ArgentState, move: Move) -> Refusal | None:
        return self.effect.why_not(game, self, move)

    def refuse(self, game: ArgentState, move: Move) -> Refusal:
        if move in (PASS, DONE) and PASS not in game.offered and DONE not in game.offered:
            reason = f"This cannot be declined: you must {self.prompt(game)}."
            return Refusal(reason, "costs-and-effects")
        return self.why_not(game, move) or Refusal(f"First {self.prompt(game)}.", self.effect.rule)

    def secrecy(self, game: ArgentState) -> Secrecy:
        return "private" if self.effect.is_secret(game, self) else "public"

    def is_midway(self, game: ArgentState) -> bool:
        return game.actor == self.seat


class Answer(Step, frozen=True):
    ask: Ask
    move: Move

    def run(self, game: ArgentState) -> None:
        if game.actor != self.ask.seat:
            game.actor = NOBODY
        self.ask.effect.answer(game, self.ask, self.move)


class Declinable(Choice, frozen=True):
    """A plain gain, put to a player who has asked to be asked."""

    internal: ClassVar[bool] = True
    gain: Effect

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [ACCEPT] if self.gain.useful(game, ask.cause) else []

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        if step := self.gain.run(game, ask.cause):
            game.push(step)

    def words(self) -> str:
        return f"{self.gain.words()}, or decline"

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        return caption([self.gain])


def is_card(cause: Cause) -> bool:
    """Whether the benefits of this cause may be declined one by one."""
    return cause.origin != "room" and cause.origin != "mage"


def doing(effects: Iterable[Effect], cause: Cause) -> list[Step]:
    return [Do(effect, cause) for effect in effects]


def carry_out(game: ArgentState, effects: tuple[Effect, ...], cause: Cause) -> None:
    for effect in reversed(effects):
        game.agenda.append(Do(effect, cause))


def lacking(game: ArgentState, effects: Iterable[Effect], cause: Cause) -> Refusal | None:
    for effect in effects:
        if refusal := effect.lacks(game, cause):
            return refusal
    return None


def any_useful(game: ArgentState, effects: Iterable[Effect], cause: Cause) -> bool:
    return any(effect.useful(game, cause) for effect in effects)


def shortfall(game: ArgentState, seat: int, cost: Goods, what: str, rule: str) -> Refusal | None:
    """Why the seat cannot pay for `what`, if it cannot."""
    goods = game.seats[seat].goods
    for resource, count in cost.items():
        if goods[resource] < count:
            price = amount(count, resource)
            return Refusal(f"{what} costs {price}, and you have {goods[resource]}.", rule)
    return None
