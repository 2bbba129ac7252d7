"""Installs the package as a Python user would, far from the checkout, and uses it there."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

import tablewright
from bundling.workshop import ROOT, require, run, say
from run import find_uv

_SIZE = (1280, 650)


def check(games: Sequence[str]) -> None:
    with TemporaryDirectory(prefix="tablewright-") as scratch:
        folder = Path(scratch)
        # By way of the source distribution, which therefore is checked too.
        run(find_uv(), "build", "--python", sys.executable, "--out-dir", folder, cwd=ROOT)
        sources = {"wheel": str(next(folder.glob("*.whl"))), "git": f"git+{ROOT.as_uri()}"}
        for name, source in sources.items():
            (place := folder / name).mkdir()
            _install_and_use(source, place, games or list(tablewright.TITLES))


def _install_and_use(source: str, place: Path, games: Sequence[str]) -> None:
    uv, environment = find_uv(), place / "environment"
    programs = environment / ("Scripts" if sys.platform == "win32" else "bin")
    variables = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    variables |= {"TABLEWRIGHT_HOME": str(place / "home")}
    there = {"cwd": place, "env": variables, "timeout": 900}
    run(uv, "venv", "--python", sys.executable, environment, **there)
    # Outside the checkout the lock does not apply, so this takes the newest Qt, as a user's would.
    run(uv, "pip", "install", "--python", environment, source, **there)
    report = "import PySide6, tablewright; print(PySide6.__version__, tablewright.__file__)"
    qt, _, package = run(programs / "python", "-c", report, **there).strip().partition(" ")
    require(Path(package).resolve().is_relative_to(place.resolve()), f"{package} was imported")
    say(f"ok  installed from {source}, with Qt {qt}")
    app = programs / "tablewright"
    say(run(app, "self-test", *games, **there).rstrip())
    for game in games:
        simulate = ["simulate", game, "--seats", "random,random", "--games", 2, "--jobs", 2]
        said = run(app, *simulate, "--seed", 1, "--save-dir", game, "--json", **there)
        require(sum(json.loads(said[said.index("{") :])["wins"]) == 2, f"simulate said: {said}")
        save, picture = min((place / game).iterdir()), place / f"{game}.png"
        size = "x".join(map(str, _SIZE))
        run(app, "screenshot", save, "-o", picture, "--move", 20, "--size", size, **there)
        with Image.open(picture) as image:
            # getcolors gives up above 256 colours, which any painted table has.
            require(image.size == _SIZE and not image.getcolors(), f"{game}: a blank screenshot")
        say(f"ok  {game}: simulated, and drew a screenshot")
