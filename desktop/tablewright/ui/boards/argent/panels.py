"""What opens over the table: a seat, the standings, cards in full, and the choice of candidates."""

from collections.abc import Iterator, Sequence

from tablewright.games.argent.card_text import capital, mage_name
from tablewright.ui.boards.argent.election import election
from tablewright.ui.boards.argent.market import OFFERS, Tray, tray_sprites
from tablewright.ui.boards.argent.players import PlayerArea
from tablewright.ui.boards.argent.sprites import Pieces
from tablewright.ui.boards.argent.standings import standings
from tablewright.ui.boards.argent.symbols import GILT
from tablewright.ui.boards.argent.turn_bar import Tag
from tablewright.ui.painting.faces import Chip, SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import Sprite
from tablewright.ui.table.sheet import lifted, sheet

_CAMPUS = "campus"


def opened_panel(pieces: Pieces, room: Box) -> Iterator[Sprite]:
    """The panel that the frame names; nothing if that is not to be seen in this position."""
    table = pieces.table
    kind, _, which = pieces.frame.opened.partition("-")
    large = room.inset(20, 10).at_most(1240, 640)
    if kind == "seat":
        yield from PlayerArea(pieces, int(which), opened=True).in_full(large)
    elif kind == "standings":
        yield from standings(pieces, room)
    elif kind in ("reveal", "ballot") and table.election:
        revealed = int(which) + 1 if kind == "reveal" else len(table.election)
        yield from election(pieces, room, int(which), revealed)
    elif kind == "offers":
        spells, vault, supporters = (
            Tray(f"{title} on offer", "offer", table.offers[deck]) for deck, title in OFFERS.items()
        )
        yield from _spread(pieces, large, [[spells, vault], [supporters]])
    elif kind == "masks":
        yield from _row(pieces, room, Tray("Masks on offer", "offer", table.mask_offer))
    elif kind == "bells":
        yield from _row(pieces, room, Tray("The Bell Tower", "", table.bell_tower))
    elif kind == "pool":
        pool = next(tile.pool for tile in table.rooms if tile.id == which)
        yield from _row(pieces, room, Tray("The room's cards", "pool", pool))


def _row(pieces: Pieces, room: Box, tray: Tray) -> Iterator[Sprite]:
    width = min(room.w - 20, max(300, 195 * len(tray.cards) + 28))
    return _spread(pieces, room.centred(width, 320), [[tray]])


def _spread(pieces: Pieces, box: Box, rows: Sequence[Sequence[Tray]]) -> Iterator[Sprite]:
    inside = yield from sheet(box, margin=(14, 12))
    for trays, row in zip(rows, inside.rows(len(rows), 8), strict=True):
        for tray, area in zip(trays, row.columns(len(trays), 16), strict=True):
            yield from tray_sprites(pieces, tray, area)


def candidates(pieces: Pieces, room: Box, office: Box) -> Iterator[Sprite]:
    """The free candidates lie over the table, and can be put aside for a look at the University."""
    if not pieces.table.candidates or pieces.frame.opened not in ("", _CAMPUS):
        return
    if pieces.frame.opened:
        tag = Tag((("Back to the candidates",),), "ready")
        yield Sprite("to-candidates", office.centred(200, 30), tag, opens=_CAMPUS)
    else:
        yield from lifted(_candidates(pieces, room.at_most(1270, 660)))


def _candidates(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    body = yield from sheet(box, "The candidates for Chancellor", (14, 10))
    tag = Tag((("See the University",),), "button")
    yield Sprite("to-campus", Box(body.right - 170, box.y + 14, 170, 28), tag, opens=_CAMPUS)
    colours: dict[str, list[str]] = {}
    for id, candidate in pieces.components.candidates.items():
        colours.setdefault(candidate.colour, []).append(id)
    standing = {player.candidate: seat for seat, player in enumerate(pieces.table.players)}
    columns = body.cut_top(4)[1].columns(len(colours), 8)
    for (colour, ids), column in zip(colours.items(), columns, strict=True):
        powers = [f"{capital(mage_name(colour))} Mages: {line}" for line in pieces.powers(colour)]
        for id, spot in zip(ids, column.rows(len(ids), 8), strict=True):
            face, about = pieces.face(id), pieces.about(id, *powers)
            taken = id not in pieces.table.candidates
            yield Sprite(f"candidate-{id}", spot, face, id, about, corner=9, dim=taken)
            if id in standing:
                seat = pieces.view.seats[standing[id]]
                plate = Box(spot.x + 12, spot.y + spot.h * 0.3, spot.w - 24, 28)
                yield Sprite(f"candidate-{id}-taken", plate, Chip(seat.name, edge=GILT))
                mark = Box(plate.cx - 14, plate.y - 32, 28, 28)
                yield Sprite(f"candidate-{id}-owner", mark, SeatMark(seat.colour))
