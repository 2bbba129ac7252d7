"""A Voter's card, face up or face down, with the Marks that lie on it."""

from tablewright.engine.icon_text import icon
from tablewright.engine.seats import Colour
from tablewright.games.argent.card_text import titled
from tablewright.games.argent.components import Voter
from tablewright.ui.boards.argent.faces.cards import paint_portrait, paint_stock
from tablewright.ui.boards.argent.symbols import (
    BURGUNDY,
    CREAM,
    GILT,
    PARCHMENT,
    SEPIA,
    SYMBOLS,
    TEXT,
    category_symbol,
)
from tablewright.ui.painting import scans
from tablewright.ui.painting.faces import Face, SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import write_name
from tablewright.ui.painting.ink import Ink, faded
from tablewright.ui.painting.symbols import SMALLEST_SYMBOL

_SECRET = ("#d9d2ee", "#b3a8d6")
_FRAME = "#4d5a72"


class VoterFace(Face, frozen=True):
    """`voter` is None while unknown. A `secret` one is tinted: the others may not know it."""

    voter: Voter | None
    number: int = 0
    marks: tuple[Colour, ...] = ()
    secret: bool = False

    def paint(self, ink: Ink, box: Box) -> None:
        if self.voter and box.h >= 150:
            self._in_full(ink, box, self.voter)
            return
        pip = max(9, min(15, box.w / 5.6, box.h / 4))
        marks, face = box.inset(2, 1.5).cut_bottom(pip)
        paint_stock(ink, box, _FRAME if self.voter else BURGUNDY)
        if self.voter:
            self._category(ink, face, self.voter)
        else:
            ink.plate(box.inset(2), "", 3, faded(GILT, 0.35), 0.8)
            ink.icon("cowled", face.centred(min(face.w, face.h) * 0.92), faded(GILT, 0.6))
            if self.number:
                ink.text(str(self.number), Box(face.x + 2, face.y, 14, 14), 11, GILT, "left", True)
        spots = marks.spread(len(self.marks), pip, pip, 1.5, 0.5)
        for colour, spot in zip(self.marks, spots, strict=True):
            SeatMark(colour).paint(ink, spot)

    def _category(self, ink: Ink, face: Box, voter: Voter) -> None:
        ink.plate(face, _SECRET if self.secret else PARCHMENT, 3)
        words, sign = face.cut_bottom(max(10, face.h * 0.34))
        sign = sign.centred(sign.w, max(SMALLEST_SYMBOL, sign.h))
        symbol, name = icon(category_symbol(voter.counts)), titled(voter.counts)
        rank = "2nd " if voter.second else ""
        TEXT.write(ink, rank + symbol, sign.moved(0, 1), min(22, sign.h * 0.7), SEPIA, bold=True)
        label = name if TEXT.fits(name, words) else name.split()[0]
        ink.text(label, words.inset(-0.5), max(11, min(13, words.h)), SEPIA)

    def _in_full(self, ink: Ink, box: Box, voter: Voter) -> None:
        if scans.paint(ink, voter, box, 9):
            return
        paint_stock(ink, box, _FRAME, 9)
        banner, rest = box.inset(6).cut_top(box.h * 0.13, 2)
        write_name(ink, voter.name, banner, 17, CREAM)
        sheet, portrait = rest.cut_bottom(box.h * 0.3, 3)
        paint_portrait(ink, voter, portrait, _FRAME)
        ink.plate(sheet, PARCHMENT, 4)
        sign, words = sheet.inset(6, 4).cut_left(sheet.h * 0.55, 4)
        SYMBOLS[category_symbol(voter.counts)].paint(ink, sign)
        write_name(ink, voter.title, words, 20, SEPIA)
