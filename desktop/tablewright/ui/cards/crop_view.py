"""A photo with the frame that crops it, and the grid that cuts it into cards."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablewright.ui.cards.scan_batch import Cut
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.theme import Theme
from tablewright.ui.widgets.event_errors import reports_errors

_GRIP = 14
_LEAST, _NUDGE = 0.04, 0.004
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


@reports_errors
class CropView(QWidget):
    """Drag an edge or a corner, or draw a new frame. A click picks a card of the grid."""

    cropped = Signal()
    cell_clicked = Signal(int)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._cut: Cut | None = None
        self._pressed = QPointF()
        # The frame's left, top, right and bottom, and which of them follow the pointer.
        self._edges: list[float] = []
        self._held: list[int] = []
        self._dragged = False
        self.setAccessibleName("Crop")
        self.setAccessibleDescription("Arrows move the top left corner; with Shift, the other.")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMinimumSize(200, 160)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def present(self, cut: Cut | None) -> None:
        self._cut = cut
        self.update()

    def placed(self, share: Box) -> Box:
        """Where a part of the photo lies in this widget."""
        assert self._cut
        picture, room = self._cut.photo.picture(), Box(0, 0, self.width(), self.height()).inset(10)
        scale = min(room.w / picture.width(), room.h / picture.height())
        at = room.centred(picture.width() * scale, picture.height() * scale)
        return Box(at.x + share.x * at.w, at.y + share.y * at.h, share.w * at.w, share.h * at.h)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (cut := self._cut):
            return
        photo, accent = cut.photo, self._theme.accent
        whole, crop = self.placed(Box(0, 0, 1, 1)), self.placed(photo.crop)
        with QPainter(self) as painter:
            ink, outside = Ink(painter, self._theme), QPainterPath()
            painter.drawImage(whole.rect, photo.picture())
            outside.addRect(whole.rect)
            outside.addRect(crop.rect)
            painter.fillPath(outside, QColor("#a8000000"))
            for colour, width in (("#a0000000", 3), ("#ffffff", 1)):
                for cell in range(photo.cells):
                    frame = self.placed(photo.cell_box(cell)).inset(-width / 2)
                    ink.plate(frame, "", 0, colour, width)
            ink.plate(self.placed(photo.cell_box(cut.cell)).inset(-1), "", 0, accent, 3)
            for x in (crop.x, crop.right):
                for y in (crop.y, crop.bottom):
                    grip = Box(x - 7, y - 7, 14, 14)
                    ink.shape("circle", grip, "#ffffff" if self.hasFocus() else accent, "#000000")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._cut:
            return
        self._pressed, self._dragged = event.position(), False
        crop, (x, y) = self._cut.photo.crop, (self._pressed.x(), self._pressed.y())
        at = self.placed(crop)
        distances = (x - at.x, y - at.y, x - at.right, y - at.bottom)
        near = at.inset(-_GRIP).rect.contains(self._pressed)
        self._held = [edge for edge, far in enumerate(distances) if near and abs(far) < _GRIP]
        self._edges = [crop.x, crop.y, crop.right, crop.bottom]
        if not self._held:
            self._edges, self._held = [*self._share(self._pressed)] * 2, [2, 3]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._dragged |= (event.position() - self._pressed).manhattanLength() > 6
        if self._cut and self._dragged:
            for edge in self._held:
                self._edges[edge] = self._share(event.position())[edge % 2]
            self._frame(self._edges)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragged:
            self.cropped.emit()
        elif self._cut:
            for cell in range(self._cut.photo.cells):
                if self.placed(self._cut.photo.cell_box(cell)).rect.contains(event.position()):
                    self.cell_clicked.emit(cell)
                    break

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self._cut and (step := _ARROWS.get(Qt.Key(event.key())))):
            super().keyPressEvent(event)
            return
        crop = self._cut.photo.crop
        edges = [crop.x, crop.y, crop.right, crop.bottom]
        first = 2 * bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        for edge, by in enumerate(step, first):
            edges[edge] = min(1, max(0, edges[edge] + by * _NUDGE))
        self._frame(edges)
        self.cropped.emit()

    def _share(self, point: QPointF) -> tuple[float, float]:
        whole = self.placed(Box(0, 0, 1, 1))
        x, y = (point.x() - whole.x) / whole.w, (point.y() - whole.y) / whole.h
        return min(1, max(0, x)), min(1, max(0, y))

    def _frame(self, edges: list[float]) -> None:
        frame = QRectF(QPointF(*edges[:2]), QPointF(*edges[2:])).normalized()
        if self._cut and min(frame.width(), frame.height()) >= _LEAST:
            self._cut.photo.crop = Box(frame.x(), frame.y(), frame.width(), frame.height())
            self.update()
