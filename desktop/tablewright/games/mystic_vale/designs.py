"""The kinds of component in card_data/mystic-vale."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from tablewright.engine.components import Component
from tablewright.games.mystic_vale.effects.base import Ability, Timing

SLOTS = ("top", "middle", "bottom")
Number = Annotated[int, Meta(ge=0, le=99)]
Few = Annotated[int, Meta(ge=0, le=9)]
Abilities = Annotated[tuple[Ability, ...], Meta(max_length=4)]


class Bearer(Component, frozen=True, kw_only=True):
    """Whatever shows symbols and abilities. `vp` is paid every Harvest, `end_vp` counts once."""

    mana: Number = 0
    animal: Few = 0
    forest: Few = 0
    sky: Few = 0
    wild: Few = 0
    decay: Few = 0
    growth: Few = 0
    vp: Number = 0
    end_vp: Number = 0
    abilities: Abilities = ()

    @property
    def spirits(self) -> tuple[int, int, int, int]:
        return self.animal, self.forest, self.sky, self.wild


def _check(abilities: Abilities, what: str, never: tuple[Timing, ...], on_card: bool) -> None:
    for ability in abilities:
        if ability.when in never:
            raise ValueError(f"{what} is never {ability.when}; choose another 'when'")
        if ability.when == "any-time" and on_card:
            raise ValueError("'any-time' is for vales and totems; choose another 'when'")
        if ability.strip and not on_card:
            raise ValueError(f"{what} is not sleeved, so it has no 'strip'")
        if ability.needs:
            ability.needs.tally.check_bearer(what, on_card)
        for effect in ability.do:
            effect.check_bearer(what, on_card)


class Layer(Bearer, frozen=True, kw_only=True):
    """What fills one slot of a card. There are `copies` of it for each of the three slots."""

    guardians: Few = 0
    copies: Annotated[int, Meta(ge=0, le=20)] = 1


class Land(Layer, frozen=True, kw_only=True):
    """Printed on starting cards."""

    def __post_init__(self) -> None:
        _check(self.abilities, "a printed land", ("bought",), on_card=True)
        if any(ability.strip for ability in self.abilities):
            raise ValueError("a printed land cannot be covered, so it has no 'strip'")


class SlotValues(Struct, frozen=True, kw_only=True):
    """Where the copy for one slot differs from its design. What is left out is the design's."""

    copies: Annotated[int, Meta(ge=0, le=20)] | None = None
    cost: Number | None = None
    mana: Number | None = None
    animal: Few | None = None
    forest: Few | None = None
    sky: Few | None = None
    wild: Few | None = None
    guardians: Few | None = None
    decay: Few | None = None
    growth: Few | None = None
    vp: Number | None = None
    end_vp: Number | None = None
    abilities: Abilities | None = None
    scan: str | None = None

    def __post_init__(self) -> None:
        _check(self.abilities or (), "an advancement", (), on_card=True)


_AS_DESIGNED = SlotValues()


class Advancement(Layer, frozen=True, kw_only=True):
    """Level 0 is the Fertile Soil supply."""

    level: Annotated[int, Meta(ge=0, le=3)]
    cost: Number
    top: SlotValues = _AS_DESIGNED
    middle: SlotValues = _AS_DESIGNED
    bottom: SlotValues = _AS_DESIGNED

    def __post_init__(self) -> None:
        _check(self.abilities, "an advancement", (), on_card=True)

    def in_slot(self, slot: int) -> "Advancement":
        """The design with that slot's own values."""
        own = structs.asdict(getattr(self, SLOTS[slot]))
        values = {name: value for name, value in own.items() if value is not None}
        return structs.replace(self, **values, **dict.fromkeys(SLOTS, _AS_DESIGNED))


class SpiritCost(Struct, frozen=True):
    animal: Few = 0
    forest: Few = 0
    sky: Few = 0
    any: Few = 0

    def __post_init__(self) -> None:
        if not 1 <= sum(structs.astuple(self)) <= 9:
            raise ValueError("a vale costs 1 to 9 spirits")


class Vale(Bearer, frozen=True, kw_only=True):
    """Bought with spirits. A player may own only one copy of a `unique` vale."""

    level: Annotated[int, Meta(ge=1, le=2)]
    cost: SpiritCost
    copies: Annotated[int, Meta(ge=0, le=20)] = 1
    unique: bool = False

    def __post_init__(self) -> None:
        _check(self.abilities, "a vale", ("played",), on_card=False)


class Totem(Bearer, frozen=True, kw_only=True):
    def __post_init__(self) -> None:
        _check(self.abilities, "a totem", ("played", "bought"), on_card=False)


class Conclave(Component, frozen=True, kw_only=True):
    """A list of designs by id. `recommended` ones hold enough VP to end the game."""

    recommended: bool = False
    advancements: tuple[str, ...] = ()
    vales: tuple[str, ...] = ()


Rows = Annotated[tuple[Annotated[int, Meta(ge=0, le=4)], ...], Meta(min_length=5, max_length=5)]


class Setup(Struct, frozen=True):
    cards: Annotated[int, Meta(ge=5, le=20)]
    spoil_at: Annotated[int, Meta(ge=2, le=8)]
    advancement_buys: Few
    vale_buys: Few
    most_shields: Few
    last_round: Annotated[int, Meta(ge=2, le=200)]
    totems_dealt: Annotated[int, Meta(ge=1, le=4)]
    commons: Rows
    travelling_stack: Rows
    conclaves: Annotated[int, Meta(ge=1, le=99)]
    conclaves_at_large_equinox: Annotated[int, Meta(ge=1, le=99)]
    recommended_conclaves: Few
    # The defaults of these two are the rules of the games that the first release saved.
    first_prep_ignores_totem: bool = False
    new_vales_wait_for_prep: bool = False


class Seating(Struct, frozen=True):
    """The level 1 advancements kept, and the VP pool, at one player count."""

    level_one: int
    pool: Annotated[int, Meta(ge=1, le=999)]
