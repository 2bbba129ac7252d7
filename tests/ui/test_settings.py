import json

import pytest
from PySide6.QtGui import QGuiApplication

from tablewright.ui.app.dialogs import SettingsDialog
from tablewright.ui.app.settings import Preferences, Settings
from tablewright.ui.app.window import MainWindow
from tests.ui.mouse import menu_entry, message, sit_down
from tests.ui.ra_table import ra


def test_settings_apply_at_once_and_are_remembered(window, qtbot):
    screen = sit_down(window, qtbot, ra()).screen
    height = screen.prompt.line.fontMetrics().height()
    menu_entry(window, "Settings…").trigger()
    choosers = window.findChild(SettingsDialog).choosers
    wanted = {"text_percent": 150, "zoom_percent": 200, "glide_milliseconds": 400}
    for name, value in (wanted | {"bot_pause_milliseconds": 1500}).items():
        choosers[name].setCurrentIndex(choosers[name].findData(value))
    assert screen.prompt.line.fontMetrics().height() > 1.1 * height
    assert (screen.table.zoom, screen.table.table.animation.milliseconds) == (2, 400)
    assert Preferences().now == Settings(**wanted, bot_pause_milliseconds=1500)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        ('{"text-percent": 100,\n', "line 2"),
        ('{"version": 99, "sound": true}', "a newer Tablewright"),
        ('{"text-percent": 9000}', "text-percent"),
        ('{"text-prcent": 100}', "text-prcent"),
        ("[]", "Expected `object`"),
    ],
)
def test_unreadable_settings_are_named_and_left_as_they_are(qtbot, home, content, cause):
    (path := home / "settings.json").write_text(content)
    qtbot.addWidget(window := MainWindow(Preferences()))
    window.show()
    qtbot.waitUntil(lambda: message(window) is not None)
    assert cause in message(window).text()
    window.preferences.set(text_percent=130)
    window.close()
    assert (window.preferences.now.text_percent, path.read_text()) == (130, content)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_a_windows_editor_are_read(home, encoding):
    (home / "settings.json").write_bytes('{\r\n"text-percent": "115"}'.encode(encoding))
    assert Preferences().now == Settings(text_percent=115)


def test_two_windows_keep_each_others_changes(home):
    one, other = Preferences(), Preferences()
    one.set(text_percent=130)
    other.set(secrets="curtain")
    stored = json.loads((home / "settings.json").read_text())
    assert (stored["text-percent"], stored["secrets"]) == (130, "curtain")


@pytest.mark.parametrize("corner", [(0, 120), (9000, 9000)])
def test_the_window_reopens_in_its_place_but_always_on_a_screen(window, qtbot, corner):
    window.setMinimumSize(100, 100)
    window.setGeometry(corner[0] + 20, corner[1], 700, 500)
    window.close()
    qtbot.addWidget(later := MainWindow(Preferences()))
    later.setMinimumSize(100, 100)
    later.restore_place()
    assert QGuiApplication.primaryScreen().geometry().contains(later.geometry())
    assert later.size() == window.size()
    assert (later.geometry() == window.geometry()) == (corner[0] == 0)
