"""What the suites that run over every game share.

Each game has a module `tests/games/<package>/support.py` with:
  CONFIGURATIONS      (players, options) pairs that cover every count and option
  arrange(game, given)  turns a freshly dealt game into a scenario's position, agenda included
  observe(game)       the position as nested plain data, for a scenario's `expect`
  census(game)        a Counter of all components, which no move may change
"""

import importlib
import random
import re
from functools import cache

from tablewright.engine.files.bundled import bundled


def support(game):
    return importlib.import_module(f"tests.games.{game.replace('-', '_')}.support")


class Counts(dict):
    """For `observe`: counts in which a key of `known` that is absent is 0, and any other is wrong."""

    def __init__(self, counts, known):
        super().__init__(counts)
        self.known = known

    def __missing__(self, key):
        if key not in self.known:
            raise KeyError(key)
        return 0


class UnknownKey(Exception):
    """A scenario names something that does not exist."""


def checked(mapping, known):
    """A copy of a scenario's mapping, whose keys must all be among `known`."""
    if unknown := [key for key in mapping if key not in known]:
        raise UnknownKey(f"unknown key {unknown[0]!r}")
    return dict(mapping)


def used_up(mapping):
    """Whatever `arrange` has not taken out of the mapping is a key that it does not know."""
    checked(mapping, ())


def random_moves(match, seed, limit=60_000):
    """Plays random moves to the end, yielding before each one."""
    chooser = random.Random(seed)
    for _ in range(limit):
        if match.to_move is None:
            return
        yield chooser
        match.play(chooser.choice(match.legal_moves()))
    raise AssertionError(f"no end after {limit} moves")


def play_randomly(match, seed=0, moves=None):
    for made, _ in enumerate(random_moves(match, seed)):
        if made == moves:
            break
    return match


@cache
def rule_anchors(game):
    text = bundled(f"docs/rules/{game}.md").read_text(encoding="utf-8")
    headings = re.findall(r"^#+ (.+)$", text, re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}
