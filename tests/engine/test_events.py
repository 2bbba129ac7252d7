"""An event is a fact that each seat sees its own part of, and a narrator words it."""

import pytest

import tablewright
from tablewright import EVERYTHING
from tablewright.engine.events import WHOLLY, Event
from tablewright.engine.narration import Narrator, notice
from tests.freezing import FOLDER

DREW = Event("drew", 1, "hawk", "deck", "hand", amount=1, hidden=("piece",), to=1)


class Teller(Narrator):
    def tell_drew(self, event):
        return f"Drew {event.piece or 'a card'}."

    def tell_paid_up(self, event):
        more = self.join(lambda later: later.kind == "paid-up")
        return notice(f"Paid {sum(one.amount for one in (event, *more))}.")

    def tell_moved(self, event):
        return ""


def told(events, reader=None):
    return Teller(None, {}).lines(events, reader)


@pytest.mark.parametrize("viewer", [0, None])
def test_others_get_an_event_without_its_hidden_fields(viewer):
    seen = DREW.seen_by(viewer)
    assert (seen.kind, seen.seat, seen.piece, seen.amount, seen.to) == ("drew", 1, "", 1, None)
    assert "hawk" not in repr(seen)
    assert Event("peeked", 1, hidden=WHOLLY, to=1).seen_by(viewer) is None


@pytest.mark.parametrize("viewer", [1, EVERYTHING])
def test_its_own_seat_gets_the_whole_event(viewer):
    assert DREW.seen_by(viewer) == DREW


def test_a_rule_emits_only_while_someone_listens_and_drops_empty_goods():
    game = tablewright.new_match("ra", seed=1).game
    game.emit("drew", 1)
    assert game.events is None
    game.events = []
    game.emit("drew", 1, "hawk", "deck", "hand", amount=1, hidden=("piece",))
    game.emit("gained", 0, goods={"gold": 2, "mana": 0}.items(), pieces=["a"])
    assert game.events == [DREW, Event("gained", 0, goods=(("gold", 2),), pieces=("a",))]


def test_a_narrator_words_only_what_the_reader_may_know():
    assert [(line.text, line.private) for line in told([DREW], 1)] == [("Drew hawk.", True)]
    assert [(line.text, line.private) for line in told([DREW], 0)] == [("Drew a card.", False)]


def test_a_narrator_joins_neighbours_and_leaves_out_what_needs_no_words():
    one, two = Event("paid-up", amount=1), Event("paid-up", amount=2)
    assert [
        (line.text, line.cue, line.events) for line in told([one, two, Event("moved"), one])
    ] == [
        ("Paid 3.", "notice", (one, two)),
        ("Paid 1.", "notice", (one,)),
    ]


def test_a_sentence_of_format_1_keeps_its_secret():
    events = [Event(text="Draws a card.", secret="Draws Hawk.", to=1), Event(secret="Peeks.", to=1)]
    assert [line.text for line in told(events, 1)] == ["Draws Hawk.", "Peeks."]
    assert [line.text for line in told(events, 0)] == ["Draws a card."]
    assert [event.seen_by(0) for event in events] == [Event(text="Draws a card."), None]


def test_a_match_gives_each_seat_its_events_with_the_notes_in_their_places():
    match = tablewright.load_match(FOLDER / "v1" / "res-arcana-02.tablewright")
    match.note("Taken back.")
    before = len(list(match.events()))
    match.play(match.legal_moves()[0])
    whole = list(match.events())
    assert (whole[before - 1].kind, whole[before - 1].text) == ("note", "Taken back.")
    assert {0, 1} <= {event.to for event in whole}
    assert {event.to for event in match.events(0)} == {None, 0}
    assert not any(event.secret for event in match.events(None))
