"""What slots, attacks and effects are worth to one seat on the board as it stands."""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import structs

from tablewright.games.argent.bot.values import PRICED, Prices
from tablewright.games.argent.campus import Spot
from tablewright.games.argent.components import Level
from tablewright.games.argent.effects.asking import Ask, Choice
from tablewright.games.argent.effects.attacks import Aimed, InRoom, Lock, Push, Sacrifice, Wound
from tablewright.games.argent.effects.base import Cause, Effect, Trait
from tablewright.games.argent.effects.books import DiscardBook, LearnLegendary, Refresh, TradeBook
from tablewright.games.argent.effects.cards import Recover
from tablewright.games.argent.effects.cast import Cast
from tablewright.games.argent.effects.combinators import Choose, Together
from tablewright.games.argent.effects.gains import Enchant, ExtraActions, Steal
from tablewright.games.argent.effects.mage_ownership import Swap
from tablewright.games.argent.effects.masks import RepeatInstant, Unmasked
from tablewright.games.argent.effects.movement import Heal, HealAll, MoveMage
from tablewright.games.argent.effects.placement import (
    Place,
    PlacePair,
    PlaceTemporary,
    Shadow,
    TakeSlot,
)
from tablewright.games.argent.effects.reactions import Rescue, answerable
from tablewright.games.argent.effects.room_tracks import EarlierReward, Stargaze
from tablewright.games.argent.effects.traits import (
    Discount,
    FreeCasting,
    NoPlacing,
    TirelessCasting,
)
from tablewright.games.argent.notation import space_named
from tablewright.games.argent.rules.casting import Tariff, spell_cost, tariff
from tablewright.games.argent.rules.mages import open_beside, open_spots, placed, targets, wounded
from tablewright.games.argent.rules.payouts import spare_badge
from tablewright.games.argent.state import ArgentState

# A Spell that casts a Spell that casts a Spell is not looked into.
_DEEPEST = 2


