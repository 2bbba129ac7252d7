"""The set-up, the reference scoring cases and what the scenarios must cover."""

import json
from collections import Counter
from pathlib import Path

import pytest

import tablewright
from tests.playing import play_randomly, rule_anchors
from tests.test_scenarios import arranged, scenarios

CASES = Path(__file__).parents[2] / "data" / "ra-cases.json"
CIVILIZATIONS = ["art", "agriculture", "religion", "astronomy", "writing"]
MONUMENTS = [
    *("fortress", "obelisk", "palace", "pyramid"),
    *("sphinx", "statue", "step-pyramid", "temple"),
]
BAG = {
    **{"ra": 30, "god": 8, "gold": 5, "pharaoh": 25, "nile": 25, "flood": 12},
    **dict.fromkeys(CIVILIZATIONS + MONUMENTS, 5),
    **{"funeral": 2, "drought": 2, "unrest": 4, "earthquake": 2},
}
SUNS = {
    2: [(9, 6, 5, 2), (8, 7, 4, 3)],
    3: [(13, 8, 5, 2), (12, 9, 6, 3), (11, 10, 7, 4)],
    4: [(13, 6, 2), (12, 7, 3), (11, 8, 4), (10, 9, 5)],
    5: [(16, 7, 2), (15, 8, 3), (14, 9, 4), (13, 10, 5), (12, 11, 6)],
}


def test_epoch_scoring_matches_reference():
    cases = json.loads(CASES.read_text(encoding="utf-8"))
    assert len(cases) == 100
    for number, case in enumerate(cases, 1):
        seats = {
            seat: {
                # Far above the floor at zero, which the reference leaves out.
                "fame": 50,
                "suns": player["suns"],
                "tiles": {tile.replace("_", "-"): n for tile, n in player["tiles"].items() if n},
            }
            for seat, player in enumerate(case["players"])
        }
        given = {"players": len(seats), "epoch": case["epoch"], "seats": seats, "scoring": True}
        changes = [fame - 50 for fame in arranged("ra", given).game.standing()]
        assert changes == case["change"], f"case {number}"


@pytest.mark.parametrize("players", SUNS)
def test_the_set_up_is_as_printed(players):
    match = tablewright.new_match("ra", players, seed=players)
    table = match.view(None).table
    assert table.bag == BAG and sum(BAG.values()) == 180
    assert (table.lot, table.ra_track, table.centre_sun) == (("",) * 8, (), 1)
    assert sorted((player.suns for player in table.players), reverse=True) == SUNS[players]
    assert all((p.fame, p.tiles, p.spent) == (10, {}, ()) for p in table.players)
    assert table.players[match.to_move].suns == SUNS[players][0]


def test_the_groups_of_suns_are_dealt_at_random():
    starters = Counter(tablewright.new_match("ra", 3, seed).to_move for seed in range(90))
    assert min(starters[seat] for seat in range(3)) > 15


@pytest.mark.parametrize("players", SUNS)
def test_a_game_has_three_scorings_and_nobody_gains_or_loses_a_sun(players):
    table = play_randomly(tablewright.new_match("ra", players, seed=8)).view(None).table
    assert len(table.sheets) == 3
    assert {len(p.suns + p.spent) for p in table.players} == {len(SUNS[players][0])}


def test_the_order_of_the_bag_is_the_only_secret():
    match = play_randomly(tablewright.new_match("ra", 3, seed=2), moves=40)
    assert match.view(0).table == match.view(None).table
    assert match.log(0) == match.log(None)
    shuffled = match.copy()
    shuffled.game.bag.reverse()
    assert shuffled.view(0) == match.view(0)


def test_the_table_shows_what_each_player_would_score_now():
    tiles = {"gold": 1, "pharaoh": 1, "pyramid": 3}
    totals = [
        arranged("ra", {"epoch": epoch, "seats": {0: {"tiles": tiles}}}).view(0).table.players[0]
        for epoch in (2, 3)
    ]
    assert [player.projected_total for player in totals] == [3 + 5 - 5, 3 + 5 - 5 + 6]


def test_every_tile_and_every_rule_of_play_has_a_scenario():
    covered = set()
    for _, scenario in scenarios("ra"):
        for name in scenario.get("covers", ()):
            assert name not in BAG or repr(name) in repr(scenario["given"]), scenario["name"]
            covered.add(name)
    tiles = tablewright.new_match("ra", 2).game.components.tiles.keys()
    assert covered == tiles | rule_anchors("ra") - {"player-aid", "setting-up", "rulings"}
