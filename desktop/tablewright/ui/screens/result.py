"""The end of a game: the winner, the score by category and how it went."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from tablewright.engine.errors import TablewrightError
from tablewright.engine.seats import Seat
from tablewright.engine.views import Result
from tablewright.engine.wording import listed
from tablewright.host.position import Position
from tablewright.ui.app.settings import Preferences
from tablewright.ui.painting.blanks import clear_pixmap
from tablewright.ui.painting.faces import Face, Sheet
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.theme import LIVERIES, Theme
from tablewright.ui.review.graph import GraphView
from tablewright.ui.screens.prompt_bar import Action
from tablewright.ui.screens.victory import PLACES, Confetti, Victory, is_celebrated
from tablewright.ui.widgets.basic import Button, column, label, row
from tablewright.ui.widgets.event_errors import reports_errors

# The height that the panels are designed for, and the width of each beside the others.
_HEIGHT = 450
_WIDTHS = (330, 560)
_GRAPH_WIDTH = 360


def score_sheet(position: Position, result: Result) -> Sheet:
    def cells(values: Sequence[int]) -> tuple[str, ...]:
        return tuple(str(value).replace("-", "−") if value else "·" for value in values)

    rows = (
        *((name, cells(values)) for name, values in result.categories.items()),
        (position.title.score_name.capitalize(), tuple(map(str, result.scores))),
        ("Place", tuple(PLACES[place - 1] for place in result.places)),
    )
    return Sheet("Final score", position.seats, rows, totals=2)


@reports_errors
class FaceView(QWidget):
    """A face that is designed about `width` wide, as large as the widget allows."""

    def __init__(self, face: Face, width: int, theme: Theme, name: str, words: str = "") -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(name)
        self.setAccessibleDescription(words)
        self.face, self._width, self._theme = face, width, theme
        self._painted = QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Confetti repaints what lies under it at every frame.
        ratio = self.devicePixelRatioF()
        if self._painted.size() != self.size() * ratio:
            self._painted = self._paint(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._painted)

    def _paint(self, ratio: float) -> QPixmap:
        pixmap = clear_pixmap(self.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        scale = max(1, min(self.width() / self._width, self.height() / _HEIGHT))
        area = Box(0, 0, self.width(), self.height()).at_most(h=620 * scale)
        with QPainter(pixmap) as painter:
            ink = Ink(painter, self._theme)
            with ink.scaled(area, area.w / scale) as box:
                self.face.paint(ink, box.inset(6))
        return pixmap


def _spoken(sheet: Sheet) -> str:
    names = ", ".join(seat.name for seat in sheet.seats)
    return ". ".join([names, *(f"{name}: {', '.join(cells)}" for name, cells in sheet.rows)])


class ResultScreen(QFrame):
    """`panels` holds the victory, the score sheet and the graph of chances, side by side."""

    def __init__(
        self,
        position: Position,
        result: Result,
        theme: Theme,
        actions: Sequence[Action],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setProperty("role", "curtain")
        self.heading = label(verdict(position.seats, result), "title")
        tie_break = label(result.tie_break)
        if not result.tie_break:
            tie_break.hide()
        sheet = score_sheet(position, result)
        victory = Victory(position.title.id, position.seats, result)
        self.panels = row(spacing=2)
        names = (("Standings", ""), ("Final score", _spoken(sheet)))
        for face, width, words in zip((victory, sheet), _WIDTHS, names, strict=True):
            self.panels.addWidget(FaceView(face, width, theme, *words), width)
        self.graph: GraphView | None = None
        # The result stands even if the bots' weights are damaged; Review then names the cause.
        with suppress(TablewrightError):
            self.graph = GraphView(position.graph(), position.seats, theme, framed=True)
            self.panels.addWidget(self.graph, _GRAPH_WIDTH)
        self.buttons = [Button(action.text, action.run, action.role) for action in actions]
        layout = column(
            row(None, self.heading, None),
            row(None, tie_break, None),
            self.panels,
            row(None, *self.buttons, None),
            spacing=4,
        )
        layout.setContentsMargins(16, 12, 16, 14)
        self.setLayout(layout)
        self.confetti: Confetti | None = None
        if Preferences().now.glide_milliseconds and is_celebrated(position.seats, result):
            colours = [LIVERIES[position.seats[seat].colour].fill for seat in result.winners]
            self.confetti = Confetti([*colours, theme.accent, "#fff4d6"], self)


def verdict(seats: Sequence[Seat], result: Result) -> str:
    names = listed(seats[seat].name for seat in result.winners)
    return f"{names} wins" if len(result.winners) == 1 else f"{names} share the win"
