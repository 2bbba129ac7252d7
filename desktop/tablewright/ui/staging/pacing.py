"""How long each beat lasts, and when the table moves on to the new view."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from tablewright.engine.views import View
from tablewright.ui.staging.beats import Beat, Fly, Moment, Pulse, Show
from tablewright.ui.table.slices import Work

# All in milliseconds, at the normal pace.
_A_LETTER, _LONGEST_READING = 11, 1100
# However much a move did, its lesser beats take no longer than this together.
_LONGEST_MOVE, _LONGEST_OWN_MOVE = 6000, 1800


class Act(Struct, frozen=True):
    """One move. `reveal` lays out the new view, and `lay` one on the way there.

    `own` is the seat of the person at the screen, if they made the move. With `covered`, a sheet
    or a curtain comes with the new view, so that every beat must go first. `prepare` does the
    slow part of `lay` beforehand, or with None that of `reveal`.
    """

    beats: Sequence[Beat]
    before: View
    lay: Callable[[View], None]
    reveal: Callable[[], None]
    own: int | None = None
    covered: bool = False
    prepare: Callable[[View | None], Work] = lambda view: ()

    def knows(self, beat: Beat) -> bool:
        """Whether the beat tells the person at the screen only what they just did."""
        mine = self.own is not None and beat.seat in (self.own, None)
        return mine and not isinstance(beat, Moment)

    @property
    def cut(self) -> int:
        """How many beats play over the old table."""
        beats, own = self.beats, self.own is not None
        held = [
            index + 1
            for index, beat in enumerate(beats)
            if beat.before and (isinstance(beat, Moment) or not own)
        ]
        if self.covered and (held or not own):
            return len(beats)
        causes = [index + 1 for index, beat in enumerate(beats) if isinstance(beat, Show)]
        return max(held or (causes[:1] if not own else []), default=0)

    def lengths(self) -> list[float]:
        lengths, said = [], ""
        for beat in self.beats:
            fresh = beat.caption != said
            reading = min(_LONGEST_READING, _A_LETTER * len(beat.caption)) * fresh
            lengths.append(_own(beat) if self.knows(beat) else _least(beat) + reading)
            said = beat.caption
        pairs = list(zip(self.beats, lengths, strict=True))
        lesser = sum(length for beat, length in pairs if not isinstance(beat, Moment))
        most = _LONGEST_MOVE if self.own is None or self.cut else _LONGEST_OWN_MOVE
        squeeze = max(0.45, min(1, most / lesser)) if lesser else 1
        return [length * (1 if isinstance(beat, Moment) else squeeze) for beat, length in pairs]


def _own(beat: Beat) -> float:
    return 480 if isinstance(beat, Fly) else 200 if beat.table is not None else 0


def _least(beat: Beat) -> float:
    match beat:
        case Moment():
            return 600 if beat.brief else 1300
        case Show():
            return 900
        case Fly():
            return 650
        case Pulse(strike=True):
            return 700
    return 400 if beat.caption else 220
