import shutil
import subprocess
import sys

import pytest

import run


class Machine:
    """Stands in for the system: records commands, and lacks `missing` until apt-get installs it."""

    def __init__(self, monkeypatch):
        self.commands, self.missing = [], []
        libraries = {
            "missing_packages": lambda window: self.missing,
            "install_advice": lambda: f"sudo apt-get install {' '.join(self.missing)}",
        }
        monkeypatch.setattr(run.runpy, "run_path", lambda path: libraries)
        monkeypatch.setattr(run, "find_uv", lambda: "uv")
        monkeypatch.setattr(run.os, "geteuid", lambda: 1000, raising=False)
        monkeypatch.setattr(shutil, "which", lambda name: name)
        monkeypatch.setattr(subprocess, "run", self._run)
        monkeypatch.delenv("CI", raising=False)

    def _run(self, command, **options):
        self.commands.append(command)
        self.options = options
        if "install" in command:
            self.missing = []
        return subprocess.CompletedProcess(command, 7)


@pytest.fixture
def machine(monkeypatch):
    return Machine(monkeypatch)


def test_arguments_reach_the_app_in_the_users_own_folder(machine):
    assert run.main(["my game.tablewright"]) == 7
    assert machine.commands[0][-3:] == ["-m", "tablewright", "my game.tablewright"]
    assert "--frozen" in machine.commands[0]
    assert machine.options["cwd"] is None


def test_the_tests_run_on_all_cores_with_no_display(machine, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    run.main(["test", "-k", "ra"])
    assert machine.commands[0][-5:] == ["pytest", "-n", "auto", "-k", "ra"]
    assert machine.options["env"]["QT_QPA_PLATFORM"] == "offscreen"
    assert machine.options["env"]["PYTHONUTF8"] == "1"


@pytest.mark.parametrize(
    ("ci", "typed", "installs"),
    [("true", None, True), ("", "", True), ("", " Y", True), ("", "n", False), ("", None, False)],
)
def test_libraries_are_installed_only_by_consent(machine, monkeypatch, ci, typed, installs):
    machine.missing = ["libegl1"]
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: typed is not None)
    monkeypatch.setattr("builtins.input", lambda question: typed)
    if installs:
        run.main([])
        assert machine.commands[1][:3] == ["sudo", "apt-get", "install"]
        assert machine.commands[1][-1] == "libegl1"
    else:
        with pytest.raises(SystemExit, match="sudo apt-get install libegl1"):
            run.main([])
        assert machine.commands == []


def test_a_command_without_qt_asks_for_no_library(machine):
    machine.missing = ["libegl1"]
    run.main(["simulate", "ra"])
    assert [command[0] for command in machine.commands] == ["uv"]


def test_too_old_a_mac_is_told_why(machine, monkeypatch):
    monkeypatch.setattr(run.platform, "release", lambda: "20.6.0")
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="needs macOS 12"):
        patch.setattr(sys, "platform", "darwin")
        run.main([])
    assert machine.commands == []


@pytest.mark.parametrize(("status", "cause"), [(1, "pip could not"), (0, "does not let it run")])
def test_a_uv_that_cannot_be_had_is_blamed_on_the_true_cause(monkeypatch, status, cause):
    def answer(command, **options):
        if command[0] == "uv":
            raise OSError("An Application Control policy has blocked this file")
        # The Store's Python would otherwise add --user.
        assert "--target" not in command or "--no-user" in command
        return subprocess.CompletedProcess(command, status if "install" in command else 0)

    monkeypatch.setattr(shutil, "which", lambda name, path=None: name)
    monkeypatch.setattr(subprocess, "run", answer)
    with pytest.raises(SystemExit, match=cause):
        run.find_uv()
