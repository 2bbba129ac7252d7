"""Rounds and turns: place, claim, discard, use a power or pass."""

from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer, Step
from tablewright.games.res_arcana.components import MONUMENT_DECK
from tablewright.games.res_arcana.essences import NON_GOLD
from tablewright.games.res_arcana.rules.collect import StartCollecting
from tablewright.games.res_arcana.rules.payments import ChooseGain
from tablewright.games.res_arcana.rules.placing import Claim, PlaceArtifact, too_dear
from tablewright.games.res_arcana.rules.prices import affords, shortfall
from tablewright.games.res_arcana.rules.reactions import (
    UsePower,
    VictoryCheck,
    named_power,
    power_label,
    unpaid,
)
from tablewright.games.res_arcana.state import Cards, Question, ResArcanaState, without

PASS = Move("pass")


class StartRound(Step, frozen=True):
    def run(self, game: ResArcanaState) -> None:
        game.round += 1
        game.tell(f"Round {game.round}", "heading")
        for player in game.seats:
            player.turned, player.passed = (), False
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
        game.narrate(seat, "passes")
        if first:
            verb = "keeps" if game.first_player == seat else "takes"
            game.narrate(seat, f"{verb} the First Player token")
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
            game.items = tuple([old if item == self.item else item for item in game.items])
            game.narrate(self.seat, f"swaps {game.name(old)} for {game.name(self.item)}")
        else:
            game.items = without(game.items, self.item)
            game.narrate(self.seat, f"takes {game.name(self.item)}")
        player.item = self.item
        player.board = (*player.board[:1], self.item, *player.board[1:])


def _no_item(game: ResArcanaState, seat: int, item: str) -> str:
    if item == game.seats[seat].item:
        return f"You cannot keep {game.name(item)}: take a different magic item from the centre."
    if item in game.components.items:
        return f"A rival holds {game.name(item)}. Take a magic item from the centre."
    return "Take one of the magic items in the centre."


class ChooseItem(Question, frozen=True):
    rule: ClassVar[str] = "passing"

    def offers(self, game: ResArcanaState) -> Iterator[Offer]:
        for item in game.items:
            yield Offer(Move("take", item), TakeItem(self.seat, item))

    def prompt(self, game: ResArcanaState) -> str:
        return f"take a {'new ' if game.round else ''}magic item"

    def objection(self, game: ResArcanaState, move: Move) -> str:
        return _no_item(game, self.seat, move.piece) if move.verb == "take" and move.piece else ""


# An offer depends only on its seat and card, and making one costs more than looking it up.
@lru_cache(maxsize=4096)
def _hand_offers(seat: int, card: str) -> tuple[Offer, Offer]:
    place = Offer(Move("place", card), PlaceArtifact(seat, card), private=True)
    return place, Offer(Move("discard", card), DiscardForEssences(seat, card), private=True)


@lru_cache(maxsize=1024)
def _claim_offer(seat: int, card: str) -> Offer:
    return Offer(Move("claim", card), Claim(seat, card))


@lru_cache(maxsize=4096)
def _power_offer(seat: int, card: str, number: int) -> Offer:
    return Offer(Move("use", card, str(number)), UsePower(seat, card, number))


@lru_cache(maxsize=256)
def _pass_offers(seat: int, items: Cards) -> tuple[Offer, ...]:
    return (Offer(PASS, Pass(seat)), *[_swap_offer(seat, item) for item in items])


@lru_cache(maxsize=256)
def _swap_offer(seat: int, item: str) -> Offer:
    return Offer(Move("pass", item), Pass(seat, item))


class TakeAction(Question, frozen=True):
    def offers(self, game: ResArcanaState) -> list[Offer]:
        seat, components = self.seat, game.components
        player, cards = game.seats[seat], components.cards
        pool, turned = player.pool, player.turned
        offers: list[Offer] = []
        discounted = not components.discounts.keys().isdisjoint(player.board)
        for card in player.hand:
            both = _hand_offers(seat, card)
            if affords(pool, cards[card].cost, game.discount(seat, card) if discounted else 0):
                offers += both
            else:
                offers.append(both[1])
        for card in game.places:
            if affords(pool, cards[card].cost):
                offers.append(_claim_offer(seat, card))
        if affords(pool, components.setup.monument_cost):
            offers += [_claim_offer(seat, card) for card in game.monuments]
            if game.monument_deck:
                offers.append(_claim_offer(seat, MONUMENT_DECK))
        for card in player.board:
            for number, power, needs_turned in cards[card].actions:
                if needs_turned == (card in turned):
                    for cost in power.to_check:
                        if not cost.can_pay(game, seat, card):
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
        return super().label(game, move)

    def refuse(self, game: ResArcanaState, move: Move) -> Refusal:
        seat, card = self.seat, move.piece
        match move.verb:
            case "use" | "react":
                return self._refuse_power(game, move)
            case "place" | "discard" if card not in game.seats[seat].hand:
                rule = "placing-an-artifact" if move.verb == "place" else "discarding-a-card"
                return Refusal(f"You can {move.verb} only a card in your hand.", rule)
            case "place" if not move.target:
                reason = too_dear(game, seat, card, game.discount(seat, card))
                return Refusal(reason, "placing-an-artifact")
            case "claim" if not move.target:
                return Refusal(self._no_claim(game, card), "claiming")
            case "pass" if not move.target:
                return Refusal(_no_item(game, seat, card), "passing")
            case "pay":
                reason = "Choose the card or power first: its cost is then taken from your pool."
                return Refusal(reason, "paying")
            case "take" if card in game.stored:
                return Refusal("Stored essences can be taken only while collecting.", "collecting")
        actions = "place or discard a card, claim a monument or Place of Power, use a power"
        return Refusal(f"Take one action: {actions}, or pass.", "actions")

    def _no_claim(self, game: ResArcanaState, card: str) -> str:
        if card in game.places or card in game.monuments:
            return too_dear(game, self.seat, card)
        if card != MONUMENT_DECK:
            return "You can claim only a monument or Place of Power that lies in the centre."
        if not game.monument_deck:
            return "The monument deck is empty."
        cost = game.components.setup.monument_cost
        lack = shortfall(game.seats[self.seat].pool, cost)
        return f"A monument costs {cost.as_cost()}. You lack {lack}."

    def _refuse_power(self, game: ResArcanaState, move: Move) -> Refusal:
        player, power, rule = game.seats[self.seat], named_power(game, move), "using-a-power"
        if move.piece not in player.board:
            return Refusal("You can use only the powers of your own components in play.", rule)
        name, turned = game.name(move.piece), move.piece in player.turned
        if power is None:
            lacks = "such power" if game.card(move.piece).powers else "power: it works by itself"
            return Refusal(f"{name} has no {lacks}.", rule)
        if power.when == "claimed":
            return Refusal(f"{name} worked once, when it came into play.", rule)
        if power.when not in ("action", "turned"):
            return Refusal(f"That is a react: {name} will offer it when its time comes.", "reacts")
        if move.verb == "react":
            return Refusal("There is nothing to react to.", "reacts")
        if turned != (power.when == "turned"):
            state = "turned, and straightens when the round ends" if turned else "already upright"
            return Refusal(f"{name} is {state}.", rule)
        reasons = unpaid(game, self.seat, move.piece, power.pay)
        return Refusal(f"{name} cannot be used: {reasons}.", rule)
