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
        for ordered in (True, False):
            spans = _filled(widths, staying, barred, ordered)
            if all(start + width <= room for start, width in spans):
                return spans
    return None


def _filled(
    widths: Sequence[int], kept: Mapping[int, Span], barred: Span | None, ordered: bool
) -> list[Span]:
    """Each new button lies as far right as it can: in order, or else in any gap, widest first."""
    spans, start = dict(kept), 0
    new = [index for index in reversed(range(len(widths))) if index not in kept]
    for index in new if ordered else sorted(new, key=lambda index: -widths[index]):
        start = start if ordered else 0
        for other, width in sorted([*spans.values(), *([barred] if barred else [])]):
            if start < other + width + GAP and other < start + widths[index] + GAP:
                start = other + width + GAP
        spans[index] = (start, widths[index])
    return [spans[index] for index in range(len(widths))]
