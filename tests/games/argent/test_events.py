"""Argent's events hold enough to follow the table, and no more than a seat may know."""

from collections import Counter
from functools import cache

import pytest
from msgspec import structs

import tablewright
from tablewright.engine.chance import Chance
from tests.games.argent.support import CONFIGURATIONS

GAINS = {"gained", "siphoned", "stole", "took-toll"}
PAYMENTS = {"paid", "paid-for", "spent", "cast", "bought-bell", "learned", "advanced"}
JOURNEYS = {
    *("enrolled", "recruited", "placed", "wounded", "banished", "moved", "sacrificed"),
    *("took-bed", "healed", "rearranged", "made-way", "returned", "vanished"),
}
every_game = pytest.mark.parametrize("number", range(len(CONFIGURATIONS)))


@cache
def played(number):
    """For each move of a random game: the public table before, the events, and the table after."""
    players, options = CONFIGURATIONS[number]
    match, chance = tablewright.new_match("argent", players, number, options), Chance.seeded(number)
    moves, before = [], match.game.table(None)
    while match.to_move is not None:
        match.play(chance.pick(list(match.game.offered)))
        after = match.game.table(None)
        moves.append((before, match.history[-1].events, after))
        before = after
    return match, moves


def places(table):
    found = {mage.id: "office" for player in table.players for mage in player.office}
    for room in table.rooms:
        found |= {mage.id: "ward" for mage in room.ward}
        seated = (mage for slot in room.slots for mage in (slot.mage, slot.shadow) if mage)
        found |= {mage.id: mage.piece for mage in seated}
    return found


@every_game
def test_every_mage_can_be_followed_from_place_to_place(number):
    where = {}
    for _, events, after in played(number)[1]:
        for event in events:
            if event.kind in JOURNEYS:
                assert event.source == where.get(event.numbers[0], "supply")
                where[event.numbers[0]] = event.target
        assert {id: at for id, at in where.items() if at != "supply"} == places(after)


@every_game
def test_all_gold_mana_and_ip_are_accounted_for(number):
    for before, events, after in played(number)[1]:
        purses = [Counter(player.goods) for player in before.players]
        for event in events:
            sign = (event.kind in GAINS) - (event.kind in PAYMENTS)
            for good, count in event.goods:
                purses[event.seat][good] += sign * count
                if event.kind in ("stole", "bought-bell"):
                    purses[event.other][good] -= sign * count
        for purse, player in zip(purses, after.players, strict=True):
            assert all(purse[good] == player.goods[good] for good in ("gold", "mana", "ip"))


@every_game
def test_the_table_never_changes_without_an_event(number):
    unprompted = {"source": "", "focus": "", "idle": (), "warnings": {}, "shortcuts": ()}
    for before, events, after in played(number)[1]:
        assert all(event.kind and not event.text for event in events)
        if not events:
            assert structs.replace(before, **unprompted) == structs.replace(after, **unprompted)


@every_game
def test_turns_and_the_end_are_announced(number):
    match, moves = played(number)
    seat = None
    for _, events, after in moves:
        seat = next((event.seat for event in reversed(events) if event.kind == "turn"), seat)
        assert after.turn is None or after.turn.seat == seat
    assert [event.kind for event in match.events()][-1] == "game-over"


@every_game
def test_no_event_names_a_hidden_voter_or_supporter_before_the_election(number):
    match, _ = played(number)
    public, voters = set(), match.game.components.voters
    for event in match.events(None):
        if event.kind == "began-election":
            break
        if event.kind in ("looked", "kept-secret"):
            assert (event.piece, event.pieces) == ("", ()) and event.amount
        public |= {event.piece, event.cause, event.detail, *event.pieces}
    assert all(voters[id].face_up for id in public & set(voters))


def test_a_mark_shows_its_voter_to_its_owner():
    match, _ = played(0)
    mark = next(event for event in match.events() if event.kind == "marked")
    voter = match.game.voters[int(mark.piece.removeprefix("voter-")) - 1]
    assert mark.reveals and mark.seen_by(mark.seat).pieces == (voter,)
    assert mark.seen_by(1 - mark.seat).pieces == ()


def test_a_wound_names_its_victim_and_the_spell_that_did_it():
    found = 0
    for number in range(len(CONFIGURATIONS)):
        match, moves = played(number)
        for before, events, _ in moves:
            if events and (wound := events[0]).kind == "wounded" and before.source:
                found += wound.cause in match.game.components.levels
                slots = {slot.spot: slot.mage for room in before.rooms for slot in room.slots}
                victim = slots[wound.source]
                assert (wound.other, wound.numbers) == (victim.owner, (victim.id,))
                assert (wound.cause, wound.target) == (before.source, "ward")
    assert found
