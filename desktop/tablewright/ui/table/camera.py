"""The graphics view: fits the table to the window, and zooms and pans it."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QHideEvent,
    QImage,
    QNativeGestureEvent,
    QPainter,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView

from tablewright.ui.painting.felt import felt
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import LEAST_HEIGHT, LEAST_WIDTH
from tablewright.ui.table.scene import TableScene
from tablewright.ui.table.slices import Chore, Work
from tablewright.ui.table.touch import Fingers
from tablewright.ui.widgets.event_errors import reports_errors

CLOSEST_ZOOM = 3.0
ZOOM_STEP = 1.2
_NOTCH = 120
_SLIDE_MILLISECONDS = 250


@reports_errors
class Camera(QGraphicsView):
    # Things may now lie elsewhere in the window: after a zoom, a pan or a new layout.
    shifted = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.table = TableScene(theme, self)
        self.setScene(self.table)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setInteractive(False)
        self.zoom = 1.0
        self.room = Box(0, 0, LEAST_WIDTH, LEAST_HEIGHT)
        self._fit = 1.0
        self._corner = QPointF()
        self._felt = QImage()
        # A zoom stretches the pixmaps that are there; they are painted anew once it settles.
        self.sharpening = Chore(self)
        self._sliding = QTimer(self, singleShot=True, interval=_SLIDE_MILLISECONDS)
        self.fingers = Fingers(self.viewport())
        self.fingers.pinched.connect(self._pinch)

    @property
    def pixels_per_unit(self) -> float:
        return self._fit * self.zoom

    def to_table(self, position: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(position)

    def to_window(self, box: Box) -> QRect:
        return self.viewportTransform().mapRect(box.rect).toRect()

    def measure(self) -> None:
        """Work out the room that a layout gets in a window of this size."""
        size, ratio = self.viewport().size().expandedTo(QRect(0, 0, 1, 1).size()), self._ratio()
        self._fit = min(size.width() / LEAST_WIDTH, size.height() / LEAST_HEIGHT)
        self.room = Box(0, 0, round(size.width() / self._fit), round(size.height() / self._fit))
        self._felt = QImage()
        self.table.sharpness = self.pixels_per_unit * ratio
        self._aim()

    def zoom_to(self, zoom: float, anchor: QPointF | None = None) -> None:
        """Zoom, keeping what lies under `anchor` in its place."""
        anchor = QPointF(self.viewport().rect().center()) if anchor is None else anchor
        kept = self._corner + self._in_units(anchor)
        self.zoom = min(CLOSEST_ZOOM, max(1.0, zoom))
        self._corner = kept - self._in_units(anchor)
        self._aim()
        self._sharpen()

    def zoom_by(self, steps: float, anchor: QPointF | None = None) -> None:
        self.zoom_to(self.zoom * ZOOM_STEP**steps, anchor)

    def pan(self, pixels: QPointF) -> None:
        self._corner -= self._in_units(pixels)
        self._aim()
        self._sharpen()

    def bring_into_sight(self, box: Box) -> None:
        if not self.viewport().rect().contains(on_screen := self.to_window(box)):
            self.pan(QPointF(self.viewport().rect().center() - on_screen.center()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = event.angleDelta()
        # Windows reports a touchpad as a wheel that turns sideways or by parts of a notch,
        # and a pinch on it as the same with Ctrl.
        if event.phase() != Qt.ScrollPhase.NoScrollPhase or turned.x() or turned.y() % _NOTCH:
            self._sliding.start()
        if self._sliding.isActive() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            pixels = event.pixelDelta()
            self.pan(QPointF(turned) * 0.5 if pixels.isNull() else QPointF(pixels))
        else:
            self.zoom_by(turned.y() / _NOTCH, event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom_to(self.zoom * (1 + event.value()), event.position())
            return True
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.measure()
            self._sharpen()
        return super().viewportEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        # Megabytes, whose room the next screen's backdrop can have.
        self._felt = QImage()
        super().hideEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._felt.isNull():
            self._felt = felt(self.table.theme, self.viewport().size(), self._ratio())
        painter.save()
        painter.resetTransform()
        painter.drawImage(0, 0, self._felt)
        painter.restore()

    def _sharpen(self) -> None:
        def work() -> Work:
            yield from self.table.sharpen(self.pixels_per_unit * self._ratio(), self.sceneRect())

        self.sharpening.begin(work())

    def _pinch(self, moved: QPointF, middle: QPointF, spread: float) -> None:
        self.zoom_to(self.zoom * spread, middle - moved)
        self.pan(moved)

    def _in_units(self, pixels: QPointF) -> QPointF:
        return pixels * (1 / self.pixels_per_unit)

    def _ratio(self) -> float:
        return self.devicePixelRatioF()

    def _aim(self) -> None:
        w, h = self.room.w / self.zoom, self.room.h / self.zoom
        x = min(max(self._corner.x(), 0), self.room.w - w)
        y = min(max(self._corner.y(), 0), self.room.h - h)
        self._corner = QPointF(x, y)
        scale = self.pixels_per_unit
        self.setTransform(QTransform.fromScale(scale, scale))
        # A pixel short, so that rounding never leaves the view anything to scroll.
        self.setSceneRect(x, y, w - 2 / scale, h - 2 / scale)
        self.viewport().update()
        self.shifted.emit()
