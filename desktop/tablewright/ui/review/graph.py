"""Each seat's chance of winning through a game, as a graph that can be clicked."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablewright.bots.review.findings import Graph, Mistake
from tablewright.engine.seats import Seat
from tablewright.ui.painting.faces import Panel, SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, faded, lighter
from tablewright.ui.painting.theme import LIVERIES, Theme
from tablewright.ui.widgets.event_errors import reports_errors

TITLE = "Chance of winning"
# How near a click must be to a mistake's flag to mean it, in pixels.
_REACH = 12


@reports_errors
class GraphView(QWidget):
    """With `framed` it is a panel with a heading, and otherwise a strip with a cursor."""

    picked = Signal(int)

    def __init__(self, graph: Graph, seats: Sequence[Seat], theme: Theme, framed: bool) -> None:
        super().__init__()
        self.graph, self._seats, self._theme, self._framed = graph, seats, theme, framed
        self.first, self.last = graph.points[0].move, graph.points[-1].move
        self._cursor: int | None = None
        self._flags: Sequence[Mistake] = ()
        self._painted = QPixmap()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if framed else Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(TITLE)

    def show_cursor(self, move: int) -> None:
        self._cursor = move
        self.update()

    def show_flags(self, mistakes: Sequence[Mistake]) -> None:
        """They are numbered in this order."""
        self._flags = mistakes
        self.update()

    def x_of(self, move: float) -> float:
        plot = self._plot()
        return plot.x + plot.w * (move - self.first) / max(1, self.last - self.first)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            x = event.position().x()
            near = [own.move for own in self._flags if abs(self.x_of(own.move) - x) <= _REACH]
            flagged = min(near, key=lambda move: abs(self.x_of(move) - x), default=None)
            self.picked.emit(self._move_at(x) if flagged is None else flagged)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and not self._framed:
            self.picked.emit(self._move_at(event.position().x()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at, key = self._cursor or 0, Qt.Key
        moves: dict[int, int] = {
            key.Key_Left: at - 1,
            key.Key_Right: at + 1,
            key.Key_PageUp: at - 10,
            key.Key_PageDown: at + 10,
            key.Key_Home: self.first,
            key.Key_End: self.last,
        }
        if event.key() in moves:
            self.picked.emit(max(self.first, min(self.last, moves[event.key()])))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Confetti and the cursor repaint it at every frame.
        ratio = self.devicePixelRatioF()
        if self._painted.size() != self.size() * ratio:
            self._painted = QPixmap(self.size() * ratio)
            self._painted.setDevicePixelRatio(ratio)
            self._painted.fill(Qt.GlobalColor.transparent)
            with QPainter(self._painted) as painter:
                self._paint_graph(Ink(painter, self._theme))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._painted)
            self._paint_marks(Ink(painter, self._theme))

    @property
    def _scale(self) -> float:
        """As large as the result's other panels are drawn."""
        return max(1, min(self.width() / 360, self.height() / 450)) if self._framed else 1

    def _frame(self) -> Box:
        scale = self._scale
        return Box(0, 0, self.width(), self.height()).at_most(h=620 * scale).inset(6 * scale)

    def _plot(self) -> Box:
        scale, box = self._scale, self._frame()
        if self._framed:
            box = box.inset(14 * scale, 12 * scale).cut_top(58 * scale)[1].cut_bottom(22 * scale)[1]
        return box.cut_left(44 * scale)[1].cut_right(8 * scale)[1].cut_bottom(18 * scale)[1]

    def _move_at(self, x: float) -> int:
        plot = self._plot()
        return round(self.first + (self.last - self.first) * max(0, min(1, (x - plot.x) / plot.w)))

    def _y_of(self, chance: float) -> float:
        plot = self._plot()
        return plot.bottom - 3 - (plot.h - 6) * chance

    def _paint_graph(self, ink: Ink) -> None:
        plot, scale, muted = self._plot(), self._scale, self._theme.muted
        if self._framed:
            frame = self._frame()
            with ink.scaled(frame, frame.w / scale) as box:
                Panel(lit=True).paint(ink, box)
                heading, body = box.inset(20, 12).cut_top(44)
                ink.text(TITLE, heading, 25, self._theme.accent, title=True)
                ink.text("Click a moment to review it", body.cut_bottom(20)[0], 14, muted)
        ink.plate(plot, "#38000000", 4)
        for share in (0, 0.5, 1):
            y = self._y_of(share)
            ink.line(plot.x, y, plot.right, y, "#24ffffff")
            label = Box(plot.x - 46 * scale, y - 9 * scale, 40 * scale, 18 * scale)
            ink.text(f"{share:.0%}", label, 13 * scale, muted, "right")
        self._paint_rounds(ink)
        for seat in range(len(self._seats)):
            self._paint_line(ink, seat)

    def _paint_rounds(self, ink: Ink) -> None:
        """A few have their names. Of many, the first has, and the others their numbers."""
        plot, scale, free = self._plot(), self._scale, 0.0
        rounds = [*self.graph.rounds, (self.last, "")]
        for index, ((begins, name), (ends, _)) in enumerate(pairwise(rounds)):
            left, right = self.x_of(begins), self.x_of(ends)
            if index % 2:
                ink.plate(Box(left, plot.y, right - left, plot.h), "#12ffffff", 0)
            named = len(self.graph.rounds) * 80 * scale <= plot.w or not index
            width = (58 if named else 20) * scale
            label = Box((left + right - width) / 2, plot.bottom + 2, width, 18 * scale)
            if label.x >= free:
                ink.text(name if named else name.split()[-1], label, 13 * scale, self._theme.muted)
                free = label.right

    def _paint_line(self, ink: Ink, seat: int) -> None:
        colour, scale = self._seats[seat].colour, self._scale
        fill, bottom = LIVERIES[colour].fill, self._y_of(0)
        points = self.graph.points
        chances = _smoothed([point.chances[seat] for point in points])
        spots = [(self.x_of(own.move), self._y_of(chances[at])) for at, own in enumerate(points)]
        under = [(spots[0][0], bottom), *spots, (spots[-1][0], bottom)]
        ink.painter.setPen(Qt.PenStyle.NoPen)
        ink.painter.setBrush(QColor(faded(fill, 0.24 / len(self._seats))))
        ink.painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in under]))
        for one, other in pairwise(spots):
            ink.line(*one, *other, lighter(fill, 0.12), 2.2 * scale)
        for x, y in [*spots[4 * seat + 6 :: 30], spots[-1]]:
            SeatMark(colour).paint(ink, Box(x, y, 0, 0).centred(13 * scale))

    def _paint_marks(self, ink: Ink) -> None:
        plot = self._plot()
        if self._cursor is not None:
            x = self.x_of(self._cursor)
            colour = "#ffffff" if self.hasFocus() else self._theme.accent
            ink.line(x, plot.y, x, plot.bottom, colour, 2)
        for number, mistake in enumerate(self._flags, 1):
            x = self.x_of(mistake.move)
            crowd = sum(abs(self.x_of(own.move) - x) < 20 for own in self._flags[: number - 1])
            flag = Box(x - 11, plot.y - 3 + 20 * crowd, 22, 22)
            ink.line(x, flag.bottom, x, plot.bottom, "#70ff9d8f")
            ink.shape("circle", flag, ("#e0503f", "#96231a"), "#ffe9e4", 1.5)
            ink.text(str(number), flag, 14, "#ffffff", bold=True)


def _smoothed(chances: list[float]) -> list[float]:
    """Evens out the network's jitter. The last chance, which is the result, takes no part."""
    inner = [
        (chances[at - 1] + 2 * chances[at] + chances[at + 1]) / 4
        for at in range(1, len(chances) - 2)
    ]
    return [chances[0], *inner, *chances[len(inner) + 1 :]]
