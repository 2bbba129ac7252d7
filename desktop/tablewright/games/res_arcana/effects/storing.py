"""Effects that put essences on a card."""

from typing import Literal

from tablewright.engine.effects import Cause
from tablewright.engine.icon_text import row
from tablewright.engine.steps import Step
from tablewright.games.res_arcana.components import Positive
from tablewright.games.res_arcana.effects.base import (
    Effect,
)
from tablewright.games.res_arcana.essences import (
    ALL_KINDS,
    NOTHING,
    Essences,
    Kinds,
    mix_of,
)
from tablewright.games.res_arcana.rules.payments import ChooseGain
from tablewright.games.res_arcana.rules.targets import ChooseComponent
from tablewright.games.res_arcana.state import ResArcanaState


class Store(Effect, frozen=True):
    """Put these essences from the supply on this component."""

    essences: Essences

    def run(self, game: ResArcanaState, cause: Cause) -> Step | None:
        gain = self.essences
        game.store(cause.seat, cause.card, gain.named, cause.card)
        return (
            ChooseGain(cause.seat, cause.card, gain.any, gain.gainable, onto=True)
            if gain.any
            else None
        )

    def words(self) -> str:
        return f"put {self.essences.as_gain()} on this"

    def brief(self) -> str:
        return row("{store}", self.essences.gain_icons())


class StorePaid(Effect, frozen=True):
    """Put the essences just paid on `this` component, or on `any` one of yours."""

    where: Literal["this", "any"] = "this"

    def run(self, game: ResArcanaState, cause: Cause) -> Step | None:
        if self.where == "any":
            return ChooseComponent(cause.seat, cause.card, "store", game.seats[cause.seat].board)
        game.store(cause.seat, cause.card, game.paid, cause.card)
        return None

    def words(self) -> str:
        return (
            f"put what you paid on {'this' if self.where == 'this' else 'any of your components'}"
        )

    def brief(self) -> str:
        return "{store} it" if self.where == "this" else "{store} on any"


class Grow(Effect, frozen=True):
    """Put this many more on this component of each kind of essence that lies on it."""

    count: Positive

    def run(self, game: ResArcanaState, cause: Cause) -> None:
        held = game.stored.get(cause.card, NOTHING)
        more = mix_of([self.count if count else 0 for count in held])
        game.store(cause.seat, cause.card, more, cause.card)

    def words(self) -> str:
        return f"put {self.count} more on this of each kind of essence that you leave on it"

    def brief(self) -> str:
        return row("{store}", f"+{self.count} each kind")

    def rewards_storing(self) -> Kinds:
        return ALL_KINDS
