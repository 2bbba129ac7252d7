"""Whole games of humans and bots, in a process where Qt cannot be imported."""

import subprocess
import sys
import time
from pathlib import Path

import tablewright
from tablewright.bots import bot_move
from tablewright.engine.seats import default_seats
from tablewright.host.autosave import Autosave, saved_games
from tablewright.host.host import Host
from tests.host.support import Unshared

WITHOUT_QT = """
import sys
sys.modules["PySide6"] = None
from tests.host.test_whole_games import play_whole_game
for game in sys.argv[1:]:
    play_whole_game(game)
"""


def play_whole_game(game):
    seats = default_seats(["human", "easy", "human"])
    host = Host(tablewright.new_match(game, seats, seed=4), Autosave(Unshared))
    wakes, heard = [], []
    host.wake_in = wakes.append
    host.listeners.append(lambda update: heard.extend(update.events(None)))
    host.start()
    while host.position.to_move is not None:
        if host.pause:
            host.carry_on()
        elif host.humans_turn:
            if host.privacy.covered:
                host.toggle_secrets()
            view, move = host.privacy.on_screen.view, bot_move(host.match, "easy")
            assert move in view.moves
            host.play(view.seat, move)
        else:
            # Fails if the host waits for a bot and has not asked to be woken.
            time.sleep(wakes.pop() / 10)
            wakes.clear()
            host.tick()
    host.close()
    assert heard == host.position.seen_by(None).events_since(0) != []


def test_every_game_is_played_to_its_end_and_saved():
    command = [sys.executable, "-c", WITHOUT_QT, *tablewright.TITLES]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[2], timeout=600)
    matches = [tablewright.load_match(path) for path, _ in saved_games()]
    assert sorted(match.title.id for match in matches) == sorted(tablewright.TITLES)
    for match in matches:
        assert match.result and {entry.seat for entry in match.history} == {0, 1, 2}
        # A bot that failed would have left a note.
        assert match.notes == []
