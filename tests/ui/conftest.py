import pytest

from tablewright.ui.app.settings import Preferences
from tablewright.ui.app.startup import start_qt
from tablewright.ui.app.window import MainWindow


@pytest.fixture(scope="session")
def qapp():
    return start_qt()


@pytest.fixture
def window(qtbot):
    """The real window at 1280x650, with no animation and no pause before a bot's move."""
    preferences = Preferences()
    preferences.set(glide_milliseconds=0, bot_pause_milliseconds=0)
    window = MainWindow(preferences)
    qtbot.addWidget(window)
    window.resize(1280, 650)
    with qtbot.waitExposed(window):
        window.show()
    window.activateWindow()
    return window
