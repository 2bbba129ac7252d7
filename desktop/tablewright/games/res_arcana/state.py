"""The state of a game of Res Arcana, and the small changes that its steps are made of."""

from msgspec import Struct, field

from tablewright.engine.game import Game
from tablewright.games.res_arcana.components import Card, ResArcanaComponents
from tablewright.games.res_arcana.essences import NOTHING, Mix, goods_of, minus, plus, times

Cards = tuple[str, ...]
# What an event hides of cards that only their owner sees.
PIECE, PIECES = ("piece",), ("pieces",)


def without(cards: Cards, card: str) -> Cards:
    if card not in cards:
        return cards
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


class Player(Struct, gc=False):
    """Every zone is a tuple, so that a copy is cheap. A deck's top card is its first."""

    pool: Mix = NOTHING
    # Every component in play, the mage and the magic item included.
    board: Cards = ()
    turned: Cards = ()
    item: str = ""
    hand: Cards = ()
    deck: Cards = ()
    discards: Cards = ()
    # During the set-up: the mages to choose from, and the pack to draft from.
    mages: Cards = ()
    pack: Cards = ()
    # The cards of the hand and deck that everyone has seen go there.
    exposed: Cards = ()
    # How many top cards of their deck, and of the monument deck, this player knows.
    seen_deck: int = 0
    seen_monuments: int = 0
    passed: bool = False
    # Victory points that last for one check.
    bonus: int = 0


