"""The middle of the Ra table: bag, tracks, centre sun, bids, figure and box."""

from collections import Counter
from collections.abc import Iterator, Mapping

from tablewright.engine.wording import counted
from tablewright.games.ra.notation import PASSED
from tablewright.ui.boards.ra import faces
from tablewright.ui.boards.ra.faces import UMBER, Recess, SunFace
from tablewright.ui.boards.ra.sprites import PIN, Pieces
from tablewright.ui.painting.faces import Chip, Face, Label, Plate, SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Picture, Sprite
from tablewright.ui.table.sheet import Framing, headed

_AUCTIONS = {"drawn": "Ra was drawn", "voluntary": "Ra was invoked", "full": "The lot is full"}


def centre(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    bag, rest = box.cut_left(112, 6)
    discards, rest = rest.cut_right(100, 8)
    figure, slab = rest.cut_right(104, 12)
    yield Sprite("board", slab, faces.BoardFace(), "board", corner=10)
    inside = slab.inset(14, 12)
    upper, lower = inside.cut_top(inside.h * 0.38, 2)
    bids, track = upper.cut_right(upper.w * 0.37, 14)
    yield from _ra_track(pieces, track)
    yield from _bids(pieces, bids)
    yield from _lot(pieces, lower)
    yield _bag(pieces, bag.centred(bag.w, 138))
    yield _figure(pieces, figure.centred(figure.w, 142))
    lines = _tally(pieces, Counter(pieces.table.box))
    about = About("The box", ("Discarded tiles leave the game for good.", *lines))
    face = faces.BoxFace(len(pieces.table.box))
    yield Sprite("box", discards.centred(discards.w, 126), face, "box", about, corner=12)


def _bag(pieces: Pieces, box: Box) -> Sprite:
    table = pieces.table
    count = sum(table.bag.values())
    lines = ("Drag a tile out to the lot, or click to draw.", *_tally(pieces, table.bag))
    if any(table.monuments_left.values()):
        tiles = pieces.components.tiles
        left = ", ".join(f"{tiles[tile].name} {n}" for tile, n in table.monuments_left.items())
        lines += (f"Its monuments: {left}.",)
    back = Picture(Plate(("#f0dcae", "#c9a25e"), 9, UMBER, 2), 76, 76)
    about = About("The bag", lines)
    face = faces.BagFace(count)
    return Sprite("bag", box, face, "bag", about, movable=True, carry=back, corner=14)


def _figure(pieces: Pieces, box: Box) -> Sprite:
    auction = pieces.table.auction
    caption = pieces.name(auction.ra_player) if auction else "Invoke Ra"
    lines = (
        "Click to start an auction for the lot and the centre sun.",
        "You speak last. If nobody bids you must, unless the lot is full.",
    )
    face = faces.FigureFace(caption)
    return Sprite("figure", box, face, "figure", About("The Ra figure", lines), corner=22)


def _tally(pieces: Pieces, tiles: Mapping[str, int]) -> list[str]:
    components = pieces.components
    counts = {
        kind: sum(tiles.get(tile, 0) for tile in ids) for kind, ids in components.of_kind.items()
    }
    words = ", ".join(f"{kind.title()} {count}" for kind, count in counts.items() if count)
    return [f"It holds: {words}."] if words else []


def _caption(key: str, text: str, box: Box) -> Framing:
    return headed(key, box, Label(text, 14, UMBER, bold=True), 18, 1)


def _ra_track(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    table = pieces.table
    left = table.ra_track_length - len(table.ra_track)
    name = table.epoch_name or "Ra track"
    text = f"{name}: {counted(left, 'more Ra tile')} {'ends' if left == 1 else 'end'} the epoch"
    line = yield from _caption("track-caption", text if left else f"{name}: the end", box)
    size = min(line.h, line.w / table.ra_track_length - 4)
    for index, spot in enumerate(line.spread(table.ra_track_length, size, size, 4)):
        last = index == table.ra_track_length - 1
        yield Sprite(f"track-{index}", spot, Recess("sunset" if last else "sun", 6, last))
        if index < len(table.ra_track):
            yield pieces.tile(f"ra-{index}", table.ra_track[index], spot, "track")


def _bids(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    auction, seats = pieces.table.auction, pieces.view.seats
    text = f"Auction: {_AUCTIONS[auction.kind]}" if auction else "No auction now"
    line = yield from _caption("bids-caption", text, box)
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
            face, key = SunFace(sun), f"sun-{sun}"
            yield Sprite(key, spot, face, about=about, corner=size / 2, dim=outbid, pin=PIN)
        yield Sprite(f"bidder-{seat}", Box(spot.right - 13, spot.bottom - 15, 17, 17), mark)


def _lot(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    table = pieces.table
    size = min(box.h - 20, box.w / (len(table.lot) + 1.25) - 5)
    sun_space, spaces = box.centred(box.w, size + 19).cut_right(size, size * 0.25)
    line = yield from _caption("lot-caption", "The lot", spaces)
    yield Sprite("lot", line, Face(), "lot")
    for index, spot in enumerate(line.spread(len(table.lot), size, size, 99)):
        yield Sprite(f"space-{index}", spot, Recess("lotus", 9))
        if tile := table.lot[index]:
            yield pieces.tile(f"lot-{index}-{tile}", tile, spot, f"lot:{tile}")
    spot = yield from _caption("centre-caption", "Centre sun", sun_space)
    yield Sprite("centre", spot, Recess(corner=size / 2))
    sun = table.centre_sun
    lines = ("Won with the lot, and kept face down until the next epoch.",)
    about = About(f"Centre sun: {sun}", lines)
    yield Sprite(f"sun-{sun}", spot.inset(4), SunFace(sun), "centre", about, corner=size / 2)
