"""Effects that change what a player can buy."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from tablewright.engine.icon_text import icon
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer
from tablewright.engine.wording import counted
from tablewright.games.mystic_vale.effects.base import (
    UP_TO_HARVEST,
    Effect,
    Positive,
)
from tablewright.games.mystic_vale.notation import (
    LAYER_PLACES,
    LAYERS,
    source_name,
)
from tablewright.games.mystic_vale.rules.abilities import (
    Answer,
    Asking,
    Choice,
    PowerCause,
)
from tablewright.games.mystic_vale.rules.market import buy_label, buy_offers, free_slots, take_ware
from tablewright.games.mystic_vale.rules.refusals import immovable, not_for_sale, refuse_buy
from tablewright.games.mystic_vale.rules.sleeving import layer_name, unsleeve
from tablewright.games.mystic_vale.state import PriceCut, ValeState


class ExtraBuy(Effect, frozen=True):
    """Raises this turn's limit on advancements bought."""

    timings = UP_TO_HARVEST
    amount: Positive = 1

    def words(self) -> str:
        return f"raise this turn's limit on advancements by {self.amount}"

    def label(self) -> str:
        return f"+{counted(self.amount, 'purchase')}"

    def brief(self) -> str:
        return f"+{counted(self.amount, 'buy')}"

    def run(self, game: ValeState, cause: PowerCause) -> None:
        game.seats[cause.seat].extra_buys += self.amount
        game.emit("raised-limit", cause.seat, amount=self.amount, cause=cause.card)


class BuyLimit(Effect, frozen=True):
    """Sets this turn's limit on advancements bought. Unlike `extra-buy`, copies do not add up."""

    timings = UP_TO_HARVEST
    most: Annotated[int, Meta(ge=1, le=9)] = 3

    def words(self) -> str:
        return f"buy up to {counted(self.most, 'advancement')} this turn"

    def label(self) -> str:
        return f"up to {counted(self.most, 'purchase')}"

    def brief(self) -> str:
        return counted(self.most, "buy")

    def run(self, game: ValeState, cause: PowerCause) -> None:
        player = game.seats[cause.seat]
        if (more := self.most - game.components.setup.advancement_buys) > player.raised_limit:
            game.emit(
                "raised-limit", cause.seat, amount=more - player.raised_limit, cause=cause.card
            )
            player.raised_limit = more


class Discounting(Effect, frozen=True):
    """An effect that lowers prices in this turn's Harvest."""

    internal = True
    amount: Positive = 1

    def cut(self, card: int) -> PriceCut:
        """`card` holds the ability."""
        raise NotImplementedError

    def label(self) -> str:
        return self.words()

    def run(self, game: ValeState, cause: PowerCause) -> None:
        game.seats[cause.seat].price_cuts += (self.cut(cause.power.card),)
        piece = source_name(game.components, cause.power)
        game.emit("discounted", cause.seat, piece, amount=self.amount, cause=cause.card)


class Discount(Discounting, frozen=True):
    """Every advancement, or every one of a level, costs that much less this turn."""

    timings = UP_TO_HARVEST
    level: Annotated[int, Meta(ge=0, le=3)] | None = None

    def words(self) -> str:
        which = {None: "advancement", 0: "advancement of the supply"}.get(
            self.level, f"level {self.level} advancement"
        )
        return f"pay {self.amount} less for each {which} this turn"

    def brief(self) -> str:
        which = {None: "buys cost", 0: "supply costs"}.get(self.level, f"level {self.level} costs")
        return f"{which} {icon('mana', self.amount)} less"

    def cut(self, card: int) -> PriceCut:
        return PriceCut(self.amount, level=self.level)


class DiscountHere(Discounting, frozen=True):
    """One advancement bought for this same card costs that much less, and must be sleeved here."""

    timings = ("harvest",)

    def words(self) -> str:
        return f"pay {self.amount} less for one advancement that you sleeve on this card"

    def brief(self) -> str:
        return f"{icon('mana', self.amount)} off for this card"

    def cut(self, card: int) -> PriceCut:
        return PriceCut(self.amount, card)

    def check_bearer(self, what: str, on_card: bool) -> None:
        if not on_card:
            raise ValueError(f"{what} is not on a card; use 'discount'")


class Reserve(Asking, frozen=True):
    """Sets a card of the commons aside for its owner alone to buy, up to `most` at a time."""

    timings = ("planting", "harvest", "bought")
    most: Annotated[int, Meta(ge=1, le=4)] = 4

    def words(self) -> str:
        return f"reserve an advancement or vale of the commons for yourself ({self.most} at most)"

    def label(self) -> str:
        return "reserve a card"

    def brief(self) -> str:
        return self.label()

    def choice(self) -> type[Choice]:
        return ChooseReserve

    def lack(self) -> str:
        return f"it holds {self.most} cards at most, and takes them from the commons"


