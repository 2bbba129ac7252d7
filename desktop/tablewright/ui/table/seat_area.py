"""What every seat's panel has: its place, its frame, its name, and the keys of its parts."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import Any, Generic, TypeVar

from msgspec import structs

from tablewright.ui.painting.faces import NamePlate, Panel
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.theme import LIVERIES
from tablewright.ui.table.board import About, Sprite, TablePieces, TableT

PiecesT = TypeVar("PiecesT", bound=TablePieces[Any, Any])
PlayerT = TypeVar("PlayerT")
# As `Frame.focus`: no seat is at hand.
_NOBODY = -1


class SeatArea(Generic[PiecesT, TableT, PlayerT]):
    """Its key is `seat-2` wherever it lies. An `opened` one is a copy, to lay over the table."""

    def __init__(self, pieces: PiecesT, seat: int, opened: bool = False) -> None:
        self.pieces, self.view, self.seat, self.opened = pieces, pieces.view, seat, opened
        self.table: TableT = self.view.table
        self.player: PlayerT = self.view.table.players[seat]
        self.key, self.colour = f"seat-{seat}", self.view.seats[seat].colour
        self.deciding = self.view.to_move == seat
        self.at_hand = seat == pieces.frame.focus and not opened

    def part(self, part: str) -> str:
        return f"{self.key}-{part}"

    def named(self, name: str) -> str:
        """Only the area at hand, which lies at the bottom, answers to gestures."""
        return name if self.at_hand else ""

    def panel(self, box: Box, name: str = "", lit: bool = False) -> Sprite:
        """A rival's opens in full on a click."""
        face = Panel(LIVERIES[self.colour].fill, lit or self.deciding)
        opens = "" if self.at_hand or self.opened else self.key
        return Sprite(self.key, box, face, name, opens=opens, corner=10)

    def name_plate(self, box: Box, about: About | None = None) -> Sprite:
        return Sprite(self.part("name"), box, NamePlate(self.view.seats[self.seat]), about=about)


def seated(
    pieces: PiecesT,
    row: Box,
    gap: float,
    panel: Callable[[PiecesT, int, Box], Iterable[Sprite]],
    desk: Iterable[Sprite],
) -> Iterator[Sprite]:
    """Every seat's panel in a place that it keeps all game, and then the working area.

    `panel` lays one seat out in small; to it no seat is at hand. `desk` is the area of
    `frame.focus`. Where both show a thing, the desk's key gets `desk-` in front. A lone human
    never leaves the desk, so needs no second panel.
    """
    seats = pieces.view.seats
    alone = sum(seat.controller == "human" for seat in seats) == 1
    at_desk = (
        pieces.frame.focus if alone and seats[pieces.frame.focus].controller == "human" else None
    )
    first = at_desk or 0
    in_row = [i for i in (*range(first, len(seats)), *range(first)) if i != at_desk]
    afar = copy(pieces)
    afar.frame = structs.replace(pieces.frame, focus=_NOBODY)
    places = zip(in_row, row.columns(len(in_row), gap), strict=True)
    panels = [sprite for seat, box in places for sprite in panel(afar, seat, box)]
    yield from panels
    desk = list(desk)
    twice = {sprite.key for sprite in panels} & {sprite.key for sprite in desk}
    for sprite in desk:
        links = {field: getattr(sprite, field) for field in ("key", "rides", "origin", "exit")}
        yield structs.replace(sprite, **{f: f"desk-{k}" for f, k in links.items() if k in twice})
