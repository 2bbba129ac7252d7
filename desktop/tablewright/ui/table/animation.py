"""Moves items from one pose to another, all on one clock."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QObject, QVariantAnimation

from tablewright.ui.table.items import FaceItem, Pose


class Glide(Struct):
    """`delay` counts in glide times. `then` runs on arrival, even if the glide is cut short."""

    item: FaceItem
    start: Pose
    end: Pose
    delay: float = 0
    then: Callable[[], None] | None = None


class Animation(QVariantAnimation):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.milliseconds = 200
        self.under_way: list[Glide] = []
        self.setStartValue(0.0)
        self.valueChanged.connect(self._show)
        self.finished.connect(self.arrive)

    def begin(self, glides: list[Glide]) -> None:
        self.arrive()
        self.under_way = glides
        if not (glides and self.milliseconds):
            self.arrive()
            return
        length = 1.0 + max(glide.delay for glide in glides)
        self.blockSignals(True)
        self.setEndValue(length)
        self.setDuration(round(length * self.milliseconds))
        self.blockSignals(False)
        self._show(0.0)
        self.start()

    def arrive(self) -> None:
        """Put everything where it is going, at once."""
        glides, self.under_way = self.under_way, []
        self.stop()
        for glide in glides:
            glide.item.show()
            glide.item.strike(glide.end)
            if glide.then:
                glide.then()

    def _show(self, clock: float) -> None:
        for glide in self.under_way:
            left = 1 - min(1.0, max(0.0, clock - glide.delay))
            if glide.delay:
                glide.item.setVisible(clock >= glide.delay)
            glide.item.strike(glide.start.toward(glide.end, 1 - left**3))
