"""Every trait: what Mage powers, Passives and lasting effects are made of."""

from typing import ClassVar, Literal

from tablewright.engine.icon_text import icon
from tablewright.engine.wording import counted, listed
from tablewright.games.argent.card_text import bargain, brief_of, goods_brief, goods_words, words_of
from tablewright.games.argent.effects.base import YOURS, Effect, Goods, Harm, Trait

HARMED = {
    "wound": "wounded",
    "banish": "banished",
    "move": "moved",
    "shadow": "shadowed",
    "take": "taken over",
}
Moment = Literal[
    "gain-int",
    "gain-wis",
    "cast",
    "wound",
    "wounded",
    "fast-action",
    "instant-room",
    "errands-end",
    "round-end",
]
_MOMENTS = {
    "gain-int": ("for each INT you gain", "per {int} gained"),
    "gain-wis": ("for each WIS you gain", "per {wis} gained"),
    "cast": ("after you cast a Spell", "after a Spell"),
    "wound": ("for each Mage you wound", "per wound"),
    "wounded": ("after a Mage of yours is wounded", "when wounded"),
    "fast-action": ("after your Fast Action", "after Fast"),
    "instant-room": ("after you place in an instant room", "instant room"),
    "errands-end": ("when Errands end", "end of Errands"),
    "round-end": ("after Resolution", "end of round"),
}


class Immune(Trait, frozen=True):
    """The Mages are safe from these harms by foes, or with `even-yours` by anyone.

    With `whole-rooms` they are also spared when their owner's effect hits a whole room.
    """

    for_mages: ClassVar[bool] = True
    to: tuple[Harm, ...] = ("wound", "banish", "move", "shadow", "take")
    even_yours: bool = False
    whole_rooms: bool = False

    def words(self, mages: str = YOURS) -> str:
        harms = listed((HARMED[harm] for harm in self.to), "or")
        by = " by foes" + ", or by your own effects that hit a whole room" * self.whole_rooms
        return f"{mages} cannot be {harms}{'' if self.even_yours else by}"

    def brief(self, mages: str = YOURS) -> str:
        if len(self.to) == len(HARMED):
            return "immune to all harm"
        return f"can't be {listed((HARMED[harm] for harm in self.to), 'or')}"


class SpellProof(Trait, frozen=True):
    """Foes' Spells do not affect the Mages."""

    for_mages: ClassVar[bool] = True

    def words(self, mages: str = YOURS) -> str:
        return f"foes' Spells do not affect {mages}"

    def brief(self, mages: str = YOURS) -> str:
        return "immune to Spells"


class Discount(Trait, frozen=True):
    """Your Spells cost less Mana, but not below `least`. As a power it needs a slot."""

    for_mages: ClassVar[bool] = True
    mana: int = 1
    least: int = 0

    def words(self, mages: str = YOURS) -> str:
        when = "while this Mage is in a slot, " if mages == "this Mage" else ""
        floor = f", but not less than {self.least}" if self.least else ""
        return f"{when}your Spells cost {self.mana} less Mana{floor}"

    def brief(self, mages: str = YOURS) -> str:
        return f"Spells cost {icon('mana', self.mana)} less"


class Surcharge(Trait, frozen=True):
    """Foes pay you Mana for each Spell they cast."""

    mana: int = 1

    def words(self, mages: str = YOURS) -> str:
        return f"foes pay you {self.mana} extra Mana for each Spell"

    def brief(self, mages: str = YOURS) -> str:
        return f"foes pay you {icon('mana', self.mana)} a Spell"


class FreeCasting(Trait, frozen=True):
    """Your Spells cost nothing."""

    def words(self, mages: str = YOURS) -> str:
        return "it costs no Mana"


class TirelessCasting(Trait, frozen=True):
    """Casting does not exhaust your books."""

    def words(self, mages: str = YOURS) -> str:
        return "it does not exhaust"


class NoCasting(Trait, frozen=True):
    """Nobody casts Spells."""

    def words(self, mages: str = YOURS) -> str:
        return "nobody casts Spells"


class NoPlacing(Trait, frozen=True):
    """Nobody places Mages."""

    def words(self, mages: str = YOURS) -> str:
        return "nobody places Mages"


class NoPowers(Trait, frozen=True):
    """Your Mages lose their powers, or all do that are not immune to Spells."""

    whose: Literal["own", "any"] = "any"

    def words(self, mages: str = YOURS) -> str:
        if self.whose == "own":
            return "your Mages lose their powers"
        return "all Mages lose their powers, except those immune to Spells"

    def brief(self, mages: str = YOURS) -> str:
        return "no powers" if self.whose == "own" else "no Mage has powers"


class MayShadow(Trait, frozen=True):
    """A placement may shadow a foe's Mage. As a power it may cost Mana."""

    for_mages: ClassVar[bool] = True
    mana: int = 0

    def words(self, mages: str = YOURS) -> str:
        price = f"pay {self.mana} Mana to " if self.mana else ""
        return f"when placing {mages} you may {price}shadow a foe's Mage"

    def brief(self, mages: str = YOURS) -> str:
        return bargain(icon("mana", self.mana), "shadow a foe") if self.mana else "may shadow foes"


