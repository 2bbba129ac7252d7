"""Starts Qt, or says what this machine lacks. Imports Qt only once that has been checked."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import tablewright
from tablewright.engine.errors import TablewrightError
from tablewright.engine.files.bundled import has_no_console
from tablewright.ui.app.crash import CrashReporter, alert_without_qt

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from tablewright.engine.match import Match
    from tablewright.ui.app.window import MainWindow

_NO_DISPLAY = (
    "Run Tablewright from a desktop session (or `ssh -X`). The simulate, replay, check and "
    "screenshot commands need no display."
)


def has_display() -> bool:
    variables = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return not sys.platform.startswith("linux") or any(map(os.environ.get, variables))


def start_qt(needs_screen: bool = True) -> QApplication:
    if not needs_screen and sys.platform.startswith("linux"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if not has_display():
        raise TablewrightError(f"There is no display to open a window on. {_NO_DISPLAY}")
    # Our fills are many and small, and handing each to other threads costs more than it saves.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    try:
        from PySide6.QtCore import Qt, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        from tablewright.ui.app.system_libraries import install_advice

        raise TablewrightError(f"Qt cannot be loaded: {error}\n{install_advice()}") from error
    from tablewright.ui.app.desktop import STYLE, Application
    from tablewright.ui.painting.assets import font, load_fonts
    from tablewright.ui.painting.theme import HOUSE
    from tablewright.ui.widgets.style import palette

    application = QApplication.instance()
    if not isinstance(application, QApplication):
        if _under_wine():
            # Wine 8 lacks the interface that Qt reads the desktop's settings from.
            QApplication.setDesktopSettingsAware(False)
        usual_handler = qInstallMessageHandler(_explain_failed_start)
        application = Application()
        qInstallMessageHandler(usual_handler)
    elif not isinstance(application, Application):
        application.setStyle(STYLE)
    application.setApplicationName("Tablewright")
    application.setApplicationVersion(tablewright.__version__)
    # By macOS's own setting, Tab would skip every button.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    application.setPalette(palette(HOUSE))
    load_fonts()
    application.setFont(font(16))
    return application


def run_window(
    save: Path | None = None,
    match: Match | None = None,
    prepare: Callable[[MainWindow], object] = lambda window: None,
) -> None:
    """Open the launcher, a saved game or a new one, and return when the window closes."""
    if save and not has_no_console():
        # At a command line a bad file is an exit status; the installed app shows a message.
        tablewright.load_match(save)
    reporter = CrashReporter()
    reporter.install()
    # The launch makes much that lasts, and no garbage.
    gc.disable()
    try:
        application = start_qt()
    except TablewrightError as error:
        gc.enable()
        if has_no_console():
            alert_without_qt(str(error))
        raise
    # Qt's loop would swallow Ctrl+C, and every move is on disk already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    reporter.window = window = main_window(application, in_haste=not (match or save))
    prepare(window)
    try:
        if match:
            window.play(match)
        elif not (save and window.open_save(save)):
            window.show_launcher()
    except Exception as error:
        window.finish()
        reporter.report(type(error), error, error.__traceback__)
    gc.freeze()
    gc.enable()
    window.show()
    application.exec()
    reporter.window = None


def main_window(application: QApplication, in_haste: bool = False) -> MainWindow:
    """The window, where it was last, and joined to the desktop."""
    from tablewright.ui.app.desktop import Application, add_window_menu
    from tablewright.ui.app.settings import Preferences
    from tablewright.ui.app.window import MainWindow

    window = MainWindow(Preferences(), in_haste)
    window.restore_place()
    if sys.platform == "darwin":
        add_window_menu(window)
        window.menus.share_with_other_windows()
    if isinstance(application, Application):
        application.file_opened.connect(window.open_save)
    return window


def _under_wine() -> bool:
    if sys.platform == "win32":
        import ctypes

        return hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")
    return False


def _explain_failed_start(kind: Any, context: Any, message: str) -> None:
    """Qt aborts when no platform plug-in starts; this gets in first, with advice."""
    import ctypes

    from PySide6.QtCore import QLibraryInfo, QtMsgType

    from tablewright.ui.app.system_libraries import install_advice

    if kind != QtMsgType.QtFatalMsg:
        return
    advice = message
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen and not chosen.startswith(("xcb", "wayland")):
        advice = f"Qt cannot start with QT_QPA_PLATFORM={chosen}. Unset it, and try again."
    elif sys.platform.startswith("linux"):
        display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY") or "(none)"
        advice = f"The display {display} cannot be opened. {_NO_DISPLAY}"
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        try:
            ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
        except OSError as error:
            advice = f"Qt lacks a system library: {error}\n{install_advice()}"
    if has_no_console():
        alert_without_qt(advice)
    if sys.stderr:
        print(advice, file=sys.stderr, flush=True)
    os._exit(1)
