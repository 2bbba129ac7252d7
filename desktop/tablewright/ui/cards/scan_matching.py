"""The places that a scan can go to, and which of them a file's name means."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from msgspec import Struct

from tablewright.ui.cards.field_usage import caption
from tablewright.ui.cards.pack_editor import Entry
from tablewright.ui.cards.variants import variants_of


class Target(Struct, frozen=True):
    """A component, or with a `slot` that copy of it alone. `third` is where the slot lies."""

    section: str
    id: str
    name: str
    label: str
    slot: str = ""
    third: int = 0


def targets_of(entries: Iterable[Entry]) -> list[Target]:
    """In the order of the browser and of an exported spreadsheet."""
    present = [entry for entry in entries if not entry.removed]
    names, targets = Counter(entry.component.name for entry in present), []
    for entry in present:
        card = entry.component
        telling = entry.section if words_of(card.id) == words_of(card.name) else card.id
        label = card.name if names[card.name] == 1 else f"{card.name} ({caption(telling)})"
        targets.append(Target(entry.section, card.id, card.name, label))
        for third, slot in enumerate(variants_of(type(card))):
            targets.append(
                Target(entry.section, card.id, card.name, f"{label}, {slot}", slot, third)
            )
    return targets


def words_of(text: str) -> list[str]:
    """`Druid's_Song02` is `druids`, `song` and `02`."""
    bare = "".join(
        letter
        for letter in unicodedata.normalize("NFKD", text)
        if not unicodedata.combining(letter) and letter not in "'’"
    )
    return re.findall(r"[^\W\d_]+|\d+", re.sub("(?<=[a-z])(?=[A-Z])", " ", bare).casefold())


class Matcher:
    """A name that could mean two cards means neither."""

    def __init__(self, targets: Sequence[Target]) -> None:
        self._known: dict[str, set[Target]] = {}
        for target in targets:
            self._known.setdefault(_key(target.name, target.slot), set()).add(target)
        by_id: dict[str, set[Target]] = {}
        for target in targets:
            by_id.setdefault(_key(target.id, target.slot), set()).add(target)
        self._known |= by_id

    def meant_by(self, file_stem: str) -> Target | None:
        words = words_of(file_stem)
        letters = "".join(word for word in words if not word.isdigit())
        runs = {
            "".join(words[start:end])
            for start in range(len(words))
            for end in range(start + 1, len(words) + 1)
        }
        # A slip in the whole name counts for more than a shorter name within it.
        keys = [*(runs & self._known.keys()), *get_close_matches(letters, self._known, 1, 0.88)]
        if "".join(words) in self._known:
            keys = ["".join(words)]
        longest = max(map(len, keys), default=0)
        found = {target for key in keys if len(key) == longest for target in self._known[key]}
        return found.pop() if len(found) == 1 else None


def _key(name: str, slot: str) -> str:
    return "".join(words_of(name)) + slot
