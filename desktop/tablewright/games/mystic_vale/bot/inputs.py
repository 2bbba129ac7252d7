"""A position of Mystic Vale as the network reads it: each seat's engine, and the time left."""

from collections.abc import Mapping

from tablewright.engine.strategy import packed
from tablewright.games.mystic_vale.bot.card_profiles import DECAY, MANA, SPIRIT, VP, WILDS
from tablewright.games.mystic_vale.bot.values import Appraiser
from tablewright.games.mystic_vale.state import ValeState

_FEATURES = (
    "score", "turns", "vp", "mana", "mana-far", "mana-glut", "spirits", "spirits-far",
    "spirits-few", "spirits-glut", "wilds", "field", "field-far", "field-vp", "field-mana",
    "steady-mana", "steady-growth", "guard-room", "count-room", "weeding", "sifting", "skipping",
    "peeking", "rescuing", "lifelines", "bargains", "tainted", "heaped", "extra-buy", "knack",
    "reserved", "token", "purse", "spirits-at-hand", "next-vp", "next-mana", "next-spirits",
    "coming-decay", "coming-vp", "coming-spirits",
)  # fmt: skip


def inputs_of(
    game: ValeState, seat: int, appraiser: Appraiser, features: Mapping[str, float], estimate: float
) -> bytes:
    player, table, get = game.seats[seat], appraiser.table, features.get
    engine, turns = appraiser.engine(player), features["turns"]
    deck, estate, count = engine.deck, engine.estate, len(player.cards)
    acting = game.phase != "setup" and seat == game.seat_at(game.turn)
    coming = [table.cards[player.cards[card]] for card in player.deck]
    # What is bought now is first seen after the reshuffle, so it matters how far off that is.
    wait = len(coming) / engine.field
    decay, mana, vp = (sum([card[trait] for card in coming]) for trait in (DECAY, MANA, VP))
    spirits = sum([card[SPIRIT] + card[WILDS] for card in coming])
    room = game.components.setup.spoil_at - game.net_decay(player)
    return packed(
        estimate, *[get(name, 0.0) for name in _FEATURES],
        min(engine.mana, 20), min(engine.spirits, 8), engine.vp, engine.field, engine.decay,
        deck[MANA], deck[SPIRIT] + deck[WILDS], deck[VP], deck[DECAY], estate[VP],
        estate[SPIRIT] + estate[WILDS], len(player.estate), player.token, len(player.field),
        min(wait, turns), max(0.0, turns - wait), len(coming) / count, decay,
        mana - deck[MANA] * len(coming) / count, vp / (1 + max(decay, 0)),
        spirits / (1 + max(decay, 0)), mana / (1 + max(decay, 0)),
        get("next-mana", 0.0) * turns, min(get("next-mana", 0.0), 8) * turns,
        get("next-spirits", 0.0) * turns, get("purse", 0.0) * turns, max(0, min(room, 3)),
        acting, acting and game.phase == "harvest", min(turns, 1), min(turns, 3), min(turns, 7),
        max(0, game.pool), min(max(0, game.pool), 8), game.last_turn is not None,
        min(game.turn // game.players, 20), (seat - game.first) % game.players / game.players,
        game.players, game.players > 2, game.equinox,
    )  # fmt: skip
