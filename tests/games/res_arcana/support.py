from collections import Counter

from msgspec import structs

from tablewright.games.res_arcana.essences import ESSENCES, NOTHING
from tablewright.games.res_arcana.rules.reactions import VictoryCheck
from tablewright.games.res_arcana.rules.turns import NextTurn, StartRound
from tablewright.games.res_arcana.state import Player
from tests.playing import Counts, checked, used_up
from tests.scrambling import held, places

CONFIGURATIONS = [
    (2, {}),
    (3, {"setup": "draft", "places": "sun"}),
    (4, {"newcomers": "1,3", "start-gold": "off"}),
    (4, {"setup": "discovery"}),
    (3, {"newcomers": "0,2", "sets": "chosen"}),
    (2, {"setup": "draft", "draft-pass": "left", "take-stored": "any"}),
]
LETTERS = "ELCDG"


def mix(text):
    """`2E 1G` as a count of each essence. Scenarios write an empty pool as `none`."""
    counts = {word[-1]: int(word[:-1]) for word in text.split() if word != "none"}
    assert counts.keys() <= set(LETTERS)
    return tuple(counts.get(letter, 0) for letter in LETTERS)


def written(counts):
    return (
        " ".join(f"{n}{letter}" for n, letter in zip(counts, LETTERS, strict=True) if n) or "none"
    )


def arrange(game, given):
    """Seats have only what is given. `me` and `rival` are short for seats 0 and 1.

    `at` is `actions`, `collect` or `check`; `dealt` leaves the set-up as it is. `twins` adds
    copies of a monument under new ids, as a pack could.
    """
    at = given.pop("at", "actions")
    if at == "dealt":
        used_up(given)
        return
    monuments = game.components.monuments
    if twins := checked(given.pop("twins", {}), monuments):
        added = {
            new: structs.replace(monuments[old], id=new) for old in twins for new in twins[old]
        }
        game.components = structs.replace(game.components, monuments=monuments | added)
    seats = checked(given.pop("seats", {}), range(game.players))
    for seat, name in enumerate(("me", "rival")):
        if seat not in seats:
            seats[seat] = given.pop(name, {})
    game.seats = [_player(game, dict(seats.get(seat, {}))) for seat in range(game.players)]
    held = {card for player in game.seats for card in player.board}
    game.stored = {card: mix(text) for card, text in checked(given.pop("stored", {}), held).items()}

    def unheld(key, default):
        return tuple(given.pop(key, [card for card in default if card not in held]))

    game.items = unheld("items", game.components.items)
    game.places = unheld("places", ())
    game.monuments = unheld("monuments", ("great-pyramid", "temple"))
    game.monument_deck = unheld("monument-deck", ("library", "oracle", "colossus", "obelisk"))
    game.first_player = given.pop("first", 0 if at == "collect" else game.players - 1)
    game.round = given.pop("round", 1) - (at == "collect")
    game.agenda[:] = {
        "actions": [NextTurn(given.pop("turn", 0) - 1)],
        "collect": [StartRound()],
        "check": [StartRound(), VictoryCheck()],
    }[at]
    used_up(given)


def _player(game, own):
    zones = {zone: tuple(own.pop(zone, ())) for zone in ("hand", "deck", "discards", "turned")}
    board = (*own.pop("board", ()), *zones["turned"])
    item = next((card for card in board if card in game.components.items), "")
    pool, passed = mix(own.pop("pool", "none")), own.pop("passed", False)
    used_up(own)
    return Player(pool=pool, board=board, item=item, passed=passed, **zones)


def observe(game):
    seats = [
        {
            "pool": written(player.pool),
            "board": sorted(player.board),
            "turned": sorted(player.turned),
            "item": player.item,
            "hand": sorted(player.hand),
            "hand-size": len(player.hand),
            "deck": player.deck,
            "deck-size": len(player.deck),
            "discards": sorted(player.discards),
            "mages": len(player.mages),
            "pack": len(player.pack),
            "passed": player.passed,
            "points": game.points(seat),
        }
        for seat, player in enumerate(game.seats)
    ]
    return {
        "round": game.round,
        "first": game.first_player,
        "seats": seats,
        "me": seats[0],
        "rival": seats[1],
        "stored": Counts(
            {card: written(counts) for card, counts in game.stored.items()}, game.components.cards
        ),
        "items": sorted(game.items),
        "places": sorted(game.places),
        "monuments": game.monuments,
        "monument-deck": game.monument_deck,
    }


def census(game):
    centre = game.items + game.places + game.monuments + game.monument_deck
    found = Counter(centre + game.boxed_artifacts + game.boxed_mages)
    found.update(filter(None, [game.announced]))
    for p in game.seats:
        found.update(p.board + p.hand + p.deck + p.discards + p.mages + p.pack)
        assert len(p.pool) == len(ESSENCES) and min(p.pool) >= 0
        assert set(p.turned) <= set(p.board) and set(p.exposed) <= set(p.hand + p.deck)
    in_play = {card for player in game.seats for card in player.board}
    for card, counts in game.stored.items():
        assert card in in_play and counts != NOTHING and min(counts) >= 0
    return found


PUBLIC = """round first_player stored items places monuments announced tally paid underway
    seats.pool seats.board seats.turned seats.item seats.discards seats.exposed seats.seen_deck
    seats.seen_monuments seats.passed seats.bonus"""
HIDDEN = """monument_deck boxed_artifacts boxed_mages
    seats.hand seats.deck seats.mages seats.pack"""


def secrets(game, viewer):
    artifacts, mages = places(game, "boxed_artifacts"), places(game, "boxed_mages")
    for seat, player in enumerate(game.seats):
        hand, deck, pack = (places(game, "seats", seat, zone) for zone in ("hand", "deck", "pack"))
        if seat == viewer:
            yield deck[player.seen_deck :]
            if game.options["setup"] == "discovery" or str(seat) in game.options["newcomers"]:
                below = deck[player.seen_deck :]
                artifacts += [at for at in below if held(game, at) not in player.exposed]
            continue
        # An exposed card is known to be this rival's, but not whether it has been drawn.
        yield hand + deck
        artifacts += [at for at in hand + deck + pack if held(game, at) not in player.exposed]
        mages += places(game, "seats", seat, "mages")
    yield artifacts
    yield mages
    seen = 0 if viewer is None else game.seats[viewer].seen_monuments
    yield places(game, "monument_deck")[seen:]
