import pytest

import tablewright
from tablewright.engine.chance import Chance
from tablewright.engine.moves import Move
from tests.test_scenarios import arranged


def test_a_discovery_deck_shows_only_what_its_owner_has_seen():
    match = tablewright.new_match("res-arcana", 2, seed=3, options={"setup": "discovery"})
    secrets = match.view(1).table.players[1].secrets
    assert (secrets.deck, secrets.unseen) == ((), 5)
    assert set(match.game.redealt(1, Chance(1)).seats[1].deck) != set(match.game.seats[1].deck)
    while Move.parse("use seer 1") not in match.legal_moves():
        match.play(
            "pass"
            if match.game.round and Move("pass") in match.legal_moves()
            else match.legal_moves()[0]
        )
    match.play("use seer 1")
    match.play("peek deck")
    secrets = match.view(1).table.players[1].secrets
    assert (set(secrets.deck), secrets.unseen) == (set(match.game.seats[1].deck[:3]), 2)


def test_income_counts_what_is_fixed_chosen_and_stored():
    given = {"me": {"board": ["duelist", "elemental-spring", "vault"]}, "stored": {"vault": "1G"}}
    me, rival = arranged("res-arcana", given).view(None).table.players
    assert (me.income, me.income_choices) == ((2, 1, 1, 0, 0), ((0, 1, 2, 3),) * 2)
    assert (rival.income, rival.income_choices) == ((0, 0, 0, 0, 0), ())


def test_a_gain_is_suggested_for_the_hand_only_to_its_owner():
    hand = ["vault", "guard-dog", "flaming-pit"]
    match = arranged("res-arcana", {"me": {"hand": hand}, "places": ["coral-castle"]})
    blind = arranged("res-arcana", {"me": {"hand": ["vault"]}, "places": ["coral-castle"]})
    match.play("discard vault")
    blind.play("discard vault")
    public = blind.view(0)
    assert match.view(0).table.picker.suggested == (2, 0, 0, 0, 0) != public.table.picker.suggested
    for view in (match.view(0, covered=True), match.view(1), match.view(None)):
        assert view.table.picker == public.table.picker
    covered = match.view(0, covered=True)
    assert (covered.moves, covered.labels) == (public.moves, public.labels)
    match.play("accept for-hand")
    assert match.game.seats[0].pool == (2, 0, 0, 0, 0)


def test_a_suggested_payment_spares_what_the_hand_needs():
    given = {"me": {"board": ["prism"], "hand": ["flaming-pit"], "pool": "2E 1C"}}
    match = arranged("res-arcana", given)
    match.play("use prism 1")
    assert match.view(None).table.picker.suggested == (1, 0, 0, 0, 0)
    match.play("accept for-hand")
    assert match.game.seats[0].pool == (2, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("use", "change"),
    [
        ("use guard-dog 1", {"me": {"turned": ["guard-dog"], "board": []}}),
        ("use hawk 2", {"me": {"deck": ["prism"]}}),
        ("use fire-dragon 1", {"rival": {"pool": "1L"}}),
        ("use hypnotic-basin 1", {"rival": {"pool": "1E"}}),
    ],
)
def test_a_power_is_idle_until_it_has_something_to_work_on(use, change):
    move = Move.parse(use)
    me = {"board": [move.piece], "pool": "2E 2C"}
    assert arranged("res-arcana", {"me": dict(me)}).view(0).table.idle == (move,)
    match = arranged("res-arcana", change | {"me": me | change.get("me", {})})
    assert move in match.legal_moves() and match.view(0).table.idle == ()


def test_only_the_owner_learns_that_the_hand_has_nothing_to_place():
    given = {"me": {"board": ["dragon-teeth"], "hand": ["prism"], "pool": "3E"}}
    match = arranged("res-arcana", given)
    assert match.view(0).table.idle == (Move.parse("use dragon-teeth 2"),)
    assert match.view(0, covered=True).table.idle == match.view(1).table.idle == ()


def test_the_log_says_that_an_attack_hit_nobody():
    match = arranged("res-arcana", {"me": {"board": ["fire-dragon"]}, "rival": {"passed": True}})
    match.play("use fire-dragon 1")
    assert "hits nobody: every rival has passed" in match.log(None)[-1]
