"""The names under which steps and effects appear in card files and saves."""

import re


def keyword(class_name: str) -> str:
    """`LifeLoss` is `life-loss`. Renaming a tagged class changes the file formats."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", class_name.rpartition(".")[2]).lower()
