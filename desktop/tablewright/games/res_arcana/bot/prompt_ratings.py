"""How the bots rate every prompt other than the choice of an action."""

from tablewright.engine.effects import Cause
from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings
from tablewright.games.res_arcana.bot.economy import Outlook
from tablewright.games.res_arcana.bot.ratings import (
    check_bonus,
    rate_destroying,
    rate_item,
    rate_losing,
    rate_placement,
    rate_storing,
    rate_straightening,
)
from tablewright.games.res_arcana.components import OWN_DECK
from tablewright.games.res_arcana.effects.base import Cost, Effect, Resolve
from tablewright.games.res_arcana.effects.costs import (
    Destroy,
    Discard,
    Spend,
    SpendOneKind,
    SpendStored,
)
from tablewright.games.res_arcana.effects.gains import GainCounted
from tablewright.games.res_arcana.effects.storing import StorePaid
from tablewright.games.res_arcana.essences import (
    GOLD,
    LIFE,
    NON_GOLD,
    NOTHING,
    covers,
    minus,
    only,
    plus,
)
from tablewright.games.res_arcana.notation import ACCEPT, COLLECT, DECLINE, DONE, GAIN, PAY, SUFFER
from tablewright.games.res_arcana.rules.collect import ChooseStored, ChooseUpkeep
from tablewright.games.res_arcana.rules.payments import (
    ChooseAmount,
    ChooseGain,
    ChoosePayment,
)
from tablewright.games.res_arcana.rules.peeking import ChooseDeck, Reorder
from tablewright.games.res_arcana.rules.placing import ChoosePlacement
from tablewright.games.res_arcana.rules.reactions import (
    OTHERS_PER_LIFE,
    AnswerAttack,
    AnswerCheck,
)
from tablewright.games.res_arcana.rules.setup import ChooseDraft, ChooseMage, ChooseSet
from tablewright.games.res_arcana.rules.targets import ChooseComponent, ChooseDiscard, ChooseRival
from tablewright.games.res_arcana.rules.turns import ChooseItem
from tablewright.games.res_arcana.state import ResArcanaState

_LOOKS_AHEAD = 3


def rate_answers(outlook: Outlook) -> Ratings:
    game = outlook.game
    moves = game.offered
    if isinstance(asked := game.decision, ChooseGain):
        return _gains(outlook, asked)
    outlook.aim(outlook.pool)
    match asked:
        case ChoosePayment():
            return _payments(outlook, asked)
        case ChooseStored():
            return _stored(outlook, asked)
        case ChooseComponent():
            return {move: _target(outlook, asked, move.piece) for move in moves}
        case AnswerAttack():
            return {move: -_answer_cost(outlook, asked, move) for move in moves}
        case ChooseAmount():
            return _amounts(outlook, asked)
        case ChooseItem():
            return {move: rate_item(outlook, move.piece) for move in moves}
        case ChooseDiscard():
            by_size = isinstance(_next_effect(game), GainCounted)
            return {
                move: game.card(move.piece).cost.size * by_size - outlook.prospects[move.piece] / 2
                for move in moves
            }
        case ChoosePlacement():
            return {m: rate_placement(outlook, asked, m.piece) if m.piece else -9 for m in moves}
        case ChooseUpkeep():
            card = outlook.ledger.profiles[asked.source]
            rest = minus(outlook.pool, asked.mix)
            useful = any(outlook.can_raise(recipe.cost, rest) for recipe in card.actions)
            return {move: float((move.verb == "upkeep") == useful) for move in moves}
        case AnswerCheck():
            return _check(game, asked.seat)
        case ChooseRival():
            return {m: game.seats[int(m.piece.rpartition("-")[2])].pool[asked.per] for m in moves}
        case ChooseDeck():
            shopping = outlook.pool[GOLD] >= game.components.setup.monument_cost.gold - 1
            return {move: float((move.piece == OWN_DECK) != shopping) for move in moves}
        case Reorder():
            rate = outlook.placing if asked.deck == OWN_DECK else outlook.claiming
            return {m: rate(m.piece) for m in moves if m.piece} or {ACCEPT: 0}
        case ChooseDraft():
            return {move: outlook.placing(move.piece) for move in moves}
        case ChooseMage():
            return {move: outlook.worth(move.piece) for move in moves}
        case ChooseSet():
            hands = game.components.hands_by_mage
            return {
                move: outlook.worth(move.piece) + sum(map(outlook.placing, hands[move.piece]))
                for move in moves
            }
    return dict.fromkeys(moves, 0.0)


def _next_effect(game: ResArcanaState) -> Effect | None:
    """What the power in use does once its costs are paid."""
    under = game.agenda[-2] if len(game.agenda) > 1 else None
    return under.effects[0] if isinstance(under, Resolve) and under.effects else None


def _gains(outlook: Outlook, asked: ChooseGain) -> Ratings:
    pool = plus(outlook.pool, asked.chosen)
    if asked.onto:
        pool = plus(pool, outlook.coming)
    for_a_card = bool(asked.or_gold) and asked.chosen == NOTHING
    outlook.aim(pool, asked.owed, for_a_card)
    # Whatever is paid for already needs no more, so look to the goal after it.
    for _ in range(_LOOKS_AHEAD):
        if not (outlook.goal.near and covers(pool, outlook.goal.cost)):
            break
        pool = minus(pool, outlook.goal.cost)
        outlook.aim(pool, asked.owed, for_a_card, outlook.goal.source)
    # What upright cards will bring need not be chosen.
    soon = plus(pool, outlook.ready)
    appetite = outlook.appetite(soon)
    ratings = {
        GAIN[kind]: (outlook.price(kind, soon) + outlook.price(kind, pool)) / 2
        + outlook.tuned["appetite"] * (soon[kind] < appetite[kind])
        + 0.01 * (outlook.goal.cost[kind] - pool[kind])
        for kind in asked.kinds
    }
    if for_a_card:
        price = (outlook.price(GOLD, soon) + outlook.price(GOLD, pool)) / 2
        ratings[GAIN[GOLD]] = 1 + price - outlook.ledger.gold
    return ratings


