"""Runs Tablewright from a checkout, on a machine that has only Python.

python packaging/run.py [ARGUMENTS]        opens the app; the arguments go to `tablewright`
python packaging/run.py test [ARGUMENTS]   runs the tests; the arguments go to pytest

Written for any Python from 3.8: uv finds or fetches one that the app can use.
"""

from __future__ import annotations

import os
import platform
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLS = ROOT / ".tools"
OLDEST_UV = (0, 8)
OLDEST_MACOS = 12
# The Qt that is locked for Python 3.14 needs this one.
MACOS_FOR_NEWEST_QT = 14
_WITHOUT_QT = ("simulate", "replay", "check", "export", "train", "-h", "--help", "--version")


def find_uv() -> str:
    """The machine's own uv if it is new enough, or else one fetched from PyPI into .tools."""
    if found := _usable_uv():
        return found
    print(f"Fetching uv into {TOOLS}", file=sys.stderr, flush=True)
    python = sys.executable
    if not _succeeds(python, "-m", "pip", "--version"):
        if not _succeeds(python, "-m", "venv", str(TOOLS / "pip")):
            sys.exit(
                "This Python has neither pip nor venv, so uv cannot be fetched.\n"
                "On Debian or Ubuntu, run: sudo apt-get install python3-venv"
            )
        python = str(TOOLS / "pip" / ("Scripts" if os.name == "nt" else "bin") / "python")
    wanted = "uv>={}.{}".format(*OLDEST_UV)
    # The Store's Python sets --user, which pip refuses beside --target.
    target = ["--no-user", "--upgrade", "--target", str(TOOLS / "uv")]
    environment = {**os.environ, "PIP_REQUIRE_VIRTUALENV": "false"}
    install = [python, "-m", "pip", "install", "--quiet", *target, wanted]
    if subprocess.run(install, env=environment, check=False).returncode:
        sys.exit("pip could not fetch uv, for the reason that it gives above.")
    return _usable_uv() or sys.exit(
        f"uv is in {TOOLS}, but this machine does not let it run. Do without it:\n"
        "python -m pip install .\npython -m tablewright"
    )


def suitable_pythons() -> str:
    """The versions of Python for which the lock has libraries that run on this machine."""
    # Some Pythons call every macOS from 11 on "10.16", so the kernel is asked: Darwin 21 is 12.
    macos = int(platform.release().partition(".")[0]) - 9 if sys.platform == "darwin" else None
    if macos is None or macos >= MACOS_FOR_NEWEST_QT:
        return ">=3.11,<3.15"
    if macos < OLDEST_MACOS:
        sys.exit(f"Tablewright needs macOS {OLDEST_MACOS} or later, because Qt does.")
    if sys.version_info >= (3, 14):
        reason = f"Qt for Python 3.14 needs macOS {MACOS_FOR_NEWEST_QT}"
        print(f"{reason}, so uv finds or fetches an older Python.", file=sys.stderr)
    return ">=3.11,<3.14"


def offer_libraries(window: bool) -> None:
    """Install what Qt lacks on Linux: after asking, or unasked when CI=true."""
    libraries = runpy.run_path(str(ROOT / "desktop/tablewright/ui/app/system_libraries.py"))
    missing = libraries["missing_packages"](window)
    if not missing:
        return
    print(f"Qt needs system libraries that are missing: {', '.join(missing)}", file=sys.stderr)
    if shutil.which("apt-get") and _agreed("Install them with apt-get? [Y/n] "):
        apt = ["sudo", "apt-get"] if os.geteuid() and shutil.which("sudo") else ["apt-get"]
        subprocess.run([*apt, "update", "-qq"], check=False)
        install = [*apt, "install", "-qq", "--yes", "--no-install-recommends", *missing]
        subprocess.run(install, check=False)
    if libraries["missing_packages"](window=False):
        sys.exit(libraries["install_advice"]())
    # The rest are for X11 alone. If the app turns out to need them, it says so itself.


def main(arguments: list[str]) -> int:
    first = arguments[0] if arguments else ""
    environment = dict(os.environ)
    environment.pop("VIRTUAL_ENV", None)
    if first not in _WITHOUT_QT:
        offer_libraries(window=first not in ("test", "screenshot") and "DISPLAY" in environment)
    pythons = suitable_pythons()
    command = [find_uv(), "run", "--frozen", "--project", str(ROOT), "--python", pythons]
    # By module, since Smart App Control blocks the unsigned stubs that stand for commands.
    module = ["python", "-P", "-m"]
    if first == "test":
        environment["QT_QPA_PLATFORM"] = "offscreen"
        # As in the installers. Windows would otherwise read and write in a local code page.
        environment["PYTHONUTF8"] = "1"
        # `-n 0` among the arguments overrides this one, for a debugger.
        command += [*module, "pytest", "-n", "auto", *arguments[1:]]
    else:
        command += ["--no-dev", *module, "tablewright", *arguments]
    try:
        folder = ROOT if first == "test" else None
        return subprocess.run(command, env=environment, cwd=folder, check=False).returncode
    except KeyboardInterrupt:
        return 130


def _usable_uv() -> str | None:
    fetched = os.pathsep.join(str(TOOLS / "uv" / name) for name in ("bin", "Scripts"))
    for uv in filter(None, (shutil.which("uv", path=fetched), shutil.which("uv"))):
        try:
            said = subprocess.run([uv, "--version"], capture_output=True, text=True, check=False)
        except OSError:
            continue
        version = re.match(r"uv (\d+)\.(\d+)", said.stdout)
        if version and (int(version[1]), int(version[2])) >= OLDEST_UV:
            return uv
    return None


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def _agreed(question: str) -> bool:
    if os.environ.get("CI", "").lower() == "true":
        return True
    try:
        return sys.stdin.isatty() and input(question).strip().lower() in ("", "y", "yes")
    except EOFError:
        return False


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
