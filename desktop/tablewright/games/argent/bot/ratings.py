"""Rates the moves of every kind of decision."""

from msgspec import structs

from tablewright.engine.moves import Move
from tablewright.engine.steps import Decision
from tablewright.engine.strategy import Ratings
from tablewright.games.argent.bot.action_ratings import colour_worth, placement, rate_turn
from tablewright.games.argent.bot.effect_values import Tactics
from tablewright.games.argent.effects.asking import ACCEPT, DONE, PASS, Ask, Declinable
from tablewright.games.argent.effects.attacks import Aimed, InRoom
from tablewright.games.argent.effects.base import NOBODY, Cause
from tablewright.games.argent.effects.books import LearnShown, OnPlainBook
from tablewright.games.argent.effects.cards import Buy, Secret
from tablewright.games.argent.effects.cast import Cast
from tablewright.games.argent.effects.combinators import Choose, Exchange, May, by_key
from tablewright.games.argent.effects.mage_ownership import Dismiss, Possess, Swap
from tablewright.games.argent.effects.marks import GiveMark
from tablewright.games.argent.effects.masks import RepeatInstant
from tablewright.games.argent.effects.movement import Heal
from tablewright.games.argent.effects.placement import BringGroup
from tablewright.games.argent.effects.reactions import Price
from tablewright.games.argent.effects.room_cards import AddToPool
from tablewright.games.argent.effects.room_tracks import Stargaze
from tablewright.games.argent.notation import seat_named, space_named, voter_place
from tablewright.games.argent.rules.after_effects import Admit, React
from tablewright.games.argent.rules.bells import Outbid
from tablewright.games.argent.rules.mages import mage_named
from tablewright.games.argent.rules.payouts import BUY_MERIT, FORGO, Collect
from tablewright.games.argent.rules.setup import PickCandidate
from tablewright.games.argent.rules.turns import Turn
from tablewright.games.argent.state import ArgentState

_DECLINING = frozenset((PASS, DONE))


def rate(judge: Tactics, decision: Decision, times_bells: bool, best_only: bool = False) -> Ratings:
    """With `best_only`, the ratings serve only to find the best move."""
    moves = judge.game.offered
    match decision:
        case Turn():
            return rate_turn(judge, times_bells, best_only)
        case Ask():
            return {m: 0.0 if m in _DECLINING else _answer(judge, decision, m) for m in moves}
        case Collect():
            return _collect(judge, decision)
        case React():
            return {m: 0.0 if m == PASS else _reaction(judge, decision, m.piece) for m in moves}
        case Price():
            keep = 0.07 * judge.prices.future
            paid = judge.prices.gain("gold", -decision.gold)
            return {move: paid if move.verb == "pay" else -keep for move in moves}
        case Outbid():
            cause = Cause(judge.seat, decision.bell, origin="bell")
            reward = judge.of(judge.game.components.bells[decision.bell].do, cause)
            costs = {k: judge.prices.cost({k: n}) for k, n in decision.prices(judge.game).items()}
            prices: dict[str, float] = {str(kind): cost for kind, cost in costs.items()}
            return {m: reward - prices[m.piece] if m.piece else 0.0 for m in moves}
    return dict.fromkeys(moves, 0.0)


def rate_marks(game: ArgentState) -> Ratings:
    """Where to put a Mark, which takes no prices."""
    return {move: _mark(game, move.piece) if move.piece else 0.0 for move in game.offered}


def _mark(game: ArgentState, voter: str) -> float:
    at = voter_place(voter)
    hidden = not game.components.voters[game.voters[at]].face_up
    return 0.1 + 0.05 * hidden + 0.002 * sum([at in player.marks for player in game.seats])


def _collect(judge: Tactics, collect: Collect) -> Ratings:
    game, prices = judge.game, judge.prices
    slot, cause, ask = collect.slot(game), collect.cause(game), collect.choice(game)
    badge = 0.0
    if slot.merit and (lacking := _badges_lacking(judge, collect)) > 0:
        # With too few Badges, this one would be missed in the poorest of the other merit slots.
        others = [
            judge.reward(spot) - prices.gain("ip", 1)
            for name, mage in game.board.items()
            if game.mages[mage].owner == judge.seat and name != collect.spot
            if (spot := judge.spots[name]).slot.merit and not spot.room.instant
        ]
        if others:
            badge = sorted(others)[min(lacking, len(others)) - 1]
    ratings = {}
    for move in game.offered:
        if move == FORGO:
            ratings[move] = prices.gain("ip", 1) - 1e-6
        elif ask and move != BUY_MERIT:
            ratings[move] = _answer(judge, ask, move) * getattr(ask.effect, "count", 1) - badge
        else:
            fee = -prices.gain("gold", -collect.merit_price(game)) if move == BUY_MERIT else badge
            ratings[move] = judge.of(slot.do, cause) - prices.cost(slot.cost) - fee
    return ratings


def _badges_lacking(judge: Tactics, collect: Collect) -> int:
    return judge.spots[collect.spot].room.instant - judge.free_badges(judge.seat)


def _reaction(judge: Tactics, react: React, id: str) -> float:
    box, prices = judge.game.components, judge.prices
    level = box.levels.get(id)
    cause = Cause(judge.seat, id, origin="spell" if level else "vault", culprit=react.to)
    worth = judge.of(box.usables[id].do, cause)
    if level:
        return worth + prices.gain("mana", -level.mana) - 0.005
    return worth - (0.05 * prices.future if box.vault[id].kind == "consumable" else 0.005)


