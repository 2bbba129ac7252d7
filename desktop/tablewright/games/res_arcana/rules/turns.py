"""Rounds and turns: place, claim, discard, use a power or pass."""

from functools import lru_cache
from typing import ClassVar

from tablewright.engine.effects import Cause
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.games.res_arcana.components import MONUMENT_DECK
from tablewright.games.res_arcana.essences import NON_GOLD
from tablewright.games.res_arcana.notation import (
    PASS,
)
from tablewright.games.res_arcana.rules.collect import StartCollecting
from tablewright.games.res_arcana.rules.payments import ChooseGain
from tablewright.games.res_arcana.rules.placing import Claim, PlaceArtifact
from tablewright.games.res_arcana.rules.prices import affords
from tablewright.games.res_arcana.rules.questions import ResArcanaQuestion
from tablewright.games.res_arcana.rules.reactions import (
    UsePower,
    VictoryCheck,
    power_label,
)
from tablewright.games.res_arcana.rules.refusals import (
    no_item,
    refuse_action,
)
from tablewright.games.res_arcana.state import Cards, ResArcanaState, without


class StartRound(Step, frozen=True):
    def run(self, game: ResArcanaState) -> None:
        game.round += 1
        for seat, player in enumerate(game.seats):
            if player.turned:
                game.emit("straightened-all", seat, pieces=player.turned)
            player.turned, player.passed = (), False
        game.emit("round", amount=game.round)
        order = game.clockwise(game.first_player)
        game.push(*map(StartCollecting, order), NextTurn(order[-1]))


class NextTurn(Step, frozen=True):
    """Hands the turn to the next player who has not passed, or ends the round."""

    after: int

    def run(self, game: ResArcanaState) -> None:
        game.underway = False
        seat = self.after
        for _ in game.seats:
            seat = (seat + 1) % game.players
            if not game.seats[seat].passed:
                if game.events is not None:
                    game.emit("turn", seat)
                game.agenda += (NextTurn(seat), TakeAction(seat))
                return
        game.push(VictoryCheck(), StartRound())


class DiscardForEssences(Step, frozen=True):
    seat: int
    card: str

    def run(self, game: ResArcanaState) -> None:
        setup = game.components.setup
        game.underway = True
        game.discard(self.seat, self.card)
        count, gold = setup.discard_essences, setup.discard_gold
        game.agenda.append(ChooseGain(self.seat, self.card, count, NON_GOLD, or_gold=gold))


class Pass(Step, frozen=True):
    """Without an `item`, the player is asked for one."""

    seat: int
    item: str = ""

    def run(self, game: ResArcanaState) -> None:
        seat = self.seat
        first = not any(player.passed for player in game.seats)
        game.seats[seat].passed = game.underway = True
        game.emit("passed", seat)
        if first:
            game.emit("took-token", seat, other=game.first_player)
            game.first_player = seat
        game.push(TakeItem(seat, self.item) if self.item else ChooseItem(seat), DrawOnPassing(seat))


class DrawOnPassing(Step, frozen=True):
    seat: int

    def run(self, game: ResArcanaState) -> None:
        game.draw(self.seat, 1)


class TakeItem(Step, frozen=True):
    seat: int
    item: str

    def run(self, game: ResArcanaState) -> None:
        player, old = game.seats[self.seat], game.seats[self.seat].item
        if old:
            game.remove(self.seat, old)
            space = game.items.index(self.item)
            game.items = (*game.items[:space], old, *game.items[space + 1 :])
            game.emit("returned-item", self.seat, old, "board", "centre")
        else:
            game.items = without(game.items, self.item)
        game.emit("took-item", self.seat, self.item, "centre", "board")
        player.item = self.item
        player.board = (*player.board[:1], self.item, *player.board[1:])


class ChooseItem(ResArcanaQuestion, frozen=True):
    rule: ClassVar[str] = "passing"

    def options(self, game: ResArcanaState) -> list[Offer]:
        return [_item_offer(self.seat, item) for item in game.items]

    def prompt(self, game: ResArcanaState) -> str:
        return f"take a {'new ' if game.round else ''}magic item"

    def why_not(self, game: ResArcanaState, move: Move) -> Refusal | None:
        if move.verb != "take" or not move.piece:
            return None
        return self.because(no_item(game, self.seat, move.piece))


# An offer depends only on its seat and card, and making one costs more than looking it up.
@lru_cache(maxsize=4096)
def _hand_offers(seat: int, card: str) -> tuple[Offer, Offer]:
    place = Offer(Move("place", card), PlaceArtifact(seat, card), private=True)
    return place, Offer(Move("discard", card), DiscardForEssences(seat, card), private=True)


@lru_cache(maxsize=1024)
def _claim_offer(seat: int, card: str) -> Offer:
    return Offer(Move("claim", card), Claim(seat, card))


@lru_cache(maxsize=1024)
def _monument_offers(seat: int, shown: Cards, deck: bool) -> tuple[Offer, ...]:
    return tuple(_claim_offer(seat, card) for card in (*shown, *[MONUMENT_DECK] * deck))


@lru_cache(maxsize=4096)
def _power_offer(seat: int, card: str, number: int) -> Offer:
    return Offer(Move("use", card, str(number)), UsePower(seat, card, number))


@lru_cache(maxsize=256)
def _pass_offers(seat: int, items: Cards) -> tuple[Offer, ...]:
    return (Offer(PASS, Pass(seat)), *[_swap_offer(seat, item) for item in items])


@lru_cache(maxsize=256)
def _swap_offer(seat: int, item: str) -> Offer:
    return Offer(Move("pass", item), Pass(seat, item))


@lru_cache(maxsize=256)
def _item_offer(seat: int, item: str) -> Offer:
    return Offer(Move("take", item), TakeItem(seat, item))


class TakeAction(Decision, frozen=True):
    def offers(self, game: ResArcanaState) -> list[Offer]:
        seat, components = self.seat, game.components
        player, cards = game.seats[seat], components.cards
        pool, turned = player.pool, player.turned
        offers: list[Offer] = []
        tableau = components.tableaus[player.board]
        for card in player.hand:
            both = _hand_offers(seat, card)
            discount = tableau.discount(cards[card]) if tableau.discounts else 0
            if affords(pool, cards[card].cost, discount):
                offers += both
            else:
                offers.append(both[1])
        wealth = sum(pool)
        for card in game.places:
            if (price := cards[card].cost).size <= wealth and affords(pool, price):
                offers.append(_claim_offer(seat, card))
        if affords(pool, components.setup.monument_cost):
            offers += _monument_offers(seat, game.monuments, bool(game.monument_deck))
        for card, number, usable, costs in tableau.actions:
            if (card in turned) in usable:
                for cost in costs:
                    if not cost.can_pay(game, Cause(seat, card)):
                        break
                else:
                    offers.append(_power_offer(seat, card, number))
        offers += _pass_offers(seat, game.items)
        return offers

    def prompt(self, game: ResArcanaState) -> str:
        return "take an action, or pass"

    def label(self, game: ResArcanaState, move: Move) -> str:
        if move.verb == "use":
            return power_label(game, move)
        if move.verb == "pass":
            return f"Pass and take {game.name(move.piece)}" if move.piece else "Pass"
        if move.piece == MONUMENT_DECK:
            return "Claim the top monument of the deck"
        return f"{move.verb.title()} {game.name(move.piece)}"

    def is_midway(self, game: ResArcanaState) -> bool:
        return game.underway

    def refuse(self, game: ResArcanaState, move: Move) -> Refusal:
        return refuse_action(game, self.seat, move)
