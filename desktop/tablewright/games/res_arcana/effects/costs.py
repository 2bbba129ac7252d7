"""The costs that a power can have in card data."""

from typing import ClassVar

from tablewright.engine.effects import Cause
from tablewright.engine.icon_text import icon, row
from tablewright.engine.steps import Step
from tablewright.engine.wording import listed
from tablewright.games.res_arcana.effects.base import Cost, Trait
from tablewright.games.res_arcana.essences import (
    ALL_KINDS,
    NOTHING,
    Essences,
    Mix,
    beyond,
    covers,
    essence_icon,
    goods_of,
    worded,
)
from tablewright.games.res_arcana.rules.payments import ChooseAmount, charge
from tablewright.games.res_arcana.rules.prices import affords, shortfall
from tablewright.games.res_arcana.rules.targets import ChooseComponent, ChooseDiscard
from tablewright.games.res_arcana.state import Cards, ResArcanaState


def _plural(traits: tuple[Trait, ...]) -> str:
    return listed((f"{trait.title()}s" for trait in traits), "or") if traits else "artifacts"


class Turn(Cost, frozen=True):
    """Turn this component, which must be upright."""

    always_payable: ClassVar[bool] = True
    open_to_rivals: ClassVar[bool] = False

    def can_pay(self, game: ResArcanaState, cause: Cause) -> bool:
        return cause.card not in game.seats[cause.seat].turned

    def lack(self, game: ResArcanaState, cause: Cause) -> str:
        return "it is already turned"

    def pay(self, game: ResArcanaState, cause: Cause) -> None:
        if cause.card in game.seats[cause.seat].board:
            game.turn(cause.seat, cause.card, cause.card, "cost")

    def words(self) -> str:
        return "turn this"

    def brief(self) -> str:
        return "{turn}"


class Spend(Cost, frozen=True):
    """Pay these essences from the pool."""

    essences: Essences

    def __post_init__(self) -> None:
        if not self.essences.size:
            raise ValueError("'spend' needs at least one essence")

    def can_pay(self, game: ResArcanaState, cause: Cause) -> bool:
        return affords(game.seats[cause.seat].pool, self.essences)

    def lack(self, game: ResArcanaState, cause: Cause) -> str:
        return f"you lack {shortfall(game.seats[cause.seat].pool, self.essences)}"

    def pay(self, game: ResArcanaState, cause: Cause) -> Step | None:
        return charge(game, cause.seat, cause.card, self.essences)

    def words(self) -> str:
        return f"pay {self.essences.as_cost()}"

    def brief(self) -> str:
        return self.essences.cost_icons()

    def from_pool(self) -> Mix:
        return self.essences.named


class SpendOneKind(Cost, frozen=True):
    """Pay any number of one essence, even none; that number is counted."""

    always_payable: ClassVar[bool] = True
    comes_last: ClassVar[bool] = True

    def pay(self, game: ResArcanaState, cause: Cause) -> Step:
        return ChooseAmount(cause.seat, cause.card)

    def words(self) -> str:
        return "pay X essences of one kind"

    def brief(self) -> str:
        return essence_icon(ALL_KINDS, "X")


class SpendStored(Cost, frozen=True):
    """Pay these named essences from those that lie on this component."""

    open_to_rivals: ClassVar[bool] = False
    essences: Essences

    def __post_init__(self) -> None:
        self.essences.check_named("spend-stored")

    def can_pay(self, game: ResArcanaState, cause: Cause) -> bool:
        return covers(game.stored.get(cause.card, NOTHING), self.essences.named)

    def lack(self, game: ResArcanaState, cause: Cause) -> str:
        missing = beyond(self.essences.named, game.stored.get(cause.card, NOTHING))
        return f"it needs another {worded(missing)} on the card itself"

    def pay(self, game: ResArcanaState, cause: Cause) -> None:
        if cause.card in game.stored:
            seat, card, mix = cause.seat, cause.card, self.essences.named
            game.unstore(card, mix)
            game.emit("spent-stored", seat, "", card, "supply", cause=card, goods=goods_of(mix))

    def words(self) -> str:
        return f"remove {self.essences.as_cost()} from it"

    def brief(self) -> str:
        return row("{store}", self.essences.cost_icons())

    def from_card(self) -> Mix:
        return self.essences.named


