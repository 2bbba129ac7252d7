"""Who may move, what listeners learn, when bots move, and what an undo costs."""

import pytest
from msgspec import structs

import tablewright
from tablewright import EVERYTHING, IllegalMove, Move
from tablewright.engine.seats import default_seats
from tablewright.host.autosave import Autosave
from tablewright.host.position import Position
from tablewright.host.replay import Replay
from tests.host.support import Clock, Unshared, started
from tests.playing import play_randomly
from tests.test_scenarios import arranged
from tests.ui.ra_table import ANNA, BEN, auction, made, ra

BOT = structs.replace(BEN, controller="easy")
DRAW, INVOKE = Move("draw"), Move("invoke")


def test_only_the_seat_to_move_may_move_and_only_legally():
    host, updates = started(match := ra(bag=["gold"]))
    for seat in (1, None, EVERYTHING, 7):
        with pytest.raises(IllegalMove, match="Wait for Anna"):
            host.play(seat, DRAW)
    with pytest.raises(IllegalMove) as refused:
        host.play(0, Move("pass"))
    assert refused.value.reason == match.refusal(Move("pass")).reason
    assert (made(match), updates, host.revision) == ([], [], 0)
    host.play(0, DRAW)
    assert made(match) == ["draw"]


def test_nobody_moves_for_a_bot_or_during_a_pause():
    host, _ = started(ra([ANNA, BOT], bag=["gold"]))
    host.play(0, DRAW)
    with pytest.raises(IllegalMove, match="Wait for Ben"):
        host.play(1, DRAW)
    host, _ = started(ra(moves=["draw"], bag=["gold"]))
    host.undo()
    with pytest.raises(IllegalMove, match="paused"):
        host.play(1, DRAW)


def test_the_revision_is_new_after_every_change_and_only_then():
    host, _ = started(auction())
    revisions = [host.revision]
    for change in (
        lambda: host.play(0, Move("bid", "sun-5")),
        host.undo,
        host.redo,
        lambda: host.reseat([ANNA, structs.replace(BEN, name="Bo")]),
        lambda: host.set_display("hide-fame", "on"),
    ):
        change()
        assert host.revision > revisions[-1]
        revisions.append(host.revision)
    host.publish()
    assert host.revision == revisions[-1]


@pytest.mark.parametrize("game", tablewright.TITLES)
def test_an_update_keeps_each_readers_view_before_and_after_and_their_events(game):
    host, updates = started(match := tablewright.new_match(game, 2, seed=2), secrets="open")
    twin, readers = match.copy(), (None, 0, 1, EVERYTHING)
    for entry in play_randomly(match.copy(), moves=30).history:
        host.play(entry.seat, entry.move)
    assert len(updates) == 30
    # Asked for long after, as a slow listener would.
    for update, entry in zip(updates, match.history, strict=True):
        before = [twin.view(reader) for reader in readers]
        twin.play(entry.move)
        assert [update.before.seen_by(reader).view for reader in readers] == before
        for reader in readers:
            assert update.after.seen_by(reader).view == twin.view(reader)
            assert update.after.seen_by(reader).log() == twin.lines(reader)
            assert update.lines(reader) == twin.narrate(entry.events, reader)


def test_a_drawn_card_is_named_only_to_its_owner():
    match = arranged("res-arcana", {"me": {"deck": ["crypt", "treant"]}})
    host, updates = started(match)
    host.play(0, Move("pass", "alchemy"))
    (update,) = updates

    def told(reader):
        return repr([update.events(reader), update.lines(reader)]).lower()

    assert ["crypt" in told(reader) for reader in (0, 1, None)] == [True, False, False]
    assert "crypt" not in repr(host.privacy.on_screen.log()).lower()
    assert host.pause.looker == 0
    host.toggle_secrets()
    assert "crypt" in repr(host.privacy.on_screen.log()).lower()


