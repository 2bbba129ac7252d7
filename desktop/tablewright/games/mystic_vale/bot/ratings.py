"""How a bot rates the moves of one prompt, given what things are worth to it."""

from collections.abc import Sequence

from tablewright.engine.moves import Move
from tablewright.engine.strategy import Ratings, best
from tablewright.games.mystic_vale.bot.card_profiles import DECAY
from tablewright.games.mystic_vale.bot.risks import cover_of, push_risks
from tablewright.games.mystic_vale.bot.values import Appraiser, priced
from tablewright.games.mystic_vale.crafting import NO_CARD, Card, Power, shared
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.effects.discards import (
    DiscardOnDeck,
    PeekDiscard,
)
from tablewright.games.mystic_vale.effects.field_cards import FieldToOnDeck, Resleeve
from tablewright.games.mystic_vale.effects.gains import (
    Counted,
    LoseMana,
    RivalsVp,
    Vp,
)
from tablewright.games.mystic_vale.effects.guardians import AddGuardian, LendGuardian
from tablewright.games.mystic_vale.effects.purchases import (
    BuyAtDiscount,
    Reserve,
    Sacrifice,
)
from tablewright.games.mystic_vale.effects.trades import ChooseTrade, Trade
from tablewright.games.mystic_vale.notation import CARD_NUMBERS, CARDS, LAYER_PLACES, RESERVED
from tablewright.games.mystic_vale.rules.abilities import power_of
from tablewright.games.mystic_vale.rules.market import (
    free_slots,
    overlays_for_sale,
    vales_for_sale,
)
from tablewright.games.mystic_vale.rules.rescues import Rescue
from tablewright.games.mystic_vale.rules.scoring import spoil_odds
from tablewright.games.mystic_vale.rules.sleeving import showing_strips
from tablewright.games.mystic_vale.state import ValeState

# Within a Harvest: free gains, trades toward a vale, vales, spare spirits for mana, advancements,
# and what is best left until last.
FIRST, VALES, LEFTOVERS, LAST = 300.0, 200.0, 100.0, 0.01
UNWISE = -1.0
_ANY_PRICE = 999
# The verbs that are rated 0, and those that are never played.
_IDLE = frozenset(("pass", "done", "decline", "finish", "leave"))
_UNRATED = frozenset(("shift", "spend"))


def favourite(game: ValeState, appraiser: Appraiser) -> Move:
    """The move that is rated highest, found without rating what cannot be it."""
    moves, may_buy = _choices(game)
    if len(moves) == 1 and not may_buy:
        return moves[0]
    tactics = Tactics(game, appraiser)
    ratings = tactics.rated(moves)
    if may_buy and max(ratings.values(), default=0.0) < VALES:
        ratings |= tactics.purchases()
    return best(ratings)


def ratings_of(game: ValeState, appraiser: Appraiser) -> Ratings:
    """Each advancement is rated on its best card only, and purchases are never moved."""
    moves, may_buy = _choices(game)
    tactics = Tactics(game, appraiser)
    ratings = tactics.rated(moves)
    return ratings | tactics.purchases() if may_buy else ratings


def _choices(game: ValeState) -> tuple[list[Move], bool]:
    """The moves that are rated one by one, and whether there are advancements to buy besides."""
    moves, may_buy = [], False
    for move in game.offered:
        if move.verb == "buy":
            may_buy = True
        elif move.verb not in _UNRATED:
            moves.append(move)
    return moves, may_buy


