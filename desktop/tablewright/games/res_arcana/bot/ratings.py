"""How the bots rate a turn's actions: each by what it gains, against 0 for passing."""

from tablewright.engine.effects import Cause
from tablewright.engine.moves import Move
from tablewright.engine.strategy import NEVER, Ratings
from tablewright.games.res_arcana.bot.card_profiles import Recipe
from tablewright.games.res_arcana.bot.economy import Outlook
from tablewright.games.res_arcana.components import MONUMENT_DECK
from tablewright.games.res_arcana.effects.attacks import LifeLoss
from tablewright.games.res_arcana.effects.base import Cost, Effect
from tablewright.games.res_arcana.effects.cards import Cycle, Draw, Peek, PlaceCard, Straighten
from tablewright.games.res_arcana.effects.costs import (
    Destroy,
    DestroyThis,
    Discard,
    Spend,
    SpendStored,
)
from tablewright.games.res_arcana.effects.gains import Gain, GainCounted, MatchRival
from tablewright.games.res_arcana.effects.storing import Grow, StorePaid
from tablewright.games.res_arcana.effects.victory import BonusPoints, CheckVictory
from tablewright.games.res_arcana.essences import (
    ESSENCES,
    GOLD,
    LIFE,
    NON_GOLD,
    NOTHING,
    Mix,
    covers,
    lacking,
    minus,
    only,
)
from tablewright.games.res_arcana.rules.placing import ChoosePlacement
from tablewright.games.res_arcana.rules.prices import affords
from tablewright.games.res_arcana.rules.reactions import OTHERS_PER_LIFE
from tablewright.games.res_arcana.state import ResArcanaState

WINNING, POINTLESS = 1000.0, -3.0
_URGENT = 50.0
# A pack can offer essences without end; a bot stops at a pool of this size.
_PLENTY = 200


def rate_actions(outlook: Outlook, best_only: bool = False) -> Ratings:
    """With `best_only`, passing is left out unless it is the best."""
    game, tuned, profiles = outlook.game, outlook.tuned, outlook.ledger.profiles
    ratings: Ratings = {}
    outlook.aim(outlook.pool)
    swaps: list[Move] = []
    for move in game.offered:
        verb, card = move.verb, move.piece
        if verb == "pass":
            if card:
                swaps.append(move)
        elif verb == "use":
            ratings[move] = rate_power(outlook, card, profiles[card].recipes[int(move.target) - 1])
        elif verb == "discard":
            ratings[move] = _discarding(outlook, card) - 0.02 * outlook.prospects[card]
        elif verb == "place":
            cost = profiles[card].card.cost
            harm = outlook.spending(cost.named, cost.any) - outlook.ledger.plain(cost.named)
            ratings[move] = outlook.prospects[card] - (harm - cost.any) - tuned["placing"]
        else:
            ratings[move] = _claim(outlook, card)
    passing = _passing(outlook) + _URGENT * token_decides(game, outlook.seat, outlook.left)
    if best_only and ratings and max(ratings.values()) >= passing:
        return ratings
    # Only the two best items are worth a thought, and leaving the rest out keeps a search wide.
    items = sorted([(rate_item(outlook, move.piece), i) for i, move in enumerate(swaps)])
    for rank, (_, index) in enumerate(items[:-3:-1]):
        ratings[swaps[index]] = passing - rank * 0.5
    return ratings


