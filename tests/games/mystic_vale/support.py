"""A scenario writes a card as its layers, `cursed-land-top+hawk-middle`, or as `blank`. `CL` and
`FS` are a Cursed Land and a starting Fertile Soil in the top slot, and `!` after a layer marks
its strip as covered. Cards are numbered from 1 through field, on-deck, deck and discards.
"""

import json
import tempfile
from collections import Counter
from pathlib import Path

from tablewright.engine.packs.loading import load_components
from tablewright.games.mystic_vale import TITLE
from tablewright.games.mystic_vale.components import ROWS
from tablewright.games.mystic_vale.crafting import NO_CARD, Card
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.rules.discard_and_prep import Prep
from tablewright.games.mystic_vale.rules.scoring import score_parts, spoil_odds
from tablewright.games.mystic_vale.rules.turns import START_TURN
from tablewright.games.mystic_vale.state import Player
from tests.playing import Counts, checked, used_up
from tests.scrambling import held, places

SIX = "early-harvest,homeland,riding-the-brink,secret-sanctuaries,seeds-of-bounty,upwelling"
CONFIGURATIONS = [
    (2, {}),
    (2, {"equinox": "small-table", "totems": "on", "conclaves": SIX}),
    (3, {"equinox": "on", "totems": "on"}),
    (4, {"totems": "on", "conclaves": "random"}),
    (5, {"equinox": "small-table"}),
    (6, {"equinox": "on", "totems": "on", "conclaves": "random"}),
]
SHORT = {"CL": "cursed-land-top", "FS": "starting-soil-top"}
ROW_NAMES = ("level-1", "level-2", "level-3", "vales-1", "vales-2")


def with_pack(sections):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "pack.yaml"
        path.write_text(json.dumps({"game": "mystic-vale", **sections}), encoding="utf-8")
        return load_components(TITLE, [path])


def card_from(game, text):
    card, covered = Card(), []
    for layer in [] if text == "blank" else text.split("+"):
        overlay = game.components.overlays[SHORT.get(layer, layer.rstrip("!"))]
        assert not card.layers[overlay.slot], text
        card = card.holding(overlay.slot, overlay.id)
        covered += [overlay.slot] * layer.endswith("!")
    return Card(card.layers, tuple(covered))


def written(card):
    short = {layer: name for name, layer in SHORT.items()}
    layers = [short.get(x, x) + "!" * (i in card.covered) for i, x in enumerate(card.layers) if x]
    return "+".join(layers) or "blank"


def seated(game, own):
    """Unless a scenario says otherwise: two blanks in the field, and only Cursed Lands to come."""
    field, on_deck = own.pop("field", ["blank", "blank"]), own.pop("on-deck", "CL")
    deck, discards = own.pop("deck", None), own.pop("discards", [])
    if deck is None:
        deck = ["CL"] * (20 - len(field) - bool(on_deck) - len(discards))
    texts = [*field, *[on_deck] * bool(on_deck), *deck, *discards]
    numbers = iter(range(len(texts)))
    player = Player([card_from(game, text) for text in texts], [])
    player.field = [next(numbers) for _ in field]
    player.on_deck = next(numbers) if on_deck else NO_CARD
    player.deck = [next(numbers) for _ in deck][::-1]
    player.discards = list(numbers)
    player.totem = own.pop("totem", "")
    player.estate = (*[player.totem] * bool(player.totem), *own.pop("vales", ()))
    player.reserved = tuple(own.pop("reserved", ()))
    # Mana and spirits that the coming Harvest has besides its symbols.
    player.spirits = [own.pop(kind, 0) for kind in SPIRITS]
    for name in ("mana", "vp", "token", "shields"):
        setattr(player, name, own.pop(name, getattr(player, name)))
    used_up(own)
    return player


def arrange(game, given):
    """With `dealt`, the game stays as it was set up. Otherwise seat 0 is the starting player."""
    if given.pop("dealt", False):
        used_up(given)
        return
    if pack := given.pop("pack", None):
        game.components = with_pack(pack)
    seats = checked(given.pop("seats", {}), range(game.players))
    game.seats = [seated(game, dict(seats.get(seat, {}))) for seat in range(game.players)]
    for first, key in ((0, "commons"), (ROWS, "night")):
        for name, wares in checked(given.pop(key, {}), ROW_NAMES).items():
            row = game.rows[first + ROW_NAMES.index(name)]
            row[:] = wares + [""] * (len(row) - len(wares))
    for name, wares in checked(given.pop("decks", {}), ROW_NAMES).items():
        game.decks[ROW_NAMES.index(name)] = wares[::-1]
    game.supply |= checked(given.pop("supply", {}), game.supply)
    game.first, game.turn = given.pop("first", 0), given.pop("turn", 0)
    game.pool, game.powers = given.pop("pool", game.pool), ()
    game.agenda[:] = [START_TURN]
    if given.pop("prep", False):
        game.phase = "prep"
        game.push(Prep(game.seat_at(game.turn)))
    used_up(given)