def test_listeners_hear_in_order_even_if_one_of_them_moves():
    host, updates = started(ra(bag=["gold", "nile"]))
    host.listeners.insert(0, lambda update: update.after.moves == 1 and host.play(1, DRAW))
    host.play(0, DRAW)
    assert [(update.before.moves, update.after.moves) for update in updates] == [(0, 1), (1, 2)]


def test_a_bot_keeps_the_pace_and_waits_for_every_hold():
    host, _ = started(match := ra([ANNA, BOT], bag=["gold"]), clock=(clock := Clock()))
    host.pace, host.wake_in = 0.7, (wakes := []).append
    host.play(0, DRAW)
    clock.now = 0.6
    host.tick()
    assert len(match.history) == 1
    clock.now = 5
    host.hold("staging")
    host.hold("sound")
    host.release("sound")
    host.tick()
    assert len(match.history) == 1
    wakes.clear()
    host.release("staging")
    assert wakes
    host.tick()
    assert len(match.history) == 2


def test_a_pause_ends_by_itself_only_when_no_human_plays():
    for first, ends in (("easy", True), ("human", False)):
        match = ra(default_seats([first, "easy"]), turn=1)
        host, _ = started(match, clock=(clock := Clock()))
        host.interludes = lambda before, after: ["sheet"]
        host.tick()
        clock.now = 2.9
        host.tick()
        assert host.pause.panel == "sheet" and len(match.history) == 1
        clock.now = 3
        host.tick()
        assert (host.pause is None) == ends


def test_a_closed_host_asks_no_bot_and_writes_no_file():
    host, _ = started(ra([ANNA, BOT], bag=["gold"]), autosave=Autosave(Unshared))
    host.listeners.append(lambda update: host.close())
    host.play(0, DRAW)
    assert not host.bots.busy
    host.set_display("hide-fame", "on")
    assert tablewright.load_match(host.save_path).display == {}


@pytest.mark.parametrize("game", ["res-arcana", "argent"])
def test_undoing_the_last_move_is_a_take_back_since_the_ending_showed_secrets(game):
    match = play_randomly(tablewright.new_match(game, 2, seed=1))
    # So that only the ending can be the objection.
    match.history[-1] = structs.replace(match.history[-1], events=())
    host, _ = started(match)
    host.undo()
    assert "the ending has shown" in host.pause.text and match.result
    host.confirm()
    assert match.result is None and match.log(None)[-1].endswith("takes back 1 move.")
    assert host.privacy.covered


def test_undoing_the_last_move_of_a_game_with_no_secrets_is_free():
    match = play_randomly(ra())
    match.history[-1] = structs.replace(match.history[-1], events=())
    host, _ = started(match)
    host.undo()
    assert (host.pause, match.result, match.notes) == (None, None, [])


def test_a_replay_has_each_note_in_its_place_and_leaves_the_game_alone():
    whole = play_randomly(ra(), moves=5)
    whole.note("A note.")
    play_randomly(whole, moves=5)
    replay, record = Replay(whole), whole.record()
    for moves in (0, 7, 4, 5):
        replay.go_to(moves)
        texts = [line.text for line in replay.position.seen_by(None).log()]
        assert (replay.position.moves, "A note." in texts) == (moves, moves >= 5)
    assert whole.record() == record and replay.viewers == [None]


def test_an_answer_in_anothers_turn_is_not_a_seats_last_turn():
    seats = {0: {"office": ["red", "neutral"], "mana": 1}, 1: {"office": ["neutral", "neutral"]}}
    match = arranged("argent", {"seats": seats})
    placing = ("place neutral vault-2", "place neutral guilds-2")
    for move in (*placing, "strike red guilds-2", "choose mana"):
        match.play(Move.parse(move))
    turns = Position(match).seen_by(None).last_turns()
    assert turns[1] == ["Blue places a neutral Mage in Guilds 2."]
    assert turns[0][-1] == "Red places a Sorcery Mage in Guilds 2."
