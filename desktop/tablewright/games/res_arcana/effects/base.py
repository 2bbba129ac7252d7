"""The two families of the card vocabulary, and the step that works through a list of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Literal

from tablewright.engine.components import Term
from tablewright.engine.steps import Step
from tablewright.games.res_arcana.essences import NOTHING, Kinds, Mix

if TYPE_CHECKING:
    from tablewright.games.res_arcana.state import ResArcanaState

Trait = Literal["dragon", "creature"]


class Cost(Term, frozen=True):
    """What a power asks, left of its arrow."""

    # Whether `can_pay` has nothing to check on an upright component.
    always_payable: ClassVar[bool] = False
    # Whether it leaves its own card alone, so that a rival can pay it as an escape.
    open_to_rivals: ClassVar[bool] = True
    # Whether it could use up what a later cost needs.
    comes_last: ClassVar[bool] = False
    # What it counts as X, where its own text does not say.
    counts: ClassVar[str] = ""

    def can_pay(self, game: ResArcanaState, seat: int, source: str) -> bool:
        return True

    def lack(self, game: ResArcanaState, seat: int, source: str) -> str:
        """Why it cannot be paid: `you lack 2 Elan`."""
        raise NotImplementedError

    def pay(self, game: ResArcanaState, seat: int, source: str) -> Step | None:
        """Pay, or return the step that will."""
        raise NotImplementedError

    def text(self) -> str:
        raise NotImplementedError

    def brief(self) -> str:
        raise NotImplementedError

    def from_pool(self) -> Mix:
        """The named essences that it takes from the pool."""
        return NOTHING

    def from_card(self) -> Mix:
        """The essences that it takes from its own card."""
        return NOTHING


def check_costs(costs: tuple[Cost, ...]) -> None:
    """Refuses costs that could each be payable, and yet not all together."""
    if len({type(cost) for cost in costs}) < len(costs):
        raise ValueError("each kind of cost may be named only once")
    if any(cost.comes_last for cost in costs[:-1]):
        raise ValueError("'spend-one-kind' must be the last cost")


class Effect(Term, frozen=True):
    """What a power or a collect ability does."""

    # In the collect step, an effect that is `last` waits for all the gains.
    last: ClassVar[bool] = False
    uses_count: ClassVar[bool] = False

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step | None:
        """Happen, or return the step that will."""
        raise NotImplementedError

    def text(self) -> str:
        raise NotImplementedError

    def brief(self) -> str:
        raise NotImplementedError

    def fixed_gain(self) -> Mix | None:
        """What it adds to the pool, if that is all it does and there is nothing to choose."""
        return None

    def rewards_storing(self) -> Kinds:
        """The kinds that it pays to leave on the card."""
        return ()


class Resolve(Step, frozen=True):
    """Pays the costs and applies the effects of a card in order, pausing where one must ask."""

    seat: int
    source: str
    costs: tuple[Cost, ...]
    effects: tuple[Effect, ...]

    def run(self, game: Any) -> None:
        seat, source, effects = self.seat, self.source, self.effects
        for done, cost in enumerate(self.costs, 1):
            if step := cost.pay(game, seat, source):
                game.agenda += (Resolve(seat, source, self.costs[done:], effects), step)
                return
        for done, effect in enumerate(effects, 1):
            if step := effect.happen(game, seat, source):
                if done < len(effects):
                    game.agenda.append(Resolve(seat, source, (), effects[done:]))
                game.agenda.append(step)
                return

    def culprit(self, game: Any) -> str:
        return str(game.name(self.source))