class MustShadow(Trait, frozen=True):
    """You place only as a shadow, on a foe's Mage or an empty slot."""

    def words(self, mages: str = YOURS) -> str:
        return "you must place as a shadow, on a foe's Mage or an empty slot"

    def brief(self, mages: str = YOURS) -> str:
        return "place only as shadows"


class Beguile(Trait, frozen=True):
    """Before a placement you may move a foe's Mage within the room that you place in."""

    def words(self, mages: str = YOURS) -> str:
        return "when placing you may first move a foe's Mage within its room, then place there"

    def brief(self, mages: str = YOURS) -> str:
        return "move a foe aside as you place"


class FastCards(Trait, frozen=True):
    """Your Supporters and Vault cards may be used as a Fast Action."""

    def words(self, mages: str = YOURS) -> str:
        return "your Supporters and Vault cards may be used as a Fast Action"

    def brief(self, mages: str = YOURS) -> str:
        return "your cards may be Fast"


class SpareBadge(Trait, frozen=True):
    """One Temporary Badge, which is spent before real ones."""

    def words(self, mages: str = YOURS) -> str:
        return "you have one Temporary Merit Badge"

    def brief(self, mages: str = YOURS) -> str:
        return "temporary {badge}"


class Intercept(Trait, frozen=True):
    """Pay a foe one of these prices for the Bell Tower card that they take."""

    prices: Goods

    def words(self, mages: str = YOURS) -> str:
        return (
            f"when a foe takes a Bell Tower card, you may pay them "
            f"{goods_words(self.prices, 'or')} to get the card and its reward instead"
        )

    def brief(self, mages: str = YOURS) -> str:
        return bargain(goods_brief(self.prices, " or "), "a foe's Bell card")


class Ability(Trait, frozen=True):
    """Something to use on your turn: as the Fast Action, or once after the Action."""

    do: tuple[Effect, ...]
    timing: Literal["fast", "after-action"] = "fast"
    mana: int = 0

    def words(self, mages: str = YOURS) -> str:
        when = "as a Fast Action" if self.timing == "fast" else "once a turn, after your Action"
        return f"{when}, {f'pay {self.mana} Mana to ' if self.mana else ''}{words_of(self.do)}"

    def brief(self, mages: str = YOURS) -> str:
        deed = brief_of(self.do)
        deed = bargain(icon("mana", self.mana), deed) if self.mana else deed
        return f"{'Fast' if self.timing == 'fast' else 'once a turn'}: {deed}"


class Whenever(Trait, frozen=True):
    """Effects that happen at each of these moments."""

    moments: tuple[Moment, ...]
    do: tuple[Effect, ...]

    def words(self, mages: str = YOURS) -> str:
        return f"{listed((_MOMENTS[at][0] for at in self.moments), 'or')}, {words_of(self.do)}"

    def brief(self, mages: str = YOURS) -> str:
        return f"{listed((_MOMENTS[at][1] for at in self.moments), 'or')}: {brief_of(self.do)}"


class MagePower(Trait, frozen=True):
    internal: ClassVar[bool] = True
    for_mages: ClassVar[bool] = True
    for_players: ClassVar[bool] = False


class Strike(MagePower, frozen=True):
    """On placing, pay Mana to wound a foe's Mage and take its slot."""

    mana: int = 1

    def words(self, mages: str = YOURS) -> str:
        return (
            f"when placing {mages} you may pay {self.mana} Mana to wound a foe's Mage "
            "and take its slot"
        )

    def brief(self, mages: str = YOURS) -> str:
        return bargain(icon("mana", self.mana), "wound a foe, take its slot")


class Shove(MagePower, frozen=True):
    """On placing, move a foe's Mage within its room and take its slot."""

    def words(self, mages: str = YOURS) -> str:
        return f"when placing {mages} you may move a foe's Mage within its room and take its slot"

    def brief(self, mages: str = YOURS) -> str:
        return "move a foe aside, take its slot"


class Siphon(MagePower, frozen=True):
    """On placing, gain 1 Mana for each other Mage in the room, up to `most`."""

    most: int = 3

    def words(self, mages: str = YOURS) -> str:
        return (
            f"when placing {mages}, gain 1 Mana for each other Mage in that room, "
            f"up to {counted(self.most, 'Mana', 'Mana')}"
        )

    def brief(self, mages: str = YOURS) -> str:
        return f"{{mana:1}} per Mage in the room, up to {self.most}"


class Swift(MagePower, frozen=True):
    """The Mage may be placed as a Fast Action."""

    def words(self, mages: str = YOURS) -> str:
        return f"{mages} may be placed as your Fast Action"

    def brief(self, mages: str = YOURS) -> str:
        return "may be placed Fast"


class FollowsSpells(MagePower, frozen=True):
    """The Mage may be placed for free after your Action of casting a Spell."""

    def words(self, mages: str = YOURS) -> str:
        return f"after you cast a Spell as your Action, you may place {mages} for free"

    def brief(self, mages: str = YOURS) -> str:
        return "placed free after a Spell"


class BuysMerit(MagePower, frozen=True):
    """On a merit slot the Mage may pay Gold in place of a Badge."""

    gold: int = 4

    def words(self, mages: str = YOURS) -> str:
        return f"on a merit slot, {mages} may pay {self.gold} Gold in place of a Badge"

    def brief(self, mages: str = YOURS) -> str:
        return f"{icon('gold', self.gold)} for a {{badge}}"
