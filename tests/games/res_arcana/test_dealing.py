import pytest

import tablewright
from tablewright.engine.chance import Chance
from tests.test_scenarios import arranged


def dealt(players=3, seed=2, **options):
    return tablewright.new_match("res-arcana", players=players, seed=seed, options=options)


def play_first(match, moves):
    for _ in range(moves):
        match.play(match.legal_moves()[0])


def direction_of_pass(match):
    """Everyone picks once. Tells how many seats clockwise the rest of seat 0's pack went."""
    pack = set(match.game.seats[0].pack)
    play_first(match, 3)
    return next(seat for seat, player in enumerate(match.game.seats) if set(player.pack) < pack)


@pytest.mark.parametrize(("rule", "second", "hand"), [("alternate", 2, 3), ("left", 1, 0)])
def test_the_draft_passes_two_packs_and_then_mages_are_chosen(rule, second, hand):
    match = dealt(setup="draft", draft_pass=rule)
    assert direction_of_pass(match) == 1
    play_first(match, 6)
    assert direction_of_pass(match) == second
    play_first(match, 6)
    assert {move.verb for move in match.legal_moves()} == {"keep"}
    assert [(len(p.hand), len(p.deck)) for p in match.game.seats] == [(hand, 8 - hand)] * 3
    play_first(match, 3)
    assert [(len(p.hand), len(p.deck)) for p in match.game.seats] == [(3, 5)] * 3


def test_mages_are_revealed_together_and_items_go_in_reverse_order():
    match = dealt()
    first, kept = match.game.first_player, match.game.name(match.legal_moves()[0].piece)
    play_first(match, 2)
    assert not any(kept in line for line in match.log(None))
    play_first(match, 1)
    assert any(kept in line for line in match.log(None))
    takers = []
    for _ in range(3):
        takers.append(match.to_move)
        play_first(match, 1)
    assert takers == [(first + 2) % 3, (first + 1) % 3, first]


def test_each_tile_shows_one_side_and_both_sides_occur():
    games = [dealt(seed=seed).game for seed in range(12)]
    places = games[0].components.places
    assert all([places[p].tile for p in game.places] == [1, 2, 3, 4, 5] for game in games)
    assert {place for game in games for place in game.places} == set(places)
    assert {places[place].side for place in dealt(places="sun").game.places} == {"sun"}


def test_what_was_seen_of_a_deck_is_remembered_until_a_rival_reorders_it():
    match = arranged("res-arcana", {"me": {"board": ["seer"]}, "rival": {"board": ["oracle"]}})
    top = match.game.monument_deck[:3]
    match.play("use seer 1")
    match.play("accept")
    assert match.view(0).table.players[0].secrets.monuments_top == top
    assert match.game.redealt(0, Chance(1)).monument_deck[:3] == top
    assert match.view(1).table.players[1].secrets.monuments_top == ()
    match.play("use oracle 1")
    assert match.view(0).table.players[0].secrets.monuments_top == ()


def test_a_redeal_keeps_the_cards_that_everyone_saw_shuffled_into_a_deck():
    given = {"me": {"board": ["library"], "discards": ["prism", "vault", "hawk"]}}
    match = arranged("res-arcana", given)
    match.play("use library 1")
    guessed = match.game.redealt(1, Chance(5)).seats[0]
    assert sorted(guessed.hand + guessed.deck) == ["hawk", "prism", "vault"]
