"""The box of Mystic Vale: its sections, the tables derived from them, and their text."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from msgspec import structs

from tablewright.engine.components import Component, Components, Flaw
from tablewright.engine.errors import suggestion
from tablewright.engine.memo import Memo
from tablewright.engine.wording import counted, listed
from tablewright.games.mystic_vale.crafting import (
    Card,
    Overlay,
    Sums,
    add_up,
    card_sums,
    printed_on,
    shared,
)
from tablewright.games.mystic_vale.designs import (
    SLOTS,
    Advancement,
    Bearer,
    Conclave,
    Land,
    Layer,
    Seating,
    Setup,
    SpiritCost,
    Totem,
    Vale,
)
from tablewright.games.mystic_vale.effects.base import SPIRITS, amount_words
from tablewright.games.mystic_vale.effects.counts import Printed
from tablewright.games.mystic_vale.payments import Payment, payments

# The decks and the rows of a commons run: advancements of levels 1 to 3, vales of levels 1 and 2.
ROWS, FIRST_VALE_ROW = 5, 3


class MysticValeComponents(Components, frozen=True, kw_only=True):
    advancements: dict[str, Advancement]
    vales: dict[str, Vale]
    totems: dict[str, Totem]
    conclaves: dict[str, Conclave]
    lands: dict[str, Land]
    setup: Setup
    seatings: dict[int, Seating]

    @cached_property
    def overlays(self) -> dict[str, Overlay]:
        designs: list[Layer] = [*self.lands.values(), *self.advancements.values()]
        return {
            f"{design.id}-{name}": Overlay.of(f"{design.id}-{name}", slot, design)
            for design in designs
            for slot, name in enumerate(SLOTS)
        }

    @cached_property
    def bearers(self) -> dict[str, Bearer]:
        """Every overlay, vale and totem."""
        layers: dict[str, Bearer] = {key: overlay.values for key, overlay in self.overlays.items()}
        return {**layers, **self.vales, **self.totems}

    @cached_property
    def card_timings(self) -> frozenset[str]:
        """The timings that any overlay has, so that the field is searched for no other."""
        return frozenset(a.when for o in self.overlays.values() for a in o.values.abilities)

    @cached_property
    def sums(self) -> Memo[Card, Sums]:
        return Memo(lambda card: card_sums(card, self.overlays))

    @cached_property
    def guarded_sums(self) -> Memo[tuple[Card, int], Sums]:
        """For a card with that many guardians added."""
        return Memo(lambda guarded: card_sums(guarded[0], self.overlays, guarded[1]))

    @cached_property
    def printed(self) -> Memo[Card, Printed]:
        return Memo(lambda card: printed_on(card, self.overlays))

    @cached_property
    def estates(self) -> Memo[tuple[str, ...], Sums]:
        """What a player's totem and vales add up to."""
        return Memo(lambda owned: add_up([(k, self.bearers[k], False) for k in owned], {}), 2000)

    @cached_property
    def lowest_cost(self) -> int:
        """With less mana than this, no advancement need be looked at."""
        return min((o.cost for o in self.overlays.values() if not o.printed), default=0)

    @cached_property
    def payable(self) -> Memo[tuple[int, ...], Memo[str, tuple[Payment, ...]]]:
        """For the spirits at hand, the ways to pay for each vale."""
        return Memo(lambda held: Memo(lambda vale: payments(self.vales[vale].cost, held)), 2000)

    @cached_property
    def starting_cards(self) -> tuple[Card, ...]:
        printed = [
            Card().holding(overlay.slot, overlay.id)
            for overlay in self.overlays.values()
            if overlay.printed
            for _ in range(overlay.values.copies)
        ]
        return (*printed, *[shared(Card())] * (self.setup.cards - len(printed)))

    @cached_property
    def supply(self) -> dict[str, int]:
        """The piles that are always for sale."""
        return {
            key: overlay.values.copies
            for key, overlay in self.overlays.items()
            if not overlay.printed and not overlay.level and overlay.values.copies
        }

    @cached_property
    def stock(self) -> tuple[tuple[str, ...], ...]:
        """Every copy that can go into each of the five decks."""
        decks: list[list[str]] = [[] for _ in range(ROWS)]
        for key, overlay in self.overlays.items():
            if overlay.level:
                decks[overlay.level - 1] += [key] * overlay.values.copies
        for key, vale in self.vales.items():
            decks[self.deck_of(key)] += [key] * vale.copies
        return tuple(map(tuple, decks))

    def deck_of(self, ware: str) -> int:
        """The deck of an overlay's or a vale's printed level."""
        if ware in self.vales:
            return FIRST_VALE_ROW + self.vales[ware].level - 1
        return self.overlays[ware].level - 1

    def __reduce__(self) -> tuple[Any, ...]:
        # The derived tables hold functions, and are made anew on the other side.
        return _rebuilt, (structs.asdict(self),)

    def flaws(self) -> Iterator[Flaw]:
        for players in range(2, 7):
            if players not in self.seatings:
                yield Flaw("seatings", "", f"there is no seating for {players} players")
        for players in self.seatings.keys() - range(2, 7):
            yield Flaw("seatings", str(players), f"Mystic Vale is not for {players} players")
        if (printed := len(self.starting_cards)) > self.setup.cards:
            message = f"the lands fill {printed} cards, but a deck has {self.setup.cards}"
            yield Flaw("lands", next(iter(self.lands)), f"{message}; lower their copies")
        if self.setup.last_round % 2:
            yield Flaw("setup", "last-round", "must be even, for equal night and day turns")
        if len(self.supply) > 3:
            last = self.overlays[list(self.supply)[-1]].values.id
            yield Flaw("advancements", last, "the supply has room for 3 piles of level 0")
        yield from self._clashes()
        for conclave in self.conclaves.values():
            for section in ("advancements", "vales"):
                known = getattr(self, section)
                for member in getattr(conclave, section):
                    if member not in known:
                        advice = suggestion(member, known)
                        message = f"'{member}' is not among the {section}; {advice}"
                        yield Flaw("conclaves", conclave.id, message)
            if conclave.id in ("off", "random"):
                yield Flaw("conclaves", conclave.id, "that id is a value of the option; change it")

    def _clashes(self) -> Iterator[Flaw]:
        """Moves name pieces by id alone."""
        taken = {*self.lands, *self.overlays}
        for section in ("advancements", "vales", "totems"):
            for key in getattr(self, section):
                if key in taken or key.startswith("card-"):
                    yield Flaw(section, key, f"'{key}' already names another piece; change the id")
                taken.add(key)

    def describe(self, component: Component) -> list[str]:
        if isinstance(component, Conclave):
            return self._contents(component)
        if isinstance(component, Advancement):
            slots = [structs.replace(component.in_slot(s), scan="") for s in range(len(SLOTS))]
            if all(own == slots[0] for own in slots):
                return [price_line(slots[0]), *symbol_lines(slots[0])]
            return [
                f"{name.title()}: {' '.join([price_line(own), *symbol_lines(own)])}"
                for name, own in zip(SLOTS, slots, strict=True)
                if own.copies
            ]
        assert isinstance(component, Bearer)
        if isinstance(component, Vale):
            lead = f"Level {component.level} vale. Costs {cost_words(component.cost)}."
            lead += " You may own only one." * component.unique
        elif isinstance(component, Totem):
            lead = "A totem: in play all game."
        else:
            lead = "Printed on the card: it cannot be moved or covered."
        return [lead, *symbol_lines(component)]

    def _contents(self, conclave: Conclave) -> list[str]:
        lines = ["Recommended: it holds ways to gain VP."] if conclave.recommended else []
        for level in range(1, 4):
            designs = [self.advancements[key] for key in conclave.advancements]
            if names := [design.name for design in designs if design.level == level]:
                lines.append(f"Level {level}: {listed(names)}.")
        if conclave.vales:
            lines.append(f"Vales: {listed(self.vales[key].name for key in conclave.vales)}.")
        return lines or ["An empty list."]


