"""Where everything lies on the Ra table, and the gesture for each move."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from tablewright.engine.components import Component
from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.ra.components import RaComponents, Tile
from tablewright.games.ra.view import RaTable
from tablewright.ui.boards.ra.centre import Middle
from tablewright.ui.boards.ra.faces import GOLD, SunFace, TileFace
from tablewright.ui.boards.ra.players import PlayerArea
from tablewright.ui.painting.faces import Face, Icon, Sheet
from tablewright.ui.table.board import Board, Frame, Gesture, Picture, Sprite, overlay, rivals


class RaBoard(Board):
    display_options: ClassVar[Mapping[str, str]] = {"hide-fame": "Keep fame hidden until the end"}
    notice_height = 0.25
    components: RaComponents

    def layout(self, view: View, frame: Frame) -> Iterator[Sprite]:
        room = frame.box.centred(min(frame.box.w, 1500), min(frame.box.h, 860)).inset(8, 6)
        top, rest = room.cut_top(room.h * 0.325, 8)
        bottom, middle = rest.cut_bottom(room.h * 0.3, 8)
        players = len(view.seats)
        for seat, box in zip(rivals(view, frame), top.columns(players - 1, 8), strict=True):
            yield from PlayerArea(self, view, frame, seat).sprites(box)
        yield from Middle(self, view).sprites(middle.centred(middle.w, min(middle.h, 236)))
        yield from PlayerArea(self, view, frame, frame.focus).sprites(bottom)
        kind, _, number = frame.opened.partition("-")
        if kind == "seat":
            area = PlayerArea(self, view, frame, int(number), "opened-")
            yield from overlay(frame, area.sprites(room.centred(room.w - 60, 240)))
        elif kind == "sheet":
            sheet = self._sheet(view, frame, int(number))
            box = room.centred(300 + 110 * players, 70 + 41 * (len(sheet.rows) + 1))
            yield from overlay(frame, [Sprite("sheet", box, sheet)])

    def gesture(self, view: View, move: Move) -> Gesture:
        return {
            "draw": Gesture("bag", "lot", quick=True),
            "invoke": Gesture("figure"),
            "bid": Gesture(move.piece, "board"),
            "god": Gesture("gods", f"lot:{move.piece}"),
            "discard": Gesture(f"own:{move.piece}", "box"),
        }.get(move.verb, Gesture())

    def attempt(self, view: View, piece: str, place: str) -> Move:
        zone, _, tile = piece.partition(":")
        if zone == "own" and tile in self.components.of_kind["god"] and place != "box":
            return Move("god", place.removeprefix("lot:"))
        if zone in ("own", "box"):
            return Move("discard", tile)
        if piece.startswith("sun-") or piece == "centre":
            return Move("bid", piece)
        if tile or piece == "track":
            return Move("god", tile)
        return Move({"bag": "draw", "figure": "invoke"}.get(piece, ""))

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

    def hides_fame(self, view: View, frame: Frame, seat: int) -> bool:
        """A lone human still sees their own fame; people who share the screen see none."""
        humans = [index for index, sitter in enumerate(view.seats) if sitter.controller == "human"]
        return frame.display.get("hide-fame") == "on" and not view.result and humans != [seat]

    def _sheet(self, view: View, frame: Frame, index: int) -> Sheet:
        table: RaTable = view.table
        sheet, seats = table.sheets[index], range(len(view.seats))
        totals = [sum(fame[seat] for fame in sheet.categories.values()) for seat in seats]
        fame = ("?" if self.hides_fame(view, frame, s) else str(sheet.after[s]) for s in seats)
        rows = (
            *((name, tuple(map(signed, values))) for name, values in sheet.categories.items()),
            ("This epoch", tuple(map(signed, totals))),
            ("Fame", tuple(fame)),
        )
        return Sheet(f"End of epoch {index + 1}", view.seats, rows, totals=2)
