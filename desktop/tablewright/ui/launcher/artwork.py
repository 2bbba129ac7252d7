"""The launcher's dear pictures, which at a launch fade in once the window is up."""

from collections.abc import Callable, Hashable, Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.slices import Chore, Work


class Artwork:
    """A widget's picture, kept until the widget's size or the `subject` changes."""

    def __init__(
        self, widget: QWidget, paint: Callable[[], QImage], subject: Callable[[], Hashable]
    ) -> None:
        self._widget, self._paint, self._subject = widget, paint, subject
        self.opacity = 1.0
        self.forget()

    def set_opacity(self, opacity: float) -> None:
        self.opacity = opacity
        self._widget.update()

    def forget(self) -> None:
        self._image = QImage()
        self._painted_for: Hashable = None

    def image(self) -> QImage:
        wanted = (self._widget.size(), self._widget.devicePixelRatioF(), self._subject())
        if wanted != self._painted_for:
            self._image, self._painted_for = self._paint(), wanted
        return self._image

    def draw(self, painter: QPainter) -> None:
        """An unseen picture is not painted at all."""
        if self.opacity:
            painter.setOpacity(self.opacity)
            painter.drawImage(0, 0, self.image())
            painter.setOpacity(1)


def inked(widget: QWidget, theme: Theme, paint: Callable[[Ink], None]) -> QImage:
    """What `paint` puts on a clear sheet as large as the widget."""
    from tablewright.ui.painting.blanks import mapped_image

    ratio = widget.devicePixelRatioF()
    image = mapped_image(widget.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        paint(Ink(painter, theme))
    return image


class FadeIn(QObject):
    """Hides some pictures. Once begun, it paints them in idle slices and then shows them."""

    def __init__(self, parent: QObject, artworks: Sequence[Artwork], milliseconds: int) -> None:
        super().__init__(parent)
        self._artworks, self._milliseconds = artworks, milliseconds
        self._show(0.0)

    def begin(self) -> None:
        Chore(self).begin(self._work())

    def _work(self) -> Work:
        from PySide6.QtCore import QVariantAnimation

        for artwork in self._artworks:
            yield artwork.image()
        fade = QVariantAnimation(self)
        fade.setStartValue(0.0)
        fade.setEndValue(1.0)
        fade.setDuration(self._milliseconds)
        fade.valueChanged.connect(self._show)
        fade.finished.connect(lambda: self._show(1.0))
        fade.start()

    def _show(self, opacity: float) -> None:
        for artwork in self._artworks:
            artwork.set_opacity(opacity)
