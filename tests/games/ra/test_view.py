import tablewright
from tablewright.host.position import Position
from tests.test_scenarios import arranged


def test_the_lot_is_valued_for_each_player():
    seats = {0: {"tiles": {"nile": 3}}, 1: {"tiles": {"pyramid": 2}}}
    match = arranged("ra", {"players": 3, "lot": ["flood", "pyramid"], "seats": seats})
    players = match.view(None).table.players
    assert [player.lot_adds for player in players] == [
        {"River": 4, "Monuments": 1},
        {"River": 1, "Monuments": 5},
        {"River": 1, "Monuments": 1},
    ]
    assert [(player.lot_due, player.lot_total) for player in players] == [(4, 5), (1, 6), (1, 2)]


def test_a_disaster_in_the_lot_takes_what_costs_least():
    seats = {0: {"tiles": {"pyramid": 3, "temple": 2, "sphinx": 1}}}
    match = arranged("ra", {"lot": ["earthquake"], "seats": seats})
    before = match.game.copy()
    assert match.view(0).table.players[0].lot_adds == {"Monuments": -1}
    assert match.game == before


def test_the_bag_is_counted_by_monument():
    table = arranged("ra", {"seats": {0: {"tiles": {"pyramid": 5, "temple": 1}}}}).view(0).table
    assert sorted(table.monuments_left.values()) == [0, 4, 5, 5, 5, 5, 5, 5]


def test_the_log_names_the_kingdoms_and_keeps_hidden_fame_until_the_end():
    match = tablewright.new_match("ra", 2, seed=1)
    match.display["hide-fame"] = "on"
    while match.view(0).table.epoch_name != "New Kingdom":
        match.play(match.legal_moves()[0])
    log = match.log(0)
    assert {"Epoch 1: the Old Kingdom", "Epoch 2: the Middle Kingdom"} <= set(log)
    assert ["in secret" in line for line in log if " scores " in line] == [True] * 4
    while match.result is None:
        match.play(match.legal_moves()[0])
    assert ["in secret" in line for line in match.log(0) if " scores " in line] == [False] * 6


def test_the_log_follows_the_switch_in_mid_game():
    match = arranged("ra", {"ra-track": 5, "players": 2, "bag": ["ra"]})
    match.play("draw")
    shown = Position(match)
    assert not any("in secret" in line.text for line in shown.seen_by(0).log())
    match.display["hide-fame"] = "on"
    assert any("in secret" in line.text for line in Position(match, shown).seen_by(0).log())
