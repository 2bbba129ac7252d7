"""The manual's links lead somewhere, and its example runs."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tablewright.games import TITLES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SCRIPTING = (ROOT / "docs/scripting.md").read_text(encoding="utf-8")


def test_every_link_leads_to_a_file():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links and [link for link in links if not link.exists()] == []


def test_the_python_example_runs_without_qt(tmp_path):
    example = SCRIPTING.split("```python")[1].split("```")[0]
    program = f"{example}\nimport sys\nassert 'PySide6' not in sys.modules"
    said = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert said.startswith("There is no auction yet.")


@pytest.mark.parametrize("game", ["res-arcana", "mystic-vale", "argent"])
def test_every_option_is_listed_with_its_values(game):
    for option in TITLES[game].options:
        values = ", ".join(f"`{value}`" for value in option.choices)
        assert re.search(rf"\| `{option.key}`[^|]*\| {values}", SCRIPTING), option.key
