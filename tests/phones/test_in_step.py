"""Phones follow the table through taps, undo, sleep and new games."""

from msgspec import structs

from tablewright.engine.moves import Move
from tablewright.phones.server import Farewell
from tests.phones.support import cards_on, dealt, moves_on, safe_to_push, until
from tests.playing import play_randomly


def texts(phone):
    return [line["text"] for line in phone.log]


def true_log(host, seat):
    return [line.text for line in host.match.lines(seat)]


def test_a_double_tap_moves_once_even_if_the_same_move_is_offered_again(room):
    host = room.play(safe_to_push())
    (phone,) = room.join(seat := host.position.to_move)
    turn = phone.screen["turn"]
    for _ in range(2):
        phone.send("play", turn=turn, move="push")
    phone.ping()
    assert (host.position.to_move, Move("push") in host.match.legal_moves()) == (seat, True)
    assert (host.position.moves, len(phone.refusals)) == (1, 1)


def test_a_tap_from_before_an_undo_is_stale_and_the_log_goes_back(room):
    host = room.play(dealt("ra", 2))
    (phone,) = room.join(seat := host.position.to_move)
    turn = phone.screen["turn"]
    phone.tap("play", move="draw")
    host.undo()
    host.confirm()
    phone.tap("play", move="draw", turn=turn)
    room.catch_up(phone)
    assert host.position.moves == 0 and "takes back" in texts(phone)[-1]
    assert (texts(phone), moves_on(phone.screen)) == (true_log(host, seat), {"draw", "invoke"})


def test_a_rivals_pick_does_not_void_a_tap_and_a_choice_can_be_changed(room):
    host = room.play(dealt("res-arcana", setup="draft"))
    first, second, third = room.join(host.position.to_move, *host.position.early)
    assert [phone.screen["status"] for phone in (first, second, third)] == ["act"] * 3
    picks = [sorted(moves_on(phone.screen)) for phone in (first, second, third)]
    turn = second.screen["turn"]
    third.tap("play", move=picks[2][0])
    room.catch_up(third)
    assert (third.screen["status"], moves_on(third.screen)) == ("chosen", set())
    third.tap("cancel")
    room.catch_up(third)
    third.tap("play", move=picks[2][1])
    first.tap("play", move=picks[0][0])
    second.tap("play", move=picks[1][0], turn=turn)
    made = [str(entry.move) for entry in host.match.history]
    assert made == [picks[0][0], picks[1][0], picks[2][1]]


def test_cancel_backs_out_of_a_half_made_action_and_an_idle_card_says_why(room):
    match = dealt("res-arcana")
    host = room.play(match)
    while not host.can_cancel:
        host.skip_pauses()
        host.play(match.to_move, match.legal_moves()[0])
    (phone,) = room.join(match.to_move)
    idle = next(card for card in cards_on(phone.screen) if card.get("piece") and "uses" not in card)
    phone.send("why", piece=idle["piece"])
    assert phone.screen["can_cancel"]
    phone.tap("cancel")
    assert len(phone.refusals) == 1 and not host.position.midway


def test_a_phone_that_never_reads_holds_up_nobody_and_catches_up_on_its_return(room):
    host = room.play(match := dealt("argent"))
    link = room.switch.links()[0]
    deaf, awake = room.join(0, 1)
    deaf.send("pictures", ids=[card["art"]["id"] for card in cards_on(deaf.screen)][:64])
    for _ in range(40):
        host.skip_pauses()
        host.play(match.to_move, match.legal_moves()[0])
        room.catch_up(awake)
    assert texts(awake) == true_log(host, 1)
    deaf.socket.close()
    until(lambda: not room.party.clients[0].connections)
    assert host.privacy.phones == {0, 1}
    assert texts(room.open(link).join()) == true_log(host, 0)


def test_a_link_follows_its_player_into_other_games_and_goes_to_nobody_else(room):
    host = room.play(dealt("res-arcana"))
    anna, ben = room.join(0, 1)
    host = room.play(host.match.rematch())
    room.catch_up(anna, ben)
    assert (host.privacy.phones, texts(ben)) == ({0, 1}, true_log(host, 1))

    other = play_randomly(dealt("argent"), moves=30)
    names = ("Zoe", "Yan", "Anna")
    other.seats[:] = [structs.replace(s, name=n) for s, n in zip(other.seats, names, strict=True)]
    host = room.play(other)
    room.catch_up(anna, ben)
    assert (anna.screen["seat"], texts(anna), host.privacy.phones) == (2, true_log(host, 2), {2})
    assert (ben.screen["status"], ben.log, cards_on(ben.screen)) == ("idle", [], [])


def test_a_renamed_seat_keeps_its_phone_and_one_that_goes_to_a_bot_loses_it(room):
    host = room.play(dealt("ra"))
    anna, ben = room.join(0, 1)
    first, second, third = host.position.seats
    host.reseat(
        [structs.replace(first, name="Ann"), structs.replace(second, controller="easy"), third]
    )
    room.catch_up(anna)
    assert anna.screen["tableau"]["players"][0]["name"] == "Ann"
    assert (ben.farewell(), host.privacy.phones) == (Farewell.UNKNOWN_KEY, {0})


def test_no_key_is_in_a_save_or_a_log(room, tmp_path):
    host = room.play(dealt("ra"))
    phones = room.join(0, 1, 2)
    phones[host.position.to_move].tap("play", move="draw")
    host.save_as(tmp_path / "with.tablewright")
    plain = dealt("ra")
    plain.play("draw")
    assert host.match.record() == plain.record()
    assert len({phone.key for phone in phones}) == 3 and len(phones[0].key) >= 22
    for phone in phones:
        assert phone.key not in (tmp_path / "with.tablewright").read_text(errors="replace")
        assert phone.key.encode() not in b"".join(phone.heard)


def test_a_fault_in_a_phones_screen_is_reported_and_the_table_plays_on(room, qtbot, monkeypatch):
    host, heard = room.play(dealt("ra")), []
    host.listeners.append(heard.append)
    room.join(0)
    monkeypatch.setattr(room.party.clients[0].artist, "tableau", lambda view, display: 1 / 0)
    with qtbot.captureExceptions() as errors:
        host.play(host.position.to_move, Move("draw"))
        until(lambda: errors)
    assert (heard[-1].cause, errors[0][0]) == ("move", ZeroDivisionError)
