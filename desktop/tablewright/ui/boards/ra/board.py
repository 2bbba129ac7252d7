"""Where everything lies on the Ra table."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from tablewright.engine.components import Component
from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.games.ra.components import RaComponents, Tile
from tablewright.ui.boards.ra.centre import centre
from tablewright.ui.boards.ra.faces import GOLD, SunFace, TileFace
from tablewright.ui.boards.ra.gestures import attempt_for, gesture_for
from tablewright.ui.boards.ra.panels import opened_panel
from tablewright.ui.boards.ra.players import PlayerArea
from tablewright.ui.boards.ra.sprites import Pieces
from tablewright.ui.painting.faces import Face, Icon
from tablewright.ui.table.board import Board, Frame, Gesture, Picture, Sprite
from tablewright.ui.table.seat_area import rival_places
from tablewright.ui.table.sheet import overlay


class RaBoard(Board):
    display_options: ClassVar[Mapping[str, str]] = {"hide-fame": "Keep fame hidden until the end"}
    intermissions = ("out-of-suns", "scored")
    notice_height = 0.25
    components: RaComponents

    def layout(self, view: View, frame: Frame) -> Iterator[Sprite]:
        pieces = Pieces(self, view, frame)
        room = frame.box.at_most(1500, 860).inset(8, 6)
        top, rest = room.cut_top(room.h * 0.325, 8)
        bottom, middle = rest.cut_bottom(room.h * 0.3, 8)
        for seat, box in rival_places(pieces, top, 8):
            yield from PlayerArea(pieces, seat).sprites(box)
        yield from centre(pieces, middle.at_most(h=236))
        yield from PlayerArea(pieces, frame.focus).sprites(bottom)
        yield from overlay(frame, opened_panel(pieces, room))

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
