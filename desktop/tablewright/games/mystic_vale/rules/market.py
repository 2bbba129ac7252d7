"""Buying advancements and vales, and refilling the commons."""

from collections.abc import Sequence
from functools import cache, lru_cache

from tablewright.engine.memo import Memo, for_one_game
from tablewright.engine.moves import Move
from tablewright.engine.steps import Offer, Step
from tablewright.games.mystic_vale.components import FIRST_VALE_ROW, ROWS
from tablewright.games.mystic_vale.crafting import NO_CARD, Power
from tablewright.games.mystic_vale.designs import SLOTS
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.notation import CARD_NUMBERS, CARDS, LAYERS, RESERVED
from tablewright.games.mystic_vale.payments import Payment
from tablewright.games.mystic_vale.rules.abilities import trigger
from tablewright.games.mystic_vale.rules.goods import pay_mana
from tablewright.games.mystic_vale.state import Earmark, Player, ValeState, without


def free_slots(game: ValeState, player: Player) -> tuple[list[int], list[int], list[int]]:
    """For each slot, the field cards that have it empty and not earmarked."""
    free: tuple[list[int], list[int], list[int]] = [], [], []
    tops, middles, bottoms = free
    cards = player.cards
    for card in player.field:
        top, middle, bottom = cards[card].layers
        if not top:
            tops.append(card)
        if not middle:
            middles.append(card)
        if not bottom:
            bottoms.append(card)
    for earmark in game.earmarks:
        free[game.components.overlays[earmark.overlay].slot].remove(earmark.card)
    return free


def overlays_for_sale(game: ValeState) -> list[str]:
    """Those in the open commons and the supply; a gap is ""."""
    rows, first = game.rows, game.first_open_row
    wares = rows[first + 2] + rows[first + 1] + rows[first]
    for overlay, left in game.supply.items():
        if left:
            wares.append(overlay)
    return wares


def vales_for_sale(game: ValeState) -> list[str]:
    first = game.first_open_row + FIRST_VALE_ROW
    return game.rows[first + 1] + game.rows[first]


# Offers are made once and shared, since a Harvest lists dozens of them at every move.
@for_one_game
@cache
def _buy_offers(
    seat: int, prefix: str, then: tuple[Step, ...], discount: int
) -> Memo[str, Memo[int, Offer]]:
    def onto_cards(overlay: str) -> Memo[int, Offer]:
        ware = prefix + overlay
        return Memo(
            lambda card: Offer(
                Move("buy", ware, CARDS[card]), (Buy(seat, ware, card, discount), *then)
            )
        )

    return Memo(onto_cards)


def buy_offers(
    game: ValeState,
    seat: int,
    free: Sequence[Sequence[int]],
    then: tuple[Step, ...] = (),
    discount: int = 0,
) -> list[Offer]:
    player, overlays = game.seats[seat], game.components.overlays
    offers: list[Offer] = []
    means = game.purse(player) + discount
    cuts = player.price_cuts
    if means < game.components.lowest_cost and not cuts:
        return offers
    # Nothing that costs more than this can be paid for on any card.
    utmost = means + sum([max(0, cut.amount) for cut in cuts]) if cuts else means
    shelves = [("", overlays_for_sale(game))]
    if player.reserved:
        shelves.append((RESERVED, [ware for ware in player.reserved if ware in overlays]))
    for prefix, wares in shelves:
        shared = _buy_offers(seat, prefix, then, discount)
        for ware in wares:
            if not ware or (overlay := overlays[ware]).cost > utmost:
                continue
            onto = shared[ware]
            for card in free[overlay.slot]:
                if overlay.cost <= means or game.price(player, overlay, card) <= means:
                    offers.append(onto[card])
    return offers


@for_one_game
@cache
def _shift_offers(seat: int, index: int, slot: int, old: int, then: Step) -> Memo[int, Offer]:
    layer = LAYERS[old][slot]
    return Memo(
        lambda new: Offer(Move("shift", layer, CARDS[new]), (Shift(seat, index, new), then))
    )


def shift_offers(
    game: ValeState, seat: int, free: Sequence[Sequence[int]], then: Step
) -> list[Offer]:
    """A purchase may move to any card with room, or change places with another, unless pinned."""
    overlays, earmarks = game.components.overlays, game.earmarks
    offers: list[Offer] = []
    for index, earmark in enumerate(earmarks):
        if earmark.pinned:
            continue
        slot = overlays[earmark.overlay].slot
        shared = _shift_offers(seat, index, slot, earmark.card, then)
        offers += map(shared.__getitem__, free[slot])
        for other in earmarks:
            swaps = other.overlay != earmark.overlay and not other.pinned
            if swaps and overlays[other.overlay].slot == slot:
                offers.append(shared[other.card])
    return offers


