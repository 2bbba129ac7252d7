"""Decides what an installer holds of Python and Qt."""

import re
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePath, PurePosixPath

from bundling.workshop import ROOT, files_under

# Each is large, or needs a library that is (OpenSSL, SQLite, Tk, ncurses).
UNUSED_MODULES = (
    *("bz2", "crypt", "curses", "dbm", "distutils", "ensurepip", "idlelib", "lib2to3", "lzma"),
    *("msi", "msilib", "nis", "pydoc_data", "readline", "sqlite3", "ssl", "test", "tkinter"),
    *("turtle", "turtledemo", "venv"),
)
# hashlib falls back on Python's own hashes.
_UNUSED_EXTENSIONS = ("_hashlib", "_curses_panel", "_ctypes_test", "_test*", "xx*", "_xx*")
_PLUGINS = ("qwindows", "qcocoa", "qoffscreen", "qjpeg", "qsvg", "qsvgicon", "qwebp")
# numpy's own tests, and its tools for compiling against it.
_UNUSED_OF_NUMPY = re.compile(
    r"numpy/((.*/)?(tests|include|_examples)/|(f2py|distutils|_pyinstaller|(_core|random)/lib)/"
    r"|_core/_(simd|(?!multiarray)\w+_tests)\.)"
)


def qt_modules() -> set[str]:
    """The parts of Qt that the app imports, such as "Widgets"."""
    sources = (path.read_text("utf-8") for path in (ROOT / "desktop").rglob("*.py"))
    return {name for source in sources for name in re.findall(r"PySide6\.Qt(\w+)", source)}


def keeps_library_file(relative: Path) -> bool:
    """For a source file of the standard library."""
    top = relative.parts[0].removesuffix(".py")
    return top not in (*UNUSED_MODULES, "site-packages") and not top.startswith("config-")


def keeps_extension(name: str) -> bool:
    """For the file name of a compiled module of the standard library."""
    module = name.partition(".")[0]
    unused = module.removeprefix("_") in UNUSED_MODULES
    return not (unused or any(fnmatch(module, pattern) for pattern in _UNUSED_EXTENSIONS))


def keeps_wheel_file(relative: str, qt: set[str]) -> bool:
    """For a path under site-packages."""
    path = PurePosixPath(relative)
    top, name = path.parts[0], path.name
    if len(path.parts) == 1:
        return path.suffix in (".py", ".pyd", ".so")
    if top in ("bin", "Scripts", "share") or "__pycache__" in path.parts:
        return False
    if path.suffix in (".pyi", ".pxd", ".c") or _UNUSED_OF_NUMPY.match(relative):
        return False
    if top.endswith(".dist-info"):
        # The other files name folders of the machine that built the installer.
        return name in ("METADATA", "RECORD") or _is_licence(path)
    if top not in ("PySide6", "shiboken6"):
        return True
    if path.suffix == ".py":
        return len(path.parts) == 2 or path.parts[1] == "support"
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _PLUGINS
    if framework := re.match(r"PySide6/Qt/lib/Qt(\w+)\.framework/Versions/A/", relative):
        # QtGui links to QtDBus on macOS.
        return framework[1] in qt | {"DBus"}
    wanted = rf"(Qt6?({'|'.join(qt)})|Shiboken|(lib)?(pyside6|shiboken6))(\.abi3[.\d]*)?"
    return len(path.parts) == 2 and bool(re.fullmatch(rf"{wanted}\.(pyd|dll|so|dylib)", name))


def lacking(site: Path) -> Iterator[str]:
    """What a finished site-packages should hold and does not: the app's data, and licences."""
    package = site / "tablewright"
    sources = {folder: ROOT / folder for folder in ("resources", "card_data", "docs/rules")}
    for place, source in (sources | {"": ROOT / "desktop/tablewright"}).items():
        for name, path in files_under(source).items():
            litter = path.suffix == ".pyc" or path.name.startswith(".")
            if not (litter or (package / place / name).is_file()):
                yield f"{path.relative_to(ROOT).as_posix()} is not in the bundle"
    for record in sorted(site.glob("*.dist-info")):
        # Qt's wheels may hold none, so its licence is among the resources.
        if record.name.lower().startswith(("pyside6", "shiboken6")):
            continue
        if not any(_is_licence(PurePath(name)) for name in files_under(record)):
            yield f"{record.stem} has no licence text"


def _is_licence(path: PurePath) -> bool:
    return "licenses" in path.parts or path.name.startswith("LICEN")
