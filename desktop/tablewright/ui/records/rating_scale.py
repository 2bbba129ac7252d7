"""A player's rating on a line, among the fixed marks of the bots' levels."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablewright.engine.seats import Seat
from tablewright.host.records.players import BOT_RATINGS, TitleRecord
from tablewright.ui.painting.faces import Plate, Portrait
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, faded
from tablewright.ui.painting.theme import Theme
from tablewright.ui.widgets.event_errors import reports_errors

_LOWEST, _HIGHEST = 300, 1800


@reports_errors
class RatingScale(QWidget):
    def __init__(self, seat: Seat, record: TitleRecord, theme: Theme) -> None:
        super().__init__()
        self._seat, self._record, self._theme = seat, record, theme
        self.setFixedHeight(100)
        marks = ", ".join(f"{level} {rating}" for level, rating in BOT_RATINGS.items())
        self.setAccessibleName(f"Rating {record.rating:.0f}. The bots stand at: {marks}")

    def paintEvent(self, event: QPaintEvent) -> None:
        record, theme = self._record, self._theme
        with QPainter(self) as painter:
            ink = Ink(painter, theme)
            Plate("#30ffffff", 4).paint(ink, self._stretch(_LOWEST, _HIGHEST, 50, 8))
            if record.rated:
                likely = record.rating - record.doubt, record.rating + record.doubt
                Plate(faded(theme.accent, 0.6), 4).paint(ink, self._stretch(*likely, 50, 8))
                x = self._x(record.rating)
                Plate(theme.accent, 1).paint(ink, Box(x - 1.5, 40, 3, 20))
                Portrait(self._seat).paint(ink, Box(x - 21, 1, 42, 42))
            for level, rating in BOT_RATINGS.items():
                x = self._x(rating)
                Plate(theme.text, 1).paint(ink, Box(x - 1, 48, 2, 16))
                ink.text(level.title(), Box(x - 30, 64, 60, 19), 14, theme.text, bold=True)
                ink.text(str(rating), Box(x - 30, 81, 60, 18), 13, faded(theme.text, 0.7))

    def _x(self, rating: float) -> float:
        share = (min(max(rating, _LOWEST), _HIGHEST) - _LOWEST) / (_HIGHEST - _LOWEST)
        return 22 + share * (self.width() - 44)

    def _stretch(self, low: float, high: float, y: float, height: float) -> Box:
        return Box(self._x(low), y, self._x(high) - self._x(low), height)
