"""What the prompts of this game have in common."""

from typing import ClassVar

from tablewright.engine.effects import Question
from tablewright.engine.events import Goods
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Step
from tablewright.games.res_arcana.state import ResArcanaState


class ResArcanaQuestion(Question, frozen=True):
    rule: ClassVar[str] = "using-a-power"

    def label(self, game: ResArcanaState, move: Move) -> str:
        return f"{move.verb.title()} {game.name(move.piece)}"

    def refuse(self, game: ResArcanaState, move: Move) -> Refusal:
        return self.why_not(game, move) or self.because(f"First {self.prompt(game)}.")

    def because(self, reason: str) -> Refusal:
        return Refusal(reason, self.rule)

    def is_midway(self, game: ResArcanaState) -> bool:
        return game.underway


class Emit(Step, frozen=True):
    """Records an answer that moves nothing on the table, such as declining."""

    kind: str
    seat: int
    piece: str = ""
    cause: str = ""
    goods: Goods = ()
    hidden: tuple[str, ...] = ()

    def run(self, game: ResArcanaState) -> None:
        seat, goods = self.seat, self.goods
        game.emit(self.kind, seat, self.piece, cause=self.cause, goods=goods, hidden=self.hidden)
