"""The figures from which the bots learn to foretell a seat's final score."""

from tablewright.games.mystic_vale.bot.card_profiles import (
    BARGAIN,
    COUNT_ROOM,
    DECAY,
    END_VP,
    EXTRA_BUY,
    FIELD_MANA,
    FIELD_VP,
    GUARD_ROOM,
    HEAPED,
    KNACK,
    LIFELINE,
    MANA,
    PEEKING,
    RESCUING,
    SIFTING,
    SKIPPING,
    SPIRIT,
    TAINTED,
    VP,
    WEEDING,
    WILDS,
)
from tablewright.games.mystic_vale.bot.values import Appraiser
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.state import ValeState

GUESSES = {
    "score": 1.0,
    "vp": 1.0,
    "mana": 0.3,
    "spirits": 0.9,
    "next-vp": 1.0,
    "next-mana": 0.4,
    "next-spirits": 0.8,
    "token": 0.4,
}


def features_of(game: ValeState, seat: int, appraiser: Appraiser) -> dict[str, float]:
    player, table = game.seats[seat], appraiser.table
    acting = game.phase != "setup" and seat == game.seat_at(game.turn)
    cards = player.cards
    if acting and game.earmarks:
        cards = [game.crafted(seat, card) for card in range(len(cards))]
    engine = appraiser.engine(player, cards)
    deck, estate = engine.deck, engine.estate
    turns = appraiser.turns_left(game, seat)
    planted = not acting or game.phase == "planting"
    # The turn whose field already lies on the table is counted by that field.
    sure = 0.0 if not planted else 1.0 if acting else min(1.0, turns)
    if not acting:
        turns -= sure
    far = turns * turns / 10
    mana, spirits = engine.mana, engine.spirits
    seen = turns * engine.share
    found = {
        "score": player.vp + deck[END_VP] + estate[END_VP],
        "turns": turns + sure,
        "vp": turns * engine.vp,
        "vp-far": far * engine.vp,
        "mana": turns * min(mana, 16),
        "mana-far": far * min(mana, 16),
        "mana-glut": turns * max(0.0, min(mana, 16) - 8),
        "spirits": turns * min(spirits, 8),
        "spirits-far": far * min(spirits, 8),
        "spirits-few": turns * min(spirits, 1.2),
        "spirits-glut": turns * max(0.0, min(spirits, 8) - 3.5),
        "wilds": seen * deck[WILDS] + turns * estate[WILDS],
        "field": turns * engine.share,
        "field-far": far * engine.share,
        "field-vp": seen * deck[FIELD_VP] * engine.field,
        "field-mana": seen * deck[FIELD_MANA] * engine.field,
        "steady-mana": turns * estate[MANA],
        "steady-growth": -turns * estate[DECAY],
        "guard-room": far * deck[GUARD_ROOM] / 10,
        "count-room": far * deck[COUNT_ROOM] / 10,
        "weeding": seen * deck[WEEDING],
        "sifting": seen * deck[SIFTING],
        "skipping": seen * deck[SKIPPING],
        "peeking": seen * deck[PEEKING],
        "rescuing": seen * deck[RESCUING],
        "lifelines": estate[LIFELINE] * min(1.0, turns + sure),
        "bargains": min(1.0, seen) * deck[BARGAIN],
        "tainted": seen * deck[TAINTED],
        "heaped": seen * deck[HEAPED],
        "extra-buy": turns * min(1, estate[EXTRA_BUY]),
        "knack": turns * estate[KNACK],
        "reserved": len(player.reserved) * min(1.0, turns),
        "token": player.token * min(1.0, turns + sure),
    }
    if acting and game.phase == "harvest":
        found["purse"] = min(player.mana, 9 * game.buys_left(player))
        found["spirits-at-hand"] = sum(player.spirits) * (game.vales_bought < 2)
    spoiled = game.is_spoiling(player)
    if sure and not spoiled:
        field, size = appraiser.field_traits(player), len(player.field)
        held = field[SPIRIT] + field[WILDS]
        found["next-vp"] = sure * (field[VP] + field[FIELD_VP] * size)
        found["next-mana"] = sure * min(18, field[MANA] + field[FIELD_MANA] * size)
        found["next-spirits"] = sure * (min(held, 8) if held > 1 else 0)
    if turns and player.deck:
        # What is still to come before the reshuffle, beside an average stretch of the deck.
        coming = [table.cards[cards[card]] for card in player.deck]
        if player.on_deck != NO_CARD and not planted:
            coming.append(table.cards[cards[player.on_deck]])
        part = len(coming) / len(cards)
        for name, trait in (("decay", DECAY), ("vp", VP), ("spirits", SPIRIT)):
            surplus = sum([card[trait] for card in coming]) - part * deck[trait]
            found[f"coming-{name}"] = surplus * min(1.0, turns)
    return found
