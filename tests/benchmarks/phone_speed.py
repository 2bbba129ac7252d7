"""How soon a move reaches every phone, and what phones cost the frames of the real window.

uv run python tests/benchmarks/phone_speed.py [GAME]...

Every seat has a phone. They are sockets on loopback in a second process, which tap the moves of a
bots' game and fetch the pictures of their first cards. The same moves are also played with phones
off. With no display, Qt's offscreen platform is used.
"""

import argparse
import multiprocessing
import os
import tempfile
from collections import defaultdict
from statistics import median, quantiles
from time import perf_counter, process_time, sleep, thread_time

FULLEST = {
    "mystic-vale": (6, {"equinox": "on", "totems": "on"}),
    "argent": (5, {"masks": "on"}),
    "ra": (5, {}),
    "res-arcana": (4, {}),
}
MOVES_TIMED = 60
CARDS_IN_SIGHT = 9


def be_phones(links, pipe):
    """For each move from the pipe: tap it, and answer with the milliseconds until all have it."""
    from tablewright.phones.visitor import Visitor

    phones = [Visitor(link, lambda: None) for link in links]
    screens, asked = {}, set()

    def read():
        """The seats that got a screen."""
        got = set()
        for seat, phone in enumerate(phones):
            phone.read()
            while phone.messages:
                screens[seat] = phone.messages.popleft()["screen"]
                got.add(seat)
                cards = [c for row in screens[seat]["tableau"]["rows"] for c in row["cards"]]
                if ids := {card["art"]["id"] for card in cards[:CARDS_IN_SIGHT]} - asked:
                    asked.update(ids)
                    phone.send("pictures", ids=list(ids))
        sleep(0.0005)
        return got

    def await_all():
        waiting = set(range(len(phones)))
        while waiting:
            waiting -= read()

    for phone in phones:
        phone.send("hello", key=phone.key)
    await_all()
    while len(asked) > sum(len(phone.pictures) for phone in phones):
        read()
    pipe.send(None)
    while True:
        while not pipe.poll():
            read()
        read()
        if not (order := pipe.recv()):
            return
        seat, move = order
        start = perf_counter()
        phones[seat].send("play", turn=screens[seat]["turn"], move=move)
        await_all()
        pipe.send((perf_counter() - start) * 1000)


def run_until(done, at_least=0.0):
    from PySide6.QtCore import QEventLoop, QTimer

    loop, timer, end = QEventLoop(), QTimer(interval=5), perf_counter() + at_least
    timer.timeout.connect(lambda: perf_counter() >= end and done() and loop.quit())
    timer.start()
    loop.exec()


def watch_frames(window, frames):
    """Notes the CPU time of the window's thread from each frame to the next, while it moves."""
    from PySide6.QtCore import QEvent, QObject

    class Watcher(QObject):
        last = None

        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                now = thread_time()
                if self.last is not None:
                    frames.append((now - self.last) * 1000)
                self.last = now if window._table_moves() else None
            return False

    window.game.table.viewport().installEventFilter(watcher := Watcher(window))
    return watcher


def watch_work(party, times):
    """Notes the CPU time from a tap's arrival until the screens are out, and the phones' share."""
    tapped, refresh, began = party.tapped, party._refresh, []

    def timed_tap(key, tap):
        began[:] = [process_time()]
        return tapped(key, tap)

    def timed_refresh():
        start = process_time()
        refresh()
        if began:
            times["screens"].append((process_time() - start) * 1000)
            times["work"].append((process_time() - began.pop()) * 1000)

    party.tapped, party._refresh = timed_tap, timed_refresh


def measure(game, with_phones):
    import tablewright
    from tablewright.bots import bot_move
    from tablewright.ui.app.settings import Preferences
    from tablewright.ui.app.window import MainWindow

    players, options = FULLEST[game]
    match = tablewright.new_match(game, players, 1, options)
    while match.to_move is not None:
        match.play(bot_move(match, "easy"))
    first = len(match.history) * 2 // 3
    entries = match.history[first:-1][:MOVES_TIMED]
    match.rewind(first)
    window = MainWindow(Preferences(stored=False))
    window.resize(1920, 1080)
    window.show()
    window.play(match)
    host, times = window.game.host, defaultdict(list)
    if with_phones:
        window.phones.turn_on("127.0.0.1", 0)
        pipe, far_end = (spawning := multiprocessing.get_context("spawn")).Pipe()
        links = list(window.phones.links().values())
        spawning.Process(target=be_phones, args=(links, far_end), daemon=True).start()
        run_until(pipe.poll)
        pipe.recv()
        watch_work(window.phones.party, times)
    watcher = watch_frames(window, times["frames"])

    def is_still():
        return not (window._table_moves() or window.game.staging.stager.busy)

    for entry in entries:
        host.skip_pauses()
        run_until(is_still, at_least=0.25)
        watcher.last = None
        if with_phones:
            pipe.send((entry.seat, str(entry.move)))
            run_until(pipe.poll)
            times["clock"].append(pipe.recv())
        else:
            host.play(entry.seat, entry.move)
        run_until(is_still)
    if with_phones:
        pipe.send(None)
    window.close()
    return times


def spread(samples):
    return f"{median(samples):.1f} / {quantiles(samples, n=20)[-1]:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(FULLEST))
    games = parser.parse_args().games
    from tablewright.ui.app.startup import has_display, start_qt

    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLEWRIGHT_HOME"] = home
        start_qt(needs_screen=has_display())
        print("Milliseconds, as median / 95th percentile.")
        print("| Game | Phones | Tap to all | Its CPU | Screens | Frame, off | Frame, on |")
        for game in games:
            on, off = measure(game, True), measure(game, False)
            cells = map(
                spread, (on["clock"], on["work"], on["screens"], off["frames"], on["frames"])
            )
            print(f"| {game} | {FULLEST[game][0]} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
