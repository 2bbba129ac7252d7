"""What every part of the layout works from: one view, and what its moves need."""

from collections.abc import Callable, Iterable

from tablewright.engine.views import View
from tablewright.games.argent.card_text import titled
from tablewright.games.argent.view import ArgentTable, MageView
from tablewright.ui.boards.argent.faces.mages import MageFace
from tablewright.ui.boards.argent.gestures import gesture_for
from tablewright.ui.boards.argent.sprites import Catalogue
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Frame, Picture, Sprite

_HIT = {
    "wound": "Just wounded.",
    "banish": "Just banished.",
    "move": "Just moved.",
    "shadow": "Just shadowed.",
}
Memory = dict[str, tuple[object, list[Sprite]]]


class Sitting:
    """`wanted` holds the names of the pieces that can move."""

    def __init__(self, view: View, frame: Frame, catalogue: Catalogue, memory: Memory) -> None:
        self.view, self.frame, self.catalogue = view, frame, catalogue
        self.components = catalogue.components
        self.table: ArgentTable = view.table
        pieces = {(move.verb, move.piece): move for move in view.moves}.values()
        self.wanted = {gesture_for(view, move, self.components).piece for move in pieces}
        self._memory = memory

    def unchanged(
        self, part: str, inputs: object, lay: Callable[[], Iterable[Sprite]]
    ) -> list[Sprite]:
        """The part's sprites, which are laid out anew only if its inputs differ from last time."""
        inputs = (inputs, self.view.seats, self.table.powers)
        kept = self._memory.get(part)
        if kept is None or kept[0] != inputs:
            kept = self._memory[part] = (inputs, list(lay()))
        return kept[1]

    def wanted_in(self, zone: str) -> list[str]:
        prefix = f"{zone}:"
        return sorted(name.removeprefix(prefix) for name in self.wanted if name.startswith(prefix))

    def name(self, seat: int) -> str:
        return self.view.seats[seat].name

    def mage(self, mage: MageView, box: Box, named: bool = True, prefix: str = "") -> Sprite:
        owner = self.view.seats[mage.owner].colour
        face = MageFace(mage.colour, owner, mage.temporary, mage.powerless, mage.hit)
        kind = "Apprentice" if mage.colour == "apprentice" else f"{mage.colour} Mage"
        notes = {
            "It has no power just now.": mage.powerless,
            "Temporary: it leaves after this round.": mage.temporary,
            _HIT.get(mage.hit, "Just taken over."): mage.hit,
        }
        lines = (*self.powers(mage.colour), *(note for note, holds in notes.items() if holds))
        return Sprite(
            f"{prefix}mage-{mage.id}",
            box,
            face,
            mage.piece if named else "",
            About(f"{self.name(mage.owner)}'s {kind}", lines, Picture(face, 84, 84)),
            movable=named,
            corner=box.w * 0.24,
        )

    def powers(self, colour: str) -> list[str]:
        """What a Mage of that colour can do at this table."""
        powers = self.table.powers
        ids = powers.values() if colour == "apprentice" else filter(None, [powers.get(colour)])
        return [self.catalogue.about(id).lines[0] for id in ids] or ["It has no power."]

    def colour_about(self, colour: str) -> About:
        left = f"In the supply: {self.table.supply.get(colour, 0)}."
        picture = Picture(MageFace(colour), 84, 84)
        return About(f"{titled(colour)} Mages", (*self.powers(colour), left), picture)
