"""What every part of the Res Arcana table works from, and the sprites that they share."""

from collections.abc import Iterator

from tablewright.engine.views import View
from tablewright.games.res_arcana.components import (
    Artifact,
    Card,
    Item,
    Mage,
    Monument,
    Place,
    ResArcanaComponents,
)
from tablewright.games.res_arcana.essences import NOTHING, worded
from tablewright.games.res_arcana.view import InPlay, ResArcanaTable
from tablewright.ui.boards.res_arcana.faces import CardFace, MiniFace, art_box, design_width
from tablewright.ui.boards.res_arcana.symbols import Tokens
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Board, Frame, Sprite, TablePieces
from tablewright.ui.table.kept_places import KeptPlaces

# A turned card leans, which keeps it readable and needs no more room.
TILT = 8


def printed(components: ResArcanaComponents, card: Card, points: int | None = None) -> CardFace:
    free = isinstance(card, Mage | Item)
    return CardFace(card, None if free else components.price(card.id), points)


class Pieces(TablePieces[ResArcanaTable, ResArcanaComponents]):
    """A card's key is its id, so that it glides from zone to zone; in a panel, `seat-2-<id>`."""

    def __init__(self, board: Board, view: View, frame: Frame, places: KeptPlaces) -> None:
        super().__init__(board, view, frame)
        self.places = places

    def about(self, card: str, *more: str) -> About:
        return self.board.about(self.components.cards[card], *more)

    def card(self, card: str, box: Box, name: str = "", origin: str = "") -> Sprite:
        """A card that is not in play. With a `name` it can be picked up."""
        face = printed(self.components, self.components.cards[card])
        about = self.about(card)
        return Sprite(card, box, face, name, about, bool(name), corner=7, origin=origin)

    def in_play(
        self,
        held: InPlay,
        box: Box,
        name: str = "",
        key: str = "",
        small: bool = False,
        origin: str = "",
    ) -> Sprite:
        card = self.components.cards[held.card]
        notes = ["Turned."] * held.turned
        notes += [f"Holds {worded(held.stored)}."] * (held.stored != NOTHING)
        notes += [f"Scores {held.points} now."] * card.has_formula
        # Essences on a card would lie over its cost.
        priced = card.id in self.components.artifacts and held.stored == NOTHING
        cost = card.cost if priced else None
        points, turned = held.points, held.turned
        face = (
            MiniFace(card, points, held.stored, turned) if small else CardFace(card, cost, points)
        )
        return Sprite(
            key or card.id,
            box,
            face,
            name,
            self.about(card.id, *notes),
            corner=7,
            angle=0 if small or not turned else TILT / 2 if key else TILT,
            dim=turned,
            origin=origin,
        )

    def laid_out(self, seat: int) -> list[tuple[int, InPlay]]:
        """A seat's cards in play from left to right, each with the place that it keeps."""
        cards = self.tableau(seat)
        places = self.places.of(("in play", seat), [held.card for held in cards])
        return sorted(zip(places, cards, strict=True), key=lambda pair: pair[0])

    def tableau(self, seat: int) -> list[InPlay]:
        """Mage, item, Places of Power, artifacts and monuments, with a card being paid for."""
        components, table = self.components, self.table
        order = (Mage, Item, Place, Artifact, Monument)
        cards = list(table.players[seat].board)
        if table.announced and self.view.to_move == seat:
            points = components.cards[table.announced].points
            cards.append(InPlay(table.announced, False, NOTHING, points))
        return sorted(cards, key=lambda held: order.index(type(components.cards[held.card])))

    def stored_on(self, held: InPlay, box: Box, key: str = "") -> Iterator[Sprite]:
        """The essences that lie on a card, over its picture."""
        if kinds := sum(map(bool, held.stored)):
            scale = box.w / design_width(box)
            card = self.components.cards[held.card]
            art = art_box(card, Box(0, 0, box.w / scale, box.h / scale))
            size = max(19, 27 * scale)
            width = min(kinds * (size + 1), box.w - 8)
            x = box.x + 5 if card.has_formula else box.cx - width / 2
            spot = Box(x, box.y + art.bottom * scale - size - 2, width, size)
            key = key or held.card
            yield Sprite(f"{key}-stored", spot, Tokens(held.stored), rides=key)
