import re

import pytest

import tablewright
from tablewright.engine.chance import Chance
from tablewright.games import TITLES
from tests.test_scenarios import arranged

COLOURED_MAGE = re.compile(r"\b(red|grey|green|purple|blue) (Mage|one)", re.IGNORECASE)


def game_with(own, **given):
    return arranged("argent", {"players": 3, "options": {"masks": "on"}, "seats": {0: own}} | given)


def test_no_sentence_or_label_names_a_mage_by_a_colour():
    match, chance = tablewright.new_match("argent", 5, 1, {"masks": "on"}), Chance.seeded(1)
    box = match.game.components
    cards = (card for id, card in box.cards.items() if id not in box.levels)
    texts = [line for card in cards for line in box.describe(card)]
    while match.to_move is not None:
        view = match.view(match.to_move)
        texts += [view.prompt, *view.labels]
        match.play(chance.pick(view.moves))
    texts += match.log(None)
    assert any("Sorcery Mage" in text for text in texts)
    assert list(filter(COLOURED_MAGE.search, texts)) == []


@pytest.mark.parametrize(
    ("moves", "lines"),
    [
        (
            ["fast-place purple library-4"],
            ["Fast Action: Red places a Planar Studies Mage in Library 4."],
        ),
        (["place purple library-4"], ["Red places a Planar Studies Mage in Library 4."]),
        (
            ["use lunar-fireworks"],
            ["Fast Action: Red uses Lunar Fireworks.", "Red wounds nobody with Lunar Fireworks."],
        ),
    ],
)
def test_the_log_tells_of_fast_actions_and_attacks_on_nobody(moves, lines):
    match = game_with({"office": ["purple"], "cards": ["lunar-fireworks"]})
    for move in moves:
        match.play(move)
    assert match.log(None)[-len(lines) :] == lines


def test_the_log_tells_of_an_attack_that_was_given_no_target():
    match = game_with({"cards": ["lunar-fireworks"], "placed": {"guilds-1": "neutral"}})
    match.play("use lunar-fireworks")
    match.play("pass")
    assert match.log(None)[-1] == "Red wounds nobody with Lunar Fireworks."


def test_the_log_says_why_a_slot_was_forgone():
    own = {"placed": {"vault-2": "red", "library-1": "neutral"}}
    match = game_with(own, phase="resolution")
    view = match.view(0)
    assert len(view.table.revealed) == 3 and "forgo" in map(str, view.moves)
    match.play("forgo")
    assert [line for line in match.log(None) if "forgoes" in line] == [
        "Red forgoes Vault 2 by choice.",
        "Red forgoes Library 1, having no Badge for it.",
    ]


@pytest.mark.parametrize(
    ("own", "warning"),
    [
        ({}, "You have no Badge"),
        ({"badges": 1}, ""),
        ({"badges": 1, "placed": {"vault-1": "grey"}}, "Your Mages on other merit slots"),
    ],
)
def test_a_merit_slot_warns_of_a_missing_badge(own, warning):
    warnings = game_with({"office": ["red"]} | own).view(0).table.warnings
    assert "place red library-4" not in warnings
    found = warnings.get("place red library-1", "")
    assert found.startswith(warning) and bool(found) == bool(warning)


@pytest.mark.parametrize(
    ("office", "bells", "warned"), [(1, 1, True), (0, 1, False), (1, 2, False)]
)
def test_the_last_bell_warns_of_an_unplaced_mage(office, bells, warned):
    match = game_with({"office": ["red"] * office})
    match.game.bell_tower = match.game.bell_tower[:bells]
    warning = match.view(0).table.warnings.get(f"ring {match.game.bell_tower[0]}", "")
    assert ("1 Mage unplaced" in warning) == warned


def test_brilliance_and_malephaise_state_their_whole_rule():
    masks = game_with({}).game.components.masks
    assert "; then, whichever you chose, " in masks["mask-brilliance"].instant_wording().full
    assert "each book at most once a turn" in masks["mask-malephaise"].passive_wording().full


def test_one_vote_is_singular():
    assert list(map(TITLES["argent"].worded_score, (1, 2))) == ["1 vote", "2 votes"]


def test_a_gain_of_nothing_names_its_cause():
    match = game_with({"masks": ["mask-charm"], "ip": 9})
    while match.game.round == 1:
        moves = match.legal_moves()
        match.play(next((move for move in moves if move.verb == "ring"), moves[0]))
    assert "Red gains 0 IP from the Mask of Charm." in match.log(None)
