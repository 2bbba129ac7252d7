"""The facts that events carry: enough to follow every card and good without the position."""

import random
from collections import Counter

import pytest

import tablewright
from tablewright.games.mystic_vale.crafting import NO_CARD, Card
from tablewright.games.mystic_vale.notation import CARDS
from tests.games.mystic_vale.support import CONFIGURATIONS
from tests.test_scenarios import arranged


def played(match, *moves):
    """The events of the last move, and the first of each kind."""
    for move in moves:
        match.play(move)
    events = match.history[-1].events
    return [event.kind for event in events], {event.kind: event for event in events[::-1]}


def test_a_spoil_shows_the_fatal_card_and_the_decay_before_the_field_is_cleared():
    own = {"field": ["CL", "CL"], "deck": ["cursed-land-top+hawk-middle", *["CL"] * 5]}
    kinds, first = played(arranged("mystic-vale", {"seats": {0: own}}), "push")
    assert kinds[:5] == ["pushed", "turned-up", "spoiled", "charged", "cleared"]
    for event in (first["turned-up"], first["spoiled"]):
        assert (event.seat, event.piece, event.amount) == (0, "card-4", 4)
        assert event.pieces == ("cursed-land-top", "hawk-middle", "")
    assert first["cleared"].pieces == ("card-1", "card-2", "card-3")


def test_a_rescue_shows_the_fatal_card_first():
    own = {"field": ["peacekeeper-druid-top", "CL", "CL"], "deck": ["CL", "FS"]}
    match = arranged("mystic-vale", {"seats": {0: own}})
    kinds, first = played(match, "push")
    assert kinds == ["pushed", "turned-up", "endangered"]
    assert (first["endangered"].piece, first["endangered"].amount) == ("card-5", 4)
    assert match.view(1).table.rescuing
    assert played(match, "use card-1-top")[0] == ["used", "discarded", "turned-up", "rescued"]
    assert not match.view(1).table.rescuing


def test_with_small_table_the_day_commons_names_its_new_cards():
    given = {"options": {"equinox": "small-table"}, "turn": 1, "commons": {"level-3": []}}
    match = arranged("mystic-vale", given | {"decks": {"level-3": ["stag-top"]}})
    match.play("pass")
    assert "New: Stag." in match.log(None) and "The stack is restored." not in match.log(None)


def test_a_purchase_is_followed_from_the_commons_to_its_card():
    given = {"seats": {0: {"mana": 9}}, "commons": {"level-1": ["hawk-top"]}}
    match = arranged("mystic-vale", given)
    bought = played(match, "pass", "buy hawk-top card-1")[1]["bought"]
    cost = match.game.components.overlays["hawk-top"].cost
    assert (bought.piece, bought.source, bought.target) == ("hawk-top", "commons", "card-1")
    assert bought.goods == (("mana", cost),)
    shifted = played(match, "shift card-1-top card-2")[1]["shifted"]
    assert (shifted.piece, shifted.source, shifted.target) == ("hawk-top", "card-1", "card-2")
    earmarked = [player.earmarked for player in match.view(1).table.players]
    assert earmarked == [{1: Card(("hawk-top", "", ""))}, {}]
    first = played(match, "done")[1]
    assert first["lapsed"].goods == (("mana", 9 - cost),)
    assert (first["sleeved"].piece, first["sleeved"].target) == ("hawk-top", "card-2")
    assert set(first["refilled"].pieces) >= set(match.game.rows[0])
    assert first["turn"].seat == 1


def test_a_peek_names_its_cause_to_all_and_its_card_to_the_owner_alone():
    own = {"totem": "river-totem", "deck": ["hawk-top", "CL"]}
    match = arranged("mystic-vale", {"seats": {0: own}})
    peeked = played(match, "use river-totem")[1]["peeked"]
    assert (peeked.seen_by(0).piece, peeked.seen_by(0).pieces[0]) == ("card-4", "hawk-top")
    for other in (peeked.seen_by(1), peeked.seen_by(None)):
        assert (other.piece, other.pieces, other.cause) == ("", (), "river-totem")
    gone = played(match, "discard top")[1]["discarded"]
    assert (gone.piece, gone.source, gone.cause) == ("card-4", "deck", "river-totem")


def test_the_travelling_stack_is_named_only_once_it_is_turned_up():
    given = {"options": {"equinox": "small-table"}, "night": {"level-3": []}}
    match = arranged("mystic-vale", given)
    refilled = played(match, "pass")[1]["refilled"]
    assert (refilled.amount, refilled.pieces) == (2, ())
    night = played(match, "pass")[1]["night"]
    assert night.pieces == tuple(ware for row in match.game.open_rows for ware in row)


class Follower:
    """One player's cards, token, shields and VP, as a table that sees only events has them."""

    def __init__(self):
        self.zones = {"field": [], "on-deck": [], "discards": [], "deck": list(CARDS)}
        self.goods, self.token = Counter(), False

    def move(self, card, target):
        next(zone for zone in self.zones.values() if card in zone).remove(card)
        self.zones[target].append(card)

    def follow(self, event):
        if event.kind == "reshuffled":
            assert event.amount == len(self.zones["discards"])
        if event.target in self.zones:
            cards = [event.piece] if event.piece else event.pieces
            for card in list(self.zones["discards"]) if event.kind == "reshuffled" else cards:
                self.move(card, event.target)
        if event.kind in ("harvested", "gained", "given", "received"):
            self.goods.update(dict(event.goods))
        elif event.kind == "traded":
            self.goods.subtract(dict(event.goods))
        elif event.piece == "token":
            self.token = event.kind == "charged"


@pytest.mark.parametrize(("players", "options"), CONFIGURATIONS)
def test_public_events_alone_tell_where_every_card_is(players, options):
    match = tablewright.new_match("mystic-vale", players=players, seed=3, options=options)
    followers = [Follower() for _ in range(players)]

    def follow(events):
        for event in events:
            if event.seat is not None:
                followers[event.seat].follow(event.seen_by(None))

    follow(match.opening)
    chooser = random.Random(3)
    while match.to_move is not None:
        match.play(chooser.choice(match.legal_moves()))
        entry = match.history[-1]
        assert entry.events or entry.move.verb in ("decline", "finish", "leave")
        follow(entry.events)
        for follower, player in zip(followers, match.game.seats, strict=True):
            on_deck = [player.on_deck] * (player.on_deck != NO_CARD)
            zones = {"field": player.field, "on-deck": on_deck, "discards": player.discards}
            for name, cards in zones.items():
                assert follower.zones[name] == [CARDS[card] for card in cards], name
            held = follower.goods["vp"], follower.goods["shield"], follower.token
            assert held == (player.vp, player.shields, player.token)
    kinds = [event.kind for event in match.events()]
    assert kinds[-1] == "game-over"
    assert kinds.count("turn") == sum(player.turns for player in match.game.seats)
