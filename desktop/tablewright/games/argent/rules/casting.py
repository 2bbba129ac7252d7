"""What a Spell costs, and the steps that begin and end its casting."""

from msgspec import Struct

from tablewright.engine.moves import Refusal
from tablewright.engine.steps import Step
from tablewright.games.argent.components import Level
from tablewright.games.argent.effects.asking import carry_out, lacking, shortfall
from tablewright.games.argent.effects.base import NOBODY, Cause
from tablewright.games.argent.effects.traits import (
    Discount,
    FreeCasting,
    NoCasting,
    Surcharge,
    TirelessCasting,
)
from tablewright.games.argent.rules.mages import mages_of
from tablewright.games.argent.state import ArgentState

RULE = "casting-spells"


class Tariff(Struct, frozen=True):
    """What changes a seat's Spell costs: `discounts` in order, then `tolls` of (seat, Mana)."""

    discounts: tuple[Discount, ...] = ()
    tolls: tuple[tuple[int, int], ...] = ()
    free: bool = False
    banned: bool = False


_PLAIN = Tariff()


def tariff(game: ArgentState, seat: int) -> Tariff:
    by_power = Discount in game.campus.powers["apprentice"]
    if not (game.lasting or by_power):
        return _PLAIN
    discounts: list[Discount] = []
    for mage in mages_of(game, seat) if by_power else ():
        power = game.power(mage, Discount)
        if power and game.where[mage] in game.board and not game.room_of(mage).ward:
            discounts = [power]
    tolls, free, banned = [], False, False
    for held in game.lasting:
        trait = held.trait
        if type(trait) is NoCasting:
            banned = True
        elif held.seat != seat:
            if type(trait) is Surcharge:
                tolls.append((held.seat, trait.mana))
        elif type(trait) is Discount:
            discounts.append(trait)
        elif type(trait) is FreeCasting:
            free = True
    return Tariff(tuple(discounts), tuple(tolls), free, banned)


def spell_cost(game: ArgentState, level: Level, rates: Tariff, free: bool = False) -> int:
    cost = 0 if free or rates.free else level.printed_cost(game.players)
    if rates is _PLAIN:
        return cost
    for discount in rates.discounts:
        cost = max(cost - discount.mana, min(cost, discount.least))
    return cost + sum(mana for _, mana in rates.tolls)


def ready_levels(game: ArgentState, seat: int) -> list[Level]:
    """The unlocked levels of the seat's ready books."""
    player, books = game.seats[seat], game.components.books
    return [
        level
        for book, known in player.books.items()
        if book not in player.exhausted_books and book not in game.casting
        for level in books[book].levels[:known]
    ]


def payable(
    game: ArgentState, seat: int, levels: list[Level], free: bool = False, culprit: int = NOBODY
) -> list[Level]:
    """Those of the levels that the seat could cast now."""
    if not levels or (rates := tariff(game, seat)).banned:
        return []
    mana = game.seats[seat].goods["mana"]
    return [
        level
        for level in levels
        if spell_cost(game, level, rates, free) <= mana
        and not lacking(game, level.do, Cause(seat, level.id, origin="spell", culprit=culprit))
    ]


def readiness_refusal(game: ArgentState, seat: int, id: str) -> Refusal | None:
    """Why the level is not among `ready_levels`."""
    box, player = game.components, game.seats[seat]
    if (book := box.book_of.get(id)) is None or book not in player.books:
        return Refusal("You can cast only from a book of your own.", RULE)
    if box.levels[id] not in box.books[book].levels[: player.books[book]]:
        return Refusal(f"{game.name(id)} is not unlocked: that takes Research and a WIS.", RULE)
    if book in game.casting:
        return Refusal(f"{game.name(book)} is still being cast.", RULE)
    if book in player.exhausted_books:
        return Refusal(f"{game.name(book)} is exhausted until it is refreshed.", RULE)
    return None


def payment_refusal(
    game: ArgentState, seat: int, level: Level, free: bool = False, culprit: int = NOBODY
) -> Refusal | None:
    """Why the level is not `payable`."""
    if bans := game.having(NoCasting):
        return Refusal(f"{game.name(bans[0].card)} stops all casting for now.", RULE)
    cost = spell_cost(game, level, tariff(game, seat), free)
    refusal = shortfall(game, seat, {"mana": cost}, level.name, RULE)
    return refusal or lacking(
        game, level.do, Cause(seat, level.id, origin="spell", culprit=culprit)
    )


class BeginCast(Step, frozen=True):
    """A `borrowed` level leaves its own book alone, and counts as cast from the book `via`."""

    seat: int
    level: str
    free: bool = False
    borrowed: bool = False
    via: str = ""
    against: int = NOBODY

    def run(self, game: ArgentState) -> None:
        seat, level = self.seat, game.components.levels[self.level]
        book, rates = game.components.book_of[level.id], tariff(game, seat)
        cost = spell_cost(game, level, rates, self.free)
        game.seats[seat].goods["mana"] -= cost
        game.emit("cast", seat, level.id, book, goods=(("mana", cost),))
        for foe, mana in rates.tolls:
            game.gain(foe, "mana", mana)
            game.emit("took-toll", foe, amount=mana, goods=(("mana", mana),), other=seat)
        if not (self.borrowed or game.having(TirelessCasting, seat)):
            game.seats[seat].exhausted_books += (book,)
            game.emit("exhausted", seat, book)
        game.expire("next-spell", seat)
        game.casting += (book,)
        source = self.via if self.borrowed else book
        carry_out(
            game, level.do, Cause(seat, level.id, origin="spell", book=source, culprit=self.against)
        )


class EndCast(Step, frozen=True):
    seat: int
    borrowed: bool = False

    def run(self, game: ArgentState) -> None:
        book, game.casting = game.casting[-1], game.casting[:-1]
        if game.lasting:
            game.triggers += game.due(self.seat, "cast", book="" if self.borrowed else book)
