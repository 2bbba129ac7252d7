"""Takes the real Windows installer through its whole life under Wine."""

import os
import shutil
import sys
import time
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

import pefile

import tablewright
from bundling import windows
from bundling.wine import Wine, fresh_wine, wait_for
from bundling.workshop import BUILD, DIST, empty_folder, files_under, require, run, say
from tablewright.engine.saves.envelope import SUFFIX

WORK, PICTURES = BUILD / "wine", DIST / "wine"
FOLDER = PureWindowsPath(r"C:\Jeux de Zoë\Tablewright")
_ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Tablewright"
_TYPE = rf"HKCU\Software\Classes\{SUFFIX}"
_TABLE_TITLE = "^Ra .* Tablewright$"
_NEXT_VERSION = "99.0.0"
# Prints the screen positions of the first move's drag, in a window of the size that it is given.
_FIND_THE_DRAG = """
import sys, tablewright
from tablewright.ui.app.startup import main_window, start_qt
application = start_qt()
from tablewright.ui.automation.mouse_driver import MouseDriver
window = main_window(application)
window.resize(int(sys.argv[2]), int(sys.argv[3]))
window.play(match := tablewright.load_match(sys.argv[1]))
window.show()
application.processEvents()
driver = MouseDriver(window.game)
for point in driver.route(driver.gesture(tablewright.Move("draw"))):
    print(*driver.table.viewport().mapTo(window, point).toTuple())
window.close()
"""


def check(games: Sequence[str]) -> None:
    built = windows.INSTALLER.is_file() and windows.PROGRAM.is_dir()
    require(built, "There is no installer yet. Run: python packaging/build.py windows")
    empty_folder(PICTURES)
    with fresh_wine(empty_folder(WORK) / "prefix") as wine:
        _install(wine)
        test = [FOLDER / "Tablewright.exe", "self-test", *games, "--screenshots", f"Z:{PICTURES}"]
        say(wine.run(*test).rstrip())
        _open_a_save_and_drag(wine)
        data = next(wine.drive.glob("users/*/AppData/Roaming/Tablewright"))
        (data / "packs").mkdir(exist_ok=True)
        (data / "packs" / "mine.yaml").write_text("game: ra\n", "utf-8")
        (wine.path(FOLDER) / "Lib" / "notes.txt").write_text("The user's own.", "utf-8")
        before = _contents(data)
        _upgrade(wine)
        _uninstall(wine)
        require(_contents(data) == before, "the user's games, packs or settings have changed")
        say(f"ok  the user's {len(before)} files are as they were")
    shutil.rmtree(WORK)
    say(f"Screenshots are in {PICTURES}")


def _install(wine: Wine) -> None:
    # NSIS wants /D last and unquoted, and Wine quotes an argument that holds a space.
    status = wine.status(windows.INSTALLER, "/S", *f"/D={FOLDER}".split(" "))
    require(status == 0, f"the installer exited with {status}")
    _require_installed(wine, windows.PROGRAM, tablewright.__version__)
    with pefile.PE(wine.path(FOLDER / "Tablewright.exe")) as program:
        windowed = pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"]
        require(program.OPTIONAL_HEADER.Subsystem == windowed, "the app would open a console")
        resources = {entry.id for entry in program.DIRECTORY_ENTRY_RESOURCE.entries}
        require(pefile.RESOURCE_TYPE["RT_GROUP_ICON"] in resources, "the app has no icon")
        version = program.FileInfo[0][0].StringTable[0].entries[b"ProductVersion"].decode()
        require(version == tablewright.__version__, f"the app says that it is version {version}")
    say(f"ok  installed in {FOLDER}, with its icon, version and Start menu entry")


