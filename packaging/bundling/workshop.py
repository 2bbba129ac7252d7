"""Where builds happen, and the tools they use. Runs on any Python, with no library."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from run import find_uv, offer_libraries

ROOT = Path(__file__).resolve().parents[2]
PACKAGING, BUILD, DIST = ROOT / "packaging", ROOT / "build", ROOT / "dist"
CACHE = Path(
    os.environ.get("TABLEWRIGHT_BUILD_CACHE") or Path.home() / ".cache" / "tablewright-build"
).absolute()
# The version in python.toml. The build runs on it too, since it compiles the bytecode.
PYTHON = "3.11"

_DEBIAN_PACKAGES = {
    "makensis": "nsis",
    "xorrisofs": "xorriso",
    "wine": "wine wine64",
    "Xvfb": "xvfb",
    "import": "imagemagick",
}


class Stop(Exception):
    """Why the build or the check cannot go on."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Stop(otherwise)


def install_command(tool: str, platform: str = sys.platform) -> str:
    if tool == "actionlint":
        return "micromamba install -c conda-forge actionlint (on a Mac: brew install actionlint)"
    if platform == "win32":
        return f"winget install {'NSIS.NSIS' if tool == 'makensis' else 'Git.Git'}"
    if platform == "darwin":
        return "brew install makensis" if tool == "makensis" else "xcode-select --install"
    return f"sudo apt-get install --no-install-recommends {_DEBIAN_PACKAGES.get(tool, tool)}"


def require_tools(*tools: str) -> None:
    if sys.platform == "win32":
        # NSIS does not put itself on the PATH.
        nsis = Path(os.environ.get("PROGRAMFILES(X86)", "")) / "NSIS"
        os.environ["PATH"] += os.pathsep + str(nsis)
    missing = [tool for tool in tools if not shutil.which(tool)]
    lines = [f"{tool} is missing. To install it: {install_command(tool)}" for tool in missing]
    require(not missing, "\n".join(lines))


def enter_workshop() -> None:
    """Run this script again, in an environment that holds the app and the locked build tools."""
    tools = CACHE / "tools"
    if Path(sys.prefix).resolve() == tools.resolve():
        return
    offer_libraries(window=False)
    environment = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(tools)}
    environment.pop("VIRTUAL_ENV", None)
    command = [find_uv(), "run", "--quiet", "--frozen", "--project", str(ROOT), "--no-dev"]
    command += ["--group", "installers", "--python", PYTHON, "python", *sys.argv]
    sys.exit(subprocess.run(command, env=environment, check=False).returncode)


def run(*command: object, **options: Any) -> str:
    """The command's output, which is shown only if it fails."""
    words = [str(word) for word in command]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    try:
        done = subprocess.run(words, encoding="utf-8", errors="replace", **pipes, **options)
    except subprocess.TimeoutExpired as error:
        raise Stop(f"{' '.join(words)}\ndid not end within {error.timeout:.0f} s") from error
    require(
        done.returncode == 0, f"{' '.join(words)}\nexited with {done.returncode}:\n{done.stdout}"
    )
    return done.stdout


def empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def files_under(folder: Path) -> dict[str, Path]:
    """Every file, by its path from `folder`, with forward slashes."""
    found = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path for path in found}


def say(text: str) -> None:
    print(text, flush=True)