def _answer(judge: Tactics, ask: Ask, move: Move) -> float:
    game, prices, effect, verb, id = judge.game, judge.prices, ask.effect, move.verb, move.piece
    if verb in ("place", "beguile") or (verb == "strike" and not isinstance(effect, Heal)):
        spare = judge.spare_opening(ask.seat) if isinstance(effect, BringGroup) else 0.0
        return placement(judge, verb, id, move.target) - spare
    if verb == "choose":
        return _choice(judge, ask, id)
    if verb == "mark":
        return _mark(game, id)
    if verb in ("learn", "advance"):
        worth = prices.cards.study(id, judge.player.books.get(id, 0) + 1)
        return worth + 0.01 * isinstance(effect, LearnShown)
    if verb == "take":
        return 0.01 + (
            prices.cards.support(id) if isinstance(effect, Secret) else prices.cards.card(id)
        )
    if isinstance(effect, Buy):
        if verb == "redeal":
            bought = prices.cards.unseen("vault") * 1.3 + prices.gain("gold", -4)
            return bought - 0.02 if judge.player.goods["gold"] > 4 else -1.0
        return prices.cards.card(id) + prices.gain("gold", -effect.price(game, id))
    if isinstance(effect, Exchange):
        return prices.exchanged(effect, int(id))
    if move == ACCEPT and isinstance(effect, May):
        return judge.of(effect.do, ask.cause) - prices.cost(effect.pay)
    if move == ACCEPT and isinstance(effect, Declinable):
        return 1.0
    if isinstance(effect, Cast):
        return judge.level(game.components.levels[id], effect.free)
    if verb in ("refresh", "recover") or isinstance(effect, OnPlainBook):
        return judge.about(effect, id)
    if verb == "stargaze":
        cost = effect.costs(game, ask.cause)[id] if isinstance(effect, Stargaze) else {}
        tile = judge.spots[ask.cause.spot].room.tile
        return judge.space(tile, space_named(id)) - prices.cost(cost)
    if verb in ("wear", "trade", "discard") or isinstance(effect, RepeatInstant):
        return _about_masks(judge, move)
    if verb == "recruit":
        old = game.mages[ask.cause.mage].colour if isinstance(effect, Swap) else "neutral"
        return colour_worth(judge, id.removeprefix("supply-")) - colour_worth(judge, old)
    if isinstance(effect, InRoom):
        return judge.of(effect.do, structs.replace(ask.cause, room=id))
    if isinstance(effect, PickCandidate):
        candidate = game.components.candidates[id]
        spell = prices.potential.book(candidate.spell, 1)
        return spell + candidate.badges * 0.15 + 0.5 * colour_worth(judge, candidate.colour)
    if id.startswith("seat-"):
        influence = game.seats[seat_named(id)].goods["ip"]
        return -influence if isinstance(effect, GiveMark) else influence
    mage = mage_named(game, ask.seat, id)
    return 0.01 if mage == NOBODY else _about_mage(judge, ask, move, mage)


def _choice(judge: Tactics, ask: Ask, key: str) -> float:
    effect, prices = ask.effect, judge.prices
    if isinstance(effect, Choose):
        return judge.effect(by_key(effect.options)[key], ask.cause)
    if isinstance(effect, Admit):
        return prices.effect(by_key(judge.game.campus.infirmary.ward)[key])
    if isinstance(effect, Buy) and effect.wares:
        bought = prices.effect(by_key(effect.wares.options)[key])
        return bought + prices.gain("gold", -effect.wares.gold)
    if isinstance(effect, AddToPool):
        return 0.01 + prices.cards.unseen(key)
    return prices.cards.backing(key)


def _about_masks(judge: Tactics, move: Move) -> float:
    masks = judge.game.components.masks
    if move.verb == "discard":
        return 0.0
    if move.verb == "pick":
        return judge.instant(move.piece)
    new, old = (move.target, move.piece) if move.verb == "trade" else (move.piece, move.target)
    lost = sum(map(judge.prices.potential.trait, masks[old].passive)) if old else 0.0
    return judge.mask(new) - lost


def _about_mage(judge: Tactics, ask: Ask, move: Move, mage: int) -> float:
    game, effect, colour = judge.game, ask.effect, judge.game.mages[mage].colour
    if isinstance(effect, Aimed):
        return judge.hit(effect, mage)
    if isinstance(effect, Admit):
        return judge.prices.of(judge.spots[move.target].slot.do) if effect.bonus else 0.001
    if isinstance(effect, Dismiss):
        return colour_worth(judge, effect.colour) - colour_worth(judge, colour)
    if isinstance(effect, Possess):
        # Give the poorest of one's own for the richest of a foe's.
        worth = judge.stake(mage) + colour_worth(judge, colour)
        return 1 - worth if judge.side(mage) > 0 else worth
    if move.verb == "heal":
        return judge.side(mage) * (0.01 + judge.spare_opening(game.mages[mage].owner))
    if not move.target:
        return -colour_worth(judge, colour)
    worth = judge.moved(mage, move.target) + judge.vacated(getattr(effect, "then", ()), mage)
    if (other := game.board.get(move.target)) is not None:
        worth += judge.wounded(other) if move.verb == "strike" else judge.moved(other, move.piece)
    return worth
