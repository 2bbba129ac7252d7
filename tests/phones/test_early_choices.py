"""The host's side: seats with a phone choose at once, and need no curtain or pause."""

import pytest

from tablewright.engine.errors import IllegalMove
from tablewright.engine.moves import Move
from tablewright.games.mystic_vale.crafting import NO_CARD
from tests.host.support import started
from tests.phones.support import dealt
from tests.test_scenarios import arranged
from tests.test_secrecy import scenario_prompts


def offered(host, seat):
    return host.position.asking(seat).seen_by(seat).view.moves


@pytest.mark.parametrize(
    ("game", "options", "rounds"),
    [("res-arcana", {"setup": "draft"}, 7), ("mystic-vale", {"totems": "on"}, 1)],
)
def test_choices_made_in_reverse_give_the_same_game_as_in_order(game, options, rounds):
    host, _ = started(dealt(game, **options))
    host.use_phones([0, 1, 2])
    for done in range(rounds):
        for seat in reversed([host.position.to_move, *host.position.early]):
            assert (host.position.moves, host.curtained, host.pause) == (3 * done, False, None)
            host.play(seat, offered(host, seat)[-1])
    in_order = dealt(game, **options)
    for _ in range(3 * rounds):
        in_order.play(in_order.legal_moves()[-1])
    assert (host.match.history, host.match.game) == (in_order.history, in_order.game)
    assert host.position.early == ()


def test_only_a_seat_with_a_phone_chooses_early_once_and_from_its_own_pack():
    host, _ = started(dealt("res-arcana", setup="draft"))
    first, (second, third) = host.position.to_move, host.position.early
    host.use_phones([second])
    assert host.curtained
    for seat, pack in ((third, third), (second, first)):
        with pytest.raises(IllegalMove):
            host.play(seat, offered(host, pack)[0])
    host.play(second, choice := offered(host, second)[0])
    with pytest.raises(IllegalMove):
        host.play(second, offered(host, second)[1])
    assert host.chosen == {second: choice}
    host.play(first, offered(host, first)[0])
    assert (host.match.history[1].move, host.position.to_move) == (choice, third)


@pytest.mark.parametrize("how", ["undo", "withdraw", "take back"])
def test_a_held_choice_is_dropped(how):
    host, _ = started(dealt("res-arcana", setup="draft"))
    host.use_phones([0, 1, 2])
    first, last = host.position.to_move, host.position.early[-1]
    host.play(last, offered(host, last)[0])
    host.play(first, offered(host, first)[0])
    assert last in host.chosen
    {
        "undo": host.undo,
        "withdraw": lambda: host.withdraw_choice(last),
        "take back": lambda: host.use_phones([first]),
    }[how]()
    assert host.chosen == {}


@pytest.mark.parametrize("phones", [[], [0]])
def test_only_a_seat_without_a_phone_pauses_to_see_what_it_drew(phones):
    host, _ = started(arranged("res-arcana", {"me": {"deck": ["crypt", "treant"]}}))
    host.use_phones(phones)
    host.play(0, Move("pass", "alchemy"))
    name = host.position.seats[0].name
    wanted = [] if phones else [f"{name} draws 1 card. Have a look, then continue"]
    assert [pause.text for pause in host.pauses] == wanted


def test_a_lone_humans_secrets_leave_the_table_with_a_phone_and_come_back_on_request():
    host, _ = started(dealt("res-arcana", ["human", "easy"]))
    while not host.humans_turn:
        host.tick()

    def painted():
        return host.privacy.on_screen.view.table.players[0].secrets is not None

    assert painted()
    host.use_phones([0])
    assert not painted() and not host.curtained
    host.toggle_secrets()
    assert painted()


def test_a_peek_in_mystic_vale_stays_on_the_phone_until_it_is_shown():
    def peeked(view):
        return view.table.players[view.seat].top != NO_CARD

    prompts = (match for match, _ in scenario_prompts("mystic-vale") if match.to_move is not None)
    match = next(
        match.copy()
        for match in prompts
        if peeked(match.view(match.to_move)) and not peeked(match.view(match.to_move, True))
    )
    host, _ = started(match)
    assert peeked(host.privacy.on_screen.view)
    host.use_phones([match.to_move])
    assert not peeked(host.privacy.on_screen.view)
    host.toggle_secrets()
    assert peeked(host.privacy.on_screen.view)
