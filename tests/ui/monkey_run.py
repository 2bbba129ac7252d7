"""Opens the window, and has the monkey act and the inspector look, in turn."""

import faulthandler
import random
import sys
import time
from collections import Counter

from PySide6.QtCore import QObject, QUrl, Slot, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices

from tablewright.ui.app.startup import main_window, start_qt
from tests.ui.monkey_acts import Monkey
from tests.ui.monkey_checks import Inspector
from tests.ui.monkey_input import spin

HANG_SECONDS = 90
BOT_SECONDS = 25


class LinkCatcher(QObject):
    """Keeps a click on a link from starting another program."""

    def __init__(self, parent):
        super().__init__(parent)
        for scheme in ("file", "http", "https", "mailto"):
            QDesktopServices.setUrlHandler(scheme, self, "catch")

    @Slot(QUrl)
    def catch(self, url):
        pass


def run(game, seed, events, folder, verbose, cards):
    """Prints each fault as it is found, and returns them all."""
    faulthandler.enable()
    application, chooser, warnings = start_qt(), random.Random(seed), Counter()
    application.setQuitOnLastWindowClosed(False)
    qInstallMessageHandler(lambda kind, context, text: warnings.update([text[:90]]))
    LinkCatcher(application)
    window = main_window(application)
    window.preferences.set(
        game=game,
        glide_milliseconds=chooser.choice([0, 0, 110]),
        bot_pause_milliseconds=0,
        secrets=chooser.choice(["face-down", "curtain"]),
    )
    window.resize(1280, 700)
    window.show()
    monkey = Monkey(window, game, chooser, folder / "mine.tablewright", verbose, cards)
    inspector = Inspector(window, monkey.trail)
    sys.excepthook = lambda kind, error, trace: inspector.raised(error)
    monkey.begin()
    for _ in range(events):
        # Exits with 1, and prints where it hung.
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        try:
            monkey.act()
            if chooser.random() < 0.8 and not wait_for_bots(window):
                inspector.fault(f"stuck: no answer from the bots in {BOT_SECONDS} s")
            inspector.look()
        except Exception as error:
            inspector.raised(error)
    application.closeAllWindows()
    spin()
    faulthandler.cancel_dump_traceback_later()
    inspector.read_error_log()
    print(f"{game}, seed {seed}: {len(inspector.faults)} faults in {len(monkey.trail)} events")
    print(f"Events by screen: {dict(monkey.screens)}\nSeen: {dict(inspector.seen)}")
    print(
        f"Menus answered: {monkey.hands.menus_answered}\nQt said: {dict(warnings.most_common(4))}"
    )
    return inspector.faults


def wait_for_bots(window):
    """For a few of their moves, but never a whole game of them. False if they fall silent."""
    if not (screen := window.game):
        return True
    host, deadline = screen.host, time.monotonic() + BOT_SECONDS
    # The monkey may have set a long pause in the settings, and would spend its run asleep.
    host.pace = min(host.pace, 0.05)
    enough = host.position.moves + 4
    while window.game is screen and host.bots.busy and host.position.moves < enough:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.005)
        spin()
    return True
