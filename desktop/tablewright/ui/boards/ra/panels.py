"""What opens over the table: a seat, or an epoch's score sheet."""

from collections.abc import Iterable, Iterator

from tablewright.engine.wording import signed
from tablewright.ui.boards.ra.players import PlayerArea
from tablewright.ui.boards.ra.sprites import Pieces
from tablewright.ui.painting.faces import NamePlate, Panel, Sheet
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.table.board import CLOSE, Sprite


class LowSheet(Sheet, frozen=True):
    """A line for each seat, so that it fits between the seats and leaves their tiles in view."""

    def paint(self, ink: Ink, box: Box) -> None:
        Panel(lit=True).paint(ink, box)
        head, body = box.inset(18, 7).at_most(h=46 + 44 * len(self.seats)).cut_top(36, 2)
        title, labels = head.cut_left(340, 8)
        ink.text(self.title, title, 20, ink.theme.accent, "left", title=True)
        lines = body.rows(len(self.seats))
        for number, (seat, line) in enumerate(zip(self.seats, lines, strict=True)):
            ink.plate(line, "" if number % 2 else "#14ffffff", 4)
            NamePlate(seat).paint(ink, line.cut_left(title.w)[0].inset(8, 3).at_most(h=26))
        columns = labels.columns(len(self.rows))
        for number, ((label, cells), column) in enumerate(zip(self.rows, columns, strict=True)):
            total = number >= len(self.rows) - self.totals
            colour = ink.theme.accent if total else ""
            ink.text(label, column.inset(2, 0), 15, colour or ink.theme.muted, bold=total)
            for cell, line in zip(cells, lines, strict=True):
                shade = "#ff9d8f" if cell.startswith("−") else colour
                ink.text(cell, Box(column.x, line.y, column.w, line.h), 20, shade, bold=total)


def opened_panel(pieces: Pieces, room: Box) -> Iterator[Sprite]:
    kind, _, number = pieces.frame.opened.partition("-")
    if kind == "seat":
        area = PlayerArea(pieces, int(number), opened=True)
        yield from area.sprites(room.centred(room.w - 60, 240))


def score_sheet(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    kind, _, number = pieces.frame.opened.partition("-")
    if kind != "sheet":
        return
    sheet, seats = pieces.table.sheets[int(number)], range(len(pieces.view.seats))

    def cells(figures: Iterable[str]) -> tuple[str, ...]:
        return tuple("?" if pieces.hides_fame(at) else one for at, one in enumerate(figures))

    totals = [sum(fame[seat] for fame in sheet.categories.values()) for seat in seats]
    categories = {} if all(map(pieces.hides_fame, seats)) else sheet.categories
    rows = (
        *((name, cells(map(signed, values))) for name, values in categories.items()),
        ("This epoch", cells(map(signed, totals))),
        ("Fame", cells(map(str, sheet.after))),
    )
    title = f"End of epoch {pieces.components.epoch_title(int(number) + 1)}"
    face = LowSheet(title, pieces.view.seats, rows, 2)
    yield Sprite("opened-sheet", box, face, opens=CLOSE, layer=1, corner=10)
