"""What the desktop expects of a program: an icon, a place, and on macOS its way with windows."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QMargins, QRect, QSize, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from tablewright.engine.files.bundled import bundled, has_no_console
from tablewright.ui.widgets.event_errors import reports_errors

STYLE = "Fusion"
_FIRST_SIZE = QSize(1600, 900)
# Room for the title bar and borders, which have no size until the window is shown.
_FRAME = QMargins(2, 40, 2, 2)


def app_icon() -> QIcon:
    return QIcon(str(bundled("resources/icons/tablewright.svg")))


def wear_app_icon() -> None:
    # On a Mac this would replace the bundle's own icon in the Dock.
    if not (sys.platform == "darwin" and has_no_console()):
        QApplication.setWindowIcon(app_icon())


def first_place(room: QRect) -> QRect:
    """Where the window's content goes, so that its frame too is within the screen's free room."""
    room = room.marginsRemoved(_FRAME)
    place = QRect(room.topLeft(), _FIRST_SIZE.boundedTo(room.size()))
    place.moveCenter(room.center())
    return place


@reports_errors
class Application(QApplication):
    # Finder and the Dock hand a file over in an event, not on the command line.
    file_opened = Signal(Path)

    def __init__(self) -> None:
        # Naming the style here spares PySide the making of QStyle and its 500 constants.
        super().__init__(["tablewright", "-style", STYLE])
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
    """The Window menu of a Mac program, before Help. Qt maps Ctrl to Cmd there.

    One menu bar serves every window of the program, so these act on the one in front.
    """
    from PySide6.QtGui import QKeySequence

    menu = QMenu("Window", window)

    def front() -> QWidget:
        return QApplication.activeWindow() or window

    menu.addAction("Minimise", QKeySequence("Ctrl+M"), lambda: front().showMinimized())
    menu.addAction(
        "Zoom", lambda: front().showNormal() if front().isMaximized() else front().showMaximized()
    )
    menu.addAction("Close", QKeySequence("Ctrl+W"), lambda: front().close())
    window.menuBar().insertMenu(window.menuBar().actions()[-1], menu)
    return menu
