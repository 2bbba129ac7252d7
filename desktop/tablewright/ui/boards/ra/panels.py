"""What opens over the table: a seat, or an epoch's score sheet."""

from collections.abc import Iterator

from tablewright.engine.wording import signed
from tablewright.ui.boards.ra.players import PlayerArea
from tablewright.ui.boards.ra.sprites import Pieces
from tablewright.ui.painting.faces import Sheet
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import Sprite


def opened_panel(pieces: Pieces, room: Box) -> Iterator[Sprite]:
    kind, _, number = pieces.frame.opened.partition("-")
    if kind == "seat":
        area = PlayerArea(pieces, int(number), opened=True)
        yield from area.sprites(room.centred(room.w - 60, 240))
    elif kind == "sheet":
        yield _score_sheet(pieces, int(number), room)


def _score_sheet(pieces: Pieces, epoch: int, room: Box) -> Sprite:
    sheet, seats = pieces.table.sheets[epoch], range(len(pieces.view.seats))
    totals = [sum(fame[seat] for fame in sheet.categories.values()) for seat in seats]
    rows = (
        *((name, tuple(map(signed, values))) for name, values in sheet.categories.items()),
        ("This epoch", tuple(map(signed, totals))),
        ("Fame", tuple("?" if pieces.hides_fame(s) else str(sheet.after[s]) for s in seats)),
    )
    box = room.centred(300 + 110 * len(seats), 70 + 41 * (len(rows) + 1))
    title = f"End of epoch {pieces.components.epoch_title(epoch + 1)}"
    return Sprite("sheet", box, Sheet(title, pieces.view.seats, rows, 2))
