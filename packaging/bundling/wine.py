"""A throwaway Windows: a fresh Wine prefix on a virtual screen of its own."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from bundling.payload import conda_package
from bundling.workshop import Stop, run

_Found = TypeVar("_Found")
_PATIENCE_SECONDS = 120
# Part of every Windows 10. Wine 8's own version lacks functions that NumPy calls.
_C_LIBRARY = (
    "ucrt-10.0.26100.0-h57928b3_0.conda",
    "3005729dce6f3d3f5ec91dfc49fc75a0095f9cd23bab49efb899657297ac91a5",
)


class Wine:
    def __init__(self, prefix: Path, display: str) -> None:
        self.drive = prefix / "drive_c"
        usual = {k: v for k, v in os.environ.items() if not k.startswith(("TABLEWRIGHT_", "QT_"))}
        usual.pop("WAYLAND_DISPLAY", None)
        self.environment = usual | {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # No offers to download .NET or a browser, and no entries in the real desktop's menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }

    def run(self, *command: object) -> str:
        """Run a Windows program to its end, and give its output."""
        return self.linux("wine", *command)

    def status(self, *command: object) -> int:
        """Run a Windows program, without waiting for the ones that it starts."""
        words = ["wine", *map(str, command)]
        return subprocess.run(words, env=self.environment, timeout=900, **_SILENT).returncode

    def linux(self, *command: object) -> str:
        return run(*command, env=self.environment, timeout=900)

    def path(self, windows: PureWindowsPath) -> Path:
        return self.drive.joinpath(*windows.parts[1:])

    def window(self, title: str) -> str:
        """The id of the visible window whose title matches, or ""."""
        try:
            return self.linux("xdotool", "search", "--onlyvisible", "--name", title).split()[0]
        except Stop:
            return ""

    def screenshot(self, path: Path) -> None:
        self.linux("import", "-window", "root", path)


_SILENT = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)


@contextmanager
def fresh_wine(prefix: Path) -> Iterator[Wine]:
    with ExitStack() as started:
        # Xvfb picks a free display, and prints its number.
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp"]
        server = subprocess.Popen(screen, text=True, **_SILENT | {"stdout": subprocess.PIPE})
        started.callback(server.terminate)
        number = server.stdout.readline().strip()
        if not number:
            raise Stop("Xvfb did not start.")
        wine = Wine(prefix, f":{number}")
        started.callback(subprocess.Popen(["openbox"], env=wine.environment, **_SILENT).terminate)
        # Ends the programs of this prefix, and of no other.
        started.callback(subprocess.run, ["wineserver", "-k"], env=wine.environment, **_SILENT)
        # Wine's services would otherwise stop between commands, and hold the next one's pipe.
        prefix.mkdir()
        subprocess.run(["wineserver", "-p"], env=wine.environment, **_SILENT)
        if wine.status("wineboot", "-i") or wine.status("winecfg", "-v", "win10"):
            raise Stop("Wine could not set up a prefix.")
        _use_microsofts_c_library(wine)
        yield wine


def _use_microsofts_c_library(wine: Wine) -> None:
    place = wine.drive / "windows/system32/ucrtbase.dll"
    place.unlink()
    shutil.copy(conda_package("win-64", *_C_LIBRARY) / place.name, place)
    for program in ("Tablewright.exe", "tablewright-console.exe"):
        key = rf"HKCU\Software\Wine\AppDefaults\{program}\DllOverrides"
        wine.run("reg", "add", key, "/v", "ucrtbase", "/d", "native", "/f")


def wait_for(what: str, look: Callable[[], _Found]) -> _Found:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise Stop(f"Waited {_PATIENCE_SECONDS} s in vain for {what}.")
        time.sleep(0.3)
    return found
