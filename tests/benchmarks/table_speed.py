"""Frames, launch and memory of the real window, beside a bare PySide6 window, in CPU time.

xvfb-run -s "-screen 0 1920x1080x24" uv run python tests/benchmarks/table_speed.py [GAME]...

Every measure runs in a process of its own. With no display, Qt's offscreen platform is used.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from time import thread_time

FRAME = 1000 / 60
FULLEST = {
    "ra": (5, {}),
    "res-arcana": (4, {}),
    "mystic-vale": (6, {"equinox": "on", "totems": "on", "conclaves": "random"}),
    "argent": (5, {"masks": "on"}),
}
COLUMNS = {
    "drag": "Drag",
    "glide": "Glide",
    "zoom": "Zoom step",
    "drop": "Drop",
    "median drop": "Median drop",
    "staging": "Staging",
    "step": "Step",
    "laying": "Laying",
    "slowest": "Slowest",
    "idle": "Idle slice",
    "wait": "Wait",
    "median wait": "Median wait",
    "sharpen": "Sharpen",
}
MOVES_TIMED = 60
LAUNCHES = 9

# Reports and exits as soon as the first window has been painted.
AFTER_FIRST_PAINT = """
import os, time
from PySide6.QtWidgets import QApplication

def run_until_painted(*_):
    while not any(window.isExposed() for window in QApplication.topLevelWindows()):
        time.sleep(0.002)
        QApplication.processEvents()
    QApplication.processEvents()
    peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
    print([time.process_time(), int(peak.split()[1]) / 1024], flush=True)
    os._exit(0)

QApplication.exec = run_until_painted
"""
BARE = """
from PySide6.QtWidgets import QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1600, 900)
window.show()
application.exec()
"""
LAUNCHER = "from tablewright.cli import main; main([])"


def peak_megabytes():
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def open_window(glide_milliseconds):
    from tablewright.ui.app.settings import Preferences
    from tablewright.ui.app.startup import start_qt
    from tablewright.ui.app.window import MainWindow

    start_qt()
    preferences = Preferences(stored=False)
    preferences.set(glide_milliseconds=glide_milliseconds, secrets="open")
    window = MainWindow(preferences)
    window.resize(1920, 1080)
    window.show()
    return window


def played_out(game, seed):
    import tablewright
    from tablewright.bots import bot_move

    players, options = FULLEST[game]
    match = tablewright.new_match(game, players, seed, options)
    while match.to_move is not None:
        match.play(bot_move(match, "easy"))
    return match


def settle():
    from PySide6.QtCore import QCoreApplication, QEvent

    QCoreApplication.processEvents()
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Stopwatch:
    """Times frames on the window's thread, and stands in for the clocks that bring them on."""

    def __init__(self, window):
        from tablewright.ui.table import slices

        # On a busy machine the wall clock would cut the work finer than a player gets it.
        slices.clock = thread_time
        self.stager = window.game.staging.stager
        self.animations = (self.stager.animation, window.game.table.table.animation)
        self.chores = (window.game.painting_ahead, window.picturing.chore)
        timers = (self.stager._timer, window.game.table.sharpening.timer)
        for timer in (*timers, *(chore.timer for chore in self.chores)):
            timer.blockSignals(True)

    def __call__(self, samples, action, *arguments, **keywords):
        start = thread_time()
        action(*arguments, **keywords)
        for animation in self.animations:
            if animation.state() == animation.State.Running:
                animation.pause()
        settle()
        samples.append((thread_time() - start) * 1000)

    def finish(self, samples, chore):
        while chore.left:
            self(samples, chore.advance)

    def glide(self, samples, animation):
        for milliseconds in range(0, animation.duration() if animation.under_way else 0, 17):
            self(samples, animation.setCurrentTime, milliseconds)
        animation.arrive()


def stage(timed, table, samples):
    """Every frame from a drop's first to the end of its beats."""
    stager, waited = timed.stager, samples["drop"][-1]
    while stager.busy:
        view, unseen = table.view, stager.preparing
        timed(samples["step"], stager.advance)
        waited += samples["step"][-1] * (unseen and bool(waited))
        if table.view is not view:
            samples["laying"].append(samples["step"][-1])
            samples["wait"] += [waited] * bool(waited)
            waited = 0
        if not stager.preparing:
            timed.glide(samples["glide"], table.table.animation)
            timed.glide(samples["beat"], stager.animation)
    timed.glide(samples["glide"], table.table.animation)
    # The player thinks.
    for chore in timed.chores:
        timed.finish(samples["idle"], chore)


def fullest_move(match):
    """The number of the move before which the most pieces lie on the table."""
    from tablewright.ui.boards import board_for
    from tablewright.ui.painting.geometry import Box
    from tablewright.ui.table.board import Frame

    board, walk, pieces = board_for(match.title.id, match.game.components), match.copy(), {}
    walk.rewind(0)
    for number, entry in enumerate(match.history):
        if number % 10 == 0:
            frame = Frame(Box(0, 0, 1280, 790), entry.seat)
            pieces[number] = len(list(board.layout(walk.view(entry.seat), frame)))
        walk.play(entry.move)
    return max(pieces, key=pieces.get)


