"""The types of card_data/argent.

Whatever has a face has a `wording()`: its full text, a short one, and that as words and icons.
`ArgentComponents.cards` finds any component, or a Spell level, by its id.
"""

from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from tablewright.engine.components import Component, Components, Copies
from tablewright.engine.wording import counted, listed
from tablewright.games.argent.card_text import (
    Wording,
    brief_of,
    mage_name,
    priced,
    titled,
    wording,
    words_of,
)
from tablewright.games.argent.effects.base import (
    YOURS,
    Colour,
    Department,
    Effect,
    Goods,
    Resource,
    Trait,
)

Side = Literal["a", "b"]
Timing = Literal["action", "fast", "reaction"]
Trigger = Literal["wounded", "banished", "moved", "shadowed", "last-bell", "price"]
Deck = Literal["spell", "vault", "supporter"]
Category = Literal[
    "influence",
    "supporters",
    "gold",
    "mana",
    "marks",
    "intelligence",
    "wisdom",
    "research",
    "treasures",
    "consumables",
    "diversity",
    "sorcery",
    "mysticism",
    "natural-magick",
    "planar-studies",
    "divinity",
]
TIMINGS = {"action": "Action", "fast": "Fast Action", "reaction": "Reaction"}
_COUNTED = {
    "influence": "IP",
    "supporters": "Supporters: unused, used and secret",
    "gold": "Gold held",
    "mana": "Mana held",
    "marks": "Marks placed",
    "intelligence": "INT, unused and on books",
    "wisdom": "WIS, unused and on books",
    "research": "Spell levels unlocked, apart from the starter Spell",
    "treasures": "Treasures, ready or exhausted",
    "consumables": "Consumables, used or not",
    "diversity": "departments among Supporters, plus departments among books",
}


def _usage(
    cost: Goods, do: tuple[Effect, ...], when: tuple[Trigger, ...], spells_only: bool
) -> Wording:
    if not when:
        return priced(cost, do)
    if "price" in when:
        full, short = "you owe a Gold price", "when Gold is due"
    elif "last-bell" in when:
        full, short = "a foe takes the last Bell Tower card", "at a foe's last bell"
    else:
        harms = listed(when, "or")
        short = f"if {harms}"
        full = f"a Mage of yours is {harms} by a foe" + ("'s Spell" if spells_only else "")
    return wording(f"when {full}: {words_of(do)}", f"{short}: {brief_of(do)}")


def _check_timing(timing: str, when: tuple[Trigger, ...]) -> None:
    if (timing == "reaction") != bool(when):
        raise ValueError("a reaction, and nothing else, needs 'when'")


class Level(Struct, frozen=True, kw_only=True):
    """One Spell. With `per-foe`, its Mana is paid once for each foe."""

    id: str
    name: str
    mana: int
    do: tuple[Effect, ...]
    timing: Timing = "action"
    when: tuple[Trigger, ...] = ()
    spells_only: bool = False
    per_foe: bool = False

    def __post_init__(self) -> None:
        _check_timing(self.timing, self.when)

    def wording(self) -> Wording:
        return _usage({}, self.do, self.when, self.spells_only)

    def printed_cost(self, players: int) -> int:
        return self.mana * (players - 1) if self.per_foe else self.mana


class Book(Component, frozen=True, kw_only=True):
    """A starter has one level and no department."""

    levels: tuple[Level, ...]
    department: Department | None = None
    kind: Literal["common", "legendary", "starter"] = "common"

    def __post_init__(self) -> None:
        if not 1 <= len(self.levels) <= (1 if self.kind == "starter" else 3):
            raise ValueError("a book has 1 to 3 levels, and a starter Spell exactly 1")
        if (self.kind == "starter") != (self.department is None):
            raise ValueError("every book but a starter Spell needs a 'department'")


class VaultCard(Component, frozen=True, kw_only=True):
    """`price` buys it and `cost` is paid at each use. `masks` marks a card of that module."""

    kind: Literal["treasure", "consumable"]
    price: int
    do: tuple[Effect, ...]
    timing: Timing = "action"
    when: tuple[Trigger, ...] = ()
    spells_only: bool = False
    cost: dict[Resource, int] = field(default_factory=dict)
    copies: Copies = 1
    masks: bool = False

    def __post_init__(self) -> None:
        _check_timing(self.timing, self.when)
        if self.when and self.cost:
            raise ValueError("a reaction cannot have a 'cost'")

    def wording(self) -> Wording:
        return _usage(self.cost, self.do, self.when, self.spells_only)


