"""What an ability can count: for an amount, or for a condition."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tablewright.engine.icon_text import icon

# Those up to `advancements` are printed on cards, and are counted on one card or in the field.
Count = Literal[
    "guardians", "mana", "animal", "forest", "sky", "wild", "spirits", "decay", "growth", "vp",
    "end-vp", "symbols", "advancements",
    "field-cards", "other-field-cards", "owned-vales", "most-guardians",
]  # fmt: skip
Where = Literal["card", "field"]
Printed = Mapping[str, int]

# One of them in words, and on a face.
_PRINTED: dict[str, tuple[str, str]] = {
    "guardians": ("guardian", icon("guardians")),
    "mana": ("mana symbol", icon("mana")),
    "animal": ("animal spirit", icon("animal")),
    "forest": ("forest spirit", icon("forest")),
    "sky": ("sky spirit", icon("sky")),
    "wild": ("wild spirit", icon("wild")),
    "spirits": ("spirit", icon("any")),
    "decay": ("decay symbol", icon("decay")),
    "growth": ("growth symbol", icon("growth")),
    "vp": ("blue VP", icon("vp")),
    "end-vp": ("grey VP", icon("end-vp")),
    "symbols": ("mana, spirit, guardian, decay or growth symbol", "symbol"),
    "advancements": ("filled slot", "filled slot"),
}
# The same, and where it lies.
_OTHERS: dict[str, tuple[str, str, str]] = {
    "field-cards": ("card", "card", " in your field"),
    "other-field-cards": ("other card", "other card", " in your field"),
    "owned-vales": ("vale", "vale", " you own"),
    "most-guardians": ("guardian", icon("guardians"), " on the field card that has most"),
}


class Tally(Struct, frozen=True, gc=False):
    """What is counted, and for a printed symbol, where."""

    what: Count
    where: Where

    @property
    def on_own_card(self) -> bool:
        return self.where == "card" and self.what in _PRINTED

    def count(self, game: Any, seat: int, card: int) -> int:
        """`card` holds the ability. Only an added guardian counts beyond what is printed."""
        what, player = self.what, game.seats[seat]
        if what in _PRINTED:
            cards = (card,) if self.where == "card" else player.field
            if what == "guardians":
                return sum([game.guardians(seat, one) for one in cards])
            printed = game.components.printed
            return sum([printed[player.cards[one]][what] for one in cards])
        if what == "owned-vales":
            return len(player.vales)
        if what == "most-guardians":
            return max([game.guardians(seat, one) for one in player.field], default=0)
        return len(player.field) - int(what == "other-field-cards" and card in player.field)

    def words(self, several: bool = False) -> str:
        """`guardians on this card`."""
        if self.what in _OTHERS:
            thing, _, place = _OTHERS[self.what]
        else:
            thing = _PRINTED[self.what][0]
            place = " on this card" if self.where == "card" else " in your field"
        return f"{thing}{'s' * (several and not thing.endswith('VP'))}{place}"

    def brief(self, several: bool = False) -> str:
        thing = (_OTHERS.get(self.what) or _PRINTED[self.what])[1]
        thing += "s" * (several and not thing.endswith("}"))
        if self.what == "most-guardians":
            return f"{thing} on best card"
        return f"{thing} in field" if self.where == "field" else thing

    def check_place(self) -> None:
        if self.where == "field" and self.what not in _PRINTED:
            raise ValueError(f"'{self.what}' is not printed on cards, so it has no 'where'")

    def check_timing(self, when: str) -> None:
        if when == "ongoing" and not self.on_own_card:
            raise ValueError("an ongoing ability can count only what is on its own card")
        if when == "end" and not self.on_own_card and self.what != "owned-vales":
            raise ValueError(f"at the end there is no field, so '{self.what}' would count nothing")

    def check_bearer(self, what: str, on_card: bool) -> None:
        if self.on_own_card and not on_card:
            raise ValueError(f"{what} is not on a card; count '{self.what}' with 'where: field'")


class Condition(Struct, frozen=True):
    """The ability works only while the count is within these bounds."""

    count: Count
    at_least: Annotated[int, Meta(ge=0, le=99)] = 0
    at_most: Annotated[int, Meta(ge=0, le=99)] | None = None
    where: Where = "card"

    def __post_init__(self) -> None:
        self.tally.check_place()
        if self.at_most is None and not self.at_least:
            raise ValueError("a condition needs 'at-least' or 'at-most'")
        if self.at_most is not None and self.at_most < self.at_least:
            raise ValueError("'at-most' is below 'at-least', so the condition could never hold")

    @property
    def tally(self) -> Tally:
        return Tally(self.count, self.where)

    def admits(self, count: int) -> bool:
        return self.at_least <= count and (self.at_most is None or count <= self.at_most)

    def words(self) -> str:
        """`3 or more guardians on this card`."""
        least, most = self.at_least, self.at_most
        if most is None:
            bounds = f"{least} or more"
        elif least == most:
            bounds = f"exactly {most}" if most else "no"
        else:
            bounds = f"{least} to {most}" if least else f"{most} or fewer"
        return f"{bounds} {self.tally.words(several=not least == most == 1)}"

    def brief(self) -> str:
        least, most = self.at_least, self.at_most
        bounds = (
            f"{least}+"
            if most is None
            else f"{most or 'no'}"
            if least == most
            else f"{least}–{most}"
        )
        return f"{bounds} {self.tally.brief(several=not least == most == 1)}"
