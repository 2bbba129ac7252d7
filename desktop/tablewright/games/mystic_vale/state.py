"""The state of a game of Mystic Vale, and the questions that its steps ask of it."""

from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from tablewright.engine.game import Game
from tablewright.games.mystic_vale.components import ROWS, MysticValeComponents
from tablewright.games.mystic_vale.crafting import NO_CARD, Card, Overlay, Power, Sums
from tablewright.games.mystic_vale.effects.base import Ability, Timing

Phase = Literal["setup", "planting", "harvest", "discard", "prep"]
T = TypeVar("T")


def without(items: tuple[T, ...], one: T) -> tuple[T, ...]:
    """With the first such item left out, if there is one."""
    index = items.index(one) if one in items else len(items)
    return items[:index] + items[index + 1 :]


class PriceCut(Struct, frozen=True, gc=False):
    """Off one purchase for `card`, or else off every advancement of `level` (None for any)."""

    amount: int
    card: int = NO_CARD
    level: int | None = None

    def covers(self, overlay: Overlay, card: int) -> bool:
        return self.card in (NO_CARD, card) and self.level in (None, overlay.level)


class Player(Struct):
    """Zones hold numbers into `cards`. The top of the deck is its last card."""

    cards: list[Card]
    deck: list[int]
    on_deck: int = NO_CARD
    field: list[int] = []
    discards: list[int] = []
    # Cards whose place in the deck is known: to everyone (True), or to their owner alone.
    known: dict[int, bool] = {}
    # The totem, if any, and then the vales.
    estate: tuple[str, ...] = ()
    totem: str = ""
    dealt_totems: tuple[str, ...] = ()
    reserved: tuple[str, ...] = ()
    vp: int = 0
    token: bool = False
    shields: int = 0
    # These last until the Discard phase.
    mana: int = 0
    spirits: list[int] = msgspec.field(default_factory=lambda: [0, 0, 0, 0])
    extra_buys: int = 0
    growth: int = 0
    # The rescues, `any-time` abilities and abilities on cards used since Prep last began.
    used: tuple[Power, ...] = ()
    turns: int = 0
    # These last until the Discard phase too. Mana that was lost before there was any is owed.
    mana_owed: int = 0
    raised_limit: int = 0
    price_cuts: tuple[PriceCut, ...] = ()
    # A card for each guardian that was lent, perhaps in the Prep for this turn.
    lent_guardians: tuple[int, ...] = ()

    @property
    def vales(self) -> tuple[str, ...]:
        return self.estate[1:] if self.totem else self.estate


class Earmark(Struct, frozen=True, gc=False):
    """An advancement bought this turn, and the card that it is to be sleeved on."""

    overlay: str
    card: int
    # It cost less for being bought for this card, so it cannot move.
    pinned: bool = False


