"""Using a power, and the two moments for reacts: Life loss and the victory check."""

from collections.abc import Iterator
from typing import ClassVar

from tablewright.engine.effects import Cause
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer, Step
from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.components import When
from tablewright.games.res_arcana.effects.base import Cost, Resolve
from tablewright.games.res_arcana.essences import (
    ALL_KINDS,
    LIFE,
    NOTHING,
    Mix,
    only,
    worded,
)
from tablewright.games.res_arcana.notation import (
    DECLINE,
    ESCAPE,
    SUFFER,
)
from tablewright.games.res_arcana.rules.payments import Settle
from tablewright.games.res_arcana.rules.prices import Bill
from tablewright.games.res_arcana.rules.questions import Emit, ResArcanaQuestion
from tablewright.games.res_arcana.rules.refusals import (
    no_react,
    unpaid,
)
from tablewright.games.res_arcana.state import ResArcanaState

OTHERS_PER_LIFE = 2


class UsePower(Step, frozen=True):
    seat: int
    card: str
    number: int

    def run(self, game: ResArcanaState) -> None:
        card = game.components.cards[self.card]
        power = card.powers[self.number - 1]
        game.underway, game.tally, game.paid = True, 0, NOTHING
        game.emit("used", self.seat, self.card, detail=power.when, numbers=(self.number,))
        Resolve(self.seat, self.card, power.pay, power.do).run(game)


def power_label(game: ResArcanaState, move: Move) -> str:
    power = game.card(move.piece).powers[int(move.target) - 1]
    return f"{game.name(move.piece)}. {power.text}"


def _payable(game: ResArcanaState, cause: Cause, costs: tuple[Cost, ...]) -> bool:
    return all(cost.can_pay(game, cause) for cost in costs)


def _reacts(game: ResArcanaState, seat: int, triggers: tuple[When, ...]) -> Iterator[Move]:
    reacts = game.components.reacts
    for card in game.seats[seat].board:
        for number, power in reacts.get(card, ()):
            if power.when in triggers and _payable(game, Cause(seat, card), power.pay):
                yield Move("react", card, str(number))


def _losses(pool: Mix, amount: int) -> tuple[int, int]:
    """How much Life, and how many other essences, a Life loss takes from a pool."""
    life = min(amount, pool[LIFE])
    return life, min(OTHERS_PER_LIFE * (amount - life), sum(pool) - life)


class Attack(Step, frozen=True):
    seat: int
    source: str
    amount: int
    escape: tuple[Cost, ...]

    def run(self, game: ResArcanaState) -> None:
        victims = [rival for rival in game.rivals(self.seat) if not game.seats[rival].passed]
        game.emit("attacked", self.seat, self.source, amount=self.amount, numbers=victims)
        game.push(*[Threaten(victim, self) for victim in victims])


class Threaten(Step, frozen=True):
    seat: int
    attack: Attack

    def run(self, game: ResArcanaState) -> None:
        game.underway = False
        attack = self.attack
        game.push(
            AnswerAttack(self.seat, attack), LoseLife(self.seat, attack.source, attack.amount)
        )


class LoseLife(Step, frozen=True):
    """Waits under its victim's answer, which may take it off the agenda."""

    seat: int
    source: str
    amount: int

    def run(self, game: ResArcanaState) -> None:
        life, others = _losses(game.seats[self.seat].pool, self.amount)
        if life + others:
            game.emit("hit", self.seat, amount=self.amount, cause=self.source)
            bill = Bill(NOTHING, others, ALL_KINDS, others, only(LIFE, life))
            game.push(Settle(self.seat, self.source, bill, "loses"))
        else:
            game.emit("had-nothing", self.seat, amount=self.amount, cause=self.source)


class Dodge(Step, frozen=True):
    """Takes the seat's pending Life loss off the agenda."""

    seat: int

    def run(self, game: ResArcanaState) -> None:
        for step in reversed(game.agenda):
            if isinstance(step, LoseLife) and step.seat == self.seat:
                game.agenda.remove(step)
                game.emit("dodged", self.seat, amount=step.amount, cause=step.source)
                return


