"""The game so far, turn by turn. A move adds its own lines, and the rest is left alone."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTextBlock,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit

from tablewright.engine.views import knows
from tablewright.host.position import Perspective
from tablewright.ui.painting.direction import unmarked
from tablewright.ui.painting.faces import SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, faded
from tablewright.ui.painting.theme import LIVERIES, Theme
from tablewright.ui.screens.log_rows import Row, Turn, rows_of
from tablewright.ui.screens.log_writer import (
    COLOUR,
    GUTTER,
    ICON,
    ICON_SPACE,
    OPENS_GROUP,
    PRIVATE,
    SYMBOL,
    LogWriter,
)
from tablewright.ui.table.preview import Preview
from tablewright.ui.widgets.event_errors import reports_errors

_ENDINGS = (QEvent.Type.Leave, QEvent.Type.Hide, QEvent.Type.Wheel)


class _Told(Struct):
    """One move as it stands in the log, with the notes that follow it."""

    before: Turn
    after: Turn
    rows: list[Row]
    # The seats that read it differently from a spectator.
    confidants: set[int]
    reader: int | None


@reports_errors
class Log(QTextEdit):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.preview = Preview(theme, self)
        # It is shown over the whole window, which outlives the log.
        self.destroyed.connect(self.preview.deleteLater)
        self._theme, self._link = theme, ""
        self._writer: LogWriter | None = None
        self._seen: Perspective | None = None
        self._told: list[_Told] = []
        self._following = True
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setAccessibleName("Log of the game")
        # A bar that came and went would set the whole log anew.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setMouseTracking(True)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)

    def tell(self, seen: Perspective | None) -> None:
        """Write only what differs from what is there; with None, hold nothing."""
        for _ in self.telling(seen):
            pass

    def telling(self, seen: Perspective | None) -> Iterator[None]:
        """`tell`, piece by piece. The next `tell` finishes one that was dropped."""
        earlier, self._seen = self._seen, seen
        if earlier and not (seen and seen.position.seats == earlier.position.seats):
            self.clear()
            self._writer, self._told, earlier = None, [], None
        if not (seen and earlier and seen.reader == earlier.reader):
            self._point_at("", QPoint())
        if not seen:
            return
        height = self.fontMetrics().height
        writer = self._writer or LogWriter(self.document(), seen, self._theme, height)
        self._writer = writer
        kept = seen.position.told_alike(earlier.position) if earlier else 0
        (edit := QTextCursor(self.document())).beginEditBlock()
        stale = sum(len(told.rows) for told in self._told[kept:])
        del self._told[kept:]
        rows: list[Row] = []
        for number in range(kept, seen.position.moves + 1):
            turn = self._told[-1].after if self._told else Turn()
            self._told.append(told := _read(number, turn, seen, writer))
            rows += told.rows
        if stale or rows:
            writer.replace(self.document().blockCount() - 1 - stale, stale, rows)
        edit.endEditBlock()
        try:
            for _ in self._change_reader(seen, writer):
                # Or each slice would repaint it.
                self.viewport().setUpdatesEnabled(False)
                yield
        finally:
            self.viewport().setUpdatesEnabled(True)

    def toPlainText(self) -> str:
        """The sentences, without their icons."""
        return unmarked(super().toPlainText().replace(ICON, ""))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        point = event.position().toPoint()
        self._point_at(self.anchorAt(point), point)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in _ENDINGS:
            self._point_at("", QPoint())
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            ink = Ink(painter, self._theme)
            for group in self._groups_in_sight():
                self._paint_group(ink, group)
        super().paintEvent(event)

    def _change_reader(self, seen: Perspective, writer: LogWriter) -> Iterator[None]:
        """Only the moves with a secret of either reader are written again."""
        first = 0
        for index, told in enumerate(self._told):
            if told.reader != seen.reader and any(
                knows(told.reader, seat) != knows(seen.reader, seat) for seat in told.confidants
            ):
                self._told[index] = _read(index, told.before, seen, writer)
                (edit := QTextCursor(self.document())).beginEditBlock()
                writer.replace(first, len(told.rows), self._told[index].rows)
                edit.endEditBlock()
                yield
            first += len(self._told[index].rows)

    def _follow(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _scrolled(self) -> None:
        """Someone who has scrolled back to read is left there."""
        bar = self.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum()

    def _point_at(self, link: str, point: QPoint) -> None:
        if link == self._link:
            return
        self._link = link
        self.preview.dismiss()
        if link and self._writer:
            window = self.window()
            self.preview.setParent(window)
            whole = QRect(self.mapTo(window, QPoint()), self.size())
            line = QRect(self.mapTo(window, QPoint(0, point.y())), QSize(self.width(), 1))
            about, scale = self._writer.about(link), max(1, self.font().pixelSize() / 16)
            self.preview.show_beside(about, line, window.rect(), scale, popups=[whole])

    def _groups_in_sight(self) -> Iterator[list[tuple[QTextBlock, Box]]]:
        # Each of these is slow to fetch, and a frame has many blocks.
        layout, scrolled = self.document().documentLayout(), self.verticalScrollBar().value()
        width, height = self.viewport().width() - 4, self.height()
        block = self.cursorForPosition(QPoint()).block()
        while block.previous().isValid() and not block.blockFormat().boolProperty(OPENS_GROUP):
            block = block.previous()
        group: list[tuple[QTextBlock, Box]] = []
        while (following := block.next()).isValid():
            rect = layout.blockBoundingRect(block)
            box = Box(2, rect.y() - scrolled, width, rect.height())
            if group and block.blockFormat().boolProperty(OPENS_GROUP):
                yield group
                group = []
            if not group and box.y >= height:
                return
            group.append((block, box))
            block = following
        if group:
            yield group

    def _paint_group(self, ink: Ink, group: list[tuple[QTextBlock, Box]]) -> None:
        """A turn lies on a card of its seat's colour, and a secret in a dashed frame."""
        (opening, first), (_, last) = group[0], group[-1]
        if colour := opening.blockFormat().property(COLOUR):
            card = Box(first.x, first.y - 3, first.w, last.bottom - first.y + 6)
            ink.plate(card, faded(LIVERIES[colour].fill, 0.16), 6)
        line = self.fontMetrics().height()
        for block, box in group:
            gutter = Box(box.x, box.y, GUTTER, line).centred(14)
            if block.blockFormat().boolProperty(PRIVATE):
                ink.plate(box.inset(1, -1), "#70000000", 5)
                ink.painter.setPen(QPen(QColor(self._theme.text), 1, Qt.PenStyle.DashLine))
                ink.painter.drawRoundedRect(box.inset(1, -1).rect, 5, 5)
                _paint_lock(ink, gutter)
            elif colour and block is opening:
                SeatMark(colour).paint(ink, gutter)
            if ICON in block.text():
                self._paint_icons(ink.painter, block, box.y)

    def _paint_icons(self, painter: QPainter, block: QTextBlock, top: float) -> None:
        assert self._writer
        # PySide's stubs have the wrong types for a layout's ranges and positions.
        layout: Any = block.layout()
        parts: Any = block.textFormats()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for part in parts:
            if name := part.format.property(SYMBOL):
                line = layout.lineForTextPosition(part.start)
                left = layout.position().x() + line.cursorToX(part.start)[0]
                side, icon = part.format.fontLetterSpacing() + ICON_SPACE, self._writer.icons[name]
                spot = Box(left, top + line.y(), side, line.height()).centred(side)
                painter.drawPixmap(spot.rect, icon, icon.rect())


def _paint_lock(ink: Ink, box: Box) -> None:
    ink.plate(box.inset(3, 0).cut_top(11)[0], "", 4, ink.theme.text, 1.6)
    ink.plate(box.inset(1, 0).cut_bottom(8)[0], ink.theme.text, 2)


def _read(move: int, before: Turn, seen: Perspective, writer: LogWriter) -> _Told:
    events, lines = seen.telling(move)
    rows, after = rows_of(events, lines, before, writer.board.intermissions)
    return _Told(before, after, rows, seen.position.confidants(move), seen.reader)