def rate_item(outlook: Outlook, item: str) -> float:
    """What a magic item would do for the seat in the next round."""
    profile, tuned, player = outlook.ledger.profiles[item], outlook.tuned, outlook.player
    pool = outlook.pool
    rating = 0.0
    for effect in profile.card.collect:
        if isinstance(effect, Gain):
            kinds = effect.essences.gainable
            rating += effect.essences.size * max([outlook.price(kind, pool) for kind in kinds])
    if profile.guards:
        rating += tuned["item-guard"] * min(2, _attackers(outlook))
    for recipe in profile.actions:
        if recipe.gain[GOLD]:
            wealth = sum(pool) + sum(outlook.coming) + outlook.wild_coming
            idle = wealth - sum(outlook.goal.cost[:GOLD]) >= recipe.wild_cost
            rating += tuned["item-gold"] * (idle and bool(outlook.game.monuments))
        rating += tuned["item-swap"] * bool(recipe.wild_gain)
        for term in recipe.others:
            if isinstance(term, Straighten):
                uses = [_usual_yield(outlook, card) for card in player.board if card != player.item]
                rating += tuned["item-straighten"] * (max(uses, default=0) - recipe.wild_cost)
            elif isinstance(term, Draw):
                rating += tuned["item-draw"] * (len(player.deck) + len(player.discards) > 1)
            elif isinstance(term, Cycle):
                rating += tuned["item-cycle"] * (outlook.left > 2)
    return rating


def _attackers(outlook: Outlook) -> int:
    game, profiles = outlook.game, outlook.ledger.profiles
    if any(profiles[c].guards for c in outlook.player.board if c != outlook.player.item):
        return 0
    rivals = [player for player in game.seats if player is not outlook.player]
    return sum([profiles[card].attacks for player in rivals for card in player.board])


def _usual_yield(outlook: Outlook, card: str) -> float:
    """The best that one more turning of a card brings, whatever the pool holds now."""
    plain, best = outlook.ledger.plain, 0.0
    for recipe in outlook.ledger.profiles[card].actions:
        if recipe.turns and not recipe.others:
            gain = plain(recipe.gain) + recipe.wild_gain + recipe.points * outlook.point
            best = max(best, gain - plain(recipe.cost) - recipe.wild_cost)
    return best


def _passing(outlook: Outlook) -> float:
    game, tuned = outlook.game, outlook.tuned
    if any(player.passed for player in game.seats):
        return 0
    return tuned["token"] + tuned["token-late"] * (outlook.left == 0)


def token_decides(game: ResArcanaState, seat: int, left: float) -> bool:
    """Whether a rival would win by the First Player token, unless the seat passes for it now."""
    if left or any(player.passed for player in game.seats):
        return False
    setup, points = game.components.setup, game.standing()
    points[game.first_player] -= setup.first_player_points
    own, rival = points.pop(seat), max(points)
    return own < rival < setup.goal <= rival + setup.first_player_points


def _discarding(outlook: Outlook, card: str) -> float:
    """A card can be discarded for as much later, so only what it makes possible now counts."""
    goal, wanted = outlook.goal, outlook.card
    if goal.near and goal.discards:
        return outlook.tuned["discarding"] + _passing(outlook)
    if wanted.near and wanted.discards and card != wanted.source:
        return outlook.tuned["card-discarding"] + _passing(outlook)
    # At the very end, the pool breaks a tie.
    return -0.5 if outlook.left else 0.05 - outlook.keeping(card)


def _claim(outlook: Outlook, card: str) -> float:
    game = outlook.game
    if card == MONUMENT_DECK:
        seen = game.monument_deck[: outlook.player.seen_monuments][:1]
        chances = seen or sorted(game.monument_deck)
        worth = sum(map(outlook.claiming, chances)) / len(chances)
    else:
        worth = outlook.claiming(card)
    cost = game.components.setup.monument_cost if card == MONUMENT_DECK else None
    cost = cost or game.components.price(card)
    same = outlook.goal.cost == cost.named
    gain = worth - outlook.spending(cost.named, cost.any, outlook.goal.source if same else card)
    return gain + outlook.tuned["haste"] if gain > 0 else gain


def rate_power(outlook: Outlook, card: str, recipe: Recipe) -> float:
    tuned = outlook.tuned
    rating = recipe.points * outlook.point - recipe.gift * tuned["gift"]
    rating -= outlook.spending(recipe.cost, recipe.wild_cost, card)
    if (recipe.wild_gain or recipe.gain is not NOTHING) and sum(outlook.pool) < _PLENTY:
        rating += outlook.gaining(recipe.gain, recipe.wild_gain)
    if outlook.left and (stored := outlook.ledger.plain(recipe.stored) + recipe.wild_stored):
        rating += stored * tuned["stored"] * min(1, outlook.left + 0.25)
        # Storing can wait until the pool has no better use.
        rating = min(rating, tuned["storing"] + rating / 10)
    if recipe.points and recipe.turns:
        # The chance is gone with the round, while the essences could have waited.
        rating += tuned["use-it"]
    for term in recipe.others:
        rating += _rate_term(outlook, card, recipe, term)
    return rating


