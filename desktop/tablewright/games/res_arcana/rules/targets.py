"""Choosing what a power works on: a component, a card in hand or a rival."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.engine.steps import Offer, Secrecy, Step
from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.essences import ESSENCES, NAMES, only, worded
from tablewright.games.res_arcana.rules.questions import ResArcanaQuestion
from tablewright.games.res_arcana.state import Cards, ResArcanaState

Deed = Literal["destroy", "turn", "straighten", "store"]


class Handle(Step, frozen=True):
    seat: int
    deed: Deed
    card: str
    source: str = ""

    def run(self, game: ResArcanaState) -> None:
        seat, card, source = self.seat, self.card, self.source
        match self.deed:
            case "destroy":
                game.tally = game.card(card).cost.size
                game.destroy(seat, card, source)
            case "turn":
                game.turn(seat, card, source)
            case "straighten":
                game.straighten(seat, card, source)
            case "store":
                game.store(seat, card, game.paid, source)


class ChooseComponent(ResArcanaQuestion, frozen=True):
    source: str
    deed: Deed
    among: Cards

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        for card in self.among:
            yield Offer(Move(self.deed, card), Handle(self.seat, self.deed, card, self.source))

    def may_skip(self, game: ResArcanaState) -> bool:
        # Nothing is destroyed unasked.
        return self.deed != "destroy" or not self.among

    def prompt(self, game: ResArcanaState) -> str:
        if self.deed == "store":
            return f"choose a component to put the {worded(game.paid)} on"
        what = "an artifact" if self.deed == "destroy" else "a component"
        return f"choose {what} to {self.deed} for {game.name(self.source)}"

    def label(self, game: ResArcanaState, move: Move) -> str:
        if self.deed == "store":
            return f"Put {worded(game.paid)} on {game.name(move.piece)}"
        return super().label(game, move)

    def why_not(self, game: ResArcanaState, move: Move) -> Refusal | None:
        if move.verb != self.deed or move.piece not in game.components.cards or move.target:
            return None
        name, allowed = game.name(move.piece), listed(map(game.name, self.among), "or")
        if move.piece not in game.seats[self.seat].board:
            return self.because(f"{name} is not one of your components.")
        return self.because(f"Here you can {self.deed} {allowed}, but not {name}.")


class DiscardCard(Step, frozen=True):
    seat: int
    card: str
    source: str = ""

    def run(self, game: ResArcanaState) -> None:
        game.tally = game.card(self.card).cost.size
        game.discard(self.seat, self.card, self.source)


class ChooseDiscard(ResArcanaQuestion, frozen=True):
    rule: ClassVar[str] = "drawing-and-looking"
    source: str
    count: int = 1

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        rest = (ChooseDiscard(self.seat, self.source, self.count - 1),) if self.count > 1 else ()
        for card in game.seats[self.seat].hand:
            discard = DiscardCard(self.seat, card, self.source)
            yield Offer(Move("discard", card), (discard, *rest), private=True)

    def may_skip(self, game: ResArcanaState) -> bool:
        return not (game.underway and game.seats[self.seat].hand)

    def secrecy(self, game: ResArcanaState) -> Secrecy:
        return "private"

    def prompt(self, game: ResArcanaState) -> str:
        return f"discard {counted(self.count, 'card')} for {game.name(self.source)}"

    def why_not(self, game: ResArcanaState, move: Move) -> Refusal | None:
        if move.verb != "discard":
            return None
        return self.because("Only a card in your hand can be discarded.")


class CountPool(Step, frozen=True):
    seat: int
    rival: int
    gain: int
    per: int
    source: str = ""

    def run(self, game: ResArcanaState) -> None:
        count, per = game.seats[self.rival].pool[self.per], ESSENCES[self.per]
        seat, source = self.seat, self.source
        game.emit("counted", seat, amount=count, cause=source, other=self.rival, detail=per)
        game.gain(seat, only(self.gain, count), source)


class ChooseRival(ResArcanaQuestion, frozen=True):
    source: str
    gain: int
    per: int

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        rivals = game.rivals(self.seat)
        alike = len({game.seats[rival].pool[self.per] for rival in rivals}) == 1
        for rival in rivals[:1] if alike else rivals:
            count = CountPool(self.seat, rival, self.gain, self.per, self.source)
            yield Offer(Move("count", f"seat-{rival}"), count)

    def may_skip(self, game: ResArcanaState) -> bool:
        return True

    def prompt(self, game: ResArcanaState) -> str:
        return f"choose the rival whose {NAMES[self.per]} {game.name(self.source)} counts"

    def label(self, game: ResArcanaState, move: Move) -> str:
        rival = int(move.piece.removeprefix("seat-"))
        return f"Count {WHO[rival]}'s {game.seats[rival].pool[self.per]} {NAMES[self.per]}"
