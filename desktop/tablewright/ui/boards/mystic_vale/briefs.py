"""What abilities do, in the few words and symbols that a face has room for."""

import re
from itertools import groupby

from msgspec import structs

from tablewright.engine.icon_text import Icon, parts_of
from tablewright.engine.tagging import keyword
from tablewright.games.mystic_vale.designs import Bearer
from tablewright.games.mystic_vale.effects.base import TIMING_WORDS, Ability, Effect
from tablewright.ui.boards.mystic_vale.symbols import SYMBOLS, Pip

_TIMINGS = TIMING_WORDS | {
    "played": "Played",
    "bought": "Bought",
    "discard": "Discard",
    "rescue": "Rescue",
    "end": "End",
    "spoil": "Spoil",
    "ongoing": "",
}


# For effects that have no symbol of a good: the fewest words, and an icon.
_OF_CARDS = {
    "discard-from-field": ("{discard} field", "card-discard"),
    "discard-from-deck": ("{discard} deck", "card-pick"),
    "search-deck": ("{discard} deck", "card-pick"),
    "peek-discard": ("Peek", "eyeball"),
    "discard-on-deck": ("{discard} on deck", "card-burn"),
    "resleeve": ("Resleeve", "card-exchange"),
    "field-to-on-deck": ("Replant", "card-pickup"),
    "reserve": ("Reserve", "bookmark"),
    "sacrifice": ("Sacrifice", "sacrificial-dagger"),
    "extra-buy": ("", "shopping-bag"),
    "buy-limit": ("", "shopping-bag"),
    "give-up-vale": ("Lose it", ""),
    "charge-token": ("Charge", "power-lightning"),
    "trade": ("", "trade"),
    "discount": ("", "price-tag"),
    "discount-here": ("", "price-tag"),
}
_CUTS = (
    (r" (on|for) this card$| on a (field )?card$|, repeat$", ""),
    (r"^at most (\d+) ", r"max \1"),
    (r"^lose ", "−"),
    (r" ?\b(card|symbol|vale)s?$", r"{\1}"),
    (r" per ?", "/"),
    # A lone symbol would read as a part of a price.
    (r"^((\{[^}]*\})+)$", r"+\1"),
)


def terse(bearer: Bearer) -> str:
    """All its abilities in the width of three or four symbols each, with no timing."""
    text = "; ".join(map(_terse_ability, bearer.abilities))
    return text[:1].upper() + text[1:]


def _terse_ability(ability: Ability) -> str:
    if ability.when == "rescue":
        return "Rescue"
    text = ", ".join(map(_terse_effect, ability.do))
    return f"{text} if {ability.needs.brief()}" if ability.needs else text


def _terse_effect(effect: Effect) -> str:
    text = effect.brief()
    for pattern, shorter in _CUTS:
        text = re.sub(pattern, shorter, text)
    return _of_cards(effect)[0] or text


def _of_cards(effect: Effect) -> tuple[str, str]:
    return _OF_CARDS.get(keyword(type(effect).__name__), ("", ""))


def sign_of(ability: Ability) -> Pip:
    """With no room for any words: a diamond that shows what the ability works on."""
    plain, effect = SYMBOLS["ability"], ability.do[0]
    if icon := "life-buoy" if ability.when == "rescue" else _of_cards(effect)[1]:
        return structs.replace(plain, icon=icon)
    goods = [SYMBOLS[part.name] for part in parts_of(effect.brief()) if isinstance(part, Icon)]
    if not goods:
        return plain
    return structs.replace(plain, icon=goods[0].icon, fill=goods[0].fill, ink=goods[0].ink)


def timed_briefs(bearer: Bearer) -> list[str]:
    """Icon text for each ability, with its timing."""
    return [_timed(_TIMINGS[ability.when], _brief(ability)) for ability in bearer.abilities]


def briefs(bearer: Bearer) -> tuple[str, ...]:
    """All its abilities as one text: with their timings, and then without."""
    timed = [
        _timed(_TIMINGS[when], "; ".join(map(_brief, abilities)))
        for when, abilities in groupby(bearer.abilities, lambda ability: ability.when)
    ]
    # A lone symbol would not read as an ability.
    timed = [f"Always: {text}" if " " not in text else text for text in timed]
    # Without its timing, a rescue would read as something that can be done at will.
    bare = ["Rescue" if one.when == "rescue" else _brief(one) for one in bearer.abilities]
    return ". ".join(timed), ". ".join(_timed("", text) for text in bare)


def _brief(ability: Ability) -> str:
    """A vale that is given up for goods is their price."""
    return re.sub(r"^lose this vale, (?=\{)", "trade this vale for ", ability.brief())


def _timed(timing: str, text: str) -> str:
    return f"{timing}: {text}" if timing else text[:1].upper() + text[1:]
