"""Finds the files that ship with the program."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]


def bundled(relative: str) -> Path:
    """A path under card_data, resources or docs/rules: beside the package, or in the checkout."""
    root = _PACKAGE if (_PACKAGE / "card_data").is_dir() else _PACKAGE.parents[1]
    return root / relative
