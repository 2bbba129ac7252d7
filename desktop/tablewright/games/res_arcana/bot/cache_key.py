"""All that `normal`'s choice depends on, as the key to a cache of its moves."""

from collections.abc import Hashable

from tablewright.engine.moves import Move
from tablewright.games.res_arcana.bot.ratings import token_decides
from tablewright.games.res_arcana.bot.values import Ledger
from tablewright.games.res_arcana.components import MONUMENT_DECK
from tablewright.games.res_arcana.rules.collect import ChooseStored
from tablewright.games.res_arcana.rules.payments import ChooseGain, ChoosePayment
from tablewright.games.res_arcana.rules.turns import TakeAction
from tablewright.games.res_arcana.state import Player, ResArcanaState

_CLAIM_UNSEEN = Move("claim", MONUMENT_DECK)


def situation_of(game: ResArcanaState, ledger: Ledger, left: float) -> Hashable:
    """Equal situations get equal ratings. Most leave out what the rivals hold."""
    asked = game.decision
    assert asked
    player = game.seats[asked.seat]
    if type(asked) is ChooseGain:
        # Which card gives the essences, and what lies in the discards, makes no difference.
        return (
            asked.owed, asked.kinds, asked.onto, asked.or_gold, asked.chosen, left, player.pool,
            player.board, frozenset(player.turned), tuple(map(game.stored.get, player.board)),
            player.passed, player.hand, frozenset(player.deck), game.places, game.monuments,
        )  # fmt: skip
    own = (
        asked, left, _public(game, player), player.hand, frozenset(player.deck), game.places,
        game.monuments,
    )  # fmt: skip
    if type(asked) in (ChoosePayment, ChooseStored):
        return own, game.paid, tuple(game.offered), *game.agenda[-2:-1]
    attackers, anyone_passed = 0, False
    for other in game.seats:
        if other is not player:
            attackers += ledger.boards[other.board, other.item].attackers
            anyone_passed |= other.passed
    if type(asked) is not TakeAction:
        prompt = game.paid, tuple(game.offered), *game.agenda[-2:-1]
        return own, player.seen_deck, attackers, _rivals(game, player), *prompt
    return (
        own, player.seen_deck, attackers, anyone_passed, game.items,
        token_decides(game, asked.seat, left),
        _CLAIM_UNSEEN in game.offered
        and (frozenset(game.monument_deck), game.monument_deck[: player.seen_monuments]),
        ledger.boards[player.board, player.item].meddles and _rivals(game, player),
    )  # fmt: skip


def _rivals(game: ResArcanaState, player: Player) -> Hashable:
    return game.first_player, *[_public(game, other) for other in game.seats if other is not player]


def _public(game: ResArcanaState, player: Player) -> Hashable:
    return (
        player.pool, player.board, frozenset(player.turned), frozenset(player.discards),
        tuple(map(game.stored.get, player.board)), player.passed, player.bonus,
    )  # fmt: skip
