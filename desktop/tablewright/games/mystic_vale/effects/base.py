"""What all effects share, and the abilities that hold them. The card types are built on this."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from tablewright.engine import effects
from tablewright.engine.events import Goods
from tablewright.engine.tagging import keyword
from tablewright.engine.wording import counted, listed

Timing = Literal["played", "planting", "harvest", "discard", "bought", "ongoing", "spoil", "end"]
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
    "spoil": "When you spoil",
    "end": "Game end",
}


class Ongoing(Struct):
    """The figures of one card, or of a player's vales and totem, that ongoing effects work on."""

    guardians: int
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
    wording: ClassVar[tuple[str, str]]

    def words(self) -> str:
        return self.wording[0]

    def brief(self) -> str:
        return self.wording[1]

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
            effect.check_timing(self.when)

    def words(self) -> str:
        text = ", then ".join(effect.words() for effect in self.do)
        edge = " (On the card's edge: only one such ability shows.)" if self.strip else ""
        return f"{TIMING_WORDS[self.when]}: {'you may ' if self.optional else ''}{text}.{edge}"

    def brief(self) -> str:
        return ", ".join(effect.brief() for effect in self.do)
