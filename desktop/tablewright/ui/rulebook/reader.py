"""The open page: goes to a section, and marks it or the words that were searched for."""

import re
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QResizeEvent,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextOption,
)
from PySide6.QtWidgets import QFrame, QTextBrowser, QTextEdit

from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.ink import faded
from tablewright.ui.rulebook.book import Book, Page, Section
from tablewright.ui.rulebook.typesetting import DARK_INK, Typesetter, blocks
from tablewright.ui.widgets.event_errors import reports_errors

# The longest line of prose, in multiples of the text's height.
_MEASURE = 46
_SCROLL_BAR = 14
# A QTextEdit.ExtraSelection, whose fields PySide's stubs leave out.
Selection = Any


@reports_errors
class Reader(QTextBrowser):
    scrolled_to = Signal(object)

    def __init__(
        self, book: Book, symbols: Sequence[tuple[Face, str]], typesetter: Typesetter
    ) -> None:
        super().__init__()
        self.setAccessibleName("Rules")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)
        self.setOpenLinks(False)
        self.setTabChangesFocus(True)
        self.book, self._symbols, self._typesetter = book, symbols, typesetter
        self.section = book.sections[0]
        self._patterns: Sequence[re.Pattern[str]] = ()
        self._page: QTextDocument | None = None
        self._set_for: tuple[Page, int, int] | None = None
        self._headings: dict[Section, QTextBlock] = {}
        self._turning = False
        self._settling = QTimer(self, singleShot=True, interval=60)
        self._settling.timeout.connect(lambda: self.turn_to(self.section, self._patterns))
        self.verticalScrollBar().valueChanged.connect(self._follow_scroll)

    def turn_to(self, section: Section, patterns: Sequence[re.Pattern[str]] = ()) -> None:
        self.section, self._patterns, self._turning = section, patterns, True
        if self._set_for != (section.page, self.width(), self.height()):
            self._set(section.page)
        heading = self._headings.get(section)
        start = heading.position() if heading else 0
        marks = self._found_words()
        first = next((m.cursor for m in marks if m.cursor.selectionStart() >= start), None)
        if heading and section != self.book.page(section.page)[0]:
            marks.insert(0, self._band(heading))
        self.setExtraSelections(marks)
        self.setTextCursor(QTextCursor(heading or self.document().begin()))
        self.verticalScrollBar().setValue(self._top(heading) - 20 if heading else 0)
        if first and (low := self.cursorRect(first).bottom() + 60 - self.viewport().height()) > 0:
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + low)
        self._turning = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._turning = True
        super().resizeEvent(event)
        self._turning = False
        if self._set_for and self._set_for[1:] != (self.width(), self.height()):
            self._settling.start()

    def _set(self, page: Page) -> None:
        sections, typesetter = self.book.page(page), self._typesetter
        width = self.width() - _SCROLL_BAR
        self._set_for = (page, self.width(), self.height())
        if page == "aid":
            document = typesetter.aid(sections, width, self.height() - 2)
        elif page == "icons":
            document = typesetter.icon_key(self._symbols, width)
        else:
            document = typesetter.prose(sections)
            frame = document.rootFrame().frameFormat()
            margin = max(24, (width - _MEASURE * typesetter.size) / 2)
            frame.setLeftMargin(margin)
            frame.setRightMargin(margin)
            document.rootFrame().setFrameFormat(frame)
        font = document.defaultFont()
        self.setExtraSelections([])
        self.setDocument(document)
        document.setDefaultFont(font)
        self._page = document
        headings = [block for block in blocks(document) if block.blockFormat().headingLevel()]
        self._headings = dict(zip(sections, headings, strict=False))
        # Asking for the size lays out the whole page, so that every heading has its place.
        document.size()

    def _top(self, block: QTextBlock) -> int:
        return round(self.document().documentLayout().blockBoundingRect(block).top())

    def _band(self, heading: QTextBlock) -> Selection:
        band: Selection = QTextEdit.ExtraSelection()
        band.cursor = QTextCursor(heading)
        band.format.setBackground(QColor(faded(self._typesetter.theme.accent, 0.16)))
        band.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        return band

    def _found_words(self) -> list[Selection]:
        marks = []
        for block in blocks(self.document()) if self._patterns else ():
            spans = (found.span() for p in self._patterns for found in p.finditer(block.text()))
            for start, end in sorted(spans):
                cursor = QTextCursor(block)
                cursor.setPosition(block.position() + start)
                cursor.setPosition(block.position() + end, QTextCursor.MoveMode.KeepAnchor)
                mark: Selection = QTextEdit.ExtraSelection()
                marks.append(mark)
                mark.cursor = cursor
                mark.format.setBackground(QColor(self._typesetter.theme.accent))
                mark.format.setForeground(QColor(DARK_INK))
        return marks

    def _follow_scroll(self) -> None:
        if self._turning or self.section.page == "aid":
            return
        here = self.cursorForPosition(QPoint(self.width() // 2, 40)).position()
        passed = (s for s in reversed(self._headings) if self._headings[s].position() <= here)
        if (section := next(passed, self.section)) != self.section:
            self.section = section
            self.scrolled_to.emit(section)
