"""Which of the offered powers would achieve nothing, so that a player can be warned."""

from tablewright.engine.moves import Move
from tablewright.games.res_arcana.components import Power
from tablewright.games.res_arcana.effects.attacks import LifeLoss
from tablewright.games.res_arcana.effects.base import Effect
from tablewright.games.res_arcana.effects.cards import Cycle, Draw, Peek, PlaceCard, Straighten
from tablewright.games.res_arcana.effects.costs import Discard, Spend, SpendOneKind
from tablewright.games.res_arcana.effects.gains import GainCounted, MatchRival
from tablewright.games.res_arcana.effects.victory import BonusPoints, CheckVictory
from tablewright.games.res_arcana.essences import ESSENCES, minus
from tablewright.games.res_arcana.notation import named_power
from tablewright.games.res_arcana.rules.placing import ChoosePlacement
from tablewright.games.res_arcana.state import ResArcanaState


def idle_powers(game: ResArcanaState, seat: int, sees_hand: bool) -> tuple[Move, ...]:
    """The seat is the one to move. Unless `sees_hand`, only public facts are used."""
    return tuple(
        move
        for move in game.offered
        if move.verb == "use"
        and (power := named_power(game.components, move))
        and not any(_useful(game, seat, move.piece, power, e, sees_hand) for e in power.do)
    )


def _useful(
    game: ResArcanaState, seat: int, card: str, power: Power, effect: Effect, sees_hand: bool
) -> bool:
    player, rivals = game.seats[seat], [game.seats[rival] for rival in game.rivals(seat)]
    match effect:
        case Straighten():
            return bool(effect.targets(game, seat, card))
        case Draw() | Cycle():
            return bool(player.deck or player.discards or Discard() in power.pay)
        case Peek():
            return bool(player.deck or player.discards or game.monument_deck)
        case MatchRival(per=per):
            return any(rival.pool[ESSENCES.index(per)] for rival in rivals)
        case LifeLoss():
            return any(any(rival.pool) and not rival.passed for rival in rivals)
        case GainCounted(plus=0) if SpendOneKind() in power.pay:
            spent = sum(cost.essences.size for cost in power.pay if isinstance(cost, Spend))
            return sum(player.pool) > spent
        case CheckVictory():
            best = max(_most_points(game, other) for other in range(game.players))
            return len(power.do) > 1 or best >= game.components.setup.goal
        case PlaceCard(origin="hand") if not sees_hand:
            return bool(player.hand)
        case PlaceCard(wanted, origin, discount, free):
            paid = game.copy()
            for cost in power.pay:
                paid.seats[seat].pool = minus(paid.seats[seat].pool, cost.from_pool())
            choice = ChoosePlacement(seat, card, origin, wanted, discount, free)
            return any(offer.move.verb == "place" for offer in choice.options(paid))
    return True


def _most_points(game: ResArcanaState, seat: int) -> int:
    """The seat's points at a victory check, if it could pay for every react."""
    reacts = game.components.reacts
    powers = (power for card in game.seats[seat].board for _, power in reacts.get(card, ()))
    bonuses = (e.points for power in powers for e in power.do if isinstance(e, BonusPoints))
    return game.points(seat) + sum(bonuses)
