"""What every part of the Argent table works from, and the sprites that they share."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct, field

from tablewright.engine.components import Component
from tablewright.engine.views import View
from tablewright.games.argent.card_text import capital, mage_name
from tablewright.games.argent.components import ArgentComponents
from tablewright.games.argent.view import ArgentTable, MageView
from tablewright.ui.boards.argent.faces.books import worded_width
from tablewright.ui.boards.argent.faces.mages import MageFace
from tablewright.ui.boards.argent.gestures import gesture_for, shortcuts_in
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Board, Frame, Picture, Sprite, TablePieces
from tablewright.ui.table.kept_places import KeptPlaces

MEANINGS = {
    "gold": "buys Vault cards",
    "mana": "pays for Spells",
    "ip": "Influence; it earns Badges and breaks ties",
    "int": "Intelligence; one goes on each book that you learn",
    "wis": "Wisdom; one goes on each further level of a book",
    "research": "learn a book with an INT, or unlock a level with a WIS",
    "mark": "put it on a Voter, whom you may then look at",
    "buy": "pay the Gold price of a Vault card on offer",
    "vault": "a Treasure or a Consumable",
    "supporter": "used once, and still counts for Voters",
    "secret": "drawn face down; it only counts for Voters",
    "spell": "a book of up to three levels",
    "mage": "one of your workers",
    "badge": "spend one to be paid by a merit slot",
}
_HIT = {
    "wound": "Just wounded.",
    "banish": "Just banished.",
    "move": "Just moved.",
    "shadow": "Just shadowed.",
}


class Memory(Struct):
    """What one layout leaves for the next: its parts, and where each row's cards lay."""

    parts: dict[str, tuple[object, list[Sprite]]] = {}
    places: KeptPlaces = field(default_factory=KeptPlaces)
    # By seat: the round, and the width that its books have had in it.
    book_widths: dict[int, tuple[int, int]] = {}
    # By book: the height that it last had, and the width that its Spells then needed.
    worded_widths: dict[str, tuple[float, int]] = {}
    # The sprites' keys for Mages that have changed pawns with a like one.
    pawns: dict[int, str] = {}

    def pawn(self, mage: int) -> str:
        return self.pawns.get(mage, f"mage-{mage}")

    def lead_with(self, mage: MageView) -> None:
        """Make its pawn the one that moves, whichever of the like Mages the rules take."""
        one, other = mage.id, mage.meant
        self.pawns[one], self.pawns[other] = self.pawn(other), self.pawn(one)


class Pieces(TablePieces[ArgentTable, ArgentComponents]):
    """`wanted` holds the names of the pieces that can move."""

    def __init__(self, board: Board, view: View, frame: Frame, memory: Memory) -> None:
        super().__init__(board, view, frame)
        pieces = {
            (move.verb, move.piece): move for move in (*view.moves, *shortcuts_in(view))
        }.values()
        self.wanted = {gesture_for(view, move, self.components).piece for move in pieces}
        self._memory, self.pawn = memory, memory.pawn

    def unchanged(
        self, part: str, inputs: object, lay: Callable[[], Iterable[Sprite]]
    ) -> list[Sprite]:
        """The part's sprites, which are laid out anew only if its inputs differ from last time."""
        inputs = (inputs, self.view.seats, self.table.powers)
        kept = self._memory.parts.get(part)
        if kept is None or kept[0] != inputs:
            kept = self._memory.parts[part] = (inputs, list(lay()))
        return kept[1]

    def places(self, row: str, cards: Sequence[str], room: int) -> list[int]:
        """Each card's place in a row of `room`: the one that it had, or else the first free one."""
        ids = [(card, list(cards[:at]).count(card)) for at, card in enumerate(cards)]
        return self._memory.places.of(row, ids, room)

    def book_width(self, seat: int, roomy: int, most: int) -> int:
        """The width that the seat's books began the round with, for as long as that fits."""
        since, width = self._memory.book_widths.get(seat, (-1, 0))
        if since != self.table.round or width > most:
            width = roomy
            self._memory.book_widths[seat] = (self.table.round, width)
        return width

    def worded_width(self, book: str, height: float, least: int, most: int) -> int:
        known = self._memory.worded_widths
        if book not in known or known[book][0] != height:
            known[book] = (height, worded_width(self.components.books[book], height, least, most))
        return known[book][1]

    def component(self, id: str) -> Component:
        """A Spell level stands for its book."""
        found = self.components.cards[self.components.book_of.get(id, id)]
        assert isinstance(found, Component)
        return found

    def about(self, id: str, *more: str) -> About:
        return self.board.about(self.component(id), *more)

    def face(self, id: str) -> Face:
        picture = self.about(id).picture
        assert picture
        return picture.face

    def wanted_in(self, zone: str) -> list[str]:
        prefix = f"{zone}:"
        return sorted(name.removeprefix(prefix) for name in self.wanted if name.startswith(prefix))

    def mage(self, mage: MageView, box: Box, named: bool = True) -> Sprite:
        owner = self.view.seats[mage.owner].colour
        face = MageFace(mage.colour, owner, mage.temporary, mage.powerless, mage.hit)
        kind = "Apprentice" if mage.colour == "apprentice" else f"{mage_name(mage.colour)} Mage"
        notes = {
            "It has no power just now.": mage.powerless,
            "Temporary: it leaves after this round.": mage.temporary,
            _HIT.get(mage.hit, "Just taken over."): mage.hit,
        }
        lines = (*self.powers(mage.colour), *(note for note, holds in notes.items() if holds))
        about = About(f"{self.name(mage.owner)}'s {kind}", lines, Picture(face, 84, 84))
        name = mage.piece if named else ""
        return Sprite(self.pawn(mage.id), box, face, name, about, named, corner=box.w * 0.24)

    def powers(self, colour: str) -> list[str]:
        """What a Mage of that colour can do at this table."""
        powers = self.table.powers
        ids = powers.values() if colour == "apprentice" else filter(None, [powers.get(colour)])
        return [self.about(id).lines[0] for id in ids] or ["It has no power."]

    def colour_about(self, colour: str) -> About:
        left = f"In the supply: {self.table.supply.get(colour, 0)}."
        picture = Picture(MageFace(colour), 84, 84)
        return About(f"{capital(mage_name(colour))} Mages", (*self.powers(colour), left), picture)
