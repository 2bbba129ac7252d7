"""The table as a widget: shows a view through a board, and reads the mouse and keys."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.views import View
from tablewright.ui.painting.theme import Theme
from tablewright.ui.table import keyboard
from tablewright.ui.table.board import CLOSE, SHOW_SECRETS, Board, Frame, Sprite
from tablewright.ui.table.camera import Camera
from tablewright.ui.table.dragging import Dragger
from tablewright.ui.table.hit_testing import HitMap, Use, uses_in
from tablewright.ui.table.placing import place_beside
from tablewright.ui.table.popups import Choices, Notice, RefusalBubble, announce
from tablewright.ui.table.preview import Preview
from tablewright.ui.widgets.basic import label
from tablewright.ui.widgets.click_guard import Intent
from tablewright.ui.widgets.event_errors import reports_errors

_HOVER_MILLISECONDS = 380
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_INTERRUPTIONS = (QEvent.Type.WindowDeactivate, QEvent.Type.WindowBlocked, QEvent.Type.Hide)


@reports_errors
class TableWidget(Camera):
    moved = Signal(object)
    # What a wrong gesture meant; the answer comes back through `explain`.
    attempted = Signal(object)
    secrets_wanted = Signal()
    # Esc with nothing on the table left to close, and Enter with no cursor.
    escaped = Signal()
    entered = Signal()
    # The player has turned from the mouse to the keys, or back.
    keyboard_used = Signal(bool)

    def __init__(self, board: Board, theme: Theme) -> None:
        super().__init__(theme)
        self.setAccessibleName("Table")
        self.setAccessibleDescription("Arrow keys choose a piece, and Enter picks it up.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        # The felt covers it all, so nothing beneath need be painted.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.board = board
        self.view: View | None = None
        self.opened = ""
        # A pinned panel holds up play, so closing it means Continue.
        self.pinned = False
        self.text_scale = 1.0
        self.dragger = Dragger(self.table)
        self.preview = Preview(theme, self)
        self.bubble = RefusalBubble(self)
        self.choices = Choices(self)
        self.notice = Notice(self)
        self.caption = label(role="keycap")
        self.caption.setParent(self)
        self.caption.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.caption.hide()
        self._focus = 0
        self._display: Mapping[str, str] = {}
        self._prepared: tuple[View, Frame, HitMap] | None = None
        self._pressed_at: QPointF | None = None
        self._pointer = self._missed_at = self._cursor_at = QPointF()
        self._by_keyboard = self._measured = False
        self._hovered: Sprite | None = None
        self._hover = QTimer(self, singleShot=True, interval=_HOVER_MILLISECONDS)
        self._hover.timeout.connect(self._show_preview)
        self.dragger.chose.connect(self.moved)
        self.choices.chose.connect(self.moved)
        self.dragger.offered.connect(self._offer)
        self.dragger.took_up.connect(lambda sprite: self.view and board.take_up(self.view, sprite))
        self.dragger.missed.connect(self._miss)
        self.dragger.opened.connect(self.toggle_panel)
        self.shifted.connect(self._caption_cursor)
        self.fingers.took_over.connect(self._yield_to_fingers)
        self.fingers.held.connect(self._preview_at)

    def present(
        self,
        view: View,
        focus: int,
        display: Mapping[str, str],
        animate: bool = True,
        see_off: bool = True,
    ) -> None:
        """Show a view, with the area of seat `focus` at the bottom."""
        turned = focus != self._focus
        self.view, self._focus, self._display = view, focus, display
        self.dragger.pointed = ()
        self._lay(animate, see_off, keep_held=False, turned=turned)

    def prepare(
        self, view: View, focus: int, display: Mapping[str, str], opened: str
    ) -> Iterator[object]:
        """Do, piece by piece and unseen, the slow part of presenting that view."""
        frame = Frame(self.room, focus, opened, display)
        sprites = list(self.board.layout(view, frame))
        yield None
        self._prepared = (view, frame, hits := HitMap(sprites, uses_in(view, self.board)))
        yield from self.table.prepare(sprites)
        yield from self.table.paint_rings_ahead(hits.worth_moving, "ready")

    def paint_places_ahead(self) -> Iterator[object]:
        """Paint, one by one and unseen, the rings that dragging a piece would light."""
        hits = self.dragger.hits
        places = list(hits.places(*hits.worth_moving))
        yield from self.table.paint_rings_ahead(places, "place")
        yield from self.table.paint_rings_ahead(places, "over")

    def paint_ahead(self, view: View, focus: int) -> Iterator[object]:
        """Paint, piece by piece and unseen, the faces of a view that may soon be wanted."""
        sprites = list(self.board.layout(view, Frame(self.room, focus, "", self._display)))
        yield None
        yield from self.table.paint_ahead(sprites)

    def toggle_panel(self, name: str) -> None:
        if name == SHOW_SECRETS:
            self.secrets_wanted.emit()
        elif self.pinned:
            self.entered.emit()
        else:
            self.opened = "" if name in (CLOSE, self.opened) else name
            self._lay(animate=True, see_off=False, keep_held=True)

    def point_at(self, names: Sequence[str]) -> None:
        """Ring the sprites of these names, for a hint or a lesson."""
        # A piece picked up earlier would take the click that is meant for the ringed place.
        if self.dragger.held:
            self.break_off()
        self.dragger.pointed = [name for name in names if name]
        self.dragger.show_marks()
        if self._by_keyboard and names and (pointed := self.dragger.hits.named(names[0])):
            self._cursor_at = pointed[0].box.rect.center()
            self._rest_cursor()

    def intent_at(self, point: QPoint) -> Intent:
        sprite = self.dragger.clicked_at(self.to_table(QPointF(point)))
        uses = self.dragger.settled_by(sprite)
        if sprite and self.view and len(uses) == 1:
            return Intent(uses[0].move, (self.view.to_move, sprite.key))
        return Intent(None, (sprite and sprite.key, self.dragger.held, self.opened))

    def explain(self, refusal: Refusal) -> None:
        self._unhover()
        self.bubble.show_at(refusal, self.mapFromScene(self._missed_at), self.rect())

    def break_off(self, spring: bool = True) -> bool:
        """Abandon the gesture under way, if any; the button's release will then do nothing."""
        self._pressed_at = None
        self.viewport().unsetCursor()
        return self.dragger.cancel(spring)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.measure()
        self._measured = True
        self._lay(animate=False, see_off=False, keep_held=False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self.bubble.hide()
        self._unhover()
        self._use_keyboard(False)
        if event.button() != Qt.MouseButton.LeftButton or event.buttons() & ~event.button():
            self.break_off()
            return
        self.table.animation.arrive()
        self._pressed_at = self._pointer = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position, last = event.position(), self._pointer
        self._pointer = position
        if self._pressed_at is None:
            self._hover_at(self.to_table(position))
            return
        if not self.dragger.drag:
            if (position - self._pressed_at).manhattanLength() < QApplication.startDragDistance():
                return
            start = self.to_table(self._pressed_at)
            touched = self.dragger.hits.piece_at(start)
            if not (piece := touched and self.dragger.hits.liftable(touched)):
                self.pan(position - last)
                return
            self.dragger.lift(piece, start)
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        self.dragger.carry(self.to_table(position))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed_at, self._pressed_at = self._pressed_at, None
        if pressed_at is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self.viewport().unsetCursor()
        point, start = self.to_table(event.position()), self.to_table(pressed_at)
        travel = (event.position() - pressed_at).manhattanLength()
        hits = self.dragger.hits
        if not self.viewport().rect().contains(event.position().toPoint()):
            self.dragger.cancel()
        elif self.dragger.drag:
            self.dragger.drop(point)
        elif travel < QApplication.startDragDistance() or (
            self.zoom == 1 and hits.piece_at(point) == hits.piece_at(start)
        ):
            self.dragger.click(start)
        elif self.zoom == 1 and (piece := hits.piece_at(start)) and not hits.uses(piece):
            # A fixed piece was pulled at: say why it does not move, as a click on it would.
            self.dragger.cancel()
            if not piece.opens:
                self.dragger.touch(piece, point)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._unhover()
        self.bubble.hide()
        if not self.choices.isHidden():
            self.break_off()
        super().wheelEvent(event)
        self.dragger.carry(self.to_table(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape:
            self._escape()
        elif key in _ARROWS and not self.dragger.drag:
            self._arrow(*_ARROWS[key], bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not (event.isAutoRepeat() or self.dragger.drag):
                self._enter()
        elif key == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.secrets_wanted.emit()
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._use_keyboard(True)
            self._rest_cursor()
        self._caption_cursor()
        self.viewport().update()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._by_keyboard and self.hasFocus():
            painter.save()
            painter.resetTransform()
            painter.setPen(QPen(Qt.GlobalColor.white, 3))
            painter.drawRect(self.viewport().rect().adjusted(0, 0, -1, -1))
            painter.restore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._pressed_at is not None:
            self.break_off()
        super().focusOutEvent(event)
        self.caption.hide()
        self.viewport().update()

    def event(self, event: QEvent) -> bool:
        if event.type() in _INTERRUPTIONS:
            self.break_off()
        elif event.type() == QEvent.Type.Leave:
            self._unhover()
        return super().event(event)

    def _lay(self, animate: bool, see_off: bool, keep_held: bool, turned: bool = False) -> None:
        if not (self.view and self._measured):
            return
        if self.dragger.drag or not keep_held:
            # A press that has not yet become a drag stands, so that no click is lost.
            pressed_at = None if self.dragger.drag else self._pressed_at
            # Or breaking off would ring the old pieces again.
            self.dragger.hits = HitMap()
            self.break_off(spring=False)
            self._pressed_at = pressed_at
        self.bubble.hide()
        self._unhover()
        frame = Frame(self.room, self._focus, self.opened, self._display)
        prepared, self._prepared = self._prepared, None
        if prepared and prepared[0].table is self.view.table and prepared[:2] == (self.view, frame):
            hits = prepared[2]
        else:
            hits = HitMap(list(self.board.layout(self.view, frame)), uses_in(self.view, self.board))
        self.table.lay(hits.sprites, animate, see_off, self.dragger.take_dropped(), turned)
        self.dragger.reset(hits, keep_held)
        self._rest_cursor()
        self.shifted.emit()

    def _escape(self) -> None:
        shown = not (self.bubble.isHidden() and self.preview.isHidden())
        self.bubble.hide()
        self._unhover()
        if held := self.dragger.held:
            self._cursor_at = held.box.rect.center()
        if self.break_off():
            self._rest_cursor()
            return
        if self.opened or self.pinned:
            self.toggle_panel(CLOSE)
        elif self.dragger.cursor and not (self.view and self.view.midway):
            self._use_keyboard(False)
        elif not shown:
            self.escaped.emit()

    def _enter(self) -> None:
        if not (sprite := self.dragger.hits.by_key.get(self.dragger.cursor)):
            self.entered.emit()
            return
        self.bubble.hide()
        self._unhover()
        self.dragger.touch(sprite, sprite.box.rect.center())
        if self.dragger.held and self.choices.isHidden():
            self._rest_cursor()
        self._caption_cursor()

    def _arrow(self, dx: int, dy: int, everything: bool) -> None:
        hits, held = self.dragger.hits, self.dragger.held
        self.bubble.hide()
        self._use_keyboard(True)
        if not self.choices.isHidden():
            if dy or not (held and hits.places(held)):
                self.choices.move_focus(dx + dy)
                return
            self.choices.withdraw()
        stops = keyboard.stops(hits, held, everything)
        self._move_cursor(keyboard.step(stops, self.dragger.cursor, dx, dy))
        self._hover.start()

    def _use_keyboard(self, used: bool) -> None:
        if used != self._by_keyboard:
            self._by_keyboard = used
            self._move_cursor(None)
            self.viewport().update()
            self.keyboard_used.emit(used)

    def _rest_cursor(self) -> None:
        if self._by_keyboard:
            dragger = self.dragger
            self._move_cursor(keyboard.resting_place(dragger.hits, dragger.held, self._cursor_at))

    def _move_cursor(self, sprite: Sprite | None) -> None:
        self.dragger.cursor = sprite.key if sprite else ""
        self.dragger.show_marks()
        self._unhover()
        if sprite:
            self._cursor_at = sprite.box.rect.center()
            self.bring_into_sight(sprite.bounds)
            self._hovered = sprite if sprite.about else self.dragger.hits.by_key.get(sprite.rides)
            announce(self, keyboard.spoken(self.dragger.hits, self.dragger.held, sprite))
        self._caption_cursor()

    def _caption_cursor(self) -> None:
        hits = self.dragger.hits
        sprite = hits.by_key.get(self.dragger.cursor) if self.hasFocus() else None
        self.caption.setText(keyboard.caption(hits, self.dragger.held, sprite) if sprite else "")
        self.caption.hide()
        if sprite and self.caption.text():
            self.caption.adjustSize()
            place_beside(self.caption, self._on_screen(sprite), self.rect())

    def _hover_at(self, point: QPointF) -> None:
        hits = self.dragger.hits
        piece = hits.piece_at(point)
        if piece and (
            piece.opens not in ("", CLOSE) or hits.listed_uses(piece) or hits.uses(piece)
        ):
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.viewport().unsetCursor()
        if (described := hits.described_at(point)) != self._hovered:
            self._unhover()
            self._hovered = described
            self._hover.start()

    def _yield_to_fingers(self) -> None:
        self._pressed_at = None
        self._unhover()
        # A piece picked up by a tap stays in hand, so that one may look for its place.
        if self.dragger.drag or not self.choices.isHidden():
            self.break_off()

    def _preview_at(self, position: QPointF) -> None:
        self._hover_at(self.to_table(position))
        if self._hover.isActive():
            self._hover.stop()
            self._show_preview()

    def _unhover(self) -> None:
        self._hovered = None
        self._hover.stop()
        self.preview.dismiss()

    def _show_preview(self) -> None:
        sprite = self._hovered
        if sprite and sprite.about:
            scale = self.text_scale * min(1.3, max(1, self.pixels_per_unit / self.zoom))
            at_stake = map(self._on_screen, self.dragger.hits.at_stake(self.dragger.held))
            popups = (self.bubble, self.choices, self.caption)
            self.preview.show_beside(
                sprite.about,
                self._on_screen(sprite),
                self.rect(),
                scale,
                list(at_stake),
                [popup.geometry() for popup in popups if not popup.isHidden()],
            )

    def _offer(self, uses: list[Use], beside: Sprite | None) -> None:
        if uses and beside:
            self.choices.offer(uses, self._on_screen(beside), self.rect())
            if self._by_keyboard:
                self.choices.buttons[0][1].setFocus()
        elif not self.choices.isHidden():
            self.choices.withdraw()

    def _on_screen(self, sprite: Sprite) -> QRect:
        return self.to_window(sprite.bounds)

    def _miss(self, piece: str, place: str, point: QPointF) -> None:
        if self.view:
            self._missed_at = point
            attempt: Move = self.board.attempt(self.view, piece, place)
            self.attempted.emit(attempt)
