from collections import Counter, defaultdict

import pytest

import tablewright
from tablewright.bots.levels import random_move
from tablewright.games.ra.wording import RaNarrator
from tests.games.ra.support import arrange

OWN = ("tiles", "suns", "spent")


def after(given, *moves):
    """The events of the last move."""
    match = tablewright.new_match("ra", 3, seed=1)
    arrange(match.game, given)
    match.game.advance()
    for move in moves:
        match.play(move)
    return match.history[-1].events


def only(events, kind):
    (event,) = (event for event in events if event.kind == kind)
    return event


def places(match):
    """What lies in each place, as the view shows it."""
    table = match.view(None).table
    bids = [sun for sun in table.auction.bids.values() if sun] if table.auction else []
    found = {
        "bag": table.bag,
        "lot": filter(None, table.lot),
        "track": table.ra_track,
        "box": table.box,
        "centre": [f"sun-{table.centre_sun}"],
        "board": [f"sun-{sun}" for sun in bids],
    }
    for seat, player in enumerate(table.players):
        # A disaster that a god took lies with its taker until the last god has been played.
        waiting = getattr(match.game.decision, "disasters", ()) if match.to_move == seat else ()
        found["tiles", seat] = Counter(player.tiles) + Counter(waiting)
        found["suns", seat] = [f"sun-{sun}" for sun in player.suns if sun not in bids]
        found["spent", seat] = [f"sun-{sun}" for sun in player.spent]
    return {place: Counter(pieces) for place, pieces in found.items()}


def test_the_events_alone_move_every_piece_to_where_the_view_shows_it():
    kinds = set()
    for seed in range(24):
        match = tablewright.new_match("ra", 2 + seed % 4, seed=seed)
        followed = defaultdict(Counter, places(match))
        while match.to_move is not None:
            # Half the games put off invoking Ra, so that lots and tracks fill up.
            patient = [m for m in match.legal_moves() if m.verb in ("draw", "pass")]
            waits = seed % 2 and patient and len(match.history) % 7
            match.play(patient[0] if waits else random_move(match))
            assert match.history[-1].events
            for event in match.history[-1].events:
                source, target = (
                    (place, event.seat) if place in OWN else place
                    for place in (event.source, event.target)
                )
                for piece in event.pieces or filter(None, [event.piece]):
                    assert followed[source][piece] > 0
                    followed[source][piece] -= 1
                    followed[target][piece] += 1
            assert followed == places(match)
        events = list(match.events())
        assert events[-1].kind == "game-over"
        kinds |= {event.kind for event in events}
    worded = {name[5:].replace("_", "-") for name in vars(RaNarrator) if name.startswith("tell_")}
    assert kinds == worded


def test_a_draw_names_its_space_and_the_next_turn_begins():
    drew, turn = after({"lot": ["gold"], "bag": ["nile"]}, "draw")
    assert (drew.kind, drew.seat, drew.piece, drew.numbers) == ("drew", 0, "nile", (1,))
    assert drew.reveals and (turn.kind, turn.seat, turn.reveals) == ("turn", 1, False)


def test_a_loss_names_its_disaster():
    given = {"lot": ["drought"], "seats": {0: {"tiles": {"nile": 1}}}}
    events = after(given, "invoke", "pass", "pass", "bid sun-2")
    lost = only(events, "lost")
    assert (lost.seat, lost.piece, lost.cause) == (0, "nile", "drought")
    assert only(events, "disaster").amount == 2


def test_a_god_is_the_cause_of_what_it_takes():
    given = {"lot": ["nile", "gold"], "seats": {0: {"tiles": {"god": 1}}}}
    taken = only(after(given, "god gold"), "played-god")
    assert (taken.piece, taken.cause, taken.numbers) == ("gold", "god", (1,))


def test_scoring_carries_each_category_and_the_floor_at_zero():
    seats = {0: {"tiles": {"gold": 2, "pharaoh": 1}}, 1: {"fame": 3}}
    events = after({"ra-track": 7, "bag": ["ra"], "seats": seats}, "draw")
    first, second, _ = (event for event in events if event.kind == "scored")
    assert dict(first.goods) == {"Gold": 6, "Pharaohs": 5, "Civilization": -5}
    assert (first.amount, first.numbers) == (6, (1, 10, 16))
    assert (second.amount, second.numbers) == (-7, (1, 3, 0))


@pytest.mark.parametrize(("epoch", "waiting"), [(2, {"Monuments", "Suns"}), (3, set())])
def test_the_view_says_which_categories_are_due(epoch, waiting):
    match = tablewright.new_match("ra", 3, seed=1)
    arrange(match.game, {"epoch": epoch, "seats": {0: {"tiles": {"sphinx": 1}}}})
    player = match.view(0).table.players[0]
    assert player.projected.keys() - player.due.keys() == waiting
    assert sum(player.due.values()) == player.projected_total
