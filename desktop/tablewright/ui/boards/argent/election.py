"""The election, Voter by Voter."""

from collections.abc import Iterator, Sequence

from tablewright.engine.seats import Seat
from tablewright.engine.wording import counted, listed
from tablewright.games.argent.ballot import Ballot
from tablewright.ui.boards.argent.faces.voters import VoterFace
from tablewright.ui.boards.argent.sprites import Pieces
from tablewright.ui.boards.argent.symbols import BRIGHT_GILT, CREAM, GILT, SEPIA, SYMBOLS
from tablewright.ui.painting.faces import Chip, Face, Label, NamePlate, SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, lighter
from tablewright.ui.painting.theme import LIVERIES
from tablewright.ui.table.board import Sprite
from tablewright.ui.table.sheet import sheet


class CountFace(Face, frozen=True):
    """One seat's count as a bar, and the votes that it has won so far."""

    seat: Seat
    count: int
    highest: int
    wins: bool
    marked: bool
    note: str
    votes: int

    def paint(self, ink: Ink, box: Box) -> None:
        fill, edge = ("#38ffd978", BRIGHT_GILT) if self.wins else ("#14ffffff", "")
        ink.plate(box, fill, 8, edge, 2)
        name, rest = box.inset(10, 0).cut_left(150, 6)
        NamePlate(self.seat).paint(ink, name.centred(name.w, 28))
        votes, rest = rest.cut_right(84, 6)
        colour = BRIGHT_GILT if self.wins else CREAM
        ink.text(counted(self.votes, "vote"), votes, 21, colour, "right", bold=True)
        note, rest = rest.cut_right(70, 4)
        ink.text(self.note, note, 14, ink.theme.muted)
        mark, track = rest.cut_right(24, 6)
        if self.marked:
            SYMBOLS["mark"].paint(ink, mark)
        length = 4 + (track.w - 44) * self.count / max(self.highest, 1)
        bar, number = track.centred(track.w, min(24, box.h - 12)).cut_left(length, 6)
        livery = LIVERIES[self.seat.colour].fill
        ink.plate(bar, (lighter(livery, 0.2), darker(livery, 0.2)), 4)
        ink.text(str(self.count), number, 22, CREAM, "left", bold=True)


def verdict(ballot: Ballot, names: Sequence[str], influence: Sequence[int]) -> str:
    """Who gets the vote and why, with the tie-break if there was one."""
    aside = "" if ballot.set_aside is None else f"{names[ballot.set_aside]} has the most. "
    if ballot.winner is None:
        return f"{aside}Nobody{' else' if aside else ''} has any, so this Voter abstains."
    winner, count = names[ballot.winner], ballot.counts[ballot.winner]
    if not ballot.tie_break:
        return (
            f"{aside}{winner} {'is second' if aside else 'leads'} with {count} and gets the vote."
        )
    reason = {
        "mark": "as the only one of them with a Mark on this Voter",
        "influence": f"on higher Influence, {influence[ballot.winner]} IP",
        "arrival": f"for having reached {influence[ballot.winner]} IP first",
    }[ballot.tie_break]
    tied = listed((names[seat] for seat in ballot.tied), "and")
    return f"{aside}{tied} tie on {count}. {winner} gets the vote {reason}."


def election(pieces: Pieces, room: Box, at: int, revealed: int) -> Iterator[Sprite]:
    """The ballot of the Voter in place `at`, when the first `revealed` have been turned up."""
    table, seats = pieces.table, pieces.view.seats
    ballot, title = table.election[at], f"The election: Voter {at + 1} of {len(table.election)}"
    body = yield from sheet(room.inset(12).at_most(1000, 580), title, (24, 15))
    bench, body = body.cut_top(92, 12)
    yield from _bench(pieces, bench, at, revealed)
    words, body = body.cut_bottom(56, 8)
    influence = [player.goods["ip"] for player in table.players]
    text = verdict(ballot, [seat.name for seat in seats], influence)
    yield Sprite("verdict", words, Label(text, 22, CREAM, "centre", wrap=True))
    card, counts = body.cut_left(220, 24)
    face, about = pieces.face(ballot.voter), pieces.about(ballot.voter)
    card = card.at_most(h=300)
    yield Sprite(f"elector-{at}", card, face, about=about, origin=f"bench-{at}")
    counts = counts.centred(counts.w, min(counts.h, 30 + 62 * len(seats)))
    line, counts = counts.cut_top(26, 4)
    yield Sprite("criterion", line, Label(about.lines[0], 18, GILT))
    for seat, row in enumerate(counts.rows(len(seats), 5)):
        note = "set aside" if seat == ballot.set_aside else ""
        note = f"{influence[seat]} IP" if seat in ballot.tied else note
        count = CountFace(
            seats[seat],
            ballot.counts[seat],
            max(ballot.counts),
            seat == ballot.winner,
            seat in table.voters[at].marks,
            note,
            sum(cast.winner == seat for cast in table.election[:revealed]),
        )
        yield Sprite(f"count-{seat}", row, count)


def _bench(pieces: Pieces, box: Box, current: int, revealed: int) -> Iterator[Sprite]:
    table, seats = pieces.table, pieces.view.seats
    spots = box.columns(len(table.election), 6)
    for at, (ballot, spot) in enumerate(zip(table.election, spots, strict=True)):
        card, under = spot.cut_top(66, 4)
        marks = tuple(seats[seat].colour for seat in table.voters[at].marks)
        voter = pieces.components.voters[ballot.voter]
        known = at < revealed or voter.face_up
        face = VoterFace(voter if known else None, at + 1, marks)
        yield Sprite(f"bench-{at}", card, face, dim=at != current)
        if at < revealed and ballot.winner is None:
            yield Sprite(f"vote-{at}", under.inset(4, 2), Chip("abstains", GILT, SEPIA))
        elif at < revealed and ballot.winner is not None:
            mark = SeatMark(seats[ballot.winner].colour)
            yield Sprite(f"vote-{at}", under.centred(22), mark, origin=f"count-{ballot.winner}")
