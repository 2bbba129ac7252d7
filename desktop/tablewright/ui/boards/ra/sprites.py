"""What every part of the Ra table works from, and the sprites that they share."""

from tablewright.games.ra.components import RaComponents
from tablewright.games.ra.view import RaTable
from tablewright.ui.boards.ra.faces import TileFace
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import Sprite, TablePieces


class Pieces(TablePieces[RaTable, RaComponents]):
    def tile(self, key: str, tile: str, box: Box, name: str) -> Sprite:
        component = self.components.tiles[tile]
        face, about = TileFace(component), self.board.about(component)
        return Sprite(
            key, box, face, name, about, True, corner=9, kin=tile, origin="bag", exit="box"
        )

    def hides_fame(self, seat: int) -> bool:
        """A lone human still sees their own fame; people who share the screen see none."""
        humans = [i for i, sitter in enumerate(self.view.seats) if sitter.controller == "human"]
        hidden = self.frame.display.get("hide-fame") == "on"
        return hidden and not self.view.result and humans != [seat]
