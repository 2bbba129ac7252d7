"""The form's words for the keywords of card files that do not explain themselves."""

from typing import Any

from tablewright.engine.schema import spelled
from tablewright.games.mystic_vale.effects import base as vale
from tablewright.games.mystic_vale.effects.counts import Condition
from tablewright.games.mystic_vale.effects.gains import Counted
from tablewright.games.mystic_vale.effects.purchases import Discount
from tablewright.games.res_arcana.components import Power
from tablewright.games.res_arcana.effects.attacks import Ignore
from tablewright.ui.cards.field_usage import caption, summary

_FIELDS: dict[tuple[type, str], str] = {
    (vale.Ability, "strip"): "On the card’s edge",
    (vale.Ability, "needs"): "Only with",
    (Counted, "per"): "For each",
    (Counted, "every"): "In sets of",
    (Condition, "count"): "Counting",
    (Discount, "level"): "Only level",
}
_COUNTS = {
    "once": "Nothing: just once",
    "mana": "Mana symbols",
    "animal": "Animal spirits",
    "forest": "Forest spirits",
    "sky": "Sky spirits",
    "wild": "Wild spirits",
    "spirits": "Spirits of any kind",
    "decay": "Decay symbols",
    "growth": "Growth symbols",
    "vp": "Blue VP",
    "end-vp": "Grey VP",
    "symbols": "Symbols of any kind",
    "advancements": "Filled slots",
    "field-cards": "Cards in your field",
    "other-field-cards": "Other cards in your field",
    "owned-vales": "Vales you own",
    "most-guardians": "Guardians on your best card",
}
_WHERE = {"card": "On this card", "field": "In your field"}
_CHOICES: dict[tuple[type, str], dict[Any, str]] = {
    (vale.Ability, "when"): vale.TIMING_WORDS,
    (Counted, "per"): _COUNTS,
    (Counted, "where"): _WHERE,
    (Condition, "count"): _COUNTS,
    (Condition, "where"): _WHERE,
    (Power, "when"): {
        "action": "As an action",
        "turned": "As an action, while turned",
        "even-turned": "As an action, even if turned",
        "life-loss": "Against Life loss",
        "dragon-attack": "Against a dragon",
        "victory-check": "At a victory check",
        "claimed": "When it comes into play",
    },
}
# Counts, conditions and prices are on many printed cards, though on few of the built-in ones.
_NEVER_FOLDED = ((vale.Ability, "needs"), (Counted, "per"), (Condition, ""), (Discount, "level"))


def field_words(cls: type, key: str) -> str:
    return next((_FIELDS[c, key] for c in cls.__mro__ if (c, key) in _FIELDS), caption(key))


def choice_words(cls: type, key: str, values: tuple[Any, ...]) -> dict[Any, str]:
    words = next((_CHOICES[c, key] for c in cls.__mro__ if (c, key) in _CHOICES), {})
    return {value: words.get(value) or caption(spelled(value)) or "None" for value in values}


def is_always_shown(cls: type, key: str) -> bool:
    return any(issubclass(cls, owner) and field in (key, "") for owner, field in _NEVER_FOLDED)


def gist(cls: type) -> str:
    """The first sentence of an effect's entry in the manual."""
    return summary(cls).partition(". ")[0].rstrip(".")


def fits(cls: type, when: object) -> bool:
    """Whether an effect can work at that timing. Where there is none, every effect does."""
    if not isinstance(when, str):
        return True
    if cls is Ignore:
        return when in ("life-loss", "dragon-attack")
    return when in getattr(cls, "timings", (when,))
