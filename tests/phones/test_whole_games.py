"""Over whole games: every move on offer is on the phone, and nothing that its seat may not know."""

import json
import random
import re

import msgspec
import pytest

from tablewright.bots import bot_move
from tablewright.games import TITLES
from tablewright.host.host import Host
from tablewright.host.position import Position
from tablewright.phones import limits
from tablewright.phones.client import Client
from tablewright.ui.phones.artist import SeatArtist
from tests.phones.support import dealt, moves_on
from tests.playing import sampled, support
from tests.scrambling import scrambled, secret_ids
from tests.test_secrecy import scenario_prompts

GAMES = {
    "res-arcana": {"setup": "draft"},
    "argent": {"masks": "on"},
    "mystic-vale": {"totems": "on", "equinox": "on"},
    "ra": {},
}
SEAT = 1


def plain(value):
    return json.loads(msgspec.json.encode(value))


def with_faces(screen, artist):
    """The screen as text, with what each picture shows in place of its random id."""
    pictures = artist._album._pictures
    # A scrambled match cannot be replayed from its deal, so it never offers Cancel.
    text = json.dumps(screen | {"turn": 0, "can_cancel": False}, sort_keys=True)
    return re.sub(r'"id": "(\w+)"', lambda found: repr(pictures[found[1]]), text)


def screen_of(match, phones):
    host = Host(match)
    host.privacy.phones = phones
    client = Client("", SeatArtist(host.position))
    client.seat = SEAT
    return with_faces(plain(client.screen(host, host.position.seats)), client.artist)


@pytest.mark.parametrize("game", GAMES)
def test_all_that_is_sent_to_a_seat_is_its_to_know(room, monkeypatch, game):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 100_000)
    host = room.play(match := dealt(game, 3, **GAMES[game]))
    (phone,) = room.join(SEAT)
    chooser, compared = random.Random(1), 0
    while match.to_move is not None:
        host.skip_pauses()
        room.catch_up(phone)
        secret = secret_ids(match, SEAT)
        for frame in phone.heard:
            message = json.loads(frame)
            assert message.keys() <= {"is", "screen", "keep", "lines"}
            shown = re.findall(r'"(?:piece|move)": "([^"]*)"', json.dumps(message))
            assert secret.isdisjoint(" ".join(shown).replace(":", " ").split())
        phone.heard.clear()
        # The log is the engine's own for that seat, which tests/test_secrecy.py answers for.
        assert [line["text"] for line in phone.log] == [
            line.text for line in host.position.seen_by(SEAT).log()
        ]
        if host.position.early or len(match.history) % 6 == 0:
            # With every other secret shuffled, each word and each face would have been the same.
            other = scrambled(match, SEAT, chooser)
            sent = with_faces(phone.screen, room.party.clients[SEAT].artist)
            assert sent == screen_of(other, host.privacy.phones)
            compared += 1
        move = bot_move(match, "easy")
        if match.to_move == SEAT:
            phone.tap("play", move=str(move))
        else:
            host.play(match.to_move, move)
    assert compared > 15 and phone.refusals == []
    if host.pause:
        room.catch_up(phone)
        assert (phone.screen["status"], phone.log) == ("pause", []), "the ending is the table's"
        host.skip_pauses()
    room.catch_up(phone)
    points = {score["seat"]: score["points"] for score in phone.screen["scores"]}
    assert points == dict(enumerate(match.result.scores))
    assert [line["text"] for line in phone.log] == [line.text for line in match.lines(SEAT)]


def assert_all_moves_shown(match, artist):
    view = match.view(match.to_move)
    tableau = plain(artist.tableau(view, {}))
    assert moves_on({"tableau": tableau}) == set(map(str, view.moves)), view.prompt


@pytest.mark.parametrize("game", TITLES)
def test_every_move_at_every_kind_of_prompt_is_on_the_phone(qapp, game):
    players, options = support(game).CONFIGURATIONS[-1]
    match = dealt(game, players, **options)
    artist = SeatArtist(Position(match))
    for _ in sampled(match, 25):
        assert_all_moves_shown(match, artist)
    prompts = set()
    for match, _ in scenario_prompts(game):
        kind = type(match.game.decision), frozenset(move.verb for move in match.legal_moves())
        if kind not in prompts:
            prompts.add(kind)
            assert_all_moves_shown(match, SeatArtist(Position(match)))
