"""Runs tests/scenarios/<game>/*.yaml. A file holds scenarios separated by `---`:

name: what the rule says
given: {players: 3, seed: 1, options: {}, ...}   # the rest goes to the game's `arrange`
moves:
  - invoke                                       # a move in notation
  - {refused: pass, rule: who-may-pass, reason: part of the text}
  - {offers: [bid sun-2, pass]}                  # exactly these; or `offered`, `not-offered`
  - {expect: {to-move: 1}}
expect: {seats: {0: {fame: 12}}}                 # compared with the game's `observe`

A mapping in `expect` checks only the keys it names, and a list may be indexed like one. An empty
mapping must be empty, and a list must be equal. A key that is not known, at any depth, is an error.
"""

from pathlib import Path

import pytest
import yaml

import tablewright
from tablewright import IllegalMove, Match
from tests.playing import UnknownKey, checked, rule_anchors, support

FOLDER = Path(__file__).parent / "scenarios"
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def scenarios(game="*"):
    for path in sorted(FOLDER.glob(f"{game}/*.yaml")):
        for scenario in yaml.load_all(path.read_text(encoding="utf-8"), LOADER):
            yield path, scenario


def arranged(game, given):
    """A match that starts from a scenario's position."""
    given = dict(given)
    players, seed, options = given.pop("players", 2), given.pop("seed", 1), given.pop("options", {})
    match = tablewright.new_match(game, players=players, seed=seed, options=options)
    record = match.record()
    support(game).arrange(record.game, given)
    record.game.advance()
    return Match(match.title, record)


def played(game):
    """Each scenario's match, after all its moves."""
    for _, scenario in scenarios(game):
        match = arranged(game, scenario.get("given", {}))
        for line in scenario.get("moves", ()):
            if isinstance(line, str):
                match.play(line)
        yield match


def assert_holds(expected, actual, where):
    if isinstance(expected, dict) and expected:
        actual = dict(enumerate(actual)) if isinstance(actual, list | tuple) else actual
        for key, value in expected.items():
            try:
                found = actual[key]
            except (KeyError, TypeError):
                raise UnknownKey(f"unknown key {key!r} in {where}/") from None
            assert_holds(value, found, f"{where}/{key}")
    else:
        assert (list(actual) if isinstance(actual, tuple) else actual) == expected, where


def check(match, expected):
    actual = support(match.title.id).observe(match.game) | {"to-move": match.to_move}
    if result := match.result:
        actual |= {"scores": result.scores, "winners": result.winners, "places": result.places}
    assert expected
    assert_holds(expected, actual, "")


def run_line(match, line):
    legal = sorted(map(str, match.legal_moves()))
    if isinstance(line, str):
        assert line in legal, f"{match.view(None).prompt}: {legal}"
        match.play(line)
        return
    about_refusal = ("refused", "rule", "reason") if "refused" in line else ()
    assert checked(line, (*about_refusal, "offers", "offered", "not-offered", "expect"))
    if "refused" in line:
        with pytest.raises(IllegalMove) as refused:
            match.play(line["refused"])
        assert line.get("reason", "") in refused.value.reason
        assert refused.value.rule == line.get("rule", refused.value.rule)
        assert refused.value.rule in rule_anchors(match.title.id)
    assert sorted(line.get("offers", legal)) == legal
    assert set(line.get("offered", ())) <= set(legal), legal
    assert not set(line.get("not-offered", ())) & set(legal)
    if "expect" in line:
        check(match, line["expect"])


def run(game, scenario):
    checked(scenario, ("name", "covers", "given", "moves", "expect"))
    lines = scenario.get("moves", [])
    assert "expect" in scenario or any(isinstance(line, dict) for line in lines)
    match = arranged(game, scenario.get("given", {}))
    for line in lines:
        run_line(match, line)
    if "expect" in scenario:
        check(match, scenario["expect"])


@pytest.mark.parametrize(
    ("game", "scenario"),
    [
        pytest.param(path.parent.name, scenario, id=f"{path.parent.name}: {scenario['name']}")
        for path, scenario in scenarios()
    ],
)
def test_scenario(game, scenario):
    run(game, scenario)
