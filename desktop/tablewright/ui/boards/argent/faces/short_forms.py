"""What a Spell does, in ever fewer words. Every form keeps every clause."""

import re
from collections.abc import Iterator

# Each is applied on top of those before it. All harm is done to Mages, so that word can go.
_CUTS = (
    (r"In one room: (.+); in an adjacent room: \1", r"In 2 adjacent rooms: \1"),
    (r" or steal ", " or "),
    (r"a Mage in each of", "1 each in"),
    (r"from slots or the Infirmary, to any open slot", "wounded too, anywhere"),
    (r"go to an open slot", "change slot"),
    (r"(\d|all|any number of) Mages of yours", r"\1 of yours"),
    (r"any number of Mages", "any number"),
    (r"(\d|all) Mages", r"\1"),
    (r"a foe's Mage", "a foe"),
    (r"In one room:", "One room:"),
    (r"lock that room", "lock it"),
    (r"a Mage of that foe", "1 of theirs"),
    (r"of that foe", "of theirs"),
    (r", with no bonus", ", no bonus"),
    (r"that Mage\b", "it"),
    (r"\b(any|a) Mage\b", "one"),
    (r" one; may", ","),
    (r" one within its room", " within"),
    (r"refresh a Spell", "refresh {spell}"),
    (r"or Treasure", "or {treasure}"),
    (r"This round: when", "This round, if"),
    (r", then", ";"),
    (r"(into shadow); this round: place only as shadows", r"\1; place only there this round"),
)


def short_forms(text: str) -> Iterator[str]:
    """The text itself, and then each shorter form of it."""
    yield text
    for pattern, shorter in _CUTS:
        if (cut := re.sub(pattern, shorter, text)) != text:
            yield (text := cut)