def _payments(outlook: Outlook, asked: ChoosePayment) -> Ratings:
    kinds, pool = asked.bill.takes(outlook.pool), minus(outlook.pool, asked.bill.chosen)
    if isinstance(effect := _next_effect(outlook.game), StorePaid):
        hosts = outlook.player.board if effect.where == "any" else (asked.source,)
        return {PAY[k]: max(rate_storing(outlook, card, k) for card in hosts) for k in kinds}
    appetite, hoard = outlook.appetite(pool), -1
    under = outlook.game.agenda[-2] if len(outlook.game.agenda) > 1 else None
    if isinstance(under, Resolve) and SpendOneKind() in under.costs:
        hoard = max(NON_GOLD, key=outlook.pool.__getitem__)
    return {
        PAY[kind]: 0.01 * pool[kind]
        - outlook.price(kind, minus(pool, only(kind)))
        - outlook.tuned["appetite"] * (pool[kind] <= appetite[kind])
        - 0.9 * (kind == hoard)
        for kind in kinds
    }


def _amounts(outlook: Outlook, asked: ChooseAmount) -> Ratings:
    offered, effect = outlook.game.offered, _next_effect(outlook.game)
    if isinstance(effect, GainCounted) and effect.of != "gold":
        kind, count = outlook.surplus()
        wanted = max(outlook.goal.cost[k] - outlook.pool[k] for k in NON_GOLD)
        more = asked.chosen[kind] < min(count, wanted) and PAY[kind] in offered
        return {PAY[kind] if more else DONE: 0}
    return {ACCEPT if ACCEPT in offered else DONE: 0}


def _stored(outlook: Outlook, asked: ChooseStored) -> Ratings:
    """Only takes: the table's proposal holds nothing that is better left."""
    game, ratings = outlook.game, {COLLECT: 0.0}
    for card in outlook.player.board:
        if card in game.stored and card not in asked.taking and not game.card(card).has_formula:
            ratings[Move("take", card)] = _taking(outlook, card)
    return ratings


def _taking(outlook: Outlook, card: str) -> float:
    held, left = outlook.game.stored[card], outlook.left
    for recipe in outlook.ledger.profiles[card].actions:
        for cost in recipe.others:
            if isinstance(cost, SpendStored):
                rounds = max(0, cost.essences.size - sum(held)) / 2
                return rounds - left - 0.25
    premium = outlook.gaining(held, near_only=True) - outlook.ledger.plain(held)
    return outlook.tuned["cash-in"] - left + 0.1 * premium + 0.05 * outlook.ledger.plain(held)


def _target(outlook: Outlook, asked: ChooseComponent, card: str) -> float:
    match asked.deed:
        case "straighten":
            return rate_straightening(outlook, card, outlook.pool)
        case "turn":
            return -rate_straightening(outlook, card, outlook.pool)
        case "store":
            return rate_storing(outlook, card, outlook.game.paid.index(max(outlook.game.paid)))
    if isinstance(gain := _next_effect(outlook.game), GainCounted):
        return rate_destroying(outlook, card, gain)
    return -rate_losing(outlook, card)


def _answer_cost(outlook: Outlook, asked: AnswerAttack, move: Move) -> float:
    pool = outlook.pool
    if move == SUFFER:
        life = min(asked.attack.amount, pool[LIFE])
        others = min(OTHERS_PER_LIFE * (asked.attack.amount - life), sum(pool) - life)
        return outlook.spending(only(LIFE, life), others)
    if move.verb == "escape":
        return sum(_price(outlook, cost, asked.attack.source) for cost in asked.attack.escape)
    recipe = outlook.ledger.profiles[move.piece].recipes[int(move.target) - 1]
    forgone = rate_straightening(outlook, move.piece, pool) if recipe.turns else 0
    price = outlook.spending(recipe.cost, recipe.wild_cost) - 0.8 * sum(recipe.stored)
    return 0.05 + price + forgone


def _price(outlook: Outlook, cost: Cost, source: str) -> float:
    match cost:
        case Spend(essences):
            return outlook.spending(essences.named, essences.any)
        case Discard():
            return 2.1 + min(map(outlook.keeping, outlook.player.hand))
        case Destroy():
            targets = cost.targets(outlook.game, Cause(outlook.seat, source))
            return 0.5 + min(rate_losing(outlook, card) for card in targets)
    return 1


def _check(game: ResArcanaState, seat: int) -> Ratings:
    """React if that wins, or if the game is ending anyway and the points are needed."""
    own, goal = game.points(seat), game.components.setup.goal
    boosted = own + check_bonus(game, seat)
    rival = max(game.points(other) + check_bonus(game, other) for other in game.rivals(seat))
    useful = boosted >= max(goal, rival) and not (own >= goal and own > rival)
    return {move: float((move != DECLINE) == useful) for move in game.offered}