def frames(game):
    """Plays the moves round the fullest position by mouse, and times each frame that they cause."""
    from PySide6.QtCore import QPointF, Qt
    from PySide6.QtTest import QTest

    from tablewright.ui.automation.mouse_driver import MouseDriver

    window, match = open_window(200), played_out(game, 1)
    first = max(
        0, min(fullest_move(match) - MOVES_TIMED // 2, len(match.history) - MOVES_TIMED - 1)
    )
    moves = [entry.move for entry in match.history[first : first + MOVES_TIMED]]
    match.rewind(first)
    window.play(match)
    settle()
    driver, table = MouseDriver(window.game), window.game.table
    viewport, glides, left = table.viewport(), table.table.animation, Qt.MouseButton.LeftButton
    samples, timed = defaultdict(list), Stopwatch(window)
    pieces = 0
    for move in moves:
        driver.get_ready()
        gesture = driver.gesture(move)
        start, end = driver.route(gesture) if gesture.piece else (None, None)
        glides.arrive()
        settle()
        pieces = max(pieces, len(table.table.placed))
        made = len(match.history)
        if end is not None:
            QTest.mousePress(viewport, left, pos=start)
            for step in range(1, 21):
                timed(samples["drag"], QTest.mouseMove, viewport, start + (end - start) * step / 20)
            timed(samples["drop"], QTest.mouseRelease, viewport, left, pos=end)
        if len(match.history) == made:
            timed(samples["drop"], window.game.press, move)
        stage(timed, table, samples)
    glides.arrive()
    chooser = random.Random(1)
    for _ in range(6):
        anchor = QPointF(chooser.randrange(table.width()), chooser.randrange(table.height()))
        for steps in [1] * 5 + [-1] * 5:
            timed(samples["zoom"], table.zoom_by, steps, anchor)
        timed.finish([], table.sharpening)
    peak = peak_megabytes()
    for steps in (3, -3):
        timed(samples["zoom"], table.zoom_by, steps)
        timed.finish(samples["sharpen"], table.sharpening)
    samples["staging"] = samples["step"] + samples["beat"] + samples["glide"]
    figures = {name: quantiles(taken, n=20)[-1] for name, taken in samples.items() if taken[1:]}
    return figures | {
        "median drop": median(samples["drop"]),
        "median wait": median(samples["wait"]),
        "pieces": pieces,
        "slowest": max(samples["staging"]),
        "sharpen": max(samples["sharpen"]),
        "peak": peak,
    }


def ten_games(game):
    """The peak after the first game and after the tenth. Every tenth position is shown."""
    window, peaks = open_window(0), []
    for seed in range(10):
        match = played_out(game, seed)
        moves = [entry.move for entry in match.history]
        match.rewind(0)
        window.play(match)
        host = window.game.host
        for made in [*range(9, len(moves) - 1, 10), len(moves) - 1]:
            host.follow(moves, made)
            host.play(match.to_move, moves[made])
            host.skip_pauses()
            settle()
        window.show_launcher()
        settle()
        peaks.append(peak_megabytes())
    return peaks[0], peaks[-1]


def apart(*arguments):
    with tempfile.TemporaryDirectory() as home:
        platform = {} if os.environ.get("DISPLAY") else {"QT_QPA_PLATFORM": "offscreen"}
        environment = platform | os.environ | {"TABLEWRIGHT_HOME": home}
        # An installed app has its byte code.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        said = subprocess.check_output([sys.executable, *arguments], env=environment)
    return json.loads(said)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(FULLEST))
    parser.add_argument("--only", choices=["frames", "ten_games"], help="one measure, as JSON")
    arguments = parser.parse_args()
    if arguments.only:
        print(json.dumps(globals()[arguments.only](arguments.games[0])))
        return
    launches = [
        [apart("-c", AFTER_FIRST_PAINT + program) for program in (BARE, LAUNCHER)]
        for _ in range(LAUNCHES)
    ]
    bare, ours = (median(pair[which][0] for pair in launches) for which in (0, 1))
    bare_peak = median(pair[0][1] for pair in launches)
    print(f"Launch: {ours:.2f} s beside {bare:.2f} s, {ours / bare:.2f}x")
    print(f"Bare window: {bare_peak:.0f} MiB. Frames: 95th percentile, over {FRAME:.1f} ms\n")
    print(f"| Game | Pieces | {' | '.join(COLUMNS.values())} | Memory | Ten games |")
    print("|---" * (len(COLUMNS) + 4) + "|")
    for game in arguments.games:
        found = apart(__file__, game, "--only", "frames")
        first, tenth = apart(__file__, game, "--only", "ten_games")
        ratios = " | ".join(f"{found[name] / FRAME:.2f}x" for name in COLUMNS)
        memory = f"{found['peak'] / bare_peak:.1f}x | {tenth / first:.2f}x"
        print(f"| {game} | {found['pieces']} | {ratios} | {memory} |", flush=True)


if __name__ == "__main__":
    main()
