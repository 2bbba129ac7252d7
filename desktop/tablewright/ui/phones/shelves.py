"""What a board's `phone.py` lists: a seat's goods, and the cards worth having to hand.

It need not be complete. A move whose piece is on no shelf is found among the board's sprites, or
else becomes a button.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from msgspec import Struct

from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.ui.painting.faces import Face
from tablewright.ui.table.board import About, Board, ComponentsT, TableT


class Good(Struct, frozen=True):
    name: str
    symbol: Face
    amount: int | str


class Item(Struct, frozen=True):
    """`names` are what gestures call it, space-separated as on a sprite."""

    about: About
    names: str = ""
    badge: str = ""
    dim: bool = False


class Shelf(Struct, frozen=True):
    """With no items it is left out, unless it has something to say when `empty`."""

    title: str
    items: Sequence[Item]
    shared: bool = False
    secret: bool = False
    empty: str = ""


class Phone(Generic[TableT, ComponentsT]):
    """One seat's view, sorted for a small screen."""

    # Moves that are made so often that they get a button, and ones whose button must not invite.
    button_verbs: ClassVar[tuple[str, ...]] = ()
    quiet_verbs: ClassVar[tuple[str, ...]] = ()

    def __init__(self, board: Board, view: View, display: Mapping[str, str]) -> None:
        assert view.seat is not None
        self.board, self.view, self.display, self.seat = board, view, display, view.seat
        self.table: TableT = view.table
        self.components: ComponentsT = board.components

    def goods(self, seat: int) -> Iterable[Good]:
        """That seat's score and resources."""
        raise NotImplementedError

    def shelves(self) -> Iterable[Shelf]:
        raise NotImplementedError

    def label(self, move: Move, usual: str) -> str:
        """Other words for a move whose usual ones lean on where the table shows it."""
        return usual


AnyPhone = Phone[Any, Any]
