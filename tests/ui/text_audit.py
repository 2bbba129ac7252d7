"""Records every word that is painted, and names those that cannot be read.

`python -m tests.ui.text_audit GAME` lists a game's faults, and exits with 1 if it has any.
"""

import os
import random
import re
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from msgspec import structs
from PySide6.QtCore import QCoreApplication, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPolygonF
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QCheckBox,
    QComboBox,
    QLabel,
    QScrollArea,
    QWidget,
)

import tablewright
from tablewright.engine.components import Component
from tablewright.engine.seats import Seat
from tablewright.games import TITLES
from tablewright.ui.app.settings import Preferences
from tablewright.ui.app.startup import start_qt
from tablewright.ui.app.window import MainWindow
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.painting.characters import CASTS
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.pixmaps import BLEED
from tablewright.ui.painting.scenes import painter as scenes
from tablewright.ui.rulebook.typesetting import blocks
from tablewright.ui.table import preview
from tablewright.ui.table.board import LEAST_HEIGHT, LEAST_WIDTH, SHOW_SECRETS, Frame

# Windows, each with a text size in per cent.
SIZES = (((1280, 650), 100), ((1366, 768), 100), ((1920, 1080), 100), ((1366, 768), 150))
TIGHTEST = ((1280, 650), 150)
# How far, in pixels, a word may be overlapped or clipped before it counts.
_SLACK = 1.5


class Fault(NamedTuple):
    """`kind` is cut short, clipped, covered, overlapped, too small, broken or dropped."""

    kind: str
    text: str
    where: str = ""


class Written(NamedTuple):
    text: str
    rect: QRectF
    # On a leaning card, `rect` takes in more than the word.
    outline: QPolygonF


class AuditingInk(Ink):
    """Measures in the pixels of its painter's device, within which is `page`."""

    def __init__(self, painter, theme, page):
        super().__init__(painter, theme)
        self.written, self._found, self._clips = [], [], [page]

    def write_line(self, line, font, spot, narrowed, colour, relief):
        metrics, to_pixels = QFontMetricsF(font), self.painter.transform()
        # From the top of the capitals to the baseline: lines may be set closer than their pitch.
        top = spot.y + metrics.ascent() - metrics.capHeight()
        rect = to_pixels.mapRect(QRectF(spot.x, top, spot.w, metrics.capHeight()))
        if font.pixelSize() * abs(to_pixels.determinant()) ** 0.5 < 10.9:
            self._found.append(Fault("too small", line))
        if not all(clip.contains(_core(rect)) for clip in self._clips):
            self._found.append(Fault("clipped", line))
        upright = QRectF(spot.x, top, spot.w, metrics.capHeight())
        self.written.append(Written(line, rect, to_pixels.map(QPolygonF(_core(upright)))))

    def plate(self, box, fill="", corner=6, edge="", line=1):
        self._cover(box, fill)

    def shape(self, shape, box, fill="", edge="", line=1):
        self._cover(box.inset(box.w * 0.15, box.h * 0.15), fill)

    @contextmanager
    def clipped(self, box, corner=0):
        self._clips.append(self.painter.transform().mapRect(box.rect))
        yield
        self._clips.pop()

    def faults(self):
        pairs = combinations(self.written, 2)
        met = [(a, b) for a, b in pairs if _core(a.rect).intersects(_core(b.rect))]
        return [
            *(Fault("cut short", text) for text in self.cut_short),
            *self._found,
            *(Fault("overlapped", f"{a.text} / {b.text}") for a, b in met),
        ]

    def _stamp(self, name, box, colour):
        """Icons hold no words, and are slow to paint."""

    def _cover(self, box, fill):
        """Words wholly under something, as in a stack of cards, are put away rather than lost."""
        colour = fill[0] if isinstance(fill, tuple) else fill
        if not colour or QColor(colour).alphaF() < 0.8:
            return
        cover = self.painter.transform().mapRect(box.rect)
        outline = self.painter.transform().map(QPolygonF(box.rect))
        near = [word for word in self.written if cover.intersects(_core(word.rect))]
        for word in [word for word in near if outline.intersects(word.outline)]:
            self.written.remove(word)
            if not cover.contains(_core(word.rect)):
                self._found.append(Fault("covered", word.text))


def _core(rect):
    across = min(_SLACK, rect.width() / 3)
    return rect.adjusted(across, _SLACK, -across, -_SLACK)


def _without_scenes():
    """They hold no words, and take most of the time."""
    return patch.multiple(scenes, _layers=lambda *_: [], _relief=lambda *_: QImage())


