"""Using a power, and the two moments for reacts: Life loss and the victory check."""

from collections.abc import Iterator
from typing import ClassVar

from tablewright.engine.moves import Move
from tablewright.engine.seats import WHO
from tablewright.engine.steps import Offer, Step
from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.components import Power, When
from tablewright.games.res_arcana.effects.base import Cost, Resolve
from tablewright.games.res_arcana.essences import (
    ALL_KINDS,
    LIFE,
    NOTHING,
    Mix,
    only,
    worded,
)
from tablewright.games.res_arcana.rules.payments import Settle
from tablewright.games.res_arcana.rules.prices import Bill
from tablewright.games.res_arcana.state import Question, ResArcanaState

SUFFER, DECLINE = Move("suffer"), Move("decline")
OTHERS_PER_LIFE = 2


class UsePower(Step, frozen=True):
    seat: int
    card: str
    number: int

    def run(self, game: ResArcanaState) -> None:
        card = game.components.cards[self.card]
        power = card.powers[self.number - 1]
        game.underway, game.tally, game.paid = True, 0, NOTHING
        game.narrate(self.seat, f"uses {card.name}")
        Resolve(self.seat, self.card, power.pay, power.do).run(game)


def named_power(game: ResArcanaState, move: Move) -> Power | None:
    """The power that `use` or `react` names, if there is one."""
    card = game.components.cards.get(move.piece)
    powers = enumerate(card.powers if card else (), 1)
    return next((power for number, power in powers if str(number) == move.target), None)


def power_label(game: ResArcanaState, move: Move) -> str:
    power = game.card(move.piece).powers[int(move.target) - 1]
    return f"{game.name(move.piece)}. {power.text}"


def unpaid(game: ResArcanaState, seat: int, source: str, costs: tuple[Cost, ...]) -> str:
    """Every reason why the costs cannot be paid."""
    return listed(c.lack(game, seat, source) for c in costs if not c.can_pay(game, seat, source))


def _reacts(game: ResArcanaState, seat: int, triggers: tuple[When, ...]) -> Iterator[Move]:
    cards = game.components.cards
    for card in game.seats[seat].board:
        for number, power in enumerate(cards[card].powers, 1):
            if power.when in triggers and all(c.can_pay(game, seat, card) for c in power.pay):
                yield Move("react", card, str(number))


def _no_react(game: ResArcanaState, seat: int, move: Move, triggers: tuple[When, ...]) -> str:
    power = named_power(game, move)
    if move.verb not in ("react", "use") or power is None:
        return ""
    name = game.name(move.piece)
    if move.piece not in game.seats[seat].board:
        return f"{name} is not one of your components."
    if power.when == "dragon-attack" and triggers == ("life-loss",):
        return f"{name} protects only from Dragons."
    if power.when not in triggers:
        return f"That power of {name} is no answer to this."
    if move.verb == "use":
        return ""
    return f"{name} cannot react: {unpaid(game, seat, move.piece, power.pay)}."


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
        game.tell(f"{game.name(self.source)} attacks for {self.amount} Life.", "notice")
        for rival in reversed(game.rivals(self.seat)):
            if not game.seats[rival].passed:
                game.push(Threaten(rival, self))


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
            bill = Bill(NOTHING, others, ALL_KINDS, others, only(LIFE, life))
            game.push(Settle(self.seat, self.source, bill, "loses"))
        else:
            game.narrate(self.seat, "has nothing to lose")


class Dodge(Step, frozen=True):
    """Takes the seat's pending Life loss off the agenda."""

    seat: int

    def run(self, game: ResArcanaState) -> None:
        for step in reversed(game.agenda):
            if isinstance(step, LoseLife) and step.seat == self.seat:
                game.agenda.remove(step)
                game.narrate(self.seat, "loses no Life")
                return


class BeginAnswer(Step, frozen=True):
    """Marks the start of an answer that its player may still back out of."""

    def run(self, game: ResArcanaState) -> None:
        game.underway = True


class AnswerAttack(Question, frozen=True):
    rule: ClassVar[str] = "life-loss"
    attack: Attack

    def offers(self, game: ResArcanaState) -> list[Offer]:
        seat, source, escape = self.seat, self.attack.source, self.attack.escape
        offers = [
            Offer(move, UsePower(seat, move.piece, int(move.target)))
            for move in _reacts(game, seat, self._triggers(game))
        ]
        if escape and all(cost.can_pay(game, seat, source) for cost in escape):
            steps = (BeginAnswer(), Resolve(seat, source, escape, ()), Dodge(seat))
            offers.append(Offer(Move("escape"), steps))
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
            return f"Escape: {listed(cost.text() for cost in self.attack.escape)}"
        life, others = _losses(game.seats[self.seat].pool, self.attack.amount)
        rest = counted(others, "other essence" if life else "essence")
        return f"Lose {listed([worded(only(LIFE, life))] * bool(life) + [rest] * bool(others))}"

    def objection(self, game: ResArcanaState, move: Move) -> str:
        source, escape = self.attack.source, self.attack.escape
        if move != Move("escape"):
            return _no_react(game, self.seat, move, self._triggers(game))
        if not escape:
            return f"{game.name(source)} offers no escape."
        return f"You cannot escape: {unpaid(game, self.seat, source, escape)}."

    def _triggers(self, game: ResArcanaState) -> tuple[When, ...]:
        dragon = "dragon" in game.card(self.attack.source).traits
        return ("life-loss", "dragon-attack") if dragon else ("life-loss",)


class VictoryCheck(Step, frozen=True):
    def run(self, game: ResArcanaState) -> None:
        game.underway = False
        game.push(*map(AnswerCheck, game.clockwise(game.first_player)), Judge())


class AnswerCheck(Question, frozen=True):
    rule: ClassVar[str] = "end-of-the-game"

    def offers(self, game: ResArcanaState) -> Iterator[Offer]:
        for move in _reacts(game, self.seat, ("victory-check",)):
            yield Offer(move, (UsePower(self.seat, move.piece, int(move.target)), self))
        yield Offer(DECLINE)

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

    def objection(self, game: ResArcanaState, move: Move) -> str:
        return _no_react(game, self.seat, move, ("victory-check",))


class Judge(Step, frozen=True):
    def run(self, game: ResArcanaState) -> None:
        points, goal = list(map(game.points, range(game.players))), game.components.setup.goal
        if game.events is not None:
            totals = ", ".join(f"{WHO[seat]} {total}" for seat, total in enumerate(points))
            verdict = "The game ends." if max(points) >= goal else f"Nobody has {goal} yet."
            game.tell(f"Victory check: {totals}. {verdict}", "notice")
        if max(points) >= goal:
            game.agenda.clear()
            return
        for player in game.seats:
            player.bonus = 0