def _rate_term(outlook: Outlook, card: str, recipe: Recipe, term: Cost | Effect) -> float:
    game, tuned, player = outlook.game, outlook.tuned, outlook.player
    match term:
        case LifeLoss():
            return _damage(outlook, term) * tuned["attack"] - 0.05
        case Draw(count):
            cards = min(count, len(player.deck) + len(player.discards))
            return cards * tuned["card"] if cards else POINTLESS
        case Cycle():
            return 0.3 if player.deck and player.hand and outlook.left > 1 else -0.1
        case Peek():
            return 0.1 if len(player.deck) > 1 and not player.seen_deck and outlook.left else -0.1
        case Straighten(which):
            kin = [c for c in player.turned if which == "any" or which in game.card(c).traits]
            pool = minus(outlook.pool, recipe.cost)
            gains = [rate_straightening(outlook, c, pool, recipe.wild_cost) for c in kin]
            return max(gains, default=0) - 0.1
        case MatchRival(gain, per):
            kind = ESSENCES.index(per)
            most = max(game.seats[rival].pool[kind] for rival in game.rivals(outlook.seat))
            return outlook.gaining(only(ESSENCES.index(gain), most)) - 0.1
        case GainCounted():
            return _counted(outlook, card, recipe, term)
        case StorePaid(where):
            spend = next((c for c in recipe.power.pay if isinstance(c, Spend)), None)
            kinds = [k for k in spend.essences.payable if outlook.pool[k]] if spend else []
            hosts = player.board if where == "any" else (card,)
            return max((rate_storing(outlook, c, k) for c in hosts for k in kinds), default=0)
        case PlaceCard(wanted, origin, discount, free):
            choice = ChoosePlacement(outlook.seat, card, origin, wanted, discount, free)
            pool = minus(outlook.pool, recipe.cost)
            gains = [
                rate_placement(outlook, choice, other) - tuned["placing"] * (origin == "hand")
                for other in choice.candidates(game)
                if free or _can_place(outlook, other, pool, recipe.wild_cost, discount)
            ]
            return max(gains, default=NEVER)
        case CheckVictory():
            return WINNING if wins_check(game, outlook.seat) else NEVER
        case DestroyThis():
            return -rate_losing(outlook, card)
        case SpendStored(essences):
            return -0.5 * essences.size * bool(outlook.left)
    return 0


def _can_place(outlook: Outlook, card: str, pool: Mix, wild: int, discount: int) -> bool:
    cost = outlook.game.card(card).cost
    discount += outlook.game.discount(outlook.seat, card)
    return affords(pool, cost, discount) and sum(pool) - wild >= cost.size - discount


def rate_placement(outlook: Outlook, choice: ChoosePlacement, card: str) -> float:
    return outlook.worth(card) if choice.free else outlook.placing(card, choice.discount)


def rate_losing(outlook: Outlook, card: str) -> float:
    """What it costs to destroy one of one's own artifacts."""
    stored = outlook.ledger.plain(outlook.game.stored.get(card, NOTHING))
    worth = outlook.worth(card) + stored * bool(outlook.left)
    return worth - _usual_yield(outlook, card) * (card in outlook.player.turned) * 0.8


def rate_destroying(outlook: Outlook, card: str, gain: GainCounted) -> float:
    return _proceeds(outlook, outlook.game.card(card).cost.size, gain) - rate_losing(outlook, card)


def _proceeds(outlook: Outlook, count: int, gain: GainCounted) -> float:
    count += gain.plus
    if gain.of == "gold":
        return outlook.gaining(only(GOLD, count))
    return outlook.gaining(NOTHING, count)


