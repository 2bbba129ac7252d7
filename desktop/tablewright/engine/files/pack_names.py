"""Tells a pack from a saved game by its name, without loading what reads either."""

from pathlib import Path

YAML_SUFFIXES = (".yaml", ".yml")
SHEET_SUFFIXES = (".xlsx", ".csv")


def is_pack_file(path: Path) -> bool:
    return path.suffix.lower() in (".zip", *YAML_SUFFIXES, *SHEET_SUFFIXES)
