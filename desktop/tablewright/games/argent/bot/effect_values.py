"""What slots, attacks and effects are worth to one seat on the board as it stands."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import structs

from tablewright.games.argent.bot.values import PRICED, Prices
from tablewright.games.argent.campus import Spot
from tablewright.games.argent.components import Level
from tablewright.games.argent.effects.asking import Ask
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
from tablewright.games.argent.rules.casting import spell_cost, tariff
from tablewright.games.argent.rules.mages import open_beside, open_spots, placed, targets, wounded
from tablewright.games.argent.rules.payouts import spare_badge
from tablewright.games.argent.state import ArgentState

# A Spell that casts a Spell that casts a Spell is not looked into.
_DEEPEST = 2


class Tactics:
    def __init__(self, game: ArgentState, seat: int, prices: Prices) -> None:
        self.game, self.seat, self.prices, self.tuned = game, seat, prices, prices.tuned
        self.player, self.spots = game.seats[seat], game.campus.spots
        # What a foe's loss is worth, which is less the more foes there are.
        self.spite = self.tuned["spite"] / (game.players - 1)
        # The share of a placement's worth that an effect earns: the Mage could be placed anyway.
        self.haste = 1.0
        self._depth = 0

    @cached_property
    def free_badges(self) -> list[int]:
        """Each seat's Badges, less those that its placed Mages will need."""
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
                cause = Cause(self.seat, room.id, origin="room", spot=spot.name)
                if not self.game.holds(self.seat, slot.cost):
                    return prices.gain("ip", 1)
                return max(self.of(slot.do, cause) - prices.cost(slot.cost), prices.gain("ip", 1))
            # Later slots of a room get what the earlier ones leave.
            worth = prices.of(slot.do) * (1 - self.tuned["queue"] * min(spot.number - 1, 4))
            worth = prices.slots[spot.main] = max(worth, prices.gain("ip", 1))
        return worth

    def spot(self, name: str) -> float:
        """A new placement of the seat's."""
        spot = self.spots[name]
        if spot.slot.merit:
            if self.free_badges[self.seat] <= 0:
                return self.prices.gain("ip", 1)
            return self.reward(spot) - self.tuned["merit"]
        return self.reward(spot)

    def prospect(self, mage: int, name: str) -> float:
        """What anyone's Mage would get at Resolution by standing there."""
        spot = self.spots.get(name)
        if spot is None or spot.room.instant or spot.room.ward:
            return 0.0
        if spot.slot.merit:
            now = self.spots.get(self.game.where[mage])
            counted = now is not None and now.slot.merit and not now.room.instant
            if self.free_badges[self.game.mages[mage].owner] + counted <= 0:
                return self.prices.gain("ip", 1)
        return self.reward(spot)

    def stake(self, mage: int) -> float:
        return self.prospect(mage, self.game.where[mage])

    def side(self, mage: int) -> float:
        return 1.0 if self.game.mages[mage].owner == self.seat else -self.spite

    @cached_property
    def openings(self) -> list[float]:
        """The worth of each open slot, best first."""
        return [*sorted(map(self.spot, open_spots(self.game, self.seat, True)), reverse=True), 0.0]

    def opening(self, rank: int) -> float:
        return self.openings[min(rank, len(self.openings) - 1)]

    def spare_opening(self, seat: int) -> float:
        """What one more Mage in that Office would get, after all the others."""
        waiting = sum(len(player.office) for player in self.game.seats)
        return self.opening(waiting) * (0.9 if len(self.game.seats[seat].office) < 3 else 0.7)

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
        return worth + self.vacated(effect.then, mage) + self.prices.gain("mana", -effect.mana)

    def vacated(self, then: tuple[Effect, ...], mage: int) -> float:
        takes = any(isinstance(effect, TakeSlot) for effect in then)
        return max(0.0, self.replaced(self.game.where[mage])) if takes else 0.0

    def level(self, level: Level, free: bool = False) -> float:
        cause = Cause(
            self.seat, level.id, origin="spell", book=self.game.components.book_of[level.id]
        )
        cost = spell_cost(self.game, level, tariff(self.game, self.seat), free)
        return self.of(level.do, cause) + self.prices.gain("mana", -cost)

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

    def space(self, room: str, at: int, cause: Cause) -> float:
        track = self.game.campus.rooms[room].track
        if any(isinstance(effect, EarlierReward) for effect in track[at].do):
            return max([0.0, *(self.prices.of(space.do) for space in track[:at])])
        return self.prices.of(track[at].do)

    def of(self, effects: Iterable[Effect], cause: Cause) -> float:
        effects = tuple(effects)
        if all(type(effect) in PRICED and type(effect) is not Choose for effect in effects):
            return self.prices.of(effects)
        return sum([self.effect(effect, cause) for effect in effects])

    def effect(self, effect: Effect, cause: Cause) -> float:
        game, office = self.game, len(self.player.office)
        match effect:
            case Choose():
                return sum(sorted(self.effect(o, cause) for o in effect.options)[-effect.count :])
            case Together() | Unmasked():
                return self.of(effect.do, cause)
            case _ if type(effect) in PRICED:
                return self.prices.effect(effect)
            case Aimed():
                return self._aimed(effect, cause)
            case InRoom():
                moves = effect.moves(game, Ask(self.seat, effect, cause))
                rooms = (structs.replace(cause, room=move.piece) for move in moves)
                return max((self.of(effect.do, there) for there in rooms), default=0.0)
            case Place() | PlaceTemporary() | PlacePair() | Shadow():
                return self._placed(effect, cause)
            case MoveMage():
                return self._move(effect, cause)
            case Heal() | HealAll():
                return self._heal(effect, cause)
            case Rescue():
                hits = answerable(game, self.seat, cause.card)
                after = (self.prospect(hit.mage, hit.spot) for hit in hits)
                best = max(after, default=0.0) if effect.to == "shadow" else self.opening(0)
                return best - min((self.stake(hit.mage) for hit in hits), default=0.0) - 0.04
            case Stargaze():
                tile = self.spots[cause.spot].room.tile
                worths = [
                    self.space(tile, space_named(space), cause) - self.prices.cost(cost)
                    for space, cost in effect.costs(game, cause).items()
                    if game.holds(self.seat, cost)
                ]
                return max(worths, default=0.0)
            case Sacrifice():
                return -self.spare_opening(self.seat)
            case ExtraActions():
                return self.tuned["tempo"] * self.opening(0) * min(effect.count, office)
            case Enchant():
                return sum(map(self._trait, effect.traits)) * effect.useful(game, cause)
            case Swap():
                return (
                    self.prices.of(effect.then) + (-0.03 if effect.to else 0.01) * self.prices.after
                )
            case Lock():
                return 0.02
            case Cast() | RepeatInstant() if self._depth < _DEEPEST:
                return self._nested(effect, cause)
            case Refresh() | Recover() | LearnLegendary() | TradeBook() | DiscardBook():
                moves = effect.moves(game, Ask(self.seat, effect, cause))
                return max((self.about(effect, move.piece) for move in moves), default=0.0)
            case Steal() if effect.useful(game, cause):
                return self.prices.gain(effect.resource, effect.count) * (1 + self.spite)
        return self.prices.effect(effect) if effect.useful(game, cause) else 0.0

    def about(self, effect: Effect, card: str) -> float:
        """Picking that book or card for the effect."""
        if isinstance(effect, Refresh | Recover):
            return self.again(card)
        worth = self.prices.study(card, 1)
        if isinstance(effect, TradeBook):
            return 0.3 * worth - 0.15
        return worth * self.spite if isinstance(effect, DiscardBook) else worth

    def _nested(self, effect: Cast | RepeatInstant, cause: Cause) -> float:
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
        mages = effect.reachable(self.game, cause)
        if effect.count == "all":
            return sum(self.hit(effect, mage) for mage in mages)
        worths = sorted((self.hit(effect, mage) for mage in mages), reverse=True)
        most = effect.count if isinstance(effect.count, int) else self.game.players
        most = min(most, self.player.goods["mana"] // effect.mana) if effect.mana else most
        if not worths or not most:
            return 0.0
        first = worths[0] if effect.count == 1 and effect.least is None else max(0.0, worths[0])
        return first + 0.7 * sum(worth for worth in worths[1:most] if worth > 0)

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
            worths += [max(moves) + self.vacated(effect.then, mage)] if moves else []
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
