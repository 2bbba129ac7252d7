"""The facts that events carry. The playthrough holds their wording."""

import pytest
from msgspec import structs

import tablewright
from tablewright.engine.chance import Chance
from tablewright.engine.events import Event
from tablewright.games.res_arcana.essences import NOTHING, minus, mix_in, plus
from tests.games.res_arcana.support import CONFIGURATIONS
from tests.test_scenarios import arranged


def played(given, *moves):
    match = arranged("res-arcana", given)
    for move in moves:
        match.play(move)
    return [event for entry in match.history for event in entry.events]


def test_a_power_names_its_card_as_the_cause_of_all_that_it_does():
    given = {"me": {"pool": "2C", "board": ["chalice-of-life"]}}
    card, stored = "chalice-of-life", (("life", 1), ("calm", 2))
    assert played(given, f"use {card} 1") == [
        Event("used", 0, card, detail="action", numbers=(1,)),
        Event("paid", 0, source="pool", target="supply", cause=card, goods=(("calm", 2),)),
        Event("stored", 0, source="supply", target=card, cause=card, goods=stored),
        Event("turn", 1),
    ]


def test_a_monument_goes_from_the_centre_to_the_board_and_is_replaced():
    assert played({"me": {"pool": "4G"}}, "claim temple") == [
        Event("claimed", 0, "temple", "centre", "announced"),
        Event("paid", 0, source="pool", target="supply", cause="temple", goods=(("gold", 4),)),
        Event("arrived", 0, "temple", "announced", "board"),
        Event("turned-up", None, "library", "monument-deck", "centre", reveals=True),
        Event("turn", 1),
    ]


def test_an_attack_names_its_victims_and_what_they_lose():
    card = "fire-dragon"
    assert played({"me": {"board": [card]}, "rival": {"pool": "2L"}}, f"use {card} 1")[1:-1] == [
        Event("turned", 0, card, cause=card, detail="cost"),
        Event("attacked", 0, card, amount=2, numbers=(1,)),
        Event("hit", 1, amount=2, cause=card),
        Event("lost", 1, source="pool", target="supply", cause=card, goods=(("life", 2),)),
    ]


def test_only_its_owner_learns_which_card_was_drawn():
    events = played({"me": {"deck": ["hawk", "prism"]}}, "pass research")
    (drew,) = [event for event in events if event.kind == "drew"]
    assert drew.seen_by(0).pieces == ("hawk",)
    assert (drew.seen_by(1).pieces, drew.seen_by(1).amount) == ((), 1)


def essences_of(game):
    return {("pool", seat): player.pool for seat, player in enumerate(game.seats)} | game.stored


def move_essences(held, event):
    for place, change in ((event.source, minus), (event.target, plus)):
        if event.goods and place not in ("", "supply"):
            key = ("pool", event.seat) if place == "pool" else place
            held[key] = change(held.get(key, NOTHING), mix_in(event.goods))
            if place != "pool" and held[key] == NOTHING:
                del held[key]


def turn_cards(turned, event):
    if event.kind == "turned":
        turned.add(event.piece)
    elif event.kind in ("straightened", "straightened-all", "destroyed", "returned-item"):
        turned -= {event.piece, *event.pieces}


def unseen_cards(game):
    held = (c for p in game.seats for c in p.hand + p.deck + p.pack + p.mages if c not in p.exposed)
    return {*held, *game.monument_deck, *game.boxed_artifacts, *game.boxed_mages}


@pytest.mark.parametrize(("players", "options"), CONFIGURATIONS)
def test_events_account_for_every_essence_and_turned_card_and_keep_secrets(players, options):
    match, chance = tablewright.new_match("res-arcana", players, 5, options), Chance.seeded(5)
    game = match.game
    held, turned = essences_of(game), set()
    while match.to_move is not None:
        match.play(chance.pick(match.legal_moves()))
        events = match.history[-1].events
        assert events, match.history[-1].move
        for event in events:
            move_essences(held, event)
            turn_cards(turned, event)
            if public := event.seen_by(None):
                named = {*structs.astuple(public), *public.pieces}
                assert not named & unseen_cards(game), event
        assert held == essences_of(game)
        assert turned == {card for player in game.seats for card in player.turned}
    assert events[-1].kind == "game-over"
