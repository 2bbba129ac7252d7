"""The network while it learns: plain floats, back-propagation and AdamW."""

from typing import Self

import numpy as np

from tablewright.bots.network import (
    DUEL,
    HEADS,
    KEENEST,
    LAYERS,
    REACH,
    WEIGHT_UNIT,
    Array,
    Forecast,
    Network,
    mean_of_others,
    read_heads,
)
from tablewright.engine.strategy import Course

# A margin that is missed by more than this many spreads pulls no harder.
_FAR_MISS = 1.0


class Learner:
    """`arrays` is all that it knows, the optimiser's running means included."""

    def __init__(self, arrays: dict[str, Array]) -> None:
        self.arrays = arrays

    @classmethod
    def untaught(cls, rows: Array, course: Course, random: np.random.Generator) -> Self:
        """It starts by trusting the game's own estimate. `rows` shows the inputs' usual sizes."""
        width, (first, second) = rows.shape[1], course.layers
        centre = rows.mean(0, dtype=np.float64)
        deviation = np.maximum(rows.std(0, dtype=np.float64), abs(rows - centre).max(0) / 4)
        arrays = {
            "centre": centre,
            "scale": 1 / np.where(deviation > 1e-6, deviation, 1.0),
            "spread": np.array(course.spread),
            "steps": np.array(0),
            "first": random.normal(0, width**-0.5, (width, first)),
            "first_bias": np.zeros(first),
            "own": random.normal(0, first**-0.5, (first, second)),
            "rivals": random.normal(0, first**-0.5, (first, second)),
            "second_bias": np.zeros(second),
            "last": np.zeros((second, HEADS)),
            "direct": np.zeros((width, HEADS)),
        }
        for name in LAYERS:
            arrays[f"{name}_drift"] = arrays[f"{name}_noise"] = np.zeros_like(arrays[name])
        return cls({name: array.astype(np.float32) for name, array in arrays.items()})

    def network(self) -> Network:
        arrays = {name: self.arrays[name] for name in ("centre", "scale", "spread")}
        for name, array in self.arrays.items():
            if name.removeprefix(DUEL) in LAYERS:
                arrays[name] = np.rint(array * WEIGHT_UNIT).astype(np.int32)
        return Network(arrays)

    def settle_duels(self) -> None:
        """The finished network will judge two players by the weights of this moment."""
        self.arrays |= {DUEL + name: self.arrays[name].copy() for name in LAYERS}

    def forecast(self, inputs: Array) -> Forecast:
        return Forecast(*self._signals(inputs)[-3:-1])

    def gradients(self, inputs: Array, targets: Forecast) -> dict[str, Array]:
        """Of the cross-entropy of the chances plus the Huber loss of the margins."""
        own, (count, players, _) = self.arrays, inputs.shape
        signals, first, rivals, second, chances, margins, sharpness = self._signals(inputs)
        by_odds = chances - targets.chances
        by_margin = (margins - targets.margins).clip(-_FAR_MISS, _FAR_MISS) + by_odds * sharpness
        by_heads = np.empty((count, players, HEADS), inputs.dtype)
        by_heads[:, :, 0] = by_margin - by_margin.mean(1, keepdims=True)
        by_sharpness = (by_odds * margins).mean(1, keepdims=True) * sharpness
        # At a limit it is only drawn back. Pushed on, the weights would grow without end.
        keenness = np.log(sharpness)
        by_heads[:, :, 1] = by_sharpness * (
            (abs(keenness) < KEENEST - 1e-3) | (by_sharpness * keenness > 0)
        )
        by_last = by_heads.reshape(-1, HEADS) / count
        by_second = (by_last @ own["last"].T) * (second > 0)
        by_first = by_second @ own["own"].T + mean_of_others(by_second, players) @ own["rivals"].T
        by_first *= first > 0
        return {
            "first": signals.T @ by_first,
            "first_bias": by_first.sum(0),
            "own": first.T @ by_second,
            "rivals": rivals.T @ by_second,
            "second_bias": by_second.sum(0),
            "last": second.T @ by_last,
            "direct": signals.T @ by_last,
        }

    def step(self, inputs: Array, targets: Forecast, rate: float, decay: float) -> None:
        own = self.arrays
        own["steps"] += 1
        steps = float(own["steps"])
        pace = rate * (1 - 0.99**steps) ** 0.5 / (1 - 0.9**steps)
        for name, gradient in self.gradients(inputs, targets).items():
            # The small constant keeps an idle unit's means clear of subnormals, which are slow.
            gradient += 1e-12
            drift, noise = own[f"{name}_drift"], own[f"{name}_noise"]
            drift += 0.1 * (gradient - drift)
            noise += 0.01 * (gradient * gradient - noise)
            own[name] *= 1 - rate * decay * (name != "direct")
            own[name] -= pace * drift / (np.sqrt(noise) + 1e-7)

    def _signals(self, inputs: Array) -> tuple[Array, ...]:
        own, (count, players, width) = self.arrays, inputs.shape
        signals = inputs.reshape(-1, width) - own["centre"]
        signals *= own["scale"]
        signals.clip(-REACH, REACH, out=signals)
        first = np.maximum(signals @ own["first"] + own["first_bias"], 0)
        rivals = mean_of_others(first, players)
        second = np.maximum(first @ own["own"] + rivals @ own["rivals"] + own["second_bias"], 0)
        heads = (second @ own["last"] + signals @ own["direct"]).reshape(count, players, HEADS)
        return signals, first, rivals, second, *read_heads(heads, inputs[:, :, 0] / own["spread"])