class Supporter(Component, frozen=True, kw_only=True):
    """One with nothing to `do` is a familiar, unless it is `wild`."""

    department: Department | Literal["wild"]
    do: tuple[Effect, ...] = ()
    timing: Literal["action", "fast"] = "action"

    @property
    def familiar(self) -> bool:
        return not self.do and self.department != "wild"

    def wording(self) -> Wording:
        if self.do:
            return priced({}, self.do)
        if self.familiar:
            return wording(
                "a familiar: it goes straight to your discard pile", "only counts for Voters"
            )
        return wording(
            "before the election, name the department it counts for", "counts for any department"
        )


class Mask(Component, frozen=True, kw_only=True):
    instant: tuple[Effect, ...] = ()
    passive: tuple[Trait, ...] = ()

    def __post_init__(self) -> None:
        if not (self.instant or self.passive):
            raise ValueError("a Mask needs an 'instant' or a 'passive'")

    def instant_wording(self) -> Wording:
        return priced({}, self.instant)

    def passive_wording(self) -> Wording:
        return traits_wording(self.passive)


class Bell(Component, frozen=True, kw_only=True):
    """A Bell Tower card, which is in games of at least `players`."""

    players: int
    do: tuple[Effect, ...]

    def wording(self) -> Wording:
        return priced({}, self.do)


class Voter(Component, frozen=True, kw_only=True):
    counts: Category
    second: bool = False
    face_up: bool = False
    players: int = 2

    @property
    def title(self) -> str:
        return f"{'Second Most' if self.second else 'Most'} {titled(self.counts)}"

    def wording(self) -> Wording:
        what = _COUNTED.get(self.counts) or f"{titled(self.counts)} Spell levels and Supporters"
        return wording(f"votes for the {'second ' if self.second else ''}most {what}", self.title)


class Candidate(Component, frozen=True, kw_only=True):
    """Two candidates share a sheet: those whose starting Mages have the same `colour`."""

    department: Department | Literal["student-body"]
    colour: Colour
    side: Side
    spell: str
    badges: int = 0


class Power(Component, frozen=True, kw_only=True):
    colour: Colour
    side: Side
    trait: Trait

    def wording(self) -> Wording:
        return traits_wording((self.trait,), "this Mage")


class Slot(Struct, frozen=True, kw_only=True):
    """A slot of a room, a bed of the Infirmary or a space of a track."""

    do: tuple[Effect, ...] = ()
    merit: bool = False
    cost: dict[Resource, int] = field(default_factory=dict)

    def wording(self) -> Wording:
        return priced(self.cost, self.do)


class Room(Component, frozen=True, kw_only=True):
    """One side of a `tile`.

    A `hall` repeats its one slot without end, and the place Action brings that many Mages. A room
    with a `ward`, the choice of Infirmary bonuses, is the Infirmary, and its slots are beds.
    `limit` is Mages per player. `arrival` follows each placement; `opening` precedes Resolution.
    """

    tile: str
    side: Side
    slots: Annotated[tuple[Slot, ...], Meta(max_length=5)] = ()
    central: bool = False
    instant: bool = False
    players: int = 2
    limit: int = 0
    hall: int = 0
    ward: tuple[Effect, ...] = ()
    track: tuple[Slot, ...] = ()
    loops: bool = False
    arrival: tuple[Effect, ...] = ()
    opening: tuple[Effect, ...] = ()

    def __post_init__(self) -> None:
        if not (self.slots or self.ward) or (self.hall and len(self.slots) != 1):
            raise ValueError("a room needs 'slots' or a 'ward', and a hall exactly one slot")

    def rules(self) -> list[str]:
        """What holds for the room as a whole, a sentence each."""
        lines = {
            "Instant: a slot pays when a Mage is placed there.": self.instant,
            f"At most {counted(self.limit, 'Mage')} of each player.": self.limit,
            f"Unlimited places, no shadows. The place Action brings up to {self.hall}.": self.hall,
            f"On placing here, {words_of(self.arrival)}.": self.arrival,
            f"When the room resolves, {words_of(self.opening)}.": self.opening,
            "The track loops, and the marker stays between rounds.": self.loops,
            "The marker goes back to the start each round.": self.track and not self.loops,
            "Wounded Mages come here. If a foe did it, their owner takes a bonus.": self.ward,
        }
        return [line for line, holds in lines.items() if holds]

    def ward_wording(self) -> Wording:
        full = listed((bonus.words() for bonus in self.ward), "or")
        return wording(full, " or ".join(bonus.brief() for bonus in self.ward))


class Seating(Struct, frozen=True, kw_only=True):
    """The set-up for one player count. `preset` lists tiles, row by row.

    In the preset, the room sides in `fixed` are always used, and `with-masks` with that module.
    """

    columns: Annotated[int, Meta(ge=1, le=4)]
    preset: Annotated[tuple[str, ...], Meta(max_length=12)]
    picks: int
    fixed: tuple[str, ...] = ()
    with_masks: tuple[str, ...] = ()


