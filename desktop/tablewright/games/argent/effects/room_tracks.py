"""The effects of a room with a track."""

from typing import ClassVar

from tablewright.engine.moves import Move, Refusal
from tablewright.games.argent.card_text import goods_brief, goods_words
from tablewright.games.argent.components import Room
from tablewright.games.argent.effects.asking import Ask, Choice, carry_out, shortfall
from tablewright.games.argent.effects.base import Cause, Goods
from tablewright.games.argent.effects.reactions import affords, charge
from tablewright.games.argent.notation import space_named, space_piece
from tablewright.games.argent.state import ArgentState

RULE = "the-rooms"


def tower(game: ArgentState, cause: Cause) -> Room:
    return game.campus.spots[cause.spot].room


class Stargaze(Choice, frozen=True):
    """Move the marker 1 or more spaces and take that reward. `free` steps cost nothing."""

    rule: ClassVar[str] = RULE
    compulsory: ClassVar[bool] = True
    step: Goods
    free: int = 0

    def costs(self, game: ArgentState, cause: Cause) -> dict[str, Goods]:
        """The price of each space that the marker can go to."""
        room, at = tower(game, cause), game.marker
        length = len(room.track)
        if at == length - 1 and not room.loops:
            return {space_piece(at): {}}
        return {
            space_piece((at + steps) % length): {
                kind: count * (steps - self.free)
                for kind, count in self.step.items()
                if steps > self.free
            }
            for steps in range(1, length + 1 if room.loops else length - at)
        }

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        costs = self.costs(game, ask.cause).items()
        return [Move("stargaze", space) for space, cost in costs if affords(game, ask.seat, cost)]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        cost = self.costs(game, ask.cause)[move.piece]
        source, game.marker = space_piece(game.marker), space_named(move.piece)
        game.emit("stargazed", ask.seat, source=source, target=move.piece, cause=ask.cause.card)
        carry_out(game, tower(game, ask.cause).track[game.marker].do, ask.cause)
        charge(game, ask.seat, cost, ask.cause.card)

    def lacks(self, game: ArgentState, cause: Cause) -> Refusal | None:
        if self.useful(game, cause):
            return None
        return shortfall(game, cause.seat, self.step, "A step", RULE)

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        cost = self.costs(game, ask.cause)[move.piece]
        reward = tower(game, ask.cause).track[space_named(move.piece)].wording().short
        return f"{reward}, for {goods_words(cost) if cost else 'free'}"

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != "stargaze":
            return None
        if cost := self.costs(game, ask.cause).get(move.piece):
            return shortfall(game, ask.seat, cost, "Reaching that space", RULE)
        return Refusal("The marker moves forward, by at least one space.", RULE)

    def words(self) -> str:
        free = {0: "", 1: ", the first free"}.get(self.free, f", the first {self.free} free")
        return f"move the marker at {goods_words(self.step)} a step{free}, and take that reward"

    def brief(self) -> str:
        return f"{goods_brief(self.step)} a step" + (f", {self.free} free" if self.free else "")


class EarlierReward(Choice, frozen=True):
    """On a track, take the reward of any space before the marker."""

    rule: ClassVar[str] = RULE
    compulsory: ClassVar[bool] = True

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        spaces = enumerate(tower(game, ask.cause).track[: game.marker])
        return [
            Move("stargaze", space_piece(n))
            for n, space in spaces
            if space.do and self not in space.do
        ]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        carry_out(game, tower(game, ask.cause).track[space_named(move.piece)].do, ask.cause)

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        return tower(game, ask.cause).track[space_named(move.piece)].wording().short

    def words(self) -> str:
        return "take any earlier reward of the track"

    def brief(self) -> str:
        return "any earlier reward"
