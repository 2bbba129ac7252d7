"""A scenario with a key that is misspelt, at any depth, is refused and never passes."""

import pytest

from tablewright import TablewrightError
from tablewright.games import TITLES
from tests.playing import UnknownKey
from tests.test_scenarios import run, scenarios


def misspellings(part, path=()):
    """For each key at any depth: where its mapping lies, and the whole with that key misspelt."""
    if isinstance(part, list):
        for index, item in enumerate(part):
            for place, wrong in misspellings(item, path):
                yield place, [*part[:index], wrong, *part[index + 1 :]]
    elif isinstance(part, dict):
        for key, value in part.items():
            is_number = isinstance(key, int)
            yield path, part | {99 if is_number else f"{key}x": 0 if "expect" in path else value}
            for place, wrong in misspellings(value, (*path, 0 if is_number else key)):
                yield place, part | {key: wrong}


@pytest.mark.parametrize("game", TITLES)
def test_a_misspelt_key_is_refused_in_every_mapping_that_scenarios_use(game):
    examples = {}
    for _, scenario in scenarios(game):
        examples.update(misspellings(scenario))
    assert {("given", "seats", 0), ("expect", "seats", 0)} <= examples.keys()
    for place, scenario in examples.items():
        # Options and packs are read by the product, which refuses them itself.
        with pytest.raises(TablewrightError if {"options", "pack"} & {*place} else UnknownKey):
            run(game, scenario)
            pytest.fail(f"a misspelt key passes in {place}")


def test_a_count_of_none_may_be_expected_only_of_what_exists():
    run("ra", {"expect": {"box": {"pharaoh": 0}}})
    with pytest.raises(UnknownKey, match="'pharoah' in /box/"):
        run("ra", {"expect": {"box": {"pharoah": 0}}})
