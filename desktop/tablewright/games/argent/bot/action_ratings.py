"""Rates the moves of a turn: where to place, what to use, and when to ring the bell."""

from functools import lru_cache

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
from tablewright.games.argent.rules.actions import abilities, card_cause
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


def rate_turn(judge: Tactics, times_bells: bool) -> Ratings:
    """A plain placement is rated for the fittest Mage only, so that rival moves differ in slot."""
    game, box, tuned = judge.game, judge.game.components, judge.tuned
    kinds = office_kinds(game, judge.seat)
    plain = min(kinds, key=lambda kind: _reserve(judge.campus, kind), default="")
    powers = judge.campus.powers
    special = [k for k in kinds if not _BY_SPOT.isdisjoint(powers[k.removeprefix("temp-")])]
    follows = bool(with_power(game, kinds, FollowsSpells))
    ratings: Ratings = {}
    fast: Ratings = {}
    for move in game.offered:
        verb, id = move.verb, move.piece
        if verb == "place":
            if id in special:
                ratings[move] = judge.spot(move.target) + _power_at(judge, kinds[id], move.target)
            elif id == plain:
                ratings[move] = judge.spot(move.target) + 0.02 * judge.spots[move.target].is_shadow
        elif move.target:
            gesture = verb.removeprefix("fast-")
            worth = placement(judge, gesture, id, move.target)
            if gesture == "strike" and (strike := game.power(kinds[id], Strike)):
                worth += judge.prices.gain("mana", -strike.mana)
            (ratings if gesture == verb else fast)[move] = worth
        elif verb in ("cast", "use", "fast-use"):
            ability = abilities(game, judge.seat).get(id) if game.lasting else None
            timing = ability.timing if ability else box.usables[id].timing
            is_fast = timing == "fast" or verb == "fast-use"
            judge.haste = tuned["tempo"] if is_fast else 1.0
            if ability:
                worth = judge.of(ability.do, Cause(judge.seat, id, origin="mask"))
                worth += judge.prices.gain("mana", -ability.mana)
            else:
                worth = _cast(judge, id, follows) if verb == "cast" else _use(judge, id)
            judge.haste = 1.0
            (fast if is_fast else ratings)[move] = worth - _TRIFLE
        elif verb == "wear":
            ratings[move] = judge.mask(id) * tuned["masks"]
        elif verb == "end-turn":
            ratings[move] = 0.0
    best = max(ratings.values(), default=0.0)
    ratings |= _bells(judge, best, times_bells)
    if not fast:
        return ratings
    # A Fast Action costs no turn, so any that gains something comes before the Action.
    best = max(ratings.values(), default=0.0)
    if not any(move.verb == "cast" for move, worth in ratings.items() if worth == best):
        fast |= {move: -1.0 for move in fast if _prepares_a_spell(judge, move.piece)}
    top = max(fast.values(), default=0.0)
    for rank, move in enumerate(sorted(fast, key=fast.__getitem__, reverse=True)[:3]):
        ratings[move] = best + (0.02 - (top - fast[move]) if fast[move] > 0 else -1.0 - rank)
    return ratings


def _prepares_a_spell(judge: Tactics, id: str) -> bool:
    usable = judge.game.components.usables.get(id)
    for effect in usable.do if usable else ():
        if type(effect) is Enchant and effect.until == "next-spell":
            return True
    return False


_BY_SPOT = frozenset((Siphon, BuysMerit, MayShadow))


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


def _cast(judge: Tactics, id: str, follows: bool) -> float:
    """`follows` tells whether a Mage can be placed for free after the Spell."""
    level = judge.game.components.levels[id]
    worth = judge.level(level)
    if level.timing == "action" and worth > 0:
        if follows:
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
