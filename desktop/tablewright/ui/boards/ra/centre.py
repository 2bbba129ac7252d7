"""The middle of the Ra table: bag, tracks, centre sun, bids, figure and box."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.ra.notation import PASSED
from tablewright.games.ra.view import RaTable
from tablewright.ui.boards.ra import faces
from tablewright.ui.boards.ra.faces import UMBER, Recess, SunFace, TileFace
from tablewright.ui.painting.faces import Chip, Face, Label, Plate, SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Picture, Sprite

if TYPE_CHECKING:
    from tablewright.ui.boards.ra.board import RaBoard

_AUCTIONS = {"drawn": "Ra was drawn", "voluntary": "Ra was invoked", "full": "The lot is full"}


class Middle:
    def __init__(self, board: RaBoard, view: View) -> None:
        self.board, self.view = board, view
        self.table: RaTable = view.table

    def sprites(self, box: Box) -> Iterator[Sprite]:
        bag, rest = box.cut_left(112, 6)
        discards, rest = rest.cut_right(100, 8)
        figure, slab = rest.cut_right(104, 12)
        yield Sprite("board", slab, faces.BoardFace(), "board", corner=10)
        inside = slab.inset(14, 12)
        upper, lower = inside.cut_top(inside.h * 0.38, 2)
        bids, track = upper.cut_right(upper.w * 0.37, 14)
        yield from self._ra_track(track)
        yield from self._bids(bids)
        yield from self._lot(lower)
        yield self._bag(bag.centred(bag.w, 138))
        yield self._figure(figure.centred(figure.w, 142))
        lines = self._tally(Counter(self.table.box))
        about = About("The box", ("Discarded tiles leave the game for good.", *lines))
        face = faces.BoxFace(len(self.table.box))
        yield Sprite("box", discards.centred(discards.w, 126), face, "box", about, corner=12)

    def _bag(self, box: Box) -> Sprite:
        table = self.table
        count = sum(table.bag.values())
        lines = ("Drag a tile out to the lot, or click to draw.", *self._tally(table.bag))
        back = Picture(Plate(("#f0dcae", "#c9a25e"), 9, UMBER, 2), 76, 76)
        about = About("The bag", lines)
        face = faces.BagFace(count)
        return Sprite("bag", box, face, "bag", about, movable=True, carry=back, corner=14)

    def _figure(self, box: Box) -> Sprite:
        auction = self.table.auction
        caption = self.view.seats[auction.ra_player].name if auction else "Invoke Ra"
        lines = (
            "Click to start an auction for the lot and the centre sun.",
            "You speak last. If nobody bids you must, unless the lot is full.",
        )
        face = faces.FigureFace(caption)
        return Sprite("figure", box, face, "figure", About("The Ra figure", lines), corner=22)

    def _tally(self, tiles: Mapping[str, int]) -> list[str]:
        components = self.board.components
        counts = {
            kind: sum(tiles.get(tile, 0) for tile in ids)
            for kind, ids in components.of_kind.items()
        }
        words = ", ".join(f"{kind.title()} {count}" for kind, count in counts.items() if count)
        return [f"It holds: {words}."] if words else []

    def _caption(self, key: str, text: str, box: Box) -> tuple[Sprite, Box]:
        line, rest = box.cut_top(18, 1)
        return Sprite(key, line, Label(text, 14, UMBER, bold=True)), rest

    def _ra_track(self, box: Box) -> Iterator[Sprite]:
        table = self.table
        left = table.ra_track_length - len(table.ra_track)
        text = (
            f"Ra track: {counted(left, 'more Ra tile')} {'ends' if left == 1 else 'end'} the epoch"
        )
        caption, line = self._caption("track-caption", text, box)
        yield caption
        size = min(line.h, line.w / table.ra_track_length - 4)
        for index, spot in enumerate(line.spread(table.ra_track_length, size, size, 4)):
            last = index == table.ra_track_length - 1
            yield Sprite(f"track-{index}", spot, Recess("sunset" if last else "sun", 6, last))
            if index < len(table.ra_track):
                yield self._tile(f"ra-{index}", table.ra_track[index], spot, "track")

    def _bids(self, box: Box) -> Iterator[Sprite]:
        auction, seats = self.table.auction, self.view.seats
        text = f"Auction: {_AUCTIONS[auction.kind]}" if auction else "No auction now"
        caption, line = self._caption("bids-caption", text, box)
        yield caption
        size = min(line.h, line.w / len(seats) - 10)
        speakers = [*auction.bids, *auction.to_speak] if auction else []
        for index, spot in enumerate(line.spread(len(seats), size, size, 12)):
            yield Sprite(f"bid-{index}", spot, Recess("" if auction else "sundial", size / 2))
            if not auction or index >= len(speakers):
                continue
            seat = speakers[index]
            sun, mark = auction.bids.get(seat), SeatMark(seats[seat].colour)
            if sun is None:
                yield Sprite(f"bidder-{seat}", spot.centred(size * 0.56), mark, origin="figure")
                continue
            if sun == PASSED:
                yield Sprite(f"pass-{seat}", spot.centred(size, 21), Chip("Pass", "#e04a2c10"))
            else:
                outbid = sun < auction.high_bid
                about = About(f"Sun {sun}", (f"Bid by {seats[seat].name}.",))
                yield Sprite(f"sun-{sun}", spot, SunFace(sun), about=about, dim=outbid)
            yield Sprite(f"bidder-{seat}", Box(spot.right - 13, spot.bottom - 15, 17, 17), mark)

    def _lot(self, box: Box) -> Iterator[Sprite]:
        table = self.table
        size = min(box.h - 20, box.w / (len(table.lot) + 1.25) - 5)
        centre, spaces = box.centred(box.w, size + 19).cut_right(size, size * 0.25)
        caption, line = self._caption("lot-caption", "The lot", spaces)
        yield caption
        yield Sprite("lot", line, Face(), "lot")
        for index, spot in enumerate(line.spread(len(table.lot), size, size, 99)):
            yield Sprite(f"space-{index}", spot, Recess("lotus", 9))
            if tile := table.lot[index]:
                yield self._tile(f"lot-{index}-{tile}", tile, spot, f"lot:{tile}")
        caption, spot = self._caption("centre-caption", "Centre sun", centre)
        yield caption
        yield Sprite("centre", spot, Recess(corner=size / 2))
        sun = table.centre_sun
        lines = ("Won with the lot, and kept face down until the next epoch.",)
        about = About(f"Centre sun: {sun}", lines)
        yield Sprite(f"sun-{sun}", spot.inset(4), SunFace(sun), "centre", about, corner=size / 2)

    def _tile(self, key: str, tile: str, spot: Box, name: str) -> Sprite:
        component = self.board.components.tiles[tile]
        about = self.board.about(component)
        face = TileFace(component)
        return Sprite(
            key, spot, face, name, about, True, corner=9, kin=tile, origin="bag", exit="box"
        )
