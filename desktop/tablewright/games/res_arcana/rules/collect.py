"""The collect step: take or leave what is stored, then income, then upkeep."""

from collections.abc import Iterator
from typing import ClassVar

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer, Step
from tablewright.engine.wording import listed
from tablewright.games.res_arcana.effects.base import Resolve
from tablewright.games.res_arcana.essences import (
    ESSENCES,
    Mix,
    covers,
    goods_of,
    only,
    plus,
    worded,
)
from tablewright.games.res_arcana.notation import (
    COLLECT,
)
from tablewright.games.res_arcana.rules.questions import Emit, ResArcanaQuestion
from tablewright.games.res_arcana.rules.targets import Handle
from tablewright.games.res_arcana.state import Cards, ResArcanaState, without


class StartCollecting(Step, frozen=True):
    """Suggests taking everything that does no good where it lies."""

    seat: int

    def run(self, game: ResArcanaState) -> None:
        game.underway = False
        stored, income = game.stored, CollectIncome(self.seat)
        if stored.keys().isdisjoint(game.seats[self.seat].board):
            game.agenda.append(income)
            return
        taking = tuple(
            card
            for card in game.seats[self.seat].board
            if card in stored and not any(stored[card][k] for k in game.card(card).worth_leaving)
        )
        game.push(ChooseStored(self.seat, taking), income)


class TakeStored(Step, frozen=True):
    seat: int
    card: str
    mix: Mix

    def run(self, game: ResArcanaState) -> None:
        player = game.seats[self.seat]
        game.unstore(self.card, self.mix)
        player.pool = plus(player.pool, self.mix)
        game.emit("took-stored", self.seat, "", self.card, "pool", goods=goods_of(self.mix))


class ChooseStored(ResArcanaQuestion, frozen=True):
    """`collect` empties the components in `taking` and leaves the others as they are."""

    rule: ClassVar[str] = "collecting"
    taking: Cards

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        seat, stored = self.seat, game.stored
        yield Offer(COLLECT, tuple(TakeStored(seat, card, stored[card]) for card in self.taking))
        for card in game.seats[seat].board:
            if card not in stored:
                continue
            rest = ChooseStored(seat, without(self.taking, card))
            yield Offer(Move("take", card), (TakeStored(seat, card, stored[card]), rest))
            if card in self.taking:
                yield Offer(Move("leave", card), (Emit("left-stored", seat, card), rest))
            if game.options["take-stored"] == "any" and sum(stored[card]) > 1:
                for kind, essence in enumerate(ESSENCES):
                    if stored[card][kind]:
                        take = TakeStored(seat, card, only(kind))
                        yield Offer(Move("take", card, essence), (take, rest))

    def may_skip(self, game: ResArcanaState) -> bool:
        return True

    def prompt(self, game: ResArcanaState) -> str:
        return "take or leave your stored essences, then collect"

    def label(self, game: ResArcanaState, move: Move) -> str:
        if move == COLLECT:
            if len(self.taking) > 2:
                return f"Collect, emptying {len(self.taking)} cards"
            if not self.taking:
                return "Collect, leaving what is stored"
            return f"Collect, emptying {listed(map(game.name, self.taking))}"
        name, stored = game.name(move.piece), game.stored[move.piece]
        if move.verb == "leave":
            return f"Leave {worded(stored)} on {name}"
        mix = only(ESSENCES.index(move.target)) if move.target in ESSENCES else stored
        points = sum(map(int.__mul__, mix, game.card(move.piece).points_per_essence))
        return f"Take {worded(mix)} off {name}{f', losing {points} VP' if points else ''}"

    def why_not(self, game: ResArcanaState, move: Move) -> Refusal | None:
        if move.verb not in ("take", "leave") or move.piece not in game.seats[self.seat].board:
            return None
        name = game.name(move.piece)
        if move.piece not in game.stored:
            return self.because(f"Nothing lies on {name}.")
        held = worded(game.stored[move.piece])
        if move.verb == "leave":
            return self.because(f"What lies on {name} stays there unless you take it.")
        if game.options["take-stored"] == "any":
            return self.because(f"{name} holds just {held}.")
        return self.because(f"Take all of the {held} on {name}, or none.")


class CollectIncome(Step, frozen=True):
    seat: int

    def run(self, game: ResArcanaState) -> None:
        seat, player, cards = self.seat, game.seats[self.seat], game.components.cards
        first: list[Step] = []
        last: list[Step] = []
        game.emit("collecting", seat)
        for source in player.board:
            card = cards[source]
            if card.collect:
                player.pool = plus(player.pool, card.income)
                if game.events is not None and (goods := goods_of(card.income)):
                    game.emit("collected", seat, "", "supply", "pool", cause=source, goods=goods)
                for effect in card.other_collects:
                    (last if effect.last else first).append(Resolve(seat, source, (), (effect,)))
        game.push(*first, *last)


class PayUpkeep(Step, frozen=True):
    seat: int
    source: str
    mix: Mix

    def run(self, game: ResArcanaState) -> None:
        game.emit("kept-upright", self.seat, self.source)
        game.spend(self.seat, self.mix, self.source)


class ChooseUpkeep(ResArcanaQuestion, frozen=True):
    rule: ClassVar[str] = "collecting"
    source: str
    mix: Mix

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        if covers(game.seats[self.seat].pool, self.mix):
            yield Offer(Move("upkeep", self.source), PayUpkeep(self.seat, self.source, self.mix))
        yield Offer(Move("turn", self.source), Handle(self.seat, "turn", self.source, self.source))

    def may_skip(self, game: ResArcanaState) -> bool:
        return True

    def prompt(self, game: ResArcanaState) -> str:
        return f"pay {worded(self.mix)} for {game.name(self.source)}, or turn it"

    def label(self, game: ResArcanaState, move: Move) -> str:
        return f"Pay {worded(self.mix)}" if move.verb == "upkeep" else super().label(game, move)
