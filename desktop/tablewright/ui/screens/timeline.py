"""The replay's slider."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QStyle, QStyleOptionSlider

from tablewright.ui.widgets.event_errors import reports_errors


@reports_errors
class Timeline(QSlider):
    """Jumps to a click, where a stock slider steps by a page on some systems."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.initStyleOption(option := QStyleOptionSlider())
        handle = self.style().subControlRect(
            QStyle.ComplexControl.CC_Slider, option, QStyle.SubControl.SC_SliderHandle, self
        )
        x = round(event.position().x())
        if event.button() == Qt.MouseButton.LeftButton and not handle.left() <= x <= handle.right():
            along, span = x - handle.width() // 2, self.width() - handle.width()
            self.setValue(
                QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, span)
            )
            # A short game has too few stops to bring the handle under the pointer.
            self.setPageStep(0)
        super().mousePressEvent(event)
        self.setPageStep(10)