@contextmanager
def auditing(theme, box, scale=1.0):
    """An Ink for painting within `box`, at `scale` pixels to the unit."""
    image = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
    with QPainter(image) as painter, _without_scenes():
        painter.scale(scale, scale)
        yield AuditingInk(painter, theme, painter.transform().mapRect(box.rect))


def face_faults(face, w, h, theme, scale=1.0, name=""):
    """With a `name`, every word of it must be on the face."""
    box = Box(0, 0, w, h)
    with auditing(theme, box.inset(-BLEED), scale) as ink:
        face.paint(ink, box)
    return ink.faults() + _dropped(name, ink)


def _dropped(text, ink):
    painted = " ".join(word.text for word in ink.written).lower()
    return [Fault("dropped", w) for w in re.findall(r"\w+", text) if w.lower() not in painted]


def components_of(game):
    box = tablewright.new_match(game, players=TITLES[game].players[-1], seed=1).game.components
    sections = [getattr(box, field) for field in box.__struct_fields__]
    listed = [one for part in sections if isinstance(part, dict) for one in part.values()]
    return box, [one for one in listed if isinstance(one, Component)]


@cache
def table_room(game, window, text_percent):
    """The real table's size in pixels, and its pixels to the unit, in a window of that size."""
    preferences = Preferences()
    preferences.set(text_percent=text_percent)
    shown = MainWindow(preferences)
    shown.resize(*window)
    shown.show()
    shown.play(tablewright.new_match(game, players=2, seed=1))
    QCoreApplication.processEvents()
    table = shown.game.table
    room = table.width(), table.height(), table.pixels_per_unit
    shown.close()
    shown.deleteLater()
    return room


def component_faults(game):
    """Every component's full face, at its natural size."""
    box, components = components_of(game)
    board = board_for(game, box)
    for component in components:
        picture = board.face_of(component)
        found = face_faults(picture.face, picture.w, picture.h, THEMES[game], name=component.name)
        yield from (fault._replace(where=f"face of {component.id}") for fault in found)


