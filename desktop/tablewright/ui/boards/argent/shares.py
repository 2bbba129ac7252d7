"""Divides a box by weights, on whole units."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from tablewright.ui.painting.geometry import Box


def columns_by(box: Box, weights: Sequence[float], gap: float = 0) -> list[Box]:
    return [Box(x, box.y, w, box.h) for x, w in _stretches(box.x, box.w, weights, gap)]


def rows_by(box: Box, weights: Sequence[float], gap: float = 0) -> list[Box]:
    return [Box(box.x, y, box.w, h) for y, h in _stretches(box.y, box.h, weights, gap)]


def _stretches(
    start: float, length: float, weights: Sequence[float], gap: float
) -> list[tuple[float, float]]:
    unit = (length + gap) / (sum(weights) or 1)
    edges = [round(start + unit * weight) for weight in accumulate([0, *weights])]
    return [(edge, following - edge - gap) for edge, following in pairwise(edges)]
