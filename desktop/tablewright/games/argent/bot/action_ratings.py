"""Rates the moves of a turn: where to place, what to use, and when to ring the bell."""

from functools import lru_cache, partial

from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings
from tablewright.games.argent.bot.effect_values import Tactics
from tablewright.games.argent.campus import Campus
from tablewright.games.argent.components import VaultCard
from tablewright.games.argent.effects.base import Cause
from tablewright.games.argent.effects.gains import Enchant
from tablewright.games.argent.effects.traits import (
    BuysMerit,
    Discount,
    FollowsSpells,
    Immune,
    MayShadow,
    Shove,
    Siphon,
    SpellProof,
    Strike,
    Swift,
)
from tablewright.games.argent.rules.actions import PLACING, abilities, card_cause
from tablewright.games.argent.rules.mages import office_kinds, open_beside, with_power

# What holding a Mage back for its power is worth. Those that only protect themselves go first.
_RESERVE = {
    Strike: 0.012,
    Shove: 0.01,
    MayShadow: 0.01,
    Swift: 0.008,
    FollowsSpells: 0.006,
    Siphon: 0.004,
    BuysMerit: 0.002,
    SpellProof: -0.002,
    Immune: -0.004,
    Discount: -0.006,
}
# Less than this is not worth a Fast Action's card or Mana.
_TRIFLE = 0.01
# Enough to put a move out of any search's sight.
_FOLLY = 2.0
_FAST_VERBS = frozenset(f"fast-{verb}" for verb in (*PLACING, "use"))


def colour_worth(judge: Tactics, colour: str) -> float:
    powers = judge.campus.powers[colour].values()
    return sum(map(judge.prices.potential.trait, powers)) * min(1, judge.prices.after + 0.1)


@lru_cache(maxsize=256)
def _reserve(campus: Campus, kind: str) -> float:
    return sum([_RESERVE.get(power, 0.0) for power in campus.powers[kind.removeprefix("temp-")]])


def placement(judge: Tactics, verb: str, piece: str, name: str) -> float:
    """A `place`, `strike`, `shove` or `beguile`."""
    game = judge.game
    if verb == "beguile":
        return judge.moved(game.board[piece], name) + judge.spot(piece) - 0.001
    worth = judge.spot(name) - _reserve(judge.campus, piece)
    if verb == "strike":
        return worth + judge.wounded(game.board[name])
    if verb == "shove":
        foe = game.board[name]
        return worth + max(judge.moved(foe, to) for to in open_beside(game, foe))
    # A shadow leaves the open slots for later Mages.
    return worth + 0.02 * judge.spots[name].is_shadow


def rate_turn(judge: Tactics, times_bells: bool, best_only: bool) -> Ratings:
    """With `best_only`, moves that cannot be the best may be left out."""
    kinds = office_kinds(judge.game, judge.seat)
    actions, fast_actions = _sorted_moves(judge, kinds)
    fast = {move: _worth(judge, move, kinds, fast=True) for move in fast_actions}
    top = max(fast.values(), default=0.0)
    preparing = [move for move in fast if _prepares_a_spell(judge, move.piece)]
    # A Fast Action costs no turn, so any that gains something comes before the Action.
    if best_only and top > 0 and not preparing:
        return fast
    ratings: Ratings = {}
    for move in actions:
        if move.verb != "place":
            ratings[move] = _worth(judge, move, kinds, fast=False)
        elif _is_special(judge.campus, move.piece):
            power = _power_at(judge, kinds[move.piece], move.target)
            ratings[move] = judge.spot(move.target) + power
        else:
            ratings[move] = judge.spot(move.target) + 0.02 * judge.spots[move.target].is_shadow
    ratings |= _bells(judge, max(ratings.values(), default=0.0), times_bells)
    if not fast:
        return ratings
    best = max(ratings.values(), default=0.0)
    if preparing and not any(m.verb == "cast" and worth == best for m, worth in ratings.items()):
        fast |= dict.fromkeys(preparing, -1.0)
        top = max(fast.values())
    for rank, move in enumerate(sorted(fast, key=fast.__getitem__, reverse=True)[:3]):
        ratings[move] = best + (0.02 - (top - fast[move]) if fast[move] > 0 else -1.0 - rank)
    return ratings


def _sorted_moves(judge: Tactics, kinds: dict[str, int]) -> tuple[list[Move], list[Move]]:
    """The Actions to rate, but for the Bell Tower, and the Fast Actions.

    A plain placement is rated for the fittest Mage only, so that rival moves differ in slot.
    """
    game, campus, usables = judge.game, judge.campus, judge.game.components.usables
    plain = min(kinds, key=partial(_reserve, campus), default="")
    placeable = {kind for kind in kinds if kind == plain or _is_special(campus, kind)}
    held = abilities(game, judge.seat) if game.lasting else {}
    actions, fast = [], []
    for move in game.offered:
        verb = move.verb
        if verb == "place":
            if move.piece in placeable:
                actions.append(move)
        elif verb in _FAST_VERBS:
            fast.append(move)
        elif verb in ("cast", "use"):
            timing = (held.get(move.piece) or usables[move.piece]).timing
            (fast if timing == "fast" else actions).append(move)
        elif verb not in ("ring", "gains"):
            actions.append(move)
    return actions, fast


