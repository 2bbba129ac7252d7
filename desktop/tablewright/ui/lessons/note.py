"""The tutor's note: a card of paper on the table, with a tail that points at its subject."""

from collections.abc import Sequence
from string import Template

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygon
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from tablewright.ui.lessons.note_position import GAP, nearest, place
from tablewright.ui.lessons.script import LessonStep
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.pixmaps import BLEED, pixmap_of
from tablewright.ui.painting.theme import Theme
from tablewright.ui.table.board import Picture
from tablewright.ui.widgets.basic import Button, clear, column, face_pixmap, label, row
from tablewright.ui.widgets.event_errors import reports_errors
from tablewright.ui.widgets.style import text_sizes

_PAPER = "#fbf3de"
# In lines of text, the preferred first.
_WIDTHS = (20, 26, 34, 17, 46, 60)
_PICTURE_LINES = 11.5
_TYPE = Template("""
    * { font-size: ${body}px; }
    [role="heading"] { font-size: ${large}px; }
    [role="quiet"], [role="link"], [role="symbols"] QLabel { font-size: ${small}px; }
""")


@reports_errors
class _Tail(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._corners = QPolygon()
        self.hide()

    def join(self, note: QRect, subject: QRect) -> None:
        root = nearest(note, subject.center(), 24)
        if subject.top() > note.bottom() or subject.bottom() < note.top():
            down = subject.top() > note.bottom()
            root.setY(note.bottom() if down else note.top())
            out, along = QPoint(0, GAP if down else -GAP), QPoint(12, 0)
        else:
            right = subject.center().x() > note.center().x()
            root.setX(note.right() if right else note.left())
            out, along = QPoint(GAP if right else -GAP, 0), QPoint(0, 12)
        corners = QPolygon([root - along, root + out, root + along])
        self.setGeometry(corners.boundingRect())
        self._corners = corners.translated(-self.x(), -self.y())
        self.setVisible(not note.intersects(subject))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_PAPER))
            painter.drawPolygon(self._corners)


@reports_errors
class LessonNote(QFrame):
    went_on = Signal()
    went_back = Signal()
    skipped = Signal()
    rule_wanted = Signal(str)

    def __init__(self, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "note")
        self.setAccessibleName("Lesson")
        self._theme, self._rule, self._progress = theme, "", 0.0
        self._tail = _Tail(parent)
        self.title, self.count = label(role="heading", wrap=True), label(role="quiet")
        self.words, self.task = label(wrap=True), label(role="task", wrap=True)
        self.words.setTextFormat(Qt.TextFormat.MarkdownText)
        self._picture, self._symbols = label(role="picture"), QFrame()
        self._symbols.setProperty("role", "symbols")
        self._symbols.setLayout(strip := row(spacing=6))
        strip.setContentsMargins(6, 4, 6, 2)
        self.skip = Button("Skip lesson", self.skipped.emit, "link")
        self.link = Button("Rule", lambda: self.rule_wanted.emit(self._rule), "link")
        self.back = Button("Back", self.went_back.emit, "link")
        self.next = Button("Next", self.went_on.emit, "primary")
        heading = row(self.title, self.count)
        heading.setStretch(0, 1)
        footer = row(self.skip, self.link, None, self.back, self.next)
        text = column(heading, self.words, self._symbols, self.task, None, footer, spacing=5)
        self._layout = row(self._picture, text, spacing=10)
        self._layout.setStretch(1, 1)
        self._layout.setContentsMargins(14, 10, 14, 14)
        self._layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._layout)
        self.hide()

    def scale_text(self, percent: int) -> None:
        sizes = text_sizes(percent)
        sheet = _TYPE.substitute(sizes, body=sizes["body"] + 1)
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def write(self, step: LessonStep, index: int, steps: int, task: str) -> None:
        self._rule, self._progress = step.rule, (index + 1) / steps
        self.title.setText(step.title)
        self.count.setText(f"{index + 1} of {steps}")
        self.words.setText(step.say)
        self.task.setText(task)
        self.next.setText("Play on" if index + 1 == steps else "Next")
        self.task.setVisible(bool(task))
        self.next.setVisible(not task)
        self.back.setVisible(index > 0)
        self.link.setVisible(bool(step.rule))
        self.skip.setVisible(index + 1 < steps)

    def illustrate(self, picture: Picture | None, symbols: Sequence[tuple[Face, str]]) -> None:
        self.ensurePolished()
        line, strip = self.fontMetrics().height(), self._symbols.layout()
        assert strip
        self._picture.setVisible(picture is not None)
        if picture:
            fit = line * _PICTURE_LINES / (max(picture.h, picture.w * 0.8) + 2 * BLEED)
            pixmap = pixmap_of(picture, self._theme, 2 * fit).copy()
            pixmap.setDevicePixelRatio(2)
            self._picture.setPixmap(pixmap)
            self._picture.setFixedWidth(pixmap.width() // 2)
        clear(strip)
        self._symbols.setVisible(bool(symbols))
        for face, name in symbols:
            icon, words = label(), label(name)
            icon.setPixmap(face_pixmap(face, round(line * 1.5), self._theme))
            for part in (icon, words):
                part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            strip.addWidget(entry := QWidget())
            entry.setLayout(column(icon, words, spacing=0))
            entry.show()

    def stand_by(self, subjects: Sequence[QRect], route: QRect, room: QRect) -> None:
        self.ensurePolished()
        self._layout.invalidate()
        line, least = self.fontMetrics().height(), self._layout.minimumSize().width()
        beside = 0 if self._picture.isHidden() else self._picture.width()
        widths = (min(max(least, lines * line + beside), room.width() - 12) for lines in _WIDTHS)
        shapes = [QSize(width, self._layout.heightForWidth(width)) for width in widths]
        self.setGeometry(place(shapes, subjects, route, room))
        self.show()
        self.update()
        if subjects:
            self._tail.join(self.geometry(), subjects[0])
        else:
            self._tail.hide()

    def put_away(self) -> None:
        self.hide()
        self._tail.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            ink, box = Ink(painter, self._theme), Box(0, 0, self.width(), self.height())
            ink.plate(box, _PAPER, 12)
            track = Box(14, box.bottom - 8, box.w - 28, 3)
            ink.plate(track, "#24000000", 2)
            ink.plate(track.cut_left(track.w * self._progress)[0], self._theme.panel, 2)
