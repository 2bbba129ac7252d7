"""Bots that fail, for the worker's process to import. `easy` plays well and `hard` fails."""

import os
import time

from tablewright import Move
from tablewright.bots import choose


def raises(title, level, position, seed):
    if level == "hard":
        raise ZeroDivisionError("no suns")
    return choose(title, level, position, seed)


def hangs(title, level, position, seed):
    if level == "hard":
        time.sleep(600)
    return choose(title, level, position, seed)


def cheats(title, level, position, seed):
    return Move("bid", "sun-99") if level == "hard" else choose(title, level, position, seed)


def babbles(title, level, position, seed):
    return ["draw"] if level == "hard" else choose(title, level, position, seed)


def dies(title, level, position, seed):
    if level == "hard":
        os._exit(3)
    return choose(title, level, position, seed)


def counts_boxes(title, level, position, seed, boxes=[]):  # noqa: B006
    """Fails once it has been handed more than one object as the components."""
    boxes.append(position.components)
    assert position.components is boxes[0]
    return choose(title, level, position, seed)
