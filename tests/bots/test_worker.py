import subprocess
import sys
import time
from multiprocessing import active_children
from pathlib import Path

import pytest

import tablewright
from tablewright import Move
from tablewright.bots import bot_move, choose
from tablewright.bots import worker as worker_module
from tablewright.bots.worker import Answer, BotWorker
from tablewright.engine.errors import SetupError, TablewrightError
from tests.bots import faulty
from tests.playing import play_randomly

# Only a test that is failing ever waits this long.
PATIENCE = 90
ROOT = Path(__file__).parents[2]


@pytest.fixture
def match():
    return tablewright.new_match("ra", 3, seed=4)


@pytest.fixture
def start():
    workers = []

    def started(chooser=choose):
        workers.append(BotWorker(PATIENCE, chooser))
        return workers[-1]

    yield started
    for worker in workers:
        worker.close()


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def has_ended(pid):
    return pid not in [child.pid for child in active_children()]


def test_one_process_gives_the_moves_of_a_seeded_game_each_once(start, match):
    worker, pids = start(faulty.counts_boxes), set()
    for level in ["random", "easy", "normal"] * 6 + ["hard"]:
        worker.ask(match, level)
        assert worker.thinking
        answer = eventually(worker.poll)
        assert answer == Answer(bot_move(match, level))
        assert worker.poll() is None and not worker.thinking
        pids.add(worker.pid)
        match.play(answer.move)
    assert len(pids) == 1


@pytest.mark.parametrize(
    ("chooser", "cause"),
    [
        (faulty.raises, "failed (ZeroDivisionError: no suns)"),
        (faulty.hangs, "took too long"),
        (faulty.cheats, "chose an illegal move"),
        (faulty.babbles, "chose an illegal move"),
        (faulty.dies, "stopped unexpectedly"),
    ],
)
def test_a_failing_bot_costs_one_fallback_move(start, match, chooser, cause):
    worker = start(chooser)
    worker.patience = 0.05 if chooser is faulty.hangs else PATIENCE
    worker.ask(match, "hard")
    pid = worker.pid
    answer = eventually(worker.poll)
    assert answer.fault == f"The bot {cause}, so a random move was chosen for it."
    match.play(answer.move)
    eventually(lambda: has_ended(pid))
    worker.patience = PATIENCE
    worker.ask(match, "easy")
    assert eventually(worker.poll) == Answer(bot_move(match, "easy"))


def test_a_process_that_cannot_start_costs_one_fallback_move(start, match, monkeypatch):
    def refuse(*_):
        raise OSError("too many processes")

    monkeypatch.setattr(worker_module, "_Child", refuse)
    worker = start()
    worker.ask(match, "easy")
    answer = worker.poll()
    assert answer.move in match.legal_moves() and "too many processes" in answer.fault


@pytest.mark.parametrize("stop", [BotWorker.cancel, BotWorker.close])
def test_stopping_ends_a_bot_that_would_think_for_ever(start, match, stop):
    worker = start(faulty.hangs)
    worker.ask(match, "hard")
    pid = worker.pid
    stop(worker)
    assert (worker.thinking, worker.pid, worker.poll()) == (False, None, None)
    eventually(lambda: has_ended(pid))


def test_a_new_question_does_not_wait_for_the_last_or_get_its_answer(start, match):
    worker = start(faulty.hangs)
    worker.ask(match, "hard")
    worker.ask(match, "easy")
    # The killed process is reported as having stopped, under the first question's tag.
    assert eventually(worker.poll) == Answer(Move("draw"))


def test_an_answer_that_was_ready_but_not_collected_is_dropped(start, match):
    worker = start()
    worker.ask(match, "easy")
    eventually(worker._replies.qsize)
    pid = worker.pid
    match.play("invoke")
    worker.ask(match, "easy")
    assert eventually(worker.poll) == Answer(Move("pass"))
    assert worker.pid == pid


def test_a_bad_question_starts_nothing(start, match):
    worker = start()
    with pytest.raises(SetupError, match="did you mean 'hard'"):
        worker.ask(match, "hrad")
    with pytest.raises(TablewrightError, match="The game is over"):
        worker.ask(play_randomly(match), "easy")
    assert (worker.thinking, worker.pid) == (False, None)


def test_the_process_ends_with_a_program_that_never_closes_it():
    program = """
import os, time, tablewright
from tablewright.bots.worker import BotWorker
from tests.bots.faulty import hangs
worker, match = BotWorker(90, hangs), tablewright.new_match("ra", 2)
worker.ask(match, "easy")
while not worker.poll():
    time.sleep(0.01)
worker.ask(match, "hard")
time.sleep(0.1)
os._exit(7)
"""
    # The bots' process shares the output pipe, so this returns only when both have ended.
    ended = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, timeout=PATIENCE, cwd=ROOT
    )
    assert ended.returncode == 7, ended.stderr