def observed_seat(game, seat, table):
    player = game.seats[seat]
    zone = {
        name: [written(player.cards[card]) for card in cards]
        for name, cards in (
            ("field", player.field),
            ("deck", player.deck[::-1]),
            ("discards", player.discards),
        )
    }
    dials = table.players[seat].dials
    return {
        **zone,
        **{f"{name}-size": len(cards) for name, cards in zone.items()},
        "cards": {number + 1: written(card) for number, card in enumerate(player.cards)},
        "on-deck": None if player.on_deck == NO_CARD else written(player.cards[player.on_deck]),
        "field-decay": sum(game.sums(seat, card).decay for card in player.field),
        "net-decay": game.net_decay(player),
        "spoil-odds": spoil_odds(game, seat),
        "mana": player.mana,
        "spirits": player.spirits,
        "dials": [dials.mana, *dials.spirits],
        "vp": player.vp,
        "token": player.token,
        "shields": player.shields,
        "vales": player.vales,
        "totem": player.totem,
        "totems-dealt": len(player.dealt_totems),
        "reserved": player.reserved,
        "turns": player.turns,
        "rescues": table.players[seat].rescues,
        "price-cuts": len(player.price_cuts),
        "end-abilities": score_parts(game, seat)["End abilities"],
        "score": sum(score_parts(game, seat).values()),
    }


def observe(game):
    table = game.table(None)
    sides = {"commons": game.rows[:ROWS], "night": game.rows[ROWS:]}
    level_one = game.decks[0] + [ware for row in game.rows[::ROWS] for ware in row]
    bearers = game.components.bearers
    in_play = Counter(
        bearers[ware].id for cards in game.decks + game.rows for ware in cards if ware
    )
    return {
        "phase": game.phase,
        "stage": game.stage(),
        "pool": game.pool,
        "turns-left": table.turns_left,
        "buys-left": table.buys_left,
        "supply": game.supply,
        "box": game.box,
        "boxed": len(game.box),
        "conclaves": len(game.conclaves),
        "recommended": sum(game.components.conclaves[key].recommended for key in game.conclaves),
        "level-one-kept": len(level_one),
        "level-one-different": len(set(level_one)),
        "in-play": Counts(in_play, {bearer.id for bearer in bearers.values()}),
        "deck-sizes": table.decks,
        "face-up": [sum(map(bool, row)) for row in game.rows],
        **{name: dict(zip(ROW_NAMES, rows, strict=False)) for name, rows in sides.items()},
        "tokens": {
            commons.name.lower(): [commons.holder, commons.active, commons.began]
            for commons in table.commons
        },
        "stack-hidden": any(commons.rows is None for commons in table.commons),
        "seats": [observed_seat(game, seat, table) for seat in range(game.players)],
    }


def census(game):
    found = Counter(game.supply)
    found.update(ware for cards in (*game.decks, *game.rows, game.cut, game.box) for ware in cards)
    found.update(earmark.overlay for earmark in game.earmarks)
    for seat, player in enumerate(game.seats):
        found.update(layer for card in player.cards for layer in card.layers)
        found.update(player.estate + player.reserved + player.dealt_totems)
        zones = [*player.deck, *player.field, *player.discards, player.on_deck]
        found.update((seat, card) for card in zones if card != NO_CARD)
    del found[""]
    return +found


PUBLIC = """supply box conclaves pool equinox first turn phase powers earmarks vales_bought guarded
    token_value seats.cards seats.on_deck seats.field seats.discards seats.estate seats.totem
    seats.dealt_totems seats.reserved seats.vp seats.token seats.shields seats.mana seats.spirits
    seats.extra_buys seats.growth seats.used seats.turns seats.mana_owed seats.raised_limit
    seats.price_cuts seats.lent_guardians"""
HIDDEN = "decks rows cut seats.deck seats.known"


def secrets(game, viewer):
    for seat, player in enumerate(game.seats):
        deck = places(game, "seats", seat, "deck")
        known = {at: player.known[held(game, at)] for at in deck if held(game, at) in player.known}
        yield [at for at in deck if at not in known or not (known[at] or seat == viewer)]
        # Everyone knows that a card was peeked at, whichever it is.
        player.known = {held(game, at): to_all for at, to_all in known.items()}
    night = range(ROWS, len(game.rows)) if game.stack_is_face_down else ()
    stack = [at for row in night for at in places(game, "rows", row) if held(game, at)]
    for level in range(len(game.decks)):
        alike = [at for at in stack if game.components.deck_of(held(game, at)) == level]
        yield places(game, "decks", level) + alike + (places(game, "cut") if level == 0 else [])
