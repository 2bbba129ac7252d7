"""A game's box lid, as a button."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from tablewright.engine.title import Title
from tablewright.ui.launcher.artwork import Artwork, inked
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, faded
from tablewright.ui.painting.theme import Theme
from tablewright.ui.widgets.event_errors import reports_errors

# A scene's setting, light, material and seed.
_COVERS = {
    "ra": ("desert", "dusk", "gold", 2),
    "res-arcana": ("peaks", "violet", "gold", 5),
    "mystic-vale": ("forest", "moss", "gold", 1),
    "argent": ("citadel", "blood", "ivory", 3),
}
_PLAIN_COVER = ("hall", "moon", "gold", 0)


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
        self.artwork = Artwork(self, lambda: inked(self, theme, self._paint_cover), self._lid)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, lid = self._theme, self._lid()
        with QPainter(self) as painter:
            ink = Ink(painter, theme)
            if self.artwork.opacity < 1:
                ink.plate(lid, darker(theme.panel, 0.3), 12)
            self.artwork.draw(painter)
            self._write(ink, lid)
            ink.plate(lid.inset(6), "", 8, faded(theme.accent, 0.35))
            if self.isChecked():
                ink.plate(lid, "", 12, "#ffffff" if self.hasFocus() else theme.accent, 3)
            elif not self.underMouse():
                ink.plate(lid, "#38000000", 12)

    def _lid(self) -> Box:
        return Box(0, 0, self.width(), self.height()).inset(4 if self.isChecked() else 7)

    def _paint_cover(self, ink: Ink) -> None:
        from tablewright.ui.painting.scenes import Scene, paint_backdrop, paint_emblem

        theme, lid = self._theme, self._lid()
        upright, (art, words) = _is_upright(lid), _art_and_words(lid)
        scene = Scene(*_COVERS.get(self.title.id, _PLAIN_COVER))
        ink.shadow(lid, 12, 3)
        with ink.clipped(lid, 12):
            paint_backdrop(ink, scene, lid.cut_bottom(70 if upright else 0)[1])
            deep = darker(theme.panel, 0.3)
            if upright:
                ink.plate(lid.cut_bottom(160)[0], (faded(deep, 0), faded(deep, 0.9), deep, deep), 0)
            else:
                ink.plate(lid, faded(deep, 0.35), 0)
                ink.glow(words.inset(-words.w * 0.3, -words.h), deep)
        ink.glow(art.inset(-art.w * 0.15), "#80000000")
        paint_emblem(ink, theme.emblem, scene, art.inset(art.w * 0.06))

    def _write(self, ink: Ink, lid: Box) -> None:
        theme, upright, (_, words) = self._theme, _is_upright(lid), _art_and_words(lid)
        name, rest = words.cut_top(words.h * 0.36)
        players, tagline = rest.cut_bottom(18)
        ink.text(self.title.name, name, 32 if upright else 27, theme.accent, title=True)
        ink.text(self.title.tagline, tagline, 17 if upright else 14, wrap=True)
        least, most = self.title.players[0], self.title.players[-1]
        ink.text(f"{least}–{most} players", players, 14, theme.muted)


def _is_upright(lid: Box) -> bool:
    return lid.h > 0.62 * lid.w


def _art_and_words(lid: Box) -> tuple[Box, Box]:
    inside = lid.inset(14, 12)
    if _is_upright(lid):
        words, art = inside.cut_bottom(112)
    else:
        art, words = inside.cut_left(min(inside.h, inside.w * 0.32), 8)
        words = words.centred(words.w, min(words.h, 106))
    return art.centred(min(art.w, art.h)), words
