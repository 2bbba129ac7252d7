"""Where the arrow keys take the keyboard's cursor, and what it says there."""

from PySide6.QtCore import QPointF

from tablewright.ui.table.board import CLOSE, SHOW_SECRETS, Sprite
from tablewright.ui.table.hit_testing import HitMap, first_name

_USES_SPOKEN = 4


def stops(hits: HitMap, held: Sprite | None, everything: bool) -> list[Sprite]:
    """In order: what can move, or where the held piece can go, and then what opens.

    Where there is nothing of the kind, as in an opponent's panel, all that can be read.
    """
    if everything:
        first = [sprite for sprite in hits.sprites if sprite.about]
    else:
        first = (
            hits.places(held) if held else hits.ready() + [s for s in hits.sprites if s.withdraws]
        )
    keys = {sprite.key for sprite in first}
    panels = [s for s in hits.sprites if s.opens not in ("", CLOSE) and s.key not in keys]
    found = hits.uncovered(sorted(first, key=_reading_order) + panels)
    return found if found or everything else stops(hits, held, everything=True)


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


def resting_place(hits: HitMap, held: Sprite | None, near: QPointF) -> Sprite | None:
    """Where the cursor goes when the table changes: to the nearest thing that Enter can act on."""
    useful = hits.uncovered(hits.places(held) if held else hits.ready())
    return min(useful, key=lambda s: (s.box.rect.center() - near).manhattanLength(), default=None)


def caption(hits: HitMap, held: Sprite | None, sprite: Sprite) -> str:
    """What Enter does on this sprite; empty if it does nothing."""
    uses = (held and hits.uses_at(held, sprite)) or hits.uses(sprite)
    if len(uses) == 1:
        return f"Enter: {uses[0].label}"
    if uses:
        carried = not held and all(use.gesture.place for use in uses)
        return "Enter: pick it up" if carried else f"Enter: choose among {len(uses)} uses"
    if sprite.withdraws:
        return "Enter: put one back"
    if sprite.opens == SHOW_SECRETS:
        return "Enter: show your secrets"
    return "Enter: open" if sprite.opens else ""


def spoken(hits: HitMap, held: Sprite | None, sprite: Sprite) -> str:
    """For a screen reader: what the sprite is, what can be done with it, and then its full text."""
    about = sprite.about or hits.by_key.get(sprite.rides, sprite).about
    uses = hits.uses_at(held, sprite) if held else hits.uses(sprite)
    parts = [
        about.title if about else (first_name(sprite) or sprite.opens).replace("-", " "),
        *(use.label for use in uses[:_USES_SPOKEN] if len(uses) > 1),
        caption(hits, held, sprite),
        *(about.lines if about else ()),
    ]
    return " ".join(f"{part.rstrip('.')}." for part in parts if part)


def _reading_order(sprite: Sprite) -> tuple[int, float]:
    return round(sprite.box.cy / 40), sprite.box.cx
