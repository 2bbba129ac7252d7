"""All that `normal`'s choice depends on, as the key to a cache of its moves."""

from collections.abc import Hashable

from tablewright.games.res_arcana.bot.card_profiles import Profile
from tablewright.games.res_arcana.bot.ratings import token_decides
from tablewright.games.res_arcana.rules.collect import ChooseStored
from tablewright.games.res_arcana.rules.payments import ChooseGain, ChoosePayment
from tablewright.games.res_arcana.rules.turns import TakeAction
from tablewright.games.res_arcana.state import Player, ResArcanaState


def situation_of(game: ResArcanaState, profiles: dict[str, Profile], left: float) -> Hashable:
    """Equal situations get equal ratings. Most leave out what the rivals hold."""
    asked = game.decision
    assert asked
    player = game.seats[asked.seat]
    rivals = [other for other in game.seats if other is not player]
    acting = type(asked) is TakeAction
    meddles = any(profiles[card].meddles for card in player.board)
    common = acting or isinstance(asked, ChooseGain | ChoosePayment | ChooseStored)
    return (
        asked,
        left,
        _public(game, player),
        player.hand,
        frozenset(player.deck),
        player.seen_deck,
        player.seen_monuments and game.monument_deck[: player.seen_monuments],
        game.places,
        acting and token_decides(game, asked.seat, left),
        game.monuments,
        frozenset(game.monument_deck),
        (game.items, any(other.passed for other in rivals)) if acting else None,
        sum([profiles[card].attacks for other in rivals for card in other.board]),
        (game.first_player, *[_public(game, other) for other in rivals])
        if (meddles and acting) or not common
        else None,
        None if acting else (game.paid, tuple(game.offered), *game.agenda[-2:-1]),
    )


def _public(game: ResArcanaState, player: Player) -> Hashable:
    stored = tuple(map(game.stored.get, player.board))
    zones = (player.board, frozenset(player.turned), frozenset(player.discards))
    return (player.pool, *zones, stored, player.passed, player.bonus)