class TurnAnother(Cost, frozen=True):
    """Turn another upright card of yours that is a `dragon` or a `creature`."""

    trait: Trait

    def targets(self, game: ResArcanaState, cause: Cause) -> Cards:
        turned = game.seats[cause.seat].turned
        owned = game.artifacts(cause.seat, (self.trait,))
        return tuple(card for card in owned if card != cause.card and card not in turned)

    def can_pay(self, game: ResArcanaState, cause: Cause) -> bool:
        return bool(self.targets(game, cause))

    def lack(self, game: ResArcanaState, cause: Cause) -> str:
        return f"you have no upright {self.trait.title()} to turn"

    def pay(self, game: ResArcanaState, cause: Cause) -> Step:
        return ChooseComponent(cause.seat, cause.card, "turn", self.targets(game, cause))

    def words(self) -> str:
        return f"turn one of your {_plural((self.trait,))}"

    def brief(self) -> str:
        return row("{turn}", icon(self.trait))


class DestroyThis(Cost, frozen=True):
    """Destroy this artifact."""

    open_to_rivals: ClassVar[bool] = False

    def can_pay(self, game: ResArcanaState, cause: Cause) -> bool:
        return (
            cause.card in game.components.artifacts and cause.card in game.seats[cause.seat].board
        )

    def lack(self, game: ResArcanaState, cause: Cause) -> str:
        return "only an artifact of your own can be destroyed"

    def pay(self, game: ResArcanaState, cause: Cause) -> None:
        if cause.card in game.seats[cause.seat].board:
            game.destroy(cause.seat, cause.card, cause.card)

    def words(self) -> str:
        return "destroy this"

    def brief(self) -> str:
        return "{destroy} this"


class Destroy(Cost, frozen=True):
    """Destroy one of your artifacts, with one of `traits` or `another` one; its size is counted."""

    counts: ClassVar[str] = "the number of essences in the destroyed card's cost"
    traits: tuple[Trait, ...] = ()
    another: bool = False

    def targets(self, game: ResArcanaState, cause: Cause) -> Cards:
        owned = game.artifacts(cause.seat, self.traits)
        return tuple(card for card in owned if not (self.another and card == cause.card))

    def can_pay(self, game: ResArcanaState, cause: Cause) -> bool:
        return bool(self.targets(game, cause))

    def lack(self, game: ResArcanaState, cause: Cause) -> str:
        return f"you have no {'other ' * self.another}{_plural(self.traits)} to destroy"

    def pay(self, game: ResArcanaState, cause: Cause) -> Step:
        return ChooseComponent(cause.seat, cause.card, "destroy", self.targets(game, cause))

    def words(self) -> str:
        return f"destroy {'another' if self.another else 'one'} of your {_plural(self.traits)}"

    def brief(self) -> str:
        return row("{destroy}", *map(icon, self.traits), "other" * self.another)


class Discard(Cost, frozen=True):
    """Discard a card from your hand; its size is counted."""

    counts: ClassVar[str] = "the number of essences in the discarded card's cost"

    def can_pay(self, game: ResArcanaState, cause: Cause) -> bool:
        return bool(game.seats[cause.seat].hand)

    def lack(self, game: ResArcanaState, cause: Cause) -> str:
        return "you have no card in hand to discard"

    def pay(self, game: ResArcanaState, cause: Cause) -> Step:
        return ChooseDiscard(cause.seat, cause.card)

    def words(self) -> str:
        return "discard a card"

    def brief(self) -> str:
        return "{discard}"
