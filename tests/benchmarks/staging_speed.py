"""The processor time of the staging's frames, over the opening of each recorded game.

    uv run python -m tests.benchmarks.staging_speed [MOVES]

A moving frame is one tick of a beat's animation. A step is the frame in which a beat begins or
lands, or the table moves on. Both include the repaint, in a 1920x1080 window.
"""

import sys
import time
from statistics import quantiles

from tablewright import TITLES
from tablewright.ui.app.settings import Preferences
from tablewright.ui.app.startup import start_qt
from tablewright.ui.app.window import MainWindow
from tablewright.ui.table import slices
from tests.ui.staging.watching import recorded


def measure(app, window, game, count):
    match, moves = recorded(game)
    window.play(match)
    host, stager = window.game.host, window.game.staging.stager
    host.scripted = True
    host.bots.stop()
    times = {"moving frame": [], "step": [], "step that lays the table": []}

    def timed(action, *arguments):
        start = time.thread_time()
        action(*arguments)
        stager._timer.stop()
        for animation in (stager.animation, window.game.table.table.animation):
            if animation.state() == animation.State.Running:
                animation.pause()
        # The scene asks for the repaint in one pass, and gets it in the next.
        app.processEvents()
        app.processEvents()
        return (time.thread_time() - start) * 1000

    for move in moves[:count]:
        while host.pauses:
            host.carry_on()
        timed(host.play, match.to_move, move)
        while stager.busy:
            if stager.animation.under_way:
                for clock in range(16, stager.animation.duration(), 64):
                    times["moving frame"].append(timed(stager.animation.setCurrentTime, clock))
            view = window.game.table.view
            taken = timed(stager.advance)
            times["step" if view is window.game.table.view else "step that lays the table"].append(
                taken
            )
    for name, taken in times.items():
        marks = quantiles(taken, n=20)
        print(f"{game:12} {name:25} median {marks[9]:5.1f} ms   95th {marks[18]:5.1f} ms")


def main(count=60):
    # On a busy machine the wall clock would cut the work finer than a player gets it.
    slices.clock = time.thread_time
    app, preferences = start_qt(), Preferences(stored=False)
    preferences.set(muted=True, log_open=False)
    window = MainWindow(preferences)
    window.resize(1920, 1080)
    window.show()
    for game in TITLES:
        measure(app, window, game, int(count))
    window.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
