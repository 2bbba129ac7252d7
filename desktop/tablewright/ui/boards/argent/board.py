"""Where everything lies on the Argent table."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from tablewright.engine.components import Component
from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.games.argent.components import ArgentComponents
from tablewright.ui.boards.argent.centre import university
from tablewright.ui.boards.argent.context import Memory, Sitting
from tablewright.ui.boards.argent.faces.mages import ROBES, MageFace
from tablewright.ui.boards.argent.gestures import attempt_for, gesture_for
from tablewright.ui.boards.argent.market import market
from tablewright.ui.boards.argent.panels import candidates, panel
from tablewright.ui.boards.argent.players import PlayerArea
from tablewright.ui.boards.argent.sprites import Catalogue, icon_key
from tablewright.ui.boards.argent.symbols import SIGNS, SignFace, category_sign
from tablewright.ui.boards.argent.turn_bar import ribbon
from tablewright.ui.painting.faces import Face
from tablewright.ui.table.board import Board, Frame, Gesture, Picture, Sprite, overlay, rivals


class ArgentBoard(Board):
    declines: ClassVar[tuple[str, ...]] = ("pass", "forgo")
    components: ArgentComponents

    def __init__(self, components: ArgentComponents) -> None:
        super().__init__(components)
        self._catalogue = Catalogue(components)
        self._memory: Memory = {}

    def layout(self, view: View, frame: Frame) -> Iterator[Sprite]:
        sitting = Sitting(view, frame, self._catalogue, self._memory)
        room = frame.box.centred(min(frame.box.w, 1560), min(frame.box.h, 900)).inset(5, 4)
        spare = room.h - 562
        top, rest = room.cut_top(round(min(84, 52 + spare * 0.15)), 5)
        bottom, middle = rest.cut_bottom(round(min(160, 112 + spare * 0.2)), 4)
        side, left = middle.cut_right(round(middle.w * 0.292), 5)
        line, campus = left.cut_bottom(round(min(28, 22 + spare * 0.025)), 4)
        yield from university(sitting, campus)
        yield from ribbon(sitting, line)
        yield from market(sitting, side)
        others = rivals(view, frame)
        for seat, box in zip(others, top.columns(len(others), 5), strict=True):
            rival = PlayerArea(sitting, seat)
            yield from sitting.unchanged(rival.key, rival.inputs(box), partial(rival.strip, box))
        yield from PlayerArea(sitting, frame.focus).office(bottom)
        yield from candidates(sitting, room, bottom)
        if opened := list(panel(sitting, room)):
            yield from overlay(frame, opened)

    def gesture(self, view: View, move: Move) -> Gesture:
        return gesture_for(view, move, self.components)

    def attempt(self, view: View, piece: str, place: str) -> Move:
        return attempt_for(view, piece, place, self.components)

    def face_of(self, component: Component) -> Picture:
        return self._catalogue.picture(component)

    def symbol(self, word: str) -> Face | None:
        if word in ROBES:
            return MageFace(word)
        kind = category_sign(word)
        return SignFace(kind) if kind in SIGNS else None

    def icon_key(self) -> Iterator[tuple[Face, str]]:
        return icon_key()

    def interludes(self, before: View, after: View) -> list[str]:
        ballots = range(len(before.table.election), len(after.table.election))
        return [f"reveal-{at}" for at in ballots]
