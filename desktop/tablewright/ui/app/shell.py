"""The window round whichever screen is shown: its place on the desktop, its theme and its title."""

import gc

from PySide6.QtCore import QByteArray, QTimer
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from tablewright.ui.app.desktop import first_place
from tablewright.ui.app.settings import Preferences
from tablewright.ui.painting.theme import HOUSE, Theme
from tablewright.ui.widgets.basic import column, message_box
from tablewright.ui.widgets.click_guard import ClickGuard
from tablewright.ui.widgets.event_errors import reports_errors
from tablewright.ui.widgets.style import palette, style_sheet


@reports_errors
class Shell(QMainWindow):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._click_guard = ClickGuard(self)
        self.preferences = preferences
        self.shown: QWidget | None = None
        self._theme = HOUSE
        self.body = column(spacing=0)
        self.setCentralWidget(QWidget())
        self.centralWidget().setLayout(self.body)
        self.setMinimumSize(800, 480)
        preferences.changed.connect(self._dress)
        preferences.failed.connect(lambda text: self.warn("Settings", text))
        if preferences.trouble:
            QTimer.singleShot(0, self, lambda: self.warn("Settings", preferences.trouble))

    def show_screen(self, screen: QWidget, theme: Theme, name: str = "") -> None:
        self.leave_screen()
        self.shown = screen
        self.set_theme(theme)
        self.body.addWidget(screen, 1)
        screen.show()
        screen.setFocus()
        self.setWindowTitle(f"{name} – Tablewright" if name else "Tablewright")
        # The collector's look at all that a screen starts with would hold it up for several frames.
        QTimer.singleShot(0, gc.freeze)

    def leave_screen(self) -> None:
        screen, self.shown = self.shown, None
        if screen is None:
            return
        self.body.removeWidget(screen)
        screen.hide()
        screen.deleteLater()
        # A screen's backdrop is megabytes, and waits in a cycle that Python would seldom look at.
        screen.destroyed.connect(lambda: QTimer.singleShot(0, _collect_garbage))

    def set_theme(self, theme: Theme) -> None:
        self._theme = theme
        self._dress()

    def warn(self, title: str, text: str) -> None:
        message_box(self, title, text).open()

    def toggle_full_screen(self) -> None:
        if self.isFullScreen():
            self.showNormal()
        else:
            self.showFullScreen()

    def restore_place(self) -> None:
        """Qt moves a remembered window that would be off every screen back onto one."""
        stored = QByteArray.fromBase64(self.preferences.now.window.encode())
        if not self.restoreGeometry(stored):
            self.setGeometry(first_place(QGuiApplication.primaryScreen().availableGeometry()))

    def remember_place(self) -> None:
        self.preferences.blockSignals(True)
        self.preferences.set(window=bytes(self.saveGeometry().toBase64().data()).decode())
        self.preferences.blockSignals(False)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._click_guard.watch()

    def _dress(self) -> None:
        sheet = style_sheet(self._theme, self.preferences.now.text_percent)
        if sheet != self.styleSheet():
            QApplication.setPalette(palette(self._theme))
            self.setStyleSheet(sheet)


def _collect_garbage() -> None:
    gc.unfreeze()
    gc.collect()
    gc.freeze()
