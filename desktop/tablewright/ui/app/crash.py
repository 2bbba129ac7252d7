"""Unexpected errors go to a log file, and the player is told what became of the game.

Qt is imported late, since its failure to load is one of the errors to report.
"""

from __future__ import annotations

import atexit
import faulthandler
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

import tablewright
from tablewright.engine.files.bundled import has_no_console
from tablewright.engine.files.user_folders import user_folder

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMessageBox

    from tablewright.ui.app.window import MainWindow

LOG_BYTES = 1_000_000


def log_path() -> Path:
    return user_folder() / "logs" / "errors.log"


def alert_without_qt(text: str) -> None:
    """The system's own message box, for when no window of ours can open."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Tablewright", 0x10)
    elif sys.platform == "darwin":
        import subprocess

        script = 'on run argv\ndisplay alert "Tablewright" message (item 1 of argv)\nend run'
        subprocess.run(["/usr/bin/osascript", "-e", script, text], check=False)


def note_crashes_apart() -> Callable[[], None]:
    """Returns what to call at a clean exit, which takes this run's notes back.

    On Windows, faulthandler calls fatal even the exceptions that a file dialog raises and
    handles itself. They were fatal only if the program never reaches its end.
    """
    path = log_path().with_name("crashes.log")
    earlier = path.stat().st_size if path.exists() else 0
    notes = path.open("ab")
    faulthandler.enable(notes)

    def take_back() -> None:
        faulthandler.disable()
        with suppress(OSError), notes:
            notes.truncate(earlier)

    return take_back


class CrashReporter:
    """Set `window` once there is one; until then an error ends the program."""

    def __init__(self) -> None:
        self.window: MainWindow | None = None
        self.box: QMessageBox | None = None
        self._seen: set[str] = set()

    def install(self) -> None:
        sys.excepthook = self.report
        threading.excepthook = lambda it: self.report(it.exc_type, it.exc_value, it.exc_traceback)
        with suppress(OSError):
            if log_path().stat().st_size > LOG_BYTES:
                log_path().replace(log_path().with_name("errors.old.log"))
        with suppress(OSError):
            # A crash inside Qt leaves no time for a dialog, but this still notes where it was.
            log_path().parent.mkdir(parents=True, exist_ok=True)
            if sys.platform == "win32":
                atexit.register(note_crashes_apart())
            else:
                faulthandler.enable(log_path().open("ab"))

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        import traceback

        # A fault in painting comes back with every frame, the dialog's own included.
        place = "".join([kind.__name__, *traceback.format_tb(trace)])
        if place in self._seen or issubclass(kind, SystemExit | KeyboardInterrupt):
            return
        self._seen.add(place)
        details = "".join(traceback.format_exception(kind, error, trace))
        where = _log(details)
        if sys.stderr:
            with suppress(OSError):
                print(details, where, sep="", file=sys.stderr, flush=True)
        if window := self.window:
            from PySide6.QtCore import QTimer

            # Later, and in the window's thread: this may be another, or the middle of a paint.
            QTimer.singleShot(0, window, lambda: self._tell(window, where, details))
        elif has_no_console():
            alert_without_qt(f"Tablewright could not start. Your games are untouched.\n\n{where}")

    def _tell(self, window: MainWindow, where: str, details: str) -> None:
        from PySide6.QtCore import QUrl
        from PySide6.QtGui import QDesktopServices
        from PySide6.QtWidgets import QMessageBox

        from tablewright.ui.widgets.basic import message_box

        if self.box:
            return
        autosave = window.game.host.autosave if window.game else None
        saved = autosave.path if autosave and not autosave.failure else None
        if saved:
            fate = "Your game is saved, up to the last move that the table showed."
        elif autosave and autosave.failure:
            fate = f"Your latest moves are not saved. {autosave.failure} Use File, Save as."
        else:
            fate = "Your saved games are untouched."
        text = f"Tablewright ran into an unexpected error. {fate}\n\n{where}"
        self.box = box = message_box(window, "Something went wrong", text)
        box.setDetailedText(details)
        role = QMessageBox.ButtonRole
        if saved:
            reopen = box.addButton("Reopen the game", role.AcceptRole)
            reopen.clicked.connect(lambda: self._reopen(window, saved))
            box.setDefaultButton(reopen)
        if log_path().is_file():
            folder = QUrl.fromLocalFile(log_path().parent)
            show = box.addButton("Show the log", role.ActionRole)
            show.clicked.connect(lambda: QDesktopServices.openUrl(folder))
        box.setEscapeButton(box.addButton("Carry on", role.RejectRole))
        box.finished.connect(lambda: setattr(self, "box", None))
        box.open()

    def _reopen(self, window: MainWindow, save: Path) -> None:
        # If the same error comes back in the fresh table, that is news.
        self._seen.clear()
        window.open_save(save)


def _log(details: str) -> str:
    """Add an entry to the log. Returns a sentence on where it is, or why it is not."""
    import platform

    path = log_path()
    system = f"Python {platform.python_version()}, {platform.system()} {platform.release()}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Tablewright {tablewright.__version__}, {system}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{heading}\n{details}\n")
    except OSError as error:
        return f"The log {path} could not be written: {error.strerror}."
    return f"The details are in {path}"
