"""`normal`'s way of playing a round, and ways that lean from it, for `expert` to try.

One odd move and then `normal`'s would never find a plan that takes several, such as two discards
for a Place of Power, nor one that leaves a card in the hand.
"""

from collections.abc import Hashable

from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings, best
from tablewright.games.res_arcana.bot.cache_key import situation_of
from tablewright.games.res_arcana.bot.economy import Outlook, rounds_left
from tablewright.games.res_arcana.bot.prompt_ratings import rate_answers
from tablewright.games.res_arcana.bot.ratings import rate_actions
from tablewright.games.res_arcana.bot.values import Leaning, Ledger
from tablewright.games.res_arcana.game import ResArcana
from tablewright.games.res_arcana.rules.turns import TakeAction

# In plain essences: enough to change what is saved up for.
_WISH, _WISH_FOR_A_CARD, _DISTASTE = 12.0, 6.0, -20.0


class RoundStyle:
    """Plays by one ledger's prices, and remembers that many moves."""

    def __init__(self, ledger: Ledger, remembered: int) -> None:
        self.ledger, self._remembered = ledger, remembered
        self._moves: dict[Hashable, Move] = {}

    def normal(self, game: ResArcana) -> Ratings:
        return self.rated(game, rounds_left(game, self.ledger))

    def playout(self, game: ResArcana) -> Move:
        """Playouts meet the same situations again and again, so it is cached."""
        left = rounds_left(game, self.ledger)
        situation = situation_of(game, self.ledger, left)
        if (move := self._moves.get(situation)) is None:
            if len(self._moves) > self._remembered:
                self._moves.clear()
            move = self._moves[situation] = best(self.rated(game, left, best_only=True))
        return move

    def rated(self, game: ResArcana, left: float, best_only: bool = False) -> Ratings:
        asked = game.decision
        assert asked
        outlook = Outlook(game, asked.seat, self.ledger, left)
        if type(asked) is TakeAction:
            return rate_actions(outlook, best_only)
        return rate_answers(outlook)


def leanings(game: ResArcana, seat: int, ledger: Ledger) -> list[Leaning]:
    """Haste, each thing to claim, and the opposite opinion of each card in hand."""
    outlook = Outlook(game, seat, ledger, rounds_left(game, ledger))
    found = [Leaning(rounds=rounds) for rounds in (-2, -1) if outlook.left + rounds > -1]
    found += [Leaning((place,), _WISH) for place in game.places]
    found.append(Leaning(tuple(game.components.monuments), _WISH / 2))
    found.append(Leaning(tuple(game.components.monuments), _DISTASTE))
    found.append(Leaning(tuple(game.components.places), 2 * _DISTASTE))
    for card, prospect in outlook.prospects.items():
        found.append(Leaning((card,), _WISH_FOR_A_CARD))
        if prospect > ledger.tuned["placing"]:
            found.append(Leaning((card,), _DISTASTE))
    return found