def _worth(judge: Tactics, move: Move, kinds: dict[str, int], fast: bool) -> float:
    game, verb, id = judge.game, move.verb, move.piece
    if move.target:
        gesture = verb.removeprefix("fast-")
        worth = placement(judge, gesture, id, move.target)
        if gesture == "strike" and (strike := game.power(kinds[id], Strike)):
            worth += judge.prices.gain("mana", -strike.mana)
        return worth
    if verb == "wear":
        return judge.mask(id) * judge.tuned["masks"]
    if verb == "end-turn":
        return 0.0
    judge.haste = judge.tuned["tempo"] if fast else 1.0
    if game.lasting and (ability := abilities(game, judge.seat).get(id)):
        worth = judge.of(ability.do, Cause(judge.seat, id, origin="mask"))
        worth += judge.prices.gain("mana", -ability.mana)
    else:
        worth = _cast(judge, id, kinds) if verb == "cast" else _use(judge, id)
    judge.haste = 1.0
    return worth - _TRIFLE


def _prepares_a_spell(judge: Tactics, id: str) -> bool:
    usable = judge.game.components.usables.get(id)
    for effect in usable.do if usable else ():
        if type(effect) is Enchant and effect.until == "next-spell":
            return True
    return False


_BY_SPOT = frozenset((Siphon, BuysMerit, MayShadow))


@lru_cache(maxsize=256)
def _is_special(campus: Campus, kind: str) -> bool:
    """Whether the worth of that Mage's power depends on the spot."""
    return not _BY_SPOT.isdisjoint(campus.powers[kind.removeprefix("temp-")])


def _power_at(judge: Tactics, mage: int, name: str) -> float:
    """What a Mage's power adds, or costs, on that spot."""
    game, spot, prices = judge.game, judge.spots[name], judge.prices
    worth = -_reserve(judge.campus, game.mages[mage].kind)
    if spot.is_shadow:
        shadowing = game.power(mage, MayShadow)
        return worth + 0.02 + (prices.gain("mana", -shadowing.mana) if shadowing else 0.0)
    if siphon := game.power(mage, Siphon):
        others = sum(other in game.board for other in judge.campus.in_order[spot.room.tile])
        worth += prices.gain("mana", min(others, siphon.most)) - prices.gain("mana", 1)
    buying = game.power(mage, BuysMerit)
    if buying and spot.slot.merit and judge.player.goods["gold"] >= buying.gold:
        bought = judge.reward(spot) + prices.gain("gold", -buying.gold)
        worth += max(0.0, bought - judge.spot(name))
    return worth


def _cast(judge: Tactics, id: str, kinds: dict[str, int]) -> float:
    level = judge.game.components.levels[id]
    worth = judge.level(level)
    if level.timing == "action" and worth > 0:
        if with_power(judge.game, kinds, FollowsSpells):
            return worth + judge.opening(0)
        return worth * judge.tuned["patience"]
    return worth


def _use(judge: Tactics, id: str) -> float:
    card, prices = judge.game.components.usables[id], judge.prices
    worth = judge.of(card.do, card_cause(judge.game, judge.seat, id))
    if isinstance(card, VaultCard):
        worth -= prices.cost(card.cost)
    if not (isinstance(card, VaultCard) and card.kind == "treasure"):
        # A card that is used once may do better in a later round.
        worth -= prices.potential.uses[id] * judge.tuned["thrift"] * min(prices.after, 2) / 2
    return worth * judge.tuned["patience"]


def _bells(judge: Tactics, best: float, timed: bool) -> Ratings:
    """Ringing beats the best other move when the foes have more to lose from an early end."""
    game, ratings = judge.game, {}
    urge = -1.0
    if timed and best > 0:
        turns = len(game.bell_tower) - 1
        foes = [
            _unplaced(judge, len(game.seats[foe].office), turns) for foe in game.foes(judge.seat)
        ]
        own = _unplaced(judge, len(judge.player.office), 0) if judge.player.office else best
        urge = sum(foes) / len(foes) - own + judge.tuned["bell"]
        if not turns and _strands_a_mage(judge):
            urge -= _FOLLY
    for id in game.bell_tower:
        if (move := Move("ring", id)) in game.offered:
            reward = judge.of(game.components.bells[id].do, Cause(judge.seat, id, origin="bell"))
            if best <= 0:
                ratings[move] = 0.001 + max(reward, 0.0)
            elif timed:
                ratings[move] = best + judge.tuned["reward"] * reward + urge
            else:
                ratings[move] = 0.01 * reward - 0.01
    return ratings


def _strands_a_mage(judge: Tactics) -> bool:
    """Whether ending the round wastes an open slot, and no foe has more Mages left to waste."""
    waiting = [len(player.office) for player in judge.game.seats]
    return 0 < waiting[judge.seat] == max(waiting) and judge.opening(0) > 0


def _unplaced(judge: Tactics, mages: int, turns: int) -> float:
    """What an Office's Mages would collect, but for those that get out in so many turns."""
    return sum([judge.opening(rank * judge.game.players) for rank in range(turns, mages)])
