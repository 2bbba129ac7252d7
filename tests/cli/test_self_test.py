import sys

import pytest

from tablewright.bots import worker
from tablewright.cli import main
from tablewright.ui.automation.mouse_driver import MouseDriver
from tablewright.ui.launcher import launcher
from tablewright.ui.widgets.event_errors import reports_errors

pytestmark = pytest.mark.qt_no_exception_capture


def self_test(capsys, *arguments):
    hook = sys.excepthook
    with pytest.raises(SystemExit) as ended:
        main(["self-test", *map(str, arguments)])
    assert sys.excepthook is hook
    said = capsys.readouterr()
    return ended.value.code, said.out + said.err


def test_it_plays_and_leaves_the_users_files_alone(capsys, home, tmp_path):
    status, said = self_test(capsys, "ra", "--screenshots", tmp_path / "pictures")
    assert (status, said.splitlines()[-1]) == (0, "The self-test passed."), said
    assert "by the bot's process" in said
    assert all(f"ok     {check}: " in said for check in ("sound", "expert", "ratings"))
    pictures = sorted(path.name for path in (tmp_path / "pictures").iterdir())
    assert pictures == ["program-launcher.png", "ra-result.png", "ra-table.png"]
    assert list(home.iterdir()) == []


def test_it_fails_when_the_bots_process_cannot_start(capsys, monkeypatch):
    def refuse(*arguments):
        raise OSError("blocked")

    monkeypatch.setattr(worker, "_Child", refuse)
    status, said = self_test(capsys, "ra")
    assert status == 1
    assert "FAILED ra: The bot could not be started (blocked)" in said


def test_it_reports_an_error_in_painting_and_a_dead_mouse(capsys, monkeypatch):
    @reports_errors
    class Broken(launcher.Launcher):
        def paintEvent(self, event):
            return 1 / 0

    monkeypatch.setattr(launcher, "Launcher", Broken)
    monkeypatch.setattr(MouseDriver, "drag", lambda self, start, end: None)
    status, said = self_test(capsys, "ra")
    assert status == 1
    assert "ZeroDivisionError" in said
    assert "The self-test failed: program, ra." in said


def test_an_unknown_game_is_a_bad_argument(capsys):
    status, said = self_test(capsys, "chess")
    assert status == 2
    assert "'chess' is not one of 'ra'" in said
