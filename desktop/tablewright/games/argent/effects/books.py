"""The effects that learn, advance, refresh and take away Spell books."""

from typing import ClassVar, Literal

from tablewright.engine.icon_text import icon
from tablewright.engine.moves import Move, Refusal
from tablewright.games.argent.card_text import amount, titled
from tablewright.games.argent.effects.asking import Ask, Choice
from tablewright.games.argent.effects.base import Cause, Department, Effect
from tablewright.games.argent.notation import OFFICE
from tablewright.games.argent.rules.decks import PutBack, put_under, take_offered
from tablewright.games.argent.state import ArgentState, without

_NO_INT = Refusal("Learning a book takes an unused INT, and you have none.", "research")


def learn(game: ArgentState, cause: Cause, book: str, source: str) -> None:
    game.seats[cause.seat].goods["int"] -= 1
    game.seats[cause.seat].books[book] = 1
    game.emit("learned", cause.seat, book, source, OFFICE, cause=cause.card, goods=(("int", 1),))


class Research(Choice, frozen=True):
    """Learn books from the offer or unlock levels: in any departments, a named one or just one."""

    rule: ClassVar[str] = "research"
    count: int = 1
    department: Department | Literal["any", "one"] = "any"

    def field(self, ask: Ask) -> str:
        """The department that the next point must go to, or an empty string."""
        if self.department == "one":
            return ask.picked[0] if ask.picked else ""
        return "" if self.department == "any" else self.department

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        player, books, field = game.seats[ask.seat], game.components.books, self.field(ask)
        moves = []
        if player.goods["int"]:
            moves += [Move("learn", book) for book in game.on_offer["spell"]]
        if player.goods["wis"]:
            owned = player.books.items()
            moves += [Move("advance", id) for id, known in owned if known < len(books[id].levels)]
        return [m for m in moves if books[m.piece].department == field] if field else moves

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        player, book = game.seats[ask.seat], game.components.books[move.piece]
        if move.verb == "learn":
            learn(game, ask.cause, book.id, "offer")
            take_offered(game, "spell", book.id)
        else:
            player.goods["wis"] -= 1
            player.books[book.id] += 1
            level, card = player.books[book.id], ask.cause.card
            game.emit("advanced", ask.seat, book.id, amount=level, cause=card, goods=(("wis", 1),))
        ask.again(game, book.department or "", self.count)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        player, book = game.seats[ask.seat], game.components.books.get(move.piece)
        if book is None or move.verb not in ("learn", "advance"):
            return None
        if move.verb == "learn":
            if book.id not in game.on_offer["spell"]:
                return Refusal(f"{book.name} is not in the Spell offer.", self.rule)
            if not player.goods["int"]:
                return _NO_INT
        elif book.id not in player.books:
            return Refusal(f"You have not learned {book.name}.", self.rule)
        elif player.books[book.id] == len(book.levels):
            return Refusal(f"{book.name} has no further level.", self.rule)
        elif not player.goods["wis"]:
            return Refusal("Unlocking a level takes an unused WIS, and you have none.", self.rule)
        return Refusal(f"This Research is for {titled(self.field(ask))} only.", self.rule)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        field = f" in {titled(self.field(ask))}" if self.field(ask) else ""
        left = self.count - len(ask.picked)
        return f"spend {left} Research{field}: learn a book with an INT, or advance one with a WIS"

    def _limit(self) -> str:
        known = {"any": "", "one": ", all in one department"}
        return known.get(self.department, f", {titled(self.department)} only")

    def words(self) -> str:
        return f"gain {amount(self.count, 'research')}{self._limit()}"

    def brief(self) -> str:
        return icon("research", self.count) + self._limit()


class LearnShown(Choice, frozen=True):
    """A book that was drawn is learned on the spot, or discarded."""

    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "research"
    automatic: ClassVar[bool] = True
    compulsory: ClassVar[bool] = True

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        verbs = ("learn", "discard") if game.seats[ask.seat].goods["int"] else ("discard",)
        return [Move(verb, book) for book in game.shown for verb in verbs]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        if move.verb == "learn":
            game.shown = ()
            learn(game, ask.cause, move.piece, "shown")
        else:
            game.emit("declined-book", ask.seat, move.piece, cause=ask.cause.card)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        return f"learn {game.name(game.shown[0])} with an INT, or discard it"


def offer_to_learn(game: ArgentState, cause: Cause, book: str) -> None:
    game.shown = (book,)
    game.push(Ask(cause.seat, LearnShown(), cause), PutBack())


