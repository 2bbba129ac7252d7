"""The effects that a power or a collect ability can have in card data."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from tablewright.engine.icon_text import icon, row
from tablewright.engine.steps import Step
from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.components import Positive
from tablewright.games.res_arcana.effects.base import (
    Cost,
    Effect,
    check_costs,
)
from tablewright.games.res_arcana.essences import (
    ALL_KINDS,
    ESSENCES,
    GOLD,
    NON_GOLD,
    NOTHING,
    Essence,
    Essences,
    Kinds,
    Mix,
    essence_icon,
    mix_of,
    only,
)
from tablewright.games.res_arcana.rules.collect import ChooseUpkeep
from tablewright.games.res_arcana.rules.payments import ChooseGain
from tablewright.games.res_arcana.rules.peeking import ChooseDeck
from tablewright.games.res_arcana.rules.placing import (
    ORIGINS,
    WANTED,
    ChoosePlacement,
    Origin,
    Wanted,
)
from tablewright.games.res_arcana.rules.reactions import Attack, Dodge, VictoryCheck
from tablewright.games.res_arcana.rules.targets import ChooseComponent, ChooseDiscard, ChooseRival
from tablewright.games.res_arcana.state import ResArcanaState


def _named_only(essences: Essences, keyword: str) -> None:
    if essences.any or not essences.size:
        raise ValueError(f"'{keyword}' takes named essences, at least one, and no 'any'")


def _gain(game: ResArcanaState, seat: int, source: str, gain: Essences) -> Step | None:
    game.gain(seat, gain.named)
    return ChooseGain(seat, source, gain.any, gain.gainable) if gain.any else None


class Gain(Effect, frozen=True):
    """Add these essences to your pool."""

    essences: Essences

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step | None:
        return _gain(game, seat, source, self.essences)

    def text(self) -> str:
        return f"gain {self.essences.as_gain()}"

    def brief(self) -> str:
        return self.essences.gain_icons()

    def fixed_gain(self) -> Mix | None:
        return None if self.essences.any else self.essences.named


class Store(Effect, frozen=True):
    """Put these essences from the supply on this component."""

    essences: Essences

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step | None:
        gain = self.essences
        game.store(seat, source, gain.named)
        return ChooseGain(seat, source, gain.any, gain.gainable, onto=True) if gain.any else None

    def text(self) -> str:
        return f"put {self.essences.as_gain()} on this"

    def brief(self) -> str:
        return row("{store}", self.essences.gain_icons())


class GainCounted(Effect, frozen=True):
    """Gain as many as a cost counted, `plus` some: `of` any `mix`, `one-kind`, or `gold`."""

    uses_count: ClassVar[bool] = True
    of: Literal["mix", "one-kind", "gold"] = "mix"
    plus: int = 0

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step | None:
        count = game.tally + self.plus
        if self.of == "gold" or not count:
            game.gain(seat, only(GOLD, count))
            return None
        return ChooseGain(seat, source, count, NON_GOLD, one_kind=self.of == "one-kind")

    def text(self) -> str:
        what = {"mix": "non-Gold essences", "one-kind": "of one non-Gold kind", "gold": "Gold"}
        return f"gain X{f' + {self.plus}' if self.plus else ''} {what[self.of]}"

    def brief(self) -> str:
        token = essence_icon((GOLD,) if self.of == "gold" else NON_GOLD, "X")
        return f"{token} +{self.plus}" if self.plus else token


class StorePaid(Effect, frozen=True):
    """Put the essences just paid on `this` component, or on `any` one of yours."""

    where: Literal["this", "any"] = "this"

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step | None:
        if self.where == "any":
            return ChooseComponent(seat, source, "store", game.seats[seat].board)
        game.store(seat, source, game.paid)
        return None

    def text(self) -> str:
        return (
            f"put what you paid on {'this' if self.where == 'this' else 'any of your components'}"
        )

    def brief(self) -> str:
        return "{store} it" if self.where == "this" else "{store} on any"


class RivalsGain(Effect, frozen=True):
    """Every rival, passed or not, gains these named essences."""

    essences: Essences

    def __post_init__(self) -> None:
        _named_only(self.essences, "rivals-gain")

    def happen(self, game: ResArcanaState, seat: int, source: str) -> None:
        for rival in game.rivals(seat):
            game.gain(rival, self.essences.named)

    def text(self) -> str:
        return f"each rival gains {self.essences.as_gain()}"

    def brief(self) -> str:
        return row("{rivals}", self.essences.gain_icons())


class MatchRival(Effect, frozen=True):
    """Gain one `gain` essence for each `per` essence in the pool of a rival you choose."""

    gain: Essence
    per: Essence

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step:
        return ChooseRival(seat, source, ESSENCES.index(self.gain), ESSENCES.index(self.per))

    def text(self) -> str:
        return f"gain 1 {self.gain.title()} for each {self.per.title()} in one rival's pool"

    def brief(self) -> str:
        return row(icon(self.gain), "= {rivals}", icon(self.per))


class LifeLoss(Effect, frozen=True):
    """Each rival who has not passed loses `amount` Life, unless they react or pay the `escape`."""

    amount: Positive
    escape: tuple[Cost, ...] = ()

    def __post_init__(self) -> None:
        check_costs(self.escape)
        if not all(cost.open_to_rivals for cost in self.escape):
            raise ValueError("an escape is paid by a rival, so it cannot turn or use up this card")

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step:
        return Attack(seat, source, self.amount, self.escape)

    def text(self) -> str:
        loss = f"each rival who has not passed loses {self.amount} Life"
        escape = listed(cost.text() for cost in self.escape).replace("your", "their")
        return f"{loss}, unless they {escape}" if self.escape else loss

    def brief(self) -> str:
        escape = row(*(cost.brief() for cost in self.escape))
        return row(icon("loss", self.amount), escape and "or", escape)


class Ignore(Effect, frozen=True):
    """Ignore the Life loss that you are reacting to."""

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step:
        return Dodge(seat)

    def text(self) -> str:
        return "ignore the loss"

    def brief(self) -> str:
        return "{shield}"


class Straighten(Effect, frozen=True):
    """Straighten `this` component, `any` one of yours, or a `creature` or `dragon` of yours."""

    which: Literal["any", "this", "creature", "dragon"] = "any"

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step:
        among = tuple(
            card
            for card in game.seats[seat].turned
            if self.which in ("any", *game.card(card).traits)
            or (self.which == "this" and card == source)
        )
        return ChooseComponent(seat, source, "straighten", among)

    def text(self) -> str:
        which = {"any": "one of your components", "this": "this"}
        return f"straighten {which.get(self.which, f'one of your {self.which.title()}s')}"

    def brief(self) -> str:
        which = {"any": "{card}", "this": "this"}
        return row("{straighten}", which.get(self.which, icon(self.which)))


class Draw(Effect, frozen=True):
    """Draw this many cards."""

    count: Positive

    def happen(self, game: ResArcanaState, seat: int, source: str) -> None:
        game.draw(seat, self.count)

    def text(self) -> str:
        return f"draw {counted(self.count, 'card')}"

    def brief(self) -> str:
        return icon("draw", self.count)


class Cycle(Effect, frozen=True):
    """Draw this many cards, then discard as many as you drew."""

    count: Positive

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step | None:
        drawn = game.draw(seat, self.count)
        return ChooseDiscard(seat, source, drawn) if drawn else None

    def text(self) -> str:
        return f"draw {counted(self.count, 'card')}, then discard as many"

    def brief(self) -> str:
        return row(icon("draw", self.count), icon("discard", self.count))


class Peek(Effect, frozen=True):
    """Look at this many top cards of your deck or the monument deck, and reorder them."""

    count: Annotated[int, Meta(ge=1, le=6)]

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step:
        return ChooseDeck(seat, self.count)

    def text(self) -> str:
        return f"reorder the top {counted(self.count, 'card')} of your deck or the monument deck"

    def brief(self) -> str:
        return icon("peek", self.count)


class PlaceCard(Effect, frozen=True):
    """Place a `wanted` card from `origin`, at a `discount` or `free`, within this action."""

    wanted: Wanted = "artifact"
    origin: Origin = "hand"
    discount: int = 0
    free: bool = False

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step:
        return ChoosePlacement(seat, source, self.origin, self.wanted, self.discount, self.free)

    def text(self) -> str:
        price = f" for {self.discount} less" if self.discount else ", paying its cost"
        price = " for free" if self.free else price
        return f"place {WANTED[self.wanted]} from {ORIGINS[self.origin]}{price}"

    def brief(self) -> str:
        wanted = "" if self.wanted == "artifact" else icon(self.wanted)
        price = "free" if self.free else f"−{self.discount}" if self.discount else ""
        return row("{place}", wanted, "{discard}" * (self.origin != "hand"), price)


class CheckVictory(Effect, frozen=True):
    """Hold a victory check at once."""

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step:
        return VictoryCheck()

    def text(self) -> str:
        return "hold a victory check now"

    def brief(self) -> str:
        return "{check} now"


class BonusPoints(Effect, frozen=True):
    """Have this many more victory points until the end of the next or current victory check."""

    points: Positive

    def happen(self, game: ResArcanaState, seat: int, source: str) -> None:
        game.seats[seat].bonus += self.points
        game.narrate(seat, f"has {counted(self.points, 'more point')} for this check")

    def text(self) -> str:
        return f"have {counted(self.points, 'more victory point')} for that check"

    def brief(self) -> str:
        return icon("points", f"+{self.points}")


class GainIfStored(Effect, frozen=True):
    """If any essence of kind `stored` lies on this component, add `gain` to your pool."""

    stored: Essence
    gain: Essences

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step | None:
        if game.stored.get(source, NOTHING)[ESSENCES.index(self.stored)]:
            return _gain(game, seat, source, self.gain)
        return None

    def text(self) -> str:
        return f"if you leave any {self.stored.title()} on this, gain {self.gain.as_gain()}"

    def brief(self) -> str:
        return row(self.gain.gain_icons(), "if {store}", icon(self.stored))

    def rewards_storing(self) -> Kinds:
        return (ESSENCES.index(self.stored),)


class Grow(Effect, frozen=True):
    """Put this many more on this component of each kind of essence that lies on it."""

    count: Positive

    def happen(self, game: ResArcanaState, seat: int, source: str) -> None:
        held = game.stored.get(source, NOTHING)
        game.store(seat, source, mix_of([self.count if count else 0 for count in held]))

    def text(self) -> str:
        return f"put {self.count} more on this of each kind of essence that you leave on it"

    def brief(self) -> str:
        return row("{store}", f"+{self.count} each kind")

    def rewards_storing(self) -> Kinds:
        return ALL_KINDS


class Upkeep(Effect, frozen=True):
    """After all other collecting, pay these named essences or turn this component."""

    last: ClassVar[bool] = True
    essences: Essences

    def __post_init__(self) -> None:
        _named_only(self.essences, "upkeep")

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step:
        return ChooseUpkeep(seat, source, self.essences.named)

    def text(self) -> str:
        return f"pay {self.essences.as_cost()} or turn this"

    def brief(self) -> str:
        return row("pay", self.essences.cost_icons(), "or {turn}")
