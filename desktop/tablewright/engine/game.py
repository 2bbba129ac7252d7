"""The contract between a game and everything else, and the loop that runs its agenda."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, ClassVar, Self

from msgspec import Struct

from tablewright.engine.chance import Chance
from tablewright.engine.components import Components
from tablewright.engine.copying import struct_copier
from tablewright.engine.errors import EndlessEffect
from tablewright.engine.events import Event
from tablewright.engine.moves import Move
from tablewright.engine.narration import Narrator
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.engine.views import Result

STEP_LIMIT = 20_000
_STEPS = range(STEP_LIMIT)
# These are not state: a save stores the first two apart, and the others are made anew.
NOT_STATE = ("components", "options", "offered", "events")


class Game(Struct, kw_only=True):
    """A position. A game adds its state as fields, and narrows the type of `components`.

    State is ints, strings, lists, dicts and structs. Tuples and frozen structs are shared between
    copies, so they hold nothing that changes.
    """

    # The heading of the rules that tells how the game ends.
    ending_rule: ClassVar[str] = "end-of-the-game"
    narrator: ClassVar[type[Narrator]] = Narrator

    components: Components
    options: dict[str, str]
    players: int
    chance: Chance
    agenda: list[Step] = []
    offered: dict[Move, Offer] = {}
    # None while nobody is listening, as in a bot's search.
    events: list[Event] | None = None

    def set_up(self) -> None:
        """Deal from `chance` and push the first steps. May raise SetupError."""
        raise NotImplementedError

    def table(self, viewer: int | None) -> Any:
        """A frozen struct of the zones, pieces and counters that the viewer may know."""
        raise NotImplementedError

    def stage(self) -> str:
        """Where the game stands, in a few words: `Epoch 2 of 3`."""
        raise NotImplementedError

    def standing(self) -> list[int]:
        """Each seat's score so far, for the chart of a finished game."""
        raise NotImplementedError

    def result(self) -> Result:
        """The outcome, once the agenda is empty."""
        raise NotImplementedError

    def redeal(self, seat: int | None, chance: Chance) -> None:
        """Deal anew all that the seat may not know. Sort before shuffling, so no order leaks."""
        raise NotImplementedError

    def restore_rivals(self, seat: int, real: Self) -> None:
        """This game ran on from `real` with stand-ins for the others' secret picks: undo what
        those show to the seat. It is then only to be read, and may share state with `real`.
        """

    @property
    def decision(self) -> Decision | None:
        """The open prompt; None when the game is over."""
        return self.agenda[-1] if self.agenda else None  # type: ignore[return-value]

    @property
    def to_move(self) -> int | None:
        return self.agenda[-1].seat if self.agenda else None  # type: ignore[attr-defined]

    def push(self, *steps: Step) -> None:
        """Put steps ahead of all that is pending, to run in the order given."""
        self.agenda += steps[::-1]

    def emit(
        self,
        kind: str,
        seat: int | None = None,
        piece: str = "",
        source: str = "",
        target: str = "",
        amount: int = 0,
        cause: str = "",
        pieces: Iterable[str] = (),
        goods: Iterable[tuple[str, int]] = (),
        other: int | None = None,
        detail: str = "",
        numbers: Iterable[int] = (),
        reveals: bool = False,
        hidden: tuple[str, ...] = (),
    ) -> None:
        """Record an Event. Only `seat` gets the fields that `hidden` names."""
        if self.events is not None:
            self.events.append(
                Event(
                    kind, seat, piece, source, target, amount, cause, tuple(pieces),
                    tuple([good for good in goods if good[1]]) if goods else (), other, detail,
                    tuple(numbers), reveals, hidden, seat if hidden else None,
                )
            )  # fmt: skip

    def clockwise(self, first: int) -> list[int]:
        """Every seat, starting with `first`."""
        first %= self.players
        return [*range(first, self.players), *range(first)]

    def copy(self) -> Self:
        twin: Self = struct_copier(type(self), NOT_STATE)(self)
        twin.events = None
        return twin

    def redealt(self, seat: int | None, chance: Chance) -> Self:
        """A position that the seat cannot tell from this one, and that holds no other secret."""
        twin = self.copy()
        twin.redeal(seat, chance)
        twin.chance = Chance(chance.bits())
        if twin.to_move != seat:
            twin.advance()
        return twin

    def apply(self, move: Move) -> None:
        """Play an offered move, and run on to the next decision."""
        then = self.offered[move].then
        if isinstance(then, tuple):
            self.agenda[-1:] = then[::-1]
        else:
            self.agenda[-1] = then
        if not self._comes_to_rest(_STEPS):
            raise self._endless()

    def advance(self) -> None:
        """Run steps until one needs a seat to decide, or none is left."""
        if not self._comes_to_rest(_STEPS):
            raise self._endless()

    def _endless(self) -> EndlessEffect:
        # The step that works for the card may be on top only now and then, so watch a few laps.
        blamed: Counter[str] = Counter()
        for _ in range(200):
            blamed.update(filter(None, (step.culprit(self) for step in self.agenda[-3:])))
            self._comes_to_rest(range(1))
        return EndlessEffect.of(blamed.most_common(1)[0][0] if blamed else "")

    def _comes_to_rest(self, steps: range) -> bool:
        agenda = self.agenda
        for _ in steps:
            if not agenda:
                self.offered = {}
                return True
            step: Any = agenda[-1]
            if not step.decides:
                agenda.pop().run(self)
                continue
            offered = {}
            for offer in step.offers(self):
                offered[offer.move] = offer
            if len(offered) > 1 or not step.may_skip(self):
                if not offered:
                    raise RuntimeError(f"{step!r} offers no move")
                self.offered = offered
                return True
            if offered:
                then = offer.then
                agenda[-1:] = then[::-1] if isinstance(then, tuple) else (then,)
            else:
                agenda.pop()
        return False
