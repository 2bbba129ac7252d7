"""What every part of the Ra table works from, and the sprites that they share."""

from collections.abc import Mapping, Sequence

from tablewright.engine.seats import Seat
from tablewright.engine.views import View
from tablewright.games.ra.components import RaComponents
from tablewright.games.ra.view import RaTable
from tablewright.ui.boards.ra.faces import TileFace
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import Board, Frame, Sprite, TablePieces
from tablewright.ui.table.kept_places import KeptPlaces

# Captions lie close above the pieces, so marks stay inside them.
PIN = (0.9, 0.16)


class Settling(RaTable, frozen=True):
    """The table while a move's consequences are staged, when it is nobody's turn."""


class Pieces(TablePieces[RaTable, RaComponents]):
    def __init__(
        self, board: Board, view: View, frame: Frame, places: KeptPlaces | None = None
    ) -> None:
        super().__init__(board, view, frame)
        self.places = places or KeptPlaces()

    def tile(self, key: str, tile: str, box: Box, name: str) -> Sprite:
        component = self.components.tiles[tile]
        face, about = TileFace(component), self.board.about(component)
        return Sprite(
            key,
            box,
            face,
            name,
            about,
            True,
            corner=9,
            kin=tile,
            origin="bag",
            exit="box",
            at_stake=name != "track",
            pin=PIN,
        )

    def hides_fame(self, seat: int) -> bool:
        return not self.view.result and fame_is_hidden(self.frame.display, self.view.seats, seat)


def fame_is_hidden(display: Mapping[str, str], seats: Sequence[Seat], seat: int) -> bool:
    """A lone human still sees their own fame; people who share the screen see none."""
    humans = [index for index, sitter in enumerate(seats) if sitter.controller == "human"]
    return display.get("hide-fame") == "on" and humans != [seat]
