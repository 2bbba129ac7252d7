"""Positions of Argent for the shared suites.

A scenario starts on seat 0's turn in round 1, with only what it names: seats have no goods,
Mages, books or cards, and nothing is marked. `rooms` lists sides row by row; an Infirmary is added
at the end if there is none. The other keys are those read below, and those of `observe`.
"""

from collections import Counter

from tablewright.games.argent.campus import Plan
from tablewright.games.argent.effects.base import NOBODY
from tablewright.games.argent.effects.masks import put_on
from tablewright.games.argent.notation import WARD
from tablewright.games.argent.rules.decks import deal_offer
from tablewright.games.argent.rules.mages import enrol, holds_pawn, relocate
from tablewright.games.argent.rules.rounds import BeginElection, EndErrands
from tablewright.games.argent.rules.scoring import tally
from tablewright.games.argent.rules.turns import BeginTurn
from tablewright.games.argent.state import Mage, Player
from tests.playing import Counts, checked, used_up
from tests.scrambling import places

CONFIGURATIONS = [
    (2, {}),
    (2, {"masks": "on", "layout": "random", "rooms": "mixed", "powers": "mixed"}),
    (3, {"masks": "on"}),
    (3, {"layout": "random", "rooms": "b", "powers": "b"}),
    (4, {"layout": "random"}),
    (4, {"masks": "on", "rooms": "b", "powers": "b"}),
    (5, {"rooms": "mixed"}),
    (5, {"masks": "on", "layout": "random", "rooms": "mixed", "powers": "mixed"}),
]

ROOMS = [
    *("vault-a", "training-fields-a"),
    *("infirmary-a", "courtyard-a"),
    *("catacombs-a", "guilds-a"),
    *("library-a", "council-chamber-a"),
]
GOODS = ("gold", "mana", "ip", "int", "wis")


def arrange(game, given):
    if given.pop("from-the-start", False):
        first = given.pop("first")
        used_up(given)
        assert game.first == first, f"this seed starts with seat {game.first}"
        return
    lay_out(game, given)
    seats = checked(given.pop("seats", {}), range(game.players))
    game.seats = [Player(dict.fromkeys(GOODS, 0)) for _ in range(game.players)]
    for seat in range(game.players):
        furnish(game, seat, dict(seats.get(seat, {})))
    stack_decks(game, given)
    seat_voters(game, given.pop("voters", []))
    game.phase, game.first, game.next_first = "errands", 0, 0
    game.seniority = tuple(given.pop("seniority", range(game.players)))
    game.round, game.marker = given.pop("round", 1), given.pop("marker", 0)
    game.locked = tuple(given.pop("locked", ()))
    pools = checked(given.pop("pools", {}), game.campus.rooms)
    game.pools = {tile: tuple(cards) for tile, cards in pools.items()}
    game.bell_tower = tuple(given.pop("bell-tower", game.bell_tower))
    game.supply.update(checked(given.pop("supply", {}), game.supply))
    game.agenda[:] = {
        "errands": [EndErrands(), BeginTurn(given.pop("turn", 0))],
        "resolution": [EndErrands()],
        "election": [BeginElection()],
    }[given.pop("phase", "errands")]
    used_up(given)


def lay_out(game, given):
    rooms = given.pop("rooms", ROOMS)
    if not any(room.startswith("infirmary") for room in rooms):
        rooms = [*rooms, "infirmary-a"]
    powers = {power[:-2]: power for power in (*game.plan.powers, *given.pop("powers", ()))}
    game.plan = Plan(tuple(rooms), given.pop("columns", 2), tuple(powers.values()))


def furnish(game, seat, own):
    """`books` maps each to its unlocked levels, and `placed` each spot to a kind of Mage."""
    player = game.seats[seat]
    player.goods = {name: own.pop(name, 0) for name in GOODS}
    player.books = checked(own.pop("books", {}), game.components.books)
    for name in ("cards", "exhausted-books", "exhausted-treasures", "discards", "secrets"):
        setattr(player, name.replace("-", "_"), tuple(own.pop(name, ())))
    player.marks = tuple(number - 1 for number in own.pop("marks", ()))
    player.badges, player.spent_badges = own.pop("badges", 0), own.pop("spent-badges", 0)
    player.turns = own.pop("turns", 0)
    for mask in own.pop("masks", ()):
        put_on(game, seat, mask)
    places = [("office", kind) for kind in own.pop("office", ())]
    places += [(WARD, kind) for kind in own.pop("ward", ())]
    places += checked(own.pop("placed", {}), game.campus.spots).items()
    for place, kind in places:
        colour = kind.removeprefix("temp-")
        mage = enrol(game, Mage(seat, colour, colour != kind or kind == "apprentice"))
        assert place not in game.board
        relocate(game, mage, place)
    game.supply["neutral"] = max(0, game.supply["neutral"])
    used_up(own)


