"""How a card's effects are run, put their questions and give their text, in every game.

Each game has a vocabulary of its own, under a subclass of Effect. Its subclasses of the two steps
keep their own fields, because those are in saved games.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from msgspec import Struct

from tablewright.engine.components import Term
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step


class Cause(Struct, frozen=True, omit_defaults=True, gc=False):
    """Who brings an effect about, and by which card. A game may add what else it needs."""

    seat: int
    card: str = ""


class Described(Term, frozen=True):
    """A term whose text and icons are made from its values, so they cannot disagree with it."""

    internal: ClassVar[bool] = True

    def words(self) -> str:
        """A clause in the imperative: `gain 2 Gold`."""
        raise NotImplementedError

    def brief(self) -> str:
        """The same for a small face, as icon text: `{gold:2}`."""
        return self.words()


class Effect(Described, frozen=True):
    """Something that a card does. Subclasses annotate `game` and `cause` with their own."""

    internal: ClassVar[bool] = True

    def run(self, game: Any, cause: Any) -> Step | None:
        """Happen, or return the step that will, such as a Question."""
        raise NotImplementedError


class EffectStep(Step, frozen=True):
    """Runs effects in order, and pauses where one returns a step."""

    def after(self, done: int) -> Step:
        """The step for the effects that are left when that many have run."""
        raise NotImplementedError

    def run_effects(self, game: Any, effects: Sequence[Effect], cause: Cause) -> None:
        for done, effect in enumerate(effects, 1):
            if step := effect.run(game, cause):
                if done < len(effects):
                    game.agenda.append(self.after(done))
                game.agenda.append(step)
                return


class Question(Decision, frozen=True):
    """The choice that a card puts to a player."""

    # The heading of the rules for a move that answers something else.
    rule: ClassVar[str]

    def options(self, game: Any) -> Iterable[Offer]:
        """The answers, apart from declining."""
        raise NotImplementedError

    def way_out(self, game: Any) -> Offer | None:
        """How to decline, if the player may."""
        return None

    def why_not(self, game: Any, move: Move) -> Refusal | None:
        """What is wrong with a move of the kind that is asked for."""
        return None

    def offers(self, game: Any) -> Iterable[Offer]:
        way_out = self.way_out(game)
        return [*self.options(game), way_out] if way_out else self.options(game)

    def refuse(self, game: Any, move: Move) -> Refusal:
        return self.why_not(game, move) or Refusal(f"First, {self.prompt(game)}.", self.rule)
