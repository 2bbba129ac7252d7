"""The learned evaluation: each seat's chance of winning and its margin, at a table of any size.

Every seat's inputs pass through the same weights. The second layer also sees the mean of what the
first made of the seat's rivals. Weights and signals are whole numbers, whose sums are exact in any
order, so that every machine reaches the same figures.
"""

from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple, Self
from zipfile import BadZipFile
from zlib import error as ZlibError

import numpy as np
from numpy.typing import NDArray

from tablewright.engine.strategy import WeightsError

Array = NDArray[Any]
# What stands for 1 in a weight and in a signal.
WEIGHT_UNIT, SIGNAL_UNIT = 4096, 1024
# An input counts as at most this many of its usual deviations, whatever a pack does.
REACH = 8
# The last layer gives a seat's margin, and its say in the position's sharpness.
HEADS = 2
# The most that the logarithm of sharpness counts for, either way.
KEENEST = 3
LAYERS = ("first", "first_bias", "own", "rivals", "second_bias", "last", "direct")
_NAMES = ("centre", "scale", "spread", *LAYERS)
# Before the name of a layer that stands in for another at a table of two.
DUEL = "duel_"


class Forecast(NamedTuple):
    """Both by position, then by seat. A margin is the outcome less the mean, in spreads."""

    chances: Array
    margins: Array


class Network:
    def __init__(self, arrays: dict[str, Array]) -> None:
        self.arrays = arrays
        self.width = len(arrays["centre"])
        self._exact = {name: arrays[name].astype(np.float64) for name in _NAMES}
        self._in_duels = {
            name: arrays.get(DUEL + name, arrays[name]).astype(np.float64) for name in _NAMES
        }

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with path.open("rb") as file, np.load(file) as stored:
                return cls(dict(stored))
        except (OSError, ValueError, KeyError, EOFError, BadZipFile, ZlibError) as error:
            cause = error.strerror if isinstance(error, OSError) else "it is damaged"
            raise WeightsError(
                f"The bots cannot read {path}: {cause}. "
                "Install Tablewright again, or make the file with `tablewright train`."
            ) from error

    def encoded(self) -> bytes:
        np.savez_compressed(file := BytesIO(), allow_pickle=False, **self.arrays)
        return file.getvalue()

    def same_as(self, other: "Network") -> bool:
        own, theirs = self.arrays, other.arrays
        return own.keys() == theirs.keys() and all(np.array_equal(own[n], theirs[n]) for n in own)

    def forecast(self, inputs: Array) -> Forecast:
        """`inputs` is by position, then by seat, then by input."""
        count, players, width = inputs.shape
        own = self._in_duels if players == 2 else self._exact
        if width != self.width:
            raise WeightsError(
                f"The network was trained on {self.width} inputs, but the game gives {width}. "
                "Make it again with `tablewright train`."
            )
        signals = inputs.reshape(-1, width) - own["centre"]
        signals *= own["scale"] * SIGNAL_UNIT
        np.rint(signals, out=signals).clip(-REACH * SIGNAL_UNIT, REACH * SIGNAL_UNIT, out=signals)
        first = _fired(signals @ own["first"], own["first_bias"])
        rivals = np.rint(mean_of_others(first, players))
        second = _fired(first @ own["own"] + rivals @ own["rivals"], own["second_bias"])
        heads = (second @ own["last"] + signals @ own["direct"]) / (WEIGHT_UNIT * SIGNAL_UNIT)
        estimates = np.rint(inputs[:, :, 0] / own["spread"] * SIGNAL_UNIT) / SIGNAL_UNIT
        chances, margins, _ = read_heads(heads.reshape(count, players, HEADS), estimates)
        # The last digits of an exponential differ between machines.
        return Forecast(chances.round(7), margins.round(7))


def mean_of_others(signals: Array, players: int) -> Array:
    """For each row, the mean of the other rows of its position."""
    seats = signals.reshape(-1, players, signals.shape[-1])
    others = seats[:, ::-1] if players == 2 else (seats.sum(1)[:, None] - seats) / (players - 1)
    return others.reshape(signals.shape)


def read_heads(heads: Array, estimates: Array) -> tuple[Array, Array, Array]:
    """Chances, margins and sharpness: how surely a margin wins, which grows as a game goes on."""
    margins = estimates + heads[:, :, 0]
    margins -= margins.mean(1, keepdims=True)
    sharpness = np.exp(heads[:, :, 1].mean(1, keepdims=True).clip(-KEENEST, KEENEST))
    odds = margins * sharpness
    odds = np.exp(odds - odds.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True), margins, sharpness


def _fired(sums: Array, bias: Array) -> Array:
    sums += bias * SIGNAL_UNIT
    sums /= WEIGHT_UNIT
    return np.maximum(np.rint(sums, out=sums), 0, out=sums)
