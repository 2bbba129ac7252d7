"""Finds the files that ship with the program."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]


def bundled(relative: str) -> Path:
    """A path under card_data, resources or docs/rules: beside the package, or in the checkout."""
    root = _PACKAGE if (_PACKAGE / "card_data").is_dir() else _PACKAGE.parents[1]
    return root / relative


def has_no_console() -> bool:
    """Whether this is the installed app, whose printed words nobody sees."""
    return Path(sys.executable).stem == "Tablewright"