class BeginAnswer(Step, frozen=True):
    """Marks the start of an answer that its player may still back out of."""

    def run(self, game: ResArcanaState) -> None:
        game.underway = True


class AnswerAttack(ResArcanaQuestion, frozen=True):
    rule: ClassVar[str] = "life-loss"
    attack: Attack

    def options(self, game: ResArcanaState) -> list[Offer]:
        seat, source, escape = self.seat, self.attack.source, self.attack.escape
        offers = [
            Offer(move, UsePower(seat, move.piece, int(move.target)))
            for move in _reacts(game, seat, self._triggers(game))
        ]
        if escape and _payable(game, Cause(seat, source), escape):
            chosen = Emit("escaping", seat, cause=source)
            steps = (chosen, BeginAnswer(), Resolve(seat, source, escape, ()), Dodge(seat))
            offers.append(Offer(ESCAPE, steps))
        return [*offers, Offer(SUFFER, BeginAnswer() if offers else ())]

    def may_skip(self, game: ResArcanaState) -> bool:
        return True

    def prompt(self, game: ResArcanaState) -> str:
        attack = self.attack
        return f"avoid the attack of {game.name(attack.source)}, or lose {attack.amount} Life"

    def label(self, game: ResArcanaState, move: Move) -> str:
        if move.verb == "react":
            return power_label(game, move)
        if move != SUFFER:
            return f"Escape: {listed(cost.words() for cost in self.attack.escape)}"
        life, others = _losses(game.seats[self.seat].pool, self.attack.amount)
        rest = counted(others, "other essence" if life else "essence")
        return f"Lose {listed([worded(only(LIFE, life))] * bool(life) + [rest] * bool(others))}"

    def why_not(self, game: ResArcanaState, move: Move) -> Refusal | None:
        source, escape = self.attack.source, self.attack.escape
        if move != ESCAPE:
            reason = no_react(game, self.seat, move, self._triggers(game))
            return self.because(reason) if reason else None
        if not escape:
            return self.because(f"{game.name(source)} offers no escape.")
        return self.because(f"You cannot escape: {unpaid(game, Cause(self.seat, source), escape)}.")

    def _triggers(self, game: ResArcanaState) -> tuple[When, ...]:
        dragon = "dragon" in game.card(self.attack.source).traits
        return ("life-loss", "dragon-attack") if dragon else ("life-loss",)


class VictoryCheck(Step, frozen=True):
    def run(self, game: ResArcanaState) -> None:
        game.underway = False
        game.push(*map(AnswerCheck, game.clockwise(game.first_player)), Judge())


class AnswerCheck(ResArcanaQuestion, frozen=True):
    rule: ClassVar[str] = "end-of-the-game"

    def options(self, game: ResArcanaState) -> list[Offer]:
        offers = [
            Offer(move, (UsePower(self.seat, move.piece, int(move.target)), self))
            for move in _reacts(game, self.seat, ("victory-check",))
        ]
        return [*offers, Offer(DECLINE, Emit("declined", self.seat) if offers else ())]

    def may_skip(self, game: ResArcanaState) -> bool:
        return True

    def is_midway(self, game: ResArcanaState) -> bool:
        return False

    def prompt(self, game: ResArcanaState) -> str:
        best = max(map(game.points, game.rivals(self.seat)))
        return (
            f"react to the victory check, or decline (you have {game.points(self.seat)} to {best})"
        )

    def label(self, game: ResArcanaState, move: Move) -> str:
        return "Decline" if move == DECLINE else power_label(game, move)

    def why_not(self, game: ResArcanaState, move: Move) -> Refusal | None:
        reason = no_react(game, self.seat, move, ("victory-check",))
        return self.because(reason) if reason else None


class Judge(Step, frozen=True):
    def run(self, game: ResArcanaState) -> None:
        points, goal = list(map(game.points, range(game.players))), game.components.setup.goal
        game.emit("victory-check", amount=goal, numbers=points)
        if max(points) >= goal:
            game.agenda.clear()
            game.emit("game-over")
            return
        for seat, player in enumerate(game.seats):
            if player.bonus:
                game.emit("bonus-ended", seat, amount=player.bonus)
                player.bonus = 0
