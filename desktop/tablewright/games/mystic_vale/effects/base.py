"""What all effects share, and the abilities that hold them. The card types are built on this."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from tablewright.engine import effects
from tablewright.engine.events import Goods
from tablewright.engine.icon_text import icon
from tablewright.engine.tagging import keyword
from tablewright.engine.wording import counted, listed
from tablewright.games.mystic_vale.effects.counts import Condition, Printed, Tally

Timing = Literal[
    "played", "planting", "harvest", "discard", "bought", "ongoing", "rescue", "any-time", "spoil",
    "end",
]  # fmt: skip
SpiritKind = Literal["animal", "forest", "sky", "wild"]
Positive = Annotated[int, Meta(ge=1, le=99)]

SPIRITS: tuple[SpiritKind, ...] = ("animal", "forest", "sky", "wild")
WILD = 3
UP_TO_HARVEST: tuple[Timing, ...] = ("played", "planting", "harvest", "bought")
TIMING_WORDS: dict[Timing, str] = {
    "played": "When played",
    "planting": "Planting",
    "harvest": "Harvest",
    "discard": "Discard phase",
    "bought": "When bought",
    "ongoing": "Ongoing",
    "rescue": "When about to spoil",
    "any-time": "Once a turn",
    "spoil": "When you spoil",
    "end": "Game end",
}


class Ongoing(Struct):
    """The figures of one card, or of a player's vales and totem, that ongoing effects work on."""

    printed: Printed
    decay: int
    growth: int
    token_value: int = 1


class Effect(effects.Effect, frozen=True):
    """In every method, `game` is a ValeState and `cause` a PowerCause."""

    internal = True
    # When it can work at all; at any other time it would do nothing.
    timings: ClassVar[tuple[Timing, ...]] = (*UP_TO_HARVEST, "discard", "spoil")
    # Whether it works before the other abilities of a Harvest, which count what it adds.
    opens_harvest: ClassVar[bool] = False
    # Whether it takes the ability's bearer out of the game.
    uses_up: ClassVar[bool] = False
    # Where no value changes them: its `words` and `label`, and its `brief`.
    wording: ClassVar[tuple[str, str]]
    face: ClassVar[str]

    def words(self) -> str:
        return self.wording[0]

    def label(self) -> str:
        """A few plain words, for a button."""
        return self.wording[1]

    def brief(self) -> str:
        return self.face

    @property
    def tally(self) -> Tally | None:
        """What its amount counts, if anything."""
        return None

    def can_work(self, game: Any, cause: Any) -> bool:
        """Whether it has anything to work on."""
        return True

    def lack(self) -> str:
        """Why it has not."""
        return "there is no card for it to work on"

    def yields(self, game: Any, cause: Any) -> Goods:
        """What it would give at this moment, with no choice to make."""
        return ()

    def alter(self, figures: Ongoing) -> None:
        """What it does in an ongoing ability, which is never run."""
        raise NotImplementedError

    def usable_timings(self) -> tuple[Timing, ...]:
        """Those of `timings` that suit its values."""
        return self.timings

    def check_timing(self, when: Timing) -> None:
        if when not in (timings := self.usable_timings()):
            name = keyword(type(self).__name__)
            raise ValueError(f"'{name}' does nothing at '{when}'; use {listed(timings, 'or')}")

    def check_bearer(self, what: str, on_card: bool) -> None:
        """Raise a ValueError if it cannot work on `what`, such as `a vale`."""


def amount_words(amount: int, kind: str) -> str:
    """`2 mana`, `1 wild spirit`."""
    if kind in ("mana", "growth", "vp"):
        return f"{amount} {'VP' if kind == 'vp' else kind}"
    return counted(amount, f"{kind} spirit" if kind in SPIRITS else kind)


def amount_icons(amount: int, kind: str) -> str:
    """The same as icon text. Mana and VP show their figure; other symbols are repeated."""
    if kind in ("mana", "vp", "end-vp"):
        return icon(kind, amount)
    symbol = icon("any" if kind == "spirit" else kind)
    return symbol * amount if amount <= 3 else f"{amount}{symbol}"


class Ability(Struct, frozen=True):
    """Of the `strip` abilities on one card, only one shows. `needs` is its condition."""

    when: Timing
    do: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=6)]
    optional: bool = False
    strip: bool = False
    needs: Condition | None = None

    def __post_init__(self) -> None:
        if self.optional and self.when in ("ongoing", "end"):
            raise ValueError(f"an '{self.when}' ability cannot be optional")
        if not self.optional and self.when in ("rescue", "any-time"):
            raise ValueError(f"at '{self.when}' the owner chooses, so the ability must be optional")
        if self.needs:
            self.needs.tally.check_timing(self.when)
        for effect in self.do:
            effect.check_timing(self.when)

    @property
    def uses_up(self) -> bool:
        return any(effect.uses_up for effect in self.do)

    def counts_guardians(self) -> bool:
        tallies = [self.needs and self.needs.tally, *(effect.tally for effect in self.do)]
        return any(tally and tally.what in ("guardians", "most-guardians") for tally in tallies)

    def words(self) -> str:
        text = ", then ".join(effect.words() for effect in self.do)
        needs = f"with {self.needs.words()}, " if self.needs else ""
        often = " (once a turn)" * (self.when == "rescue" and not self.uses_up)
        edge = " (On the card's edge: only one such ability shows.)" if self.strip else ""
        return f"{TIMING_WORDS[self.when]}{often}: {needs}{'you may ' * self.optional}{text}.{edge}"

    def label(self) -> str:
        return ", ".join(effect.label() for effect in self.do)

    def brief(self) -> str:
        text = ", ".join(effect.brief() for effect in self.do)
        return f"{text} if {self.needs.brief()}" if self.needs else text
