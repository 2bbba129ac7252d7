"""The candidates' sheets and the Mage powers' cards."""

from tablewright.engine.icon_text import Icon, icon, row
from tablewright.games.argent.card_text import capital, mage_name, titled
from tablewright.games.argent.components import Candidate, Level, Power
from tablewright.ui.boards.argent.faces.cards import paint_portrait, paint_stock
from tablewright.ui.boards.argent.faces.mages import SIGNS, paint_figure
from tablewright.ui.boards.argent.symbols import CREAM, PARCHMENT, SEPIA, SYMBOLS, TEXT, paint_price
from tablewright.ui.painting import scans
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import write_name
from tablewright.ui.painting.ink import Ink, darker


class CandidateFace(Face, frozen=True):
    candidate: Candidate
    spell: Level
    mages: int

    def paint(self, ink: Ink, box: Box) -> None:
        candidate, spell = self.candidate, self.spell
        if scans.paint(ink, candidate, box, 9):
            return
        colour = SYMBOLS[candidate.department].fill
        paint_stock(ink, box, colour, 9)
        banner, rest = box.inset(5).cut_top(24, 1)
        write_name(ink, candidate.name, banner, 17, CREAM)
        sheet, rest = rest.cut_bottom(max(66, rest.h * 0.36))
        line, portrait = rest.cut_bottom(21)
        paint_portrait(ink, candidate, portrait, colour)
        corner = portrait.inset(3).cut_bottom(28)[0]
        for spot in corner.spread(self.mages, 28, 28, -2):
            paint_figure(ink, candidate.colour, spot)
        badges = f"+ {icon('badge', candidate.badges)}" if candidate.badges else ""
        department = row(icon(candidate.department), titled(candidate.department), badges)
        TEXT.write(ink, department, line, 13, CREAM, bold=True)
        ink.plate(sheet, PARCHMENT, 5)
        heading, words = sheet.inset(5, 3).cut_top(20)
        pip, heading = heading.cut_left(19, 4)
        paint_price(ink, "mana", spell.mana, pip.centred(19))
        timing = () if spell.timing == "action" else (" ", Icon(spell.timing))
        TEXT.write(ink, (spell.name, *timing), heading, 15, SEPIA, "left", bold=True)
        TEXT.write(ink, spell.wording().icon_text, words, 14, SEPIA)


class PowerFace(Face, frozen=True):
    """A colour of Mage with its power. `left` counts the pawns in the supply."""

    colour: str
    power: Power | None
    left: int | None = None

    def paint(self, ink: Ink, box: Box) -> None:
        if self.power and self.left is None and scans.paint(ink, self.power, box, 7):
            return
        paint_stock(ink, box, darker(SIGNS[self.colour].fill, 0.3), 7)
        inside = box.inset(4)
        if box.w > box.h * 1.3:
            niche, rest = inside.cut_left(min(inside.h, 64), 4)
        else:
            niche, rest = inside.cut_top(inside.h * 0.42, 2)
        ink.plate(niche, ("#fffaf0", "#d9cdb2"), 5)
        if self.power and self.power.image:
            ink.emblem(self.power, niche.inset(2), SEPIA)
        else:
            paint_figure(ink, self.colour, niche.centred(min(niche.w, niche.h) * 0.8).moved(0, 2))
        heading, sheet = rest.cut_top(max(14, min(22, rest.h * 0.3)))
        left = "" if self.left is None else f" · {self.left} left"
        name = self.power.name if self.power and not left else capital(mage_name(self.colour))
        TEXT.write(ink, (name + left,), heading, 15, CREAM, bold=True)
        ink.plate(sheet, PARCHMENT, 4)
        text = self.power.wording().icon_text if self.power else "No power"
        TEXT.write(ink, text, sheet.inset(3, 0), 15, SEPIA)
