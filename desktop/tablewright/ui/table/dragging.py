"""Turns presses, drags and clicks on sprites into moves."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct, structs
from PySide6.QtCore import QObject, QPointF, Signal

from tablewright.ui.table.animation import Glide
from tablewright.ui.table.board import Picture, Sprite
from tablewright.ui.table.hit_testing import HitMap, Use, first_name
from tablewright.ui.table.items import FaceItem, Mark, Pose
from tablewright.ui.table.scene import TableScene

_LIFT = 1.08
_ABOVE_ALL = 1e9
# A release this near the press, in table units, is a click by an unsteady hand.
_SLIP = 14


class Drag(Struct):
    """The originals stay at home, hidden, while a ghost follows the pointer."""

    piece: Sprite
    ghost: FaceItem
    hidden: list[FaceItem]
    home: Pose
    pressed_at: QPointF
    # From the ghost's centre to the pointer.
    grip: QPointF
    over: str = ""


class Dragger(QObject):
    chose = Signal(object)
    # The uses to offer beside a sprite; an empty list withdraws the offer.
    offered = Signal(list, object)
    # The names of the piece and place of a wrong gesture, and where it ended.
    missed = Signal(str, str, QPointF)
    opened = Signal(str)
    withdrew = Signal(object)
    # A sprite is lifted or clicked.
    took_up = Signal(object)

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.scene = scene
        self.hits = HitMap()
        self.held: Sprite | None = None
        self.drag: Drag | None = None
        self.cursor = ""
        self.pointed: Sequence[str] = ()
        # The piece whose move is being made. It lies where it was dropped until the next layout.
        self._dropped: Drag | None = None
        self._awaits_layout = False

    def reset(self, hits: HitMap, keep_held: bool) -> None:
        """Take up a new layout. Whatever was being dragged is already back at home."""
        self.hits = hits
        held = hits.by_key.get(self.held.key) if self.held and keep_held else None
        self.cursor = self.cursor if self.cursor in hits.by_key else ""
        self._hold(held)

    def cancel(self, spring: bool = True) -> bool:
        """The one way to break off a gesture. Tells whether there was one."""
        busy = bool(self.held or self.drag)
        self._put_down(spring)
        self._hold(None)
        return busy

    def lift(self, piece: Sprite, pressed_at: QPointF) -> None:
        self.scene.animation.arrive()
        self.took_up.emit(piece)
        home = Pose.of(piece)
        ghost, hidden = FaceItem(), list[FaceItem]()
        picture = piece.carry or Picture(piece.face, piece.box.w, piece.box.h)
        ghost.draw(picture, self.scene.theme, self.scene.sharpness * _LIFT)
        grip = (pressed_at - QPointF(home.x, home.y)) * _LIFT
        if piece.carry:
            grip *= min(1, picture.w / piece.box.w, picture.h / piece.box.h)
            home = Pose(home.x, home.y, picture.w)
        else:
            hidden = [self.scene.placed[s.key] for s in (piece, *self.hits.riders(piece))]
            for rider in hidden[1:]:
                self._carry_along(rider, piece, ghost)
        ghost.setZValue(_ABOVE_ALL)
        self.scene.addItem(ghost)
        for item in hidden:
            item.hide()
        self.drag = Drag(piece, ghost, hidden, home, pressed_at, grip)
        self._hold(piece)

    def carry(self, point: QPointF) -> None:
        if drag := self.drag:
            centre = point - drag.grip
            drag.ghost.strike(Pose(centre.x(), centre.y(), drag.home.w * _LIFT, drag.home.angle))
            place = self._landing(drag, point)
            over = place.key if place and self.hits.uses_at(drag.piece, place) else ""
            if over != drag.over:
                drag.over = over
                self.show_marks()

    def drop(self, point: QPointF) -> None:
        if not (drag := self.drag):
            return
        place = self._landing(drag, point)
        uses = self.hits.uses_at(drag.piece, place) if place else []
        at_home = drag.piece.bounds.contains(point)
        if at_home and (point - drag.pressed_at).manhattanLength() < _SLIP:
            self.cancel(spring=False)
            self.click(drag.pressed_at)
        elif place and uses and not at_home:
            self.drag, self._dropped, self._awaits_layout = None, drag, False
            self._choose(uses, place)
            if not self._awaits_layout:
                self.take_dropped()
        else:
            self.cancel()
            if not at_home:
                self.missed.emit(first_name(drag.piece), first_name(place), point)

    def await_layout(self) -> None:
        """A move has been made: the rings go out, and a dropped piece sinks to the table."""
        self._awaits_layout = True
        self.scene.mark({}, self.cursor)
        if drag := self._dropped:
            drag.ghost.strike(structs.replace(drag.ghost.pose, w=drag.home.w))

    def take_dropped(self) -> tuple[str, Pose] | None:
        """Put the dropped piece back at home, if there is one. Gives its key and where it lay."""
        drag, self._dropped = self._dropped, None
        if drag is None:
            return None
        self._restore(drag)
        return drag.piece.key, drag.ghost.pose

    def click(self, point: QPointF) -> None:
        self.touch(self.clicked_at(point), point)

    def clicked_at(self, point: QPointF) -> Sprite | None:
        piece = self.hits.piece_at(point)
        place = self.hits.place_at(self.held, point) if self.held else None
        if self.held and place and piece != self.held and self.hits.uses_at(self.held, place):
            return place
        return piece

    def settled_by(self, sprite: Sprite | None) -> list[Use]:
        """The uses that touching this sprite comes down to, with no place left to choose."""
        if sprite is None or sprite == self.held:
            return []
        if self.held and (uses := self.hits.uses_at(self.held, sprite)):
            return uses
        uses = self.hits.uses(sprite)
        return (
            uses if len(uses) == 1 and (uses[0].gesture.quick or not uses[0].gesture.place) else []
        )

    def touch(self, sprite: Sprite | None, point: QPointF) -> None:
        """A click, or Enter, on a sprite or on the felt."""
        held = self.held
        if sprite:
            self.took_up.emit(sprite)
        if sprite is None or sprite == held:
            self._hold(None)
        elif uses := self.settled_by(sprite):
            self._choose(uses, sprite)
        elif self.hits.uses(sprite) or (not sprite.opens and self.hits.uses_on(sprite)):
            self._hold(sprite)
        elif sprite.withdraws:
            self._hold(None)
            self.withdrew.emit(sprite.withdraws)
        elif sprite.opens:
            self.opened.emit(sprite.opens)
        else:
            self._hold(None)
            names = (first_name(held), first_name(sprite)) if held else (first_name(sprite), "")
            self.missed.emit(*names, point)

    def show_marks(self) -> None:
        marks: dict[str, Mark]
        if self.held:
            marks = {place.key: "place" for place in self.hits.places(self.held)}
            marks[self.held.key] = "held"
        else:
            marks = {sprite.key: "ready" for sprite in self.hits.worth_moving}
        for name in self.pointed:
            marks.update((sprite.key, "pointed") for sprite in self.hits.named(name))
        if self.drag and self.drag.over:
            marks[self.drag.over] = "over"
        self.scene.mark(marks, self.cursor)

    def _choose(self, uses: list[Use], beside: Sprite) -> None:
        if len(uses) == 1 and not uses[0].gesture.warning:
            self._hold(None)
            self.chose.emit(uses[0].move)
        else:
            self._hold(self.held if self.held and self.hits.uses_at(self.held, beside) else beside)
            self.offered.emit(uses, beside)

    def _hold(self, piece: Sprite | None) -> None:
        self.held = piece
        self.show_marks()
        self.offered.emit(self.hits.listed_uses(piece) if piece and not self.drag else [], piece)

    def _landing(self, drag: Drag, point: QPointF) -> Sprite | None:
        place = self.hits.place_at(drag.piece, point)
        if place is None:
            # Over bare felt, it is enough that the piece itself lies on a legal place.
            covered = self.hits.place_at(drag.piece, point - drag.grip)
            return covered if covered and self.hits.uses_at(drag.piece, covered) else None
        return place

    def _carry_along(self, rider: FaceItem, host: Sprite, ghost: FaceItem) -> None:
        twin = FaceItem(ghost)
        twin.draw(rider.picture, self.scene.theme, ghost.sharpness)
        # An item's own coordinates are its pixels.
        under = self.scene.placed[host.key]
        twin.setPos(under.mapFromScene(rider.pos()) * (ghost.sharpness / under.sharpness))
        twin.setRotation(rider.pose.angle - host.angle)

    def _put_down(self, spring: bool) -> None:
        if not (drag := self.drag):
            return
        self.drag = None
        at_home = partial(self._restore, drag)
        if spring:
            self.scene.animation.begin([Glide(drag.ghost, drag.ghost.pose, drag.home, 0, at_home)])
        else:
            at_home()

    def _restore(self, drag: Drag) -> None:
        self.scene.removeItem(drag.ghost)
        for item in drag.hidden:
            item.show()
