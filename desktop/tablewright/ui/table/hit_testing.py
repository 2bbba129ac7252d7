"""Which legal moves each sprite affords, and which sprite a point means."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from PySide6.QtCore import QPointF

from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.ui.table.board import Board, Gesture, Sprite


class Use(Struct, frozen=True):
    move: Move
    label: str
    gesture: Gesture


def uses_in(view: View, board: Board) -> list[Use]:
    labels = dict(zip(view.moves, view.labels, strict=True))
    labels |= {move: labels[first] for move, first in board.shortcuts(view).items()}
    uses = [Use(move, label, board.gesture(view, move)) for move, label in labels.items()]
    return uses + [
        Use(use.move, use.label, Gesture(use.gesture.place)) for use in uses if use.gesture.by_place
    ]


def first_name(sprite: Sprite | None) -> str:
    return sprite.name.partition(" ")[0] if sprite else ""


class HitMap:
    def __init__(self, sprites: Sequence[Sprite] = (), uses: Sequence[Use] = ()) -> None:
        self.sprites = sprites
        self.all_uses = uses
        self.by_key = {sprite.key: sprite for sprite in sprites}
        self._by_piece: dict[str, list[Use]] = defaultdict(list)
        for use in uses:
            self._by_piece[use.gesture.piece].append(use)

    def named(self, name: str) -> list[Sprite]:
        return [sprite for sprite in self.sprites if name in sprite.name.split()]

    def uses(self, piece: Sprite) -> list[Use]:
        return [use for name in piece.name.split() for use in self._by_piece.get(name, ())]

    def uses_at(self, piece: Sprite, place: Sprite) -> list[Use]:
        names = place.name.split()
        return [use for use in self.uses(piece) if use.gesture.place in names]

    def ready(self) -> list[Sprite]:
        """The sprites that can move now."""
        return [sprite for sprite in self.sprites if sprite.name and self.uses(sprite)]

    @cached_property
    def worth_moving(self) -> list[Sprite]:
        return [s for s in self.ready() if not all(use.gesture.idle for use in self.uses(s))]

    def uses_on(self, host: Sprite) -> list[Use]:
        """The uses of the hot spots that lie on a sprite, such as a card's powers."""
        uses = (use for rider in self.riders(host) for use in self.uses(rider))
        return list(dict.fromkeys(use for use in uses if not use.gesture.place))

    def listed_uses(self, piece: Sprite) -> list[Use]:
        """What to offer beside a piece. One deed with many places is left to the lit places."""
        uses = self.uses(piece) or self.uses_on(piece)
        distinct = len({use.move.verb for use in uses}) == len(uses)
        return [use for use in uses if distinct or not use.gesture.place]

    def at_stake(self, held: Sprite | None) -> list[Sprite]:
        """What the decision is about: the pieces, their places, and what the board marks."""
        uses = self.uses(held) if held else self.all_uses
        names = {name for use in uses for name in (use.gesture.piece, use.gesture.place)}
        return self.uncovered(
            [s for s in self.sprites if s.at_stake or not names.isdisjoint(s.name.split())]
        )

    def places(self, *pieces: Sprite) -> list[Sprite]:
        wanted = {use.gesture.place for piece in pieces for use in self.uses(piece)}
        return [sprite for sprite in self.sprites if not wanted.isdisjoint(sprite.name.split())]

    def can_be_lifted(self, sprite: Sprite) -> bool:
        return sprite.movable or any(use.gesture.place for use in self.uses(sprite))

    def riders(self, host: Sprite) -> list[Sprite]:
        return [sprite for sprite in self.sprites if sprite.rides == host.key]

    def under(self, point: QPointF) -> list[Sprite]:
        """What lies at a point, topmost first, down to the first layer that covers it."""
        found = [sprite for sprite in reversed(self.sprites) if sprite.bounds.contains(point)]
        top = max((sprite.layer for sprite in found), default=0)
        return [sprite for sprite in found if sprite.layer == top]

    def uncovered(self, sprites: Sequence[Sprite]) -> list[Sprite]:
        """Those that no opened panel lies over."""
        covers = [sprite for sprite in self.sprites if sprite.layer]
        return [
            sprite
            for sprite in sprites
            if not any(
                cover.layer > sprite.layer and cover.bounds.contains(sprite.box.rect.center())
                for cover in covers
            )
        ]

    def piece_at(self, point: QPointF) -> Sprite | None:
        """What a click means. An idle hot spot gives way to the piece that it rides."""
        top = next((s for s in self.under(point) if s.name or s.opens or s.movable), None)
        host = self.by_key.get(top.rides) if top else None
        if top and host and not (self.uses(top) or top.opens) and (self.uses(host) or host.opens):
            return host
        return top

    def liftable(self, sprite: Sprite) -> Sprite | None:
        """What a drag that starts on this sprite carries."""
        candidates = (sprite, self.by_key.get(sprite.rides))
        return next((piece for piece in candidates if piece and self.can_be_lifted(piece)), None)

    def place_at(self, piece: Sprite, point: QPointF) -> Sprite | None:
        """Where a drop lands: a legal place if one is at the point, else whatever is on top."""
        named = [s for s in self.under(point) if s.name and piece.key not in (s.key, s.rides)]
        for sprite in named:
            # A drop passes through to the area or card below, but not to the next card of a fan.
            top = named[0]
            beneath = top.rides == sprite.key or _area(sprite) > 1.5 * _area(top)
            if (sprite is top or beneath) and self.uses_at(piece, sprite):
                return sprite
        return named[0] if named else None

    def described_at(self, point: QPointF) -> Sprite | None:
        return next((sprite for sprite in self.under(point) if sprite.about), None)


def _area(sprite: Sprite) -> float:
    return sprite.box.w * sprite.box.h
