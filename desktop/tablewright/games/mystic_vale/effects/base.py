"""The vocabulary of abilities in card_data/mystic-vale. `abilities.py` carries them out."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from tablewright.engine.components import Term
from tablewright.engine.tagging import keyword
from tablewright.engine.wording import counted, listed

Timing = Literal["played", "planting", "harvest", "discard", "bought", "ongoing", "spoil", "end"]
Per = Literal["once", "guardians", "field-cards", "owned-vales", "most-guardians"]
SpiritKind = Literal["animal", "forest", "sky", "wild"]
Positive = Annotated[int, Meta(ge=1, le=99)]

SPIRITS: tuple[SpiritKind, ...] = ("animal", "forest", "sky", "wild")
WILD = 3
_UP_TO_HARVEST: tuple[Timing, ...] = ("played", "planting", "harvest", "bought")
_IN_A_TURN: tuple[Timing, ...] = (*_UP_TO_HARVEST, "discard", "spoil")
_COUNTED: dict[Per, tuple[str, str, str]] = {
    "guardians": ("guardian", " on this card", "guardian"),
    "field-cards": ("card", " in your field", "field card"),
    "owned-vales": ("vale", " you own", "vale"),
    "most-guardians": ("guardian", " on the field card that has most", "guardian"),
}
TIMING_WORDS: dict[Timing, str] = {
    "played": "When played",
    "planting": "Planting",
    "harvest": "Harvest",
    "discard": "Discard phase",
    "bought": "When bought",
    "ongoing": "Ongoing",
    "spoil": "When you spoil",
    "end": "Game end",
}


class Effect(Term, frozen=True):
    # When it can work at all; at any other time it would do nothing.
    timings: ClassVar[tuple[Timing, ...]] = _IN_A_TURN
    wording: ClassVar[tuple[str, str]]

    def words(self) -> str:
        """In full, to follow `you may`."""
        return self.wording[0]

    def brief(self) -> str:
        """Short enough for the face of a card."""
        return self.wording[1]


class Counted(Effect, frozen=True):
    """`amount` for every `every` of what `per` counts, rounded down."""

    internal = True
    unit: ClassVar[str]
    verb: ClassVar[str] = "gain"
    amount: Positive = 1
    per: Per = "once"
    every: Positive = 1

    def __post_init__(self) -> None:
        if self.per == "once" and self.every != 1:
            raise ValueError("'every' needs a 'per' that says what is counted")

    def words(self) -> str:
        gain = f"{self.verb} {self.amount} {self.unit}"
        if self.per == "once":
            return gain
        thing, where, _ = _COUNTED[self.per]
        each = f"each {thing}" if self.every == 1 else f"every {self.every} {thing}s"
        return f"{gain} for {each}{where}"

    def brief(self) -> str:
        if self.per == "once":
            return f"+{self.amount} {self.unit}"
        thing = _COUNTED[self.per][2]
        each = thing if self.every == 1 else f"{self.every} {thing}s"
        return f"{self.amount} {self.unit} per {each}"


class Mana(Counted, frozen=True):
    """Adds mana to this turn's Harvest."""

    timings = _UP_TO_HARVEST
    unit = "mana"


class Vp(Counted, frozen=True):
    """Takes VP tokens from the pool, or from the box once the pool is empty."""

    unit = "VP"
    verb = "take"


class EndVp(Counted, frozen=True):
    """Adds points at the final scoring."""

    timings = ("end",)
    unit = "VP"
    verb = "score"


class Growth(Counted, frozen=True):
    """Cancels decay: always if ongoing, otherwise until this turn's Discard phase."""

    timings = ("ongoing", "played", "planting")
    unit = "growth"
    verb = "count"


class Spirit(Effect, frozen=True):
    """Adds spirits of one kind to this turn's Harvest."""

    timings = _UP_TO_HARVEST
    kind: SpiritKind
    amount: Positive = 1

    def words(self) -> str:
        return f"gain {counted(self.amount, f'{self.kind} spirit')}"

    def brief(self) -> str:
        return f"+{counted(self.amount, f'{self.kind} spirit')}"


class RivalsVp(Effect, frozen=True):
    """Gives VP tokens to every other player; in Equinox, to the two neighbours only."""

    amount: Positive = 1

    def words(self) -> str:
        return f"give each other player {self.amount} VP (in Equinox, only your neighbours)"

    def brief(self) -> str:
        return f"rivals take {self.amount} VP"


class CapDecay(Effect, frozen=True):
    """The card counts at most this much decay."""

    timings = ("ongoing",)
    most: int = 0

    def words(self) -> str:
        return f"this card counts {f'at most {self.most}' if self.most else 'no'} decay"

    def brief(self) -> str:
        return f"{f'at most {self.most}' if self.most else 'no'} decay on this card"


class TokenValue(Effect, frozen=True):
    """The mana token gives this much mana. For vales and totems."""

    timings = ("ongoing",)
    mana: Positive

    def words(self) -> str:
        return f"your mana token gives {self.mana} mana"

    def brief(self) -> str:
        return f"token gives {self.mana}"


class ExtraBuy(Effect, frozen=True):
    """Raises this turn's limit on advancements bought."""

    timings = _UP_TO_HARVEST
    amount: Positive = 1

    def words(self) -> str:
        return f"raise this turn's limit on advancements by {self.amount}"

    def brief(self) -> str:
        return f"+{counted(self.amount, 'purchase')}"


