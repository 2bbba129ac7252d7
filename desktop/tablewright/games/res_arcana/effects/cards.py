"""Effects that draw, reorder, place, straighten or turn cards."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from tablewright.engine.effects import Cause
from tablewright.engine.icon_text import icon, row
from tablewright.engine.steps import Step
from tablewright.engine.wording import counted
from tablewright.games.res_arcana.components import Positive
from tablewright.games.res_arcana.effects.base import (
    Effect,
)
from tablewright.games.res_arcana.essences import (
    Essences,
)
from tablewright.games.res_arcana.rules.collect import ChooseUpkeep
from tablewright.games.res_arcana.rules.peeking import ChooseDeck
from tablewright.games.res_arcana.rules.placing import (
    ORIGINS,
    WANTED,
    ChoosePlacement,
    Origin,
    Wanted,
)
from tablewright.games.res_arcana.rules.targets import ChooseComponent, ChooseDiscard
from tablewright.games.res_arcana.state import Cards, ResArcanaState


class Straighten(Effect, frozen=True):
    """Straighten `this` component, `any` one of yours, or a `creature` or `dragon` of yours."""

    which: Literal["any", "this", "creature", "dragon"] = "any"

    def targets(self, game: ResArcanaState, seat: int, source: str) -> Cards:
        return tuple(
            card
            for card in game.seats[seat].turned
            if self.which in ("any", *game.card(card).traits)
            or (self.which == "this" and card == source)
        )

    def run(self, game: ResArcanaState, cause: Cause) -> Step:
        among = self.targets(game, cause.seat, cause.card)
        return ChooseComponent(cause.seat, cause.card, "straighten", among)

    def words(self) -> str:
        which = {"any": "one of your components", "this": "this"}
        return f"straighten {which.get(self.which, f'one of your {self.which.title()}s')}"

    def brief(self) -> str:
        which = {"any": "{card}", "this": "this"}
        return row("{straighten}", which.get(self.which, icon(self.which)))


class Draw(Effect, frozen=True):
    """Draw this many cards."""

    count: Positive

    def run(self, game: ResArcanaState, cause: Cause) -> None:
        game.draw(cause.seat, self.count, cause.card)

    def words(self) -> str:
        return f"draw {counted(self.count, 'card')}"

    def brief(self) -> str:
        return icon("draw", self.count)


class Cycle(Effect, frozen=True):
    """Draw this many cards, then discard as many as you drew."""

    count: Positive

    def run(self, game: ResArcanaState, cause: Cause) -> Step | None:
        drawn = game.draw(cause.seat, self.count, cause.card)
        return ChooseDiscard(cause.seat, cause.card, drawn) if drawn else None

    def words(self) -> str:
        return f"draw {counted(self.count, 'card')}, then discard as many"

    def brief(self) -> str:
        return row(icon("draw", self.count), icon("discard", self.count))


class Peek(Effect, frozen=True):
    """Look at this many top cards of your deck or the monument deck, and reorder them."""

    count: Annotated[int, Meta(ge=1, le=6)]

    def run(self, game: ResArcanaState, cause: Cause) -> Step:
        return ChooseDeck(cause.seat, self.count)

    def words(self) -> str:
        return f"reorder the top {counted(self.count, 'card')} of your deck or the monument deck"

    def brief(self) -> str:
        return icon("peek", self.count)


class PlaceCard(Effect, frozen=True):
    """Place a `wanted` card from `origin`, at a `discount` or `free`, within this action."""

    wanted: Wanted = "artifact"
    origin: Origin = "hand"
    discount: int = 0
    free: bool = False

    def run(self, game: ResArcanaState, cause: Cause) -> Step:
        return ChoosePlacement(
            cause.seat, cause.card, self.origin, self.wanted, self.discount, self.free
        )

    def words(self) -> str:
        price = f" for {self.discount} less" if self.discount else ", paying its cost"
        price = " for free" if self.free else price
        return f"place {WANTED[self.wanted]} from {ORIGINS[self.origin]}{price}"

    def brief(self) -> str:
        wanted = "" if self.wanted == "artifact" else icon(self.wanted)
        price = "free" if self.free else f"−{self.discount}" if self.discount else ""
        return row("{place}", wanted, "{discard}" * (self.origin != "hand"), price)


class Upkeep(Effect, frozen=True):
    """After all other collecting, pay these named essences or turn this component."""

    last: ClassVar[bool] = True
    essences: Essences

    def __post_init__(self) -> None:
        self.essences.check_named("upkeep")

    def run(self, game: ResArcanaState, cause: Cause) -> Step:
        return ChooseUpkeep(cause.seat, cause.card, self.essences.named)

    def words(self) -> str:
        return f"pay {self.essences.as_cost()} or turn this"

    def brief(self) -> str:
        return row("pay", self.essences.cost_icons(), "or {turn}")