def _counted(outlook: Outlook, card: str, recipe: Recipe, gain: GainCounted) -> float:
    game, pool = outlook.game, outlook.pool
    for cost in recipe.power.pay:
        if isinstance(cost, Destroy):
            targets = cost.targets(game, Cause(outlook.seat, card))
            return max((rate_destroying(outlook, c, gain) for c in targets), default=NEVER)
        if isinstance(cost, Discard):
            return max(
                (
                    _proceeds(outlook, game.card(c).cost.size, gain) - 2 - outlook.keeping(c)
                    for c in outlook.player.hand
                ),
                default=NEVER,
            )
    if gain.of == "gold":
        most = max(pool[:GOLD])
        count = min(most, sum(pool) - recipe.wild_cost)
        return _proceeds(outlook, count, gain) - count * (1 if outlook.left else 0.3) - 0.1
    count, goal = outlook.surplus()[1], outlook.goal.cost
    useful = min(count, max(goal[kind] - pool[kind] for kind in NON_GOLD))
    return max(0, useful) * outlook.premiums()[0] - 0.1


def rate_storing(outlook: Outlook, card: str, kind: int) -> float:
    """Moving one essence from the pool onto a card; the essence is priced as a plain one."""
    host, held = outlook.game.card(card), outlook.game.stored.get(card, NOTHING)
    extra = outlook.ledger.gold - 1 if kind == GOLD else 0
    if points := host.points_per_essence[kind]:
        return points * outlook.point - extra + outlook.tuned["use-it"]
    if not held[kind] and outlook.left:
        for effect in host.collect:
            if isinstance(effect, Grow):
                return 1 + effect.count * (1 + extra) * max(0, outlook.left - 1)
    return 0.5 * bool(outlook.left) - extra


def rate_straightening(outlook: Outlook, card: str, pool: Mix, wild_cost: int = 0) -> float:
    """The best use of a turned card, were it upright with this pool."""
    game, best = outlook.game, 0.0
    for recipe in outlook.ledger.profiles[card].actions:
        if (
            covers(pool, recipe.cost)
            and sum(pool) - wild_cost >= sum(recipe.cost) + recipe.wild_cost
            and not any(
                isinstance(term, Straighten)
                or (isinstance(term, Cost) and not term.can_pay(game, Cause(outlook.seat, card)))
                for term in recipe.others
            )
        ):
            best = max(best, rate_power(outlook, card, recipe))
    return best


def _damage(outlook: Outlook, attack: LifeLoss) -> float:
    """The essences that an attack costs the average rival."""
    game, profiles, total = outlook.game, outlook.ledger.profiles, 0.0
    for seat, rival in enumerate(game.seats):
        if seat == outlook.seat or rival.passed:
            continue
        life = min(attack.amount, rival.pool[LIFE])
        loss: float = min(sum(rival.pool), life + OTHERS_PER_LIFE * (attack.amount - life))
        if any(profiles[card].guards and card not in rival.turned for card in rival.board):
            loss = min(loss, 0.4)
        for cost in attack.escape:
            if isinstance(cost, Spend) and not lacking(cost.essences.named, rival.pool):
                loss = min(loss, outlook.ledger.plain(cost.essences.named))
        total += loss
    return total / (game.players - 1)


def check_bonus(game: ResArcanaState, seat: int) -> int:
    """The points that the seat's reacts could add to a victory check."""
    return sum(
        effect.points
        for card in game.seats[seat].board
        for power in game.card(card).powers
        if power.when == "victory-check"
        and all(c.can_pay(game, Cause(seat, card)) for c in power.pay)
        for effect in power.do
        if isinstance(effect, BonusPoints)
    )


def wins_check(game: ResArcanaState, seat: int) -> bool:
    if game.points(seat) + check_bonus(game, seat) < game.components.setup.goal:
        return False
    totals = [game.points(other) + check_bonus(game, other) for other in range(game.players)]
    return totals.pop(seat) > max(totals)
