"""The checks that can be made on Tablewright.app without running it."""

import os
import plistlib
from collections.abc import Iterator
from pathlib import Path

from bundling.mach_o import Slice, is_mach_o, slices
from bundling.workshop import files_under

_SYSTEM = ("/usr/lib/", "/System/Library/")
_OLDEST_SDK = (10, 9)


def binaries(app: Path) -> list[Path]:
    files = files_under(app).values()
    return [path for path in files if not path.is_symlink() and is_mach_o(path)]


def faults(app: Path) -> Iterator[str]:
    app = app.resolve()
    info = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    program = app / "Contents/MacOS" / info["CFBundleExecutable"]
    if not os.access(program, os.X_OK):
        yield f"{program.relative_to(app)} is missing or not executable"
    if not (app / "Contents/Resources" / info["CFBundleIconFile"]).is_file():
        yield f"the icon {info['CFBundleIconFile']} is missing"
    for path in app.rglob("*"):
        if path.is_symlink() and not _is_inside(path, app):
            yield f"{path.relative_to(app)} is a link to nothing in the bundle"
    oldest = tuple(map(int, info["LSMinimumSystemVersion"].split(".")))
    for path in binaries(app):
        name, parts = path.relative_to(app), slices(path)
        if sorted(part.architecture for part in parts) != ["arm64", "x86_64"]:
            yield f"{name} is not for both Apple silicon and Intel"
        for part in parts:
            where = f"{name} ({part.architecture})"
            # Only Apple silicon refuses unsigned code.
            if part.signature == "broken":
                yield f"{where} does not match its signature"
            elif part.signature == "none" and part.architecture == "arm64":
                yield f"{where} is not signed"
            if part.oldest_macos > oldest:
                yield f"{where} needs macOS {'.'.join(map(str, part.oldest_macos))}"
            if part.sdk < _OLDEST_SDK:
                yield f"{where} records no SDK of 10.9 or later, so Apple would not notarise it"
            for library in part.libraries:
                places = _places(library, part, path, program)
                if not (library.startswith(_SYSTEM) or any(_is_inside(at, app) for at in places)):
                    yield f"{where} needs {library}, which is not in the bundle"


def _places(library: str, part: Slice, loader: Path, program: Path) -> Iterator[Path]:
    """Where the system looks for a library. An absolute path would not move with the bundle."""
    folders = {"@loader_path": loader.parent, "@executable_path": program.parent}
    searched = [library.replace("@rpath", folder) for folder in part.search_paths]
    for written in (library, *searched):
        start, _, rest = written.partition("/")
        if start in folders:
            yield folders[start] / rest.lstrip("/")


def _is_inside(path: Path, app: Path) -> bool:
    return path.exists() and path.resolve().is_relative_to(app)