class LearnLegendary(Choice, frozen=True):
    """Learn an unclaimed Legendary book, using an INT."""

    rule: ClassVar[str] = "research"

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("learn", book) for book in game.legendary if game.seats[ask.seat].goods["int"]]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        game.legendary = without(game.legendary, move.piece)
        learn(game, ask.cause, move.piece, "legendary")

    def words(self) -> str:
        return "learn an unclaimed Legendary book of your choice, using 1 INT"

    def brief(self) -> str:
        return "learn a Legendary book with {int:1}"


class Refresh(Choice, frozen=True):
    """Ready another exhausted book of yours, or with `treasures` a Treasure instead."""

    rule: ClassVar[str] = "casting-spells"
    treasures: bool = False

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        player, cause = game.seats[ask.seat], ask.cause
        cards = player.exhausted_books + (player.exhausted_treasures if self.treasures else ())
        itself = (cause.card, cause.book, game.components.book_of.get(cause.card))
        return [Move("refresh", card) for card in cards if card not in itself]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        _refresh(game, ask.cause, move.piece)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb == "refresh" and move.piece in game.seats[ask.seat].exhausted_books:
            return Refusal("No card can refresh itself.", self.rule)
        return None

    def words(self) -> str:
        return "refresh a Spell or Treasure" if self.treasures else "refresh a Spell"


class RefreshIt(Effect, frozen=True):
    """At the moment `cast`, ready the book that was exhausted: each book once in a turn."""

    def run(self, game: ArgentState, cause: Cause) -> None:
        if self.useful(game, cause):
            game.used_this_turn += (cause.book,)
            _refresh(game, cause, cause.book)

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        exhausted = game.seats[cause.seat].exhausted_books
        return cause.book in exhausted and cause.book not in game.used_this_turn + game.casting

    def words(self) -> str:
        return "refresh it (each book at most once a turn)"

    def brief(self) -> str:
        return "refresh it, once a turn"


def _refresh(game: ArgentState, cause: Cause, card: str) -> None:
    player = game.seats[cause.seat]
    if card in player.books:
        player.exhausted_books = without(player.exhausted_books, card)
    else:
        player.exhausted_treasures = without(player.exhausted_treasures, card)
        player.cards += (card,)
    game.emit("refreshed", cause.seat, card, cause=cause.card)


class OnPlainBook(Choice, frozen=True):
    """Aimed at a foe's book that is neither a starter nor Legendary, and has no WIS on it."""

    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "casting-spells"
    compulsory: ClassVar[bool] = True

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [
            Move("pick", book)
            for foe in game.foes(ask.seat)
            for book, known in game.seats[foe].books.items()
            if known == 1 and game.components.books[book].kind == "common"
        ]

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != "pick":
            return None
        reason = "Choose a foe's book with no WIS on it that is neither a starter nor Legendary."
        return Refusal(reason, self.rule)


def _give_up(game: ArgentState, book: str) -> int:
    """Take the book from its owner, who is returned. Its WIS goes back unused."""
    seat = next(seat for seat, player in enumerate(game.seats) if book in player.books)
    player = game.seats[seat]
    player.goods["wis"] += player.books.pop(book) - 1
    player.exhausted_books = tuple(other for other in player.exhausted_books if other != book)
    return seat


class TradeBook(OnPlainBook, frozen=True):
    """Trade this book for a foe's plain level 1 book. Both end exhausted."""

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        own = ask.cause.book
        if own not in game.seats[ask.seat].books or game.components.books[own].kind == "starter":
            return []
        return super().moves(game, ask)

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        own, theirs = ask.cause.book, move.piece
        for seat, book in ((_give_up(game, own), theirs), (foe := _give_up(game, theirs), own)):
            game.seats[seat].books[book] = 1
            game.seats[seat].exhausted_books += (book,)
        game.emit("traded", ask.seat, own, target=theirs, cause=ask.cause.card, other=foe)

    def words(self) -> str:
        return "trade this book for a foe's plain level 1 book; both end exhausted"

    def brief(self) -> str:
        return "trade this for a foe's level 1 book"


class DiscardBook(OnPlainBook, frozen=True):
    """Put a foe's plain level 1 book under the deck. They keep its INT."""

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        foe = _give_up(game, move.piece)
        game.seats[foe].goods["int"] += 1
        put_under(game, (move.piece,))
        card = ask.cause.card
        game.emit("discarded-book", ask.seat, move.piece, OFFICE, "deck", cause=card, other=foe)

    def words(self) -> str:
        return "put a foe's plain level 1 book under the deck; they keep its INT"

    def brief(self) -> str:
        return "discard a foe's level 1 book"