def preview_faults(game, window, text_percent=100):
    """Every component's preview: its words, and its picture as large as it is shown there."""
    box, components = components_of(game)
    board, table = board_for(game, box), QWidget()
    w, h, scale = table_room(game, window, text_percent)
    scale = text_percent / 100 * min(1.3, max(1, scale))
    popup, inks = preview.Preview(THEMES[game], table), []

    def listening(painter, theme):
        painter.setClipRect(QRect())
        inks.append(AuditingInk(painter, theme, QRectF(popup.rect())))
        return inks[-1]

    with patch.object(preview, "Ink", listening), _without_scenes():
        for component in components:
            about = board.about(component)
            popup.show_beside(about, QRect(w // 2, h // 2, 60, 80), QRect(0, 0, w, h), scale)
            popup.grab()
            found = [*inks[-1].faults(), *_passage_faults(popup, about, QRect(0, 0, w, h))]
            yield from (fault._replace(where=f"preview of {component.id}") for fault in found)


def _passage_faults(popup, about, room):
    """A preview sets its paragraphs itself, without Ink."""
    shown = ""
    for passage in popup.passages:
        layout, text = passage.layout, passage.layout.text()
        if layout.font().pixelSize() < 11:
            yield Fault("too small", text)
        if not room.contains(passage.box.rect.toRect().translated(popup.pos())):
            yield Fault("clipped", text)
        for line in map(layout.lineAt, range(layout.lineCount())):
            start = line.textStart()
            shown += text[start : start + line.textLength()]
            if start and text[start - 1 : start + 1].isalnum():
                yield Fault("broken", text)
    wanted = re.findall(r"\w+", " ".join((about.title, *about.lines, about.caveat)))
    yield from (Fault("dropped", word) for word in wanted if word not in shown)


@cache
def fullest_views(game):
    """With the most players: the opening, and the late positions with the most pieces out."""
    match = tablewright.new_match(game, players=TITLES[game].players[-1], seed=3)
    board, chance, views = board_for(game, match.game.components), random.Random(3), []
    cast = zip(CASTS[game], match.seats, strict=False)
    seats = tuple(Seat(character.name, seat.colour, "normal") for character, seat in cast)
    while match.to_move is not None and len(match.history) < 1200:
        if len(match.history) % 25 == 0:
            views.append(structs.replace(match.view(match.to_move), seats=seats))
        match.play(chance.choice(match.legal_moves()))
    room = Box(0, 0, LEAST_WIDTH, LEAST_HEIGHT)
    fullest = sorted(views, key=lambda v: len(list(board.layout(v, Frame(room, v.to_move)))))
    return board, [views[0], *fullest[-2:]]


def table_faults(game, window, text_percent=100):
    """Each face on the fullest tables and in each panel that opens, and each piece over another."""
    board, views = fullest_views(game)
    w, h, scale = table_room(game, window, text_percent)
    room = Box(0, 0, w / scale, h / scale)
    for view in views:
        table = list(board.layout(view, Frame(room, view.to_move)))
        layouts = [table]
        for panel in sorted({s.opens for s in table} - {"", SHOW_SECRETS}) * (view is views[-1]):
            layouts.append(list(board.layout(view, Frame(room, view.to_move, panel))))
        for sprites in layouts:
            top = max(sprite.layer for sprite in sprites)
            yield from sprite_faults([s for s in sprites if s.layer == top], game, room, scale)


def sprite_faults(sprites, game, room, scale=1.0):
    keys = {}
    with auditing(THEMES[game], room, scale) as ink:
        for sprite in sprites:
            box, before = sprite.box, len(ink.cut_short)
            ink.painter.save()
            ink.painter.translate(box.cx, box.cy)
            ink.painter.rotate(sprite.angle)
            sprite.face.paint(ink, Box(-box.w / 2, -box.h / 2, box.w, box.h))
            ink.painter.restore()
            for text in (*ink.cut_short[before:], *(word.text for word in ink.written)):
                keys.setdefault(text, f"{sprite.key} ({type(sprite.face).__name__})")
    return [f._replace(where=keys.get(f.text.split(" / ")[0], "table")) for f in ink.faults()]


def document_faults(document, width):
    """Words of a laid-out QTextDocument that are broken between lines, or run out of their room."""
    document.size()
    for block in blocks(document):
        text, layout = block.text(), block.layout()
        left = document.documentLayout().blockBoundingRect(block).left()
        for line in map(layout.lineAt, range(layout.lineCount())):
            start, words = line.textStart(), text[line.textStart() :][: line.textLength()]
            if start and text[start - 1 : start + 1].isalnum():
                yield Fault("broken", text[max(0, start - 12) : start] + "/" + words)
            if line.naturalTextWidth() > line.width() + 2 or left + line.naturalTextWidth() > width:
                yield Fault("clipped", words)


def widget_faults(root):
    """The labels, buttons and lists of a screen or dialog whose words lack room."""
    QCoreApplication.processEvents()
    for widget in filter(QWidget.isVisible, root.findChildren(QWidget)):
        if isinstance(widget, QAbstractScrollArea) and widget.horizontalScrollBar().isVisible():
            yield Fault("clipped", "scrolls sideways", type(widget).__name__)
        if isinstance(widget, QLabel | QAbstractButton | QComboBox):
            text = widget.currentText() if isinstance(widget, QComboBox) else widget.text()
            if text and widget.font().pixelSize() < 11:
                yield Fault("too small", text)
            if text and not (_holds(widget, text) and _within_parents(widget, root)):
                yield Fault("clipped", text, type(widget).__name__)


def _holds(widget, text):
    metrics, w, h = widget.fontMetrics(), widget.width(), widget.height()
    if isinstance(widget, QLabel) and widget.wordWrap():
        # A label's own `heightForWidth` stops at its greatest height.
        wrapped = metrics.boundingRect(QRect(0, 0, w, 0), Qt.TextFlag.TextWordWrap, text)
        return wrapped.width() <= w and wrapped.height() <= h
    needed = metrics.size(Qt.TextFlag.TextShowMnemonic, text)
    if isinstance(widget, QLabel):
        return needed.width() <= w and needed.height() <= h
    # What a tick's box, a list's arrow and a border take.
    across, down = (24, 0) if isinstance(widget, QCheckBox) else (4, 4)
    across += 24 * isinstance(widget, QComboBox)
    return needed.width() + across <= w and needed.height() + down <= h


def _within_parents(widget, root):
    parent = widget
    while parent is not root and not isinstance(parent.parentWidget().parent(), QScrollArea):
        parent = parent.parentWidget()
        if not parent.rect().contains(QRect(widget.mapTo(parent, QPoint()), widget.size())):
            return False
    return True


def main(game):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    home = tempfile.TemporaryDirectory()
    os.environ["TABLEWRIGHT_HOME"] = home.name
    _app = start_qt()
    found = {fault: ["any size"] for fault in component_faults(game)}
    for window, percent in SIZES:
        faults = {*preview_faults(game, window, percent), *table_faults(game, window, percent)}
        for fault in faults:
            found.setdefault(fault, []).append(f"{window[0]}@{percent}%")
    for fault, sizes in sorted(found.items(), key=lambda item: item[0].where):
        print(f"{fault.where}: {fault.kind}: {fault.text!r} [{', '.join(sizes)}]")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
