"""What the suites that run over every game share.

Each game has a module `tests/games/<package>/support.py` with:
  CONFIGURATIONS      (players, options) pairs that cover every count and option
  arrange(game, given)  turns a freshly dealt game into a scenario's position, agenda included
  observe(game)       the position as nested plain data, for a scenario's `expect`
  census(game)        a Counter of all components, which no move may change
  PUBLIC, HIDDEN      the names of the state's fields: a field is hidden if any part of it can be
  secrets(game, viewer)  yields groups of places whose cards could be swapped without the viewer
                      knowing. Each group is shuffled before the next is asked for.
"""

import importlib
import random
import re
from functools import cache

import pytest

from tablewright.engine.files.bundled import bundled
from tablewright.games import TITLES


def support(game):
    return importlib.import_module(f"tests.games.{game.replace('-', '_')}.support")


class Counts(dict):
    """For `observe`: an absent key counts as 0 if it is `known`, and is otherwise an error."""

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


def sampled(match, every):
    """Random play that stops at the first prompt of each kind, and now and then besides."""
    seen = set()
    for chooser in random_moves(match, match.seed):
        kind = type(match.game.decision)
        if kind not in seen or chooser.randrange(every) == 0:
            seen.add(kind)
            yield chooser


def cases():
    """Every game's configurations, each as the arguments of `new_match`."""
    return [
        pytest.param(
            (game, players, seed, options),
            id="-".join(
                [game, f"{players}p", *(f"{key}={value}" for key, value in options.items())]
            ),
        )
        for game in TITLES
        for seed, (players, options) in enumerate(support(game).CONFIGURATIONS)
    ]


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
