"""A short run of the monkey in each game, and proof that it notices what it looks for."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMenu, QPushButton

from tablewright.games import TITLES
from tests.ui.monkey_input import Hands


@pytest.fixture
def python(tmp_path):
    def run(*arguments):
        return subprocess.run(
            [sys.executable, *arguments],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"TMPDIR": str(tmp_path), "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        )

    return run


@pytest.mark.parametrize("game", TITLES)
def test_a_short_run_finds_no_fault(python, game):
    done = python("-m", "tests.ui.monkey", game, "1", "120")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "0 faults in 120 events" in done.stdout and "PlayScreen" in done.stdout


@pytest.mark.parametrize(
    ("breakage", "fault"),
    [
        ("Host.play = lambda *_: 1 / 0", "ZeroDivisionError"),
        ("Privacy.covered = False", "the table shows a secret unasked"),
    ],
)
def test_a_fault_is_named_and_gives_status_1(python, breakage, fault):
    program = "from tablewright.host.host import Host, Privacy; from tests.ui.monkey import main"
    done = python("-c", f"{program}; {breakage}; main()", "res-arcana", "1", "30")
    assert done.returncode == 1 and f": {fault}" in done.stdout, done.stdout + done.stderr


def test_a_buttons_menu_does_not_hold_the_monkey_up(qtbot):
    qtbot.addWidget(button := QPushButton("More"))
    button.setMenu(menu := QMenu(button))
    menu.addAction("Pass")
    with qtbot.waitExposed(button):
        button.show()
    hands = Hands(button, random.Random(1))
    with qtbot.waitSignal(menu.aboutToShow):
        hands.press(button)
    # In a version of Qt whose menu does not block the click, it is left for the next event.
    assert hands.menus_answered == menu.isHidden()
    menu.close()
