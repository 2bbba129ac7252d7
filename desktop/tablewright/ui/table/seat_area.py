"""What every seat's panel has: its place, its frame, its name, and the keys of its parts."""

from typing import Any, Generic, TypeVar

from tablewright.ui.painting.faces import NamePlate, Panel
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.theme import LIVERIES
from tablewright.ui.table.board import About, Sprite, TablePieces, TableT

PiecesT = TypeVar("PiecesT", bound=TablePieces[Any, Any])
PlayerT = TypeVar("PlayerT")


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


def rival_places(pieces: TablePieces[Any, Any], row: Box, gap: float) -> list[tuple[int, Box]]:
    """The seats that are not at the bottom, each with its share of the row.

    They run clockwise from the first human, not from the acting seat, so that a change of player
    swaps two panels and leaves the others where the eye expects them.
    """
    seats = pieces.view.seats
    first = next((i for i, seat in enumerate(seats) if seat.controller == "human"), 0)
    rivals = [i for i in (*range(first, len(seats)), *range(first)) if i != pieces.frame.focus]
    return list(zip(rivals, row.columns(len(rivals), gap), strict=True))
