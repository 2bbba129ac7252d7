"""A player's books and cards, fitted to the room that there is."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tablewright.games.argent.components import describe_level
from tablewright.games.argent.view import BookView, PlayerView
from tablewright.ui.boards.argent.faces.books import BookFace, pages_of
from tablewright.ui.boards.argent.faces.cards import CardFace, look_of
from tablewright.ui.boards.argent.sprites import Pieces
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Sprite

_GAP = 4
# From roomy to tight: a book's width, unless its Spells need more words.
_BOOK_WIDTHS = (168, 148, 130, 114)
_CARD_WIDTH = 118


class Held(Struct, frozen=True):
    """A Supporter or Vault card in an Office. `copy` tells twins apart."""

    card: str
    copy: int
    spent: bool

    @property
    def name(self) -> str:
        return f"{'spent' if self.spent else 'own'}:{self.card}"


def cards_of(player: PlayerView) -> list[Held]:
    cards = [(card, False) for card in player.cards]
    cards = sorted(cards + [(card, True) for card in player.exhausted_treasures])
    return [
        Held(card, sum(other == card for other, _ in cards[:at]), spent)
        for at, (card, spent) in enumerate(cards)
    ]


class Holdings:
    def __init__(self, pieces: Pieces, seat: int) -> None:
        self.pieces, self.key, self.own = pieces, f"seat-{seat}", seat == pieces.frame.focus
        self.player = pieces.table.players[seat]
        self.books, self.cards = list(self.player.books), cards_of(self.player)
        self.seat, self.folded = seat, 0

    def in_a_row(self, box: Box) -> list[Sprite]:
        """What does not fit is folded away, beginning with what cannot be used now."""
        limits = (_BOOK_WIDTHS[-1], _BOOK_WIDTHS[0])
        least = {held.id: self.pieces.worded_width(held.id, box.h, *limits) for held in self.books}

        def width(book_w: int) -> float:
            shelf = sum(max(book_w, least[held.id]) + _GAP for held in self.books)
            return shelf + -(-len(self.cards) // 2) * (_CARD_WIDTH + _GAP)

        while width(_BOOK_WIDTHS[-1]) > box.w:
            self._fold_one()
        most = next(w for w in _BOOK_WIDTHS if width(w) <= box.w)
        # With room for two more books, learning one moves nothing.
        roomy = (w for w in _BOOK_WIDTHS if width(w) + 2 * (w + _GAP) <= box.w)
        book_w = self.pieces.book_width(self.seat, next(roomy, _BOOK_WIDTHS[-1]), most)
        sprites: list[Sprite] = []
        for book in self.books:
            spot, box = box.cut_left(max(book_w, least[book.id]), _GAP)
            sprites += self.book(book, spot)
        # Cards fill up from the right, so that a new book does not push them along.
        room = 2 * int(box.w // (_CARD_WIDTH + _GAP))
        places = self.pieces.places(f"{self.key}-cards", [held.card for held in self.cards], room)
        for held, at in zip(self.cards, places, strict=True):
            row = box.rows(2, 3)[at % 2]
            left = row.right - (at // 2 + 1) * (_CARD_WIDTH + _GAP)
            sprites += self.card(held, Box(left, row.y, _CARD_WIDTH, row.h))
        return sprites

    def _fold_one(self) -> None:
        wanted = self.pieces.wanted
        idle_cards = [held for held in self.cards if held.name not in wanted]
        idle_books = [book for book in self.books if wanted.isdisjoint(self._names(book))]
        self.folded += 1
        if idle_cards or (self.cards and not idle_books):
            self.cards.remove((idle_cards or self.cards)[-1])
        else:
            self.books.remove((idle_books or self.books)[-1])

    def _names(self, book: BookView) -> Sequence[str]:
        return [f"own:{book.id}", *(lv.id for lv in self.pieces.components.books[book.id].levels)]

    def book(self, held: BookView, box: Box) -> Iterator[Sprite]:
        book, key = self.pieces.components.books[held.id], f"{self.key}-{held.id}"
        notes = [f"Levels unlocked: {held.levels}."] * (len(book.levels) > 1)
        notes += ["Exhausted until it is refreshed, or the next round."] * held.exhausted
        whole = self.pieces.about(held.id, *notes)
        # Some Spells cast a locked level, which must then be as easy to read and hit as any.
        borrowed = any(level.id in self.pieces.wanted for level in book.levels[held.levels :])
        unfolded = len(book.levels) if borrowed else held.levels
        face = BookFace(book, held.costs, held.levels, unfolded, held.exhausted)
        name = f"own:{held.id}" * self.own
        yield Sprite(key, box, face, name, whole, dim=held.exhausted, corner=5, kin=held.id)
        pages = pages_of(book, box, unfolded)[1]
        for at, (level, page) in enumerate(zip(book.levels, pages, strict=True)):
            lines = [describe_level(level)]
            lines += [f"It now costs {held.costs[at]} Mana."] * (held.costs[at] != level.mana)
            lines += ["Locked: it takes Research and an unused WIS."] * (at >= held.levels)
            about = About(book.name, (*lines, *notes), whole.picture, whole.caveat)
            name = level.id * self.own
            yield Sprite(f"{key}-{at}", page, Face(), name, about, corner=3, rides=key)

    def card(self, held: Held, box: Box) -> Iterator[Sprite]:
        key = f"{self.key}-{held.card}-{held.copy}"
        notes = ("Exhausted until the next round.",) * held.spent
        card, about = self.pieces.component(held.card), self.pieces.about(held.card, *notes)
        face = CardFace(card, look_of(card), held.spent)
        name = held.name * self.own
        yield Sprite(
            key, box, face, name, about, dim=held.spent, corner=5, kin=held.card, exit="pile"
        )
