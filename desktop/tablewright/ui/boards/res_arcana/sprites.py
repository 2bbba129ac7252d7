"""The sprites that every part of the table makes of a card or a player."""

from collections.abc import Iterator

from msgspec import Struct

from tablewright.engine.views import View
from tablewright.engine.wording import counted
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
from tablewright.ui.boards.res_arcana.faces import CardFace, MiniFace
from tablewright.ui.boards.res_arcana.symbols import GOLD_LEAF, FirstPlayer, Seal
from tablewright.ui.painting.faces import Chip, NamePlate
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Board, Sprite

# A turned card leans, which keeps it readable and needs no more room.
TILT = 8


def printed(components: ResArcanaComponents, card: Card, points: int | None = None) -> CardFace:
    free = isinstance(card, Mage | Item)
    return CardFace(card, None if free else components.price(card.id), points)


class Pieces(Struct, frozen=True):
    """A card's key is its id wherever it lies, so that it glides from zone to zone."""

    board: Board
    view: View

    @property
    def table(self) -> ResArcanaTable:
        table: ResArcanaTable = self.view.table
        return table

    @property
    def components(self) -> ResArcanaComponents:
        components: ResArcanaComponents = self.board.components
        return components

    def about(self, card: str, *more: str) -> About:
        return self.board.about(self.components.cards[card], *more)

    def card(
        self, card: str, box: Box, name: str = "", prefix: str = "", origin: str = ""
    ) -> Sprite:
        """A card that is not in play. With a `name` it can be picked up."""
        face = printed(self.components, self.components.cards[card])
        about = self.about(card)
        return Sprite(prefix + card, box, face, name, about, bool(name), corner=7, origin=origin)

    def in_play(
        self, held: InPlay, box: Box, name: str = "", prefix: str = "", small: bool = False
    ) -> Sprite:
        card = self.components.cards[held.card]
        notes = ["Turned."] * held.turned
        notes += [f"Holds {worded(held.stored)}."] * (held.stored != NOTHING)
        notes += [f"Scores {held.points} now."] * card.has_formula
        return Sprite(
            prefix + held.card,
            box,
            MiniFace(card, held.points, held.stored)
            if small
            else CardFace(
                card, card.cost if card.id in self.components.artifacts else None, held.points
            ),
            name,
            self.about(held.card, *notes),
            corner=7,
            angle=TILT * held.turned,
            dim=held.turned,
        )

    def tableau(self, seat: int) -> list[InPlay]:
        """Mage, item, Places of Power, artifacts and monuments, with a card being paid for."""
        components, table = self.components, self.table
        order = (Mage, Item, Place, Artifact, Monument)
        cards = list(table.players[seat].board)
        if table.announced and self.view.to_move == seat:
            cards.append(InPlay(table.announced, False, NOTHING, self._printed(table.announced)))
        return sorted(cards, key=lambda held: order.index(type(components.cards[held.card])))

    def heading(self, seat: int, box: Box, key: str) -> Iterator[Sprite]:
        """Points, name, the First Player token, and whether the player has passed."""
        player, table = self.table.players[seat], self.table
        seal, rest = box.cut_left(box.h + 4, 4)
        lines = tuple(f"{source}: {points}" for source, points in player.scoring)
        goal = f"A victory check ends the game at {table.goal}."
        about = About(counted(player.points, "victory point"), (*lines, goal))
        yield Sprite(f"{key}-points", seal.centred(seal.w), Seal(player.points), about=about)
        if seat == table.first_player:
            token, rest = rest.cut_right(min(26, box.h), 3)
            worth = counted(self.components.setup.first_player_points, "point")
            about = About("First Player", (f"Worth {worth}. The first to pass takes it.",))
            name = "first-player" if key.startswith("seat") else f"{key}-first-player"
            yield Sprite(name, token.centred(token.w), FirstPlayer(), about=about)
        if player.passed and not self.view.result:
            status, rest = rest.cut_right(52, 3)
            chip = Chip("Passed", colour=GOLD_LEAF, edge="#70e6bf62")
            yield Sprite(f"{key}-passed", status.centred(status.w, 19), chip)
        yield Sprite(f"{key}-name", rest.centred(rest.w, 24), NamePlate(self.view.seats[seat]))

    def _printed(self, card: str) -> int:
        return self.components.cards[card].points
