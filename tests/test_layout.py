"""What import-linter cannot say about the shape of the code."""

import graphlib
from pathlib import Path

import grimp
import pytest

import tablewright
from tablewright.games import TITLES

PACKAGE = Path(tablewright.__file__).parent
GAME_FILES = """components game notation state view wording rules/setup rules/turns rules/scoring
rules/refusals bot/strategy bot/features bot/values bot/ratings"""
BOARD_FILES = "beats board centre faces gestures panels players sprites symbols theme"


def packages_of(module):
    return [module.rsplit(".", up)[0] for up in range(1, module.count(".") + 1)]


def test_no_module_imports_itself_by_way_of_others():
    graph = grimp.build_graph("tablewright", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    for module, imported in imports.items():
        # Importing a module first runs the packages round it.
        packages = {package for own in imported for package in packages_of(own)}
        imported |= packages - {module, *packages_of(module)}
    order = graphlib.TopologicalSorter(imports).static_order()
    assert set(order) == graph.modules


@pytest.mark.parametrize("game", TITLES)
@pytest.mark.parametrize(
    ("folder", "files"), [("games", GAME_FILES), ("ui/boards", BOARD_FILES)], ids=["game", "board"]
)
def test_the_same_job_has_the_same_file_in_every_game(game, folder, files):
    package = PACKAGE / folder / game.replace("-", "_")
    held = {path.relative_to(package).with_suffix("").as_posix() for path in package.rglob("*")}
    assert set(files.split()) - held == set()
