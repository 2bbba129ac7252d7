import ctypes
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

import tablewright
from tablewright.ui.app import system_libraries
from tablewright.ui.app.settings import Preferences
from tablewright.ui.app.startup import main_window
from tablewright.ui.app.window import MainWindow

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks these")


def launch(before="", **variables):
    """The bare command in a process of its own, with no display unless one is given."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    environment = {key: value for key, value in os.environ.items() if key not in names}
    code = f"import sys\n{before}\nfrom tablewright.cli import main\nmain([])"
    return subprocess.run(
        [sys.executable, "-c", code],
        env=environment | variables,
        capture_output=True,
        text=True,
        timeout=120,
    )


@on_linux
@pytest.mark.parametrize(
    ("variables", "advice"),
    [
        ({}, ["There is no display"]),
        ({"DISPLAY": "not a display"}, ["not a display cannot be opened", "apt-get install"]),
        ({"QT_QPA_PLATFORM": "nonsense"}, ["QT_QPA_PLATFORM=nonsense"]),
    ],
)
def test_without_a_screen_it_gives_advice_and_does_not_abort(variables, advice):
    done = launch(**variables)
    assert done.returncode == 1
    assert any(words in done.stderr for words in advice)
    assert "Traceback" not in done.stderr


def test_when_qt_cannot_load_it_says_what_to_do():
    done = launch("sys.modules['PySide6.QtWidgets'] = None", QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 1
    assert "Qt cannot be loaded" in done.stderr
    assert "Traceback" not in done.stderr


@on_linux
def test_the_advice_names_the_packages_of_the_missing_libraries(monkeypatch):
    def load(library):
        if library in ("libEGL.so.1", "libxcb-cursor.so.0"):
            raise OSError(library)

    monkeypatch.setattr(ctypes, "CDLL", load)
    assert "sudo apt-get install libegl1 libxcb-cursor0\n" in system_libraries.install_advice()
    assert system_libraries.missing_packages(window=False) == ["libegl1"]


@pytest.fixture
def mac_window(qapp, qtbot, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        window = main_window(qapp)
    qtbot.addWidget(window)
    window.show_launcher()
    window.show()
    yield window
    qapp.file_opened.disconnect()


def test_a_file_from_finder_opens_in_the_window(mac_window, qapp, tmp_path):
    tablewright.new_match("ra", players=4, seed=5).save(save := tmp_path / "Zoë 1.tablewright")
    qapp.sendEvent(qapp, QFileOpenEvent(str(save)))
    assert mac_window.game.host.match.seed == 5


def test_a_bad_file_from_finder_gets_a_message(mac_window, qapp, tmp_path):
    (save := tmp_path / "letter.tablewright").write_text("Dear Anna")
    qapp.sendEvent(qapp, QFileOpenEvent(str(save)))
    assert "letter.tablewright" in mac_window.findChild(QMessageBox).text()


def test_a_mac_gets_its_application_and_window_menus(mac_window):
    titles = [action.text().replace("&", "") for action in mac_window.menuBar().actions()]
    assert titles[-2:] == ["Window", "Help"]
    actions = mac_window.findChildren(QAction)
    role = QAction.MenuRole
    assert {role.AboutRole, role.PreferencesRole, role.QuitRole} <= {a.menuRole() for a in actions}
    next(action for action in actions if action.text() == "Close").trigger()
    assert not mac_window.isVisible()


DEAR_MODULES = """click difflib gzip hashlib json numpy yaml PySide6.QtSvg tablewright.bots
tablewright.engine.game tablewright.engine.saves tablewright.games.ra.
tablewright.ui.app.file_dialogs tablewright.ui.app.menu_entries tablewright.ui.boards.ra.board
tablewright.ui.painting.felt tablewright.ui.painting.scenes tablewright.ui.phones
tablewright.ui.table.board"""
FIRST_PICTURE = """
from PySide6.QtWidgets import QApplication

def paint(*_):
    next(window for window in QApplication.topLevelWidgets() if window.isVisible()).grab()
    print(*sys.modules)

QApplication.exec = paint
"""


def test_the_first_picture_loads_no_dear_module():
    loaded = launch(FIRST_PICTURE, QT_QPA_PLATFORM="offscreen").stdout.split()
    assert "tablewright.ui.launcher.launcher" in loaded
    assert [module for module in loaded if module.startswith(tuple(DEAR_MODULES.split()))] == []


def hasty_window(qtbot, glide_milliseconds=0):
    preferences = Preferences(stored=False)
    preferences.set(glide_milliseconds=glide_milliseconds)
    qtbot.addWidget(window := MainWindow(preferences, in_haste=True))
    window.resize(1280, 650)
    return window


class PlacesPainted(QObject):
    """Where a widget's parts lay each time that it was painted."""

    def __init__(self, widget):
        super().__init__(widget)
        self.places = []
        widget.installEventFilter(self)

    def eventFilter(self, widget, event):
        if event.type() == QEvent.Type.Paint:
            parts = widget.findChildren(QWidget)
            self.places.append([part.geometry() for part in parts if part.isVisible()])
        return False


def shortcuts(window):
    return {action.shortcut().toString() for action in window.findChildren(QAction)}


@pytest.mark.parametrize("glide_milliseconds", [0, 30])
def test_a_hasty_launch_ends_as_the_whole_launcher_and_nothing_shifts(qtbot, glide_milliseconds):
    window = hasty_window(qtbot, glide_milliseconds)
    window.show_launcher()
    painting = PlacesPainted(window.shown)
    with qtbot.waitSignal(window.shown.first_painted):
        window.show()
    first = window.grab().toImage()
    qtbot.waitUntil(lambda: window.shown.game_buttons["argent"].artwork.opacity == 1)
    assert "Ctrl+O" in shortcuts(window)
    faded_in = window.grab().toImage()
    assert painting.places[0] == painting.places[-1]
    window.show_launcher()
    QApplication.processEvents()
    assert first != faded_in == window.grab().toImage()


def test_a_game_that_opens_before_the_first_picture_has_its_menus(qtbot):
    window = hasty_window(qtbot)
    window.show_launcher()
    window.play(tablewright.new_match("ra", seed=1))
    assert "Ctrl+L" in shortcuts(window)
