import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test out of the user's own games, packs and settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLEWRIGHT_HOME", str(folder))
    return folder
