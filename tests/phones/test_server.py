"""What the server refuses, each time with the game unchanged."""

import select
import socket
from http.client import HTTPConnection

import pytest

from tablewright.engine.errors import TablewrightError
from tablewright.phones import limits
from tablewright.phones.server import Farewell
from tests.phones.support import cards_on, dealt, moves_on, until


@pytest.fixture
def table(room):
    host = room.play(dealt("res-arcana", setup="draft"))
    yield room
    assert (host.revision, host.chosen) == (0, {})


def fetch(room, path, **headers):
    web = HTTPConnection("127.0.0.1", room.party.port, timeout=60)
    web.request("GET", path, headers=headers)
    return web.getresponse()


@pytest.mark.parametrize("key", ["", "wrong", "é" * 22])
def test_a_wrong_key_gets_nothing(table, key):
    phone = table.open(table.switch.links()[0])
    phone.send("hello", key=key)
    assert phone.farewell() == Farewell.UNKNOWN_KEY
    assert phone.screen is None and table.host.privacy.phones == set()


def test_a_revoked_key_is_thrown_out_and_stays_out(table):
    link = table.switch.links()[seat := table.host.position.to_move]
    (phone,) = table.join(seat)
    table.party.take_back(seat)
    phone.send("play", turn=phone.screen["turn"], move=min(moves_on(phone.screen)))
    assert phone.farewell() == Farewell.UNKNOWN_KEY
    again = table.open(link)
    again.send("hello", key=again.key)
    assert (again.farewell(), again.screen) == (Farewell.UNKNOWN_KEY, None)
    assert table.host.curtained and table.switch.links()[seat] != link


def test_another_seats_move_is_refused_with_a_reason(room):
    host = room.play(dealt("ra"))
    (phone,) = room.join((host.position.to_move + 1) % 3)
    phone.tap("play", move="draw")
    phone.tap("cancel")
    phone.tap("continue")
    assert (
        phone.refusals[0]
        == f"Wait for {host.position.seats[host.position.to_move].name} to decide."
    )
    assert (len(phone.refusals), host.revision) == (3, 0)


def test_a_card_of_another_seats_pack_is_refused(table):
    mine, theirs = table.join(*table.host.position.early)
    mine.tap("play", move=min(moves_on(theirs.screen)))
    assert len(mine.refusals) == 1


def test_a_picture_is_given_only_to_the_seat_that_was_shown_it(table):
    mine, theirs = table.join(0, 1)
    own, foreign = (cards_on(phone.screen)[0]["art"]["id"] for phone in (mine, theirs))
    mine.send("pictures", ids=[foreign, own])
    mine.wait(lambda: own in mine.pictures)
    assert list(mine.pictures) == [own] and mine.pictures[own].startswith(b"\x89PNG")
    # The same card has another id for each seat, so an id says nothing of its card.
    ids = [{c["title"]: c["art"]["id"] for c in cards_on(p.screen)} for p in (mine, theirs)]
    assert ids[0].keys() & ids[1].keys() and set(ids[0].values()).isdisjoint(ids[1].values())


@pytest.mark.parametrize("greeted", [False, True])
@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("draw", Farewell.MALFORMED),
        ("[" * 2000, Farewell.MALFORMED),
        ('{"is": "play", "turn": "1", "move": "pass"}', Farewell.MALFORMED),
        ('{"is": "play", "turn": 1, "move": "pass", "seat": 1}', Farewell.MALFORMED),
        ('{"is": "undo"}', Farewell.MALFORMED),
        ("x" * (limits.MESSAGE_BYTES + 1), 1009),
    ],
    ids=["words", "nested", "type", "seat", "kind", "oversized"],
)
def test_a_malformed_or_oversized_message_ends_the_connection(table, text, code, greeted):
    phone = table.open(table.switch.links()[0])
    if greeted:
        phone.join()
    phone.send_text(text)
    assert phone.farewell() == code


def test_too_many_messages_end_the_connection(table):
    (phone,) = table.join(0)
    for _ in range(10 * limits.MESSAGES_AT_ONCE):
        phone.send("ping")
    assert phone.farewell() == Farewell.TOO_FAST


def test_one_browser_too_many_pushes_out_the_oldest(table):
    link = table.switch.links()[0]
    phones = [table.open(link).join() for _ in range(limits.CONNECTIONS_PER_KEY + 1)]
    assert phones[0].farewell() == Farewell.REPLACED
    phones[1].ping()


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_PER_ADDRESS"])
def test_a_connection_too_many_is_dropped_and_a_seated_phone_is_not(table, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 3)
    (phone,) = table.join(0)
    idle = [socket.create_connection(("127.0.0.1", table.party.port)) for _ in range(3)]
    assert until(lambda: select.select(idle, [], [], 0)[0]) == idle[2:]
    phone.ping()
    for connection in idle:
        connection.close()


@pytest.mark.parametrize("origin", ["http://127.0.0.1:1", "null", "https://elsewhere.test"])
def test_a_page_from_elsewhere_cannot_open_a_socket(table, origin):
    phone = table.open(table.switch.links()[0], origin)
    assert phone.protocol.handshake_exc.response.status_code == 403


def test_only_the_pages_own_files_are_served_and_only_under_its_own_name(table):
    page = fetch(table, "/")
    assert page.status == 200 and "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert fetch(table, "/", Host="elsewhere.test").status == 403
    assert fetch(table, "/seat").status == 403
    for path in ("/../lessons/ra.yaml", "/fonts/../../pyproject.toml", "/fonts/Cinzel-OFL.txt"):
        assert fetch(table, path).status == 404


def test_a_port_that_is_taken_is_named_and_the_phones_stay_on(table):
    (phone,) = table.join(0)
    with pytest.raises(TablewrightError, match=f"127.0.0.1, port {table.party.port}: "):
        table.switch.turn_on("127.0.0.1", table.party.port)
    phone.ping()
