"""The standings: everyone's count in every category that a Voter may ask for."""

from collections.abc import Iterator

from tablewright.engine.seats import Seat
from tablewright.games.argent.ballot import Ballot
from tablewright.games.argent.components import Voter
from tablewright.games.argent.view import Standing
from tablewright.ui.boards.argent.election import verdict
from tablewright.ui.boards.argent.sprites import Pieces
from tablewright.ui.boards.argent.symbols import (
    BRIGHT_GILT,
    CREAM,
    GILT,
    SEPIA,
    SYMBOLS,
    category_symbol,
)
from tablewright.ui.painting.faces import Face, Label, SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, lighter
from tablewright.ui.table.board import Sprite
from tablewright.ui.table.sheet import sheet

_TITLES = 250
_TIE_BREAKS = {
    "mark": "Tied: the only Mark on it wins",
    "influence": "Tied: the higher IP wins",
    "arrival": "Tied on IP too: first there wins",
}
_KEY = (
    "Gilded: who leads, as far as you know.  Ringed: loses a tie.  "
    "Seated: a Voter that you know is in this game.  "
    "+: Secret Supporters may add to it."
)


def _columns(box: Box, players: int) -> list[Box]:
    return box.cut_left(_TITLES)[1].columns(players, 4)


class SeatsFace(Face, frozen=True):
    seats: tuple[Seat, ...]

    def paint(self, ink: Ink, box: Box) -> None:
        for seat, column in zip(self.seats, _columns(box, len(self.seats)), strict=True):
            mark, name = column.cut_top(column.h * 0.4)
            SeatMark(seat.colour).paint(ink, mark.inset(0, 1))
            ink.text(seat.name, name, 15, bold=True, wrap=True)


class StandingFace(Face, frozen=True):
    voter: Voter
    standing: Standing

    def paint(self, ink: Ink, box: Box) -> None:
        row = self.standing
        ink.plate(box, "#30ffd978" if row.seated else "#14ffffff", 6, GILT if row.seated else "")
        sign, title = box.inset(6, 0).cut_left(_TITLES - 8)[0].cut_left(min(28, box.h - 8), 7)
        SYMBOLS[category_symbol(self.voter.counts)].paint(ink, sign)
        if row.seated:
            note, title = title.cut_right(40, 2)
            ink.text("Seated", note, 12, BRIGHT_GILT, "right", bold=True)
        if why := _TIE_BREAKS.get(row.tie_break):
            line, title = title.inset(0, 2).cut_bottom(title.h * 0.38)
            ink.text(why, line, 12, GILT, "left")
        ink.text(row.title, title, 16, CREAM, "left", bold=row.seated)
        for seat, cell in enumerate(_columns(box, len(row.counts))):
            leads, count = seat == row.leader, row.counts[seat]
            pill = cell.centred(min(cell.w, 46), min(cell.h - 8, 28))
            if leads:
                ink.plate(pill, (lighter(BRIGHT_GILT, 0.2), darker(BRIGHT_GILT, 0.12)), 14)
            elif row.tie_break and seat in row.tied:
                ink.plate(pill, "", 14, GILT)
            colour = SEPIA if leads else CREAM if count else "#9b8f8f"
            ink.text(f"{count}{'+' * (seat in row.unsure)}", cell, 18, colour, bold=leads)


def standings(pieces: Pieces, room: Box) -> Iterator[Sprite]:
    rows, seats = pieces.table.standings, pieces.view.seats
    width = 2 * (_TITLES + 68 * len(seats)) + 60
    body = yield from sheet(room.inset(10).at_most(max(900, width), 560), "Standings")
    key, body = body.cut_bottom(22, 4)
    yield Sprite("standings-key", key, Label(_KEY, 14, "#c2bba9", "centre"))
    names = [seat.name for seat in seats]
    influence = [player.goods["ip"] for player in pieces.table.players]
    down = -(-len(rows) // 2)
    for half, column in enumerate(body.columns(2, 20)):
        head, *lines = column.rows(down + 1, 3)
        yield Sprite(f"standings-seats-{half}", head, SeatsFace(seats))
        for row, line in zip(rows[half * down :], lines, strict=False):
            face = StandingFace(pieces.components.voters[row.voter], row)
            cast = Ballot(row.voter, row.counts, row.leader, row.tied, row.tie_break, row.set_aside)
            about = pieces.about(row.voter, f"As things stand: {verdict(cast, names, influence)}")
            yield Sprite(f"standing-{row.voter}", line, face, about=about)
