"""The winner's moment: a portrait in laurels above the standings, and a shower of confetti."""

import math
import random
from collections.abc import Sequence

from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablewright.engine.seats import Seat
from tablewright.engine.views import Result
from tablewright.ui.painting.faces import Face, Portrait
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, faded, lighter
from tablewright.ui.painting.scenes import Scene, paint_backdrop, paint_emblem
from tablewright.ui.widgets.event_errors import reports_errors

PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_MEDALS = ("#f6c445", "#cad8e8", "#d89058")
_STAGES = {
    "ra": Scene("desert", "dusk", seed=4),
    "res-arcana": Scene("citadel", "violet", seed=2),
    "mystic-vale": Scene("forest", "spring", seed=1),
    "argent": Scene("hall", "amber", seed=1),
}


def is_celebrated(seats: Sequence[Seat], result: Result) -> bool:
    """Not when the people at the table have all lost to a bot."""
    humans = {index for index, seat in enumerate(seats) if seat.controller == "human"}
    return not humans or not humans.isdisjoint(result.winners)


class Victory(Face, frozen=True):
    game: str
    seats: tuple[Seat, ...]
    result: Result

    def paint(self, ink: Ink, box: Box) -> None:
        theme, places = ink.theme, self.result.places
        standings, stage = box.cut_bottom(len(self.seats) * (44 - 2 * len(self.seats)) + 14)
        scene, deep = _STAGES.get(self.game, Scene("hall", "amber")), darker(theme.panel, 0.15)
        ink.shadow(box, 10, 4)
        with ink.clipped(box, 10):
            paint_backdrop(ink, scene, stage)
            ink.plate(stage.cut_bottom(50)[0].moved(0, 1), (faded(deep, 0), deep), 0)
            ink.plate(standings, deep, 0)
            self._winners(ink, scene, stage.inset(10))
        order = sorted(range(len(self.seats)), key=places.__getitem__)
        for seat, line in zip(order, standings.inset(10, 7).rows(len(order), 2), strict=True):
            self._standing(ink, seat, line)
        ink.plate(box, "", 10, theme.accent, 2.5)

    def _winners(self, ink: Ink, scene: Scene, stage: Box) -> None:
        winners = self.result.winners
        ribbon, stage = stage.cut_bottom(34)
        side = min(stage.h, stage.w / len(winners), 260)
        spots = stage.spread(len(winners), side, side, 0, 0.5)
        for seat, spot in zip(winners, spots, strict=True):
            ink.glow(spot.inset(-side * 0.25), "#c0fff0b0")
            paint_emblem(ink, "laurels", scene, spot.moved(0, side * 0.06))
            Portrait(self.seats[seat]).paint(ink, spot.centred(side * 0.56).moved(0, side * 0.02))
            crown = Box(spot.cx - side * 0.15, spot.y, side * 0.3, side * 0.3)
            paint_emblem(ink, "crown", scene, crown)
        ribbon = ribbon.at_most(w=200)
        ink.shadow(ribbon, 4)
        ink.plate(ribbon, ("#b82a40", "#650e20"), 4, _MEDALS[0], 1.5)
        word = "Winner" if len(winners) == 1 else "Winners"
        word = "Victory" if is_celebrated(self.seats, self.result) else word
        ink.text(word, ribbon, 24, "#fff4d6", title=True, relief="#80000000")

    def _standing(self, ink: Ink, seat: int, line: Box) -> None:
        place, accent = self.result.places[seat], ink.theme.accent
        ink.plate(line, faded(accent, 0.22) if place == 1 else "#12ffffff", 7)
        medal, rest = line.inset(6, 1).cut_left(24, 6)
        metal = _MEDALS[place - 1] if place <= len(_MEDALS) else "#9094a0"
        ink.shape("circle", medal.centred(24), (lighter(metal, 0.4), darker(metal)), darker(metal))
        ink.text(str(place), medal, 16, "#2a1a06", bold=True)
        portrait, rest = rest.cut_left(rest.h, 8)
        Portrait(self.seats[seat]).paint(ink, portrait)
        score, name = rest.cut_right(46, 4)
        ink.text(self.seats[seat].name, name, 18, align="left", bold=True)
        ink.text(str(self.result.scores[seat]), score, 22, accent, "right", bold=True)


@reports_errors
class Confetti(QWidget):
    """Falls once over its parent and takes no input."""

    def __init__(self, colours: Sequence[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        chance, self._over = random.Random(0), parent
        self._flakes = [
            (chance.random(), chance.random(), chance.uniform(2.1, 3), chance.choice(colours))
            for _ in range(130)
        ]
        self.fall = QVariantAnimation(self)
        self.fall.setStartValue(0.0)
        self.fall.setEndValue(1.0)
        self.fall.setDuration(4200)
        self.fall.valueChanged.connect(self._follow)
        self.fall.finished.connect(self.hide)
        self.fall.start()

    def _follow(self) -> None:
        self.setGeometry(self._over.rect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time, size = self.fall.currentValue(), self.height() / 55
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for across, delay, speed, colour in self._flakes:
                turn = time * 9 * speed + across * 40
                x = across * self.width() + 2 * size * math.sin(turn / 2)
                painter.save()
                painter.translate(x, (time * speed - delay) * self.height() - size)
                painter.rotate(turn * 25)
                flake = Box(0, 0, 0, 0).centred(size, size * 0.6 * abs(math.cos(turn)))
                painter.fillRect(flake.rect, QColor(colour))
                painter.restore()