def _open_a_save_and_drag(wine: Wine) -> None:
    save = FOLDER.parent / f"Première partie{SUFFIX}"
    tablewright.new_match("ra", players=3, seed=7).save(wine.path(save))
    # Windows adds a user's file types to the machine's. Wine 8 reads only the machine's.
    for key in (SUFFIX, "Tablewright.Game"):
        wine.run("reg", "copy", rf"HKCU\Software\Classes\{key}", rf"HKCR\{key}", "/s", "/f")
    # `start` opens a file as a double click does.
    require(wine.status("start", save) == 0, "no program opens saved games")
    window = wait_for("the saved game's window", lambda: wine.window(_TABLE_TITLE))
    time.sleep(2)
    said = wine.linux("xdotool", "getwindowgeometry", "--shell", window)
    size = dict(line.split("=") for line in said.split())
    scratch = {"TABLEWRIGHT_HOME": str(WORK / "home"), "QT_QPA_PLATFORM": "offscreen"}
    script = [sys.executable, "-c", _FIND_THE_DRAG, wine.path(save), size["WIDTH"], size["HEIGHT"]]
    x, y, to_x, to_y = map(int, run(*script, env=os.environ | scratch).split()[-4:])

    def move(x: int, y: int) -> None:
        wine.linux("xdotool", "mousemove", "--window", window, x, y, "sleep", 0.4)

    move(x, y)
    wine.linux("xdotool", "mousedown", 1, "sleep", 0.2)
    move(x + 12, y + 12)
    move((x + to_x) // 2, (y + to_y) // 2)
    wine.screenshot(PICTURES / "dragging.png")
    move(to_x, to_y)
    wine.linux("xdotool", "mouseup", 1)
    autosaves = f"users/*/AppData/Roaming/Tablewright/games/*{SUFFIX}"
    autosave = wait_for("the drag's move", lambda: next(wine.drive.glob(autosaves), None))
    moves = [str(entry.move) for entry in tablewright.load_match(autosave).history]
    require(moves == ["draw"], f"the drag made the moves {moves}")
    time.sleep(1)
    wine.screenshot(PICTURES / "dropped.png")
    say("ok  opened a saved game by its file type, and drew a tile with a real drag")

    require(wine.status(windows.INSTALLER, "/S") == 2, "the installer ran over the open app")
    _require_installed(wine, windows.PROGRAM, tablewright.__version__)
    say("ok  the installer refused to replace the app while it was open")
    wine.linux("xdotool", "key", "ctrl+q")
    wait_for("the app to quit", lambda: "Tablewright.exe" not in wine.run("tasklist"))


def _upgrade(wine: Wine) -> None:
    """To a later version that has lost one file and gained another."""
    program, installer = WORK / "next", WORK / "next-version.exe"
    shutil.copytree(windows.PROGRAM, program)
    (program / "DLLs" / "winsound.pyd").rename(program / "DLLs" / "added.pyd")
    windows.pack(program, _NEXT_VERSION, installer, compress=False)
    status = wine.status(installer, "/S")
    require(status == 0, f"the upgrade exited with {status}")
    _require_installed(wine, program, _NEXT_VERSION, "Lib/notes.txt")
    simulate = ["simulate", "ra", "--seats", "random,easy", "--games", 2, "--jobs", 2, "--json"]
    said = wine.run(FOLDER / "tablewright-console.exe", *simulate)
    require('"wins"' in said, f"after the upgrade, simulate said: {said}")
    say("ok  upgraded in place, with no old file left, and simulated from the console")


def _uninstall(wine: Wine) -> None:
    # The uninstaller carries on in a copy of itself, and removes this entry last.
    wine.status(FOLDER / "Uninstall.exe", "/S")
    wait_for("the uninstaller", lambda: wine.status("reg", "query", _ENTRY))
    left = sorted(path.name for path in wine.path(FOLDER).rglob("*"))
    require(left == ["Lib", "notes.txt"], f"the uninstaller left {left}")
    require(not _shortcuts(wine), "the Start menu entry is still there")
    require(wine.status("reg", "query", _TYPE), "saved games still have a file type")
    say("ok  uninstalled, leaving only a file that the user had put in the folder")


def _require_installed(wine: Wine, program: Path, version: str, *also: str) -> None:
    expected = {*files_under(program), "Uninstall.exe", *also}
    wrong = expected.symmetric_difference(files_under(wine.path(FOLDER)))
    require(not wrong, f"missing from {FOLDER}, or stray: {sorted(wrong)[:10]}")
    require(_shortcuts(wine), "there is no Start menu entry")
    listed = wine.run("reg", "query", _ENTRY, "/v", "DisplayVersion")
    require(version in listed.split(), f"Windows lists the app as {listed}")


def _shortcuts(wine: Wine) -> list[Path]:
    return list(wine.drive.glob("users/*/AppData/**/Start Menu/Programs/Tablewright.lnk"))


def _contents(folder: Path) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in files_under(folder).items()}
