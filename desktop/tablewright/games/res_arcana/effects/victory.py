"""Effects on the victory check."""

from tablewright.engine.effects import Cause
from tablewright.engine.icon_text import icon
from tablewright.engine.steps import Step
from tablewright.engine.wording import counted
from tablewright.games.res_arcana.components import Positive
from tablewright.games.res_arcana.effects.base import (
    Effect,
)
from tablewright.games.res_arcana.rules.reactions import VictoryCheck
from tablewright.games.res_arcana.state import ResArcanaState


class CheckVictory(Effect, frozen=True):
    """Hold a victory check at once."""

    def run(self, game: ResArcanaState, cause: Cause) -> Step:
        return VictoryCheck()

    def words(self) -> str:
        return "hold a victory check now"

    def brief(self) -> str:
        return "{check} now"


class BonusPoints(Effect, frozen=True):
    """Have this many more victory points until the end of the next or current victory check."""

    points: Positive

    def run(self, game: ResArcanaState, cause: Cause) -> None:
        game.seats[cause.seat].bonus += self.points
        game.emit("bonus", cause.seat, amount=self.points, cause=cause.card)

    def words(self) -> str:
        return f"have {counted(self.points, 'more victory point')} for that check"

    def brief(self) -> str:
        return icon("points", f"+{self.points}")