class ValeState(Game, kw_only=True):
    components: MysticValeComponents
    seats: list[Player] = msgspec.field(default_factory=list)
    decks: list[list[str]] = msgspec.field(default_factory=list)
    # The five rows of the Day or only commons, then those of the Night one. A gap is "".
    rows: list[list[str]] = msgspec.field(default_factory=list)
    supply: dict[str, int] = msgspec.field(default_factory=dict)
    # The level 1 advancements that left the game unseen, and what left it in the open.
    cut: list[str] = msgspec.field(default_factory=list)
    box: tuple[str, ...] = ()
    conclaves: tuple[str, ...] = ()
    pool: int = 0
    equinox: bool = False
    first: int = 0
    # Counts every player's turns from 0. In Equinox the even ones are night turns.
    turn: int = 0
    phase: Phase = "setup"
    # The optional abilities still open in this phase.
    powers: tuple[Power, ...] = ()
    earmarks: tuple[Earmark, ...] = ()
    vales_bought: int = 0
    # A card for each guardian added until Harvest ends.
    guarded: tuple[int, ...] = ()
    token_value: int = 1

    @property
    def night(self) -> bool:
        return self.equinox and not self.turn & 1

    @property
    def first_open_row(self) -> int:
        return ROWS if self.equinox and not self.turn & 1 else 0

    @property
    def open_rows(self) -> list[list[str]]:
        """The commons that this turn may buy from."""
        return self.rows[ROWS:] if self.equinox and not self.turn & 1 else self.rows[:ROWS]

    @property
    def stack_is_face_down(self) -> bool:
        small = self.options["equinox"] == "small-table"
        return small and (not self.night or self.phase in ("setup", "prep"))

    def seat_at(self, turn: int) -> int:
        if self.equinox:
            turn = turn // 2 + (turn & 1) * ((self.players + 1) // 2)
        return (self.first + turn) % self.players

    @property
    def cycle(self) -> int:
        """After this many turns everyone has had equally many of each kind."""
        return self.players * 2 if self.equinox else self.players

    @property
    def last_turn(self) -> int | None:
        """The turn after which the game ends, once the end is triggered."""
        if self.pool and self.turn < self.components.setup.last_round * self.players - self.cycle:
            return None
        return self.turn - self.turn % self.cycle + self.cycle - 1

    def reached_by(self, seat: int) -> list[int]:
        """The players that an effect aimed at the others reaches."""
        others = self.clockwise(seat)[1:]
        return [others[0], others[-1]] if self.equinox and len(others) > 2 else others

    def sums(self, seat: int, card: int) -> Sums:
        return self.components.sums[self.seats[seat].cards[card]]

    def layers(self, seat: int, card: int) -> tuple[str, ...]:
        return self.seats[seat].cards[card].layers

    def title(self, seat: int, card: int) -> str:
        return self.sums(seat, card).title

    def net_decay(self, player: Player) -> int:
        sums, cards = self.components.sums, player.cards
        net = self.components.estates[player.estate].net_decay - player.growth
        for card in player.field:
            net += sums[cards[card]].net_decay
        if player.on_deck != NO_CARD:
            net += sums[cards[player.on_deck]].net_decay
        if lent := player.lent_guardians:
            for card in dict.fromkeys(lent):
                guarded = self.components.guarded_sums[cards[card], lent.count(card)]
                net += guarded.net_decay - sums[cards[card]].net_decay
        return net

    def is_spoiling(self, player: Player) -> bool:
        return (
            player.on_deck != NO_CARD and self.net_decay(player) >= self.components.setup.spoil_at
        )

    def is_rescuing(self, player: Player) -> bool:
        """Whether an ability that is used now is used against a spoil."""
        return self.phase in ("planting", "prep") and self.is_spoiling(player)

    def guardian_relief(self, player: Player, card: int) -> int:
        """How much less net decay there would be with one more guardian lent to that card."""
        sums, lent = self.components.guarded_sums, player.lent_guardians.count(card)
        crafted = player.cards[card]
        return sums[crafted, lent].net_decay - sums[crafted, lent + 1].net_decay

    def crafted(self, seat: int, card: int) -> Card:
        """The acting seat's card as it will be once this turn's purchases are sleeved."""
        crafted = self.seats[seat].cards[card]
        for earmark in self.earmarks:
            if earmark.card == card:
                slot = self.components.overlays[earmark.overlay].slot
                crafted = crafted.holding(slot, earmark.overlay)
        return crafted

    def ability(self, power: Power) -> Ability:
        return self.components.bearers[power.bearer].abilities[power.number]

    def name(self, bearer: str) -> str:
        return self.components.bearers[bearer].name

    def powers_at(self, player: Player, when: Timing) -> list[Power]:
        """The abilities of that timing on the totem, the vales and the field."""
        sums, cards, found = self.components.sums, player.cards, []
        if player.estate:
            for bearer, number in self.components.estates[player.estate].abilities.get(when, ()):
                found.append(Power(bearer, number))
        if when in self.components.card_timings:
            for card in player.field:
                if abilities := sums[cards[card]].abilities:
                    for bearer, number in abilities.get(when, ()):
                        found.append(Power(bearer, number, card))
        return found

    def guardians(self, seat: int, card: int) -> int:
        added = self.guarded.count(card) if self.guarded and seat == self.seat_at(self.turn) else 0
        return self.sums(seat, card).guardians + added + self.seats[seat].lent_guardians.count(card)

    def purse(self, player: Player) -> int:
        """The mana at hand in Harvest, an active token's included."""
        return player.mana + self.token_value if player.token else player.mana

    def buys_left(self, player: Player) -> int:
        limit = self.components.setup.advancement_buys + player.raised_limit + player.extra_buys
        return limit - len(self.earmarks)

    def price(self, player: Player, overlay: Overlay, card: int, discount: int = 0) -> int:
        """What the advancement costs in this Harvest, if it is bought for that card."""
        for cut in player.price_cuts:
            if cut.covers(overlay, card):
                discount += cut.amount
        return max(0, overlay.cost - discount)

    def may_own(self, player: Player, vale: str) -> bool:
        return not (self.components.vales[vale].unique and vale in player.estate)

    def give_up_vale(self, seat: int, power: Power) -> None:
        """The copy whose ability is at work goes, and leaves any other copy unused."""
        player = self.seats[seat]
        player.estate, player.used = (
            without(player.estate, power.bearer),
            without(player.used, power),
        )
        if power.bearer not in player.estate:
            self.powers = tuple(other for other in self.powers if other.bearer != power.bearer)
        self.box += (power.bearer,)

    def leave_field(self, seat: int, card: int) -> None:
        """Take a card out of the field. Its open abilities go with it."""
        self.seats[seat].field.remove(card)
        self.powers = tuple(power for power in self.powers if power.card != card)

    def stock_deck(self, seat: int) -> bool:
        """Reshuffle if the deck is empty. Tells whether there is a card to draw."""
        player = self.seats[seat]
        if not player.deck and player.discards:
            player.deck, player.discards = player.discards, []
            self.chance.shuffle(player.deck)
            self.emit("reshuffled", seat, "", "discards", "deck", len(player.deck))
        return bool(player.deck)

    def draw(self, seat: int) -> int:
        """Take the top card off the deck, or NO_CARD if the discard pile is empty too."""
        player = self.seats[seat]
        if not (player.deck or self.stock_deck(seat)):
            return NO_CARD
        card = player.deck.pop()
        if player.known:
            player.known.pop(card, None)
        return card
