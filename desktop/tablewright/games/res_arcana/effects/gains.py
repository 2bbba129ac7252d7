"""The effects that a power or a collect ability can have in card data."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from tablewright.engine.steps import Step
from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.components import Positive
from tablewright.games.res_arcana.effects.base import (
    Cost,
    Effect,
    Glyph,
    check_costs,
    essence_glyphs,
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


def _token(text: str, essence: Essence) -> Glyph:
    return Glyph("essence", text, (ESSENCES.index(essence),))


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

    def glyphs(self) -> list[Glyph]:
        return essence_glyphs(self.essences, self.essences.gainable)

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

    def glyphs(self) -> list[Glyph]:
        return [Glyph("store"), *essence_glyphs(self.essences, self.essences.gainable)]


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

    def glyphs(self) -> list[Glyph]:
        token = Glyph("essence", "X", (GOLD,) if self.of == "gold" else NON_GOLD)
        return [token, *[Glyph("word", f"+{self.plus}")] * bool(self.plus)]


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

    def glyphs(self) -> list[Glyph]:
        return [Glyph("store"), Glyph("word", "it" if self.where == "this" else "on any")]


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

    def glyphs(self) -> list[Glyph]:
        return [Glyph("rivals"), *essence_glyphs(self.essences, ())]


class MatchRival(Effect, frozen=True):
    """Gain one `gain` essence for each `per` essence in the pool of a rival you choose."""

    gain: Essence
    per: Essence

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step:
        return ChooseRival(seat, source, ESSENCES.index(self.gain), ESSENCES.index(self.per))

    def text(self) -> str:
        return f"gain 1 {self.gain.title()} for each {self.per.title()} in one rival's pool"

    def glyphs(self) -> list[Glyph]:
        return [_token("", self.gain), Glyph("word", "="), Glyph("rivals"), _token("", self.per)]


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

    def glyphs(self) -> list[Glyph]:
        escape = [glyph for cost in self.escape for glyph in cost.glyphs()]
        return [Glyph("loss", str(self.amount)), *[Glyph("word", "or")] * bool(escape), *escape]


class Ignore(Effect, frozen=True):
    """Ignore the Life loss that you are reacting to."""

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step:
        return Dodge(seat)

    def text(self) -> str:
        return "ignore the loss"

    def glyphs(self) -> list[Glyph]:
        return [Glyph("shield")]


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

    def glyphs(self) -> list[Glyph]:
        if self.which == "this":
            return [Glyph("straighten"), Glyph("word", "this")]
        return [Glyph("straighten"), Glyph("card" if self.which == "any" else self.which)]


class Draw(Effect, frozen=True):
    """Draw this many cards."""

    count: Positive

    def happen(self, game: ResArcanaState, seat: int, source: str) -> None:
        game.draw(seat, self.count)

    def text(self) -> str:
        return f"draw {counted(self.count, 'card')}"

    def glyphs(self) -> list[Glyph]:
        return [Glyph("draw", str(self.count))]


class Cycle(Effect, frozen=True):
    """Draw this many cards, then discard as many as you drew."""

    count: Positive

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step | None:
        drawn = game.draw(seat, self.count)
        return ChooseDiscard(seat, source, drawn) if drawn else None

    def text(self) -> str:
        return f"draw {counted(self.count, 'card')}, then discard as many"

    def glyphs(self) -> list[Glyph]:
        return [Glyph("draw", str(self.count)), Glyph("discard", str(self.count))]


class Peek(Effect, frozen=True):
    """Look at this many top cards of your deck or the monument deck, and reorder them."""

    count: Annotated[int, Meta(ge=1, le=6)]

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step:
        return ChooseDeck(seat, self.count)

    def text(self) -> str:
        return f"reorder the top {counted(self.count, 'card')} of your deck or the monument deck"

    def glyphs(self) -> list[Glyph]:
        return [Glyph("peek", str(self.count))]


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

    def glyphs(self) -> list[Glyph]:
        price = "free" if self.free else f"−{self.discount}" if self.discount else ""
        return [
            Glyph("place"),
            *([] if self.wanted == "artifact" else [Glyph(self.wanted)]),
            *[Glyph("discard")] * (self.origin != "hand"),
            *[Glyph("word", price)] * bool(price),
        ]


class CheckVictory(Effect, frozen=True):
    """Hold a victory check at once."""

    def happen(self, game: ResArcanaState, seat: int, source: str) -> Step:
        return VictoryCheck()

    def text(self) -> str:
        return "hold a victory check now"

    def glyphs(self) -> list[Glyph]:
        return [Glyph("check"), Glyph("word", "now")]


class BonusPoints(Effect, frozen=True):
    """Have this many more victory points until the end of the next or current victory check."""

    points: Positive

    def happen(self, game: ResArcanaState, seat: int, source: str) -> None:
        game.seats[seat].bonus += self.points
        game.narrate(seat, f"has {counted(self.points, 'more point')} for this check")

    def text(self) -> str:
        return f"have {counted(self.points, 'more victory point')} for that check"

    def glyphs(self) -> list[Glyph]:
        return [Glyph("points", f"+{self.points}")]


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

    def glyphs(self) -> list[Glyph]:
        gain = essence_glyphs(self.gain, self.gain.gainable)
        return [*gain, Glyph("word", "if"), Glyph("store"), _token("", self.stored)]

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

    def glyphs(self) -> list[Glyph]:
        return [Glyph("store"), Glyph("word", f"+{self.count} each kind")]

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

    def glyphs(self) -> list[Glyph]:
        tokens = essence_glyphs(self.essences, ())
        return [Glyph("word", "pay"), *tokens, Glyph("word", "or"), Glyph("turn")]