def _rebuilt(sections: dict[str, Any]) -> MysticValeComponents:
    return MysticValeComponents(**sections)


def price_line(advancement: Advancement) -> str:
    kind = f"Level {advancement.level} advancement" if advancement.level else "Always for sale"
    return f"{kind}. Costs {advancement.cost} mana."


def cost_words(cost: SpiritCost) -> str:
    kinds = (*SPIRITS[:3], "of any kind")
    amounts = structs.astuple(cost)
    return listed(f"{n} {kind}" for n, kind in zip(amounts, kinds, strict=True) if n)


def spirit_words(spirits: tuple[int, ...] | list[int]) -> list[str]:
    return [f"{n} {kind}" for n, kind in zip(spirits, SPIRITS, strict=True) if n]


def symbol_lines(bearer: Bearer) -> list[str]:
    """The symbols and abilities in plain words."""
    amounts = zip((bearer.mana, *bearer.spirits, bearer.vp), ("mana", *SPIRITS, "vp"), strict=True)
    gains = [amount_words(amount, kind) for amount, kind in amounts if amount]
    guardians = bearer.guardians if isinstance(bearer, Layer) else 0
    shown = [
        f"{amount} {kind}"
        for amount, kind in ((bearer.decay, "decay"), (bearer.growth, "growth"))
        if amount
    ] + [counted(guardians, "guardian")] * bool(guardians)
    return [
        *[f"Each Harvest: {listed(gains)}."] * bool(gains),
        *[f"Shows {listed(shown)}."] * bool(shown),
        *(ability.words() for ability in bearer.abilities),
        *[f"Worth {bearer.end_vp} VP at the end."] * bool(bearer.end_vp),
    ]
