"""Effects that add essences to a pool."""

from typing import ClassVar, Literal

from tablewright.engine.effects import Cause
from tablewright.engine.icon_text import icon, row
from tablewright.engine.steps import Step
from tablewright.games.res_arcana.effects.base import (
    Effect,
)
from tablewright.games.res_arcana.essences import (
    ESSENCES,
    GOLD,
    NON_GOLD,
    NOTHING,
    Essence,
    Essences,
    Kinds,
    Mix,
    essence_icon,
    only,
)
from tablewright.games.res_arcana.rules.payments import ChooseGain
from tablewright.games.res_arcana.rules.targets import ChooseRival
from tablewright.games.res_arcana.state import ResArcanaState


def _gain(game: ResArcanaState, cause: Cause, gain: Essences) -> Step | None:
    game.gain(cause.seat, gain.named, cause.card)
    return ChooseGain(cause.seat, cause.card, gain.any, gain.gainable) if gain.any else None


class Gain(Effect, frozen=True):
    """Add these essences to your pool."""

    essences: Essences

    def run(self, game: ResArcanaState, cause: Cause) -> Step | None:
        return _gain(game, cause, self.essences)

    def words(self) -> str:
        return f"gain {self.essences.as_gain()}"

    def brief(self) -> str:
        return self.essences.gain_icons()

    def income(self, stored: Mix) -> Essences:
        return self.essences

    def fixed_gain(self) -> Mix | None:
        return None if self.essences.any else self.essences.named


class GainCounted(Effect, frozen=True):
    """Gain what a cost counted, `plus` some: `of` a `mix`, `one-kind`, `other-kind` or `gold`.

    `other-kind` is one kind, and not the one that was paid.
    """

    uses_count: ClassVar[bool] = True
    of: Literal["mix", "one-kind", "other-kind", "gold"] = "mix"
    plus: int = 0

    def run(self, game: ResArcanaState, cause: Cause) -> Step | None:
        count = game.tally + self.plus
        if self.of == "gold" or not count:
            game.gain(cause.seat, only(GOLD, count), cause.card)
            return None
        kinds = tuple(k for k in NON_GOLD if self.of != "other-kind" or not game.paid[k])
        return ChooseGain(cause.seat, cause.card, count, kinds, one_kind=self.of != "mix")

    def words(self) -> str:
        what = {
            "mix": "non-Gold essences",
            "one-kind": "of one non-Gold kind",
            "other-kind": "of one other non-Gold kind",
            "gold": "Gold",
        }
        return f"gain X{f' + {self.plus}' if self.plus else ''} {what[self.of]}"

    def brief(self) -> str:
        token = essence_icon((GOLD,) if self.of == "gold" else NON_GOLD, "X")
        token = row(token, "other" * (self.of == "other-kind"))
        return f"{token} +{self.plus}" if self.plus else token


class RivalsGain(Effect, frozen=True):
    """Every rival, passed or not, gains these named essences."""

    essences: Essences

    def __post_init__(self) -> None:
        self.essences.check_named("rivals-gain")

    def run(self, game: ResArcanaState, cause: Cause) -> None:
        for rival in game.rivals(cause.seat):
            game.gain(rival, self.essences.named, cause.card)

    def words(self) -> str:
        return f"each rival gains {self.essences.as_gain()}"

    def brief(self) -> str:
        return row("{rivals}", self.essences.gain_icons())


class MatchRival(Effect, frozen=True):
    """Gain one `gain` essence for each `per` essence in the pool of a rival you choose."""

    gain: Essence
    per: Essence

    def run(self, game: ResArcanaState, cause: Cause) -> Step:
        return ChooseRival(
            cause.seat, cause.card, ESSENCES.index(self.gain), ESSENCES.index(self.per)
        )

    def words(self) -> str:
        return f"gain 1 {self.gain.title()} for each {self.per.title()} in one rival's pool"

    def brief(self) -> str:
        return row(icon(self.gain), "= {rivals}", icon(self.per))


class GainIfStored(Effect, frozen=True):
    """If any essence of kind `stored` lies on this component, add `gain` to your pool."""

    stored: Essence
    gain: Essences

    def run(self, game: ResArcanaState, cause: Cause) -> Step | None:
        if game.stored.get(cause.card, NOTHING)[ESSENCES.index(self.stored)]:
            return _gain(game, cause, self.gain)
        return None

    def words(self) -> str:
        return f"if you leave any {self.stored.title()} on this, gain {self.gain.as_gain()}"

    def brief(self) -> str:
        return row(self.gain.gain_icons(), "if {store}", icon(self.stored))

    def income(self, stored: Mix) -> Essences | None:
        return self.gain if stored[ESSENCES.index(self.stored)] else None

    def rewards_storing(self) -> Kinds:
        return (ESSENCES.index(self.stored),)
