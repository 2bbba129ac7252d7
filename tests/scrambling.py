"""Changes what a seat may not know, by each game's `secrets` and with no help from its `redeal`.

A place is the way from a game to one card: `("seats", 1, "hand", 0)`.
"""

from functools import reduce

from msgspec import Struct, structs

from tablewright import Match
from tablewright.engine.chance import Chance
from tablewright.engine.game import NOT_STATE
from tests.playing import support


def held(game, place):
    return reduce(
        lambda at, key: getattr(at, key) if isinstance(at, Struct) else at[key], place, game
    )


def places(game, *zone):
    return [(*zone, index) for index in range(len(held(game, zone)))]


def put(game, place, value):
    *way, key = place
    zone = held(game, way)
    if isinstance(zone, Struct):
        setattr(zone, key, value)
    elif isinstance(zone, tuple):
        put(game, way, (*zone[:key], value, *zone[key + 1 :]))
    else:
        zone[key] = value


def scrambled(match, viewer, chooser):
    """The match with other secrets, which the viewer must not be able to tell from it."""
    record = match.record()
    game = record.game
    for group in support(match.title.id).secrets(game, viewer):
        cards = [held(game, place) for place in group]
        chooser.shuffle(cards)
        for place, card in zip(group, cards, strict=True):
            put(game, place, card)
    game.chance = Chance(chooser.getrandbits(64))
    game.advance()
    return Match(match.title, record)


def secret_ids(match, viewer):
    """The ids that lie only where the viewer cannot see them."""
    game = match.game.copy()
    hidden = [at for group in support(match.title.id).secrets(game, viewer) for at in group]
    ids = words_in([held(game, place) for place in hidden])
    for place in hidden:
        put(game, place, "")
    fields = [name for name in game.__struct_fields__ if name not in (*NOT_STATE, "agenda")]
    return ids - words_in([getattr(game, name) for name in fields])


def words_in(value):
    """Every word of every string at any depth, keys included."""
    if isinstance(value, Struct):
        value = structs.astuple(value)
    elif isinstance(value, dict):
        value = tuple(value.items())
    if isinstance(value, list | tuple):
        return set().union(*map(words_in, value))
    return set(value.replace(":", " ").split()) if isinstance(value, str) else set()
