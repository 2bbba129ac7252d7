"""Fetches the locked Python and wheels of a platform, and lays them out."""

import asyncio
import compileall
import os
import py_compile
import shutil
import sys
import tomllib
import zipfile
from functools import cache
from pathlib import Path

from rattler import Channel, Client
from rattler.package_streaming import download_and_extract

from bundling import contents
from bundling.workshop import (
    BUILD,
    CACHE,
    PACKAGING,
    PYTHON,
    ROOT,
    Stop,
    empty_folder,
    files_under,
    run,
    say,
)
from run import find_uv

LAUNCHER = PACKAGING / "launcher.c"
OLDEST_MACOS = "12.0"
STANDARD_LIBRARY = f"python{PYTHON.replace('.', '')}.zip"
_TITLES = {
    "python": "Python",
    "libexpat": "Library: Expat",
    "libffi": "Library: libffi",
    "libzlib": "Library: zlib",
    "vc14_runtime": "Microsoft Visual C++ runtime",
}
# An installer does not keep files' times, by which ordinary bytecode is known to be current.
_ALWAYS_CURRENT = py_compile.PycInvalidationMode.UNCHECKED_HASH


def python_packages(platform: str) -> dict[str, Path]:
    """The unpacked packages of python.toml, by name.

    They are not installed as an environment: that rewrites paths, which breaks Mac signatures.
    """
    locked = tomllib.loads((PACKAGING / "python.toml").read_text("utf-8"))[platform]
    return {
        file.rsplit("-", 2)[0]: conda_package(platform, file, digest)
        for file, digest in locked.items()
    }


def conda_package(platform: str, file: str, digest: str) -> Path:
    folder = CACHE / "python" / digest[:16]
    if not folder.is_dir():
        say(f"Fetching {platform}/{file}")
        url = f"{Channel('conda-forge').base_url}{platform}/{file}"
        partial = empty_folder(folder.with_suffix(".partial"))
        try:
            found, _ = asyncio.run(download_and_extract(Client(), url, partial))
        except Exception as error:
            raise Stop(f"{url} could not be fetched: {error}") from error
        if found.hex() != digest:
            raise Stop(f"{url} has the SHA-256 {found.hex()}, not the locked {digest}")
        partial.rename(folder)
    return folder


def wheel_files(triple: str) -> dict[str, Path]:
    """What goes in site-packages: the app, and what it uses of its locked dependencies."""
    # A folder for each system, so that the two installers can be built at once.
    wheel, requirements = _app_wheel(BUILD / "app" / triple.partition("-")[2])
    target = empty_folder(BUILD / "wheels" / triple)
    install = [find_uv(), "pip", "install", "--target", target, "--python", sys.executable]
    install += ["--python-platform", triple, "--no-deps", "--only-binary", ":all:"]
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    run(*install, "--require-hashes", "-r", requirements, env=environment, cwd=ROOT)
    run(*install, wheel, env=environment, cwd=ROOT)
    qt, files = contents.qt_modules(), files_under(target)
    return {name: path for name, path in files.items() if contents.keeps_wheel_file(name, qt)}


def extensions(folder: Path) -> list[Path]:
    compiled = (path for path in folder.iterdir() if path.suffix in (".pyd", ".so"))
    return sorted(path for path in compiled if contents.keeps_extension(path.name))


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def write_standard_library(source: Path, archive: Path) -> None:
    """As one archive of bytecode, which installs and loads faster than a thousand files."""
    compiled = archive.with_suffix(".pyc")
    with zipfile.ZipFile(archive, "w") as library:
        for path in sorted(source.rglob("*.py")):
            if contents.keeps_library_file(relative := path.relative_to(source)):
                name = relative.as_posix()
                py_compile.compile(str(path), str(compiled), name, True, 0, _ALWAYS_CURRENT)
                library.writestr(zipfile.ZipInfo(f"{name}c"), compiled.read_bytes())
    compiled.unlink()


def finish_site_packages(site: Path, packages: dict[str, Path]) -> None:
    """Compile the bytecode, and put the licences of `packages` where the About box looks."""
    if not compileall.compile_dir(
        site, quiet=1, stripdir=str(site), invalidation_mode=_ALWAYS_CURRENT
    ):
        raise Stop("The files named above do not compile.")
    licences = site / "tablewright" / "resources" / "licences"
    for name, package in packages.items():
        texts = sorted((package / "info" / "licenses").iterdir())
        plain = [path for path in texts if path.suffix.lower() in ("", ".txt")]
        text = f"{_TITLES[name]}\n\n{plain[0].read_text('utf-8-sig')}"
        (licences / f"{name}.txt").write_text(text, "utf-8")
    for path in (PACKAGING / "licences").glob("*.txt"):
        copy(path, licences / path.name)


def compile_c(target: str, output: Path, *arguments: object) -> None:
    """Zig's C compiler builds for Windows and macOS from any system, and comes from PyPI."""
    output.parent.mkdir(parents=True, exist_ok=True)
    compiler = [sys.executable, "-m", "ziglang", "cc", "-target", target, "-O2", "-s", "-Wall"]
    caches = {name: str(CACHE / "zig") for name in ("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR")}
    run(*compiler, *arguments, "-o", output, env=os.environ | caches)


@cache
def _app_wheel(folder: Path) -> tuple[Path, Path]:
    empty_folder(folder)
    uv = find_uv()
    requirements = folder / "requirements.txt"
    run(uv, "export", "--frozen", "--no-dev", "--no-emit-project", "-o", requirements, cwd=ROOT)
    run(uv, "build", "--wheel", "--python", sys.executable, "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.whl")), requirements