class Shield(Effect, frozen=True):
    """Gains shields, which are kept from turn to turn up to the limit in `setup`."""

    amount: Positive = 1

    def words(self) -> str:
        return f"gain {counted(self.amount, 'shield')}"

    def brief(self) -> str:
        return f"+{counted(self.amount, 'shield')}"


class ChargeToken(Effect, frozen=True):
    """Turns the mana token active."""

    wording = "turn your mana token active", "charge your token"


class DiscardFromField(Effect, frozen=True):
    """Moves another card of the owner's choice from the field to the discard pile."""

    timings = _UP_TO_HARVEST
    wording = "discard another card from your field", "discard a field card"


class DiscardFromDeck(Effect, frozen=True):
    """Moves a card of the owner's choice from the deck to the discard pile, then shuffles."""

    wording = "search your deck, discard a card from it and shuffle", "discard from your deck"


class PeekDiscard(Effect, frozen=True):
    """Looks at the top face-down card of the deck, to leave it or discard it."""

    wording = "look at the top card of your deck, and leave it or discard it", "peek at your deck"


class DiscardOnDeck(Effect, frozen=True):
    """Discards the on-deck card. The next is turned up in Prep."""

    timings = ("harvest", "bought", "discard", "spoil")
    wording = "discard your on-deck card", "discard on-deck card"


class AddGuardian(Effect, frozen=True):
    """One field card has one more guardian until Harvest ends."""

    timings = ("harvest", "bought")
    wording = "give one field card another guardian for this Harvest", "add a guardian"


class Reserve(Effect, frozen=True):
    """Sets a card of the commons aside for its owner alone to buy, up to `most` at a time."""

    timings = ("planting", "harvest", "bought")
    most: Annotated[int, Meta(ge=1, le=4)] = 4

    def words(self) -> str:
        return f"reserve an advancement or vale of the commons for yourself ({self.most} at most)"

    def brief(self) -> str:
        return "reserve a card"


class Resleeve(Effect, frozen=True):
    """Moves a sleeved advancement to the same, empty slot of another field card."""

    timings = ("discard",)
    wording = "move an advancement from one field card to another", "move an advancement"


class Sacrifice(Effect, frozen=True):
    """Removes a sleeved advancement in the field from the game, to take its cost off a purchase."""

    timings = ("harvest",)
    wording = (
        "remove an advancement in your field from the game, to take its cost off one that you buy",
        "sacrifice to buy",
    )


class FieldToOnDeck(Effect, frozen=True):
    """A field card becomes the on-deck card, and the former one goes face down on the deck."""

    timings = ("discard",)
    wording = "make a field card your on-deck card", "put a card on deck"


class Trade(Effect, frozen=True):
    """Pays `price` for `gain`; with `repeat`, as often as the owner likes in the one use."""

    timings = _UP_TO_HARVEST
    pay: Literal["mana", "spirit", "shield"]
    get: Literal["mana", "spirit", "wild", "growth", "vp"]
    price: Positive = 1
    gain: Positive = 1
    repeat: bool = False

    def __post_init__(self) -> None:
        regained = self.get == self.pay or (self.pay, self.get) == ("spirit", "wild")
        if self.repeat and regained:
            raise ValueError("a trade that gives back what it takes cannot 'repeat'")

    def words(self) -> str:
        gained = goods(self.gain, self.get)
        kinds = " (animal, forest or sky)" if self.get == "spirit" else ""
        often = ", as often as you like in one go" if self.repeat else ""
        return f"pay {goods(self.price, self.pay)} for {gained}{kinds}{often}"

    def brief(self) -> str:
        return f"{goods(self.price, self.pay)} for {goods(self.gain, self.get)}"


def goods(amount: int, kind: str) -> str:
    """`2 mana`, `1 wild spirit`."""
    if kind in ("mana", "growth", "vp"):
        return f"{amount} {'VP' if kind == 'vp' else kind}"
    return counted(amount, f"{kind} spirit" if kind in SPIRITS else kind)


class Ability(Struct, frozen=True):
    """Of the `strip` abilities on one card, only one shows."""

    when: Timing
    do: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=6)]
    optional: bool = False
    strip: bool = False

    def __post_init__(self) -> None:
        if self.optional and self.when in ("ongoing", "end"):
            raise ValueError(f"an '{self.when}' ability cannot be optional")
        for effect in self.do:
            timings = effect.timings
            if isinstance(effect, Trade) and effect.get == "growth":
                timings = ("played", "planting")
            if isinstance(effect, Trade) and effect.pay != "shield":
                timings = tuple(when for when in timings if when in ("harvest", "bought"))
            name = keyword(type(effect).__name__)
            if not timings:
                raise ValueError("growth is of use only before Harvest, so pay shields for it")
            if self.when not in timings:
                raise ValueError(
                    f"'{name}' does nothing at '{self.when}'; use {listed(timings, 'or')}"
                )
            per = effect.per if isinstance(effect, Counted) else "once"
            if self.when == "ongoing" and per not in ("once", "guardians"):
                raise ValueError(f"ongoing growth can count guardians, but not '{per}'")
            if self.when == "end" and per in ("field-cards", "most-guardians"):
                raise ValueError(f"at the end there is no field, so '{per}' would count nothing")

    def words(self) -> str:
        text = ", then ".join(effect.words() for effect in self.do)
        edge = " (On the card's edge: only one such ability shows.)" if self.strip else ""
        return f"{TIMING_WORDS[self.when]}: {'you may ' if self.optional else ''}{text}.{edge}"

    def brief(self) -> str:
        return ", ".join(effect.brief() for effect in self.do)
