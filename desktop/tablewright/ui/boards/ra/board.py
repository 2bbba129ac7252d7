"""Where everything lies on the Ra table."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.engine.components import Component
from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.games.ra.components import RaComponents, Tile
from tablewright.games.ra.view import RaTable
from tablewright.ui.boards.ra.centre import centre
from tablewright.ui.boards.ra.faces import GOLD, SunFace, TileFace
from tablewright.ui.boards.ra.gestures import attempt_for, gesture_for
from tablewright.ui.boards.ra.panels import opened_panel, score_sheet
from tablewright.ui.boards.ra.players import PlayerArea, seating
from tablewright.ui.boards.ra.sprites import Pieces
from tablewright.ui.painting.faces import Face, Icon
from tablewright.ui.table.board import Board, Frame, Gesture, Picture, Sprite
from tablewright.ui.table.kept_places import KeptPlaces
from tablewright.ui.table.sheet import overlay


class RaBoard(Board):
    intermissions = ("out-of-suns", "scored")
    notice_height = 0.25
    components: RaComponents

    def __init__(self, components: RaComponents) -> None:
        super().__init__(components)
        self._places = KeptPlaces()
        # By the name of its score sheet, the table as an epoch was scored, before it was cleared.
        self.as_scored: dict[str, RaTable] = {}

    def layout(self, view: View, frame: Frame) -> Iterator[Sprite]:
        if scored := self.as_scored.get(frame.opened):
            table = structs.replace(scored, sheets=view.table.sheets)
            view = structs.replace(view, table=table, to_move=None)
        pieces = Pieces(self, view, frame, self._places)
        room = frame.box.at_most(1500, 860).inset(8, 6)
        top, rest = room.cut_top(room.h * 0.315, 8)
        bottom, middle = rest.cut_bottom(room.h * 0.31, 8)
        yield from centre(pieces, middle.at_most(h=236))
        for seat, box in seating(view.seats, top, bottom):
            yield from PlayerArea(pieces, seat).sprites(box)
        yield from score_sheet(pieces, middle.inset(0, -4))
        yield from overlay(frame, opened_panel(pieces, room))

    def forget_places(self) -> None:
        self._places = KeptPlaces()

    def gesture(self, view: View, move: Move) -> Gesture:
        return gesture_for(move)

    def attempt(self, view: View, piece: str, place: str) -> Move:
        return attempt_for(piece, place, self.components)

    def face_of(self, component: Component) -> Picture:
        assert isinstance(component, Tile)
        return Picture(TileFace(component), 150, 150)

    def icon_key(self) -> Iterator[tuple[Face, str]]:
        yield SunFace(9), "A face-up sun, which can be bid"
        yield SunFace(4, spent=True), "A face-down sun, out of play until the next epoch"
        yield Icon("laurels", GOLD), "Fame; beside it, the change if the epoch ended now"
        for tile in self.components.tiles.values():
            yield TileFace(tile), f"{tile.name}: {self.components.describe(tile)[0]}"

    def interludes(self, before: View, after: View) -> list[str]:
        return [f"sheet-{i}" for i in range(len(before.table.sheets), len(after.table.sheets))]
