"""What opens over the table: a seat, the standings, cards in full, and the choice of candidates."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from tablewright.ui.boards.argent.context import Sitting
from tablewright.ui.boards.argent.election import election
from tablewright.ui.boards.argent.market import OFFERS, Tray, tray_sprites
from tablewright.ui.boards.argent.players import PlayerArea
from tablewright.ui.boards.argent.standings import standings
from tablewright.ui.boards.argent.symbols import GILT
from tablewright.ui.boards.argent.turn_bar import Tag
from tablewright.ui.painting.faces import Label, Panel
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import Sprite

_OPENED = "opened-"
_CAMPUS = "campus"


def panel(sitting: Sitting, room: Box) -> Iterator[Sprite]:
    """The panel that the frame names; nothing if that is not to be seen in this position."""
    table = sitting.table
    kind, _, which = sitting.frame.opened.partition("-")
    large = room.centred(min(room.w - 40, 1240), min(room.h - 20, 640))
    if kind == "seat":
        area = PlayerArea(sitting, int(which), _OPENED)
        yield from (structs.replace(sprite, kin="") for sprite in area.opened(large))
    elif kind == "standings":
        yield from standings(sitting, room)
    elif kind in ("reveal", "ballot") and table.election:
        revealed = int(which) + 1 if kind == "reveal" else len(table.election)
        yield from election(sitting, room, int(which), revealed)
    elif kind == "offers":
        spells, vault, supporters = (
            Tray(f"{title} on offer", "offer", table.offers[deck]) for deck, title in OFFERS.items()
        )
        yield from _spread(sitting, large, [[spells, vault], [supporters]])
    elif kind == "masks":
        yield from _row(sitting, room, Tray("Masks on offer", "offer", table.mask_offer))
    elif kind == "bells":
        yield from _row(sitting, room, Tray("The Bell Tower", "", table.bell_tower))
    elif kind == "pool":
        pool = next(tile.pool for tile in table.rooms if tile.id == which)
        yield from _row(sitting, room, Tray("The room's cards", "pool", pool))


def _row(sitting: Sitting, room: Box, tray: Tray) -> Iterator[Sprite]:
    width = min(room.w - 20, max(300, 195 * len(tray.cards) + 28))
    return _spread(sitting, room.centred(width, 320), [[tray]])


def _spread(sitting: Sitting, box: Box, rows: Sequence[Sequence[Tray]]) -> Iterator[Sprite]:
    yield Sprite("spread", box, Panel(lit=True))
    for trays, row in zip(rows, box.inset(14, 12).rows(len(rows), 8), strict=True):
        for tray, area in zip(trays, row.columns(len(trays), 16), strict=True):
            yield from tray_sprites(sitting, tray, area, _OPENED)


def candidates(sitting: Sitting, room: Box, office: Box) -> Iterator[Sprite]:
    """The free sheets lie over the table, and can be put aside for a look at the University."""
    table = sitting.table
    if not table.candidates or sitting.frame.opened not in ("", _CAMPUS):
        return
    if sitting.frame.opened:
        tag = Tag((("Back to the candidates",),), "ready")
        yield Sprite("to-candidates", office.centred(200, 30), tag, opens=_CAMPUS)
        return
    box = room.centred(min(room.w, 1270), min(room.h, 660))
    yield Sprite("candidates", box, Panel(lit=True), layer=1)
    heading, body = box.inset(14, 10).cut_top(36, 6)
    title = Label("The candidates for Chancellor", 26, GILT, "centre", title=True)
    yield Sprite("candidates-title", heading, title, layer=1)
    button, tag = heading.cut_right(170)[0].inset(0, 4), Tag((("See the University",),), "button")
    yield Sprite("to-campus", button, tag, opens=_CAMPUS, layer=1)
    sheets: dict[str, list[str]] = {}
    for id, candidate in sitting.components.candidates.items():
        sheets.setdefault(candidate.colour, []).append(id)
    for sheet, column in zip(sheets.values(), body.columns(len(sheets), 8), strict=True):
        for id, spot in zip(sheet, column.rows(len(sheet), 8), strict=True):
            colour = sitting.components.candidates[id].colour
            powers = (f"{colour.title()} Mages: {line}" for line in sitting.powers(colour))
            face, about = sitting.catalogue.face(id), sitting.catalogue.about(id, *powers)
            taken = id not in table.candidates
            yield Sprite(f"sheet-{id}", spot, face, id, about, corner=9, dim=taken, layer=1)
