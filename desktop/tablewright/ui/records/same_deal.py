"""Asks from which seat a finished game's deal is to be played again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QWidget

from tablewright.engine.match import Match
from tablewright.ui.painting.faces import Portrait
from tablewright.ui.widgets.basic import Button, column, face_pixmap, label, row


class SameDealDialog(QDialog):
    """The player of seat `own` chooses. The others keep their order round the table."""

    def __init__(
        self, match: Match, own: int, play: Callable[[Match], object], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Play this deal again")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._match, self._own, self._play = match, own, play
        result = match.result
        assert result
        self.seat_buttons = []
        for index, seat in enumerate(match.seats):
            whose = "The same seat" if index == own else f"The seat of {seat.name}"
            score = match.title.worded_score(result.scores[index])
            button = Button(f"{whose}, which made {score}", partial(self._sit, index))
            button.setIcon(QIcon(face_pixmap(Portrait(seat), 36)))
            button.setIconSize(QSize(36, 36))
            button.setStyleSheet("text-align: left")
            self.seat_buttons.append(button)
        question = label(f"Where does {match.seats[own].name} sit this time?", "prompt", True)
        advice = label("The set-up and the first shuffles are the same, so it is unrated.", "quiet")
        leave = row(None, Button("Cancel", self.reject))
        self.setLayout(layout := column(question, advice, *self.seat_buttons, leave, spacing=10))
        layout.setMenuBar(label(self.windowTitle(), "banner"))
        layout.setContentsMargins(20, 16, 20, 14)

    def _sit(self, seat: int) -> None:
        self.accept()
        self._play(self._match.same_deal(seat - self._own))
