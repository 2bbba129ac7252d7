"""The two families of the card vocabulary, and the step that works through a list of them.

The state holds cards that are made of these terms, so only their subclasses can name its type.
"""

from typing import Any, ClassVar, Literal

from tablewright.engine import effects
from tablewright.engine.effects import Cause, Described, EffectStep
from tablewright.engine.steps import Step
from tablewright.games.res_arcana.essences import NOTHING, Essences, Kinds, Mix

Trait = Literal["dragon", "creature"]


class Cost(Described, frozen=True):
    """What a power asks, left of its arrow."""

    internal: ClassVar[bool] = True
    # Whether `can_pay` has nothing to check on an upright component.
    always_payable: ClassVar[bool] = False
    # Whether it leaves its own card alone, so that a rival can pay it as an escape.
    open_to_rivals: ClassVar[bool] = True
    # Whether it could use up what a later cost needs.
    comes_last: ClassVar[bool] = False
    # What it counts as X, where its own text does not say.
    counts: ClassVar[str] = ""

    def can_pay(self, game: Any, cause: Cause) -> bool:
        return True

    def lack(self, game: Any, cause: Cause) -> str:
        """Why it cannot be paid: `you lack 2 Elan`."""
        raise NotImplementedError

    def pay(self, game: Any, cause: Cause) -> Step | None:
        """Pay, or return the step that will."""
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


class Effect(effects.Effect, frozen=True):
    """What a power or a collect ability does."""

    internal: ClassVar[bool] = True
    # In the collect step, an effect that is `last` waits for all the gains.
    last: ClassVar[bool] = False
    uses_count: ClassVar[bool] = False

    def fixed_gain(self) -> Mix | None:
        """What it adds to the pool, if that is all it does and there is nothing to choose."""
        return None

    def income(self, stored: Mix) -> Essences | None:
        """What it would add to the pool as a collect ability, with `stored` left on its card."""
        return None

    def rewards_storing(self) -> Kinds:
        """The kinds that it pays to leave on the card."""
        return ()


class Resolve(EffectStep, frozen=True):
    """Pays the costs and applies the effects of a card in order, pausing where one must ask."""

    seat: int
    source: str
    costs: tuple[Cost, ...]
    effects: tuple[Effect, ...]

    def run(self, game: Any) -> None:
        cause = Cause(self.seat, self.source)
        for done, cost in enumerate(self.costs, 1):
            if step := cost.pay(game, cause):
                rest = Resolve(self.seat, self.source, self.costs[done:], self.effects)
                game.agenda += (rest, step)
                return
        self.run_effects(game, self.effects, cause)

    def after(self, done: int) -> Step:
        return Resolve(self.seat, self.source, (), self.effects[done:])

    def culprit(self, game: Any) -> str:
        return str(game.name(self.source))
