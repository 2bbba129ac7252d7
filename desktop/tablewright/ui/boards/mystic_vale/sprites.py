"""What every part of the Mystic Vale table works from, and the faces that they share."""

from tablewright.engine.components import source_words
from tablewright.engine.memo import Memo
from tablewright.engine.seats import Colour
from tablewright.engine.views import View
from tablewright.games.mystic_vale.components import MysticValeComponents, price_line, symbol_lines
from tablewright.games.mystic_vale.crafting import Card
from tablewright.games.mystic_vale.designs import SLOTS, Advancement
from tablewright.games.mystic_vale.view import ValeTable
from tablewright.ui.boards.mystic_vale.faces import CardFace, OverlayFace
from tablewright.ui.table.board import About, Board, Frame, Picture, TablePieces, caveat

CARD_WIDTH, CARD_HEIGHT = 180, 270


class Previews:
    """Made once for each board."""

    def __init__(self, board: Board) -> None:
        self.components: MysticValeComponents = board.components
        self._board = board
        self.cards: Memo[tuple[Card, Colour], tuple[CardFace, About]] = Memo(self._card, 1000)
        # The preview of an overlay, vale or totem, by id.
        self.abouts: Memo[str, About] = Memo(self._about)

    def advancement(self, overlay: str) -> tuple[Advancement, int]:
        """Its values and its slot."""
        made = self.components.overlays[overlay]
        assert isinstance(made.values, Advancement)
        return made.values, made.slot

    def _about(self, key: str) -> About:
        if key not in self.components.overlays:
            return self._board.about(self.components.bearers[key])
        values, slot = self.advancement(key)
        lines = (price_line(values), f"For a card's {SLOTS[slot]} slot.", *symbol_lines(values))
        picture = Picture(OverlayFace(values, slot, priced=True), CARD_WIDTH, CARD_HEIGHT)
        return About(values.name, lines, picture, caveat(values))

    def _card(self, owned: tuple[Card, Colour]) -> tuple[CardFace, About]:
        card, colour = owned
        overlays = self.components.overlays
        layers = tuple(overlays[layer].values if layer else None for layer in card.layers)
        face, lines = CardFace(layers, card.covered, colour), []
        for slot, layer in enumerate(layers):
            covered = " Its edge ability is covered." * (slot in card.covered)
            text = f"{layer.name}. {' '.join(symbol_lines(layer))}{covered}" if layer else "free."
            lines.append(f"{SLOTS[slot].title()}: {text}")
        present = [layer for layer in layers if layer]
        doubts = {layer.name: source_words(layer) for layer in present}
        notes = [f"{name}. " * (len(doubts) > 1) + words for name, words in doubts.items() if words]
        title = (
            present[0].name if len(present) == 1 else "Crafted card" if present else "Blank card"
        )
        picture = Picture(face, CARD_WIDTH, CARD_HEIGHT)
        return face, About(title, tuple(lines), picture, " ".join(notes))


class Pieces(TablePieces[ValeTable, MysticValeComponents]):
    def __init__(self, board: Board, view: View, frame: Frame, previews: Previews) -> None:
        super().__init__(board, view, frame)
        self.cards, self.abouts = previews.cards, previews.abouts
        self.advancement = previews.advancement
        # The commons that lies open, then any other. A human's own stays open while bots play.
        self.commons = self.table.commons
        watching = view.seats[frame.focus].controller == "human" and self.table.actor != frame.focus
        other = self.commons[-1]
        if watching and other.rows and other.name == self.table.players[frame.focus].own_commons:
            self.commons = self.commons[::-1]