def stack_decks(game, given):
    """`offers` replaces an offer, and `decks` puts cards on top. Named cards leave the rest."""
    offers, tops = (
        checked(given.pop(key, {}), (*game.decks, "mask")) for key in ("offers", "decks")
    )
    named = [card for cards in (*offers.values(), *tops.values()) for card in cards]
    named += [card for player in game.seats for card in (*player.books, *owned_cards(player))]
    for deck in game.decks:
        rest = game.on_offer.pop(deck) + game.decks[deck]
        game.decks[deck] = tuple(card for card in rest if card not in named)
        if deck in offers:
            game.on_offer[deck] = tuple(offers[deck])
        else:
            deal_offer(game, deck)
        game.decks[deck] = (*tops.get(deck, ()), *game.decks[deck])
    game.legendary = tuple(book for book in game.legendary if book not in named)
    game.mask_offer = tuple(offers.get("mask", ()))
    named += [mask for player in game.seats for mask in player.masks]
    game.mask_deck = (*tops.get("mask", ()), *(m for m in game.mask_deck if m not in named))


def seat_voters(game, hidden):
    """The face-down Voters named take places 3, 4 and so on."""
    others = [voter for voter in game.voters[2:] + game.absent_voters if voter not in hidden]
    voters = (*game.voters[:2], *hidden, *others)
    game.voters, game.absent_voters = voters[:12], voters[12:]


def owned_cards(player):
    return player.cards + player.exhausted_treasures + player.discards + player.secrets


def observe(game):
    return {
        "round": game.round,
        "phase": game.phase,
        "first": game.first,
        "locked": game.locked,
        "marker": game.marker,
        "supply": game.supply,
        "pools": Counts(game.pools, game.campus.rooms),
        "shown": game.shown,
        "offers": game.on_offer | {"mask": game.mask_offer},
        "offer-sizes": {deck: len(cards) for deck, cards in game.on_offer.items()}
        | {"mask": len(game.mask_offer)},
        "bottom": {deck: cards[::-1] for deck, cards in game.decks.items()},
        "mask-discards": game.mask_discards,
        "bell-tower": game.bell_tower,
        "lasting": list(dict.fromkeys(h.card for h in game.lasting if h.until != "mask")),
        "votes": {cast.voter: cast.winner for cast in game.ballots},
        "counts": {cast.voter: cast.counts for cast in game.ballots},
        "seats": [observe_seat(game, seat) for seat in range(game.players)],
    }


def observe_seat(game, seat):
    player = game.seats[seat]
    mages = [
        (place, m.kind) for place, m in zip(game.where, game.mages, strict=True) if m.owner == seat
    ]
    return player.goods | {
        "office": sorted(kind for place, kind in mages if place == "office"),
        "ward": sorted(kind for place, kind in mages if place == WARD),
        "placed": sorted(f"{kind} {place}" for place, kind in mages if place in game.board),
        "books": Counts(player.books, game.components.books),
        "cards": sorted(player.cards),
        "exhausted-books": sorted(player.exhausted_books),
        "exhausted-treasures": player.exhausted_treasures,
        "discards": player.discards,
        "secrets": player.secrets,
        "masks": player.masks,
        "bells": player.bells,
        "marks": [at + 1 for at in player.marks],
        "badges": player.badges,
        "spent-badges": player.spent_badges,
        "tally": tally(game, seat),
    }


def census(game):
    found = Counter(game.supply)
    found.update(
        m.colour for m, at in zip(game.mages, game.where, strict=True) if at and holds_pawn(m)
    )
    for cards in (*game.decks.values(), *game.on_offer.values(), *game.pools.values()):
        found.update(cards)
    found.update(game.legendary + game.shown + game.bell_tower + game.voters + game.absent_voters)
    found.update(game.mask_deck + game.mask_offer + game.mask_discards)
    for player in game.seats:
        found.update(owned_cards(player) + player.masks + player.bells)
        found.update(book for book in player.books if game.components.books[book].kind != "starter")
    return found


PUBLIC = """plan phase round first next_first seniority mages where board supply locked marker pools
    resolving_room on_offer legendary bell_tower mask_offer mask_discards peeker guessed_voters
    wild_departments ballots turn fast_action actions actions_taken varied_actions kinds_taken
    used_this_turn spare_badges_spent actor casting lasting hits arrivals triggers
    seats.goods seats.candidate seats.office seats.books seats.cards seats.exhausted_books
    seats.exhausted_treasures seats.discards seats.masks seats.bells seats.marks seats.badges
    seats.spent_badges seats.turns seats.wary"""
HIDDEN = "decks mask_deck shown voters absent_voters seats.secrets"


def secrets(game, viewer):
    yield places(game, "mask_deck")
    yield places(game, "decks", "spell")
    yield places(game, "decks", "vault")
    if game.phase == "over":
        return
    supporters = places(game, "decks", "supporter")
    if game.peeker not in (NOBODY, viewer):
        supporters += places(game, "shown")
    for seat in range(game.players):
        if seat != viewer:
            supporters += places(game, "seats", seat, "secrets")
    yield supporters
    marks = () if viewer is None else game.seats[viewer].marks
    face_down = [at for at in places(game, "voters")[2:] if at[-1] not in marks]
    yield face_down + places(game, "absent_voters")
