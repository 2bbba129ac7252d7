"""A player's books and cards, fitted to the room that there is."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tablewright.games.argent.components import describe_level
from tablewright.games.argent.view import BookView, PlayerView
from tablewright.ui.boards.argent.faces.books import BookFace, pages_of
from tablewright.ui.boards.argent.sprites import Pieces
from tablewright.ui.painting.faces import Chip, Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Sprite

_GAP = 4
# From roomy to tight: a book's width, the rows of cards, and a card's width.
_FITS = ((168, 1, 104), (150, 2, 118), (132, 2, 102), (116, 2, 92), (104, 3, 90), (92, 3, 84))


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
        self.folded = 0

    def in_a_row(self, box: Box) -> list[Sprite]:
        """What does not fit is folded away, beginning with what cannot be used now."""
        while self.least_width() > box.w:
            self._fold_one()
        book_w, rows, card_w = next(fit for fit in _FITS if self._width(*fit) <= box.w)
        sprites: list[Sprite] = []
        for book in self.books:
            spot, box = box.cut_left(book_w, _GAP)
            sprites += self.book(book, spot)
        for at, held in enumerate(self.cards):
            row = box.rows(rows, 3)[at % rows]
            spot = Box(row.x + at // rows * (card_w + _GAP), row.y, card_w, row.h)
            sprites += self.card(held, spot)
        return sprites

    def least_width(self) -> float:
        return self._width(*_FITS[-1])

    def _width(self, book_w: int, rows: int, card_w: int) -> float:
        return len(self.books) * (book_w + _GAP) + -(-len(self.cards) // rows) * (card_w + _GAP)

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
        face, name = BookFace(book, held.costs, held.levels), f"own:{held.id}" * self.own
        yield Sprite(key, box, face, name, whole, dim=held.exhausted, corner=5, kin=held.id)
        pages = pages_of(book, box)[1]
        for at, (level, page) in enumerate(zip(book.levels, pages, strict=True)):
            lines = [describe_level(level)]
            lines += [f"It now costs {held.costs[at]} Mana."] * (held.costs[at] != level.mana)
            lines += ["Locked: it takes Research and an unused WIS."] * (at >= held.levels)
            about = About(book.name, (*lines, *notes), whole.picture, whole.caveat)
            name = level.id * self.own
            yield Sprite(f"{key}-{at}", page, Face(), name, about, corner=3, rides=key)
        if held.exhausted:
            yield _exhausted(key, box)

    def card(self, held: Held, box: Box) -> Iterator[Sprite]:
        key = f"{self.key}-{held.card}-{held.copy}"
        notes = ("Exhausted until the next round.",) * held.spent
        face, about = self.pieces.face(held.card), self.pieces.about(held.card, *notes)
        name = held.name * self.own
        yield Sprite(
            key, box, face, name, about, dim=held.spent, corner=5, kin=held.card, exit="pile"
        )
        if held.spent and box.h > 48:
            yield _exhausted(key, box)


def _exhausted(key: str, box: Box) -> Sprite:
    tag = Box(box.cx - 35, box.y + min(20, box.h - 18), 70, 16)
    return Sprite(f"{key}-exhausted", tag, Chip("Exhausted", "#f0181820", edge="#80ffffff"))
