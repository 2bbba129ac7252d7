"""What the desktop expects of a program: an icon, and on macOS its way with files and windows."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from tablewright.engine.files.bundled import bundled
from tablewright.ui.widgets.event_errors import reports_errors


def app_icon() -> QIcon:
    return QIcon(str(bundled("resources/icons/tablewright.svg")))


@reports_errors
class Application(QApplication):
    # Finder and the Dock hand a file over in an event, not on the command line.
    file_opened = Signal(Path)

    def __init__(self) -> None:
        super().__init__(["tablewright"])
        # Cocoa also reports each command-line argument, once, as a file to open.
        self._arguments = {Path(argument).absolute() for argument in sys.argv}

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        path = Path(event.file()).absolute()
        if path in self._arguments:
            self._arguments.remove(path)
        elif event.file():
            self.file_opened.emit(path)
        return True


def add_window_menu(window: QMainWindow) -> QMenu:
    """The Window menu of a Mac program, before Help. Qt maps Ctrl to Cmd there."""
    menu = QMenu("Window", window)
    menu.addAction("Minimise", QKeySequence("Ctrl+M"), window.showMinimized)
    menu.addAction(
        "Zoom", lambda: window.showNormal() if window.isMaximized() else window.showMaximized()
    )
    menu.addAction("Close", QKeySequence("Ctrl+W"), window.close)
    window.menuBar().insertMenu(window.menuBar().actions()[-1], menu)
    return menu