class ResArcanaState(Game, kw_only=True):
    components: ResArcanaComponents
    round: int = 0
    first_player: int = 0
    seats: list[Player] = field(default_factory=list)
    # The essences that lie on components; never NOTHING.
    stored: dict[str, Mix] = field(default_factory=dict)
    items: Cards = ()
    places: Cards = ()
    monuments: Cards = ()
    monument_deck: Cards = ()
    boxed_artifacts: Cards = ()
    boxed_mages: Cards = ()
    # A card that lies open on the table while it is being paid for.
    announced: str = ""
    # What the costs of the power in use came to: X or a card's size, and the essences spent.
    tally: int = 0
    paid: Mix = NOTHING
    # Whether an action has begun that its player could still back out of.
    underway: bool = False

    def card(self, card: str) -> Card:
        return self.components.cards[card]

    def name(self, card: str) -> str:
        return self.components.cards[card].name

    def rivals(self, seat: int) -> list[int]:
        return self.clockwise(seat)[1:]

    def is_newcomer(self, seat: int) -> bool:
        """Whether the seat plays with a discovery set."""
        options = self.options
        return options["setup"] == "discovery" or str(seat) in options["newcomers"].split(",")

    def unseen(self, seat: int) -> Cards:
        """The cards of a newcomer's deck that were dealt face down, and not seen since."""
        if not self.is_newcomer(seat):
            return ()
        player = self.seats[seat]
        return tuple(card for card in player.deck[player.seen_deck :] if card not in player.exposed)

    def artifacts(self, seat: int, traits: tuple[str, ...] = ()) -> list[str]:
        """A seat's artifacts in play: all of them, or those with one of the traits."""
        known = self.components.artifacts
        return [
            card
            for card in self.seats[seat].board
            if card in known and (not traits or any(t in traits for t in known[card].traits))
        ]

    def discount(self, seat: int, artifact: str) -> int:
        components = self.components
        return components.tableaus[self.seats[seat].board].discount(components.cards[artifact])

    def points_of(self, seat: int, component: str) -> int:
        card = self.components.cards[component]
        if not card.has_formula:
            return card.points
        stored, per = self.stored.get(component, NOTHING), card.points_per
        points = card.points + times(stored, card.points_per_essence)
        if per.dragon or per.creature:
            points += per.dragon * len(self.artifacts(seat, ("dragon",)))
            points += per.creature * len(self.artifacts(seat, ("creature",)))
        return points

    def points(self, seat: int) -> int:
        player = self.seats[seat]
        tableau = self.components.tableaus[player.board]
        total = tableau.points + player.bonus
        if seat == self.first_player:
            total += self.components.setup.first_player_points
        for card, rates in tableau.hoards:
            if held := self.stored.get(card):
                total += times(held, rates)
        return total

    def gain(self, seat: int, mix: Mix, cause: str, detail: str = "") -> None:
        if mix != NOTHING:
            player = self.seats[seat]
            player.pool = plus(player.pool, mix)
            if self.events is not None:
                goods = goods_of(mix)
                self.emit("gained", seat, "", "supply", "pool", 0, cause, (), goods, detail=detail)

    def spend(self, seat: int, mix: Mix, cause: str, kind: str = "paid") -> None:
        self.paid = mix
        if mix != NOTHING:
            player = self.seats[seat]
            player.pool = minus(player.pool, mix)
            if self.events is not None:
                self.emit(kind, seat, "", "pool", "supply", cause=cause, goods=goods_of(mix))

    def store(self, seat: int, card: str, mix: Mix, cause: str) -> None:
        if mix != NOTHING and card in self.seats[seat].board:
            self.stored[card] = plus(self.stored.get(card, NOTHING), mix)
            self.emit("stored", seat, "", "supply", card, cause=cause, goods=goods_of(mix))

    def unstore(self, card: str, mix: Mix) -> None:
        if (rest := minus(self.stored.get(card, NOTHING), mix)) == NOTHING:
            self.stored.pop(card, None)
        else:
            self.stored[card] = rest

    def turn(self, seat: int, card: str, cause: str, detail: str = "") -> None:
        player = self.seats[seat]
        if card in player.board and card not in player.turned:
            player.turned += (card,)
        self.emit("turned", seat, card, cause=cause, detail=detail)

    def straighten(self, seat: int, card: str, cause: str) -> None:
        player = self.seats[seat]
        player.turned = without(player.turned, card)
        self.emit("straightened", seat, card, cause=cause)

    def remove(self, seat: int, card: str) -> None:
        """Take a component out of play. What lay on it goes to the supply."""
        player = self.seats[seat]
        player.board, player.turned = without(player.board, card), without(player.turned, card)
        if mix := self.stored.pop(card, None):
            self.emit("lost-stored", seat, "", card, "supply", goods=goods_of(mix))

    def destroy(self, seat: int, card: str, cause: str) -> None:
        self.remove(seat, card)
        self.seats[seat].discards += (card,)
        self.emit("destroyed", seat, card, "board", "discards", cause=cause)

    def take_from_hand(self, seat: int, card: str) -> None:
        player = self.seats[seat]
        player.hand, player.exposed = without(player.hand, card), without(player.exposed, card)

    def discard(self, seat: int, card: str, cause: str = "") -> None:
        self.take_from_hand(seat, card)
        self.seats[seat].discards += (card,)
        self.emit("discarded", seat, card, "hand", "discards", cause=cause)

    def shuffled(self, cards: Cards) -> Cards:
        pile = list(cards)
        self.chance.shuffle(pile)
        return tuple(pile)

    def fill_deck(self, seat: int, needed: int) -> int:
        """Shuffle the discards under a deck that is too short. Returns how many can be had."""
        player = self.seats[seat]
        if len(player.deck) < needed and player.discards:
            player.deck += self.shuffled(player.discards)
            player.exposed += player.discards
            self.emit("shuffled", seat, "", "discards", "deck", pieces=player.discards)
            player.discards = ()
        return min(needed, len(player.deck))

    def draw(self, seat: int, count: int, cause: str = "") -> int:
        """Draw as many of `count` cards as there are, and return how many that was."""
        player, count = self.seats[seat], self.fill_deck(seat, count)
        if count:
            drawn, player.deck = player.deck[:count], player.deck[count:]
            player.hand += drawn
            player.seen_deck = max(0, player.seen_deck - count)
            self.underway = False
            self.emit(
                "drew", seat, "", "deck", "hand", count, cause, drawn, reveals=True, hidden=PIECES
            )
        return count
