import atexit
import faulthandler
import importlib
import pkgutil
import sys
import threading

import pytest
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QGraphicsItem, QWidget

import tablewright
import tablewright.ui
from tablewright.ui.app import crash
from tablewright.ui.app.crash import CrashReporter, log_path
from tablewright.ui.widgets.event_errors import own_handlers, reports_errors

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def install(monkeypatch):
    """Installs a reporter, and gives pytest its own hooks back afterwards."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(faulthandler, "enable", lambda file: file.close())
    monkeypatch.setattr(atexit, "register", lambda function: function)

    def install(window=None):
        reporter = CrashReporter()
        reporter.install()
        reporter.window = window
        return reporter

    return install


def fail():
    raise ValueError("<b>Zoë's</b> tile")


def box_after_failure(qtbot, reporter):
    QTimer.singleShot(0, fail)
    qtbot.waitUntil(lambda: reporter.box is not None)
    return reporter.box


def press(box, text):
    next(button for button in box.buttons() if button.text() == text).click()


def test_an_error_is_logged_and_the_saved_game_reopens(window, qtbot, install):
    window.play(tablewright.new_match("ra", seed=1))
    broken = window.game
    broken.press(tablewright.Move("draw"))
    box = box_after_failure(qtbot, install(window))
    assert "Your game is saved" in box.text()
    assert str(log_path()) in box.text()
    log = log_path().read_text("utf-8")
    assert "ValueError: <b>Zoë's</b> tile" in log
    assert f"Tablewright {tablewright.__version__}" in log
    press(box, "Reopen the game")
    assert window.game is not broken
    assert [str(entry.move) for entry in window.game.host.match.history] == ["draw"]
    assert not window.game.host.autosave.is_copy


def test_it_does_not_claim_a_save_or_a_log_that_failed(window, qtbot, install, home):
    (home / "games").touch()
    (home / "logs").touch()
    window.play(tablewright.new_match("ra", seed=1))
    box = box_after_failure(qtbot, install(window))
    assert "Your latest moves are not saved" in box.text()
    assert "could not be written" in box.text()
    assert "ValueError" in box.detailedText()
    assert "Reopen the game" not in [button.text() for button in box.buttons()]


def test_an_error_that_repeats_is_told_once(window, qtbot, install):
    reporter = install(window)
    press(box_after_failure(qtbot, reporter), "Carry on")
    QTimer.singleShot(0, fail)
    qtbot.wait(20)
    assert reporter.box is None
    assert log_path().read_text("utf-8").count("Traceback") == 1


def test_an_error_in_a_handler_that_our_own_code_set_off_is_survived(window, qtbot, install):
    reporter = install(window)

    @reports_errors
    class Broken(QWidget):
        def paintEvent(self, event):
            return {}["no such piece"]

    Broken(window).grab()
    qtbot.waitUntil(lambda: reporter.box is not None)
    assert "KeyError: 'no such piece'" in log_path().read_text("utf-8")


def test_every_class_with_an_event_handler_is_decorated_with_reports_errors():
    handlers = {
        f"{cls.__module__}.{cls.__name__}.{name}": handler
        for found in pkgutil.walk_packages(tablewright.ui.__path__, "tablewright.ui.")
        for cls in vars(importlib.import_module(found.name)).values()
        if isinstance(cls, type) and issubclass(cls, QObject | QGraphicsItem)
        if cls.__module__ == found.name
        for name, handler in own_handlers(cls).items()
    }
    assert "tablewright.ui.launcher.launcher.Launcher.paintEvent" in handlers
    assert [name for name, handler in handlers.items() if not hasattr(handler, "__wrapped__")] == []


def test_an_error_in_a_thread_reaches_the_window(window, qtbot, install):
    reporter = install(window)
    threading.Thread(target=fail).start()
    qtbot.waitUntil(lambda: reporter.box is not None)
    assert "Your saved games are untouched" in reporter.box.text()


def test_the_installed_app_tells_of_an_error_before_its_window(install, monkeypatch):
    alerts = []
    monkeypatch.setattr(sys, "executable", "Programs/Tablewright.exe")
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(crash, "alert_without_qt", alerts.append)
    install().report(ImportError, ImportError("no DLL"), None)
    assert str(log_path()) in alerts[0]
    assert "ImportError: no DLL" in log_path().read_text("utf-8")


def test_a_long_log_is_set_aside_at_the_next_start(install):
    log_path().parent.mkdir()
    log_path().write_bytes(bytes(crash.LOG_BYTES + 1))
    install()
    # On Windows, nothing opens the new log before the first error.
    assert not (log_path().exists() and log_path().read_bytes())
    assert log_path().with_name("errors.old.log").stat().st_size > crash.LOG_BYTES
