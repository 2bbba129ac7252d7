"""Life loss, and ignoring it."""

from tablewright.engine.effects import Cause
from tablewright.engine.icon_text import icon, row
from tablewright.engine.steps import Step
from tablewright.engine.wording import listed
from tablewright.games.res_arcana.components import Positive
from tablewright.games.res_arcana.effects.base import (
    Cost,
    Effect,
    check_costs,
)
from tablewright.games.res_arcana.rules.reactions import Attack, Dodge
from tablewright.games.res_arcana.state import ResArcanaState


class LifeLoss(Effect, frozen=True):
    """Each rival who has not passed loses `amount` Life, unless they react or pay the `escape`."""

    amount: Positive
    escape: tuple[Cost, ...] = ()

    def __post_init__(self) -> None:
        check_costs(self.escape)
        if not all(cost.open_to_rivals for cost in self.escape):
            raise ValueError("an escape is paid by a rival, so it cannot turn or use up this card")

    def run(self, game: ResArcanaState, cause: Cause) -> Step:
        return Attack(cause.seat, cause.card, self.amount, self.escape)

    def words(self) -> str:
        loss = f"each rival who has not passed loses {self.amount} Life"
        escape = listed(cost.words() for cost in self.escape).replace("your", "their")
        return f"{loss}, unless they {escape}" if self.escape else loss

    def brief(self) -> str:
        escape = row(*(cost.brief() for cost in self.escape))
        return row(icon("loss", self.amount), escape and "or", escape)


class Ignore(Effect, frozen=True):
    """Ignore the Life loss that you are reacting to."""

    def run(self, game: ResArcanaState, cause: Cause) -> Step:
        return Dodge(cause.seat)

    def words(self) -> str:
        return "ignore the loss"

    def brief(self) -> str:
        return "{shield}"