class Setup(Struct, frozen=True, kw_only=True):
    rounds: Annotated[int, Meta(ge=1, le=9)]
    goods: dict[Resource, int]
    supply: dict[Colour, int]
    offers: dict[Deck, int]
    starting_mages: int
    mage_limit: int
    colour_limit: int
    hidden_voters: Annotated[int, Meta(ge=5, le=14)]
    ip_per_badge: Annotated[int, Meta(ge=1, le=99)]


def traits_wording(traits: tuple[Trait, ...], mages: str = YOURS) -> Wording:
    full = "; ".join(trait.words(mages) for trait in traits)
    return wording(full, "; ".join(trait.brief(mages) for trait in traits))


class ArgentComponents(Components, frozen=True, kw_only=True):
    setup: Setup
    seatings: dict[int, Seating]
    rooms: dict[str, Room]
    candidates: dict[str, Candidate]
    powers: dict[str, Power]
    bells: dict[str, Bell]
    voters: dict[str, Voter]
    books: dict[str, Book]
    vault: dict[str, VaultCard]
    supporters: dict[str, Supporter]
    masks: dict[str, Mask]

    def sections(self) -> dict[str, dict[str, Any]]:
        names = ("rooms", "candidates", "powers", "bells", "voters", "books", "vault")
        return {name: getattr(self, name) for name in (*names, "supporters", "masks")}

    @cached_property
    def levels(self) -> dict[str, Level]:
        return {level.id: level for book in self.books.values() for level in book.levels}

    @cached_property
    def book_of(self) -> dict[str, str]:
        """The book of each Spell level."""
        return {level.id: book.id for book in self.books.values() for level in book.levels}

    @cached_property
    def cards(self) -> dict[str, Component | Level]:
        found = {id: card for cards in self.sections().values() for id, card in cards.items()}
        return self.levels | found

    @cached_property
    def usables(self) -> dict[str, Level | VaultCard | Supporter]:
        """Everything that has a `timing`."""
        return {**self.levels, **self.vault, **self.supporters}

    @cached_property
    def campuses(self) -> dict[Any, Any]:
        """The tables worked out for recent layouts; see campus.py."""
        return {}

    def deck_of(self, card: str) -> Deck:
        return "spell" if card in self.books else "vault" if card in self.vault else "supporter"

    def describe(self, component: Component) -> list[str]:
        match component:
            case Book(kind=kind, department=department):
                heading = f"{titled(department)} book" if department else "Starter Spell"
                heading = f"Legendary {heading}" if kind == "legendary" else heading
                return [f"{heading}.", *map(describe_level, component.levels)]
            case VaultCard(kind=kind, price=price, timing=timing):
                heading = f"{titled(kind)}, {price} Gold. {TIMINGS[timing]}."
                return [heading, component.wording().full]
            case Supporter(department=department, timing=timing):
                when = f" {TIMINGS[timing]}." if component.do else ""
                return [f"{titled(department)} Supporter.{when}", component.wording().full]
            case Mask():
                parts = {
                    "Instant": component.instant_wording(),
                    "Passive": component.passive_wording(),
                }
                return [f"{name}: {text.full}" for name, text in parts.items() if text.full]
            case Room():
                return _describe_room(component)
            case Candidate(colour=colour, badges=badges):
                mages = counted(self.setup.starting_mages, f"{mage_name(colour)} Mage")
                extra = f" and {counted(badges, 'Badge')}" if badges else ""
                return [
                    f"{titled(component.department)}. Starts with {mages}{extra}.",
                    describe_level(self.books[component.spell].levels[0]),
                ]
        assert isinstance(component, Bell | Voter | Power)
        return [component.wording().full]


def describe_level(level: Level) -> str:
    cost = f"{level.mana} Mana{' per foe' if level.per_foe else ''}"
    return f"{level.name} ({cost}, {TIMINGS[level.timing]}): {level.wording().full}"


def _describe_room(room: Room) -> list[str]:
    lines = room.rules()
    for number, slot in enumerate(room.slots, 1):
        name = "Each place" if room.hall else f"{'Bed' if room.ward else 'Slot'} {number}"
        lines.append(f"{name}{' (merit)' if slot.merit else ''}: {slot.wording().full}")
    if room.ward:
        lines.append(f"Ward: {room.ward_wording().full}")
    for number, space in enumerate(room.track, 1):
        lines.append(f"Track {number}: {space.wording().full or 'The start.'}")
    return lines