class Tactics:
    """Rates against 0 for passing, declining or ending the turn."""

    def __init__(self, game: ValeState, appraiser: Appraiser) -> None:
        self.game, self.appraiser, self.tuned = game, appraiser, appraiser.tuned
        self.seat: int = game.agenda[-1].seat  # type: ignore[attr-defined]
        self.player, self.prices = game.seats[self.seat], appraiser.prices(game, self.seat)
        self._shelf: list[tuple[int, float]] | None = None

    def rated(self, moves: list[Move]) -> Ratings:
        ratings: Ratings = {}
        for move in moves:
            ratings[move] = 0.0 if move.verb in _IDLE else getattr(self, move.verb)(move)
        return ratings

    def push(self, move: Move) -> float:
        game, player, prices, tuned = self.game, self.player, self.prices, self.tuned
        cover = cover_of(game, self.seat, player.on_deck)
        needy, risk = push_risks(game, self.seat, cover)
        if not needy:
            return 10.0
        held = self._at_stake()
        if risk == 1 and held > 0:
            # So far below passing that no search tries it.
            return -FIRST
        card = self.appraiser.table.cards[player.cards[player.on_deck]]
        yielded = priced(prices.harvested, card)
        gain = yielded * tuned["push-gain"]
        if prices.turns:
            # A card left on deck opens the next field, for better or worse.
            gain -= tuned["push-waits"] * yielded
            gain += tuned["push-clears"] * card[DECAY] * prices.room
        lifeline = held
        for vale in cover.vales:
            lifeline = min(lifeline, self.appraiser.vale(prices, vale))
        gain += tuned["push-more"] * prices.room
        return (1 - risk) * gain - risk * held - (needy - risk) * lifeline

    def _at_stake(self) -> float:
        """What a spoil would cost now."""
        player, prices, tuned = self.player, self.prices, self.tuned
        held = priced(prices.harvested, self.appraiser.field_traits(player)) + tuned["stake"]
        return held - tuned["token"] if prices.turns and not player.token else held

    def _rescue(self, power: Power) -> float:
        """What is sure and free comes first, then a new card, then a vale if that will do."""
        game, ability = self.game, self.game.ability(power)
        cover = cover_of(game, self.seat)
        excess = game.net_decay(self.player) - game.components.setup.spoil_at + 1
        if isinstance(ability.do[0], DiscardOnDeck):
            return FIRST
        if not ability.uses_up:
            return FIRST + (1 if cover.free >= excess else -1)
        if cover.free + cover.dear < excess:
            return UNWISE
        # In Prep the field is still to grow.
        stake = self._at_stake() + self.prices.room * (game.phase == "prep")
        return stake - self.appraiser.vale(self.prices, power.bearer)

    def _placings(self, means: int, discount: int = 0) -> dict[str, tuple[float, int, int]]:
        """For each advancement within the means: its best worth, and the card and price."""
        game, player, overlays = self.game, self.player, self.game.components.overlays
        cards, cuts = player.cards, player.price_cuts
        if game.earmarks:
            cards = cards.copy()
            for earmark in game.earmarks:
                cards[earmark.card] = game.crafted(self.seat, earmark.card)
        slots = free_slots(game, player)
        plain: Sequence[list[int]] = slots
        favoured = {cut.card for cut in cuts} - {NO_CARD} if cuts else None
        if favoured is not None:
            plain = [sorted(set(free) - favoured) for free in slots]
        # Of cards that are alike, the last stands for all.
        hosts = [{cards[card]: card for card in free} for free in plain]
        wares = overlays_for_sale(game)
        for ware in player.reserved:
            wares.append(RESERVED + ware)
        best_host, prices, found = self.appraiser.best_host, self.prices, {}
        for ware in wares:
            if not (overlay := overlays.get(ware.removeprefix(RESERVED))):
                continue
            if cuts or discount:
                price = game.price(player, overlay, NO_CARD, discount)
            else:
                price = overlay.cost
            if price <= means and (free := hosts[overlay.slot]):
                found[ware] = (*best_host(prices, free, overlay.id), price)
            for card in favoured or ():
                if card in slots[overlay.slot]:
                    cut_price = game.price(player, overlay, card, discount)
                    if cut_price <= means:
                        worth = self.appraiser.sleeving(prices, cards[card], overlay.id)
                        bargain = worth + (price - cut_price) * prices.mana / 2, card, cut_price
                        found[ware] = max(bargain, found.get(ware, bargain))
        return found

    def purchases(self) -> Ratings:
        game, player, prices = self.game, self.player, self.prices
        decision = game.agenda[-1]
        discount = decision.discount if isinstance(decision, BuyAtDiscount) else 0
        purse, another = game.purse(player), game.buys_left(player) > 1
        ratings = {}
        for ware, (worth, card, price) in self._placings(purse, discount).items():
            if price > player.mana and prices.turns:
                worth -= self.tuned["token-kept"]
            if worth > 0 and another and purse - price >= 2:
                worth += self.tuned["change"] * min(purse - price, 8) * prices.mana
            ratings[Move("buy", ware, CARDS[card])] = worth
        return ratings

    def claim(self, move: Move) -> float:
        vale = move.piece.removeprefix(RESERVED)
        worth = self.appraiser.vale(self.prices, vale) - LAST * bool(move.target)
        cost = self.game.components.vales[vale].cost
        left = sum(self.player.spirits) - cost.animal - cost.forest - cost.sky - cost.any
        if left >= 2 and not self.game.vales_bought:
            worth += self.tuned["spirits-left"] * min(left, 4)
        return VALES + worth

    def use(self, move: Move) -> float:
        game, player = self.game, self.player
        ability = game.ability(power_of(game, move))
        if isinstance(game.agenda[-1], Rescue):
            return self._rescue(power_of(game, move))
        if ability.uses_up:
            # A vale is given up for a gain only when it has nothing more to give.
            kept = self.appraiser.vale(self.prices, power_of(game, move).bearer)
            return FIRST if kept < 1 else UNWISE
        match effect := ability.do[0]:
            case LendGuardian() if ability.when == "any-time":
                # It is kept for a rescue, and offered again as Harvest opens if it counts there.
                return UNWISE
            case Trade():
                trade = ChooseTrade(self.seat, power_of(game, move), effect)
                return max(self._trade(effect, offer.move) for offer in trade.options(game))
            case DiscardOnDeck():
                wasted = self.appraiser.keeping(self.prices, player.cards[player.on_deck])
                return FIRST if wasted < self.tuned["skip-below"] else UNWISE
            case PeekDiscard() if ability.when == "planting":
                return FIRST if spoil_odds(game, self.seat)[0] else UNWISE
            case Reserve():
                wanted = max(self._reserving(w) for row in game.open_rows for w in row if w)
                return 3 * LAST if wanted > 1 + len(player.reserved) else UNWISE
            case Sacrifice():
                layers = [
                    (card, slot)
                    for card in player.field
                    for slot, layer in enumerate(player.cards[card].layers)
                    if layer and not game.components.overlays[layer].printed
                ]
                gain = max(self._sacrificing(*layer) for layer in layers) - self._best_buy(0)
                return LEFTOVERS / 2 if gain > 0.5 else UNWISE
            case Resleeve():
                return LAST if self._best_resleeve() > 0.1 else UNWISE
            case FieldToOnDeck():
                return LAST if max(map(self._replanting, player.field)) > 0 else UNWISE
            case RivalsVp() | LoseMana() if len(ability.do) == 1:
                return UNWISE
        return FIRST + isinstance(effect, AddGuardian)

    def trade(self, move: Move) -> float:
        decision = self.game.agenda[-1]
        assert isinstance(decision, ChooseTrade)
        return self._trade(decision.effect, move)

    def _trade(self, trade: Trade, move: Move) -> float:
        game, player, paid, got = self.game, self.player, move.piece, move.target
        if got == "growth":
            return FIRST
        if got == "vp":
            return 2 * LAST
        if got == "mana":
            return LEFTOVERS - (paid == "wild") if game.buys_left(player) > 0 else UNWISE
        if game.vales_bought >= game.components.setup.vale_buys:
            return UNWISE
        spirits, vales = player.spirits.copy(), game.components.vales
        wares = [*vales_for_sale(game), *player.reserved]
        wares = [ware for ware in wares if ware in vales and game.may_own(player, ware)]
        worth, prices = self.appraiser.vale, self.prices
        lacked = self.appraiser.missing[tuple(spirits)]
        at_hand = max([worth(prices, ware) for ware in wares if not lacked[ware]], default=0)
        if paid in SPIRITS:
            spirits[SPIRITS.index(paid)] -= trade.price
        spirits[SPIRITS.index(got)] += trade.gain
        each = (trade.price if paid == "mana" else trade.and_mana) * self.prices.mana
        trades = game.purse(player) // trade.price if trade.repeat and paid == "mana" else 1
        gain, lacking = 0.0, self.appraiser.missing[tuple(spirits)]
        for ware in wares:
            if (missing := lacking[ware]) < trades and missing < lacked[ware]:
                gain = max(gain, worth(prices, ware) - each * (missing + 1) - at_hand)
        return FIRST + gain if gain > 0 else UNWISE

    def discard(self, move: Move) -> float:
        player = self.player
        card = player.deck[-1] if move.piece == "top" else CARD_NUMBERS[move.piece]
        played = card in player.field
        if played and (self.game.sums(self.seat, card).net_decay <= 0 or not self._cards_remain()):
            return UNWISE
        worth = self.appraiser.keeping(self.prices, player.cards[card], played)
        return self.tuned["discard-below"] - worth

    def _cards_remain(self) -> bool:
        return bool(self.player.deck or self.player.discards)

    def guard(self, move: Move) -> float:
        card = CARD_NUMBERS[move.piece]
        game, player = self.game, self.player
        if game.phase != "harvest":
            return 1 + game.guardian_relief(player, card)
        if card == player.on_deck:
            return LAST
        worth = 1 + game.guardians(self.seat, card) * LAST
        for bearer, number in game.sums(self.seat, card).abilities.get("harvest", ()):
            ability = game.components.bearers[bearer].abilities[number]
            if ability.needs and ability.needs.count == "guardians":
                count = ability.needs.tally.count(game, self.seat, card)
                worth += 2 * (ability.needs.admits(count + 1) - ability.needs.admits(count))
            for effect in ability.do:
                if isinstance(effect, Counted) and effect.per == "guardians":
                    worth += effect.amount * (1 if type(effect) is Vp else self.prices.mana)
        return worth

    def show(self, move: Move) -> float:
        number, slot = LAYER_PLACES[move.piece]
        card = self.player.cards[number]
        covered = {*card.covered, *showing_strips(self.game, card)} - {slot}
        return self._worth(Card(card.layers, tuple(sorted(covered))))

    def keep(self, move: Move) -> float:
        return priced(self.prices.on_vale, self.appraiser.table.estates[(move.piece,)])

    def reserve(self, move: Move) -> float:
        return self._reserving(move.piece)

    def _reserving(self, ware: str) -> float:
        """Its worth, less for each mana or spirit that an average turn falls short."""
        box, engine = self.game.components, self.prices.engine
        if self.prices.turns < 1:
            return 0.0
        if vale := box.vales.get(ware):
            if not self.game.may_own(self.player, ware):
                return 0.0
            cost = vale.cost.animal + vale.cost.forest + vale.cost.sky + vale.cost.any
            return self.appraiser.vale(self.prices, ware) / (1 + max(0.0, cost - engine.spirits))
        worth = self.appraiser.sleeving(self.prices, shared(Card()), ware)
        return worth / (1 + max(0.0, box.overlays[ware].cost - engine.mana - 1) / 2)

    def sacrifice(self, move: Move) -> float:
        return self._sacrificing(*LAYER_PLACES[move.piece])

    def _sacrificing(self, card: int, slot: int) -> float:
        cost = self.game.components.overlays[self.player.cards[card].layers[slot]].cost
        return self._best_buy(cost) - self._removing(self.game.crafted(self.seat, card), slot)

    def _best_buy(self, discount: int) -> float:
        if self._shelf is None:
            overlays = self.game.components.overlays
            self._shelf = [
                (overlays[ware.removeprefix(RESERVED)].cost, worth)
                for ware, (worth, _, _) in self._placings(_ANY_PRICE).items()
            ]
        means = self.game.purse(self.player) + discount
        return max([worth for cost, worth in self._shelf if cost <= means], default=0.0)

    def resleeve(self, move: Move) -> float:
        card, slot = LAYER_PLACES[move.piece]
        old, new = self.player.cards[card], self.player.cards[CARD_NUMBERS[move.target]]
        return self._moving(old, slot, new)

    def _best_resleeve(self) -> float:
        cards = [self.game.crafted(self.seat, card) for card in self.player.field]
        return max(
            self._moving(old, slot, new)
            for old in cards
            for slot, layer in enumerate(old.layers)
            if layer and not self.game.components.overlays[layer].printed
            for new in cards
            if not new.layers[slot]
        )

    def _moving(self, old: Card, slot: int, new: Card) -> float:
        gained = self.appraiser.sleeving(self.prices, new, old.layers[slot])
        return gained - self._removing(old, slot)

    def replant(self, move: Move) -> float:
        return self._replanting(CARD_NUMBERS[move.piece])

    def _replanting(self, card: int) -> float:
        worth = self.appraiser.keeping(self.prices, self.game.crafted(self.seat, card))
        return worth if self.prices.turns else UNWISE

    def _removing(self, card: Card, slot: int) -> float:
        return self._worth(card) - self._worth(card.holding(slot, ""))

    def _worth(self, card: Card) -> float:
        return priced(self.prices.on_card, self.appraiser.table.cards[card])
