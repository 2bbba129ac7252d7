"""The effect that casts a further Spell."""

from typing import ClassVar, Literal

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Step
from tablewright.games.argent.components import Level
from tablewright.games.argent.effects.asking import Ask, Choice
from tablewright.games.argent.effects.base import Cause, within
from tablewright.games.argent.effects.books import TradeBook
from tablewright.games.argent.rules.after_effects import Settle, Triggers
from tablewright.games.argent.rules.casting import (
    RULE,
    BeginCast,
    EndCast,
    payable,
    payment_refusal,
    readiness_refusal,
    ready_levels,
)
from tablewright.games.argent.state import ArgentState

_LEVELS = {
    "ready": ("{a} Spell from a ready book of yours", "{a} Spell"),
    "offer": ("level 1 of a book in the offer", "level 1 from the offer"),
    "locked": ("{a} level that you have not unlocked in another book of yours", "a locked level"),
    "lower": ("{a} level below the highest unlocked in another book of yours", "a lower level"),
    "any": ("{a} level, unlocked or not, of another book of yours", "any level you own"),
}


class Cast(Choice, frozen=True):
    """Cast a further Spell. Any but a `ready` level is borrowed, and its book does not exhaust."""

    rule: ClassVar[str] = RULE
    level: Literal["ready", "offer", "locked", "lower", "any"] = "ready"
    free: bool = False
    actions_only: bool = False

    def run(self, game: ArgentState, cause: Cause) -> Step | None:
        # What came before has its own Reactions.
        if game.hits or game.arrivals:
            game.push(Settle(cause.seat), Ask(cause.seat, self, cause))
            return None
        return super().run(game, cause)

    def _levels(self, game: ArgentState, seat: int) -> list[Level]:
        books = game.components.books
        if self.level == "ready":
            levels = ready_levels(game, seat)
        else:
            owned = game.seats[seat].books
            shelf = dict.fromkeys(game.on_offer["spell"], 2) if self.level == "offer" else owned
            levels = [
                level
                for book, known in shelf.items()
                if book not in game.casting
                for number, level in enumerate(books[book].levels, 1)
                if self.level == "any"
                or (number > known if self.level == "locked" else number < known)
                if not any(isinstance(term, TradeBook) for term in within(level.do))
            ]
        timings = ("action",) if self.actions_only else ("action", "fast")
        return [level for level in levels if level.timing in timings]

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        levels = payable(game, ask.seat, self._levels(game, ask.seat), self.free)
        return [Move("cast", level.id) for level in levels]

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        own = game.components.book_of.get(cause.card)
        moves = self.moves(game, Ask(cause.seat, self, cause))
        return any(game.components.book_of[move.piece] != own for move in moves)

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        seat, borrowed, cause = ask.seat, self.level != "ready", ask.cause
        game.push(
            BeginCast(seat, move.piece, self.free, borrowed, cause.book, cause.culprit),
            Settle(seat),
            EndCast(seat, borrowed),
            Triggers(seat),
        )

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        level = game.components.levels.get(move.piece)
        if move.verb != "cast" or level is None:
            return None
        if level in self._levels(game, ask.seat):
            return payment_refusal(game, ask.seat, level, self.free)
        if level.timing == "reaction":
            return Refusal(f"{level.name} is a Reaction, cast only at its trigger.", "reactions")
        return readiness_refusal(game, ask.seat, level.id) if self.level == "ready" else None

    def words(self) -> str:
        what = _LEVELS[self.level][0].format(a="an Action" if self.actions_only else "a")
        cost = "for free" if self.free else "paying its Mana"
        kept = "" if self.level in ("ready", "offer") else "; that book does not exhaust"
        return f"cast {what}, {cost}{kept}"

    def brief(self) -> str:
        return f"cast {_LEVELS[self.level][1].format(a='a')}{', free' if self.free else ''}"
