"""Turns effects into sentences, short captions and icons."""

from collections.abc import Iterable

from msgspec import Struct

from tablewright.engine.icon_text import icon, parts_of
from tablewright.engine.wording import listed
from tablewright.games.argent.effects.base import Effect, Goods

# Every kind of icon, with its name for one and for several.
SYMBOLS = {
    "gold": ("Gold", "Gold"),
    "mana": ("Mana", "Mana"),
    "ip": ("IP", "IP"),
    "int": ("INT", "INT"),
    "wis": ("WIS", "WIS"),
    "research": ("Research", "Research"),
    "mark": ("Mark", "Marks"),
    "buy": ("Buy", "Buys"),
    "vault": ("Vault card", "Vault cards"),
    "supporter": ("Supporter", "Supporters"),
    "secret": ("Secret Supporter", "Secret Supporters"),
    "spell": ("Spell", "Spells"),
    "mage": ("Mage", "Mages"),
    "badge": ("Badge", "Badges"),
}
# One Mage and several, by whose they are.
WHOSE = {
    "any": ("any Mage", "Mages"),
    "foe": ("a foe's Mage", "foes' Mages"),
    "own": ("a Mage of yours", "Mages of yours"),
    "culprit": ("a Mage of that foe", "Mages of that foe"),
    "that": ("that Mage", "of that Mage"),
}
# Players are named by colours too, so a Mage goes by its department.
_MAGE_NAMES = {
    "red": "Sorcery",
    "grey": "Mysticism",
    "green": "Natural Magick",
    "purple": "Planar Studies",
    "blue": "Divinity",
}


class Symbol(Struct, frozen=True):
    """An icon: `kind` is a key of SYMBOLS, and `count` is None where no number goes with it."""

    kind: str
    count: int | None = None

    def __str__(self) -> str:
        return SYMBOLS[self.kind][0] if self.count is None else amount(self.count, self.kind)


class Wording(Struct, frozen=True):
    """What something does: in `full`, `short` for a small face, and that as words and icons."""

    full: str
    short: str
    parts: tuple[str | Symbol, ...]

    @property
    def icon_text(self) -> str:
        return "".join(
            p if isinstance(p, str) else icon(p.kind, "" if p.count is None else p.count)
            for p in self.parts
        )


def wording(full: str, brief: str) -> Wording:
    parts = tuple(
        part if isinstance(part, str) else Symbol(part.name, int(part.text) if part.text else None)
        for part in parts_of(capital(brief))
    )
    return Wording(f"{capital(full)}." if full else "", "".join(map(str, parts)), parts)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def titled(word: str) -> str:
    """`natural-magick` is `Natural Magick`."""
    return word.replace("-", " ").title()


def mage_name(colour: str) -> str:
    """The word before `Mage`: `Sorcery`, `neutral`."""
    return _MAGE_NAMES.get(colour, colour)


def amount(count: int, kind: str) -> str:
    return f"{count} {SYMBOLS[kind][count != 1]}"


def goods_words(goods: Goods, joiner: str = "and") -> str:
    return listed((amount(count, kind) for kind, count in goods.items()), joiner)


def goods_brief(goods: Goods, joiner: str = " + ") -> str:
    return joiner.join(icon(kind, count) for kind, count in goods.items())


def words_of(effects: Iterable[Effect]) -> str:
    text = joiner = ""
    for effect in effects:
        text += joiner + effect.words()
        joiner = "; then, whichever you chose, " if effect.is_fork else ", then "
    return text


def brief_of(effects: Iterable[Effect]) -> str:
    briefs = [effect.brief() for effect in effects]
    if any(" or " in brief for brief in briefs):
        return ", then ".join(briefs)
    return (" + " if all(brief[0] == "{" for brief in briefs) else "; ").join(briefs)


def bargain(price: str, brief: str) -> str:
    """`pay 2 Gold for 1 IP`, `pay 1 Mana to refresh it`."""
    thing = brief.startswith(("{", "+", "a ", "the ")) or brief[0].isupper()
    return f"pay {price} {'for' if thing else 'to'} {brief}"


def followed(text: str, more: str, joiner: str = ", then ") -> str:
    return f"{text}{joiner}{more}" if more else text


def mages_words(whose: str, count: int | str = 1, least: int | None = None) -> str:
    """`a foe's Mage`, `up to 2 Mages`, `all Mages of yours`."""
    one, several = WHOSE[whose]
    if count == 1:
        return one
    if isinstance(count, str):
        return f"all {several}" if count == "all" else f"any number of {several}"
    if least is None or least >= count:
        return f"{count} {several}"
    return f"{least} to {count} {several}" if least else f"up to {count} {several}"


def caption(effects: Iterable[Effect]) -> str:
    """The short wording as plain text, for a button."""
    return wording("", brief_of(effects)).short


def priced(cost: Goods, effects: tuple[Effect, ...]) -> Wording:
    """The wording of effects that may have a cost in front."""
    if not cost:
        return wording(words_of(effects), brief_of(effects))
    return wording(
        f"pay {goods_words(cost)} to {words_of(effects)}",
        bargain(goods_brief(cost), brief_of(effects)),
    )