@for_one_game
@lru_cache(maxsize=20_000)
def _claim_offers(seat: int, ware: str, ways: tuple[Payment, ...], then: Step) -> list[Offer]:
    """`claim VALE` is the suggested payment; any other is spelled out after it."""
    offers = [Offer(Move("claim", ware), (Claim(seat, ware, ways[0]), then))]
    for way in ways[1:]:
        spelled = "-".join(kind for kind, n in zip(SPIRITS, way, strict=True) for _ in range(n))
        offers.append(Offer(Move("claim", ware, spelled), (Claim(seat, ware, way), then)))
    return offers


def claim_offers(game: ValeState, seat: int, then: Step) -> list[Offer]:
    player, vales = game.seats[seat], game.components.vales
    payable = game.components.payable[tuple(player.spirits)]
    offers: list[Offer] = []
    for ware in vales_for_sale(game):
        if ware and (ways := payable[ware]) and game.may_own(player, ware):
            offers += _claim_offers(seat, ware, ways, then)
    for ware in player.reserved:
        if ware in vales and (ways := payable[ware]) and game.may_own(player, ware):
            offers += _claim_offers(seat, RESERVED + ware, ways, then)
    return offers


def buy_label(game: ValeState, seat: int, move: Move, discount: int = 0) -> str:
    overlay = game.components.overlays[move.piece.removeprefix(RESERVED)]
    price = game.price(game.seats[seat], overlay, CARD_NUMBERS[move.target], discount)
    token = ", token included," if price > game.seats[seat].mana else ""
    host = game.title(seat, CARD_NUMBERS[move.target])
    return f"Buy {overlay.values.name} ({SLOTS[overlay.slot]}) at {price} mana{token} for {host}"


def take_ware(game: ValeState, player: Player, ware: str) -> tuple[str, str]:
    """Take it from where it is for sale, and tell its id and that zone."""
    if ware in game.supply:
        game.supply[ware] -= 1
        return ware, "supply"
    if ware.startswith(RESERVED):
        ware = ware.removeprefix(RESERVED)
        player.reserved = without(player.reserved, ware)
        return ware, "reserved"
    for row in game.open_rows:
        if ware in row:
            break
    row[row.index(ware)] = ""
    return ware, "commons"


def _when_bought(game: ValeState, seat: int, bearer: str, card: int) -> None:
    if abilities := game.components.bearers[bearer].abilities:
        powers = [Power(bearer, n, card) for n, a in enumerate(abilities) if a.when == "bought"]
        if powers:
            trigger(game, seat, powers)


class Buy(Step, frozen=True):
    seat: int
    ware: str
    card: int
    discount: int = 0

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        overlay, source = take_ware(game, player, self.ware)
        price = game.price(player, game.components.overlays[overlay], self.card, self.discount)
        pay_mana(game, self.seat, price)
        if cuts := player.price_cuts:
            player.price_cuts = tuple(cut for cut in cuts if cut.card != self.card)
        game.earmarks += (Earmark(overlay, self.card, pinned=player.price_cuts != cuts),)
        game.emit("bought", self.seat, self.ware, source, CARDS[self.card], goods=[("mana", price)])
        _when_bought(game, self.seat, overlay, self.card)


class Shift(Step, frozen=True):
    seat: int
    earmark: int
    card: int

    def run(self, game: ValeState) -> None:
        overlays, earmarks = game.components.overlays, list(game.earmarks)
        moved = earmarks[self.earmark]
        old, new = CARDS[moved.card], CARDS[self.card]
        game.emit("shifted", self.seat, moved.overlay, old, new)
        for index, other in enumerate(earmarks):
            same_slot = overlays[other.overlay].slot == overlays[moved.overlay].slot
            if other.card == self.card and same_slot:
                earmarks[index] = Earmark(other.overlay, moved.card)
                game.emit("shifted", self.seat, other.overlay, new, old)
        earmarks[self.earmark] = Earmark(moved.overlay, self.card)
        game.earmarks = tuple(earmarks)


class Claim(Step, frozen=True):
    seat: int
    ware: str
    payment: Payment

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        vale, source = take_ware(game, player, self.ware)
        player.spirits = [n - paid for n, paid in zip(player.spirits, self.payment, strict=True)]
        player.estate += (vale,)
        game.vales_bought += 1
        paid = zip(SPIRITS, self.payment, strict=True)
        game.emit("claimed", self.seat, self.ware, source, "vales", goods=paid)
        _when_bought(game, self.seat, vale, NO_CARD)


def claim_of(offer: Offer) -> Claim:
    assert isinstance(offer.then, tuple) and isinstance(offer.then[0], Claim)
    return offer.then[0]


def refill(game: ValeState, rows: list[list[str]]) -> list[str]:
    """Fill the gaps from the highest level down, and tell what was turned up."""
    turned = []
    for level in (2, 1, 0, 4, 3):
        row = rows[level]
        if "" in row:
            for deck in game.decks[level : FIRST_VALE_ROW if level < FIRST_VALE_ROW else ROWS]:
                while deck and "" in row:
                    turned.append(deck.pop())
                    row[row.index("")] = turned[-1]
    return turned
