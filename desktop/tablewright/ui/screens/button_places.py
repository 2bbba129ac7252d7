"""Where the prompt bar's buttons go, so that none shifts and none comes up under a click."""

from collections.abc import Mapping, Sequence

GAP = 6
# A button's distance from the right end of the row, and its width.
Span = tuple[int, int]


def find_places(
    widths: Sequence[int], kept: Mapping[int, Span], clicked: Span | None, room: int
) -> list[Span] | None:
    """A span for each width, or None if they do not fit.

    Those in `kept` stay where they are, and the others keep off `clicked`. Where the room is too
    small for that, one wish after the other is given up.
    """
    for staying, barred in ((kept, clicked), (kept, None), ({}, clicked), ({}, None)):
        spans = _filled(widths, staying, barred)
        if all(start + width <= room for start, width in spans):
            return spans
    return None


def _filled(widths: Sequence[int], kept: Mapping[int, Span], barred: Span | None) -> list[Span]:
    """New buttons read in order from the left, each as far right as it can lie."""
    spans, start = dict(kept), 0
    taken = sorted([*kept.values(), *([barred] if barred else [])])
    for index in reversed(range(len(widths))):
        if index not in kept:
            for other, width in taken:
                if start < other + width + GAP and other < start + widths[index] + GAP:
                    start = other + width + GAP
            spans[index] = (start, widths[index])
            start += widths[index] + GAP
    return [spans[index] for index in range(len(widths))]
