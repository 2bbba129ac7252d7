"""Where the arrow keys take the keyboard's cursor."""

from tablewright.ui.table.board import CLOSE, Sprite
from tablewright.ui.table.reach import Reach


def stops(reach: Reach, held: Sprite | None, everything: bool) -> list[Sprite]:
    """In order: what can move, or where the held piece can go, and then what opens."""
    if everything:
        first = [sprite for sprite in reach.sprites if sprite.about]
    else:
        first = reach.places(held) if held else reach.ready()
    keys = {sprite.key for sprite in first}
    panels = [s for s in reach.sprites if s.opens not in ("", CLOSE) and s.key not in keys]
    return reach.uncovered(sorted(first, key=_reading_order) + panels)


def step(candidates: list[Sprite], key: str, dx: int, dy: int) -> Sprite | None:
    """Left and right go round all the stops; up and down go to the nearest one that way."""
    keys = [sprite.key for sprite in candidates]
    if key not in keys:
        return candidates[0] if candidates else None
    index = keys.index(key)
    here = candidates[index].box
    ahead = [sprite for sprite in candidates if (sprite.box.cy - here.cy) * dy > 8]
    if ahead:
        return min(ahead, key=lambda s: abs(s.box.cx - here.cx) + 2 * abs(s.box.cy - here.cy))
    return candidates[(index + dx + dy) % len(candidates)]


def _reading_order(sprite: Sprite) -> tuple[int, float]:
    return round(sprite.box.cy / 40), sprite.box.cx
