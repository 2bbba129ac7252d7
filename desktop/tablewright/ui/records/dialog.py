"""The records' window: the players, and a page for each game that the chosen one has played."""

import time

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QTabWidget, QWidget

from tablewright.games import TITLES
from tablewright.host.records.ledger import catching_up, read_outcomes
from tablewright.host.records.players import Player, players_in
from tablewright.ui.painting.direction import in_order
from tablewright.ui.painting.faces import Portrait
from tablewright.ui.records.title_page import TitlePage
from tablewright.ui.widgets.basic import Button, column, face_pixmap, label, row

# Saved games are read for this many seconds before the window gets a turn.
_AT_A_TIME = 0.05


class RecordsDialog(QDialog):
    replay_wanted = Signal(object)
    same_deal_wanted = Signal(object, int)

    def __init__(self, game: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Records")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._game, self._unread = game, catching_up()
        self._players: list[Player] = []
        self._troubles: list[str] = []
        self.names, self.pages = QListWidget(), QTabWidget()
        self.names.setAccessibleName("Players")
        self.names.setIconSize(QSize(36, 36))
        self.names.setFixedWidth(190)
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.pages.tabBar().setDrawBase(False)
        self.status = label("Reading your games…", "quiet", wrap=True)
        foot = row(self.status, Button("Close", self.accept))
        foot.setStretch(0, 1)
        self.setLayout(layout := column(row(self.names, self.pages, spacing=14), foot))
        layout.setMenuBar(label(self.windowTitle(), "banner"))
        layout.setContentsMargins(18, 12, 18, 12)
        self.resize(QSize(1240, 720).boundedTo(parent.size() - QSize(40, 30)))
        self.names.currentRowChanged.connect(self._show_player)
        for leaving in (self.replay_wanted, self.same_deal_wanted):
            leaving.connect(self.accept)
        self._reading = QTimer(self, interval=0)
        self._reading.timeout.connect(self._read_on)
        self._reading.start()

    @property
    def reading(self) -> bool:
        return self._reading.isActive()

    def _read_on(self) -> None:
        until = time.monotonic() + _AT_A_TIME
        for trouble in self._unread:
            self._troubles += [trouble] if trouble else []
            if time.monotonic() > until:
                return
        self._reading.stop()
        outcomes, unreadable = read_outcomes()
        self._players = players_in(outcomes)
        for player in self._players:
            portrait = QIcon(face_pixmap(Portrait(player.seat), 36))
            self.names.addItem(QListWidgetItem(portrait, in_order(player.seat.name)))
        self.names.setCurrentRow(0)
        advice = "Players are known by name. A result stays when its game is deleted."
        empty = "Finish a game, and its players' results, best scores and ratings appear here."
        troubles = " ".join((self._troubles + unreadable)[:2])
        self.status.setText(troubles or (advice if self._players else empty))

    def _show_player(self, index: int) -> None:
        player = self._players[index]
        while old := self.pages.widget(0):
            self.pages.removeTab(0)
            old.deleteLater()
        for game, title in TITLES.items():
            if game in player.titles:
                page = TitlePage(player.seat, title, player.titles[game])
                page.replay_wanted.connect(self.replay_wanted)
                page.same_deal_wanted.connect(self.same_deal_wanted)
                self.pages.addTab(page, title.name)
                if game == self._game:
                    self.pages.setCurrentWidget(page)
