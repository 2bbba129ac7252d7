"""The effects that bring a player Vault cards, Supporters and drawn books."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from tablewright.engine.icon_text import icon
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Step
from tablewright.engine.wording import listed
from tablewright.games.argent.card_text import amount, caption
from tablewright.games.argent.components import Deck
from tablewright.games.argent.effects.asking import Ask, Choice, carry_out, shortfall
from tablewright.games.argent.effects.base import NOBODY, Cause, Effect
from tablewright.games.argent.effects.books import offer_to_learn
from tablewright.games.argent.effects.combinators import by_key
from tablewright.games.argent.effects.reactions import affords, charge
from tablewright.games.argent.notation import OFFICE
from tablewright.games.argent.rules.decks import (
    DECK_NAMES,
    PutBack,
    deal_offer,
    receive,
    take_offered,
    top,
)
from tablewright.games.argent.state import ArgentState, without

RULE = "vault-cards-and-supporters"
_REDEAL = Move("redeal")


class Wares(Struct, frozen=True):
    """What a Buy can get in place of a card, for `gold`."""

    gold: int
    options: Annotated[tuple[Effect, ...], Meta(min_length=1)]


class Buy(Choice, frozen=True):
    """Buy cards of the Vault offer, `cheaper` by so much. `redeal` is the price of a new offer."""

    rule: ClassVar[str] = RULE
    count: int = 1
    cheaper: int = 0
    redeal: int | None = None
    wares: Wares | None = None

    def price(self, game: ArgentState, card: str) -> int:
        return max(0, game.components.vault[card].price - self.cheaper)

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        seat, offer = ask.seat, game.on_offer["vault"]
        moves = [
            Move("buy", id) for id in offer if affords(game, seat, {"gold": self.price(game, id)})
        ]
        if self.wares and affords(game, seat, {"gold": self.wares.gold}):
            moves += [Move("choose", key) for key in by_key(self.wares.options)]
        may_redeal = self.redeal is not None and "redeal" not in ask.picked
        if may_redeal and affords(game, seat, {"gold": self.redeal or 0}):
            moves.append(_REDEAL)
        return moves

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        ask.again(game, move.verb, self.count + ("redeal" in (*ask.picked, move.verb)))
        if move == _REDEAL:
            game.push(Redeal(ask.seat))
            gold = self.redeal or 0
        elif move.verb == "choose" and self.wares:
            carry_out(game, (by_key(self.wares.options)[move.piece],), ask.cause)
            gold = self.wares.gold
        else:
            game.push(Purchase(ask.seat, move.piece))
            gold = self.price(game, move.piece)
        charge(game, ask.seat, {"gold": gold}, ask.cause.card)

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        if move == _REDEAL:
            return f"Redeal the offer for {self.redeal} Gold"
        if move.verb == "choose" and self.wares:
            return f"{caption([by_key(self.wares.options)[move.piece]])} for {self.wares.gold} Gold"
        return f"Buy {game.name(move.piece)} for {self.price(game, move.piece)} Gold"

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb == "buy":
            if move.piece not in game.on_offer["vault"]:
                return Refusal("Only a card in the Vault offer can be bought.", RULE)
            price = self.price(game, move.piece)
            return shortfall(game, ask.seat, {"gold": price}, game.name(move.piece), RULE)
        if move.verb == "choose" and self.wares:
            return shortfall(game, ask.seat, {"gold": self.wares.gold}, "That", RULE)
        if move == _REDEAL and "redeal" in ask.picked:
            return Refusal("The offer can be redealt only once a visit.", RULE)
        return None

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        left = self.count - sum(verb != "redeal" for verb in ask.picked)
        return f"buy from the Vault offer: {amount(left, 'buy')} left"

    def words(self) -> str:
        text = f"take {amount(self.count, 'buy')}"
        text += f", each {self.cheaper} Gold cheaper" if self.cheaper else ""
        if self.wares:
            options = listed((caption([option]) for option in self.wares.options), "or")
            text += f"; a Buy may instead get {options} for {self.wares.gold} Gold"
        if self.redeal is not None:
            text += f"; once, you may pay {self.redeal} Gold to redeal the offer"
        return text

    def brief(self) -> str:
        cheaper = f" at {icon('gold', self.cheaper)} off" if self.cheaper else ""
        return icon("buy", self.count) + cheaper


class Purchase(Step, frozen=True):
    seat: int
    card: str

    def run(self, game: ArgentState) -> None:
        game.emit("bought", self.seat, self.card, "offer", OFFICE)
        receive(game, self.seat, self.card)
        take_offered(game, "vault", self.card)


class Redeal(Step, frozen=True):
    seat: int

    def run(self, game: ArgentState) -> None:
        game.reveal("redealt", self.seat)
        deal_offer(game, "vault")


class Draft(Choice, frozen=True):
    """Take cards from an offer for free."""

    rule: ClassVar[str] = RULE
    deck: Literal["vault", "supporter"]
    count: int = 1

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("take", card) for card in game.on_offer[self.deck]]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        game.emit("drafted", ask.seat, move.piece, "offer", OFFICE, cause=ask.cause.card)
        receive(game, ask.seat, move.piece)
        take_offered(game, self.deck, move.piece)
        ask.again(game, move.piece, self.count)

    def key(self) -> str:
        return self.deck

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return f"take a {DECK_NAMES[self.deck]} from the offer"

    def words(self) -> str:
        return f"draft {amount(self.count, self.deck)}"

    def brief(self) -> str:
        return f"draft {icon(self.deck, self.count)}"


class Draw(Effect, frozen=True):
    """Take the top cards of a deck. A book is learned at once with an INT, or discarded."""

    plain_gain: ClassVar[bool] = True
    deck: Deck
    count: int = 1

    def run(self, game: ArgentState, cause: Cause) -> None:
        if self.count > 1:
            game.push(*(DrawCard(self.deck, cause) for _ in range(self.count - 1)))
        if self.count:
            DrawCard(self.deck, cause).run(game)

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        can_keep = self.deck != "spell" or game.seats[cause.seat].goods["int"]
        return bool(game.decks[self.deck] and can_keep)

    def key(self) -> str:
        return self.deck

    def words(self) -> str:
        text = f"draw {amount(self.count, self.deck)}"
        return f"{text} to learn with an INT" if self.deck == "spell" else text

    def brief(self) -> str:
        return f"draw {icon(self.deck, self.count)}"


class DrawCard(Step, frozen=True):
    deck: Deck
    cause: Cause

    def run(self, game: ArgentState) -> None:
        for card in top(game, self.deck):
            seat, to = self.cause.seat, zone_for(game, card)
            game.reveal("drew", seat, card, "deck", to, cause=self.cause.card)
            keep(game, self.cause, card)


def zone_for(game: ArgentState, card: str) -> str:
    """Where `keep` puts a card."""
    return "shown" if card in game.components.books else OFFICE


def keep(game: ArgentState, cause: Cause, card: str) -> None:
    if card in game.components.books:
        offer_to_learn(game, cause, card)
    else:
        receive(game, cause.seat, card)


class Secret(Choice, frozen=True):
    """Draw a Secret Supporter. With `among`, see that many and keep one."""

    rule: ClassVar[str] = RULE
    plain_gain: ClassVar[bool] = True
    among: Annotated[int, Meta(ge=1, le=5)] = 1

    def run(self, game: ArgentState, cause: Cause) -> None:
        cards, seat = top(game, "supporter", self.among), cause.seat
        if len(cards) == 1:
            _keep_secret(game, cause, cards[0], "deck")
        elif cards:
            game.shown, game.peeker = cards, seat
            game.reveal(
                "looked",
                seat,
                "",
                "deck",
                "shown",
                len(cards),
                cause.card,
                pieces=cards,
                hidden=("pieces",),
            )
            game.push(Ask(seat, self, cause), PutBack())

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("take", card) for card in game.shown]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        game.shown = without(game.shown, move.piece)
        _keep_secret(game, ask.cause, move.piece, "shown")

    def is_secret(self, game: ArgentState, ask: Ask) -> bool:
        return True

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return bool(game.decks["supporter"])

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return "keep one of these as a Secret Supporter"

    def words(self) -> str:
        if self.among == 1:
            return "draw a Secret Supporter"
        return f"look at the top {self.among} Supporters and keep one as a Secret Supporter"

    def brief(self) -> str:
        return "{secret:1}" + (f" of {self.among} seen" if self.among > 1 else "")


def _keep_secret(game: ArgentState, cause: Cause, card: str, source: str) -> None:
    game.seats[cause.seat].secrets += (card,)
    game.reveal(
        "kept-secret", cause.seat, card, source, "secrets", 1, cause.card, hidden=("piece",)
    )


class Reveal(Choice, frozen=True):
    """Show the top Vault cards to all, keep one, and put the rest under the deck."""

    rule: ClassVar[str] = RULE
    count: Annotated[int, Meta(ge=1, le=5)] = 3

    def run(self, game: ArgentState, cause: Cause) -> None:
        if cards := top(game, "vault", self.count):
            game.shown, game.peeker = cards, NOBODY
            game.reveal(
                "revealed", cause.seat, "", "deck", "shown", len(cards), cause.card, pieces=cards
            )
            game.push(Ask(cause.seat, self, cause), PutBack())

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("take", card) for card in game.shown]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        game.shown = without(game.shown, move.piece)
        game.emit("took", ask.seat, move.piece, "shown", OFFICE, cause=ask.cause.card)
        receive(game, ask.seat, move.piece)

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return bool(game.decks["vault"])

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return "take one of the revealed cards"

    def words(self) -> str:
        return f"reveal the top {self.count} Vault cards and keep one"

    def brief(self) -> str:
        return f"{{vault:1}} of the top {self.count}"


class Recover(Choice, frozen=True):
    """Return a card from your discard pile to your Office, unless it is a familiar."""

    rule: ClassVar[str] = RULE

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        player = game.seats[ask.seat]
        cards = player.discards + player.secrets
        return [Move("recover", card) for card in cards if not _is_familiar(game, card)]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        player, card = game.seats[ask.seat], move.piece
        if card in player.discards:
            player.discards = without(player.discards, card)
            game.emit("recovered", ask.seat, card, "discards", OFFICE, cause=ask.cause.card)
        else:
            player.secrets = without(player.secrets, card)
            game.reveal("recovered", ask.seat, card, "secrets", OFFICE, cause=ask.cause.card)
        player.cards += (card,)

    def is_secret(self, game: ArgentState, ask: Ask) -> bool:
        return self.useful(game, ask.cause)

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        player = game.seats[cause.seat]
        return bool(player.secrets) or not all(_is_familiar(game, id) for id in player.discards)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != "recover":
            return None
        return Refusal("Choose a card of your discard pile that is not a familiar.", RULE)

    def words(self) -> str:
        return "return a card from your discard pile to your Office"

    def brief(self) -> str:
        return "take back a used card"


def _is_familiar(game: ArgentState, card: str) -> bool:
    return card in game.components.supporters and game.components.supporters[card].familiar
