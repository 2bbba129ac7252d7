"""Effects that give something and ask nothing."""

from typing import ClassVar, Literal

from tablewright.engine.events import Goods
from tablewright.engine.icon_text import icon
from tablewright.engine.wording import counted
from tablewright.games.mystic_vale.effects.base import (
    UP_TO_HARVEST,
    Effect,
    Ongoing,
    Positive,
    SpiritKind,
    Timing,
    amount_icons,
)
from tablewright.games.mystic_vale.effects.counts import Count, Tally, Where
from tablewright.games.mystic_vale.notation import source_name
from tablewright.games.mystic_vale.rules.abilities import PowerCause
from tablewright.games.mystic_vale.rules.goods import gain, lose_mana, spend_token, take_vp
from tablewright.games.mystic_vale.state import ValeState

Per = Literal["once", Count]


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
    where: Where = "card"

    def __post_init__(self) -> None:
        if tally := self.tally:
            tally.check_place()
        elif self.every != 1 or self.where != "card":
            raise ValueError("'every' and 'where' need a 'per' that says what is counted")

    @property
    def tally(self) -> Tally | None:
        return None if self.per == "once" else Tally(self.per, self.where)

    def words(self) -> str:
        gains = f"{self.verb} {self.amount} {self.unit}"
        if not (tally := self.tally):
            return gains
        each = "each" if self.every == 1 else f"every {self.every}"
        return f"{gains} for {each} {tally.words(self.every > 1)}"

    def label(self) -> str:
        if not (tally := self.tally):
            return f"+{self.amount} {self.unit}"
        return f"{self.amount} {self.unit} per {self._each}{tally.words(self.every > 1)}"

    def brief(self) -> str:
        gains = amount_icons(self.amount, self.good)
        if not (tally := self.tally):
            return gains
        return f"{gains} per {self._each}{tally.brief(self.every > 1)}"

    @property
    def _each(self) -> str:
        return f"{self.every} " if self.every > 1 else ""

    def run(self, game: ValeState, cause: PowerCause) -> None:
        _give(game, cause, self.good, self._total(game, cause))

    def can_work(self, game: ValeState, cause: PowerCause) -> bool:
        return self._total(game, cause) > 0

    def lack(self) -> str:
        return "it would count nothing"

    def yields(self, game: ValeState, cause: PowerCause) -> Goods:
        return ((self.good, self._total(game, cause)),)

    def _total(self, game: ValeState, cause: PowerCause) -> int:
        if not (tally := self.tally):
            return self.amount
        return self.amount * (tally.count(game, cause.seat, cause.power.card) // self.every)

    def check_timing(self, when: Timing) -> None:
        super().check_timing(when)
        if tally := self.tally:
            tally.check_timing(when)

    def check_bearer(self, what: str, on_card: bool) -> None:
        if tally := self.tally:
            tally.check_bearer(what, on_card)


class Mana(Counted, frozen=True):
    """Adds mana to this turn's Harvest."""

    timings = UP_TO_HARVEST
    good = unit = "mana"


class LoseMana(Effect, frozen=True):
    """This Harvest's symbols and abilities give that much less mana. The token is not touched."""

    timings = ("harvest",)
    amount: Positive = 1

    def words(self) -> str:
        return f"lose {self.amount} mana"

    def label(self) -> str:
        return self.words()

    def brief(self) -> str:
        return f"lose {icon('mana', self.amount)}"

    def run(self, game: ValeState, cause: PowerCause) -> None:
        piece, goods = source_name(game.components, cause.power), [("mana", self.amount)]
        game.emit("lost", cause.seat, piece, cause=cause.card, goods=goods)
        lose_mana(game, cause.seat, self.amount)

    def yields(self, game: ValeState, cause: PowerCause) -> Goods:
        return (("mana", -self.amount),)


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

    timings = ("ongoing", "played", "planting", "rescue")
    good = unit = "growth"
    verb = "count"

    def alter(self, figures: Ongoing) -> None:
        times = 1 if self.per == "once" else figures.printed[self.per] // self.every
        figures.growth += self.amount * times


class Spirit(Effect, frozen=True):
    """Adds spirits of one kind to this turn's Harvest."""

    timings = UP_TO_HARVEST
    kind: SpiritKind
    amount: Positive = 1

    def words(self) -> str:
        return f"gain {counted(self.amount, f'{self.kind} spirit')}"

    def label(self) -> str:
        return f"+{counted(self.amount, f'{self.kind} spirit')}"

    def brief(self) -> str:
        return amount_icons(self.amount, self.kind)

    def run(self, game: ValeState, cause: PowerCause) -> None:
        _give(game, cause, self.kind, self.amount)

    def yields(self, game: ValeState, cause: PowerCause) -> Goods:
        return ((self.kind, self.amount),)


class RivalsVp(Effect, frozen=True):
    """Gives VP tokens to every other player; in Equinox, to the two neighbours only."""

    amount: Positive = 1

    def words(self) -> str:
        return f"give each other player {self.amount} VP (in Equinox, only your neighbours)"

    def label(self) -> str:
        return f"rivals take {self.amount} VP"

    def brief(self) -> str:
        return f"rivals take {icon('vp', self.amount)}"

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

    def label(self) -> str:
        return f"+{counted(self.amount, 'shield')}"

    def brief(self) -> str:
        return amount_icons(self.amount, "shield")

    def run(self, game: ValeState, cause: PowerCause) -> None:
        if room := game.components.setup.most_shields - game.seats[cause.seat].shields:
            _give(game, cause, "shield", min(self.amount, room))


class ChargeToken(Effect, frozen=True):
    """Turns the mana token active."""

    wording = "turn your mana token active", "charge your token"
    face = "charge token"

    def run(self, game: ValeState, cause: PowerCause) -> None:
        player = game.seats[cause.seat]
        if player.token and game.phase == "harvest":
            spend_token(game, cause.seat)
        if not player.token:
            player.token = True
            game.emit("charged", cause.seat, "token", cause=cause.card)
