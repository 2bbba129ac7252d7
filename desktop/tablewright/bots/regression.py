"""Ridge regression on sparse rows, in pure Python so that training needs nothing more."""

from collections.abc import Sequence
from math import fsum, sqrt
from operator import mul

# The columns that are not zero, in rising order, and their amounts.
Row = tuple[Sequence[int], Sequence[float]]


class Ridge:
    """Least squares, pulled towards `prior` as by `shrink` rows. It can fit many targets."""

    def __init__(self, rows: Sequence[Row], prior: Sequence[float], shrink: float) -> None:
        self._rows, self._prior = rows, prior
        gram = [[0.0] * (column + 1) for column in range(len(prior))]
        seen = [0] * len(prior)
        for columns, amounts in rows:
            pairs: list[tuple[int, float]] = []
            for pair in zip(columns, amounts, strict=True):
                pairs.append(pair)
                column, amount = pair
                seen[column] += 1
                line = gram[column]
                for other, other_amount in pairs:
                    line[other] += amount * other_amount
        # Scaled by each column's usual size, so that a feature's unit does not matter.
        self._pull = [
            (shrink + 1e-6) * (line[-1] / count if count else 1.0)
            for line, count in zip(gram, seen, strict=True)
        ]
        for line, pull in zip(gram, self._pull, strict=True):
            line[-1] += pull
        self._lower = _cholesky(gram)

    def fit(self, targets: Sequence[float]) -> list[float]:
        weights = list(map(mul, self._pull, self._prior))
        for (columns, amounts), target in zip(self._rows, targets, strict=True):
            for column, amount in zip(columns, amounts, strict=True):
                weights[column] += amount * target
        lower = self._lower
        for i, line in enumerate(lower):
            weights[i] = (weights[i] - fsum(map(mul, line[:i], weights))) / line[i]
        for i in reversed(range(len(lower))):
            known = fsum(lower[j][i] * weights[j] for j in range(i + 1, len(lower)))
            weights[i] = (weights[i] - known) / lower[i][i]
        return weights


def _cholesky(gram: list[list[float]]) -> list[list[float]]:
    lower: list[list[float]] = []
    for i, entries in enumerate(gram):
        line: list[float] = []
        for j in range(i):
            line.append((entries[j] - fsum(map(mul, line, lower[j]))) / lower[j][j])
        line.append(sqrt(max(entries[i] - fsum(map(mul, line, line)), 1e-12)))
        lower.append(line)
    return lower
