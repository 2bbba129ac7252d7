"""The state of a game of Argent, and the small changes and questions that all steps share."""

from __future__ import annotations

from typing import Any, Literal, TypeVar

from msgspec import Struct, field

from tablewright.engine.game import Game
from tablewright.games.argent.ballot import Ballot
from tablewright.games.argent.campus import Campus, Plan, survey
from tablewright.games.argent.components import ArgentComponents, Deck, Room
from tablewright.games.argent.effects.base import (
    NOBODY,
    Cause,
    Effect,
    Goods,
    Harm,
    Origin,
    Resource,
    Trait,
)
from tablewright.games.argent.effects.traits import Moment, NoPowers, SpellProof, Whenever
from tablewright.games.argent.notation import APPRENTICE

T = TypeVar("T", bound=Trait)
Phase = Literal["candidates", "draft", "marks", "errands", "resolution", "election", "over"]
Expiry = Literal["next-spell", "next-turn", "errands", "mask"]
# Where a Mage is once it has left the game.
GONE = ""
# No turn has more Actions, and from this turn of a round on a player must go to the Bell Tower.
MOST_ACTIONS, LAST_TURN = 20, 40
# Stands for "as often as you like".
MANY = 999


class Mage(Struct, frozen=True, gc=False):
    owner: int
    colour: str
    temporary: bool = False

    @property
    def kind(self) -> str:
        """Its name in the Office, where Mages that are alike share one."""
        if self.temporary and self.colour != APPRENTICE:
            return f"temp-{self.colour}"
        return self.colour


class Player(Struct):
    """`goods` counts unused INT and WIS only, and `books` holds each book's unlocked levels.

    `cards` are ready Vault cards and unused Supporters. `discards` were used in the open.
    """

    goods: dict[Resource, int]
    candidate: str = ""
    office: list[int] = field(default_factory=list)
    books: dict[str, int] = field(default_factory=dict)
    cards: tuple[str, ...] = ()
    exhausted_books: tuple[str, ...] = ()
    exhausted_treasures: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    masks: tuple[str, ...] = ()
    bells: tuple[str, ...] = ()
    marks: tuple[int, ...] = ()
    badges: int = 0
    spent_badges: int = 0
    turns: int = 0
    # Whether the player wants to be asked before a plain gain, so as to decline it.
    wary: bool = False


class Lasting(Struct, frozen=True):
    seat: int
    origin: Origin
    card: str
    trait: Trait
    until: Expiry

    @property
    def cause(self) -> Cause:
        return Cause(self.seat, self.card, origin=self.origin)

    def goes_with(self, other: Lasting) -> bool:
        """Whether the two are one seat's, from one card, and end together."""
        return self.card == other.card and self.seat == other.seat and self.until == other.until


class Hit(Struct, frozen=True):
    """Harm done to a Mage that stood at `spot`, waiting for Reactions and bonuses."""

    mage: int
    harm: Harm
    spot: str
    cause: Cause
    bonus: bool = True


class Arrival(Struct, frozen=True):
    """A placement whose room has yet to pay. Later Mages of a hall's group are `grouped`."""

    seat: int
    mage: int
    spot: str
    grouped: bool = False


