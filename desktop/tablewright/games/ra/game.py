"""Ra as the engine sees it: set-up, view, re-deal and result."""

from tablewright.engine.chance import Chance
from tablewright.engine.views import Result
from tablewright.games.ra.rules.scoring import final_result
from tablewright.games.ra.rules.setup import set_up
from tablewright.games.ra.state import RaState
from tablewright.games.ra.view import RaTable, table_of
from tablewright.games.ra.wording import RaNarrator


class Ra(RaState, kw_only=True):
    narrator = RaNarrator

    def set_up(self) -> None:
        set_up(self)

    def table(self, viewer: int | None) -> RaTable:
        return table_of(self)

    def stage(self) -> str:
        return f"Epoch {self.epoch} of {self.components.setup.epochs}"

    def standing(self) -> list[int]:
        return [player.fame for player in self.seats]

    def redeal(self, seat: int | None, chance: Chance) -> None:
        self.bag.sort()
        chance.shuffle(self.bag)

    def result(self) -> Result:
        return final_result(self)
