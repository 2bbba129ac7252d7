"""Ra and its bots with other tiles and tables than the printed ones."""

import re
from pathlib import Path

import pytest
import yaml

import tablewright
from tablewright.bots import LEVELS, bot_move
from tablewright.engine.errors import DataError
from tests.bots.test_every_game import shorten_search
from tests.games.ra.support import arrange, census
from tests.games.ra.test_rules import BAG

MANUAL = (Path(__file__).parents[3] / "docs/effects/ra.md").read_text(encoding="utf-8")
EXAMPLE = yaml.safe_load(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])
ODD_PACKS = {
    "the manual's example": EXAMPLE,
    "one epoch and one space": {"setup": {"epochs": 1, "auction-track": 1}},
    "five short epochs": {
        "setup": {"epochs": 5},
        "seatings": {players: {"ra-track": 1 + players // 4} for players in range(2, 6)},
    },
    "uneven suns": {"seatings": {4: {"suns": [[2], [3, 4, 5, 6, 7], [999], [8, 9]]}}},
    "nothing but Ra": {"tiles": [{"id": tile, "copies": 0} for tile in BAG if tile != "ra"]},
    "a bag of trouble": {
        "tiles": [
            {"id": "god", "copies": 60, "kept": True},
            {"id": "pyramid", "copies": 200},
            {"id": "earthquake", "copies": 30, "losses": 5, "destroys": ["monument", "god"]},
        ],
        "scoring": {"god": -999, "pharaohs": {"most": -5, "fewest": 5}, "monument-kinds": [0]},
    },
}


def dealt(folder, pack, players=4):
    (path := folder / "pack.yaml").write_text(yaml.safe_dump({"game": "ra"} | pack))
    return tablewright.new_match("ra", players, seed=1, packs=[path])


@pytest.mark.parametrize("name", ODD_PACKS)
def test_every_level_plays_an_odd_pack_to_the_end(tmp_path, monkeypatch, name):
    match = dealt(tmp_path, ODD_PACKS[name])
    shorten_search(match.title, monkeypatch)
    start = census(match.game)
    while match.to_move is not None:
        match.play(bot_move(match, LEVELS[match.to_move]))
    assert census(match.game) == start
    assert len(match.game.sheets) == match.game.components.setup.epochs


def test_the_tiles_of_the_manuals_example_work_as_it_says(tmp_path):
    match = dealt(tmp_path, EXAMPLE, players=2)
    kinds = dict.fromkeys(["art", "agriculture", "religion", "astronomy", "writing"], 1)
    seats = {0: {"suns": [9], "tiles": {"god": 1, "pharaoh": 3, **kinds}}, 1: {"suns": []}}
    seats[1]["spent"] = [8]
    arrange(match.game, {"lot": ["plague", "medicine"], "seats": seats})
    match.game.advance()
    match.play("invoke")
    match.play("bid sun-9")
    assert match.game.seats[0].tiles == {"pharaoh": 1}
    assert match.game.sheets[0].categories["Gods"] == (0, 0)
    assert match.game.sheets[0].categories["Civilization"] == (25, -5)


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        ({"tiles": [{"id": "ra", "copies": 29}]}, "5 players need 30 Ra tiles, but there are 29"),
        ({"tiles": [{"id": "gold", "losses": 1}]}, "a disaster, and no other tile"),
        ({"tiles": [{"id": "gold", "destroys": ["god"]}]}, "a disaster, and no other tile"),
        ({"tiles": [{"id": "funeral", "losses": 0}]}, "needs both 'destroys' and 'losses'"),
        ({"setup": {"centre-sun": 2}}, "no number may occur twice"),
        ({"seatings": {2: {"suns": [[2, 3]]}}}, "2 players need 2 groups"),
        ({"seatings": {6: {"suns": [[2]], "ra-track": 3}}}, "Ra is not for 6 players"),
        ({"scoring": {"monument-kinds": []}}, "at least one value"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused_with_the_cause(tmp_path, pack, cause):
    with pytest.raises(DataError, match=cause):
        dealt(tmp_path, pack)