class Trigger(Struct, frozen=True):
    """What a Passive or a lasting effect will do once the present action is settled."""

    cause: Cause
    do: tuple[Effect, ...]


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """The cards less one copy of that one."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


class ArgentState(Game, kw_only=True):
    components: ArgentComponents
    plan: Plan = Plan()
    phase: Phase = "candidates"
    round: int = 1
    first: int = 0
    next_first: int = 0
    seats: list[Player] = field(default_factory=list)
    # The seats in the order in which they came to their present IP.
    seniority: tuple[int, ...] = ()

    mages: list[Mage] = field(default_factory=list)
    where: list[str] = field(default_factory=list)
    board: dict[str, int] = field(default_factory=dict)
    supply: dict[str, int] = field(default_factory=dict)
    locked: tuple[str, ...] = ()
    marker: int = 0
    pools: dict[str, tuple[str, ...]] = field(default_factory=dict)
    resolving_room: str = ""

    # A deck's top card is its first.
    decks: dict[Deck, tuple[str, ...]] = field(default_factory=dict)
    on_offer: dict[Deck, tuple[str, ...]] = field(default_factory=dict)
    legendary: tuple[str, ...] = ()
    bell_tower: tuple[str, ...] = ()
    mask_deck: tuple[str, ...] = ()
    mask_offer: tuple[str, ...] = ()
    mask_discards: tuple[str, ...] = ()
    # Cards just drawn and awaiting a choice, which only `peeker` sees if that is a seat.
    shown: tuple[str, ...] = ()
    peeker: int = NOBODY

    voters: tuple[str, ...] = ()
    absent_voters: tuple[str, ...] = ()
    # The places whose Voters a re-deal made up. A search averages over them.
    guessed_voters: tuple[int, ...] = ()
    wild_departments: dict[str, str] = field(default_factory=dict)
    ballots: tuple[Ballot, ...] = ()

    turn: int = NOBODY
    fast_action: bool = False
    actions: int = 0
    actions_taken: int = 0
    # Extra Actions that must each be of a kind not yet in `kinds_taken`.
    varied_actions: int = 0
    kinds_taken: tuple[str, ...] = ()
    used_this_turn: tuple[str, ...] = ()
    spare_badges_spent: tuple[str, ...] = ()
    # The seat that is in the middle of something it could still take back.
    actor: int = NOBODY
    casting: tuple[str, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    hits: tuple[Hit, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    @property
    def campus(self) -> Campus:
        found: Campus | None = self.components.campuses.get(self.plan)
        return found or survey(self.components, self.plan)

    def name(self, card: str) -> str:
        return self.components.cards[card].name

    def foes(self, seat: int) -> list[int]:
        return self.clockwise(seat)[1:]

    def reveal(
        self,
        kind: str,
        seat: int | None = None,
        piece: str = "",
        source: str = "",
        target: str = "",
        amount: int = 0,
        cause: str = "",
        **facts: Any,
    ) -> None:
        """Emit an event by which something comes to light, so that it cannot be taken back."""
        self.actor = NOBODY
        self.emit(kind, seat, piece, source, target, amount, cause, reveals=True, **facts)

    def having(self, kind: type[Trait], seat: int = NOBODY) -> list[Lasting]:
        """The lasting traits of that kind: one seat's, or anybody's."""
        return [
            held
            for held in self.lasting
            if type(held.trait) is kind and (seat == NOBODY or held.seat == seat)
        ]

    def due(
        self, seat: int, moment: Moment, mage: int = NOBODY, book: str = ""
    ) -> tuple[Trigger, ...]:
        """What the moment sets off for that seat, about that Mage or book."""
        return tuple(
            [
                Trigger(
                    Cause(seat, held.card, origin=held.origin, mage=mage, book=book), held.trait.do
                )
                for held in self.lasting
                if type(held.trait) is Whenever
                and held.seat == seat
                and moment in held.trait.moments
            ]
        )

    def expire(self, until: Expiry, seat: int = NOBODY) -> None:
        for held in self.lasting:
            if held.until == until and seat in (NOBODY, held.seat) and held in self.lasting:
                self.lasting = tuple([h for h in self.lasting if not h.goes_with(held)])
                self.emit("expired", held.seat, held.card, detail=until)

    def power(self, mage: int, kind: type[T]) -> T | None:
        """The Mage's power of that kind, if it has one and can use it now."""
        powers = self.campus.powers[self.mages[mage].colour]
        if kind not in powers or self.where[mage].endswith("-shadow"):
            return None
        if self.lasting and self.silencer(mage):
            return None
        return powers[kind]  # type: ignore[return-value]

    def silencer(self, mage: int) -> str:
        """The card that has taken the Mage's power, if any has."""
        owner, colour = self.mages[mage].owner, self.mages[mage].colour
        for held in self.lasting:
            if type(held.trait) is NoPowers:
                if held.trait.whose == "own":
                    if held.seat == owner:
                        return held.card
                elif not (
                    SpellProof in self.campus.powers[colour] or self.having(SpellProof, owner)
                ):
                    return held.card
        return ""

    def room_of(self, mage: int) -> Room:
        """The room of a Mage that is not in its Office."""
        spot = self.campus.spots.get(self.where[mage])
        return spot.room if spot else self.campus.infirmary

    def gain(self, seat: int, resource: Resource, count: int) -> None:
        """Add to a seat's goods, or with a negative count take from them."""
        player = self.seats[seat]
        player.goods[resource] += count
        if resource == "ip" and count:
            self._rank(seat, count)
        elif count > 0 and self.lasting and resource in ("int", "wis"):
            self.triggers += self.due(seat, "gain-int" if resource == "int" else "gain-wis") * count

    def pay(self, seat: int, cost: Goods) -> None:
        for resource, count in cost.items():
            self.gain(seat, resource, -count)

    def holds(self, seat: int, cost: Goods, times: int = 1) -> bool:
        goods = self.seats[seat].goods
        return all(goods[resource] >= count * times for resource, count in cost.items())

    def owned(self, seat: int, resource: Resource) -> int:
        """A seat's goods of one kind, with the INT and WIS that lie on its books."""
        player, books = self.seats[seat], self.components.books
        count = player.goods[resource]
        if resource == "int":
            return count + sum([books[book].kind != "starter" for book in player.books])
        if resource == "wis":
            return count + sum(player.books.values()) - len(player.books)
        return count

    def _rank(self, seat: int, change: int) -> None:
        player, step = self.seats[seat], self.components.setup.ip_per_badge
        self.seniority = (*[other for other in self.seniority if other != seat], seat)
        earned = player.goods["ip"] // step - (player.goods["ip"] - change) // step
        if earned:
            player.badges += earned
            if player.badges < 0:
                player.spent_badges += player.badges
                player.badges = 0
            self.emit("changed-badges", seat, amount=earned, goods=(("badge", abs(earned)),))