class ChooseReserve(Choice, frozen=True):
    verb = "reserve"
    effect: Reserve

    def options(self, game: ValeState) -> Iterator[Offer]:
        if len(game.seats[self.seat].reserved) < self.effect.most:
            for ware in (ware for row in game.open_rows for ware in row if ware):
                yield Offer(Move("reserve", ware), SetAside(self.cause, ware))

    def request(self, game: ValeState) -> str:
        return "reserve an advancement or a vale"

    def option_label(self, game: ValeState, move: Move) -> str:
        return f"Reserve {game.name(move.piece)}"

    def objection(self, game: ValeState, move: Move) -> Refusal:
        if move.piece in game.supply:
            return Refusal(f"{game.name(move.piece)} cannot be reserved.", "totems")
        return not_for_sale(game, move.piece)


class SetAside(Answer, frozen=True):
    ware: str

    def run(self, game: ValeState) -> None:
        seat, player = self.cause.seat, game.seats[self.cause.seat]
        player.reserved += (take_ware(game, player, self.ware)[0],)
        game.emit("reserved", seat, self.ware, "commons", "reserved", cause=self.cause.card)


class Sacrifice(Asking, frozen=True):
    """Removes a sleeved advancement in the field from the game, to take its cost off a purchase."""

    timings = ("harvest",)
    wording = (
        "remove an advancement in your field from the game, to take its cost off one that you buy",
        "sacrifice to buy",
    )
    face = "sacrifice to buy"

    def choice(self) -> type[Choice]:
        return ChooseSacrifice

    def lack(self) -> str:
        return (
            "it needs an advancement in your field that was sleeved, not printed on its card,"
            " and a purchase to put it toward"
        )


class ChooseSacrifice(Choice, frozen=True):
    verb = "sacrifice"

    def options(self, game: ValeState) -> Iterator[Offer]:
        player, overlays = game.seats[self.seat], game.components.overlays
        if game.buys_left(player) <= 0:
            return
        free = free_slots(game, player)
        for card in player.field:
            for slot, layer in enumerate(player.cards[card].layers):
                if layer and not overlays[layer].printed:
                    room = [[*cards, *[card] * (other == slot)] for other, cards in enumerate(free)]
                    if buy_offers(game, self.seat, room, (), overlays[layer].cost):
                        move = Move("sacrifice", LAYERS[card][slot])
                        yield Offer(move, GiveUp(self.cause, card, slot))

    def request(self, game: ValeState) -> str:
        return "sacrifice an advancement in your field toward a purchase"

    def option_label(self, game: ValeState, move: Move) -> str:
        card, slot = LAYER_PLACES[move.piece]
        cost = game.components.overlays[game.seats[self.seat].cards[card].layers[slot]].cost
        return f"Sacrifice {layer_name(game, self.seat, move.piece)} for {cost} mana off"

    def objection(self, game: ValeState, move: Move) -> Refusal:
        reason = immovable(game, self.seat, move.piece)
        return Refusal(reason or "Even with its cost off, you could buy nothing.", "totems")

    def may_skip(self, game: ValeState) -> bool:
        # Losing an advancement for good is never done unasked.
        return next(self.options(game), None) is None


class GiveUp(Answer, frozen=True):
    card: int
    slot: int

    def run(self, game: ValeState) -> None:
        seat, source = self.cause.seat, LAYERS[self.card][self.slot]
        overlay = game.components.overlays[game.layers(seat, self.card)[self.slot]]
        game.emit("sacrificed", seat, overlay.id, source, "box", overlay.cost, self.cause.card)
        game.agenda.append(BuyAtDiscount(seat, overlay.cost))
        game.box += (unsleeve(game, seat, self.card, self.slot),)


class BuyAtDiscount(Decision, frozen=True):
    discount: int

    def offers(self, game: ValeState) -> list[Offer]:
        return buy_offers(
            game, self.seat, free_slots(game, game.seats[self.seat]), (), self.discount
        )

    def prompt(self, game: ValeState) -> str:
        return f"buy an advancement with {self.discount} mana off"

    def label(self, game: ValeState, move: Move) -> str:
        return buy_label(game, self.seat, move, self.discount)

    def refuse(self, game: ValeState, move: Move) -> Refusal:
        if move.verb == "buy":
            return refuse_buy(game, self.seat, move, self.discount)
        return Refusal(f"A sacrifice is part of a purchase: {self.prompt(game)}.", "totems")

    def is_midway(self, game: ValeState) -> bool:
        return True
