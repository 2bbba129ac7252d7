"""A draft at one screen takes few curtains, and is the game that it would be pick by pick."""

import random

import pytest
from msgspec import structs

import tablewright
from tablewright.engine.seats import default_seats
from tests.host.support import started


def drafting(*controllers, **options):
    seats = default_seats(list(controllers))
    match = tablewright.new_match("res-arcana", seats, 5, {"setup": "draft", **options})
    return started(match)[0]


def pick(host, choose=min):
    """Lifts the curtain if there is one. Gives the pick's index, and what its maker was shown."""
    if host.curtained:
        host.toggle_secrets()
    view, index = host.privacy.on_screen.view, len(host.asked.history)
    host.play(view.seat, choose(view.moves, key=str))
    return index, view


def draft(host):
    """Gives the number of curtains, and what was shown for each pick."""
    curtains, shown, chance = 0, {}, random.Random(1)
    while host.position.secrecy == "curtain":
        assert not host.pause
        if host.humans_turn:
            curtains += host.curtained
            before = host.privacy.at_mouse
            shown.update([pick(host, lambda moves, key: chance.choice(moves))])
            assert host.privacy.covered or host.privacy.at_mouse == before
        else:
            host.tick()
    assert host.privacy.covered
    return curtains, shown


@pytest.mark.parametrize(
    ("controllers", "options", "curtains"),
    [
        (["human"] * 2, {}, 8),
        (["human"] * 3, {}, 10),
        (["human"] * 4, {}, 12),
        (["human"] * 3, {"draft-pass": "left"}, 9),
        (["human"] * 4, {"newcomers": "1"}, 10),
        (["human", "random", "human"], {}, 8),
        (["random", "human", "random", "human"], {}, 7),
    ],
)
def test_each_pick_shows_just_what_it_would_in_the_rules_order(controllers, options, curtains):
    host = drafting(*controllers, **options)
    lifted, shown = draft(host)
    in_order = host.match.same_deal()
    for index, entry in enumerate(host.match.history):
        if controllers[entry.seat] == "human":
            true, seen = in_order.view(entry.seat), shown[index]
            assert (seen.seat, seen.moves) == (entry.seat, true.moves)
            secrets = [[p.secrets for p in view.table.players] for view in (true, seen)]
            assert secrets[0] == secrets[1]
        in_order.play(entry.move)
    assert (in_order.game, lifted) == (host.match.game, curtains)


def test_the_log_tells_of_no_pick_before_it_is_played():
    host = drafting("human", "human", "human")
    pick(host), pick(host)
    assert host.asked is not host.match and host.privacy.shown
    assert host.privacy.on_screen.log() == host.match.lines(host.privacy.at_mouse)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_rivals_deck_counts_a_pick_before_it_is_played(players):
    host, early = drafting(*["human"] * players), 0
    while host.position.secrecy == "curtain":
        if not host.humans_turn:
            host.tick()
            continue
        early += host.asked is not host.match
        real = host.match.view(None).table.players
        _, view = pick(host)
        for seat in set(range(players)) - {view.seat}:
            assert view.table.players[seat] == real[seat]
    assert early


def test_undo_takes_picks_back_in_the_order_in_which_they_were_made():
    host = drafting("human", "human", "human")
    made = [pick(host) for _ in range(12)]
    assert [index for index, _ in made] != sorted(index for index, _ in made)
    for index, view in reversed(made):
        host.undo()
        host.confirm()
        assert host.curtained
        host.toggle_secrets()
        again = host.privacy.on_screen.view
        assert (len(host.asked.history), again.seat, again.moves) == (index, view.seat, view.moves)
    assert not host.can_undo


def test_undoing_a_pick_is_a_take_back_once_the_next_pack_was_seen():
    host = drafting("human", "human", "human")
    pick(host)
    host.undo()
    assert (host.pause, host.position.moves) == (None, 0)
    pick(host), pick(host)
    host.undo()
    assert "something hidden has been revealed" in host.pause.text


@pytest.mark.parametrize("how", ["phone", "bot"])
def test_held_picks_are_dropped_when_their_seat_leaves_the_screen(how):
    host = drafting("human", "human", "human")
    *_, (_, view) = (pick(host) for _ in range(3))
    assert host.visits.waiting == {view.seat}
    if how == "phone":
        host.use_phones([view.seat])
    else:
        seats = list(host.position.seats)
        seats[view.seat] = structs.replace(seats[view.seat], controller="random")
        host.reseat(seats)
    assert (host.visits.waiting, host.position.moves) == (set(), 2)