class Tactics:
    def __init__(self, game: ArgentState, seat: int, prices: Prices) -> None:
        self.game, self.seat, self.prices, self.tuned = game, seat, prices, prices.tuned
        self.player, self.campus = game.seats[seat], game.campus
        self.spots = self.campus.spots
        # What a foe's loss is worth, which is less the more foes there are.
        self.spite = self.tuned["spite"] / (game.players - 1)
        # The share of a placement's worth that an effect earns: the Mage could be placed anyway.
        self.haste = 1.0
        self._depth = 0
        self._badges: list[int] = []
        self._openings: list[float] = []
        self._rewards: dict[str, float] = {}
        self._placings: dict[str, float] = {}
        self._stakes: dict[int, float] = {}
        self._spares: dict[int, float] = {}
        self._tariff: Tariff | None = None

    def free_badges(self, seat: int) -> int:
        """A seat's Badges, less those that its placed Mages will need."""
        self._badges = self._badges or self._count_badges()
        return self._badges[seat]

    def _count_badges(self) -> list[int]:
        game = self.game
        badges = [player.badges for player in game.seats]
        if game.lasting:
            badges = [count + bool(spare_badge(game, seat)) for seat, count in enumerate(badges)]
        for name, mage in game.board.items():
            spot = self.spots[name]
            if spot.slot.merit and not spot.room.instant:
                badges[game.mages[mage].owner] -= 1
        return badges

    def reward(self, spot: Spot) -> float:
        """What the slot pays, Badge apart."""
        worth = self.prices.slots.get(spot.main)
        if worth is None:
            prices, slot, room = self.prices, spot.slot, spot.room
            if room.track or (room.instant and not room.hall):
                if spot.name not in self._rewards:
                    self._rewards[spot.name] = self._reward_now(spot)
                return self._rewards[spot.name]
            # Later slots of a room get what the earlier ones leave.
            worth = prices.of(slot.do) * (1 - self.tuned["queue"] * min(spot.number - 1, 4))
            worth = prices.slots[spot.main] = max(worth, prices.gain("ip", 1))
        return worth

    def _reward_now(self, spot: Spot) -> float:
        """A reward that may depend on the board as well as on the prices."""
        prices, slot = self.prices, spot.slot
        if slot.cost and not self.game.holds(self.seat, slot.cost):
            return prices.gain("ip", 1)
        cause = Cause(self.seat, spot.room.id, origin="room", spot=spot.name)
        return max(self.of(slot.do, cause) - prices.cost(slot.cost), prices.gain("ip", 1))

    def spot(self, name: str) -> float:
        """A new placement of the seat's."""
        worth = self._placings.get(name)
        if worth is None:
            spot = self.spots[name]
            if not spot.slot.merit:
                worth = self.reward(spot)
            elif self.free_badges(self.seat) > 0:
                worth = self.reward(spot) - self.tuned["merit"]
            else:
                worth = self.prices.gain("ip", 1)
            self._placings[name] = worth
        return worth

    def prospect(self, mage: int, name: str) -> float:
        """What anyone's Mage would get at Resolution by standing there."""
        spot = self.spots.get(name)
        if spot is None or spot.room.instant or spot.room.ward:
            return 0.0
        if spot.slot.merit:
            now = self.spots.get(self.game.where[mage])
            counted = now is not None and now.slot.merit and not now.room.instant
            if self.free_badges(self.game.mages[mage].owner) + counted <= 0:
                return self.prices.gain("ip", 1)
        return self.reward(spot)

    def stake(self, mage: int) -> float:
        worth = self._stakes.get(mage)
        if worth is None:
            worth = self._stakes[mage] = self.prospect(mage, self.game.where[mage])
        return worth

    def side(self, mage: int) -> float:
        return 1.0 if self.game.mages[mage].owner == self.seat else -self.spite

    def opening(self, rank: int) -> float:
        """The worth of the best open slot but so many."""
        if not self._openings:
            worths = map(self.spot, open_spots(self.game, self.seat, True))
            self._openings = [*sorted(worths, reverse=True), 0.0]
        return self._openings[rank] if rank < len(self._openings) else 0.0

    def spare_opening(self, seat: int) -> float:
        """What one more Mage in that Office would get, after all the others."""
        worth = self._spares.get(seat)
        if worth is None:
            waiting = [len(player.office) for player in self.game.seats]
            share = 0.9 if waiting[seat] < 3 else 0.7
            worth = self._spares[seat] = self.opening(sum(waiting)) * share
        return worth

    def moved(self, mage: int, to: str) -> float:
        return self.side(mage) * (self.prospect(mage, to) - self.stake(mage))

    def wounded(self, mage: int, bonus: bool = True) -> float:
        paid = bonus and self.game.mages[mage].owner != self.seat
        return self.side(mage) * (self.tuned["bonus"] * paid - self.stake(mage))

    def replaced(self, name: str) -> float:
        """Placing in a slot that has just been emptied."""
        if not self.player.office or name not in self.spots or self.spots[name].room.ward:
            return 0.0
        return self.spot(name) - (1 - self.haste) * self.opening(0)

    def hit(self, effect: Aimed, mage: int) -> float:
        if isinstance(effect, Wound):
            worth = self.wounded(mage, effect.bonus)
        elif isinstance(effect, Push):
            worth = -0.01 * self.side(mage)
        else:
            again = self.spare_opening(self.game.mages[mage].owner)
            worth = self.side(mage) * (again - self.stake(mage))
        if effect.then:
            worth += self.vacated(effect.then, mage)
        return worth + self.prices.gain("mana", -effect.mana) if effect.mana else worth

    def vacated(self, then: tuple[Effect, ...], mage: int) -> float:
        takes = TakeSlot in map(type, then)
        return max(0.0, self.replaced(self.game.where[mage])) if takes else 0.0

    def level(self, level: Level, free: bool = False) -> float:
        cause = Cause(
            self.seat, level.id, origin="spell", book=self.game.components.book_of[level.id]
        )
        self._tariff = self._tariff or tariff(self.game, self.seat)
        cost = spell_cost(self.game, level, self._tariff, free)
        worth = self.of(level.do, cause)
        return worth + self.prices.gain("mana", -cost) if cost else worth

    def mask(self, id: str) -> float:
        mask = self.game.components.masks[id]
        passive = sum(map(self.prices.potential.trait, mask.passive))
        return self.instant(id) + passive * min(1.0, 0.5 + len(self.player.office) / 6)

    def instant(self, id: str) -> float:
        return self.of(self.game.components.masks[id].instant, Cause(self.seat, id, origin="mask"))

    def again(self, card: str) -> float:
        """Having a book or a card to use once more."""
        potential = self.prices.potential
        if card in self.player.books:
            return 0.005 + 0.7 * potential.book(card, self.player.books[card])
        return 0.005 + 0.8 * potential.uses[card]

    def space(self, room: str, at: int) -> float:
        """A space of a room's track."""
        prices = self.prices
        worth = prices.spaces.get((room, at))
        if worth is None:
            track = self.campus.rooms[room].track
            if EarlierReward in map(type, track[at].do):
                worth = max([0.0, *(prices.of(space.do) for space in track[:at])])
            else:
                worth = prices.of(track[at].do)
            prices.spaces[room, at] = worth
        return worth

    def of(self, effects: tuple[Effect, ...], cause: Cause) -> float:
        if _BY_PRICES_ALONE.issuperset(map(type, effects)):
            return self.prices.of(effects)
        if len(effects) == 1:
            return self.effect(effects[0], cause)
        return sum([self.effect(effect, cause) for effect in effects])

    def effect(self, effect: Effect, cause: Cause) -> float:
        return _judging(type(effect))(self, effect, cause)

    def _other(self, effect: Effect, cause: Cause) -> float:
        return self.prices.effect(effect) if effect.useful(self.game, cause) else 0.0

    def _choose(self, effect: Choose, cause: Cause) -> float:
        worths = sorted([self.effect(option, cause) for option in effect.options])
        return sum(worths[-effect.count :])

    def _in_room(self, effect: InRoom, cause: Cause) -> float:
        moves = effect.moves(self.game, Ask(self.seat, effect, cause))
        rooms, worths = [move.piece for move in moves], []
        if all(isinstance(inner, Aimed) for inner in effect.do):
            # An attack on an empty room is worth nothing.
            occupied = {self.spots[name].room.tile for name in self.game.board}
            occupied.add(self.campus.infirmary.tile)
            worths = [0.0 for room in rooms if room not in occupied]
            rooms = [room for room in rooms if room in occupied]
        worths += [self.of(effect.do, structs.replace(cause, room=room)) for room in rooms]
        return max(worths, default=0.0)

    def _rescue(self, effect: Rescue, cause: Cause) -> float:
        hits = answerable(self.game, self.seat, cause.card)
        after = (self.prospect(hit.mage, hit.spot) for hit in hits)
        best = max(after, default=0.0) if effect.to == "shadow" else self.opening(0)
        return best - min((self.stake(hit.mage) for hit in hits), default=0.0) - 0.04

    def _stargaze(self, effect: Stargaze, cause: Cause) -> float:
        game, prices, tile = self.game, self.prices, self.spots[cause.spot].room.tile
        terms = tile, game.marker, effect.free, *effect.step.items()
        if terms not in prices.stargazing:
            worths = [
                self.space(tile, space_named(space)) - prices.cost(cost)
                for space, cost in effect.costs(game, cause).items()
                if game.holds(self.seat, cost)
            ]
            prices.stargazing[terms] = max(worths, default=0.0)
        return prices.stargazing[terms]

    def _extra_actions(self, effect: ExtraActions, cause: Cause) -> float:
        return self.tuned["tempo"] * self.opening(0) * min(effect.count, len(self.player.office))

    def _enchant(self, effect: Enchant, cause: Cause) -> float:
        return sum(map(self._trait, effect.traits)) * effect.useful(self.game, cause)

    def _swap(self, effect: Swap, cause: Cause) -> float:
        return self.prices.of(effect.then) + (-0.03 if effect.to else 0.01) * self.prices.after

    def _steal(self, effect: Steal, cause: Cause) -> float:
        if not effect.useful(self.game, cause):
            return 0.0
        return self.prices.gain(effect.resource, effect.count) * (1 + self.spite)

    def _best_card(self, effect: Choice, cause: Cause) -> float:
        moves = effect.moves(self.game, Ask(self.seat, effect, cause))
        return max((self.about(effect, move.piece) for move in moves), default=0.0)

    def about(self, effect: Effect, card: str) -> float:
        """Picking that book or card for the effect."""
        if isinstance(effect, Refresh | Recover):
            return self.again(card)
        worth = self.prices.cards.study(card, 1)
        if isinstance(effect, TradeBook):
            return 0.3 * worth - 0.15
        return worth * self.spite if isinstance(effect, DiscardBook) else worth

    def _nested(self, effect: Cast | RepeatInstant, cause: Cause) -> float:
        if self._depth >= _DEEPEST:
            return self._other(effect, cause)
        box = self.game.components
        ids = [move.piece for move in effect.moves(self.game, Ask(self.seat, effect, cause))]
        self._depth += 1
        if isinstance(effect, Cast):
            ids = [id for id in ids if box.book_of[id] != cause.book]
            worths = [self.level(box.levels[id], effect.free) for id in ids]
        else:
            worths = list(map(self.instant, ids))
        self._depth -= 1
        # A ready Spell could be cast anyway, so only the time saved counts.
        saved = isinstance(effect, Cast) and effect.level == "ready"
        return max([0.0, *worths]) * (self.haste if saved else 1.0)

    def _aimed(self, effect: Aimed, cause: Cause) -> float:
        if not (mages := effect.reachable(self.game, cause)):
            return 0.0
        if effect.count == "all":
            return sum([self.hit(effect, mage) for mage in mages])
        worths = sorted([self.hit(effect, mage) for mage in mages], reverse=True)
        most = effect.count if isinstance(effect.count, int) else self.game.players
        most = min(most, self.player.goods["mana"] // effect.mana) if effect.mana else most
        if not most:
            return 0.0
        first = worths[0] if effect.count == 1 and effect.least is None else max(0.0, worths[0])
        return first + 0.7 * sum([worth for worth in worths[1:most] if worth > 0])

    def _placed(self, effect: Place | PlaceTemporary | PlacePair | Shadow, cause: Cause) -> float:
        game, office = self.game, len(self.player.office)
        if game.having(NoPlacing):
            return 0.0
        if isinstance(effect, PlaceTemporary):
            return self.opening(0)
        if not office:
            return 0.0
        if isinstance(effect, PlacePair):
            return 1.6 * self.opening(0)
        if isinstance(effect, Shadow):
            names = {move.target for move in effect.moves(game, Ask(self.seat, effect, cause))}
            best = sorted(map(self.replaced, names), reverse=True)[: min(effect.count, office)]
            # A shadow leaves the open slots for later Mages.
            return sum(best) + 0.03 * len(best)
        count = min(office, effect.count if isinstance(effect.count, int) else 2)
        worth = self.haste * self.opening(0) + self.tuned["tempo"] * self.opening(1) * (count - 1)
        if effect.strike:
            foes = targets(game, "foe", "wound", cause)
            return max([worth, *(self.wounded(m) + self.replaced(game.where[m]) for m in foes)])
        return worth

    def _move(self, effect: MoveMage, cause: Cause) -> float:
        worths = []
        for mage in targets(self.game, effect.whose, "move", cause):
            if effect.to == "same-room":
                moves = [self.moved(mage, name) for name in open_beside(self.game, mage)]
            else:
                to = self.opening(0) if self.side(mage) > 0 else self.prices.gain("ip", 1)
                moves = [0.8 * self.side(mage) * (to - self.stake(mage))]
            if moves:
                worths.append(max(moves) + self.vacated(effect.then, mage))
        if effect.infirmary:
            worths += [self.opening(0)] * len(wounded(self.game, "own", cause))
        return sum(sorted(worths)[-effect.count :])

    def _heal(self, effect: Heal | HealAll, cause: Cause) -> float:
        own = len(wounded(self.game, "own", cause))
        if isinstance(effect, Heal):
            each = self.opening(0) if effect.to == "slot" else self.spare_opening(self.seat)
            return each * min(own, effect.count)
        foes = len(wounded(self.game, "foe", cause)) if effect.whose != "own" else 0
        thanks = self.prices.of(effect.for_foes) if foes else 0.0
        return self.spare_opening(self.seat) * (own - self.spite * foes) + thanks

    def _trait(self, trait: Trait) -> float:
        """A lasting effect is worth little once there is nothing left for it to work on."""
        player, worth = self.player, self.prices.potential.trait(trait)
        if isinstance(trait, Discount | FreeCasting | TirelessCasting):
            books = self.game.components.books
            ready = [id for id in player.books if id not in player.exhausted_books]
            dear = [id for id in ready if books[id].levels[player.books[id] - 1].mana]
            return worth * min(2, len(dear) - isinstance(trait, Discount))
        waiting = sum(len(other.office) for other in self.game.seats)
        return (
            worth
            * min(1.0, waiting / 6)
            * bool(placed(self.game, "any", Cause(self.seat, origin="mage")))
        )


_BY_PRICES_ALONE = frozenset(PRICED) - {Choose}
_Judging = Callable[[Tactics, Any, Cause], float]
# The first line that fits an effect holds.
_JUDGED: dict[tuple[type[Effect], ...], _Judging] = {
    (Choose,): Tactics._choose,
    (Together, Unmasked): lambda judge, effect, cause: judge.of(effect.do, cause),
    (Aimed,): Tactics._aimed,
    (InRoom,): Tactics._in_room,
    (Place, PlaceTemporary, PlacePair, Shadow): Tactics._placed,
    (MoveMage,): Tactics._move,
    (Heal, HealAll): Tactics._heal,
    (Rescue,): Tactics._rescue,
    (Stargaze,): Tactics._stargaze,
    (Sacrifice,): lambda judge, effect, cause: -judge.spare_opening(judge.seat),
    (ExtraActions,): Tactics._extra_actions,
    (Enchant,): Tactics._enchant,
    (Swap,): Tactics._swap,
    (Lock,): lambda judge, effect, cause: 0.02,
    (Cast, RepeatInstant): Tactics._nested,
    (Refresh, Recover, LearnLegendary, TradeBook, DiscardBook): Tactics._best_card,
    (Steal,): Tactics._steal,
}


@cache
def _judging(kind: type[Effect]) -> _Judging:
    if kind in PRICED and kind not in (Choose, Together):
        price = PRICED[kind]
        return lambda judge, effect, cause: price(judge.prices, effect)
    fitting = (judging for kinds, judging in _JUDGED.items() if issubclass(kind, kinds))
    return next(fitting, Tactics._other)
