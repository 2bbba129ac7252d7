"""The two families of Argent's vocabulary: effects, which happen, and traits, which hold."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, Literal

from tablewright.engine import effects
from tablewright.engine.components import Term
from tablewright.engine.moves import Refusal

Resource = Literal["gold", "mana", "ip", "int", "wis"]
Goods = dict[Resource, int]
Colour = Literal["red", "grey", "green", "purple", "blue", "neutral"]
Department = Literal["sorcery", "mysticism", "natural-magick", "planar-studies", "divinity"]
Harm = Literal["wound", "banish", "move", "shadow", "take"]
Origin = Literal["spell", "supporter", "vault", "mask", "bell", "room", "mage"]
Whose = Literal["any", "foe", "own", "culprit", "that"]

NOBODY = -1
YOURS = "your Mages"


class Cause(effects.Cause, frozen=True, kw_only=True):
    """Who brings an effect about, by which card, and what `that` means to it.

    `room` confines the effect to that room. `spot` and `mage` are the slot that pays or the last
    target. `book` is the book that was cast from. `culprit` is set only in a Reaction.
    """

    origin: Origin
    room: str = ""
    spot: str = ""
    mage: int = NOBODY
    book: str = ""
    culprit: int = NOBODY


class Effect(effects.Effect, frozen=True):
    """Something that a card, a Spell or a slot does. Subclasses annotate `game` themselves."""

    internal: ClassVar[bool] = True
    # A benefit that needs no choice, so that only a player who asks for it is offered to decline.
    plain_gain: ClassVar[bool] = False
    # Whether its words end in alternatives, so that what follows could seem part of the last.
    is_fork: ClassVar[bool] = False

    def key(self) -> str:
        """The word for this effect in a `choose` move."""
        return str(self.__struct_config__.tag)

    def useful(self, game: Any, cause: Cause) -> bool:
        """Whether it would achieve anything now, judged by public facts."""
        return True

    def lacks(self, game: Any, cause: Cause) -> Refusal | None:
        """A requirement that is not met, and that bars the use of the whole card."""
        return None


class Trait(effects.Described, frozen=True):
    """A Mage's power, a Mask's Passive or a lasting effect."""

    internal: ClassVar[bool] = True
    # Whether a Mage can have it as its power, and whether a player can have it.
    for_mages: ClassVar[bool] = False
    for_players: ClassVar[bool] = True

    def words(self, mages: str = YOURS) -> str:
        """A clause, in which `mages` is `your Mages` or `this Mage`."""
        raise NotImplementedError

    def brief(self, mages: str = YOURS) -> str:
        return self.words(mages)


def within(terms: Iterable[object]) -> Iterator[Term]:
    """The terms, and all that are nested in them."""
    for term in terms:
        if isinstance(term, tuple):
            yield from within(term)
        elif isinstance(term, Term):
            yield term
            yield from within(getattr(term, name) for name in term.__struct_fields__)
