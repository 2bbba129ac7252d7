"""Overlays, crafted cards, and what a card or a player's vales and totem add up to."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct

from tablewright.engine.memo import for_one_game
from tablewright.games.mystic_vale.designs import Advancement, Bearer, Layer
from tablewright.games.mystic_vale.effects.base import SPIRITS, Ability, Ongoing, Timing
from tablewright.games.mystic_vale.effects.counts import Printed

Spirits = tuple[int, int, int, int]
NO_CARD = -1


class Overlay(Struct, frozen=True, gc=False):
    """A design made for one slot, such as `podlings-top`. `values` are that slot's own."""

    id: str
    slot: int
    values: Layer
    printed: bool
    cost: int
    level: int
    strip: bool

    @staticmethod
    def of(overlay_id: str, slot: int, design: Layer) -> "Overlay":
        if not isinstance(design, Advancement):
            return Overlay(overlay_id, slot, design, True, 0, 0, False)
        own = design.in_slot(slot)
        strip = any(ability.strip for ability in own.abilities)
        return Overlay(overlay_id, slot, own, False, own.cost, own.level, strip)


class Card(Struct, frozen=True, gc=False, cache_hash=True, array_like=True):
    """An overlay's id or "" for each slot. `covered` lists the slots whose strip is hidden."""

    layers: tuple[str, ...] = ("", "", "")
    covered: tuple[int, ...] = ()

    def holding(self, slot: int, overlay: str) -> "Card":
        """With that slot filled, or emptied by ""."""
        return _holding(self, slot, overlay)


@for_one_game
@lru_cache(maxsize=20_000)
def shared(card: Card) -> Card:
    """One object for equal cards. They key many tables, and a dict knows its own key at once."""
    return card


@for_one_game
@lru_cache(maxsize=20_000)
def _holding(card: Card, slot: int, overlay: str) -> Card:
    layers = (*card.layers[:slot], overlay, *card.layers[slot + 1 :])
    return shared(Card(layers, tuple(s for s in card.covered if s != slot)))


class Power(Struct, frozen=True, gc=False, array_like=True):
    """One ability in play: its number on an overlay, vale or totem, and the card that holds it."""

    bearer: str
    number: int
    card: int = NO_CARD


class Sums(Struct, frozen=True, gc=False):
    """The symbols of one card, or of a player's vales and totem, ongoing abilities included."""

    title: str
    mana: int
    spirits: Spirits | None
    guardians: int
    decay: int
    growth: int
    net_decay: int
    vp: int
    end_vp: int
    token_value: int
    # For each timing, the bearer and number of every ability that shows.
    abilities: Mapping[Timing, tuple[tuple[str, int], ...]]


def printed_on(card: Card, overlays: Mapping[str, Overlay]) -> dict[str, int]:
    """The card's symbols by the names that abilities count them by, whatever its abilities do."""
    layers = [overlays[layer].values for layer in card.layers if layer]
    found = {
        name: sum([getattr(layer, name.replace("-", "_")) for layer in layers])
        for name in (*SPIRITS, "mana", "guardians", "decay", "growth", "vp", "end-vp")
    }
    found["spirits"] = sum([found[kind] for kind in SPIRITS])
    kinds = ("mana", "spirits", "guardians", "decay", "growth")
    return found | {"symbols": sum([found[kind] for kind in kinds]), "advancements": len(layers)}


def card_sums(card: Card, overlays: Mapping[str, Overlay], added_guardians: int = 0) -> Sums:
    layers = [overlays[layer] for layer in card.layers if layer]
    printed = printed_on(card, overlays)
    printed["guardians"] += added_guardians
    return add_up([(one.id, one.values, one.slot in card.covered) for one in layers], printed)


def add_up(parts: Iterable[tuple[str, Bearer, bool]], printed: Printed) -> Sums:
    """Each part is an id, its values, and whether its strip is covered. A card has `printed`."""
    bearers: list[Bearer] = []
    ongoing: list[Ability] = []
    abilities: dict[Timing, tuple[tuple[str, int], ...]] = {}
    mana = animal = forest = sky = wild = decay = growth = vp = end_vp = 0
    for name, bearer, covered in parts:
        bearers.append(bearer)
        mana, vp, end_vp = mana + bearer.mana, vp + bearer.vp, end_vp + bearer.end_vp
        animal, forest = animal + bearer.animal, forest + bearer.forest
        sky, wild = sky + bearer.sky, wild + bearer.wild
        decay, growth = decay + bearer.decay, growth + bearer.growth
        for number, ability in enumerate(bearer.abilities):
            if covered and ability.strip:
                continue
            if ability.when != "ongoing":
                abilities[ability.when] = (*abilities.get(ability.when, ()), (name, number))
            elif not ability.needs or ability.needs.admits(printed[ability.needs.count]):
                ongoing.append(ability)
    figures = Ongoing(printed, decay, growth)
    for ability in ongoing:
        for effect in ability.do:
            effect.alter(figures)
    spirits = (animal, forest, sky, wild)
    return Sums(
        title=" + ".join([bearer.name for bearer in bearers]) or "a blank card",
        mana=mana,
        spirits=spirits if any(spirits) else None,
        guardians=printed.get("guardians", 0),
        decay=figures.decay,
        growth=figures.growth,
        net_decay=figures.decay - figures.growth,
        vp=vp,
        end_vp=end_vp,
        token_value=figures.token_value,
        abilities=abilities,
    )
