"""How long the launcher takes to list a folder of games, in CPU seconds.

python -m tests.benchmarks.launcher_speed
"""

import os
import shutil
import tempfile
import time

from PySide6.QtGui import QImage
from tablewright.ui.app.autosave import picture_path

import tablewright
from tablewright.bots.levels import random_move
from tablewright.engine.files.user_folders import games_folder
from tablewright.games import TITLES
from tablewright.ui.app.startup import start_qt
from tablewright.ui.launcher.saved_games import SavedGames


def fill_folder(count, finished):
    """Each game in turn, with a picture beside it."""
    games_folder().mkdir()
    picture = QImage(256, 128, QImage.Format.Format_RGB32)
    picture.fill(0x336644)
    paths = [games_folder() / f"{number}.tablewright" for number in range(count)]
    for game, path in zip(TITLES, paths, strict=False):
        match = tablewright.new_match(game, 2, seed=1)
        while match.to_move is not None and (finished or len(match.history) < 60):
            match.play(random_move(match))
        match.save(path)
    for number, path in enumerate(paths):
        if not path.exists():
            shutil.copy(paths[number % len(TITLES)], path)
        picture.save(str(picture_path(path)))


def seconds_to_list(application):
    """Until the tab of games in progress is complete, and the longest that the window waited."""
    start = last = time.process_time()
    games, longest = SavedGames(), 0.0
    games.resize(420, 480)
    games.show()
    while True:
        application.processEvents()
        longest, last = max(longest, time.process_time() - last), time.process_time()
        if not games.reading:
            return last - start, longest


def main():
    application = start_qt(needs_screen=False)
    print("| Games | All are | Listed in | Longest wait |\n|---|---|---|---|")
    for count, finished in ((100, False), (1000, False), (1000, True)):
        with tempfile.TemporaryDirectory() as home:
            os.environ["TABLEWRIGHT_HOME"] = home
            fill_folder(count, finished)
            total, longest = min(seconds_to_list(application) for _ in range(3))
        state = "finished" if finished else "in progress"
        print(f"| {count:,} | {state} | {total:.3f} | {longest:.3f} |")


if __name__ == "__main__":
    main()
