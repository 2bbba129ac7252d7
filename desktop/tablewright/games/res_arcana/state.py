"""The state of a game of Res Arcana, and the small changes that its steps are made of."""

from typing import Any, ClassVar

from msgspec import Struct, field

from tablewright.engine.events import Event
from tablewright.engine.game import Game
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.engine.steps import Decision
from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.components import Card, ResArcanaComponents
from tablewright.games.res_arcana.essences import NOTHING, Mix, minus, plus, worded

Cards = tuple[str, ...]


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

    def artifacts(self, seat: int, traits: tuple[str, ...] = ()) -> list[str]:
        """A seat's artifacts in play: all of them, or those with one of the traits."""
        known = self.components.artifacts
        return [
            card
            for card in self.seats[seat].board
            if card in known and (not traits or any(t in traits for t in known[card].traits))
        ]

    def discount(self, seat: int, artifact: str) -> int:
        board, total = self.seats[seat].board, 0
        for giver, discount in self.components.discounts.items():
            if giver in board and (
                discount.only == "artifact" or discount.only in self.card(artifact).traits
            ):
                total += discount.amount
        return total

    def points_of(self, seat: int, component: str) -> int:
        card = self.components.cards[component]
        if not card.has_formula:
            return card.points
        stored, per = self.stored.get(component, NOTHING), card.points_per
        points = card.points + sum(map(int.__mul__, stored, card.points_per_essence))
        if per.dragon or per.creature:
            points += per.dragon * len(self.artifacts(seat, ("dragon",)))
            points += per.creature * len(self.artifacts(seat, ("creature",)))
        return points

    def points(self, seat: int) -> int:
        player = self.seats[seat]
        token = self.components.setup.first_player_points * (seat == self.first_player)
        return token + player.bonus + sum([self.points_of(seat, card) for card in player.board])

    def narrate(self, seat: int, deed: str) -> None:
        """Log what a seat does. Its deeds within one move run on as one sentence."""
        if (events := self.events) is None:
            return
        if events and (last := events[-1]).to is None and last.text[:2] == f"{WHO[seat]} ":
            events[-1] = Event(
                text=f"{last.text[:-1]}, {deed}.", cue=last.cue, reveals=last.reveals
            )
        else:
            events.append(Event(text=f"{WHO[seat]} {deed}."))

    def gain(self, seat: int, mix: Mix, verb: str = "gains", source: str = "") -> None:
        if mix != NOTHING:
            player = self.seats[seat]
            player.pool = plus(player.pool, mix)
            if self.events is not None:
                origin = f" from {self.name(source)}" if source else ""
                self.narrate(seat, f"{verb} {worded(mix)}{origin}")

    def spend(self, seat: int, mix: Mix, verb: str = "pays") -> None:
        self.paid = mix
        if mix != NOTHING:
            player = self.seats[seat]
            player.pool = minus(player.pool, mix)
            if self.events is not None:
                self.narrate(seat, f"{verb} {worded(mix)}")

    def store(self, seat: int, card: str, mix: Mix) -> None:
        if mix != NOTHING and card in self.seats[seat].board:
            self.stored[card] = plus(self.stored.get(card, NOTHING), mix)
            if self.events is not None:
                self.narrate(seat, f"puts {worded(mix)} on {self.name(card)}")

    def unstore(self, card: str, mix: Mix) -> None:
        if (rest := minus(self.stored.get(card, NOTHING), mix)) == NOTHING:
            self.stored.pop(card, None)
        else:
            self.stored[card] = rest

    def turn(self, seat: int, card: str) -> None:
        player = self.seats[seat]
        if card in player.board and card not in player.turned:
            player.turned += (card,)

    def straighten(self, seat: int, card: str) -> None:
        player = self.seats[seat]
        player.turned = without(player.turned, card)
        self.narrate(seat, f"straightens {self.name(card)}")

    def remove(self, seat: int, card: str) -> None:
        """Take a component out of play. What lay on it goes to the supply."""
        player = self.seats[seat]
        player.board, player.turned = without(player.board, card), without(player.turned, card)
        self.stored.pop(card, None)

    def destroy(self, seat: int, card: str) -> None:
        self.remove(seat, card)
        self.seats[seat].discards += (card,)
        self.narrate(seat, f"destroys {self.name(card)}")

    def take_from_hand(self, seat: int, card: str) -> None:
        player = self.seats[seat]
        player.hand, player.exposed = without(player.hand, card), without(player.exposed, card)

    def discard(self, seat: int, card: str) -> None:
        self.take_from_hand(seat, card)
        self.seats[seat].discards += (card,)
        self.narrate(seat, f"discards {self.name(card)}")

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
            player.discards = ()
            self.narrate(seat, "shuffles the discards into the deck")
        return min(needed, len(player.deck))

    def draw(self, seat: int, count: int) -> int:
        """Draw as many of `count` cards as there are, and return how many that was."""
        player, count = self.seats[seat], self.fill_deck(seat, count)
        if count:
            drawn, player.deck = player.deck[:count], player.deck[count:]
            player.hand += drawn
            player.seen_deck = max(0, player.seen_deck - count)
            self.underway = False
            if self.events is not None:
                names, who = listed(map(self.name, drawn)), WHO[seat]
                self.confide(
                    seat, f"{who} draws {names}.", f"{who} draws {counted(count, 'card')}."
                )
        return count


class Question(Decision, frozen=True):
    """A decision of this game. Unless it knows better, it refuses a move by repeating itself."""

    rule: ClassVar[str] = "using-a-power"

    def label(self, game: Any, move: Move) -> str:
        return f"{move.verb.title()} {game.name(move.piece)}"

    def refuse(self, game: Any, move: Move) -> Refusal:
        return Refusal(self.objection(game, move) or f"First {self.prompt(game)}.", self.rule)

    def objection(self, game: Any, move: Move) -> str:
        """What is wrong with this very move, if there is more to say than the prompt."""
        return ""

    def is_midway(self, game: Any) -> bool:
        return bool(game.underway)
