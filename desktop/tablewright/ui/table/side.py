"""The collapsible panel with the log and the list of legal moves."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QListWidget, QTabWidget

from tablewright.engine.match import Match
from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.ui.table.log import Log
from tablewright.ui.table.theme import Theme
from tablewright.ui.widgets import column

WIDTH = 300


class MoveList(QListWidget):
    chose = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Legal moves")
        self.setAccessibleDescription("Enter makes the chosen move.")
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.moves: Sequence[Move] = ()
        self.itemDoubleClicked.connect(self._choose)

    def list(self, view: View | None) -> None:
        self.clear()
        self.moves = view.moves if view else ()
        self.addItems(view.labels if view else ())
        self.setCurrentRow(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.moves:
            if not event.isAutoRepeat():
                self._choose()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _choose(self) -> None:
        if 0 <= self.currentRow() < len(self.moves):
            self.chose.emit(self.moves[self.currentRow()])


class SidePanel(QFrame):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self.setFixedWidth(WIDTH)
        self.log, self.moves, self.tabs = Log(theme), MoveList(), QTabWidget()
        self.tabs.addTab(self.log, "Log")
        self.tabs.addTab(self.moves, "Legal moves")
        self.setLayout(layout := column(self.tabs))
        layout.setContentsMargins(6, 2, 2, 2)

    def tell(self, match: Match, view: View, reader: int | None) -> None:
        """A closed panel is emptied: that is quicker, and leaves no secret waiting in it."""
        self.log.tell(None if self.isHidden() else match, reader)
        self.moves.list(None if self.isHidden() else view)
