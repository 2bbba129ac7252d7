"""The collapsible panel with the log and the list of legal moves."""

from PySide6.QtWidgets import QFrame, QTabWidget

from tablewright.engine.views import View
from tablewright.host.position import Perspective
from tablewright.ui.painting.theme import Theme
from tablewright.ui.screens.log import Log
from tablewright.ui.screens.move_list import MoveList
from tablewright.ui.widgets.basic import column

WIDTH = 300


class SidePanel(QFrame):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self.setFixedWidth(WIDTH)
        self.log, self.moves, self.tabs = Log(theme), MoveList(), QTabWidget()
        self.tabs.tabBar().setAccessibleName("Log or legal moves")
        self.tabs.addTab(self.log, "Log")
        self.tabs.addTab(self.moves, "Legal moves")
        self.setLayout(layout := column(self.tabs))
        layout.setContentsMargins(6, 2, 2, 2)

    def tell(self, seen: Perspective, view: View) -> None:
        """A closed panel is emptied: that is quicker, and leaves no secret waiting in it."""
        self.log.tell(None if self.isHidden() else seen)
        self.moves.list(None if self.isHidden() else view)
