import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":
    # Off screen, Qt on Windows finds no fonts of the system's, for scripts that ours lack.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test out of the user's own games, packs and settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLEWRIGHT_HOME", str(folder))
    return folder
