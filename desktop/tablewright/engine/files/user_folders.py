"""Where a user's games, packs, settings and logs are kept."""

import os
from pathlib import Path

SAVE_SUFFIX = ".tablewright"


def user_folder() -> Path:
    """The platform's data folder for Tablewright, unless TABLEWRIGHT_HOME names another."""
    if chosen := os.environ.get("TABLEWRIGHT_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    folder = user_data_path("Tablewright", appauthor=False, roaming=True)
    # Windows keeps the files of the Store's Python elsewhere; Explorer needs the real path.
    return folder.resolve() if os.name == "nt" else folder


def games_folder() -> Path:
    return user_folder() / "games"


def records_folder() -> Path:
    return user_folder() / "records"


def packs_folder() -> Path:
    return user_folder() / "packs"


def unpacked_folder() -> Path:
    """Holds the zipped packs that were used without being installed, for their pictures' sake."""
    return user_folder() / "unpacked"
