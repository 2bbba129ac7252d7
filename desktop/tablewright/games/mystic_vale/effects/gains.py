"""Effects that give something and ask nothing."""

from typing import ClassVar, Literal

from tablewright.engine.events import Goods
from tablewright.engine.wording import counted
from tablewright.games.mystic_vale.effects.base import (
    UP_TO_HARVEST,
    Effect,
    Ongoing,
    Positive,
    SpiritKind,
    Timing,
)
from tablewright.games.mystic_vale.notation import source_name
from tablewright.games.mystic_vale.rules.abilities import PowerCause
from tablewright.games.mystic_vale.rules.goods import gain, spend_token, take_vp
from tablewright.games.mystic_vale.state import ValeState

Per = Literal["once", "guardians", "field-cards", "owned-vales", "most-guardians"]
_COUNTED: dict[Per, tuple[str, str, str]] = {
    "guardians": ("guardian", " on this card", "guardian"),
    "field-cards": ("card", " in your field", "field card"),
    "owned-vales": ("vale", " you own", "vale"),
    "most-guardians": ("guardian", " on the field card that has most", "guardian"),
}


def _give(game: ValeState, cause: PowerCause, good: str, amount: int) -> None:
    piece, goods = source_name(game.components, cause.power), [(good, amount)]
    game.emit("gained", cause.seat, piece, cause=cause.card, goods=goods, detail=good)
    gain(game, cause.seat, good, amount)


class Counted(Effect, frozen=True):
    """`amount` for every `every` of what `per` counts, rounded down."""

    internal = True
    good: ClassVar[str]
    unit: ClassVar[str]
    verb: ClassVar[str] = "gain"
    amount: Positive = 1
    per: Per = "once"
    every: Positive = 1

    def __post_init__(self) -> None:
        if self.per == "once" and self.every != 1:
            raise ValueError("'every' needs a 'per' that says what is counted")

    def words(self) -> str:
        gains = f"{self.verb} {self.amount} {self.unit}"
        if self.per == "once":
            return gains
        thing, where, _ = _COUNTED[self.per]
        each = f"each {thing}" if self.every == 1 else f"every {self.every} {thing}s"
        return f"{gains} for {each}{where}"

    def brief(self) -> str:
        if self.per == "once":
            return f"+{self.amount} {self.unit}"
        thing = _COUNTED[self.per][2]
        each = thing if self.every == 1 else f"{self.every} {thing}s"
        return f"{self.amount} {self.unit} per {each}"

    def run(self, game: ValeState, cause: PowerCause) -> None:
        _give(game, cause, self.good, self._total(game, cause))

    def can_work(self, game: ValeState, cause: PowerCause) -> bool:
        return self._total(game, cause) > 0

    def lack(self) -> str:
        return "it would count nothing"

    def yields(self, game: ValeState, cause: PowerCause) -> Goods:
        return ((self.good, self._total(game, cause)),)

    def _total(self, game: ValeState, cause: PowerCause) -> int:
        per, seat = self.per, cause.seat
        if per == "once":
            return self.amount
        if per == "guardians":
            count = game.guardians(seat, cause.power.card)
        elif per == "field-cards":
            count = len(game.seats[seat].field)
        elif per == "owned-vales":
            count = len(game.seats[seat].vales)
        else:
            count = max([game.guardians(seat, card) for card in game.seats[seat].field], default=0)
        return self.amount * (count // self.every)

    def check_timing(self, when: Timing) -> None:
        super().check_timing(when)
        if when == "ongoing" and self.per not in ("once", "guardians"):
            raise ValueError(f"ongoing growth can count guardians, but not '{self.per}'")
        if when == "end" and self.per in ("field-cards", "most-guardians"):
            raise ValueError(f"at the end there is no field, so '{self.per}' would count nothing")

    def check_bearer(self, what: str, on_card: bool) -> None:
        if self.per == "guardians" and not on_card:
            raise ValueError(f"{what} is not on a card, so it has no guardians or decay cap")


class Mana(Counted, frozen=True):
    """Adds mana to this turn's Harvest."""

    timings = UP_TO_HARVEST
    good = unit = "mana"


class Vp(Counted, frozen=True):
    """Takes VP tokens from the pool, or from the box once the pool is empty."""

    good, unit = "vp", "VP"
    verb = "take"


class EndVp(Counted, frozen=True):
    """Adds points at the final scoring."""

    timings = ("end",)
    good, unit = "end-vp", "VP"
    verb = "score"


class Growth(Counted, frozen=True):
    """Cancels decay: always if ongoing, otherwise until this turn's Discard phase."""

    timings = ("ongoing", "played", "planting")
    good = unit = "growth"
    verb = "count"

    def alter(self, figures: Ongoing) -> None:
        times = 1 if self.per == "once" else figures.guardians // self.every
        figures.growth += self.amount * times


class Spirit(Effect, frozen=True):
    """Adds spirits of one kind to this turn's Harvest."""

    timings = UP_TO_HARVEST
    kind: SpiritKind
    amount: Positive = 1

    def words(self) -> str:
        return f"gain {counted(self.amount, f'{self.kind} spirit')}"

    def brief(self) -> str:
        return f"+{counted(self.amount, f'{self.kind} spirit')}"

    def run(self, game: ValeState, cause: PowerCause) -> None:
        _give(game, cause, self.kind, self.amount)

    def yields(self, game: ValeState, cause: PowerCause) -> Goods:
        return ((self.kind, self.amount),)


class RivalsVp(Effect, frozen=True):
    """Gives VP tokens to every other player; in Equinox, to the two neighbours only."""

    amount: Positive = 1

    def words(self) -> str:
        return f"give each other player {self.amount} VP (in Equinox, only your neighbours)"

    def brief(self) -> str:
        return f"rivals take {self.amount} VP"

    def run(self, game: ValeState, cause: PowerCause) -> None:
        goods = [("vp", self.amount)]
        for rival in game.reached_by(cause.seat):
            game.emit(
                "given", rival, source="pool", cause=cause.card, goods=goods, other=cause.seat
            )
            take_vp(game, rival, self.amount)


class Shield(Effect, frozen=True):
    """Gains shields, which are kept from turn to turn up to the limit in `setup`."""

    amount: Positive = 1

    def words(self) -> str:
        return f"gain {counted(self.amount, 'shield')}"

    def brief(self) -> str:
        return f"+{counted(self.amount, 'shield')}"

    def run(self, game: ValeState, cause: PowerCause) -> None:
        if room := game.components.setup.most_shields - game.seats[cause.seat].shields:
            _give(game, cause, "shield", min(self.amount, room))


class ChargeToken(Effect, frozen=True):
    """Turns the mana token active."""

    wording = "turn your mana token active", "charge your token"

    def run(self, game: ValeState, cause: PowerCause) -> None:
        player = game.seats[cause.seat]
        if player.token and game.phase == "harvest":
            spend_token(game, cause.seat)
        if not player.token:
            player.token = True
            game.emit("charged", cause.seat, "token", cause=cause.card)
