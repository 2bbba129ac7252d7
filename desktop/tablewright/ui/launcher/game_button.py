"""A game's box lid, as a button."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from tablewright.engine.title import Title
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, faded
from tablewright.ui.painting.theme import Theme
from tablewright.ui.widgets.event_errors import reports_errors


@reports_errors
class GameButton(QAbstractButton):
    def __init__(self, title: Title, theme: Theme) -> None:
        super().__init__()
        self.title, self._theme = title, theme
        self.setText(title.name)
        self.setAccessibleDescription(title.tagline)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(QSize(150, 96))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, whole = self._theme, Box(0, 0, self.width(), self.height())
        lid = whole.inset(4 if self.isChecked() else 7)
        with QPainter(self) as painter:
            ink = Ink(painter, theme)
            ink.shadow(lid, 12, 3)
            colour = QColor(theme.panel)
            top = QColor.fromHsv(colour.hue(), colour.saturation(), 2 * colour.value()).name()
            ink.plate(lid, (top, darker(theme.panel, 0.2)), 12)
            self._paint_cover(ink, lid)
            ink.plate(lid.inset(6), "", 8, faded(theme.accent, 0.35))
            if self.isChecked():
                ink.plate(lid, "", 12, "#ffffff" if self.hasFocus() else theme.accent, 3)
            elif not self.underMouse():
                ink.plate(lid, "#38000000", 12)

    def _paint_cover(self, ink: Ink, lid: Box) -> None:
        theme, inside = self._theme, lid.inset(14, 12)
        upright = lid.h > 0.62 * lid.w
        if upright:
            words, art = inside.cut_bottom(112)
        else:
            art, words = inside.cut_left(min(inside.h, inside.w * 0.32), 8)
            words = words.centred(words.w, min(words.h, 106))
        art = art.centred(min(art.w, art.h))
        self._paint_light(ink, art, lid.inset(7))
        ink.icon(theme.emblem, art.inset(art.w * 0.04), theme.accent, "#90000000")
        name, rest = words.cut_top(words.h * 0.36)
        players, tagline = rest.cut_bottom(18)
        ink.text(self.title.name, name, 32 if upright else 27, theme.accent, title=True)
        ink.text(self.title.tagline, tagline, 17 if upright else 14, wrap=True)
        least, most = self.title.players[0], self.title.players[-1]
        ink.text(f"{least}–{most} players", players, 14, theme.muted)

    def _paint_light(self, ink: Ink, art: Box, within: Box) -> None:
        painter, accent = ink.painter, self._theme.accent
        painter.save()
        painter.setClipRect(within.rect.toRect())
        # Rays this faint show no jagged edge, and smoothing them would slow the launch.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(faded(accent, 0.045)))
        for degrees in range(0, 360, 20):
            # Qt counts in sixteenths of a degree.
            painter.drawPie(art.centred(2.4 * within.w).rect, (degrees + 5) * 16, 10 * 16)
        ink.glow(art.inset(-art.w * 0.3), faded(accent, 0.2))
        painter.restore()
