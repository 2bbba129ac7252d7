"""Where a rival's turn plays out at full size, beside the desk."""

from collections.abc import Iterator

from tablewright.ui.boards.mystic_vale.faces import thirds
from tablewright.ui.boards.mystic_vale.players import PlayerArea
from tablewright.ui.boards.mystic_vale.symbols import Halo
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.staging.beats import SIDE_TABLE
from tablewright.ui.table.board import Sprite


class SideTable(PlayerArea):
    def sprites(self, box: Box) -> Iterator[Sprite]:
        yield Sprite(SIDE_TABLE, box, Face())
        yield from super().sprites(box)

    def _on_cards(self, places: dict[int, Box]) -> Iterator[Sprite]:
        """Whoever watches did not make the purchases, so these glow."""
        overlays = self.pieces.components.overlays
        for index, earmark in enumerate(self.table.earmarks):
            third = thirds(places[earmark.card])[overlays[earmark.overlay].slot]
            yield Sprite(self.part(f"earmark-{index}-halo"), third.inset(2), Halo())
        yield from super()._on_cards(places)
